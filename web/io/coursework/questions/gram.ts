import { range } from "d3-array";
import { translated } from "../../../base/language.js";
import { inline } from "../../../model/instructions.js";
import { type Box, plainOptions, type Question, rowOfBoxes, weightColumns } from "./question.js";

const words = translated(
  {
    title: "The Gram matrix",
    summary: "The inner products, and w and b from α.",
    ask: "Write the Gram matrix of these points.",
    entry: (row: number, column: number) => `Row ${row}, column ${column}`,
    recover: (alpha: string) => `The dual form has ${alpha}. Which weights does that stand for?`,
    binary: " In the sums, class 0 counts as $−1$.",
  },
  {
    title: "Gram 矩阵",
    summary: "写出内积，并由 α 求 w 和 b。",
    ask: "写出这些点的 Gram 矩阵。",
    entry: (row, column) => `第 ${row} 行第 ${column} 列`,
    recover: (alpha) => `对偶形式中 ${alpha}，求对应的权值。`,
    binary: "求和时，类别 0 按 $−1$ 计。",
  },
);

export const gram: Question = {
  words,
  worth: 3,
  optionsFrom: (all) => ({ ...plainOptions(all), form: "dual" }),
  form(run, alpha, lang) {
    const text = words[lang];
    const { notation, size } = run;
    const names = range(size).map((point) => inline(notation.point(point)));
    const entry = (row: number, column: number): Box => ({
      at: row * size + column,
      name: text.entry(row + 1, column + 1),
      holds: "number",
    });
    const counts = inline(`α = ${notation.vector(alpha, notation.format, Infinity)}`);
    return {
      sentences: [text.ask],
      hasFigure: true,
      tables: [
        {
          head: [inline("G"), ...names],
          rows: names.map((name, row) => [
            name,
            ...range(size).map((column) => entry(row, column)),
          ]),
        },
        rowOfBoxes(
          weightColumns(run),
          size ** 2,
          text.recover(counts) + (notation.binary ? text.binary : ""),
        ),
      ],
    };
  },
};
