import { errorsFrom } from "../base/errors.js";
import { tally, tallyOf, translated } from "../base/language.js";

/** Words for several classes, and for points that are pictures. */
export const classText = translated(
  {
    drawHint: "Draw in the box, at any size, to see the scores.",
    asScanned: "As it is read: centred, and scaled like the data",
    tabs: { pictures: "Pictures", draw: "Draw", confusion: "Confusion" },
    allSpecies: "All three species",
    allDigits: "All ten digits",
    digitsCredit: "Alpaydin and Kaynak (1998), UCI, CC BY 4.0",
    width: "Picture width",
    noWidth: "none",

    summary: (points: number, classes: number) =>
      `Plot of ${tallyOf(points, "point")} in ${classes} classes`,
    regions: "Each class has the region where its score is the highest.",
    allTied: (lowest: string) => `Every score is 0, so the lowest class is predicted: ${lowest}`,
    nextWidest: "next widest direction",
    widestNote:
      "The regions are a slice through the mean point. Real points lie off it, so a point may be right in another class's region: trust the rings.",
    loss: "Loss Σ (predicted class's score − true class's)",
    othersUnlisted: (classes: number) => `and ${classes} more classes`,

    before: (w: string) => `${w} before`,
    after: (w: string) => `${w} after`,
    summed: "all the steps",
    signs: (positive: string, negative: string) =>
      `Ink on a blue pixel speaks for ${positive}, and on an orange one for ${negative}.`,
    classSigns: "Ink on a blue pixel raises that class's score, and on an orange one lowers it.",
    mistakes: (shown: number, all: number) =>
      shown < all ? `The first ${shown} of ${tally(all)} mistakes` : "The mistakes",
    pictureOf: (point: number, name: string) => `Point ${point}, of class ${name}`,

    pad: "Drawing pad. Arrows move the pen, and draw while Shift is held.",
    drawing: "Your drawing",
    clear: "Clear",
    predicted: (name: string) => `Prediction: ${name}`,
    scores: "Score",
    votes: "Votes",
    netVotes: "Net votes",

    confusion: "Confusion matrix",
    corner: "true ↓ predicted →",
    judged: "Points to count",
    sets: { training: "Training", test: "Test" },
    confusionHint: "A row is a true class, and a column the prediction. The diagonal is right.",
    judgedBy: (kept: string) => `Predictions: ${kept}.`,
  },
  {
    drawHint: "在框里写一个，大小不限，就能看到得分。",
    asScanned: "模型看到的图：已居中，并缩放到与数据一致",
    tabs: { pictures: "图像", draw: "手写", confusion: "混淆矩阵" },
    allSpecies: "全部三个品种",
    allDigits: "全部十个数字",
    digitsCredit: "Alpaydin 与 Kaynak（1998），UCI，CC BY 4.0",
    width: "图像宽度",
    noWidth: "无",

    summary: (points, classes) => `散点图：${tally(points)} 个点，共 ${classes} 类`,
    regions: "每一类占据它得分最高的区域。",
    allTied: (lowest) => `各类得分都是 0，所以预测为最靠前的一类：${lowest}`,
    nextWidest: "次宽方向",
    widestNote:
      "图中的区域是过均值点的切片。各点并不在切片上，所以落在别类区域里的点也可能是对的，请以圆圈为准。",
    loss: "损失 Σ（预测类得分 − 真实类得分）",
    othersUnlisted: (classes) => `另有 ${classes} 类`,

    before: (w) => `更新前的 ${w}`,
    after: (w) => `更新后的 ${w}`,
    summed: "各步之和",
    signs: (positive, negative) =>
      `笔迹落在蓝色像素上，支持 ${positive}；落在橙色像素上，支持 ${negative}。`,
    classSigns: "笔迹落在蓝色像素上，该类得分升高；落在橙色像素上，得分降低。",
    mistakes: (shown, all) =>
      shown < all ? `${tally(all)} 个误分类点中的前 ${shown} 个` : "误分类点",
    pictureOf: (point, name) => `点 ${point}，属于类别 ${name}`,

    pad: "手写板。方向键移动画笔，按住 Shift 时落笔。",
    drawing: "你写的图像",
    clear: "清除",
    predicted: (name) => `预测：${name}`,
    scores: "得分",
    votes: "票数",
    netVotes: "净票数",

    confusion: "混淆矩阵",
    corner: "真实 ↓ 预测 →",
    judged: "统计范围",
    sets: { training: "训练集", test: "测试集" },
    confusionHint: "每行是真实类别，每列是预测类别；对角线上的点分类正确。",
    judgedBy: (kept) => `预测依据：${kept}。`,
  },
);

export const classError = errorsFrom(
  translated(
    {
      "bad-width": ({ dimensions }: { dimensions: number }) =>
        `A picture's width must be a whole number that divides its ${dimensions} pixels.`,
      "test-class": ({ name }: { name: string | number }) =>
        `The test set has a class, “${name}”, that the training data lacks.`,
    },
    {
      "bad-width": ({ dimensions }) => `图像宽度必须是整数，且能整除像素数 ${dimensions}。`,
      "test-class": ({ name }) => `测试集中的类别“${name}”在训练数据里没有。`,
    },
  ),
);
