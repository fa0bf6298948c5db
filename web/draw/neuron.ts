import { max } from "d3-array";
import { numeral, roughly } from "../strings/notation.js";
import type { Tone } from "./palette.js";
import type { Box } from "./pen.js";
import { between, type XY } from "./shapes.js";
import type { Sheet } from "./sheet.js";

export interface Neuron {
  /** An input of 1 with no name carries the bias. */
  inputs: readonly { name: string; value: number; weight: number }[];
  /** The colour of the point that the inputs came from. */
  tone: Tone;
  score: number;
  output: { label: string; tone: Tone };
  /** What the two steps are called. */
  words: { sum: string; sign: string };
}

const brief = (value: number): string =>
  numeral(value).length > 5 ? `≈${roughly(value, 2)}` : numeral(value);

/** Inputs, their weighted sum and its sign. A connection is as thick as it is strong. */
export function drawNeuron(sheet: Sheet, box: Box, neuron: Neuron): void {
  const { inputs, tone, score, output, words } = neuron;
  const { unit } = sheet;
  const at = (across: number, down: number): XY => [
    box.left + across * box.width,
    box.top + down * box.height,
  ];
  const [sum, end] = [at(0.62, 0.5), at(0.915, 0.5)];
  const strongest = max(inputs, ({ weight }) => Math.abs(weight)) || 1;
  inputs.forEach(({ name, value, weight }, row) => {
    const down = (row + 0.5) / inputs.length;
    const node = at(0.19, down);
    const width = 1 + (6 * Math.abs(weight)) / strongest;
    sheet.line([node, sum], { stroke: "accent", width, alpha: 0.6 });
    const factor = weight < 0 ? `(${brief(weight)})` : brief(weight);
    const toward: XY = [0, down > 0.5 ? 1 : -1];
    sheet.label(`× ${factor}`, between(node, sum, 0.4), { fill: "accent", toward });
    sheet.dot(node, 19, { fill: "paper", stroke: name ? tone : "muted", width: 1.5 });
    sheet.text(brief(value), node, { size: 14, fill: name ? tone : "ink" }, 34 * unit);
    sheet.text(name, [node[0] - 24 * unit, node[1]], { italic: true, anchor: "end" });
  });
  sheet.arrow(sum, [end[0] - 23 * unit, end[1]], { stroke: "muted", width: 1.5 });
  sheet.dot(sum, 26, { fill: "paper", stroke: "ink", width: 2 });
  sheet.text(brief(score), sum, { size: 16 }, 48 * unit);
  sheet.dot(end, 21, { fill: "paper", stroke: output.tone, width: 3 });
  sheet.text(output.label, end, { size: 16, fill: output.tone });
  const above = { toward: [0, -1], gap: 32, fill: "muted" } as const;
  sheet.label(words.sum, sum, above);
  sheet.label(words.sign, end, above);
}
