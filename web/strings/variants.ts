import { errorsFrom } from "../base/errors.js";
import { translated } from "../base/language.js";

export interface ProofSymbols {
  w: string;
  eta: string;
  margin: string;
}

/** What the plot and the panels say under the variants of the rule. */
export const variantText = translated(
  {
    band: (margin: string) => `score within ±${margin}`,
    mistake: "mistake",
    mistakes: "Points misclassified or within the margin",
    target: "target f",
    productsHint: "such as 1×2, 3×3",
    pinBatch: "Pin batch descent",
    pinStochastic: "Pin the stochastic run",
    region:
      "The greyer the ground, the greater the loss. Every point in the green region is a solution.",
    summedStep: "The update adds the steps of all the mistakes, head to tail.",
    withOffset: ({ w }: ProofSymbols) => `Write $${w}$ for the weights with the bias among them.`,
    squeeze: ({ w, eta }: ProofSymbols) =>
      `Let $${w}_"opt"$ be the best separator of length 1. Each update raises $${w}·${w}_"opt"$ by at least $${eta} γ$, while $‖${w}‖$ grows no faster than $${eta} R √k$. The first can never pass the second, so the updates must end by the time the two limits meet.`,
    batchBound: (points: number, { w, eta }: ProofSymbols) =>
      `A batch update adds at most $N = ${points}$ points. After $M$ points in all, $${w}·${w}_"opt"$ is at least $M ${eta} γ$, while $‖${w}‖$ is at most $${eta} R √(N M)$. The first cannot pass the second, and $k ≤ M$.`,
    marginBound: ({ w, eta, margin }: ProofSymbols) =>
      `With a margin $${margin}$, a point may be added though it is on its own side, so $‖${w}‖^2$ may gain $2${eta} ${margin}$ more for each.`,
    doubledStep: ({ eta }: ProofSymbols) =>
      `Under this rule each step is $2${eta}$, which cancels just as $${eta}$ does.`,
    liftedBound: "$R$ and $γ$ are those of the lifted points.",
    views: { given: "As given", lifted: "Lifted" },
    givenNote: "The boundary is flat among the products, and so it is curved here.",
  },
  {
    band: (margin) => `得分在 ±${margin} 以内`,
    mistake: "需更新的点",
    mistakes: "被误分类或落在间隔内的点数",
    target: "目标函数 f",
    productsHint: "如 1×2, 3×3",
    pinBatch: "固定批量梯度下降",
    pinStochastic: "固定随机梯度下降",
    region: "底色越灰，损失越大。绿色区域内的每一点都是解。",
    summedStep: "一次更新把所有误分类点的步长首尾相接地加起来。",
    withOffset: ({ w }) => `记 $${w}$ 为并入偏置后的权值向量。`,
    squeeze: ({ w, eta }) =>
      `设 $${w}_"opt"$ 为最大间隔超平面的单位权值向量。每次更新使 $${w}·${w}_"opt"$ 至少增加 $${eta} γ$，而 $‖${w}‖$ 不会超过 $${eta} R √k$。前者不可能大于后者，所以最迟到两条界线相交时，更新必须停止。`,
    batchBound: (points, { w, eta }) =>
      `一次批量更新至多加上 $N = ${points}$ 个点。累计加了 $M$ 个点之后，$${w}·${w}_"opt"$ 至少为 $M ${eta} γ$，而 $‖${w}‖$ 至多为 $${eta} R √(N M)$。前者不可能超过后者，且 $k ≤ M$。`,
    marginBound: ({ w, eta, margin }) =>
      `有了间隔 $${margin}$，已在正确一侧的点也可能被加上，所以每加一个点，$‖${w}‖^2$ 还可能多增加 $2${eta} ${margin}$。`,
    doubledStep: ({ eta }) => `这种规则的步长是 $2${eta}$，它和 $${eta}$ 一样会被约去。`,
    liftedBound: "$R$ 和 $γ$ 都按升维后的点计算。",
    views: { given: "原空间", lifted: "升维后" },
    givenNote: "分界在升维后的空间里是平的，回到原空间就成了曲线。",
  },
);

export const variantError = errorsFrom(
  translated(
    {
      "bad-products": ({ dimensions }: { dimensions: number }) =>
        `Write products such as 1×2, 3×3, of features numbered from 1 to ${dimensions}.`,
    },
    {
      "bad-products": ({ dimensions }) =>
        `请写成 1×2, 3×3 这样的乘积；特征的编号是 1 到 ${dimensions}。`,
    },
  ),
);
