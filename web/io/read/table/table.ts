import type { LabError } from "../../../base/errors.js";
import type { ColumnRef } from "../../../strings/reading.js";
import type { Note } from "../problems.js";
import { excerpt } from "./cell.js";
import type { Column } from "./column.js";

/** A file's cells, before anything is decided about labels and features. */
export interface Table {
  readonly format: "delimited" | "xlsx" | "libsvm" | "arff" | "literal" | "numpy";
  /** Absent for binary files and for pasted text. */
  readonly encoding?: string;
  /** A space stands for any run of spaces and tabs. */
  readonly delimiter?: string;
  /** A workbook's visible sheets, or the arrays that could be the data, and the one that was read. */
  readonly sheets?: readonly string[];
  readonly sheet?: string;
  /** Whether the columns have names. */
  readonly header: boolean;
  readonly columns: readonly Column[];
  /** The label's column, where the format tells. Or why it is known to be none of them. */
  readonly label?: number | LabError;
  readonly rows: number;
  /** The line of the file that each row starts on. */
  readonly lines: readonly number[];
  readonly notes: readonly Note[];
}

export function columnOf(table: Table, index: number): Column {
  return table.columns[index] as Column;
}

/** A column as a message names it. */
export function refer(table: Table, index: number): ColumnRef {
  return { index, name: excerpt(columnOf(table, index).name) };
}

/** Enough to judge a column by, and few enough to look at in one go. */
export const rowsJudged = 10_000;

/** A column's first cells as text. A negative index counts from the last column. */
export function textsOf({ columns, rows }: Table, index: number, most = rowsJudged): string[] {
  const column = columns.at(index) as Column;
  return Array.from({ length: Math.min(most, rows) }, (_, row) => column.text(row));
}
