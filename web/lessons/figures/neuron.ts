import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { drawNeuron } from "../../draw/neuron.js";
import { drawPoints, drawProbe } from "../../draw/points.js";
import { classTone, type XY } from "../../draw/shapes.js";
import { arithmeticText } from "../../strings/arithmetic.js";
import { component, label, numeral, vector } from "../../strings/notation.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { book } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { common, term } from "./kit/words.js";

const description = translated(
  "Parallel lines join the places with equal scores, and that of score 0 divides the plane. Beside them, a neuron weighs the two features of a point x, adds a bias and gives the sign.",
  "得分相同的点连成一组平行线，得分为 0 的那条把平面分成两侧。旁边的神经元把点 x 的两个特征加权求和，加上偏置，再取符号。",
);

const plane = { w: [1, 2], b: -6 };

interface State {
  x: XY;
}

function drawLevels(graph: Graph, { run, state, set, lang }: Subject<State>): void {
  drawBoundary(graph, plane);
  for (const score of [-6, 0, 6]) {
    const level = { w: plane.w, b: plane.b - score };
    const stroke = score === 0 ? "ink" : classTone(score);
    drawLine(graph, level, { stroke, dash: [4, 4] }, (score > 0 ? "+" : "") + numeral(score));
  }
  drawPoints(graph, run.points);
  addHandle(graph, common[lang].probe, state.x, 0.5, (x) => set({ x }));
  drawProbe(graph, state.x, classTone(run.now.probe(state.x).prediction));
}

/** A point to drag among the lines of equal score, and the neuron that decides on it. */
export const neuron: Diagram<State> = {
  start: { x: [1.5, 3.5] },
  poses: [{ x: [2.5, 0.5] }],
  panes: 2,
  example: () => ({ points: book.points, options: { w0: plane.w, b0: plane.b } }),
  describe: ({ lang }) => description[lang],
  readout({ run, state: { x } }) {
    const { score, prediction } = run.now.probe(x);
    const sum = `${vector(plane.w)}·${vector(x)} ${term(plane.b)}`;
    return [`$w·x + b = ${sum} = ${numeral(score)}$`, `$f(x) = "${label(prediction)}"$`];
  },
  draw(sheet, subject) {
    const { run, state, lang } = subject;
    const [left, right] = sheet.panes(1.2, 1);
    drawLevels(new Graph(sheet, left, { bounds: book.bounds, ...featureAxes }), subject);
    const { score, prediction } = run.now.probe(state.x);
    const tone = classTone(prediction);
    const features = state.x.map((value, at) => ({
      name: component("x", at),
      value,
      weight: plane.w[at] as number,
    }));
    drawNeuron(sheet, sheet.fitted(right, 1.25, 2.2), {
      inputs: [...features, { name: "", value: 1, weight: plane.b }],
      tone,
      score,
      output: { label: label(prediction), tone },
      words: arithmeticText[lang].neuronWords,
    });
  },
};
