import { range } from "d3-array";
import { asking } from "../figures/kit/asking.js";
import { book } from "../figures/kit/examples.js";
import { tabulated } from "../figures/tabulated.js";
import { addition, pseudocode, python } from "../figures/update.js";
import type { Lesson } from "../lesson.js";

export const primal: Lesson = {
  title: { en: "The primal form", zh: "原始形式" },
  beats: [
    {
      figure: addition,
      at: 2,
      en: {
        caption: "An update adds a point to $w$, and the line turns",
        text: "For a [mistakes|misclassified] disc we add its arrow to [w|$w$], which turns towards it. For a square we subtract, and $w$ turns away. Both are $w ← w + η y x$ and $b ← b + η y$, here with $η = 1$. Step back and forth: putting one point right may put another wrong.",
      },
      zh: {
        caption: "把分错的点加到 $w$ 上，直线就转过去",
        text: "[mistakes|分错]的是圆点，就把它的向量加到 [w|$w$] 上，让 $w$ 转向它；是方块就减去，让 $w$ 背离它。两种情形合写成 $w ← w + η y x$，$b ← b + η y$，图中 $η = 1$。用“单步”和“后退”来回看看：纠正了这个点，别的点可能又错了。",
      },
    },
    {
      figure: pseudocode,
      at: 2,
      en: {
        caption: "Test each point, and update on the mistakes",
        text: "That is the whole algorithm, in its **primal form**. Each step now tests one point, and lights the line that runs. A correct point changes nothing: the perceptron is **mistake-driven**. A score of exactly 0 counts as a mistake, which is what gets it started.",
      },
      zh: {
        caption: "逐点检查，有错才改",
        text: "这就是算法的全部，称为**原始形式**。现在每一步检查一个点，正在执行的行会亮起。分对的点不引起任何改动，所以说感知机是**误分类驱动**的。得分恰为 0 也算误分类，否则从零出发就迈不出第一步。",
      },
    },
    {
      figure: python,
      at: 2,
      en: {
        caption: "The same in ten lines of Python",
        text: "Copy it and run it: it prints the weights at which the figure ends. Then put in points of your own. If they are not separable, the loop never stops, so give it a limit on passes.",
      },
      zh: {
        caption: "写成 Python 只要十行",
        text: "复制下来运行，输出的正是图中最终的权值。再换成你自己的点试试。注意，数据线性不可分时循环不会结束，要给轮数设个上限。",
      },
    },
    {
      figure: tabulated(book),
      at: 2,
      en: {
        caption: "The book's example, row by row",
        text: "This is example 2.1 of Li Hang's Statistical Learning Methods. It takes 7 updates, and ends at $w = (1, 1)$ and $b = −3$. Here the line only slides, because [1|$x_1$] and [3|$x_3$] lie in one direction from the origin. Work out each row before you step to it.",
      },
      zh: {
        caption: "逐行算一遍书上的例题",
        text: "这是李航《统计学习方法》的例 2.1：更新 7 次，得到 $w = (1, 1)$，$b = −3$。[1|$x_1$] 和 [3|$x_3$] 恰好与原点共线，所以直线只平移，不转动。不妨先在纸上算出下一行，再按“单步”核对。",
      },
    },
  ],
  task: {
    figure: tabulated(book),
    en: {
      ask: "After which update is [3|$x_3$] first classified correctly?",
      hint: "Step from the start, and watch for its ring to go.",
    },
    zh: {
      ask: "第几次更新之后，[3|$x_3$] 第一次被分对？",
      hint: "从头单步运行，看它的圈什么时候消失。",
    },
    answer: ({ lab }) =>
      asking(lab, book, (trainer) => {
        const { updates } = trainer.run();
        return [range(updates + 1).findIndex((step) => !trainer.at(step).mistakes.includes(2))];
      }),
  },
  emblem: 1,
  terms: [
    {
      en: ["Mistake", "A point with $y (w·x + b) ≤ 0$."],
      zh: ["误分类点", "满足 $y (w·x + b) ≤ 0$ 的点。"],
    },
    {
      en: ["Primal form", "On a mistake, $w ← w + η y x$ and $b ← b + η y$."],
      zh: ["原始形式", "遇到误分类点，令 $w ← w + η y x$，$b ← b + η y$。"],
    },
    {
      en: ["Mistake-driven", "Only mistakes change the weights."],
      zh: ["误分类驱动", "只有误分类点才会改变权值。"],
    },
  ],
};
