import { featureAxes, square } from "../../draw/graph.js";
import { errorsOf } from "../figures/errors.js";
import type { Diagram } from "../figures/kit/diagram.js";
import { learningCurve, newPoints, testErrorOf } from "../figures/unseen.js";
import type { Lesson } from "../lesson.js";

const recipe = { shape: "line", seed: 4, count: 60, gap: 0, noise: 0.1 } as const;

function noisy(keep: "last" | "pocket" | "averaged"): Diagram {
  return errorsOf(
    (lab) => ({
      points: lab.generate(recipe),
      test: lab.generateTest(recipe, 200),
      options: { keep, maxUpdates: 50 },
    }),
    { bounds: square(1.08), ...featureAxes },
  );
}

export const generalization: Lesson = {
  title: { en: "Will it work on new points?", zh: "遇到新的点还灵吗" },
  beats: [
    {
      figure: newPoints,
      en: {
        caption: "No mistakes in training, yet mistakes on new points",
        text: "The [boundary|line] gets all 10 solid points right, so its **training error** is 0. The hollow points come from the same source, and it has never seen them. The share that it gets wrong is the **test error**. Doing well on such points is **generalisation**, and it is what learning is for.",
      },
      zh: {
        caption: "训练时全对，不等于新的点也对",
        text: "[boundary|直线]把 10 个实心点全部分对，**训练误差**为 0。空心点来自同一个分布，但它从没见过；其中分错的比例叫作**测试误差**。对没见过的点也能判断准确，叫作**泛化**，这才是学习的目的。",
      },
    },
    {
      figure: learningCurve,
      en: {
        caption: "More points leave less room to be wrong",
        text: "A few points can be separated by many lines, and most of those are poor. More points rule more of them out. So the training error stays at 0, while the test error falls. One run may be lucky or unlucky; the curve is the mean of many. Add points, and watch the rings go.",
      },
      zh: {
        caption: "点越多，出错的余地越小",
        text: "点少的时候，能分开它们的直线很多，大部分并不好；点越多，被淘汰的也越多。于是训练误差始终是 0，测试误差却在下降。单独一次运行有运气的成分，曲线是多次的平均。增加训练点，看带圈的点怎样变少。",
      },
    },
    {
      figure: noisy("last"),
      at: "end",
      en: {
        caption: "With noise, the last weights are a lottery",
        text: "Now a tenth of the labels are flipped, in training and test points alike. No line fits them all, and one update on a wrong label can throw a good line away. The two errors jump together, and running for longer does not calm them.",
      },
      zh: {
        caption: "有了噪声，最后一步的权值全看运气",
        text: "现在，训练点和测试点各有一成的标记被弄反了。没有直线能全部分对，而只要迁就一个错误的标记，就可能毁掉一条好直线。两种误差一起上蹿下跳，运行再久也不会平息。",
      },
    },
    {
      figure: noisy("pocket"),
      at: "end",
      en: {
        caption: "The pocket keeps the best on the training points",
        text: "The pocket holds the weights with the least training error so far. It never looks at the test points, yet its test error is low and steady too. The price is a count of all the mistakes after every update.",
      },
      zh: {
        caption: "口袋：留下训练误差最小的",
        text: "口袋里放的是迄今训练误差最小的权值。它从不偷看测试点，测试误差却也又低又稳。代价是每更新一次，都要把全部训练点重新数一遍。",
      },
    },
    {
      figure: noisy("averaged"),
      at: "end",
      en: {
        caption: "The average lets the swings cancel",
        text: "The **averaged perceptron** answers with the mean of the weights after every visit. Good weights last for many visits, and count for more. Bad ones are soon corrected, and their swings cancel. It needs only a running sum. No method gets far below a tenth here, since that much is noise.",
      },
      zh: {
        caption: "平均：让摆动互相抵消",
        text: "**平均感知机**每检查一个点就记下当时的权值，最后取平均。好的权值维持得久，分量就重；差的很快被改掉，左右摆动也互相抵消。它只需多存一个累加和。这里的误差不可能比一成低多少，因为那一成是噪声。",
      },
    },
  ],
  task: {
    figure: learningCurve,
    en: {
      ask: "Add training points until the test error is under 3%.",
      hint: "Move the slider to the right, and watch the test error under the figure.",
    },
    zh: {
      ask: "增加训练点，使测试误差低于 3%。",
      hint: "把滑块向右移，留意图下方的测试误差。",
    },
    achieved: (subject) => testErrorOf(subject) < 0.03,
  },
  emblem: 1,
  terms: [
    {
      en: ["Training error", "The share of the training points that are wrong."],
      zh: ["训练误差", "训练点中分错的比例。"],
    },
    {
      en: ["Test error", "The same share, of points that took no part in training."],
      zh: ["测试误差", "没有参与训练的点中分错的比例。"],
    },
    {
      en: ["Generalisation", "Predicting well on unseen points. The test error estimates it."],
      zh: ["泛化", "对未知数据的预测能力，用测试误差来估计。"],
    },
    {
      en: ["Averaged perceptron", "It predicts with the mean of the weights over the run."],
      zh: ["平均感知机", "用整个运行过程中权值的平均来预测。"],
    },
  ],
};
