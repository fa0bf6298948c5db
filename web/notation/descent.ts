// A relative's descent, in symbols and with a run's numbers. Every number comes from the engine.

import { rowOf } from "../engine/data.js";
import type { Working } from "../engine/descent.js";
import { hasHinge } from "../engine/options.js";
import type { EngineWeights, Notation } from "./notation.js";
import { scoreSymbols } from "./rule.js";
import { below } from "./symbols.js";
import { cut, factor, mostTerms, productTerms, type Sources, withOffset } from "./terms.js";
import type { Traced } from "./traced.js";
import type { Moment } from "./worked.js";

export function isBatched({ options }: Notation): boolean {
  return (options.batchSize ?? 1) !== 1;
}

export function rateVaries({ options: { learner, schedule = "constant" } }: Notation): boolean {
  return learner === "passive-aggressive" || schedule !== "constant";
}

/** η, or η_t where it changes from one update to the next. */
export function rateSymbol(notation: Notation): string {
  const { eta } = notation.symbols;
  return rateVaries(notation) ? below(eta, "t") : eta;
}

/** w ← (1 − ηλ) w + η Σ g x, and the same for an offset that is learnt apart. */
export function descentRule(notation: Notation): string[] {
  const { w, b, x } = notation.symbols;
  const eta = rateSymbol(notation);
  const step = `${eta} ${isBatched(notation) ? "Σ " : ""}g`;
  const kept = notation.options.lambda ? `(1 − ${eta} λ) ${w}` : w;
  const offset = `${b} ← ${b} ${notation.threshold ? "−" : "+"} ${step}`;
  return [`${w} ← ${kept} + ${step} ${x}`, ...(notation.learnsOffset ? [offset] : [])];
}

/** What g is, given y and s as letters or numbers. A hinge's is y, while its point is within the margin. */
export function pullOf({ options }: Notation, y: string, s: string, times = " "): string {
  if (options.learner === "adaline") return `${y} − ${s}`;
  return options.learner === "logistic" ? `${y} / (1 + "exp"(${y}${times}${s}))` : y;
}

/** What η_t is, in letters, and with the numbers of an update. */
function rateOf(notation: Notation, eta: string, t: string, gap: string, length: string): string {
  const { learner, schedule, bias } = notation.options;
  if (learner !== "passive-aggressive") return `${eta} / ${schedule === "sqrt" ? "√" : ""}${t}`;
  return `"min"(${eta}, ${gap} / ${bias === true ? `(${length} + 1)` : length})`;
}

export function rateRule(notation: Notation): string {
  const { eta, target, x } = notation.symbols;
  const gap = `(${notation.format(notation.options.margin ?? 0)} − ${target} s)`;
  // Where b is a weight, the 1 is part of the point.
  const written = notation.folded ? notation.under({ ...notation.options, bias: false }) : notation;
  return `${rateSymbol(notation)} = ${rateOf(written, eta, "t", gap, `‖${x}‖²`)}`;
}

export function workedRate(run: Traced, t: number, { points, scores, eta }: Working): string {
  const { notation, sight } = run;
  const { format, options } = notation;
  const [point = 0, score = 0] = [points[0], scores[0]];
  const margin = (run.points.y[point] as number) * score;
  const gap = `(${format(options.margin ?? 0)} − ${factor(notation, margin)})`;
  const length = format(sight.gram([point], [point])[0] as number);
  const value = rateOf(notation, format(options.eta ?? 1), String(t), gap, length);
  return `${rateSymbol(notation)} = ${value} = ${format(eta)}`;
}

/** The score and the pull of one of an update's points. A `brief` score leaves its sum out. */
export function workedPoint(
  run: Traced,
  { before }: Moment,
  working: Working,
  nth: number,
  from: Sources,
  brief: boolean,
): [score: string, pull: string] {
  const { notation } = run;
  const { format, options, symbols } = notation;
  const [point = 0, score = 0, g = 0] = [working.points, working.scores, working.g].map(
    (list) => list[nth],
  );
  const y = run.points.y[point] as number;
  const [s, pull] = [notation.at("s", point), notation.at("g", point)];
  const sum = brief
    ? scoreSymbols(notation, point)
    : withOffset(notation, productTerms(run, before, point, from), before.b, from);
  const written = from.point(factor(notation, y), point);
  const isSmooth = !hasHinge(options);
  const test = `${notation.at(symbols.target, point)} ${s} = ${format(y * score + 0)} ${g ? "≤" : ">"} ${format(options.margin ?? 0)}`;
  return [
    `${s} = ${sum} = ${format(score)}`,
    isSmooth
      ? `${pull} = ${pullOf(notation, written, factor(notation, score), "×")} = ${format(g)}`
      : `${test}, "\u2002" ${pull} = ${from.point(format(g), point)}`,
  ];
}

/** Σ g x and Σ g, over a batch. */
export function workedSums(run: Traced, { points, g, sum }: Working, from: Sources): string[] {
  const { notation } = run;
  const pulling = [...points.keys()].filter((nth) => g[nth]).slice(0, mostTerms + 1);
  const over = (term: (pull: string, point: number) => string): string =>
    cut(pulling.map((nth) => term(factor(notation, g[nth] as number), points[nth] as number)))
      .map((each, at) => (at === 0 ? ` = ${each}` : ` + ${each}`))
      .join("");
  const times = (pull: string, point: number): string =>
    `${pull}×${from.point(inputOf(run, point), point)}`;
  return [
    `Σ g ${notation.symbols.x}${over(times)} = ${vectorOf(notation, sum)}`,
    ...(notation.learnsOffset ? [`Σ g${over((pull) => pull)} = ${notation.format(sum.b)}`] : []),
  ];
}

function inputOf({ notation, points }: Traced, point: number): string {
  return notation.vector(notation.input(rowOf(points, point)));
}

function vectorOf(notation: Notation, weights: EngineWeights): string {
  return notation.vector(notation.entries(weights));
}

export function workedUpdate(
  run: Traced,
  { before, after }: Moment,
  { points, g, eta, shrink, sum }: Working,
  from: Sources,
): string[] {
  const { notation } = run;
  const { format, symbols } = notation;
  const [point = 0] = points;
  const isOne = points.length === 1;
  const pull = factor(notation, isOne ? (g[0] as number) : sum.b);
  const step = isOne
    ? `${pull}×${from.point(inputOf(run, point), point)}`
    : vectorOf(notation, sum);
  const kept = notation.options.lambda ? `${factor(notation, shrink)}×` : "";
  const offset = ({ b }: EngineWeights): string => format(notation.offset(b));
  const lines = [
    `${symbols.w} ← ${kept}${from.weights(vectorOf(notation, before))} + ${format(eta)}×${step} = ${from.result(vectorOf(notation, after))}`,
    `${symbols.b} ← ${from.weights(offset(before))} ${notation.threshold ? "−" : "+"} ${format(eta)}×${pull} = ${from.result(offset(after))}`,
  ];
  return lines.slice(0, notation.learnsOffset ? 2 : 1);
}
