import { manySolutions } from "../figures/solutions.js";
import { bookWidest, shareOfWidest, steeredMargin, supportPoints } from "../figures/widest.js";
import type { Lesson } from "../lesson.js";

export const bestLine: Lesson = {
  title: { en: "Which line is best?", zh: "哪条直线最好？" },
  beats: [
    {
      figure: manySolutions,
      en: {
        caption: "All of these lines are right, and some only just",
        text: "Each of these lines has a loss of 0, so the perceptron cannot choose among them. You can. A line that grazes a point will get that point's neighbours wrong. We would rather have one that keeps its distance from both classes.",
      },
      zh: {
        caption: "这些直线都对，有的只是勉强对",
        text: "每条直线的损失都是 0，感知机分不出高下，你却分得出。擦着某个点过去的直线，会把它附近的新点分错。我们更想要一条离两类都远的直线。",
      },
    },
    {
      figure: steeredMargin,
      en: {
        caption: "The margin is the distance to the nearest point",
        text: "Widen a [boundary|line] into a band, until it touches a point. How far it reaches is the line's **margin**. Any point can move that far, in any direction, without crossing the line. Turn the line and slide it, and watch the band.",
      },
      zh: {
        caption: "间隔就是到最近点的距离",
        text: "把[boundary|直线]向两侧加宽成一条带子，直到碰上某个点，这段距离就是直线的**间隔**。任何点朝任何方向挪动这么远，都不会越过直线。转一转、移一移，看看带子怎么变。",
      },
    },
    {
      figure: supportPoints,
      en: {
        caption: "A few points hold the widest line in place",
        text: "Just one line has the widest margin, and a **support vector machine** finds it. The ringed points on the edges of its band are the **support vectors**. Drag any other point, and the line stays still until that point enters the band.",
      },
      zh: {
        caption: "少数几个点撑起了间隔最大的直线",
        text: "间隔最大的直线只有一条，**支持向量机**找的就是它。带子边缘上带圈的点叫作**支持向量**。拖动别的点，只要不进入带子，直线就纹丝不动。",
      },
    },
    {
      figure: bookWidest,
      en: {
        caption: "The book's three points, once more",
        text: "Scale $w$ and $b$ so that the nearest points have $y(w·x + b) = 1$. The margin is then $1/‖w‖$, so the widest line has the shortest $w$. The book's example 7.1 finds $w = (0.5, 0.5)$ and $b = −2$, held by [1|$x_1$] and [3|$x_3$].",
      },
      zh: {
        caption: "再看教材上的三个点",
        text: "缩放 $w$ 和 $b$，让最近的点满足 $y(w·x + b) = 1$。这时间隔等于 $1/‖w‖$，间隔最大就是 $w$ 最短。教材例 7.1 的解是 $w = (0.5, 0.5)$，$b = −2$，支持向量是 [1|$x_1$] 和 [3|$x_3$]。",
      },
    },
  ],
  task: {
    figure: steeredMargin,
    en: {
      ask: "Turn and slide the line until its margin is at least nine tenths of the widest.",
      hint: "The widest band touches both classes. Slide away from the nearest point, and then turn.",
    },
    zh: {
      ask: "转动、平移直线，让间隔达到最大间隔的九成以上。",
      hint: "最宽的带子同时碰到两类点。先朝远离最近点的方向平移，再转动。",
    },
    achieved: (subject) => shareOfWidest(subject as never) >= 0.9,
  },
  emblem: 4,
  terms: [
    {
      en: ["Geometric margin", "The distance from a separating line to the nearest point."],
      zh: ["几何间隔", "分离直线到最近样本点的距离。"],
    },
    {
      en: [
        "Support vector machine",
        "It finds the least $‖w‖$ with $y(w·x + b) ≥ 1$ on every point.",
      ],
      zh: ["支持向量机", "在所有点都满足 $y(w·x + b) ≥ 1$ 的条件下，使 $‖w‖$ 最小。"],
    },
    {
      en: ["Support vector", "A point with $y(w·x + b) = 1$. The others do not affect the line."],
      zh: ["支持向量", "满足 $y(w·x + b) = 1$ 的点。其余的点不影响直线。"],
    },
  ],
};
