import { errorsFrom } from "../base/errors.js";
import { translated } from "../base/language.js";

export const courseText = translated(
  {
    course: "Course",
    example: (name: string) => `Example: ${name}`,
    labels: "Labels",
    labelStyles: { signed: "+1 and −1", binary: "1 and 0" },
    offset: "Offset",
    offsetStyles: {
      bias: "A bias",
      threshold: "A threshold θ",
      weight: "A weight on an input of 1",
    },
    rows: "Table rows",
    rowStyles: { updates: "Updates", visits: "Every visit" },
    initial: (symbol: string) => `Initial ${symbol}`,
    predicts: (label: string) => `predicts ${label}`,
  },
  {
    course: "课程",
    example: (name) => `例题：${name}`,
    labels: "类别标记",
    labelStyles: { signed: "+1 和 −1", binary: "1 和 0" },
    offset: "偏置的写法",
    offsetStyles: { bias: "偏置", threshold: "阈值 θ", weight: "常数输入 1 的权值" },
    rows: "表格的行",
    rowStyles: { updates: "每次更新", visits: "每次检查" },
    initial: (symbol) => `初始 ${symbol}`,
    predicts: (label) => `预测为 ${label}`,
  },
);

export const courseError = errorsFrom(
  translated(
    {
      "binary-needs-prediction": () =>
        "The setting labels=binary needs rule=label, and tie=positive or tie=negative. The labels stay +1 and −1.",
      "perceptron-only": () => "Homework always uses the perceptron.",
    },
    {
      "binary-needs-prediction": () =>
        "设置 labels=binary 要求 rule=label，且 tie 为 positive 或 negative。标记仍用 +1 和 −1。",
      "perceptron-only": () => "作业一律使用感知机。",
    },
  ),
);
