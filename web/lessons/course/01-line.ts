import { flowers } from "../figures/flowers.js";
import { book, labelled } from "../figures/kit/examples.js";
import { neuron } from "../figures/neuron.js";
import { separability } from "../figures/separability.js";
import { steering } from "../figures/steering.js";
import { threeParts } from "../figures/three-parts.js";
import type { Lesson } from "../lesson.js";

const fivePoints = labelled([3, 3, 1], [4.5, 2, 1], [1.5, 4, 1], [1, 1, -1], [3, -0.5, -1]);

export const line: Lesson = {
  title: { en: "A line that decides", zh: "会做判断的直线" },
  beats: [
    {
      figure: flowers,
      en: {
        caption: "Which kind of iris is this?",
        text: "A botanist has measured the petals of [negative|one kind of iris] and of [positive|another]. Each flower is a point, and [boundary|a straight line] passes between the kinds. A new flower is named by the side that it falls on: drag it and see. A perceptron finds such a line from the examples. It learns only the line, and nothing else about flowers: it is a **discriminative model**.",
      },
      zh: {
        caption: "这朵鸢尾花是哪一种？",
        text: "植物学家量了[negative|一种鸢尾花]和[positive|另一种]的花瓣。每朵花是图上的一个点，[boundary|一条直线]恰好从两种花之间穿过。新的花落在哪一侧，就算哪一种：拖动它试试。感知机做的事，就是根据样本找出这样一条直线。它只学分界，不管花的其他规律，所以属于**判别模型**。",
      },
    },
    {
      figure: neuron,
      en: {
        caption: "Weigh, add up, take the sign",
        text: 'A point $x$ is a list of **features**. The perceptron multiplies each by its weight in $w$, and adds a bias $b$. It answers with the sign of this score: $f(x) = "sign"(w·x + b)$. The score is 0 along [boundary|the line], which with more features is a **separating hyperplane**. Drag $x$. All that it knows is in the strength of its connections, which was Rosenblatt\'s idea of a brain: **connectionism**.',
      },
      zh: {
        caption: "加权，求和，取符号",
        text: '输入 $x$ 是一组**特征**。感知机给每个特征乘上 $w$ 中对应的权值，再加上偏置 $b$，得到得分，最后只看正负：$f(x) = "sign"(w·x + b)$。得分为 0 的点连成[boundary|那条直线]；特征更多时，它就是**分离超平面**。拖动 $x$ 试试。它的全部知识都在连线的强弱里，Rosenblatt 认为大脑也是如此，这就是**联结主义**。',
      },
    },
    {
      figure: separability(
        { points: fivePoints, bounds: book.bounds },
        { hulls: false, move: [3, [3.5, 3.8]] },
      ),
      en: {
        caption: "Data is separable if some line gets every point right",
        text: "Each point $x_i$ has a label $y_i$: +1 for a disc, and −1 for a square. The data is **linearly separable** if some $w$ and $b$ make $y_i (w·x_i + b) > 0$ for every point: each score has the sign of its label. Drag a square in among the discs, and see when the last such line goes.",
      },
      zh: {
        caption: "有直线能全部分对，就叫线性可分",
        text: "每个点 $x_i$ 带一个标记 $y_i$：圆点是 +1，方块是 −1。如果存在 $w$ 和 $b$，使所有点都满足 $y_i (w·x_i + b) > 0$，也就是得分与标记同号，就称数据集**线性可分**。把一个方块拖到圆点那边，看直线什么时候消失。",
      },
    },
    {
      figure: threeParts,
      at: 1,
      en: {
        caption: "A method is a model, a strategy and an algorithm",
        text: "Every learning method has three parts. The **model** is what may be chosen: here, any line. The **strategy** says which is better: the one whose [mistakes|mistakes] lie nearer to it. The **algorithm** finds that one, by correcting a mistake at a time. Step through it once; the next three lessons take the parts in turn.",
      },
      zh: {
        caption: "方法 = 模型 + 策略 + 算法",
        text: "统计学习方法都由三要素构成。**模型**划定候选的范围，这里是所有直线；**策略**规定怎样才算好，这里要求[mistakes|误分类点]离直线越近越好；**算法**负责把它找出来，办法是每次纠正一个错误。先单步走一遍，后面三课再逐个细讲。",
      },
    },
  ],
  task: {
    figure: steering,
    en: {
      ask: "Separate the points by hand. Drag the dot to move the line, and the tip of [w|$w$] to turn it.",
      hint: "The square belongs on the side away from the arrow, with both discs on the other.",
    },
    zh: {
      ask: "亲手把两类点分开：拖动直线上的手柄来平移，拖动 [w|$w$] 的箭头来旋转。",
      hint: "箭头要指向两个圆点，方块留在背后。",
    },
    achieved: ({ run }) => run.now.mistakes.length === 0,
  },
  emblem: 2,
  terms: [
    {
      en: ["Connectionism", "Knowledge lies in the strength of connections."],
      zh: ["联结主义", "知识存在于连接的强弱之中。"],
    },
    {
      en: ["Discriminative model", "It learns the decision, and not how the data arose."],
      zh: ["判别模型", "直接学习决策函数，不描述数据怎样产生。"],
    },
    {
      en: ["Linearly separable", "Some hyperplane has $y_i (w·x_i + b) > 0$ for every point."],
      zh: ["线性可分", "存在超平面，使所有点满足 $y_i (w·x_i + b) > 0$。"],
    },
    {
      en: ["Model, strategy, algorithm", "What may be chosen, what is best, and how to find it."],
      zh: ["模型、策略、算法", "从哪里选，按什么标准选，怎样选出来。"],
    },
  ],
};
