import { rowOf } from "../engine/data.js";
import type { EngineWeights, Notation } from "./notation.js";
import type { Traced } from "./traced.js";

/** Marks each number of a formula with what it came from. */
export interface Sources {
  weights(text: string): string;
  /** The weights that an update leaves. */
  result(text: string): string;
  point(text: string, point: number): string;
}

const asItIs = (text: string): string => text;
export const unmarked: Sources = { weights: asItIs, result: asItIs, point: asItIs };

/** Sums with more terms than this are cut short. */
export const mostTerms = 4;

export function cut(terms: readonly string[]): string[] {
  return terms.length > mostTerms ? [...terms.slice(0, 2), "⋯"] : [...terms];
}

/** A number that may follow an operator. */
export function factor({ format }: Notation, value: number): string {
  return value < 0 ? `(${format(value)})` : format(value);
}

/** The terms of w·x, for the point with this number. */
export function productTerms(
  { notation, points }: Traced,
  weights: EngineWeights,
  point: number,
  from: Sources,
): string[] {
  const entries = notation.entries(weights);
  const inputs = notation.input(rowOf(points, point)).slice(0, mostTerms + 1);
  const product = (value: number, at: number): string =>
    `${from.weights(factor(notation, entries[at] ?? 0))}×${from.point(factor(notation, value), point)}`;
  return cut(inputs.map(product));
}

/** Their sum, plus b or minus θ. */
export function withOffset(
  notation: Notation,
  terms: readonly string[],
  b: number,
  from: Sources,
): string {
  const written = from.weights(factor(notation, notation.offset(b)));
  return (
    terms.join(" + ") + (notation.hasOffset ? ` ${notation.threshold ? "−" : "+"} ${written}` : "")
  );
}
