import { translated } from "../../base/language.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawLine, regionOf } from "../../draw/lines.js";
import type { Box } from "../../draw/pen.js";
import { drawPoints, drawProbe } from "../../draw/points.js";
import { classTone, type XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import type { Lab } from "../../engine/lab.js";
import type { Hyperplane } from "../../engine/state.js";
import { component, label, numeral } from "../../strings/notation.js";
import { asking } from "./kit/asking.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { xor } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { common } from "./kit/words.js";

const words = translated(
  {
    gates: ["OR", "NAND", "AND"],
    description:
      "Two parallel lines, for OR and for NAND, enclose a strip that holds just the two discs. Beside it, two perceptrons feed a third.",
  },
  {
    gates: ["或", "与非", "与"],
    description:
      "“或”和“与非”两条平行线夹出一条带子，带中恰好是两个圆点。旁边，两个感知机的输出送入第三个。",
  },
);

const or = { w: [1, 1], b: -0.5 };
const nand = { w: [-1, -1], b: 1.5 };
/** On inputs of ±1. */
const and = { w: [1, 1], b: -1 };
const tones = ["accent", "second", "ink"] as const;

/** What OR and NAND say of a point, and what AND says of that. */
export function outputsFor(lab: Lab, x: XY): [or: number, nand: number, and: number] {
  const decide = ({ w, b }: Hyperplane, input: XY): number =>
    asking(
      lab,
      { ...xor, options: { w0: w, b0: b } },
      (unit) => unit.at(0).probe(input).prediction,
    );
  const hidden: XY = [decide(or, x), decide(nand, x)];
  return [...hidden, decide(and, hidden)];
}

function drawNetwork(sheet: Sheet, pane: Box, { lab, state, lang }: Subject<{ x: XY }>): void {
  const { left, top, width, height } = sheet.fitted(pane, 1.3, 1.8);
  const at = (across: number, down: number): XY => [left + across * width, top + down * height];
  const inputs = [at(0.1, 0.27), at(0.1, 0.73)];
  const hidden = [at(0.5, 0.27), at(0.5, 0.73)];
  const output = at(0.89, 0.5);
  const wire = { stroke: "muted", width: 1.5 } as const;
  const beside = (node: XY) => ({ toward: [0, node[1] > output[1] ? 1 : -1], gap: 24 }) as const;
  for (const node of hidden) for (const end of [...inputs, output]) sheet.line([end, node], wire);
  inputs.forEach((node, feature) => {
    sheet.dot(node, 19, { fill: "paper", ...wire });
    sheet.text(numeral(state.x[feature] as number), node);
    sheet.label(component("x", feature), node, { italic: true, ...beside(node) });
  });
  outputsFor(lab, state.x).forEach((value, gate) => {
    const node = hidden[gate] ?? output;
    sheet.dot(node, 21, { fill: "paper", stroke: tones[gate], width: 2.5 });
    sheet.text(label(value), node, { size: 15, fill: classTone(value) });
    sheet.label(words[lang].gates[gate] as string, node, { fill: tones[gate], ...beside(node) });
  });
}

/** XOR from two layers of perceptrons. */
export const layers: Diagram<{ x: XY }> = {
  start: { x: [0.7, 0.4] },
  poses: [{ x: [0, 0] }, { x: [0, 1] }, { x: [1, 1] }],
  example: () => xor,
  panes: 2,
  describe: ({ lang }) => words[lang].description,
  readout({ lab, state, lang }) {
    const [either = "", notBoth = "", both = ""] = words[lang].gates;
    const [first, second, last] = outputsFor(lab, state.x).map(label);
    return [`${either} = ${first},\u2002${notBoth} = ${second}\u2002→\u2002${both} = ${last}`];
  },
  draw(sheet, subject) {
    const { lab, state, set, lang } = subject;
    const [left, right] = sheet.panes(1.1, 1);
    const graph = new Graph(sheet, left, { bounds: xor.bounds, ...featureAxes });
    graph.area(regionOf(graph, [or, 1], [nand, 1]), "positive", 0.12);
    [or, nand].forEach((plane, gate) => {
      graph.area(regionOf(graph, [plane, -1]), "negative", 0.09);
      drawLine(graph, plane, { stroke: tones[gate], width: 2.25 }, words[lang].gates[gate]);
    });
    drawPoints(graph, xor.points);
    addHandle(graph, common[lang].probe, state.x, 0.1, (x) => set({ x }));
    drawProbe(graph, state.x, classTone(outputsFor(lab, state.x)[2]));
    drawNetwork(sheet, right, subject);
  },
};
