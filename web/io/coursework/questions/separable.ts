import { range } from "d3-array";
import { translated } from "../../../base/language.js";
import { inline } from "../../../model/instructions.js";
import { scoreSymbols } from "../../../notation/rule.js";
import { type Column, plainOptions, type Question, rowOfBoxes, weightColumns } from "./question.js";

const words = translated(
  {
    title: "Is it separable?",
    summary: "A separating line, or the points that prove there is none.",
    ask: (line: string) =>
      `Is there a boundary ${line} with one class on each side, and no point on it?`,
    verdict: "Separable",
    ifSo: "If so, give one. Any will do.",
    ifNot: (most: number) =>
      `If not, tick at most ${most} points that are enough to prove it: no such boundary separates even them.`,
  },
  {
    title: "是否线性可分",
    summary: "给出一条分界线，或能证明不可分的几个点。",
    ask: (line) => `是否存在分界面 ${line}，使两类点各在一侧，且没有点落在它上面？`,
    verdict: "线性可分",
    ifSo: "若存在，请任给一个。",
    ifNot: (most) => `若不存在，请勾选至多 ${most} 个点作为证明：仅这几个点就已无法分开。`,
  },
);

export const separable: Question = {
  words,
  worth: 3,
  optionsFrom: plainOptions,
  form(run, [mostInProof = 0], lang) {
    const text = words[lang];
    const { notation, points, size } = run;
    const ticks = range(size).map(
      (at): Column => ({ symbol: notation.point(at), holds: "tick", at }),
    );
    return {
      sentences: [text.ask(inline(`${scoreSymbols(notation, "")} = 0`))],
      hasFigure: true,
      tables: [
        { head: [text.verdict], rows: [[{ at: 0, name: text.verdict, holds: "verdict" }]] },
        rowOfBoxes(weightColumns(run), 1, text.ifSo),
        rowOfBoxes(ticks, points.dimensions + 2, text.ifNot(mostInProof)),
      ],
    };
  },
};
