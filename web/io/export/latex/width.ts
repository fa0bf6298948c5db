// How wide LaTeX sets a cell, in ems of Computer Modern. An estimate errs on the wide side.

import { max, sum } from "d3-array";
import type { Heading } from "../../../notation/tables/table.js";

/** A sign's width includes the space that a formula puts around it. */
const signsByWidth: [ems: number, signs: string][] = [
  [0, " "],
  [0.28, ".[]"],
  [0.39, "()"],
  [0.44, "₀₁₂₃₄₅₆₇₈₉ᵢⱼ⁰¹²³⁴⁵⁶⁷⁸⁹ⁱʲ⁽⁾"],
  [0.45, ","],
  [0.5, "0123456789"],
  [0.6, "abdfikostxyŷθ*"],
  [0.78, "+−·wα"],
  [1.5, "…"],
  // A power of ten.
  [2.3, "e"],
];
const widths = new Map(
  signsByWidth.flatMap(([ems, signs]) => Array.from(signs, (sign) => [sign, ems] as const)),
);

export function widthOf(formula: string): number {
  let ems = 0;
  for (const sign of formula) ems += widths.get(sign) ?? 1;
  // A sign between two terms has more space than one before a number.
  return ems + 0.45 * (formula.match(/[+−] /g)?.length ?? 0);
}

export function headingWidth({ text, words }: Heading): number {
  return words ? sum(text, (letter) => (letter <= "~" ? 0.55 : 1.05)) : widthOf(text);
}

/** The entries of a vector, or the terms of a sum. A line may break between them, and not within. */
export function termsOf(formula: string): string[] {
  return formula.split(/(?<=,) | (?=[+−] )/);
}

export function widestTerm(formula: string): number {
  return max(termsOf(formula), widthOf) ?? 0;
}
