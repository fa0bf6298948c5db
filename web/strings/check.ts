import { errorsFrom } from "../base/errors.js";
import { plural, tally, tallyOf, translated } from "../base/language.js";

export const checkText = translated(
  {
    label: "Your answer, or what your program printed",
    example:
      "Paste a number of updates, w and b, α,\na Gram matrix or a log. For example:\nw: [3. 3.] b: 1\nw: [2. 2.] b: 0",
    check: "Check my work",
    searching: "Searching",
    cancelled: "The check was cancelled.",

    right: "Right: every number that was read is that of the run on screen.",
    unfinished: (updates: number) =>
      `Right so far, but the run goes on after ${tallyOf(updates, "update")}.`,
    gramOnly: "The Gram matrix is right. There is no run to check yet.",
    otherConvention: (conventions: string) =>
      `A correct run, but not the one on screen (${conventions}).`,
    faulty: "A known fault would give your numbers.",
    unmatched: "No convention or known fault that was tried gives your numbers.",
    rounded: "Rounding explains your numbers.",
    parts: (update: number) => `They part from the exact run at update ${tally(update)}.`,
    unexplained: "No run that was tried gives these numbers.",
    untraced: "A correct program still might, with another order of points or another start.",
    printUpdates: "To have each step checked, give the point, w and b at every update.",
    ifEachUpdate: (update: number) =>
      `If your log already has a line for every update, it first goes wrong at update ${tally(update)}.`,
    mayBeRandom:
      "If your program picks its points at random, it may still be right: print w and b at every update to find out.",
    noVerdict: "No verdict yet.",
    unclear: {
      unread:
        "Some numbers could be weights, and were not read. Put them in the table below, or confirm it without them.",
      readings:
        "Your text does not say for certain what each number is, and no run settles it. If the table below is what you meant, confirm it. If not, edit it first.",
      count:
        "The weights are right, but the count is not this run's number of updates, visits or passes. Correct the count below, or clear it if it counts something else, and then confirm the table.",
      gaps: "Every row is in the run on screen, but some are missing. Add them to the table below, or tick “After a gap” where you left rows out, and then confirm it.",
      digits:
        "The numbers have too few digits to show an update. Print more decimals, or type them into the table below.",
    },
    ofTable: "This is about the table that you confirmed, not the text.",
    leftOut: (numbers: string) => `Not read from the text: ${numbers}.`,

    weak: "That rests on one or two numbers, which can match by chance. Paste a log to be sure.",
    under: (conventions: string) => `That is under other settings (${conventions}).`,
    stopsAt: (updates: number) =>
      `Your numbers stop after ${tallyOf(updates, "update")}, before that run ends.`,
    ends: (updates: number) => `It ends after ${tallyOf(updates, "update")}, with`,
    late: "w is printed one update late",
    threshold: "b is printed as the threshold, −b",
    fromFirstStep: "starting from the weights on your first line",
    ownOrder: "Your own order of points",
    exhausted: "The search ran out of budget before it had tried everything.",
    miscounted: "Your number of updates differs.",
    entry: (row: number, column: number, value: string) =>
      `Row ${row}, column ${column} of the Gram matrix should be ${value}.`,
    goesWrong: (update: number, point: number) =>
      `It first goes wrong at update ${tally(update)}, which should be on point ${point} and give`,
    goesWrongIn: (line: number, updates: number) =>
      `It first goes wrong on line ${line}. After ${tallyOf(updates, "update")}, the run has`,
    goesWrongInRow: (row: number, updates: number) =>
      `It first goes wrong in row ${row}. After ${tallyOf(updates, "update")}, the run has`,
    goesWrongAt: (update: number) => `It first goes wrong at update ${tally(update)}.`,
    goesOn: (update: number) =>
      `It first goes wrong at update ${tally(update)}: by then the run is over, with`,
    nearest: (updates: number) => `The nearest right run has, after ${tallyOf(updates, "update")},`,
    separates: "Your last weights separate the data:",
    misclassifies: (mistakes: number, points: number, which: string) =>
      `Your last weights get ${tally(mistakes)} of ${plural(points, "point")} wrong (${which}):`,
    separatesIf: {
      swapped: "They would separate the data with the two classes swapped.",
      threshold:
        "They would separate the data with the sign of b reversed, as when a threshold is taken for a bias.",
    },
    theirLine: "Their line is",
    line: "Your weights",
    scikitLearn:
      "By default, scikit-learn shuffles the points and stops on tol, perhaps with mistakes left. With sparse input, its intercept moves at a hundredth of the rate.",
    call: "With dense input, this call makes the run on screen:",
    noCall:
      "No call is known to make the run on screen: either it has no setting for these options, or its rounding takes a score of exactly 0 the other way.",
    switch: "Switch to this convention",
    show: "Show this run",
    others: "Other runs that would give your numbers",

    reading: "How your text was read",
    lineNumber: "Line",
    confirm: "Confirm this table",
    edited: "Edited. Confirm it for a new verdict.",
    restore: "Bring back my edited table",
    unread: (numbers: string) =>
      `Not read, and not judged unless you put them in the table: ${numbers}`,
    row: "Row",
    result: "Result",
    headings: { pass: "Pass", count: "Count", point: "Point" },
    afterGap: "After a gap",
    wrongRow: ", the first that is wrong",
    rowName: (row: number) => `Row ${row}`,
    cellName: (row: string, column: string) => `${row}, ${column}`,
    badCell: (cell: string, reason: string) => `${cell}: ${reason}`,
    rowActions: "Insert or remove",
    addRow: "Add a row",
    insertRow: (row: number) => `Insert a row before row ${row}`,
    removeRow: (row: number) => `Remove row ${row}`,
    rowsShown: (first: number, last: number, rows: number) => `Rows ${first}–${last} of ${rows}`,
    pages: { first: "First rows", previous: "Earlier rows", next: "Later rows", last: "Last rows" },
    totals: {
      updates: "Updates",
      passes: "Passes",
      iterations: "Iterations",
      lastPoint: "Last point",
    },
    converged: "Says that it converged",
    passedOver: "Lines that were passed over: ",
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
    cancelled: "已取消检查。",

    right: "正确：读到的每个数都与当前的运行一致。",
    unfinished: (updates) => `到目前为止都对，但 ${tally(updates)} 次更新后运行还没结束。`,
    gramOnly: "Gram 矩阵正确。还没有可检查的运行过程。",
    otherConvention: (conventions) => `算得没错，但约定与当前设置不同（${conventions}）。`,
    faulty: "有一种常见错误会得到你的数字。",
    unmatched: "试过的约定和已知错误都得不到你的数字。",
    rounded: "你的数字可以用舍入来解释。",
    parts: (update) => `从第 ${tally(update)} 次更新起，它们与精确计算的结果不同。`,
    unexplained: "试过的运行都得不到这些数字。",
    untraced: "不过，选点顺序或初值不同时，正确的程序仍可能得到它们。",
    printUpdates: "给出每次更新所选的点、w 和 b，就能逐步核对。",
    ifEachUpdate: (update) =>
      `如果你的日志已经是每次更新一行，那么第 ${tally(update)} 次更新首次出错。`,
    mayBeRandom: "如果你的程序是随机选点的，结果仍可能是对的：每次更新都打印 w 和 b，就能核对。",
    noVerdict: "暂时无法判定。",
    unclear: {
      unread: "有些数可能是权重，但没能读出。请把它们填入下表，或者不计这些数，直接确认。",
      readings:
        "从文本中无法确定每个数的含义，也没有哪次运行能够印证。如果下表正是你的意思，请确认；否则请先修改。",
      count:
        "权重是对的，但这个次数既不是更新次数，也不是检查次数或轮数。请在下方更正它（若另有所指，请清空），再确认表格。",
      gaps: "每一行都出现在当前的运行中，但中间缺了几行。请在下表中补上，或在有意省略之处勾选“前有省略”，再确认表格。",
      digits: "数字的位数太少，看不出每次更新的变化。请多打印几位小数，或在下表中补全。",
    },
    ofTable: "以上结论针对你确认的表格，而非原文。",
    leftOut: (numbers) => `原文中未读出的数：${numbers}。`,

    weak: "依据只有一两个数，可能只是巧合。贴上日志才能确定。",
    under: (conventions) => `所用约定：${conventions}。`,
    stopsAt: (updates) => `你的数字止于第 ${tally(updates)} 次更新，那次运行还没结束。`,
    ends: (updates) => `运行在 ${tally(updates)} 次更新后结束，结果为`,
    late: "w 晚一次更新才打印",
    threshold: "打印的是阈值 −b，而不是 b",
    fromFirstStep: "从你第一行的权重出发",
    ownOrder: "自选的误分类点顺序",
    exhausted: "计算预算已用完，未能试遍所有情形。",
    miscounted: "你的更新次数不同。",
    entry: (row, column, value) => `Gram 矩阵第 ${row} 行第 ${column} 列应为 ${value}。`,
    goesWrong: (update, point) =>
      `第 ${tally(update)} 次更新首次出错，这一步应使用点 ${point}，得到`,
    goesWrongIn: (line, updates) => `第 ${line} 行首次出错。${tally(updates)} 次更新后应为`,
    goesWrongInRow: (row, updates) => `表格第 ${row} 行首次出错。${tally(updates)} 次更新后应为`,
    goesWrongAt: (update) => `第 ${tally(update)} 次更新首次出错。`,
    goesOn: (update) => `第 ${tally(update)} 次更新首次出错：此前运行已经结束，结果为`,
    nearest: (updates) => `最接近的正确运行在 ${tally(updates)} 次更新后得到`,
    separates: "你最后的权重能把两类点完全分开：",
    misclassifies: (mistakes, points, which) =>
      `你最后的权重把 ${tally(points)} 个点中的 ${tally(mistakes)} 个分错了（${which}）：`,
    separatesIf: {
      swapped: "如果把两类对调，它们就能把数据完全分开。",
      threshold: "如果把 b 反号（阈值与偏置正好差一个负号），它们就能把数据完全分开。",
    },
    theirLine: "对应的直线为",
    line: "你的权重",
    scikitLearn:
      "scikit-learn 默认会打乱顺序，并按 tol 提前停止，停止时可能仍有误分类点。输入为稀疏矩阵时，截距只按百分之一的步长更新。",
    call: "输入稠密数组并这样调用，结果就与当前的运行一致：",
    noCall:
      "找不到与当前运行一致的调用：要么它没有对应这些设置的参数，要么恰为 0 的得分被它舍入到了另一侧。",
    switch: "改用这种约定",
    show: "显示这次运行",
    others: "其他也会得到你的数字的情形",

    reading: "从你的文本中读到的内容",
    lineNumber: "原文行",
    confirm: "确认此表",
    edited: "已修改，确认后重新判定。",
    restore: "恢复我修改过的表格",
    unread: (numbers) => `以下数字未读出，不填入表格就不参与判定：${numbers}`,
    row: "行",
    result: "结果",
    headings: { pass: "轮", count: "计数", point: "点" },
    afterGap: "前有省略",
    wrongRow: "，首次出错的一行",
    rowName: (row) => `第 ${row} 行`,
    cellName: (row, column) => `${row}，${column}`,
    badCell: (cell, reason) => `${cell}：${reason}`,
    rowActions: "插入或删除",
    addRow: "添加一行",
    insertRow: (row) => `在第 ${row} 行前插入一行`,
    removeRow: (row) => `删除第 ${row} 行`,
    rowsShown: (first, last, rows) => `第 ${first}–${last} 行，共 ${rows} 行`,
    pages: { first: "第一页", previous: "上一页", next: "下一页", last: "最后一页" },
    totals: {
      updates: "更新次数",
      passes: "轮数",
      iterations: "迭代次数",
      lastPoint: "最后用的点",
    },
    converged: "声称已收敛",
    passedOver: "已跳过的行：",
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

/** Why a cell of Check's table cannot be judged. */
export const cellError = errorsFrom(
  translated(
    {
      "cell-blank": () => "Fill in every entry of this vector, or leave them all blank.",
      "cell-length": ({ count }: { count: number }) => `This needs ${plural(count, "number")}.`,
      "cell-count": () => "A count is a whole number, 0 or more.",
      "cell-point": ({ points }: { points: number }) =>
        `Give a point's number, from 1 to ${points}.`,
      "no-cells": () => "The table is empty. Fill in the result, or add a row.",
    },
    {
      "cell-blank": () => "请填写这个向量的每个分量，或全部留空。",
      "cell-length": ({ count }) => `这里应有 ${count} 个数。`,
      "cell-count": () => "次数应为非负整数。",
      "cell-point": ({ points }) => `请填写点的编号（1 到 ${points}）。`,
      "no-cells": () => "表格是空的。请填写结果，或添加一行。",
    },
  ),
);
