// The rule with a run's numbers filled in. Every number comes from the engine: nothing is worked out here.

import { rowOf } from "../engine/data.js";
import { tieRule } from "../engine/options.js";
import type { RunStep, Step } from "../engine/trace.js";
import type { EngineWeights, Notation } from "./notation.js";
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
import {
  cut,
  factor,
  mostTerms,
  productTerms,
  type Sources,
  unmarked,
  withOffset,
} from "./terms.js";
import { type Finding, outputOf, type Traced } from "./traced.js";

/** A visit, with the weights on either side of it. */
export interface Moment extends Finding {
  /** All the points that it tested or updated on. The clean last look of batch descent names none. */
  points: readonly number[];
  before: RunStep;
  after: RunStep;
}

function dualTerms(
  { sight, points, notation }: Traced,
  { point, before }: Moment,
  from: Sources,
): string[] {
  const alpha = before.alpha;
  const support: number[] = [];
  for (let at = 0; at < alpha.length && support.length <= mostTerms; at++) {
    if (alpha[at]) support.push(at);
  }
  const gram = sight.gram(support, [point]);
  const terms = support.map((other, at) =>
    [
      from.weights(factor(notation, alpha[other] as number)),
      from.point(factor(notation, points.y[other] as number), other),
      factor(notation, gram[at] as number),
    ].join("×"),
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

/** The test that was made of the point. A `brief` one leaves its sum out. */
export function testFormula(run: Traced, moment: Moment, from = unmarked, brief = false): string {
  const { notation, points } = run;
  const { format, symbols, options } = notation;
  const { point, score, net, before, mistake } = moment;
  const terms = notation.dual
    ? dualTerms(run, moment, from)
    : productTerms(run, before, point, from);
  const sum = brief ? factor(notation, score) : withOffset(notation, terms, before.b, from);
  if (!comparesOutput(notation)) {
    const y = points.y[point] as number;
    const left = `${notation.at(symbols.target, point)}(${scoreSymbols(notation, point)})`;
    const verdict = `${mistake ? "≤" : ">"} ${format(options.margin ?? 0)}`;
    return `${left} = ${from.point(format(y), point)}×${brief ? sum : `(${sum})`} = ${format(y * score)} ${verdict}`;
  }
  const byThreshold = notation.threshold && tieRule(options).predicts && net !== undefined;
  const sides = byThreshold
    ? [netSymbols(notation, point), !brief && terms.join(" + "), format(net)]
    : [scoreSymbols(notation, point), !brief && sum, format(score)];
  const equation = [symbols.net, ...sides].filter(Boolean).join(" = ");
  return `${equation} ${comparison(notation, outputOf(run, moment), byThreshold ? before.b : undefined)}`.trim();
}

/** What multiplies x at a mistake: y, or target minus output. */
function direction({ notation, points }: Traced, point: number, from: Sources): string {
  const y = points.y[point] as number;
  if (!usesDifference(notation)) return from.point(factor(notation, y), point);
  const target = from.point(notation.format(notation.target(y)), point);
  return `(${target} − ${factor(notation, notation.target(-y))})`;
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

function primalUpdate(run: Traced, { before, after }: Moment, from: Sources): string[] {
  const { notation } = run;
  const { w } = notation.symbols;
  const vector = (weights: EngineWeights): string => notation.vector(notation.entries(weights));
  const [old, now] = [from.weights(vector(before)), from.result(vector(after))];
  const term = (point: number): string =>
    `${direction(run, point, from)}×${from.point(input(run, point), point)}`;
  const step = stepOver(run, after, term);
  if (after.points.length === 1) return [`${w} ← ${old} + ${step} = ${now}`];
  const change = vector(after.change());
  return [`${stepSymbols(notation)} = ${step} = ${change}`, `${w} ← ${old} + ${change} = ${now}`];
}

function dualUpdate({ notation }: Traced, { before, after }: Moment, from: Sources): string[] {
  const { format, options } = notation;
  const gain = `${options.rule === "difference" ? "2×" : ""}${format(options.eta ?? 1)}`;
  const lines = after.points.slice(0, mostTerms + 1).map((point) => {
    const alpha = (step: RunStep): string => format(step.alpha[point] ?? 0);
    return `${below("α", point + 1)} ← ${from.weights(alpha(before))} + ${gain} = ${from.result(alpha(after))}`;
  });
  return [cut(lines).join(", ")];
}

/** The update of an offset that is learnt apart. */
export function offsetFormulas(run: Traced, { before, after }: Moment, from: Sources): string[] {
  const { notation } = run;
  if (!notation.learnsOffset) return [];
  const offset = ({ b }: Step): string => notation.format(notation.offset(b));
  const step = stepOver(run, after, (point) => direction(run, point, from));
  const sum = `${from.weights(offset(before))} ${notation.threshold ? "−" : "+"} ${step}`;
  return [`${notation.symbols.b} ← ${sum} = ${from.result(offset(after))}`];
}

export function updateFormulas(run: Traced, moment: Moment, from = unmarked): string[] {
  const { notation } = run;
  const { after } = moment;
  const { w, x } = notation.symbols;
  const lines = [
    ...(notation.dual ? dualUpdate : primalUpdate)(run, moment, from),
    ...offsetFormulas(run, moment, from),
  ];
  if (notation.dual && after.w) {
    const sum = `Σⱼ αⱼ ${signSymbol(notation, "j")} ${notation.at(x, "j")}`;
    lines.push(`${w} = ${sum} = ${from.weights(notation.vector(after.w))}`);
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
