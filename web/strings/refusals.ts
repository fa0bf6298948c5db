// The engine names options as the API does, and counts from 0. The page has words of its own.
import type { LabError } from "../base/errors.js";
import { count, type Language, plural, translated } from "../base/language.js";
import { controlText } from "./controls.js";
import { names } from "./names.js";
import { exactly } from "./notation.js";

/** The engine's details, with `option` as its control is labelled and `point` counted from 1. */
interface Details {
  option: string;
  value: string;
  point: number;
  points: number;
  update: number;
  low: number;
  high: number;
  length: number;
  dimensions: number;
  limit: number;
  classes: number;
}

const refusals = translated<Record<string, (details: Details) => string>>(
  {
    "bad-option": ({ option, value }) => `${option} cannot be ${value}.`,
    "not-whole": ({ option, value }) =>
      `${option} must be a whole number, 0 or more, and not ${value}.`,
    "option-not-positive": ({ option, value }) => `${option} must be above 0, but it is ${value}.`,
    "option-negative": ({ option, value }) => `${option} must be 0 or more, but it is ${value}.`,
    "option-out-of-range": ({ option, value }) =>
      `${option} cannot be ${value}. A number other than 0 must be between 1e−60 and 1e60 in size.`,
    "option-not-between": ({ option, value, low, high }) =>
      `${option} must be from ${low} to ${count(high)}, but it is ${value}.`,
    "option-needs-two-classes": ({ option }) => `${option} applies only to two classes.`,
    "option-does-not-apply": ({ option }) =>
      `This learner does not take that setting of “${option}”.`,
    "no-such-point": ({ point, points }) =>
      `There is no point ${point}: the data has ${plural(points, "point")}.`,
    "w0-length": ({ length, dimensions }) =>
      `The start has ${plural(length, "weight")}, but the points have ${plural(dimensions, "feature")}.`,
    "class-count": ({ classes }) =>
      `Each of the ${classes} classes needs initial weights of its own.`,
    "margin-needs-tie-mistake": () => "With a margin, a score of 0 has to be a mistake.",
    "difference-needs-prediction": () => "The step η(y − ŷ) needs a score of 0 to predict a class.",
    "bad-lift": ({ limit, dimensions }) =>
      `A product needs 1 to ${limit} features, and the data has ${plural(dimensions, "feature")}.`,
    "b0-without-bias": () => "With no bias, there is no initial bias to set.",
    "dual-needs-zero-start": () =>
      "The dual form starts from zero. Clear the initial weights, or use the primal form.",
    "kernel-needs-dual": () => "A kernel needs the dual form.",
    "not-misclassified": ({ point }) =>
      `Point ${point} is not misclassified, so there is no update to make on it.`,
    "listed-point-correct": ({ point, update }) =>
      `The order names point ${point} for update ${update}, but it is not misclassified then.`,
  },
  {
    "bad-option": ({ option, value }) => `“${option}”不能取 ${value}。`,
    "not-whole": ({ option, value }) => `“${option}”须为非负整数，不能是 ${value}。`,
    "option-not-positive": ({ option, value }) => `“${option}”必须大于 0，现在是 ${value}。`,
    "option-negative": ({ option, value }) => `“${option}”不能为负，现在是 ${value}。`,
    "option-out-of-range": ({ option, value }) =>
      `“${option}”不能取 ${value}。非零数的绝对值须在 1e−60 到 1e60 之间。`,
    "option-not-between": ({ option, value, low, high }) =>
      `“${option}”须在 ${low} 到 ${count(high)} 之间，现在是 ${value}。`,
    "option-needs-two-classes": ({ option }) => `“${option}”只适用于二分类。`,
    "option-does-not-apply": ({ option }) => `这个学习算法不接受这样的“${option}”。`,
    "no-such-point": ({ point, points }) => `没有点 ${point}：数据只有 ${points} 个点。`,
    "w0-length": ({ length, dimensions }) =>
      `初始权值有 ${length} 个，而每个点有 ${dimensions} 个特征。`,
    "class-count": ({ classes }) => `${classes} 个类别各需一组初始权值。`,
    "margin-needs-tie-mistake": () => "设有间隔时，得分为 0 必须算作误分类。",
    "difference-needs-prediction": () => "步长 η(y − ŷ) 要求得分为 0 时也有预测值。",
    "bad-lift": ({ limit, dimensions }) =>
      `每个乘积须含 1 到 ${limit} 个特征，而数据有 ${dimensions} 个特征。`,
    "b0-without-bias": () => "不使用偏置时，不能设置初始偏置。",
    "dual-needs-zero-start": () => "对偶形式从零开始。请清除初始权值，或改用原始形式。",
    "kernel-needs-dual": () => "核函数只能用于对偶形式。",
    "not-misclassified": ({ point }) => `点 ${point} 不是误分类点，无需用它更新。`,
    "listed-point-correct": ({ point, update }) =>
      `指定的顺序要求第 ${update} 次更新使用点 ${point}，但那时它不是误分类点。`,
  },
);

const wholeOptions = /^(maxUpdates|maxPasses|seed|count|dimensions|degree|runs|curve)$/;

function titleOf(option: string, lang: Language): string {
  const { recipe, degree, constant, testShare: fraction } = controlText[lang];
  const titles: Partial<Record<string, string>> = {
    ...{ ...recipe, degree, constant, fraction, gamma: "γ" },
    ...names[lang].option,
  };
  return titles[option.replace("kernel.", "")] ?? option;
}

/** An error as the page says it. */
export function pageWords({ code, details, wording }: LabError, lang: Language): string {
  const given = details as Omit<Details, "value"> & { value?: unknown };
  const { option = "", value, point } = given;
  const isWhole = code === "bad-option" && wholeOptions.test(option);
  const written = typeof value === "number" ? exactly(value) : String(value);
  const said = { ...given, option: titleOf(option, lang), value: written, point: point + 1 };
  return refusals[lang][isWhole ? "not-whole" : code]?.(said) ?? wording[lang];
}
