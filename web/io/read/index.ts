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
import { pointsFrom } from "./points/points.js";
import { eachIndex } from "./progress.js";
import type { Table } from "./table/table.js";
import { wholeText } from "./text.js";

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
