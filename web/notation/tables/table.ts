import type { RunStep } from "../../engine/trace.js";
import type { Format } from "../../strings/notation.js";
import type { Notation } from "../notation.js";

/** A heading is in words, or else it is a formula. Every cell is a formula. */
export interface Heading {
  text: string;
  words?: boolean;
}

/** How much of each number and vector is written. */
export interface Detail {
  format: Format;
  /** Entries of a vector, and terms of a sum. */
  mostEntries: number;
  mostTerms: number;
  /** Up to this many points, the dual form has a column for every α. */
  mostAlphas: number;
  /** The reader's names, for the fields of a spreadsheet. */
  features?: readonly string[];
}

export function onScreen({ format }: Notation): Detail {
  return { format, mostEntries: 6, mostTerms: 4, mostAlphas: 8 };
}

/** The part of a line that says where in the run it is. */
export interface Line {
  /** The weights after it. */
  row: RunStep;
  points: readonly number[];
  opensPass?: boolean;
}

/** A column as it is printed, and as a spreadsheet has it. Either may be left out. */
export interface Column<Of = Line> {
  printed?: { heading: Heading; cell(line: Of): string };
  spread?: { fields: string[]; values(line: Of): (number | string)[] };
}

export interface WrittenLine extends Line {
  cells(): string[];
  values(): (number | string)[];
}

/** A table of a run, for the screen, a file or a sheet of paper. Line 0 has the initial weights. */
export interface Table {
  head: Heading[];
  fields: string[];
  lines(from: number, count: number): WrittenLine[];
  /** What is said beneath it, once it has that many lines. */
  summary?(count: number): string;
}

export function tableFrom<Of extends Line>(
  columns: readonly Column<Of>[],
  linesOf: (from: number, count: number) => Of[],
): Table {
  const printed = columns.flatMap((column) => column.printed ?? []);
  const spread = columns.flatMap((column) => column.spread ?? []);
  return {
    head: printed.map(({ heading }) => heading),
    fields: spread.flatMap(({ fields }) => fields),
    lines: (from, count) =>
      linesOf(from, count).map((line) => ({
        ...line,
        cells: () => printed.map(({ cell }) => cell(line)),
        values: () => spread.flatMap(({ values }) => values(line)),
      })),
  };
}
