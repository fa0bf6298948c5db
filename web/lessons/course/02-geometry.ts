import { distance, unknownDistance } from "../figures/distance.js";
import { angle, projection } from "../figures/dot-product.js";
import { normal } from "../figures/normal.js";
import type { Lesson } from "../lesson.js";

export const geometry: Lesson = {
  title: { en: "The geometry", zh: "几何意义" },
  beats: [
    {
      figure: angle,
      en: {
        caption: "The angle gives the dot product its sign",
        text: "The **dot product** $w·x$ multiplies matching entries and adds them. You can see its sign in the angle $θ$ from [w|$w$] to $x$: [positive|positive] while that is acute, 0 at a right angle, and [negative|negative] beyond. Drag $x$ once round the origin.",
      },
      zh: {
        caption: "内积的正负由夹角决定",
        text: "**内积** $w·x$ 是对应分量相乘再相加。它的正负不用算，看 [w|$w$] 与 $x$ 的夹角 $θ$ 就知道：锐角[positive|为正]，直角为 0，钝角[negative|为负]。拖着 $x$ 绕原点转一圈试试。",
      },
    },
    {
      figure: projection,
      en: {
        caption: "The dot product measures how far $x$ reaches along $w$",
        text: 'Drop a perpendicular from $x$ to the line of [w|$w$]. The piece that it cuts off is the **projection**, $‖x‖ " cos " θ$, negative if it points backwards. The dot product is that times the length $‖w‖$. Drag $x$ along the perpendicular: the projection stays, and so does the product.',
      },
      zh: {
        caption: "内积量的是 $x$ 沿 $w$ 走了多远",
        text: '从 $x$ 向 [w|$w$] 所在的直线作垂线，截得的一段是**投影** $‖x‖ " cos " θ$，落在反方向时取负值；再乘以长度 $‖w‖$ 就是内积。沿着垂线拖动 $x$：投影不变，内积也就不变。',
      },
    },
    {
      figure: normal,
      en: {
        caption: "$w$ stands at right angles to the boundary",
        text: "Take any $p$ and $q$ on the [boundary|line]. Both score 0, and subtracting gives $w·(p − q) = 0$. So [w|$w$] is perpendicular to every vector in the line: it is the **normal vector**, and points to the [positive|positive side]. Turn it, and the line turns. Change $b$, and the line only slides.",
      },
      zh: {
        caption: "$w$ 垂直于分界线",
        text: "在[boundary|直线]上任取 $p$ 和 $q$，它们的得分都是 0，两式相减得 $w·(p − q) = 0$。可见 [w|$w$] 与直线上的任何向量都垂直，它是直线的**法向量**，指向[positive|正的一侧]。转动它，直线跟着转；改变 $b$，直线只会平移。",
      },
    },
    {
      figure: distance,
      en: {
        caption: "Distance is the score divided by $‖w‖$",
        text: "A step of length 1 along [w|$w$] adds $‖w‖$ to the score. So a point's distance from the [boundary|line] is $|w·x + b|/‖w‖$. Multiply $w$ and $b$ by the same positive number: the score and $‖w‖$ grow together, and nothing in the picture moves.",
      },
      zh: {
        caption: "得分除以 $‖w‖$ 就是距离",
        text: "沿 [w|$w$] 每走 1 个单位，得分增加 $‖w‖$，所以点到[boundary|直线]的距离是 $|w·x + b|/‖w‖$。把 $w$ 和 $b$ 同时放大几倍，分子分母一起变大，图上什么都不会动。",
      },
    },
  ],
  task: {
    figure: unknownDistance,
    en: {
      ask: "With $w = (3, 4)$ and $b = −12$, how far is [2|$x_2 = (4, 3)$] from the line?",
      hint: "Find the score, and divide it by $‖w‖ = 5$.",
    },
    zh: {
      ask: "设 $w = (3, 4)$，$b = −12$，求 [2|$x_2 = (4, 3)$] 到直线的距离。",
      hint: "先算得分，再除以 $‖w‖ = 5$。",
    },
    answer: ({ run }) => [run.now.probe(run.x(1)).distance ?? 0],
  },
  emblem: 3,
  terms: [
    {
      en: ["Dot product", '$w·x = ‖w‖ ‖x‖ " cos " θ$'],
      zh: ["内积", '$w·x = ‖w‖ ‖x‖ " cos " θ$'],
    },
    {
      en: [
        "Normal vector",
        "$w$ is perpendicular to the hyperplane, and points to its positive side.",
      ],
      zh: ["法向量", "$w$ 垂直于超平面，指向正的一侧。"],
    },
    {
      en: ["Distance to the hyperplane", "$|w·x + b|/‖w‖$"],
      zh: ["点到超平面的距离", "$|w·x + b|/‖w‖$"],
    },
  ],
};
