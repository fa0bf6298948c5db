import { readError } from "../problems.js";
import { keyOf, labelRank, marksGap, resemblesNumber } from "../vocabulary.js";
import { type Cell, emptyCell, filledLength, isNumber, parseCell, type Row } from "./cell.js";
import { Form } from "./form.js";

export interface Hints {
  /** Whether there is a header, when the reader has said so. */
  header?: boolean;
  /** Spaces split the fields, so any sentence looks like a row. */
  spaces?: boolean;
  grid?: boolean;
}

/** A file's first rows, of which the one at `start` is the first that looks like data. */
interface Opening {
  readonly rows: readonly Row[];
  readonly start: number;
  /** The last comment above them. */
  readonly comment?: Row;
  readonly filled: number;
  readonly width: number;
}

interface Found {
  readonly header?: Row;
  /** The first row of data. */
  readonly first?: Row;
  readonly indexed?: boolean;
}

export function looksNumeric(cell: Cell): boolean {
  return isNumber(cell) || resemblesNumber(cell.text);
}

export function isName(cell: Cell): boolean {
  return cell.form === Form.word && !marksGap(cell.text) && !resemblesNumber(cell.text);
}

export function hasLabelName(row: Row): boolean {
  return row.cells.some((cell) => isName(cell) && labelRank(cell.text) > 0);
}

export function findHeader(opening: Opening, hints: Hints): Found {
  const { rows, start, comment, filled, width } = opening;
  const [above, data] = [rows.slice(0, start), rows.slice(start)];
  const [first, second] = data;
  const named = headerAmong(above, opening, hints);
  if (hints.header === false) {
    return { first: named && named.cells.length >= filled ? named : first };
  }

  for (const row of named ? [named] : [...above].reverse()) {
    if (!hints.grid && skipsIndex(row, data, width)) {
      return { header: { ...row, cells: [emptyCell, ...row.cells] }, first, indexed: true };
    }
    // Names with a space inside, such as "sepal length", are set apart by two spaces or more.
    const spaced =
      hints.spaces && row.cells.length > width ? row.text?.trim().split(/\s{2,}|\t/) : [];
    if (spaced?.length === width)
      return { header: { ...row, cells: spaced.map(parseCell) }, first };
  }

  if (!named) {
    if (hints.header || (first && numbersItsColumns(first, data.slice(1)))) {
      return { header: first, first: second };
    }
    return {
      header: comment && namesColumns(comment, filled, hints) ? comment : undefined,
      first,
    };
  }
  // Below a header, a short row of numbers is a damaged row and no title.
  const damaged = above.find((row) => row.line > named.line && row.cells.some(isNumber));
  const names = filledLength(named.cells);
  if (hints.grid || !first || (names <= width && named.cells.length >= filled)) {
    return { header: named, first: damaged ?? first };
  }
  if (hints.spaces) return { first: damaged ?? first };
  throw readError("ragged-row", { line: (damaged ?? first).line, found: width, expected: names });
}

/** Of titles, group names, column names and units, the names are the most varied. */
function headerAmong(
  rows: readonly Row[],
  { filled, width }: Opening,
  hints: Hints,
): Row | undefined {
  const variety = (row: Row): number => {
    const texts = row.cells.map((cell) => cell.text).filter((text) => /^[^-([]/.test(text));
    return new Set(texts).size + (hasLabelName(row) ? filled : 0);
  };
  const fitting = rows.filter((row) => {
    // scikit-learn's files open with their counts of rows and features, and the classes' names.
    if (row.cells.slice(0, 2).every(isNumber) && !hasLabelName(row)) return false;
    const length = filledLength(row.cells);
    if (length < filled) return row.cells.length >= filled && 2 * variety(row) > filled + 1;
    return length <= width || hints.grid;
  });
  const best = fitting.reverse().sort((a, b) => variety(b) - variety(a))[0];
  // A line that names the label is the header even when it does not fit: that is an error to tell.
  const last = rows.at(-1);
  const misfit = last && last.cells.length > 1 && hasLabelName(last);
  return best ?? (misfit && !hints.grid ? last : undefined);
}

function indentOf(line = ""): number {
  return line.length - line.trimStart().length;
}

/**
 * pandas and R give the index no name, so their header is one short. So may a title be, and to
 * take that for a header would cost a feature. Hence it takes more evidence.
 */
function skipsIndex(row: Row, data: readonly Row[], width: number): boolean {
  const { cells, text = "" } = row;
  // R's tibbles have a row of types below the names, as in <dbl>.
  if (cells.length !== width - 1 || width < 2 || text.trim()[0] === "<") return false;
  const index = data
    .filter((each) => each.cells.length >= width)
    .map((each) => each.cells[0] as Cell);
  if (index.some(({ value }) => value % 1)) return false;
  const origin = index[0]?.value ?? Number.NaN;
  const counts = origin <= 1 && index.slice(0, 5).every(({ value }, at) => value === origin + at);
  const distinct = new Set(index.map((cell) => cell.text)).size === index.length;

  const indented = indentOf(text) > indentOf(data[0]?.text);

  if (cells.some(isNumber)) {
    const numbered = cells.slice(0, -1).every(({ value }, at) => value === at);
    return numbered && counts && (indented || hasLabelName(row));
  }
  const flush = Math.abs(text.trimEnd().length - (data[0]?.text ?? "").trimEnd().length) < 2;
  if (distinct && ((indented && flush) || text[0] === '"')) return true;
  const keys = cells.map((cell) => keyOf(cell.text));
  const labelled = hasLabelName(row) || (keys.at(-1) === "y" && !keys.includes("x"));
  if (counts) return labelled || (index.length > 2 && (width > 3 || index.length > 4));
  return distinct && labelled && !/[,;]/.test(text);
}

/** NumPy's savetxt writes its header as a comment. */
function namesColumns(comment: Row, filled: number, hints: Hints): boolean {
  const { cells } = comment;
  if (filledLength(cells) !== filled || cells.some(isNumber)) return false;
  return hasLabelName(comment) || !hints.spaces;
}

/** pandas names columns 0, 1, 2…, which differs from data in that its last cell is no class. */
function numbersItsColumns({ cells }: Row, below: readonly Row[]): boolean {
  const indexed = cells[0]?.text === "";
  const names = cells.slice(Number(indexed));
  const counts = (cell: Cell, index: number): boolean => cell.text === `${index}`;
  if (names.length < 3) return indexed && names.every(counts) && below[0]?.cells[0]?.text === "0";
  if (!names.slice(0, -1).every(counts)) return false;
  const last = names.at(-1) as Cell;
  const classes = new Set(below.map((row) => row.cells[cells.length - 1]?.text));
  const named = isName(last) || last.value === names.length - 1 || last.value === 0;
  return indexed || (named && classes.size === 2 && below.length > 2 && !classes.has(last.text));
}
