import { mode } from "d3-array";
import type { Job } from "../../../base/slices.js";
import { checkSize, readError } from "../problems.js";
import { type Source, sampleOf } from "../progress.js";
import { type Cell, emptyCell, filledLength, isNumber, type Row } from "./cell.js";
import { findHeader, type Hints, hasLabelName, isName, looksNumeric } from "./header.js";

/** Where the table lies among a file's lines. */
export interface Layout {
  readonly header?: Row;
  readonly firstLine: number;
  /** The fields of a row, and how many of them usually hold something. */
  readonly width: number;
  readonly filled: number;
  /** How many features there seem to be, for refusing a large file early. */
  readonly features: number;
  readonly hasNumbers: boolean;
  /** Whether the first column is the index of a printed table. */
  readonly indexed: boolean;
  /** Rows above the data that look like data with a value lost. */
  readonly shortRows: readonly Row[];
  /** In a grid, as in a workbook, a row may end anywhere. */
  readonly grid?: boolean;
}

export function* layoutOf(source: Source<Row>, hints: Hints): Job<Layout> {
  let started = false;
  let comment: Row | undefined;
  const rows = yield* sampleOf(source, (row) => {
    if (row.comment && !started) comment = row;
    const weight = row.comment ? 0 : filledLength(row.cells);
    checkSize(1, weight - 2);
    started ||= weight > 0;
    return weight * 5;
  });
  if (rows.length === 0) throw readError("empty-file");

  const typical = typicalRows(rows);
  const filled = commonest(typical.map((row) => filledLength(row.cells)));
  const body = typical.filter((row) => filledLength(row.cells) >= filled);
  const width = hints.grid ? filled : widthOf(body, rows[0] as Row);

  const numeric: boolean[] = [];
  for (let index = 0; index < filled; index++) {
    const cells = body.map((row) => row.cells[index] ?? emptyCell);
    const numbers = cells.filter(looksNumeric).length;
    numeric.push(numbers > 0 && numbers >= cells.filter(isName).length);
    yield 0;
  }
  const hasNumbers = numeric.includes(true);
  const start = hasNumbers
    ? rows.findIndex((row) => row.cells.length >= filled && isData(row, numeric, body))
    : startOfWords(rows, body, hints);
  if (start < 0) throw readError("no-numbers");

  const {
    header,
    first,
    indexed = false,
  } = findHeader({ rows, start, comment, filled, width }, hints);
  if (!first) throw readError("no-numbers");
  const above = rows.filter((row) => row.line < first.line && row.line !== header?.line);
  const likeData = above.filter((row) => resemblesData(row, filled, body));
  // A line or two of numbers above a header are remarks. More are another table.
  const shortRows = header && likeData.length < 3 ? [] : likeData;

  // Neither the label nor an id is a feature.
  const ids = body.map(({ cells }) => cells[0] as Cell).filter(({ value }) => !(value % 1));
  const mayHaveIds = new Set(ids.map(({ text }) => text)).size === body.length;
  const features = filled - 1 - Number(mayHaveIds);
  const { grid } = hints;
  return {
    header,
    firstLine: first.line,
    width,
    filled,
    features,
    hasNumbers,
    indexed,
    shortRows,
    grid,
  };
}

/** The rows that hold numbers. In a table of words, only a title or a footer does. */
function typicalRows(rows: readonly Row[]): readonly Row[] {
  const numbered = rows.filter((row) => row.cells.some(looksNumeric));
  const words = rows.filter((row) => !numbered.includes(row));
  if (numbered.length === 0) return words;
  const usual = commonest(words.map((row) => filledLength(row.cells)));
  const alike = words.filter((row) => filledLength(row.cells) === usual);
  const mostNumbers = Math.max(...numbered.map((row) => row.cells.filter(isNumber).length));
  return usual > 1 && mostNumbers < 2 && alike.length > 2 * numbered.length + 1 ? words : numbered;
}

/** On a tie the greater wins, since titles are short. */
function commonest(values: readonly number[]): number {
  return mode([...values].sort((a, b) => b - a));
}

/** A last column that the header names may be written on a few rows only. */
function widthOf(body: readonly Row[], top: Row): number {
  const usual = commonest(body.map((row) => row.cells.length));
  const named = top.cells.every(isName) ? top.cells.length : 0;
  return named > usual && body.some((row) => row.cells.length === named) ? named : usual;
}

/** The words of a row that other rows have in the same column. */
function recurring(row: Row, body: readonly Row[]): Cell[] {
  return row.cells.filter(
    (cell, index) =>
      isName(cell) && body.some((other) => other !== row && other.cells[index]?.text === cell.text),
  );
}

/** One slip in the first row of data must not make a header of it. */
function isData(row: Row, numeric: readonly boolean[], body: readonly Row[]): boolean {
  const cells = row.cells.filter((_, index) => numeric[index]);
  const numbers = cells.filter(looksNumeric).length;
  const names = cells.filter(isName).length;
  const recurs = recurring(row, body).some((cell) => !cells.includes(cell));
  // A class may itself be called "target".
  if (hasLabelName(row) && !(recurs && names === 0)) return false;
  const whole = filledLength(row.cells) >= numeric.length;
  if (numbers > names) return whole || 2 * numbers > cells.length;
  if (numbers > 0 && numbers === names && whole) return true;
  return recurs || cells.every((cell) => !isName(cell) && !looksNumeric(cell) && cell.text !== "");
}

/** Among words, the header is told from the data in that its words do not come again. */
function startOfWords(rows: readonly Row[], body: readonly Row[], hints: Hints): number {
  const [top, second] = body as [Row, Row?];
  const { length } = top.cells;
  // Prose is no table: some word must recur. A lone row or column may be a list of labels.
  if (!second)
    return new Set(top.cells.map(({ text }) => text)).size < length ? rows.indexOf(top) : -1;
  if (hints.spaces && length > 1 && !body.some((row) => recurring(row, body).length > 0)) return -1;
  const isHeader = hasLabelName(top) || 2 * recurring(top, body).length < length;
  return rows.indexOf(top) + Number(isHeader);
}

/** A title has words that the data has not. A lone number may be a year or a count. */
function resemblesData(row: Row, filled: number, body: readonly Row[]): boolean {
  const cells = row.cells.slice(0, filledLength(row.cells));
  const numbers = cells.filter(isNumber).length;
  const words = cells.filter((cell) => !isNumber(cell) && /\p{L}/u.test(cell.text));
  const inBody = ({ text }: Cell): boolean =>
    body.some((other) => other !== row && other.cells.some((cell) => cell.text === text));
  if (cells.length === filled - 1 && numbers + words.length > 0) {
    return numbers > words.length || words.every(inBody);
  }
  return cells.length > 1 && numbers > 0 && words.every(inBody);
}
