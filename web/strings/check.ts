import { plural, tally, tallyOf, translated } from "../base/language.js";

export const checkText = translated(
  {
    label: "Your answer, or what your program printed",
    example:
      "Paste a number of updates, w and b, α, a Gram matrix or a log. For example:\nw: [3. 3.] b: 1\nw: [2. 2.] b: 0",
    check: "Check my work",
    searching: "Searching",

    right: "Right: every number that was read is that of the run on screen.",
    unfinished: (updates: number) =>
      `Right so far, but the run goes on after ${tallyOf(updates, "update")}.`,
    gramOnly: "The Gram matrix is right. There is no run to check yet.",
    otherConvention: (conventions: string) =>
      `A correct run, but not the one on screen (${conventions}).`,
    faulty: "A known fault would give your numbers.",
    unmatched: "No convention or known fault that was tried gives your numbers.",
    untraced: "No verdict: under a random order, these numbers cannot be checked.",
    untracedWhy:
      "Your program's random picks are not this page's, and your numbers do not show them. Print the point, w and b at every update, and each pick can be checked.",
    ifEachUpdate: (update: number) =>
      `If your log already has a line for every update, it first goes wrong at update ${tally(update)}.`,
    mayBeRandom:
      "If your program picks its points at random, it may still be right: print w and b at every update to find out.",
    unclear: {
      unread: (numbers: string) =>
        `No verdict yet: some numbers could be weights, and were not read (${numbers}). Say below what they are.`,
      readings: () =>
        "No verdict yet: your text can be read in more than one way. Say below what its columns are.",
      count: () =>
        "No verdict yet: the weights are right, but the count is not this run's number of updates, visits or passes. Say below what it is.",
      gaps: () =>
        "No verdict yet: every row is in the run on screen, but some are missing. If you left them out, mark each gap with a line of “...”.",
      digits: () =>
        "No verdict yet: the numbers have too few digits to show an update. Print more decimals.",
    },

    weak: "That rests on one or two numbers, which can match by chance. Paste a log to be sure.",
    under: (conventions: string) => `That is under other settings (${conventions}).`,
    stopsAt: (updates: number) =>
      `Your numbers stop after ${tallyOf(updates, "update")}, before that run ends.`,
    ends: (updates: number) => `It ends after ${tallyOf(updates, "update")}, with`,
    late: "w is printed one update late",
    threshold: "b is printed as the threshold, −b",
    ownOrder: "Your own order of points",
    exhausted: "The search ran out of budget before it had tried everything.",
    miscounted: "Your number of updates differs.",
    entry: (row: number, column: number, value: string) =>
      `Row ${row}, column ${column} of the Gram matrix should be ${value}.`,
    goesWrong: (update: number, point: number) =>
      `It first goes wrong at update ${tally(update)}, which should be on point ${point} and give`,
    goesWrongIn: (line: number, updates: number) =>
      `It first goes wrong on line ${line}. After ${tallyOf(updates, "update")}, the run has`,
    goesWrongAt: (update: number) => `It first goes wrong at update ${tally(update)}.`,
    goesOn: (update: number) =>
      `It first goes wrong at update ${tally(update)}: by then the run is over, with`,
    nearest: (updates: number) => `The nearest right run has, after ${tallyOf(updates, "update")},`,
    separates: "Your last weights separate the data:",
    misclassifies: (mistakes: number, points: number) =>
      `Your last weights get ${tally(mistakes)} of ${plural(points, "point")} wrong:`,
    line: "Your weights",
    scikitLearn:
      "By default, scikit-learn shuffles the points and stops on tol, perhaps with mistakes left. With sparse input, its intercept moves at a hundredth of the rate.",
    call: "With dense input, this call makes the run on screen:",
    noCall:
      "It has no setting for the options on screen: it visits the points in turn from zero weights, and a score of 0 is a mistake.",
    switch: "Switch to this convention",
    show: "Show this run",
    others: "Other runs that would give your numbers",

    reading: "How your text was read",
    lineNumber: "Line",
    readAs: "Read as",
    moreRows: (rows: number) => `${plural(rows, "more row")}, read and not shown`,
    roles: { gram: "Gram matrix", header: "header", ignored: "passed over" },
    counts: {
      updates: (count: number) => tallyOf(count, "update"),
      iterations: (count: number) => tallyOf(count, "iteration"),
      passes: (count: number) => `${tally(count)} ${count === 1 ? "pass" : "passes"}`,
      lastPoint: (point: number) => `last point ${point}`,
    },
    columns: "Correct a column's meaning",
    column: (line: number, sample: string) => `Line ${line}: ${sample}`,
    meanings: {
      augmented: "weights and bias together",
      threshold: "threshold",
      gram: "Gram matrix",
      point: "the point's number",
      x: "the point",
      updates: "number of updates",
      iterations: "number of iterations",
      passes: "number of passes",
      counter: "the row's number",
      other: "something else",
      unread: "not sure",
    },
    unchecked: "Numbers that were not checked: ",
    fromZero: "Points are numbered from 0",
    biasFirst: "b comes before w",
  },
  {
    label: "你的答案，或程序的输出",
    example: "粘贴更新次数、w 和 b、α、Gram 矩阵或日志。例如：\nw: [3. 3.] b: 1\nw: [2. 2.] b: 0",
    check: "检查我的作业",
    searching: "正在查找",

    right: "正确：读到的每个数都与当前的运行一致。",
    unfinished: (updates) => `到目前为止都对，但 ${tally(updates)} 次更新后运行还没结束。`,
    gramOnly: "Gram 矩阵正确。还没有可检查的运行过程。",
    otherConvention: (conventions) => `算得没错，但约定与当前设置不同（${conventions}）。`,
    faulty: "有一种常见错误会得到你的数字。",
    unmatched: "试过的约定和已知错误都得不到你的数字。",
    untraced: "无法判定：随机顺序下，这些数字无从核对。",
    untracedWhy:
      "你的程序随机选到的点与本页不同，从这些数字也看不出选了哪些点。每次更新都打印所选的点、w 和 b，就能逐步核对。",
    ifEachUpdate: (update) =>
      `如果你的日志已经是每次更新一行，那么第 ${tally(update)} 次更新首次出错。`,
    mayBeRandom: "如果你的程序是随机选点的，结果仍可能是对的：每次更新都打印 w 和 b，就能核对。",
    unclear: {
      unread: (numbers) =>
        `暂时无法判定：有些数可能是权重，但没能读出（${numbers}）。请在下方指明它们的含义。`,
      readings: () => "暂时无法判定：你的文本有不止一种读法。请在下方指明各列的含义。",
      count: () =>
        "暂时无法判定：权重是对的，但这个次数既不是更新次数，也不是检查次数或轮数。请在下方指明它的含义。",
      gaps: () =>
        "暂时无法判定：每一行都出现在当前的运行中，但中间缺了几行。如果是有意省略，请在省略处写一行“...”。",
      digits: () => "暂时无法判定：数字的位数太少，看不出每次更新的变化。请多打印几位小数。",
    },

    weak: "依据只有一两个数，可能只是巧合。贴上日志才能确定。",
    under: (conventions) => `所用约定：${conventions}。`,
    stopsAt: (updates) => `你的数字止于第 ${tally(updates)} 次更新，那次运行还没结束。`,
    ends: (updates) => `运行在 ${tally(updates)} 次更新后结束，结果为`,
    late: "w 晚一次更新才打印",
    threshold: "打印的是阈值 −b，而不是 b",
    ownOrder: "自选的误分类点顺序",
    exhausted: "计算预算已用完，未能试遍所有情形。",
    miscounted: "你的更新次数不同。",
    entry: (row, column, value) => `Gram 矩阵第 ${row} 行第 ${column} 列应为 ${value}。`,
    goesWrong: (update, point) =>
      `第 ${tally(update)} 次更新首次出错，这一步应使用点 ${point}，得到`,
    goesWrongIn: (line, updates) => `第 ${line} 行首次出错。${tally(updates)} 次更新后应为`,
    goesWrongAt: (update) => `第 ${tally(update)} 次更新首次出错。`,
    goesOn: (update) => `第 ${tally(update)} 次更新首次出错：此前运行已经结束，结果为`,
    nearest: (updates) => `最接近的正确运行在 ${tally(updates)} 次更新后得到`,
    separates: "你最后的权重能把两类点完全分开：",
    misclassifies: (mistakes, points) =>
      `你最后的权重把 ${tally(points)} 个点中的 ${tally(mistakes)} 个分错了：`,
    line: "你的权重",
    scikitLearn:
      "scikit-learn 默认会打乱顺序，并按 tol 提前停止，停止时可能仍有误分类点。输入为稀疏矩阵时，截距只按百分之一的步长更新。",
    call: "输入稠密数组并这样调用，结果就与当前的运行一致：",
    noCall: "它没有对应当前设置的参数：它从零权重出发依次检查各点，得分为 0 算误分类。",
    switch: "改用这种约定",
    show: "显示这次运行",
    others: "其他也会得到你的数字的情形",

    reading: "从你的文本中读到的内容",
    lineNumber: "行",
    readAs: "读作",
    moreRows: (rows) => `另有 ${tally(rows)} 行已读取，未显示`,
    roles: { gram: "Gram 矩阵", header: "表头", ignored: "已跳过" },
    counts: {
      updates: (count) => `更新 ${tally(count)} 次`,
      iterations: (count) => `迭代 ${tally(count)} 次`,
      passes: (count) => `${tally(count)} 轮`,
      lastPoint: (point) => `最后用的是点 ${point}`,
    },
    columns: "更正某一列的含义",
    column: (line, sample) => `第 ${line} 行：${sample}`,
    meanings: {
      augmented: "权重连同偏置",
      threshold: "阈值",
      gram: "Gram 矩阵",
      point: "点的编号",
      x: "点的坐标",
      updates: "更新次数",
      iterations: "迭代次数",
      passes: "轮数",
      counter: "行的序号",
      other: "其他",
      unread: "不确定",
    },
    unchecked: "未检查的数字：",
    fromZero: "点从 0 开始编号",
    biasFirst: "b 排在 w 之前",
  },
);
