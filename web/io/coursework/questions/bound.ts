import { translated } from "../../../base/language.js";
import { inline } from "../../../model/instructions.js";
import { exactly } from "../../../strings/notation.js";
import { plainOptions, type Question } from "./question.js";

const words = translated(
  {
    title: "Bound the updates",
    summary: "R, and Novikoff's bound from R and γ.",
    withBias: "Count the bias as a weight on an input of 1, so that each point has that entry too.",
    margin: (margin: string) =>
      `Some weights of length 1 separate these points with margin ${margin}.`,
    ask: "Find $R$, the greatest length of a point, and the bound that Novikoff's theorem puts on the updates of the plain perceptron from zero weights. Give three significant figures.",
    bound: "Bound",
  },
  {
    title: "更新次数的上界",
    summary: "求 R，再由 R 和 γ 得出 Novikoff 上界。",
    withBias: "把偏置看作常数输入 1 的权值，即每个点都带有这个分量。",
    margin: (margin) => `存在长度为 1 的权值，以间隔 ${margin} 分开这些点。`,
    ask: "求各点长度的最大值 $R$，以及普通感知机从零权值出发时，Novikoff 定理给出的更新次数上界。保留三位有效数字。",
    bound: "上界",
  },
);

export const bound: Question = {
  words,
  worth: 2,
  optionsFrom: plainOptions,
  form({ options }, [margin = 0], lang) {
    const text = words[lang];
    return {
      sentences: [
        options.bias && text.withBias,
        text.margin(inline(`γ = ${exactly(margin)}`)),
        text.ask,
      ],
      hasFigure: true,
      tables: [
        {
          head: [inline("R"), text.bound],
          rows: [["R", text.bound].map((name, at) => ({ at, name, holds: "number" }))],
        },
      ],
    };
  },
};
