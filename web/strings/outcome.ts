import { tally, tallyOf, translated } from "../base/language.js";

export const outcomeText = translated(
  {
    whyStop: "Why did it have to stop?",
    why: "Why?",
    whyNot: "See why",
    space: " ",
    byLast: " under the last weights",
    running: (wrong: number, all: number, by: string) =>
      `${tally(wrong)} of ${tallyOf(all, "point")} misclassified${by}.`,
    runningInBand: (wrong: number, all: number, by: string) =>
      `${tally(wrong)} of ${tallyOf(all, "point")} misclassified or within the margin${by}.`,
    limitInBand: (wrong: number, by: string) =>
      `Stopped at the limit with ${tallyOf(wrong, "point")} wrong or within the margin${by}.`,
    working: (updates: number) => `Running: ${tallyOf(updates, "update")} so far.`,
    converged: (updates: number) => `Converged after ${tallyOf(updates, "update")}.`,
    limit: (wrong: number, by: string) =>
      `Stopped at the limit with ${tallyOf(wrong, "point")} wrong${by}.`,
    cycle: (start: number, end: number) =>
      `Stopped in a cycle: update ${tally(end)} brings back the weights ${start === 0 ? "it began with" : `of update ${tally(start)}`}, so the run would repeat forever.`,
    separable: "The data is separable.",
    bounded: (bound: number) =>
      `The data is separable, and at most ${tallyOf(bound, "update")} ${bound === 1 ? "is" : "are"} needed.`,
    inseparable: "These points cannot be separated.",
    inseparableWithoutBias: "These points cannot be separated without a bias.",
    undecided: "Whether the data is separable could not be decided within the work budget.",
    onlyByTies:
      "Some points lie on the boundary, and are right only under this tie rule: no strict separator exists.",
    onlyByRounding: "That is an effect of rounding: exactly, these points cannot be separated.",
    tryStandardizing: "Standardising the features may need far fewer.",
    analyzing: "Checking whether the data is separable",
    analyzeAgain: "Check separability",
    testError: (rate: string, points: number) =>
      `Test error: ${rate} of ${tallyOf(points, "point")}.`,
    wrong: (points: number) => `${tallyOf(points, "point")} wrong`,
    tested: (rate: string, points: number) => `test error ${rate} of ${tallyOf(points, "point")}`,
    figuresOf: (whose: string, figures: string[]) => `${whose}: ${figures.join(", ")}.`,
    inexact: "RBF values are not decimals, so this run is in floating point.",
  },
  {
    whyStop: "为什么一定会停？",
    why: "为什么？",
    whyNot: "查看原因",
    space: "",
    byLast: "按最终权值，",
    running: (wrong, all, by) => `${by}${tally(all)} 个点中有 ${tally(wrong)} 个误分类点。`,
    runningInBand: (wrong, all, by) =>
      `${by}${tally(all)} 个点中有 ${tally(wrong)} 个被误分类或落在间隔内。`,
    limitInBand: (wrong, by) =>
      `达到上限而停止，${by}仍有 ${tally(wrong)} 个点被误分类或落在间隔内。`,
    working: (updates) => `运行中：已更新 ${tally(updates)} 次。`,
    converged: (updates) => `经过 ${tally(updates)} 次更新后收敛。`,
    limit: (wrong, by) => `达到上限而停止，${by}仍有 ${tally(wrong)} 个误分类点。`,
    cycle: (start, end) =>
      `因出现循环而停止：第 ${tally(end)} 次更新后的权值与${start === 0 ? "初始" : `第 ${tally(start)} 次更新后`}的相同，此后将永远重复。`,
    separable: "数据线性可分。",
    bounded: (bound) => `数据线性可分，至多需要 ${tally(bound)} 次更新。`,
    inseparable: "这些点线性不可分。",
    inseparableWithoutBias: "没有偏置时，这些点线性不可分。",
    undecided: "在计算预算内未能判定数据是否线性可分。",
    onlyByTies: "有些点恰在边界上，仅按当前对得分为 0 的约定才算正确：严格的分离超平面并不存在。",
    onlyByRounding: "这是舍入造成的：精确地说，这些点线性不可分。",
    tryStandardizing: "将特征标准化后，所需次数可能少得多。",
    analyzing: "正在判断数据是否线性可分",
    analyzeAgain: "判断可分性",
    testError: (rate, points) => `测试误差：${rate}（共 ${tally(points)} 个点）。`,
    wrong: (points) => `${tally(points)} 个误分类点`,
    tested: (rate, points) => `测试误差 ${rate}（共 ${tally(points)} 个点）`,
    figuresOf: (whose, figures) => `${whose}：${figures.join("，")}。`,
    inexact: "RBF 核的值不是有限小数，因此本次运行使用浮点运算。",
  },
);
