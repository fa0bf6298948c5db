import { featureAxes } from "../../draw/graph.js";
import { errorsOf } from "../figures/errors.js";
import { petals, xor } from "../figures/kit/examples.js";
import { meetingHulls, separability } from "../figures/separability.js";
import { tabulated } from "../figures/tabulated.js";
import type { Lesson } from "../lesson.js";

const options = { order: "random", maxUpdates: 500, keep: "pocket" } as const;
const pocket = errorsOf(() => ({ points: petals.points, options }), {
  bounds: petals.bounds,
  ...featureAxes,
});

export const noLine: Lesson = {
  title: { en: "When no line exists", zh: "直线分不开的时候" },
  beats: [
    {
      figure: meetingHulls,
      en: {
        caption: "A line exists just when the hulls are apart",
        text: "Stretch a rubber band round each class: that is its **convex hull**. A line that has all of a class on one side has its whole hull there too. So once the hulls share a place, that place would have to be on both sides. Push them together.",
      },
      zh: {
        caption: "凸包不相交，才有分界线",
        text: "用橡皮筋把一类点箍起来，围出的区域叫作**凸包**。一类点都在直线的某一侧，它的整个凸包也就在那一侧。所以两个凸包一旦有公共点，这个点就得同时在两侧，直线便不存在了。把两类推到一起试试。",
      },
    },
    {
      figure: separability(xor, { hulls: true, move: [3, [0.3, 0.4]] }),
      en: {
        caption: "XOR's hulls cross",
        text: "**XOR** gives opposite corners the same label. Its hulls are the two diagonals, and they cross at $(0.5, 0.5)$. That one place proves that no perceptron computes XOR. Drag a corner until the segments part, and a line appears.",
      },
      zh: {
        caption: "异或的两个凸包相交",
        text: "**异或**让对角的两个点同类，两个凸包就是两条对角线，相交于 $(0.5, 0.5)$。单凭这个交点，就证明了感知机不能表示异或。拖动一个角，让两条线段错开，直线就出现了。",
      },
    },
    {
      figure: tabulated(xor),
      at: "end",
      en: {
        caption: "The algorithm goes round for ever",
        text: "The perceptron knows nothing of hulls, and keeps correcting. After 4 updates it is back at zero, about to make the same mistakes again. On data that is not separable it never converges, so a program needs a limit.",
      },
      zh: {
        caption: "算法会一直兜圈子",
        text: "感知机不懂凸包，只管见错就改。更新 4 次之后，权值回到了零，同样的错误又要重演。数据线性不可分时，算法不收敛，结果会一直震荡，所以程序必须设定上限。",
      },
    },
    {
      figure: pocket,
      at: "end",
      en: {
        caption: "Keep the best line so far in your pocket",
        text: "Real classes often overlap, as the petals of these two species of iris do. The count of mistakes jumps about, so the weights at which you stop are a matter of luck. The **pocket algorithm** runs as usual, but keeps a copy of the weights that have made the fewest mistakes.",
      },
      zh: {
        caption: "把迄今最好的直线揣进口袋",
        text: "真实的类别常有重叠，比如这两种鸢尾的花瓣。误分类点的个数忽高忽低，停在哪一步全凭运气。**口袋算法**照常更新，只是另外留一份迄今错得最少的权值。",
      },
    },
  ],
  task: {
    figure: pocket,
    en: {
      ask: "Run to the end. How many points do the pocket's weights get wrong?",
      hint: "The count is under the figure.",
    },
    zh: {
      ask: "运行到底。口袋里的权值分错了几个点？",
      hint: "个数就写在图的下方。",
    },
    answer: ({ lab }) => [lab.train(petals.points, options).kept?.errors ?? 0],
  },
  emblem: 2,
  terms: [
    {
      en: [
        "Convex hull",
        "The least convex region that holds a class. Two are separable exactly when their hulls do not meet.",
      ],
      zh: ["凸包", "包住一类点的最小凸区域。两类点线性可分，当且仅当它们的凸包不相交。"],
    },
    {
      en: ["XOR", "True when just one of two inputs is. No line separates its four points."],
      zh: ["异或", "两个输入恰有一个为真时取真。它的四个点线性不可分。"],
    },
    {
      en: ["Pocket algorithm", "It keeps the weights with the fewest mistakes so far."],
      zh: ["口袋算法", "保留迄今误分类点最少的权值。"],
    },
  ],
};
