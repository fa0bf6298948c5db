// What the plot adds for the perceptron's relatives.
import { drawBand } from "../../draw/divisions.js";
import type { Key } from "../../draw/legend.js";
import { drawSupport, supportKey } from "../../draw/points.js";
import { classTone } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import { relativeText } from "../../strings/relatives.js";
import { bandOf, divisionOf } from "../scene/dividing.js";
import type { Setting } from "../scene/scene.js";
import { swung } from "./boundary.js";
import type { Mark } from "./mark.js";
import { manyPoints } from "./points.js";

/** The scores at which a class has a probability of 0.5, 0.6, … 0.9. */
const tenths = [0.5, 0.6, 0.7, 0.8, 0.9].map((p) => Math.log(p / (1 - p)));

/** Logistic regression's plane, a shade deeper for each tenth of probability. */
export const probabilities: Mark = {
  layer: "behind",
  draw(scene) {
    const { w, b } = swung(scene);
    if (scene.run.learner !== "logistic" || !w?.some(Boolean)) return;
    for (const [place, y] of [-1, 1].entries()) {
      for (const score of tenths) {
        const { regions } = divisionOf(scene, { w, b: b - y * score });
        scene.graph.fill(regions[place] ?? [], classTone(y), 0.045);
      }
    }
  },
  legend: ({ run, lang }): Key[] =>
    run.learner === "logistic"
      ? [
          {
            name: relativeText[lang].probability,
            style: { stroke: "positive", width: 10, alpha: 0.25 },
          },
        ]
      : [],
};

const hasSupport = ({ run }: Setting): boolean => !!run.relative && run.options.margin > 0;

/** The points that hold a line in place: the widest line's if that is shown, and else the hinge's. */
export const support: Mark = {
  layer: "ground",
  draw(scene) {
    const { run, graph, dots, widest } = scene;
    const { now, options } = run;
    const { line } = widest;
    if (line) {
      drawBand(graph, bandOf(scene, line, 1), "second");
      graph.stroke(divisionOf(scene, line).edge, styles.best);
    }
    const ofHinge = hasSupport(scene) && now.updates > 0 && run.size <= manyPoints;
    drawSupport(graph, dots, line?.support ?? (ofHinge ? now.within?.(options.margin) : []) ?? []);
  },
  legend(setting) {
    const text = relativeText[setting.lang];
    const { line } = setting.widest;
    return [
      ...(line ? [{ name: text.widest, style: styles.best }] : []),
      ...(line || hasSupport(setting) ? [supportKey(text.support)] : []),
    ];
  },
};
