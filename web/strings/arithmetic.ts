import { tally, tallyOf, translated } from "../base/language.js";

export const arithmeticText = translated(
  {
    lines: { rule: "Rule", now: "Now", test: "Test", update: "Update" },
    neuron: "Show the neuron",
    neuronOn: (point: number) => `The neuron on point ${point}`,
    neuronWords: { sum: "add up", sign: "sign" },
    region: "Arithmetic",
    start: "Start",
    rule: "Take a misclassified point, and update:",
    batchRule: "Take all the misclassified points, and add their steps at once:",
    hint: "Press Step, or click a ringed point.",
    batchHint: "Press Step.",
    fires: (output: string, condition: string, other: string) =>
      `Predict $${output}$ if $${condition}$, and otherwise ${other}.`,
    band: (output: string, condition: string, margin?: string) =>
      `Predict $${output}$ if $${condition}$, −1 as far to the other side, and 0 between${margin ? `, with $${margin}$` : ""}.`,
    mistakeWhile: (condition: string, margin: string | undefined, prediction: string) =>
      `${prediction} A point is a mistake while $${condition}$${margin ? `, with $${margin}$` : ""}.`,
    highest: (output: string) => `The prediction $${output}$ is the class with the highest score.`,
    fixed: (offset: string) => `$${offset}$ is not learnt.`,
    voted: "In predicting, the weights after each visit have one vote each.",
    tooNear: (update: number, point: number) =>
      `Update ${tally(update)}: point ${point} was within the margin`,
    batchUpdated: (update: number, points: number) =>
      `Update ${tally(update)}: ${tallyOf(points, "mistake")} at once`,
    allRight: "Every point is classified correctly",
    wrongNow: (points: number) => `That leaves ${tallyOf(points, "mistake")}.`,
    undecided: (output: string, y: string) => `is undecided, ${output}, and the label is ${y}`,
    stillMistake: (point: number) => `Point ${point} has not cleared the margin yet.`,
    updated: (update: number, point: number) =>
      `Update ${tally(update)}: point ${point} was misclassified`,
    checked: (point: number) => `Point ${point} is classified correctly`,
    unchanged: "Nothing changes.",
    predicts: (prediction: string, y: string) => `predicts ${prediction}, and the label is ${y}`,
    stillWrong: (point: number) => `Point ${point} is still misclassified.`,
    nowRight: (point: number) => `Point ${point} is now classified correctly.`,
    original: "In the original units:",
    narration: (update: number, point: number, weights: string) =>
      `Update ${tally(update)}, on point ${point}. Now ${weights}.`,
    soFar: (updates: number) => `${tallyOf(updates, "update")} so far.`,
  },
  {
    lines: { rule: "规则", now: "现在", test: "检查", update: "更新" },
    neuron: "显示神经元",
    neuronOn: (point) => `神经元对点 ${point} 的计算`,
    neuronWords: { sum: "加权求和", sign: "取符号" },
    region: "计算过程",
    start: "初始",
    rule: "取一个误分类点，进行更新：",
    batchRule: "取全部误分类点，把各点的更新量一次加上：",
    hint: "按“单步”，或点击带圈的点。",
    batchHint: "按“单步”。",
    fires: (output, condition, other) => `若 $${condition}$，则预测 $${output}$，否则为 ${other}。`,
    band: (output, condition, margin) =>
      `若 $${condition}$，则预测 $${output}$；在另一侧同样远处为 −1，两者之间为 0${margin ? `，其中 $${margin}$` : ""}。`,
    mistakeWhile: (condition, margin, prediction) =>
      `${prediction}只要 $${condition}$，该点就需要更新${margin ? `，其中 $${margin}$` : ""}。`,
    highest: (output) => `预测 $${output}$ 是得分最高的类。`,
    fixed: (offset) => `$${offset}$ 固定不变。`,
    voted: "预测时，每次检查后的权值各投一票。",
    tooNear: (update, point) => `第 ${tally(update)} 次更新：点 ${point} 落在间隔之内`,
    batchUpdated: (update, points) =>
      `第 ${tally(update)} 次更新：同时使用 ${tally(points)} 个误分类点`,
    allRight: "所有点都分类正确",
    wrongNow: (points) => `还剩 ${tally(points)} 个误分类点。`,
    undecided: (output, y) => `无法判定，${output}，标记为 ${y}`,
    stillMistake: (point) => `点 ${point} 尚未越过间隔。`,
    updated: (update, point) => `第 ${tally(update)} 次更新：点 ${point} 被误分类`,
    checked: (point) => `点 ${point} 分类正确`,
    unchanged: "不作更新。",
    predicts: (prediction, y) => `预测为 ${prediction}，标记为 ${y}`,
    stillWrong: (point) => `点 ${point} 仍被误分类。`,
    nowRight: (point) => `点 ${point} 现已分类正确。`,
    original: "换回原始单位：",
    narration: (update, point, weights) =>
      `第 ${tally(update)} 次更新，使用点 ${point}。现在 ${weights}。`,
    soFar: (updates) => `已更新 ${tally(updates)} 次。`,
  },
);
