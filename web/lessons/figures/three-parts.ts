import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { footOn, heading } from "../../draw/geometry.js";
import { Graph } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { drawPoints, placeOf } from "../../draw/points.js";
import { styles } from "../../draw/styles.js";
import { stepsOf } from "../../engine/trace.js";
import type { Diagram } from "./kit/diagram.js";
import { turning } from "./kit/examples.js";
import { drawRunPoints, lineOf, swinging } from "./kit/marks.js";
import { mistakesNow, soFar } from "./kit/words.js";

const words = translated(
  {
    titles: ["Model: any line", "Strategy: least loss", "Algorithm: small steps"],
    description:
      "The same four points three times: among many candidate lines; with each mistake's distance from the present line; and with the lines that the run has tried.",
  },
  {
    titles: ["模型：所有直线", "策略：损失最小", "算法：逐步修正"],
    description:
      "同样四个点的三幅图：许多条候选直线；各误分类点到当前直线的距离；算法先后试过的直线。",
  },
);

/** Model, strategy and algorithm, each as a picture. */
export const threeParts: Diagram = {
  start: {},
  example: () => ({ points: turning.points, options: { w0: [-3, -1], b0: 0 } }),
  playback: "updates",
  panes: 3,
  describe: ({ lang }) => words[lang].description,
  readout: ({ run, lang }) => [soFar(run, lang, mistakesNow(run, lang))],
  draw(sheet, { run, lang }) {
    const [model, strategy, algorithm] = sheet
      .panes(1, 1, 1)
      .map(
        (pane, at) =>
          new Graph(sheet, pane, { ...turning, bare: true, title: words[lang].titles[at] }),
      ) as [Graph, Graph, Graph];
    const plane = swinging(sheet, run.now);

    for (const at of range(14)) {
      const candidate = { w: [...heading(37 * at)], b: ((5 * at) % 7) / 2 - 1.5 };
      drawLine(model, candidate, { stroke: "muted", alpha: 0.45 });
    }
    drawLine(model, plane, styles.boundary);
    drawPoints(model, run.points);

    drawBoundary(strategy, plane);
    for (const point of sheet.hidesMistakes ? [] : run.now.mistakes) {
      const place = placeOf(run.points, point);
      strategy.line([place, footOn(plane, place)], { stroke: "accent", width: 3.5 });
    }
    drawPoints(strategy, run.points, { mistakes: run.now.mistakes });

    for (const row of stepsOf(run.trace, range(run.now.updates)))
      drawLine(algorithm, lineOf(row), styles.before);
    drawBoundary(algorithm, plane);
    drawRunPoints(algorithm, run, false);
  },
};
