import { type Language, tally, tallyOf, translated } from "../../../base/language.js";
import type { Weights } from "../../../engine/state.js";
import type { Run } from "../../../model/run.js";
import { exactly, indexed, numeral, vector } from "../../../strings/notation.js";

/** Words that many figures use. */
export const common = translated(
  {
    point: (point: number) => `Point ${point + 1}`,
    probe: "The point x",
    tip: "The tip of w",
    updates: "updates",
    mistakes: "Mistakes",
    loss: "Loss",
    before: "before",
    data: "The points",
    weights: "The weights",
    wrong: (count: number, size: number) => `${count} of ${size} misclassified`,
    ringed: (points: string[]) => ` Misclassified: ${points.join(", ") || "none"}.`,
    start: "At the start",
    after: (updates: number) => `After ${tallyOf(updates, "update")}`,
    colon: ": ",
  },
  {
    point: (point) => `点 ${point + 1}`,
    probe: "点 x",
    tip: "w 的箭头",
    updates: "更新次数",
    mistakes: "误分类点个数",
    loss: "损失",
    before: "更新前",
    data: "输入空间",
    weights: "权值空间",
    wrong: (count, size) => `${size} 个点中有 ${count} 个误分类`,
    ringed: (points) => `误分类点：${points.join("、") || "没有"}。`,
    start: "初始时",
    after: (updates) => `更新 ${tally(updates)} 次后`,
    colon: "：",
  },
);

/** Between two formulas on one line. */
export const apart = ', "\u2002" ';

export function rounded(value: number, places = 2): string {
  return exactly(Number(value.toFixed(places)) + 0);
}

/** Whether rounding loses nothing. */
export function isRound(value: number, places = 2): boolean {
  return Math.abs(Number(value.toFixed(places)) - value) < 1e-11;
}

/** A number with the sign that belongs before it: "= 2.4", but "≈ 2.33". */
export function equals(value: number, places = 2): string {
  return `${isRound(value, places) ? "=" : "≈"} ${rounded(value, places)}`;
}

/** A number as a factor in a product. */
export function factor(value: number): string {
  return value < 0 ? `(${numeral(value)})` : numeral(value);
}

/** A number as a later term of a sum. */
export function term(value: number): string {
  return `${value < 0 ? "−" : "+"} ${numeral(Math.abs(value))}`;
}

export function weightsFormula({ w, b }: Weights, bias = true): string {
  return `$w = ${vector(w ?? [])}${bias ? `${apart}b = ${numeral(b)}` : ""}$`;
}

/** "After 3 updates: ", and then what is so. */
export function soFar({ now }: Run, lang: Language, fact: string): string {
  const text = common[lang];
  return (now.updates > 0 ? text.after(now.updates) : text.start) + text.colon + fact;
}

/** Which of a few points are ringed, to end a description. */
export function ringedNow(run: Run, lang: Language): string {
  return common[lang].ringed(Array.from(run.now.mistakes, (point) => indexed("x", point)));
}

export function mistakesNow(run: Run, lang: Language): string {
  return common[lang].wrong(run.now.mistakes.length, run.size);
}
