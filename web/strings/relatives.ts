import { tally, tallyOf, translated } from "../base/language.js";

const passCount = (passes: number): string => `${tally(passes)} pass${passes === 1 ? "" : "es"}`;

/** The words for the perceptron's relatives. */
export const relativeText = translated(
  {
    about: {
      perceptron: "Updates on a mistake, and stops when there is none.",
      adaline: "Least squares: every point pulls its score towards its label.",
      logistic: "Reads the score as a probability. Every point pulls, the wrong ones hardest.",
      hinge: "Updates on every point inside a margin. With λ and a falling η, it is Pegasos.",
      "passive-aggressive": "Steps just far enough to bring a point to the margin, and at most η.",
    },
    /** In place of the perceptron's. */
    hints: {
      eta: "The size of each step. Left empty, it is chosen to suit the data.",
      margin: "A point pulls until y·score is above this. With 0, the loss is the perceptron’s.",
      maxPasses: "It has no other way to stop.",
    },
    afterPasses: (passes: number) => `After ${passCount(passes)}`,
    lines: { pull: "Pull", score: "Score", rate: "Rate", sum: "Sum" },
    onPoint: "Take each point in turn, and step down its loss:",
    onBatch: (size: number) =>
      `Take ${tallyOf(size, "point")} at a time, and step down their loss:`,
    hinge: (pull: string, condition: string) => `$${pull}$ if $${condition}$, and otherwise 0`,
    updated: (update: number, pass: number, point: number) =>
      `Update ${tally(update)}, pass ${tally(pass)}: point ${point}`,
    batchUpdated: (update: number, pass: number, points: number) =>
      `Update ${tally(update)}, pass ${tally(pass)}: ${tallyOf(points, "point")} at once`,
    inexact: "In floating point.",
    loss: (loss: string) => `The loss is ${loss}.`,
    limit: (passes: number, wrong: number) =>
      `Stopped after ${passCount(passes)}, with ${tallyOf(wrong, "point")} wrong.`,
    diverged: (pass: number) => `Diverged in pass ${tally(pass)}: the steps overshoot.`,
    lowerEta: "Lower η.",
    lowerEtaOrStandardize: "Lower η, or standardise the features.",

    point: "point",
    points: "points",
    lossTab: "Loss",
    meanLoss: "Mean loss",
    across: "y·score",
    lossChart: (learner: string) => `${learner}: the loss of each point, against y·score`,
    lossNote: "Each point sits at its own loss. Left of 0 it is misclassified.",
    someShown: (shown: number) => `${shown} of the points are shown.`,
    support: "support vector",
    probability: "P(+1), in tenths",

    widest: "Widest line",
    noWidest: "No line separates the two classes, so none is the widest.",
    widening: "Finding the widest line",
    layOver: "Lay over",
    layOverOne: (learner: string) => `Lay over: ${learner}`,
    merits: "How each line does",
    columns: { errors: "Training error", testError: "Test error", margin: "Margin" },
    onScreen: "On screen",
    majority: "Majority class",

    ownSplit: "Each run is tested on another quarter of the points, which it does not train on.",
    divergedApart: "Runs that diverged are counted apart.",
    among: (runs: number, diverged: boolean) =>
      `, over the ${tallyOf(runs, "run")} that ${diverged ? "diverged" : "finished"}`,
  },
  {
    about: {
      perceptron: "见错就改，没有错就停。",
      adaline: "最小二乘：每个点都把自己的得分拉向自己的标记。",
      logistic: "把得分读作概率。每个点都在拉，分错的点拉得最用力。",
      hinge: "间隔以内的点都引起更新。加上 λ 和递减的 η，就是 Pegasos。",
      "passive-aggressive": "步子恰好把这个点送到间隔边界，但不超过 η。",
    },
    hints: {
      eta: "每一步的大小。留空时按数据自动选取。",
      margin: "y·得分超过这个值，点才不再拉。取 0 就是感知机的损失。",
      maxPasses: "它只会因轮数用完而停止。",
    },
    afterPasses: (passes) => `${tally(passes)} 轮之后`,
    lines: { pull: "拉力", score: "得分", rate: "步长", sum: "求和" },
    onPoint: "依次取每个点，沿它的损失下降一步：",
    onBatch: (size) => `每次取 ${size} 个点，沿它们的损失下降一步：`,
    hinge: (pull, condition) => `$${condition}$ 时 $${pull}$，否则为 0`,
    updated: (update, pass, point) =>
      `第 ${tally(update)} 次更新（第 ${tally(pass)} 轮）：点 ${point}`,
    batchUpdated: (update, pass, points) =>
      `第 ${tally(update)} 次更新（第 ${tally(pass)} 轮）：一次用 ${points} 个点`,
    inexact: "采用浮点运算。",
    loss: (loss) => `损失为 ${loss}。`,
    limit: (passes, wrong) => `${tally(passes)} 轮后停止，分错 ${tally(wrong)} 个点。`,
    diverged: (pass) => `第 ${tally(pass)} 轮发散：步子太大，越过了谷底。`,
    lowerEta: "请减小 η。",
    lowerEtaOrStandardize: "请减小 η，或把特征标准化。",

    point: "点",
    points: "点",
    lossTab: "损失",
    meanLoss: "平均损失",
    across: "y·得分",
    lossChart: (learner) => `${learner}：每个点的损失随 y·得分的变化`,
    lossNote: "每个点都落在自己的损失上。0 的左边是误分类点。",
    someShown: (shown) => `只画出了其中 ${shown} 个点。`,
    support: "支持向量",
    probability: "P(+1)，每档 0.1",

    widest: "最大间隔直线",
    noWidest: "没有直线能分开这两类，也就没有最大间隔直线。",
    widening: "正在寻找最大间隔直线",
    layOver: "叠加",
    layOverOne: (learner) => `叠加：${learner}`,
    merits: "各条直线的表现",
    columns: { errors: "训练误差", testError: "测试误差", margin: "间隔" },
    onScreen: "当前",
    majority: "多数类",

    ownSplit: "每次运行另取四分之一的点做测试，这些点不参加训练。",
    divergedApart: "发散的运行单独统计。",
    among: (runs, diverged) => `（${diverged ? "发散" : "跑完"}的 ${runs} 次运行）`,
  },
);
