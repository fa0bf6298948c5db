/** Reading goes from text or bytes (formats/) to a table of cells (table/), and then to points (points/). */
import { inSlices, type Job, part, type Supervision } from "../../base/slices.js";
import { delimitedRows } from "./formats/delimited.js";
import { sheetsOf } from "./formats/xlsx.js";
import { checkedContent, encodingFor, tableJob } from "./open.js";
import {
  type Choices,
  checkOptions,
  choiceChecks,
  type Input,
  type ReadOptions,
  type TableOptions,
  tableChecks,
} from "./options.js";
import type { LabelClass } from "./points/classes.js";
import { matchingSelection, type Reading } from "./points/matching.js";
import { planOf } from "./points/plan.js";
import { type Points, type Selection, selectionFrom } from "./points/points.js";
import { recoveredReading, type SavedNames } from "./points/recovery.js";
import { flatValues, rowsOfValues } from "./points/values.js";
import type { Source } from "./progress.js";
import type { Row } from "./table/cell.js";
import type { Table } from "./table/table.js";
import { textFile, wholeText } from "./text.js";
import { isZip } from "./zip.js";

export { encodings, isLegacy } from "./encoding.js";
export type { Choices, Input, ReadOptions, TableOptions } from "./options.js";
export type { LabelClass } from "./points/classes.js";
/** @internal */
export { type Reading, readingOf } from "./points/matching.js";
export type { Points, Settled } from "./points/points.js";
export { type Note, readLimits } from "./problems.js";
/** @internal */
export { type Specimen, specimensOf } from "./specimens.js";
export { firstRows, type Table } from "./table/table.js";

export interface ReadResult<Classes = [negative: string, positive: string]> {
  x: number[][];
  y: number[];
  features: string[];
  classes: Classes;
  notes: string[];
}

export interface Proposal {
  readonly label: number;
  readonly features: readonly number[];
  /** A name for every column, made up where the file gives none. */
  readonly names: readonly string[];
  /** The columns of words that could be features. */
  readonly wordColumns: readonly number[];
  readonly labelClasses: readonly LabelClass[];
}

/** Reads a file or pasted text as labelled points. */
export function readData(
  input: Input,
  options?: ReadOptions & { classes?: undefined },
): Promise<ReadResult>;
export function readData(input: Input, options: ReadOptions): Promise<ReadResult<string[]>>;
export async function readData(
  input: Input,
  options: ReadOptions = {},
): Promise<ReadResult<string[]>> {
  checkOptions(options, tableChecks, choiceChecks);
  return inSlices(inRows(await tableJob(input, options), options), options);
}

/** The first half of `readData`: from bytes to a table. A preview reads once and chooses many times. */
export async function readTable(
  input: Input,
  options: TableOptions & Supervision = {},
): Promise<Table> {
  checkOptions(options, tableChecks);
  return inSlices(await tableJob(input, options), options);
}

/** The second half of `readData`: from a table to points. The table is left as it was. */
export async function pickPoints(
  table: Table,
  options: Choices & Supervision = {},
): Promise<Points> {
  checkOptions(options, choiceChecks);
  return inSlices(flat(selectionFrom(table, options)), options);
}

/** The columns that `pickPoints` would use, for a preview to show when a cell or a class stops it. */
export async function proposeColumns(
  table: Table,
  options: Choices & Supervision = {},
): Promise<Proposal> {
  checkOptions(options, choiceChecks);
  const { labels, notes: _, ...columns } = await inSlices(planOf(table, options), options);
  return { ...columns, labelClasses: labels.classes };
}

/** The points of a test file, with the features and classes of the training points. @internal */
export async function pickTestPoints(
  table: Table,
  training: Reading | Points,
  options: Pick<Choices, "decimal"> & Supervision = {},
): Promise<Points> {
  checkOptions(options, { decimal: choiceChecks.decimal });
  return inSlices(flat(matchingSelection(table, training, options.decimal)), options);
}

/** How to read a test file where the training points kept only their names. @internal */
export function recoverReading(
  table: Table,
  names: SavedNames,
  { label, ...supervision }: { label?: number } & Supervision = {},
): Promise<Reading | undefined> {
  return inSlices(recoveredReading(table, names, label), supervision);
}

/** A file as text, with every line ending in \n. */
export async function readText(
  input: Input,
  { encoding }: Pick<TableOptions, "encoding"> = {},
): Promise<string> {
  const content = checkedContent(input);
  return inSlices(wholeText(content, await encodingFor(content, encoding)));
}

/** The cells of delimited text or of a workbook's first sheet, as text, with nothing judged. */
export async function readRows(
  input: Input,
  { encoding }: Pick<TableOptions, "encoding"> = {},
): Promise<string[][]> {
  const content = checkedContent(input);
  let source: Source<Row> | undefined;
  if (typeof content !== "string" && isZip(content))
    [source] = (await inSlices(sheetsOf(content))).values();
  else {
    const file = await inSlices(textFile(content, await encodingFor(content, encoding)));
    source = (await inSlices(delimitedRows(file))).rows;
  }
  const rows: string[][] = [];
  if (source) await inSlices(source(({ cells }) => rows.push(cells.map(({ text }) => text))));
  return rows;
}

function* flat(selecting: Job<Selection>): Job<Points> {
  const selection = yield* part(0, 0.3, selecting);
  const { fill: _, mostFilled: __, ...points } = selection;
  return { ...points, x: yield* part(0.3, 1, flatValues(selection)) };
}

function* inRows(reading: Job<Table>, choices: Choices): Job<ReadResult<string[]>> {
  const table = yield* part(0, 0.8, reading);
  const selection = yield* part(0.8, 0.85, selectionFrom(table, choices));
  const { y, features, classes, notes } = selection;
  return {
    x: yield* part(0.85, 1, rowsOfValues(selection)),
    y: Array.from(y),
    features: [...features],
    classes: [...classes],
    notes: notes.map(({ wording }) => wording.en),
  };
}
