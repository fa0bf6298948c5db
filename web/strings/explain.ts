import { translated } from "../base/language.js";
import type { AnswerVerdict, Fault } from "../engine/explain.js";

export const verdictNames = translated<Record<AnswerVerdict, string>>(
  {
    right: "Right",
    unfinished: "Unfinished",
    "other-convention": "Another convention",
    fault: "A known fault",
    unmatched: "No match",
    unclear: "Unclear",
  },
  {
    right: "正确",
    unfinished: "尚未算完",
    "other-convention": "约定不同",
    fault: "已知错误",
    unmatched: "对不上",
    unclear: "无法判定",
  },
);

export const faultNames = translated<Record<Fault, string>>(
  {
    rounding: "Rounding",
    "zero-one-labels": "Labels 0 and 1",
    "strict-test": "Test < 0",
    "wrong-sign": "Wrong sign",
    "bias-not-updated": "b not updated",
    "bias-per-feature": "b updated for each feature",
    "bias-without-eta": "b without η",
    "sparse-intercept": "Sparse input",
    "integer-weights": "Integer weights",
    "constant-prediction": "Constant prediction",
    "batch-update": "Batch update",
    "stops-on-same-weights": "Stops on equal weights",
    "integer-gram": "Integer Gram matrix",
    "wrong-index": "Wrong index",
    "w-not-reset": "w not reset",
    "assigns-step": "= for +=",
    "last-weight-only": "Only the last weight",
    "bias-in-each-term": "b in each term",
  },
  {
    rounding: "舍入误差",
    "zero-one-labels": "标记用了 0 和 1",
    "strict-test": "判断用了 < 0",
    "wrong-sign": "符号反了",
    "bias-not-updated": "b 未更新",
    "bias-per-feature": "b 按特征重复更新",
    "bias-without-eta": "b 未乘 η",
    "sparse-intercept": "稀疏输入",
    "integer-weights": "整数权重",
    "constant-prediction": "预测不变",
    "batch-update": "批量更新",
    "stops-on-same-weights": "权重不变即停止",
    "integer-gram": "整数 Gram 矩阵",
    "wrong-index": "下标用错",
    "w-not-reset": "w 未清零",
    "assigns-step": "+= 写成了 =",
    "last-weight-only": "只更新最后一个权重",
    "bias-in-each-term": "b 在得分中重复相加",
  },
);

