import { plural, translated } from "../base/language.js";

/** Sheets and their key. Arguments named for mathematics are formulas between dollar signs. */
export const sheetText = translated(
  {
    sheets: "Perceptron exercises",
    key: "Perceptron exercises: answer key",
    settings: "The settings of these problems:",
    problem: (seed: number) => `Problem ${seed}`,
    handIn: (name: string) => `${name}: to hand it in, type your answers at`,
    name: "Name:",
    point: "Point",
    asGiven: "As given",
    legend: (positive: string, negative: string) =>
      `Dots are ${positive}, and squares ${negative}.`,
    space: " ",
    and: " and ",
    start: (weights: string) => `Train a perceptron on these points, starting from ${weights}.`,
    startDual: (weights: string) =>
      `Fill in the Gram matrix. Then train a perceptron in the dual form, starting from ${weights}.`,
    given: (values: string) => `Take ${values}.`,
    standardised: "Use the standardised points, which the grid shows.",
    orders: {
      cyclic: (first: string) =>
        `Visit the points in order, beginning at ${first}, and go round again.`,
      first: () => "For each update, take the first point in the list that is a mistake.",
      any: () => "For each update, take any point that is a mistake.",
      batch: () => "Each update sums over all the points that are mistakes.",
    },
    output: (output: string, high: string, condition: string, low: string) =>
      `The output ${output} is ${high} if ${condition}, and ${low} otherwise.`,
    undecidedOutput: (output: string, above: string, below: string) =>
      `The output ${output} is $+1$ if ${above}, $−1$ if ${below}, and $0$ otherwise.`,
    rule: (mistake: string, updates: string) =>
      `A point is a mistake if ${mistake}; then ${updates}.`,
    stop: (limits: string[]) =>
      `${["Stop when no mistake is left", ...limits].join(", or after ")}.`,
    updates: (count: number) => plural(count, "update"),
    passes: (count: number) => `${count} ${count === 1 ? "pass" : "passes"}`,
    draw: "Draw the boundary on the grid.",
    spareRows: "You may not need every row.",
    updateCount: "Updates:",
    converged: (updates: number, weights: string) =>
      `After ${plural(updates, "update")}, ${weights}.`,
    stopped: (updates: number, weights: string) =>
      `At the limit, after ${plural(updates, "update")}, ${weights}.`,
    boundary: (equation: string) => `The boundary is ${equation}.`,
    otherPicks: "Other choices of points give other right answers.",
  },
  {
    sheets: "感知机习题",
    key: "感知机习题参考答案",
    settings: "出题所用的设置：",
    problem: (seed) => `题号 ${seed}`,
    handIn: (name) => `提交“${name}”：请到下面的网址录入答案`,
    name: "姓名：",
    point: "样本",
    asGiven: "原始值",
    legend: (positive, negative) => `图中圆点为 ${positive}，方块为 ${negative}。`,
    space: "",
    and: "，",
    start: (weights) => `用下列样本训练感知机，初值为 ${weights}。`,
    startDual: (weights) => `先写出 Gram 矩阵，再用对偶形式训练感知机，初值为 ${weights}。`,
    given: (values) => `取 ${values}。`,
    standardised: "请用标准化后的样本计算，图中画的也是它们。",
    orders: {
      cyclic: (first) => `从 ${first} 起按顺序循环检查各点。`,
      first: () => "每次选编号最小的误分类点。",
      any: () => "每次任选一个误分类点。",
      batch: () => "每次更新对所有误分类点求和。",
    },
    output: (output, high, condition, low) =>
      `当 ${condition} 时输出 ${output} 为 ${high}，否则为 ${low}。`,
    undecidedOutput: (output, above, below) =>
      `当 ${above} 时输出 ${output} 为 $+1$，当 ${below} 时为 $−1$，否则为 $0$。`,
    rule: (mistake, updates) => `若 ${mistake}，则该点被误分类，更新 ${updates}。`,
    stop: (limits) => `${["没有误分类点", ...limits].join("或做满 ")}时停止。`,
    updates: (count) => `${count} 次更新`,
    passes: (count) => `${count} 轮`,
    draw: "最后在图中画出分界线。",
    spareRows: "表格不一定要填满。",
    updateCount: "更新次数：",
    converged: (updates, weights) => `经过 ${updates} 次更新，得到 ${weights}。`,
    stopped: (updates, weights) => `${updates} 次更新后达到上限，此时 ${weights}。`,
    boundary: (equation) => `分界线为 ${equation}。`,
    otherPicks: "选点顺序不同，答案也可以不同。",
  },
);

/** Who the sheets are for: how a pasted class list is read. */
export const classListText = translated(
  {
    hasHeader: "The first line is a heading",
    id: "Hands in as",
    choose: "Choose a column",
    line: "The whole line",
    column: (number: number, sample: string, heading = `Column ${number}`) =>
      `${heading}: ${sample}`,
    needsId: "Say which column picks each student's problem.",
    withoutId: (lines: number, first: string) =>
      `No sheet for ${plural(lines, "line")} with nothing in that column, such as “${first}”.`,
    preview: "The first students",
    heads: ["On the sheet", "Hands in as", "Problem"],
  },
  {
    hasHeader: "第一行是表头",
    id: "提交答案时填",
    choose: "请选择一列",
    line: "整行",
    column: (number, sample, heading = `第 ${number} 列`) => `${heading}：${sample}`,
    needsId: "请指明按哪一列给学生出题。",
    withoutId: (lines, first) => `有 ${lines} 行的这一列是空的，不会出题，例如“${first}”。`,
    preview: "名单的前几名学生",
    heads: ["习题纸抬头", "提交答案时填", "题号"],
  },
);
