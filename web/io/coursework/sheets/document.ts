// What is on a sheet, whether it is then printed from HTML or from LaTeX.
import type { Language } from "../../../base/language.js";

export type XY = readonly [number, number];

/** Squared paper with the points on it. */
export interface Grid {
  kind: "grid";
  /** Whole numbers, the same for both axes. */
  low: number;
  high: number;
  axes: readonly [across: string, up: string];
  marks: { at: XY; positive: boolean; name: string }[];
  /** Two points of the boundary that lie beyond the grid. */
  line?: readonly [XY, XY];
}

export interface Table {
  kind: "table";
  /** Each cell is prose. */
  head: string[];
  rows: string[][];
  /** How many columns tell which row is which, if more than the first. */
  naming?: number;
  /** For a table that is filled in by hand: each column's share of the width. */
  blank?: number[];
}

export type Block =
  /** Our own words, with formulas between dollar signs. */
  | { kind: "prose"; text: string }
  | { kind: "heading"; text: string }
  /** The words are an instructor's own text. */
  | { kind: "link"; words: string; address: string }
  /** Labels, each with a line to write on. */
  | { kind: "blanks"; labels: string[] }
  | { kind: "figure"; beside: Block[]; grid: Grid }
  | Table;

export interface Section {
  /** It may hold an instructor's own text. */
  title: string;
  /** A student's own text, which is never read as a formula. */
  name?: string;
  blocks: Block[];
}

export interface PaperDocument {
  lang: Language;
  title: string;
  /** Whether each section has a page to itself, as a student's sheet does. */
  pageEach: boolean;
  /** The settings that give these problems again, as in an address. */
  settings?: string;
  sections: Section[];
}

/** Writes the words and the formulas of a text, each in its own way. */
export function inParts(
  text: string,
  words: (part: string) => string,
  formula: (part: string) => string,
): string {
  return text
    .split("$")
    .map((part, at) => (at % 2 === 0 ? words : formula)(part))
    .join("");
}
