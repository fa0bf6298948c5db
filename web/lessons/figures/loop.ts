import { type Language, translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { Graph } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { drawPoints } from "../../draw/points.js";
import type { Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import type { Lab } from "../../engine/lab.js";
import { stepsOf } from "../../engine/trace.js";
import { asking, once } from "./kit/asking.js";
import { turning } from "./kit/examples.js";
import { lineOf } from "./kit/marks.js";

const words = translated(
  {
    titles: ["1. Find a mistake", "2. Turn the line", "3. Repeat"],
    description: "The perceptron finds a mistake, turns its line, and repeats until none is left.",
  },
  {
    titles: ["1. 找到错的点", "2. 转动直线", "3. 直到全对"],
    description: "感知机找到一个误分类点，转动直线，如此重复，直到全部分对。",
  },
);

const framesOf = once((lab) =>
  asking(lab, turning, (trainer) => {
    trainer.run();
    return stepsOf(trainer, [1, 2, Infinity]).map(({ w, b, mistakes }) => ({ w, b, mistakes }));
  }),
);

/** The whole algorithm in three frames. It needs no run on screen. */
export const loop = {
  describe: (lang: Language): string => words[lang].description,
  draw(sheet: Sheet, lab: Lab, lang: Language): void {
    const frames = framesOf(lab);
    const [first] = frames;
    sheet.panes(1, 1, 1).forEach((pane, at) => {
      const frame = frames[at];
      if (!frame || !first) return;
      const graph = new Graph(sheet, pane, {
        ...turning,
        bare: true,
        title: words[lang].titles[at],
      });
      drawBoundary(graph, lineOf(frame));
      if (at === 1) drawLine(graph, lineOf(first), styles.before);
      const visited = at < 2 ? [...first.mistakes.slice(0, 1)] : [];
      drawPoints(graph, turning.points, { mistakes: frame.mistakes, visited });
    });
  },
};
