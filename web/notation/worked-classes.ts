// The rule for several classes, in symbols and with a run's numbers filled in.

import { rowOf } from "../engine/data.js";
import type { Weights } from "../engine/state.js";
import type { ShownWeights } from "../engine/trace.js";
import type { Notation } from "./notation.js";
import { scoreSymbols, writesEta } from "./rule.js";
import { below } from "./symbols.js";
import { factor, productTerms, unmarked, withOffset } from "./terms.js";
import { outputOf, type Traced } from "./traced.js";
import type { Moment } from "./worked.js";

/** Up to this many classes, each has lines and columns of its own. */
export const fewClasses = 4;
/** Past this many, only the two scores that matter are given. */
const mostScores = 12;

export function classWeights({ classes }: ShownWeights, ofClass: number): Weights {
  return classes?.[ofClass] as Weights;
}

/** The true class gains the point, and the predicted class loses it. */
export function classRuleFormulas(notation: Notation): string[] {
  const { w, b, x, eta, target, output } = notation.symbols;
  const rate = writesEta(notation) ? eta : "";
  const line = (ofClass: string, gains: boolean): string => {
    const [vector, offset] = [w, b].map((symbol) => `{${symbol}}_{${ofClass}}`);
    const apart = `, ${offset} ← ${offset} ${gains === notation.threshold ? "−" : "+"} ${rate || 1}`;
    return `${vector} ← ${vector} ${gains ? "+" : "−"} ${rate} ${x}${notation.learnsOffset ? apart : ""}`;
  };
  return [line(target, true), line(output, false)];
}

/** Each class's score: worked out where there are few, and listed where there are many. */
export function classScoreFormulas(
  run: Traced,
  moment: Moment,
  from = unmarked,
  brief = false,
): string[] {
  const { notation, points } = run;
  const { point, before, scores = [] } = moment;
  const name = (ofClass: number): string => below("s", notation.target(ofClass));
  if (scores.length <= fewClasses) {
    return scores.map((score, ofClass) => {
      const weights = classWeights(before, ofClass);
      const terms = productTerms(run, weights, point, from);
      const symbols = scoreSymbols(notation.ofClass(ofClass), point);
      // Standardised numbers are too long to multiply by hand, and each sum would take three lines.
      const sum =
        brief || notation.options.standardize ? [] : [withOffset(notation, terms, weights.b, from)];
      return [name(ofClass), symbols, ...sum, notation.format(score)].join(" = ");
    });
  }
  const rivals = new Set([points.y[point] as number, outputOf(run, moment)]);
  const listed = Array.from(
    brief || scores.length > mostScores ? rivals : scores.keys(),
    (ofClass) => {
      return `${name(ofClass)} = ${notation.format(scores[ofClass] as number)}`;
    },
  );
  return [listed.join(", ")];
}

export function classUpdateFormulas(run: Traced, moment: Moment, from = unmarked): string[] {
  const { notation, points } = run;
  const { point, before, after } = moment;
  const eta = factor(notation, notation.options.eta ?? 1);
  // Standardised entries are long, so a vector that is cut short anyway shows fewer of them.
  const most = notation.options.standardize && points.dimensions > 6 ? 4 : undefined;
  const vector = (entries: number[]): string => notation.vector(entries, notation.format, most);
  const step = `${writesEta(notation) ? `${eta}×` : ""}${from.point(vector(notation.input(rowOf(points, point))), point)}`;
  const line = (ofClass: number, gains: boolean): string => {
    const { w, b } = notation.ofClass(ofClass).symbols;
    const [old, now] = [classWeights(before, ofClass), classWeights(after, ofClass)];
    const entries = (weights: Weights): string => vector(notation.entries(weights));
    const offset = (weights: Weights): string => notation.format(notation.offset(weights.b));
    const apart = `, ${b} ← ${from.weights(offset(old))} ${gains === notation.threshold ? "−" : "+"} ${eta} = ${from.result(offset(now))}`;
    return `${w} ← ${from.weights(entries(old))} ${gains ? "+" : "−"} ${step} = ${from.result(entries(now))}${notation.learnsOffset ? apart : ""}`;
  };
  return [line(points.y[point] as number, true), line(outputOf(run, moment), false)];
}
