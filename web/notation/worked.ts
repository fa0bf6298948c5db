// The rule with a run's numbers filled in. Every number comes from the engine: nothing is worked out here.

import { rowOf } from "../engine/data.js";
import { tieRule } from "../engine/options.js";
import type { RunStep, Step } from "../engine/trace.js";
import type { Notation } from "./notation.js";
import {
  comparesOutput,
  netSymbols,
  scoreSymbols,
  signSymbol,
  stepSymbols,
  usesDifference,
  writesEta,
} from "./rule.js";
import { below } from "./symbols.js";
import { cut, factor, mostTerms, productTerms, times, withOffset } from "./terms.js";
import { type Finding, outputOf, type Traced } from "./traced.js";

/** A visit, with the weights on either side of it. */
export interface Moment extends Finding {
  /** All the points that it tested or updated on. The clean last look of batch descent names none. */
  points: readonly number[];
  before: RunStep;
  after: RunStep;
}

function dualTerms({ sight, points, notation }: Traced, { point, before }: Moment): string[] {
  const alpha = before.alpha;
  const support: number[] = [];
  for (let at = 0; at < alpha.length && support.length <= mostTerms; at++) {
    if (alpha[at]) support.push(at);
  }
  const gram = sight.gram(support, [point]);
  const terms = support.map((other, at) =>
    times(notation, [alpha[other], points.y[other], gram[at]] as number[]),
  );
  return terms.length > 0 ? cut(terms) : ["0"];
}

/** Which side of 0, or of the threshold −b, an output puts the net input on. */
function comparison(notation: Notation, output: number, b?: number): string {
  const { margin = 0 } = notation.options;
  const { predicts, prediction } = tieRule(notation.options);
  const { format, symbols } = notation;
  if (!predicts) {
    if (output !== 0) return output > 0 ? `> ${format(margin)}` : `< ${format(0 - margin)}`;
    return margin > 0 ? `∈ [${format(-margin)}, ${format(margin)}]` : "";
  }
  const [over, under] = prediction > 0 ? "≥<" : ">≤";
  const bar = b === undefined ? "0" : `${symbols.b} = ${format(notation.offset(b))}`;
  return `${output > 0 ? over : under} ${bar}`;
}

/** The test that was made of the point. */
export function testFormula(run: Traced, moment: Moment): string {
  const { notation, points } = run;
  const { format, symbols, options } = notation;
  const { point, score, net, before, mistake } = moment;
  const terms = notation.dual
    ? dualTerms(run, moment)
    : productTerms(notation, before, rowOf(points, point));
  const sum = withOffset(notation, terms, before.b);
  if (!comparesOutput(notation)) {
    const y = points.y[point] as number;
    const left = `${notation.at(symbols.target, point)}(${scoreSymbols(notation, point)})`;
    const verdict = `${mistake ? "≤" : ">"} ${format(options.margin ?? 0)}`;
    return `${left} = ${format(y)}×(${sum}) = ${format(y * score)} ${verdict}`;
  }
  const byThreshold = notation.threshold && tieRule(options).predicts && net !== undefined;
  const sides = byThreshold
    ? [netSymbols(notation, point), terms.join(" + "), format(net)]
    : [scoreSymbols(notation, point), sum, format(score)];
  const equation = [symbols.net, ...sides].filter(Boolean).join(" = ");
  return `${equation} ${comparison(notation, outputOf(run, moment), byThreshold ? before.b : undefined)}`.trim();
}

/** What multiplies x at a mistake: y, or target minus output. */
function direction({ notation, points }: Traced, point: number): string {
  const y = points.y[point] as number;
  if (!usesDifference(notation)) return factor(notation, y);
  return `(${notation.format(notation.target(y))} − ${factor(notation, notation.target(-y))})`;
}

function rate(notation: Notation): string[] {
  return writesEta(notation) ? [factor(notation, notation.options.eta ?? 1)] : [];
}

function input({ notation, points }: Traced, point: number): string {
  return notation.vector(notation.input(rowOf(points, point)));
}

/** η times the term of the update's point, or times the sum of a batch's terms. */
function stepOver(run: Traced, { points }: Step, term: (point: number) => string): string {
  const sum = cut(points.slice(0, mostTerms + 1).map(term)).join(" + ");
  return [...rate(run.notation), points.length > 1 ? `(${sum})` : sum].join("×");
}

function primalUpdate(run: Traced, { before, after }: Moment): string[] {
  const { notation } = run;
  const { w } = notation.symbols;
  const [from, to] = [before, after].map((row) => notation.vector(notation.entries(row)));
  const step = stepOver(run, after, (point) => `${direction(run, point)}×${input(run, point)}`);
  if (after.points.length === 1) return [`${w} ← ${from} + ${step} = ${to}`];
  const change = notation.vector(notation.entries(after.change()));
  return [`${stepSymbols(notation)} = ${step} = ${change}`, `${w} ← ${from} + ${change} = ${to}`];
}

function dualUpdate({ notation }: Traced, { before, after }: Moment): string[] {
  const { format, options } = notation;
  const gain = `${options.rule === "difference" ? "2×" : ""}${format(options.eta ?? 1)}`;
  const lines = after.points.slice(0, mostTerms + 1).map((point) => {
    const [from, to] = [before, after].map(({ alpha }) => format(alpha[point] ?? 0));
    return `${below("α", point + 1)} ← ${from} + ${gain} = ${to}`;
  });
  return [cut(lines).join(", ")];
}

export function updateFormulas(run: Traced, moment: Moment): string[] {
  const { notation } = run;
  const { before, after } = moment;
  const { w, b, x } = notation.symbols;
  const lines = (notation.dual ? dualUpdate : primalUpdate)(run, moment);
  if (notation.learnsOffset) {
    const [from, to] = [before, after].map((row) => notation.format(notation.offset(row.b)));
    const step = stepOver(run, after, (point) => direction(run, point));
    lines.push(`${b} ← ${from} ${notation.threshold ? "−" : "+"} ${step} = ${to}`);
  }
  if (notation.dual && after.w) {
    const sum = `Σⱼ αⱼ ${signSymbol(notation, "j")} ${notation.at(x, "j")}`;
    lines.push(`${w} = ${sum} = ${notation.vector(after.w)}`);
  }
  return lines;
}

/** The scores of a batch's first few mistakes. */
export function batchTests({ notation, points }: Traced, moment: Moment): string {
  const scores = moment.points.slice(0, mostTerms + 1).map((point) => {
    const { score } = moment.before.probe(rowOf(points, point));
    return `${scoreSymbols(notation, point)} = ${notation.format(score)}`;
  });
  return cut(scores).join(", ");
}