export const faultTexts = translated<Record<Fault, readonly [cause: string, cure: string]>>(
  {
    rounding: [
      "A score that is exactly 0 on paper was rounded to one side of 0.",
      "Your logic is fine. For the numbers on paper, use fractions, or scale the data and η to integers.",
    ],
    "zero-one-labels": [
      "With label 0, y(w·x + b) is always 0 and the update adds nothing.",
      "Use the labels −1 and +1.",
    ],
    "strict-test": ["The test is < 0, so a score of 0 counts as correct.", "Test y(w·x + b) ≤ 0."],
    "bias-per-feature": [
      "b is updated once for each feature.",
      "Move b += ηy out of the loop over the features.",
    ],
    "bias-without-eta": ["b is updated without η.", "Use b += ηy."],
    "wrong-sign": [
      "The update has the wrong sign: it moves away from the point.",
      "Add the step: w += ηyx and b += ηy.",
    ],
    "bias-not-updated": ["b is never updated.", "Add b += ηy beside the update of w."],
    "sparse-intercept": [
      "b moves by a hundredth of the step, as in scikit-learn when X is a sparse matrix.",
      "Pass a dense array: X.toarray().",
    ],
    "integer-weights": [
      "The weights are held in an array of integers, which cuts off their fractions.",
      "Create it with floats, as np.zeros(d) does.",
    ],
    "constant-prediction": [
      "The prediction never changes: it does not use the new weights.",
      "Work out w·x + b inside the loop, for each point, from the weights as they are then.",
    ],
    "batch-update": [
      "All the points are tested first, and their updates are added at once.",
      "Update after each mistake, before the next point is tested.",
    ],
    "stops-on-same-weights": [
      "It stops when a pass ends with the weights that it began with, but the updates had only cancelled out.",
      "Stop after a pass with no mistake.",
    ],
    "integer-gram": [
      "The Gram matrix is cut to integers.",
      "Create it with floats, as np.zeros((n, n)) does.",
    ],
    "wrong-index": [
      "α is always raised at the last point: an inner loop reuses the variable i.",
      "Give the inner loop its own variable.",
    ],
    "w-not-reset": [
      "Σ αᵢyᵢxᵢ is added to the old w at each update.",
      "Set w to 0 before the sum, or sum once after training.",
    ],
    "assigns-step": [
      "Each update replaces the weights with its step.",
      "Write w += ηyx and b += ηy, with += for =.",
    ],
    "last-weight-only": [
      "Only the last weight is updated.",
      "Move w[j] += ηy·x[j] into the loop over the features.",
    ],
    "bias-in-each-term": [
      "The score adds b once for each feature.",
      "Add b once, outside the loop over the features.",
    ],
  },
  {
    rounding: [
      "手算恰为 0 的得分被舍入到了 0 的一侧。",
      "逻辑没有错。要与手算一致，请用分数，或把数据和 η 化为整数。",
    ],
    "zero-one-labels": ["标记为 0 时，y(w·x + b) 恒为 0，更新不起作用。", "请用标记 −1 和 +1。"],
    "strict-test": ["判断条件是 < 0，得分为 0 的点不算误分类点。", "请用 y(w·x + b) ≤ 0。"],
    "bias-per-feature": ["b 对每个特征都更新了一次。", "请把 b += ηy 移到特征循环之外。"],
    "bias-without-eta": ["更新 b 时没有乘学习率 η。", "请用 b += ηy。"],
    "wrong-sign": ["更新的符号反了，越更新离误分类点越远。", "请用加法：w += ηyx，b += ηy。"],
    "bias-not-updated": ["b 从未更新。", "请在更新 w 的同时加上 b += ηy。"],
    "sparse-intercept": [
      "b 每次只移动步长的百分之一；X 是稀疏矩阵时，scikit-learn 就是这样。",
      "请传入稠密数组：X.toarray()。",
    ],
    "integer-weights": [
      "权重存在整数数组里，小数部分被截掉了。",
      "请用浮点数创建，如 np.zeros(d)。",
    ],
    "constant-prediction": [
      "预测始终不变，没有用到更新后的权重。",
      "请在循环内，用当前的权重为每个点重新计算 w·x + b。",
    ],
    "batch-update": [
      "先检查完所有点，再把各点的更新一次加上。",
      "请每遇到一个误分类点就立即更新，再检查下一个点。",
    ],
    "stops-on-same-weights": [
      "一轮前后权重相同就停止了，其实只是这一轮的更新相互抵消。",
      "请在一整轮都没有误分类点时再停止。",
    ],
    "integer-gram": ["Gram 矩阵被截断为整数。", "请用浮点数创建，如 np.zeros((n, n))。"],
    "wrong-index": ["α 总是加在最后一个点上：内层循环重用了变量 i。", "请给内层循环换一个变量。"],
    "w-not-reset": [
      "每次更新都把 Σ αᵢyᵢxᵢ 加到了旧的 w 上。",
      "求和前请把 w 清零，或在训练后只求和一次。",
    ],
    "assigns-step": [
      "每次更新都用这一步的增量覆盖了权重。",
      "请写成 w += ηyx，b += ηy，用 += 而不是 =。",
    ],
    "last-weight-only": ["只有最后一个权重得到了更新。", "请把 w[j] += ηy·x[j] 移到特征循环之内。"],
    "bias-in-each-term": ["计算得分时，每个特征都加了一次 b。", "请在特征循环之外只加一次 b。"],
  },
);
