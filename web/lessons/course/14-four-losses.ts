import { descending, fourLosses, outlier, rateOfAdaline } from "../figures/relatives.js";
import type { Lesson } from "../lesson.js";

export const losses: Lesson = {
  title: { en: "One idea, four losses", zh: "一个想法，四种损失" },
  beats: [
    {
      figure: fourLosses,
      en: {
        caption: "Change the loss, and keep the descent",
        text: "Let $s = w·x + b$, so that a point is right when $y s > 0$. A loss says what each $y s$ costs. Every learner here steps downhill by $w ← w + η g x$, and only the pull $g$ differs. The perceptron's loss is flat from 0 on, so it stops at the first line that works.",
      },
      zh: {
        caption: "换掉损失，下降的办法不变",
        text: "记 $s = w·x + b$，则 $y s > 0$ 就是分对了。损失规定每个 $y s$ 要付多少代价。这里的算法都按 $w ← w + η g x$ 往下走，只是拉力 $g$ 不同。感知机的损失从 0 起就是平的，所以碰到第一条可行的直线就停。",
      },
    },
    {
      figure: descending("hinge", 0.01),
      en: {
        caption: "The hinge asks for a margin",
        text: "The **hinge loss** is the perceptron's, moved right by 1. So $g = y$ until $y s$ passes 1, and a point that is only just right still pulls. Step, and watch the points slide down the slope and out of the band. Shrink $w$ a little at each step too, and this trains a support vector machine.",
      },
      zh: {
        caption: "合页损失要求留出间隔",
        text: "**合页损失**就是把感知机的损失右移 1。只要 $y s$ 还没超过 1，就有 $g = y$，勉强分对的点也在拉。单步运行，看各点滑下斜坡、退出带子。如果每一步再让 $w$ 缩小一点，训练的就是支持向量机。",
      },
    },
    {
      figure: descending("logistic", 0.03),
      en: {
        caption: "The logistic loss never quite lets go",
        text: '**Logistic regression** reads $1 / (1 + "exp"(−s))$ as the probability of +1. A point pulls with the probability that its label was not given. That is never 0, so even with no mistakes left the points keep sliding, ever more slowly.',
      },
      zh: {
        caption: "逻辑损失从不完全放手",
        text: '**逻辑回归**把 $1 / (1 + "exp"(−s))$ 读作 +1 的概率。一个点的拉力，等于模型分给另一类的概率。它永远不是 0，所以即使全部分对，各点仍在滑动，只是越来越慢。',
      },
    },
    {
      figure: outlier,
      en: {
        caption: "Adaline minds a point that is too right",
        text: "**Adaline** has the squared loss, and $g = y − s$. It wants every score to equal its label, so a score of 5 is as bad as one of −3. Drag the far point to the right, deeper into its own side. Adaline's line follows it, and the others hardly move.",
      },
      zh: {
        caption: "Adaline 连“太对”的点也不放过",
        text: "**Adaline** 用平方损失，$g = y − s$。它要每个得分都等于标记，得 5 分和得 −3 分一样糟。把远处的点往右拖，深入它自己的一侧：Adaline 的直线跟着跑，另外两条几乎不动。",
      },
    },
    {
      figure: rateOfAdaline,
      en: {
        caption: "Now the learning rate matters",
        text: "From zero, the perceptron's $η$ only scaled the weights. Adaline's pull grows with its error. If a step overshoots the lowest loss by more than it began with, the next is larger still, and the run **diverges**. Raise $η$ slowly: learning gets quicker, and then fails.",
      },
      zh: {
        caption: "这一回，学习率要紧了",
        text: "从零出发时，感知机的 $η$ 只是缩放权值。Adaline 的拉力却随误差增大：一步迈过谷底，落得比原来还远，下一步就更大，于是**发散**。慢慢调大 $η$，先是越学越快，然后就失控了。",
      },
    },
  ],
  task: {
    figure: rateOfAdaline,
    en: {
      ask: "Find a learning rate at which Adaline diverges.",
      hint: "Raise $η$ until the loss climbs off the chart.",
    },
    zh: {
      ask: "找一个让 Adaline 发散的学习率。",
      hint: "调大 $η$，直到损失冲出图外。",
    },
    // On all the points at once, the squared loss either falls at every pass or grows without end.
    achieved: ({ run }) => run.now.sample().loss > run.trace.at(0).sample().loss,
  },
  emblem: 1,
  terms: [
    {
      en: ["Hinge loss", '$"max"(0, 1 − y s)$. With 0 in place of 1, it is the perceptron’s.'],
      zh: ["合页损失", '$"max"(0, 1 − y s)$。把 1 换成 0，就是感知机的损失。'],
    },
    {
      en: ["Logistic loss", '$"log"(1 + "exp"(−y s))$, which makes the score a probability.'],
      zh: ["逻辑损失", '$"log"(1 + "exp"(−y s))$，它把得分变成概率。'],
    },
    {
      en: ["Adaline", "Descent on the squared loss $(y − s)^2 / 2$."],
      zh: ["Adaline", "在平方损失 $(y − s)^2 / 2$ 上做梯度下降。"],
    },
    {
      en: ["Divergence", "A loss that grows without end, because $η$ is too large for the data."],
      zh: ["发散", "$η$ 相对于数据太大，损失无止境地增长。"],
    },
  ],
};
