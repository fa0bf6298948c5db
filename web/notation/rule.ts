// The perceptron in symbols alone. `point` is a point's number, or else the course's own letter.
import { tieRule } from "../engine/options.js";
import { exactly } from "../strings/notation.js";
import type { ProofSymbols } from "../strings/variants.js";
import type { Notation } from "./notation.js";
import { below } from "./symbols.js";

type Point = number | string;

/** Whether the step is written as target minus output. With 0 and 1, that difference is y itself. */
export function usesDifference({ binary, options }: Notation): boolean {
  return binary || options.rule === "difference";
}

/** Whether a mistake is written as "the output is not the target", and not as y·score ≤ 0. */
export function comparesOutput({ options, symbols }: Notation): boolean {
  return tieRule(options).predicts || symbols.undecided === true;
}

export function writesEta({ symbols, options: { eta = 1 } }: Notation): boolean {
  return !symbols.omitsEta || eta !== 1;
}

/** A sum or the dual form needs a letter for the point, even where the course's rule has none. */
function someIndex({ symbols, dual, options }: Notation): string {
  return symbols.index || (dual || options.order === "batch" ? "i" : "");
}

/** The class as ±1, which is what α multiplies. */
export function signSymbol(notation: Notation, point: Point): string {
  const target = notation.at(notation.symbols.target, point);
  return notation.binary ? `(2${target} − 1)` : target;
}

/** w·xᵢ, or its dual form. */
function productSymbols(notation: Notation, point: Point = someIndex(notation)): string {
  const { w, x } = notation.symbols;
  if (!notation.dual) return `${w}·${notation.at(x, point)}`;
  const column = typeof point === "number" ? `,${point + 1}` : point;
  return `Σⱼ αⱼ ${signSymbol(notation, "j")} ${notation.options.kernel ? "K" : "G"}_{j${column}}`;
}

function offsetTerm({ hasOffset, threshold, symbols }: Notation): string {
  return hasOffset ? ` ${threshold ? "−" : "+"} ${symbols.b}` : "";
}

/** w·xᵢ + b, or w·xᵢ − θ. */
export function scoreSymbols(notation: Notation, point: Point = someIndex(notation)): string {
  return productSymbols(notation, point) + offsetTerm(notation);
}

/** What the output is decided by: the score, or w·x where it is set against a threshold. */
export function netSymbols(notation: Notation, point: Point = someIndex(notation)): string {
  return (notation.threshold ? productSymbols : scoreSymbols)(notation, point);
}

/** When the output is the positive class: w·x ≥ θ. */
export function firingCondition(notation: Notation): string {
  const { symbols, options, threshold } = notation;
  const band = symbols.undecided && options.margin ? symbols.margin : "";
  const bar = [threshold && symbols.b, band].filter(Boolean).join(" + ") || "0";
  const { predicts, prediction } = tieRule(options);
  const strictly = prediction < 0 || (!predicts && symbols.undecided);
  return `${netSymbols(notation)} ${strictly ? ">" : "≥"} ${bar}`;
}

/** When a point is a mistake: yᵢ(w·xᵢ + b) ≤ 0, or o ≠ t. */
export function mistakeCondition(notation: Notation): string {
  const { target, output, margin } = notation.symbols;
  const at = (symbol: string): string => notation.at(symbol, someIndex(notation));
  if (comparesOutput(notation)) return `${at(output)} ≠ ${at(target)}`;
  return `${at(target)}(${scoreSymbols(notation)}) ≤ ${notation.options.margin ? margin : 0}`;
}

/** The loss, which is summed over the mistakes. */
export function lossSymbols(notation: Notation): string {
  const { w, x } = notation.symbols;
  return `−Σ ${signSymbol(notation, "")}(${w}·${x}${offsetTerm(notation)})`;
}

/** The letters of Novikoff's proof. Its weights include the offset, and wear a hat if w does not. */
export function proofSymbols({ symbols, learnsOffset }: Notation): ProofSymbols {
  const hatted = `${symbols.w}\u0302`.normalize();
  return { w: learnsOffset ? hatted : symbols.w, eta: symbols.eta, margin: symbols.margin };
}

/** "δ = 0.2", where there is a margin. */
export function marginValue({ symbols, options }: Notation): string | undefined {
  return options.margin ? `${symbols.margin} = ${exactly(options.margin)}` : undefined;
}

/** η y, or η(t − o), times x unless it is the offset's step. */
export function stepSymbols(
  notation: Notation,
  point: Point = someIndex(notation),
  ofOffset = false,
): string {
  const { x, target, output, eta } = notation.symbols;
  const at = (symbol: string): string => notation.at(symbol, point);
  return [
    writesEta(notation) && eta,
    notation.options.order === "batch" && typeof point === "string" && below("Σ", point),
    usesDifference(notation) ? `(${at(target)} − ${at(output)})` : at(target),
    !ofOffset && at(x),
  ]
    .filter(Boolean)
    .join(" ")
    .replace(/ (?=\()|(?<=\)) /g, "");
}

/** The update: one formula for w or α, and one for an offset that is learnt apart. */
export function ruleFormulas(notation: Notation): string[] {
  const { w, b, eta } = notation.symbols;
  const index = someIndex(notation);
  const alpha = below("α", index);
  const times = notation.options.rule === "difference" ? "2" : "";
  const count = times + (writesEta(notation) ? eta : "") || "1";
  const offset = `${b} ← ${b} ${notation.threshold ? "−" : "+"} ${stepSymbols(notation, index, true)}`;
  return [
    notation.dual ? `${alpha} ← ${alpha} + ${count}` : `${w} ← ${w} + ${stepSymbols(notation)}`,
    ...(notation.learnsOffset ? [offset] : []),
  ];
}
