import { range } from "d3-array";
import { translated } from "../../../base/language.js";
import { tieRule } from "../../../engine/options.js";
import { inline } from "../../../model/instructions.js";
import { scoreSymbols } from "../../../notation/rule.js";
import { sheetText } from "../../../strings/sheets.js";
import { namedPoint, plainOptions, type Question } from "./question.js";

const words = translated(
  {
    title: "Classify some points",
    summary: "With given weights, and one point's distance from the line.",
    weights: (weights: string) => `A perceptron has ${weights}.`,
    rule: (high: string, condition: string, low: string) =>
      `Give each point's class: ${high} if ${condition}, and ${low} otherwise.`,
    label: "Class",
    labelOf: (point: string) => `Class of ${point}`,
    askDistance: (point: string) =>
      `How far is ${point} from the boundary? Give three significant figures.`,
    distance: "Distance",
  },
  {
    title: "给点分类",
    summary: "用给定的权值分类，并求一个点到直线的距离。",
    weights: (weights) => `某感知机的参数为 ${weights}。`,
    rule: (high, condition, low) => `写出各点的类别：若 ${condition} 则为 ${high}，否则为 ${low}。`,
    label: "类别",
    labelOf: (point) => `${point} 的类别`,
    askDistance: (point) => `${point} 到分界面的距离是多少？保留三位有效数字。`,
    distance: "距离",
  },
);

export const classify: Question = {
  words,
  worth: 3,
  optionsFrom: plainOptions,
  form(run, given, lang) {
    const text = words[lang];
    const { notation, options, size } = run;
    const [b = 0, measured = 0] = given.slice(-2);
    const condition = `${scoreSymbols(notation, "")} ${tieRule(options).prediction > 0 ? "≥" : ">"} 0`;
    return {
      sentences: [
        text.weights(inline(notation.weights({ w: given.slice(0, -2), b }))),
        text.rule(inline(notation.label(1)), inline(condition), inline(notation.label(-1))),
      ],
      hasFigure: false,
      tables: [
        {
          head: [sheetText[lang].point, text.label],
          rows: range(size).map((at) => [
            namedPoint(run, at),
            { at, name: text.labelOf(notation.point(at)), holds: "class" },
          ]),
        },
        {
          caption: text.askDistance(inline(notation.point(measured))),
          head: [text.distance],
          rows: [[{ at: size, name: text.distance, holds: "number" }]],
        },
      ],
    };
  },
};
