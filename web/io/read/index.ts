/** Reading goes from text or bytes (formats/) to a table of cells (table/), and then to points (points/). */
import { inSlices, type Job, part, type Supervision } from "../../base/slices.js";
import { rowOf } from "../../engine/data.js";
import { guessEncoding } from "./encoding.js";
import { sheetsOf } from "./formats/xlsx.js";
import { tableJob } from "./open.js";
import {
  type Choices,
  checkOptions,
  type Input,
  type ReadOptions,
  type TableOptions,
} from "./options.js";
import { matchingPoints } from "./points/matching.js";
import { type Plan, planOf } from "./points/plan.js";
import { type Points, pointsFrom } from "./points/points.js";
import type { Reading } from "./points/reading.js";
import { recoveredReading, type SavedNames } from "./points/recovery.js";
import { eachIndex } from "./progress.js";
import type { Table } from "./table/table.js";
import { wholeText } from "./text.js";

export { encodings, isLegacy } from "./encoding.js";
export type { Choices, Input, TableOptions } from "./options.js";
/** @internal */
export { type Reading, readingOf } from "./points/reading.js";
/** @internal */
export { type Specimen, specimensOf } from "./specimens.js";
export { firstRows } from "./table/table.js";
/** @internal */
export type { Plan, Points, Table };

export interface ReadResult<Classes = [negative: string, positive: string]> {
  x: number[][];
  y: number[];
  features: string[];
  classes: Classes;
  notes: string[];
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
  checkOptions(options);
  return inSlices(inRows(await tableJob(input, options), options), options);
}

function* inRows(reading: Job<Table>, choices: Choices): Job<ReadResult<string[]>> {
  const points = yield* part(0.8, 0.9, pointsFrom(yield* part(0, 0.8, reading), choices));
  const { y, dimensions, features, classes, notes } = points;
  const x: number[][] = [];
  const copying = eachIndex(y.length, dimensions, (point) => x.push(rowOf(points, point)));
  yield* part(0.9, 1, copying);
  return { x, y: Array.from(y), features, classes, notes: notes.map(({ wording }) => wording.en) };
}

/** The first half of `readData`: from bytes to a table. A preview reads once and chooses many times. */
export async function readTable(
  input: Input,
  options: TableOptions & Supervision = {},
): Promise<Table> {
  return inSlices(await tableJob(input, options), options);
}

/** The second half of `readData`: from a table to points. The table is left as it was. @internal */
export function pickPoints(table: Table, options: Choices & Supervision = {}): Promise<Points> {
  return inSlices(pointsFrom(table, options), options);
}

/** The columns that `pickPoints` would use, for a preview to show when a cell or a class stops it. @internal */
export function proposeColumns(table: Table, options: Choices & Supervision = {}): Promise<Plan> {
  return inSlices(planOf(table, options), options);
}

/** The points of a test file, with the features and classes of the training points. @internal */
export function pickTestPoints(
  table: Table,
  training: Reading,
  options: Pick<Choices, "decimal"> & Supervision = {},
): Promise<Points> {
  return inSlices(matchingPoints(table, training, options.decimal), options);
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
  bytes: Uint8Array,
  { encoding }: Pick<TableOptions, "encoding"> = {},
): Promise<string> {
  return inSlices(wholeText(bytes, encoding ?? (await guessEncoding(bytes)).encoding));
}

/** The cells of a workbook's first sheet, as text, with nothing judged. */
export async function readRows(workbook: Uint8Array): Promise<string[][]> {
  const [sheet] = (await inSlices(sheetsOf(workbook))).values();
  const rows: string[][] = [];
  if (sheet) await inSlices(sheet(({ cells }) => rows.push(cells.map(({ text }) => text))));
  return rows;
}
