import { book } from "../figures/kit/examples.js";
import { learningRate, manySolutions, twoSolutions } from "../figures/solutions.js";
import { tabulated } from "../figures/tabulated.js";
import type { Lesson } from "../lesson.js";

export const manyAnswers: Lesson = {
  title: { en: "Many right answers", zh: "答案不止一个" },
  beats: [
    {
      figure: twoSolutions,
      en: {
        caption: "Same points, another order, another line",
        text: "Take the book's mistakes in turn, and the run ends at line A. Take them in another order, and it ends at line B. Both get all three points right, and both have a loss of 0. Yet they disagree about every new point in the grey wedges. Drag $x$ in and out.",
      },
      zh: {
        caption: "同样的点，换个顺序，就是另一条直线",
        text: "依次选取误分类点，得到直线 A；换一种顺序，得到直线 B。两条都把三个点全部分对，损失都是 0。可是对于灰色区域里的新点，它们的判断正好相反。把 $x$ 拖进拖出看看。",
      },
    },
    {
      figure: manySolutions,
      en: {
        caption: "The perceptron stops at the first line that works",
        text: "If one line separates the data, infinitely many do. Which one a run meets first depends on the **initial weights** and the order of the mistakes. Some pass very close to a point, and the perceptron does not mind. To single out one line, we would have to ask for more, as a support vector machine does.",
      },
      zh: {
        caption: "碰到第一条可行的直线就停",
        text: "只要有一条直线能分开，就有无穷多条。先碰到哪一条，取决于**初值**和误分类点的选取顺序。有的直线几乎擦着某个点，感知机并不在意。要让解唯一，就得增加约束，支持向量机正是这样做的。",
      },
    },
    {
      figure: learningRate,
      en: {
        caption: "From zero, the learning rate does not move the line",
        text: "Start from zero, and $w$ and $b$ are always proportional to $η$. Changing it scales the whole path of the weights, but no score changes sign. So the run makes the same mistakes, and ends at the same [boundary|line]. From other initial weights, it can matter.",
      },
      zh: {
        caption: "从零出发，学习率不影响最后的直线",
        text: "初值为零时，$w$ 和 $b$ 始终与 $η$ 成正比。改变学习率，只是把权值走过的路径整体缩放，得分的正负都不变，于是犯的错一样，最后的[boundary|直线]也一样。初值不为零时就不一定了。",
      },
    },
  ],
  task: {
    figure: tabulated(book, { choosing: true }),
    en: {
      ask: "Press [mistakes|ringed points] to choose the updates yourself. Reach line B: $w = (2, 1)$ and $b = −5$.",
      hint: "Reset, make the first 4 updates as usual, then choose $x_2$ and run to the end.",
    },
    zh: {
      ask: "点击[mistakes|带圈的点]，自己决定每一次更新，走到直线 B：$w = (2, 1)$，$b = −5$。",
      hint: "重置后，前 4 次照常更新，接着选 $x_2$，再运行到底。",
    },
    achieved: ({ run: { now } }) => String([now.w, now.b]) === "2,1,-5",
  },
  emblem: 1,
  terms: [
    {
      en: [
        "No unique solution",
        "The result depends on the initial weights and the order of the mistakes.",
      ],
      zh: ["解不唯一", "结果既依赖于初值，也依赖于误分类点的选取顺序。"],
    },
    {
      en: ["Initial weights", "Where $w$ and $b$ start. From zero, $η$ only scales them."],
      zh: ["初值", "$w$ 和 $b$ 的起点。初值为零时，$η$ 只起缩放作用。"],
    },
  ],
};
