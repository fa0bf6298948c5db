import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import type { Box } from "../../draw/pen.js";
import { drawPoints, drawProbe } from "../../draw/points.js";
import { between, classTone, type XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { component, label, numeral, vector } from "../../strings/notation.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { book } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { common, factor, term } from "./kit/words.js";

const words = translated(
  {
    sum: "add up",
    sign: "sign",
    neuron:
      "A point x among three labelled points, and a neuron that weighs its two measurements, adds a bias and gives the sign.",
    levels:
      "Parallel lines join the places with equal scores. The line of score 0 divides the plane into a positive and a negative side.",
  },
  {
    sum: "加权求和",
    sign: "取符号",
    neuron:
      "左图是三个已知类别的点和待判断的点 x；右图的神经元把 x 的两个特征加权求和，加上偏置，再取符号。",
    levels: "得分相同的点连成一组平行线。得分为 0 的那条把平面分成正、负两侧。",
  },
);

const plane = { w: [1, 2], b: -6 };

interface State {
  x: XY;
}

function drawPlane(graph: Graph, { run, state, set, lang }: Subject<State>): void {
  drawPoints(graph, run.points);
  addHandle(graph, common[lang].probe, state.x, 0.5, (x) => set({ x }));
  drawProbe(graph, state.x, classTone(run.now.probe(state.x).prediction));
}

function drawNeuron(sheet: Sheet, pane: Box, { run, state, lang }: Subject<State>): void {
  const { left, top, width, height } = sheet.fitted(pane, 1.25, 1.8);
  const at = (across: number, down: number): XY => [left + across * width, top + down * height];
  const { score, prediction } = run.now.probe(state.x);
  const [sum, output] = [at(0.6, 0.5), at(0.915, 0.5)];
  const inputs = [
    ...state.x.map((value, feature) => ({
      name: component("x", feature),
      value,
      weight: plane.w[feature] as number,
    })),
    { name: "", value: 1, weight: plane.b },
  ];
  inputs.forEach(({ name, value, weight }, row) => {
    const node = at(0.19, 0.16 + 0.34 * row);
    const strength = { stroke: "accent", width: 1.3 * Math.abs(weight), alpha: 0.75 } as const;
    sheet.line([node, sum], strength);
    const toward: XY = [0, row === 2 ? 1 : -1];
    sheet.label(`× ${factor(weight)}`, between(node, sum, 0.42), { fill: "accent", toward });
    sheet.dot(node, 19, { fill: "paper", stroke: "muted", width: 1.5 });
    sheet.text(numeral(value), node, { size: 14 });
    sheet.text(name, [node[0] - 24 * sheet.unit, node[1]], { italic: true, anchor: "end" });
  });
  sheet.arrow(sum, [output[0] - 23 * sheet.unit, output[1]], { stroke: "muted", width: 1.5 });
  sheet.dot(sum, 26, { fill: "paper", stroke: "ink", width: 2 });
  sheet.text(numeral(score), sum, { size: 16 });
  sheet.dot(output, 21, { fill: "paper", stroke: classTone(prediction), width: 3 });
  sheet.text(label(prediction), output, { size: 16, fill: classTone(prediction) });
  const above = { toward: [0, -1], gap: 32, fill: "muted" } as const;
  sheet.label(words[lang].sum, sum, above);
  sheet.label(words[lang].sign, output, above);
}

const scoring = {
  start: { x: [1.5, 3.5] },
  poses: [{ x: [2.5, 0.5] }],
  example: () => ({ points: book.points, options: { w0: plane.w, b0: plane.b } }),
  readout({ run, state: { x } }) {
    const { score, prediction } = run.now.probe(x);
    const sum = `${vector(plane.w)}·${vector(x)} ${term(plane.b)}`;
    return [`$w·x + b = ${sum} = ${numeral(score)}$`, `$f(x) = "${label(prediction)}"$`];
  },
} satisfies Partial<Diagram<State>>;

/** A point to drag, and the neuron that decides on it. A connection is as thick as it is strong. */
export const neuron: Diagram<State> = {
  ...scoring,
  panes: 2,
  describe: ({ lang }) => words[lang].neuron,
  draw(sheet, subject) {
    const [left, right] = sheet.panes(1, 1.1);
    drawPlane(new Graph(sheet, left, { bounds: book.bounds, ...featureAxes }), subject);
    drawNeuron(sheet, right, subject);
  },
};

/** The lines of equal score, of which the boundary is one. */
export const scoreLevels: Diagram<State> = {
  ...scoring,
  describe: ({ lang }) => words[lang].levels,
  draw(sheet, subject) {
    const graph = new Graph(sheet, sheet.box, { bounds: book.bounds, ...featureAxes });
    drawBoundary(graph, plane);
    for (const score of [-6, -3, 0, 3, 6]) {
      const level = { w: plane.w, b: plane.b - score };
      const stroke = score === 0 ? "ink" : classTone(score);
      drawLine(graph, level, { stroke, dash: [4, 4] }, (score > 0 ? "+" : "") + numeral(score));
    }
    drawPlane(graph, subject);
  },
};
