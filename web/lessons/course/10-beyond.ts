import { kernel } from "../figures/kernel.js";
import { layers } from "../figures/layers.js";
import { cutting, rising } from "../figures/lifting.js";
import type { Lesson } from "../lesson.js";

export const beyond: Lesson = {
  title: { en: "Beyond the line", zh: "不止于直线" },
  beats: [
    {
      figure: rising,
      en: {
        caption: "Add a feature, and XOR rises out of the plane",
        text: "If the plane has no room for a line, leave the plane. Give each point a third feature, the product of its two. That is 0 at three corners and 1 at the fourth, so one square rises. A rule that makes new features from old is a **feature map**.",
      },
      zh: {
        caption: "添一个特征，异或就离开了平面",
        text: "平面里分不开，就到平面外去分。给每个点添上第三个特征，取原来两个特征的乘积。它在三个角上是 0，在第四个角上是 1，于是有一个方块升了起来。这种由旧特征造出新特征的办法叫作**特征映射**。",
      },
    },
    {
      figure: cutting,
      at: "end",
      en: {
        caption: "Up there, a flat plane cuts it",
        text: "Run the same algorithm on three features. After 29 updates it has a plane with the discs on one side and the squares on the other. Turn the box to see it edge on. The boundary is flat in the box, and curved in the plane that we started from.",
      },
      zh: {
        caption: "到了三维，一个平面就能切开",
        text: "算法不变，只是特征成了三个。更新 29 次，就得到一个平面，圆点在一侧，方块在另一侧。转动立方体，可以从侧面看清。这个分界面在三维里是平的，回到原来的平面上却是弯的。",
      },
    },
    {
      figure: kernel("circles", 2),
      at: "end",
      en: {
        caption: "A kernel lifts the points without listing the features",
        text: "The dual form needs only dot products. And $(x·z + 1)^d$ is the dot product of two longer lists, which hold a multiple of every product of up to $d$ features. Such a shortcut is a **kernel**. Put it in the Gram matrix, and the same algorithm draws a ring.",
      },
      zh: {
        caption: "用核函数，不必真的写出新特征",
        text: "对偶形式只需要内积。而 $(x·z + 1)^d$ 恰好是两个高维向量的内积，向量里含有不超过 $d$ 次的所有特征乘积（各带一个系数）。这样的捷径叫作**核函数**。用它来填 Gram 矩阵，同一个算法就能画出一个圈。",
      },
    },
    {
      figure: layers,
      en: {
        caption: "Or let perceptrons feed a perceptron",
        text: "XOR is “at least one, and not both”. One perceptron computes OR, another NAND, and a third takes the AND of their answers. The first layer has made the new features. Here its weights were set by hand. Smooth the sign so that gradients can learn them, and you have a **neural network**.",
      },
      zh: {
        caption: "或者把感知机叠成两层",
        text: "异或就是“至少一个为真，但不全为真”。用两个感知机分别算“或”和“与非”，再用第三个把结果“与”起来，新特征就由第一层造出来了。图中的权值是事先给定的；把符号函数换成光滑的函数，用梯度去学这些权值，就是**神经网络**。",
      },
    },
  ],
  task: {
    figure: kernel("xor", 1),
    en: {
      ask: "Make the run on XOR converge.",
      hint: "Degree 1 is still a line. Raise it, and run to the end.",
    },
    zh: {
      ask: "让算法在异或数据上收敛。",
      hint: "次数为 1 时仍是直线。提高次数，再运行到底。",
    },
    achieved: ({ run }) => run.now.status === "converged",
  },
  emblem: 1,
  terms: [
    {
      en: ["Feature map", "New features made from old, in which a flat boundary may do."],
      zh: ["特征映射", "把点送到更高维的空间，在那里用超平面分开。"],
    },
    {
      en: ["Kernel", "The dot product of the new features, computed from the old."],
      zh: ["核函数", "由原特征直接算出新特征的内积。"],
    },
    {
      en: ["Neural network", "Layers of perceptron-like units, which learn their own features."],
      zh: ["神经网络", "多层类似感知机的单元，特征由它自己学出。"],
    },
  ],
};
