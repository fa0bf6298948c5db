// How a question is put to a student. Its file in cpp/questions draws, keys and judges it.

import { range } from "d3-array";
import type { Language, Translated } from "../../../base/language.js";
import { defined } from "../../../base/objects.js";
import type { Options } from "../../../engine/options.js";
import { inline } from "../../../model/instructions.js";
import type { Run } from "../../../model/run.js";
import type { Block } from "../sheets/document.js";

/** A place to write in. */
export interface Box {
  /** Among the engine's cells. */
  at: number;
  name: string;
  holds: "number" | "offset" | "class" | "output" | "point" | "tick" | "verdict";
}

/** Texts have formulas between dollar signs. */
export interface Blanks {
  caption?: string;
  head: string[];
  rows: (string | Box)[][];
  /** Only this many rows are shown until they are used, so that their number gives nothing away. */
  rowsAtFirst?: number;
}

interface Form {
  sentences: (string | false | undefined)[];
  /** Whether the points are listed and drawn above the tables. */
  hasFigure: boolean;
  tables: Blanks[];
}

export interface Question {
  words: Translated<{ title: string; summary: string }>;
  worth: number;
  /** Those of the assignment's options that it is written under. */
  optionsFrom(all: Options): Options;
  /** The run is on the problem's points, and at its start. */
  form(run: Run, given: readonly number[], lang: Language): Form;
  /** Where paper has room for more than the form. */
  onPaper?: Record<"sheets" | "key", (run: Run, lang: Language) => Block[]>;
}

/** As `plainOptions` in cpp/questions/kit.hpp. */
export function plainOptions({ tie, bias }: Options): Options {
  return defined({ tie, bias: bias === false ? false : undefined });
}

export interface Column {
  symbol: string;
  holds: Box["holds"];
  /** From the first cell of its group. */
  at: number;
}

/** The entries of w and then b, as the engine has them, in the order that the course writes them. */
export function weightColumns({ notation, points }: Run): Column[] {
  const w = range(points.dimensions).map(
    (at): Column => ({ symbol: notation.weight(at), holds: "number", at }),
  );
  const b: Column = { symbol: notation.symbols.b, holds: "offset", at: points.dimensions };
  if (notation.folded) return [b, ...w];
  return notation.learnsOffset ? [...w, b] : w;
}

/** A table of one row. */
export function rowOfBoxes(columns: readonly Column[], first: number, caption?: string): Blanks {
  return {
    caption,
    head: columns.map(({ symbol }) => inline(symbol)),
    rows: [columns.map(({ symbol, holds, at }) => ({ at: first + at, name: symbol, holds }))],
  };
}

/** "x₁ = (3, 3)" */
export function namedPoint(run: Run, point: number): string {
  const { notation } = run;
  const entries = notation.vector(notation.input(run.x(point)), notation.format, Infinity);
  return inline(`${notation.point(point)} = ${entries}`);
}
