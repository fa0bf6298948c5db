import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { origin, xy } from "../../draw/geometry.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { placeOf, placesOf } from "../../draw/points.js";
import { classTone } from "../../draw/shapes.js";
import { stressed, styles } from "../../draw/styles.js";
import type { Run } from "../../model/run.js";
import { indexed, label, numeral, vector } from "../../strings/notation.js";
import type { Diagram, Listing, Subject } from "./kit/diagram.js";
import { turning } from "./kit/examples.js";
import { drawRunPoints, lineOf, swinging } from "./kit/marks.js";
import { apart, common, factor, soFar, term, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    description:
      "Four points, the line, and w as an arrow from the origin. An update adds the arrow of a misclassified point to w, and the line turns.",
    mistake: "a mistake",
    fine: "correct",
    steps: [
      "$w ← 0$, $b ← 0$",
      "Take the next point $(x_i, y_i)$",
      "If $y_i (w·x_i + b) ≤ 0$:",
      "\u2003$w ← w + η y_i x_i$",
      "\u2003$b ← b + η y_i$",
      "While a mistake is left, go to 2",
      "Return $w$ and $b$",
    ],
  },
  {
    description:
      "四个点、一条直线和从原点出发的向量 w。每次更新把一个误分类点的向量加到 w 上，直线随之转动。",
    mistake: "误分类",
    fine: "分类正确",
    steps: [
      "$w ← 0$，$b ← 0$",
      "取下一个点 $(x_i, y_i)$",
      "若 $y_i (w·x_i + b) ≤ 0$：",
      "\u2003$w ← w + η y_i x_i$",
      "\u2003$b ← b + η y_i$",
      "只要还有误分类点，转至 2",
      "输出 $w$ 和 $b$",
    ],
  },
);

/** The two lines of arithmetic of the last visit. */
function worked({ run, lang }: Subject): string[] {
  const { moment } = run;
  if (!moment) return [soFar(run, lang, weightsFormula(run.now))];
  const { point, score, mistake, before, after } = moment;
  const [i, y] = [point + 1, run.y(point)];
  const test = `y_${i} (w·x_${i} + b) = ("${label(y)}")×${factor(score)} ${mistake ? "≤" : ">"} 0`;
  const sum = `${vector(before.w ?? [])} ${y > 0 ? "+" : "−"} ${vector(run.x(point))}`;
  const bias = `b = ${numeral(before.b)} ${term(y)} = ${numeral(after.b)}`;
  return [
    `$${test}$${common[lang].colon}${words[lang][mistake ? "mistake" : "fine"]}`,
    mistake ? `$w = ${sum} = ${vector(after.w ?? [])}${apart}${bias}$` : weightsFormula(after),
  ];
}

/** An update as one arrow added to another. */
export const addition: Diagram = {
  start: {},
  example: () => turning,
  playback: "updates",
  describe: ({ lang }) => words[lang].description,
  readout: worked,
  draw(sheet, { run }) {
    const graph = new Graph(sheet, sheet.box, { bounds: turning.bounds, ...featureAxes });
    const plane = swinging(sheet, run.now);
    const { moment } = run;
    drawBoundary(graph, plane);
    if (moment?.mistake) {
      const { point, before } = moment;
      const y = run.y(point);
      const stroke = classTone(y);
      drawLine(graph, lineOf(before), styles.before);
      graph.arrow(origin, xy(before.w), { stroke: "accent", width: 1.5, alpha: 0.5 });
      graph.arrow(origin, placeOf(run.points, point), { stroke, width: 1.25, dash: [3, 3] });
      const name = (y > 0 ? "+" : "−") + indexed("x", point);
      graph.arrow(xy(before.w), xy(plane.w), { stroke }, name, 0.5);
    }
    drawRunPoints(graph, run);
    if (run.now.updates > 0) graph.arrow(origin, xy(plane.w), stressed(sheet, "w", styles.w), "w");
  },
};

type Phase = "start" | "test" | "update" | "stop";

function phaseOf({ moment, over }: Run): Phase {
  if (!moment) return "start";
  if (moment.mistake) return "update";
  return over ? "stop" : "test";
}

function listed(listing: (phase: Phase, subject: Subject) => Listing): Diagram {
  return {
    ...addition,
    playback: "visits",
    listing: (subject) => listing(phaseOf(subject.run), subject),
  };
}

export const pseudocode = listed((phase, { lang, run }) => ({
  lines: words[lang].steps,
  lit: { start: [0], test: [2], update: run.over ? [3, 4, 6] : [3, 4], stop: [6] }[phase],
}));

export const program = [
  "import numpy as np",
  `X = np.array(${JSON.stringify(placesOf(turning.points))})`,
  `Y = np.array([${turning.points.y.join(", ")}])`,
  "w, b, eta = np.zeros(2), 0, 1",
  "while any(Y * (X @ w + b) <= 0):",
  "    for x, y in zip(X, Y):",
  "        if y * (w @ x + b) <= 0:",
  "            w += eta * y * x",
  "            b += eta * y",
  "print(w, b)",
];

export const python = listed((phase, { run }) => ({
  lines: program,
  lit: { start: [3], test: [6], update: run.over ? [7, 8, 9] : [7, 8], stop: [9] }[phase],
  source: true,
}));
