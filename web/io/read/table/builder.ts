import type { Job } from "../../../base/slices.js";
import { checkSize, note, readError, Tally } from "../problems.js";
import { marksOmission, marksSummary, resemblesNumber, tellsOfOmission } from "../vocabulary.js";
import { type Cell, excerpt, filledLength, isNumber, type Row } from "./cell.js";
import { Column } from "./column.js";
import { Form } from "./form.js";
import type { Layout } from "./layout.js";
import { routineRows } from "./routine.js";
import type { Table } from "./table.js";

export const mostFooterLines = 20;

/** Offered a line of text before it is split. Returns whether it has taken the line. */
type Shortcut = (line: number, text: string, mark: string) => boolean;

export type RowSource = (
  visit: (row: Row) => void,
  done?: () => boolean,
  shortcut?: Shortcut,
) => Job<void>;

const textOf = ({ cells }: Row): string =>
  cells
    .map((cell) => cell.text)
    .join(" ")
    .trim();

/** Stores the rows that a layout marks as data, and accounts for every other line. */
export function* buildTable(
  rows: RowSource,
  layout: Layout,
  expectedRows?: number,
): Job<Omit<Table, "format">> {
  const { header, firstLine, width, filled, features, grid } = layout;
  const columns: Column[] = [];
  const lines: number[] = [];
  const titles = new Tally();
  const comments = new Tally();
  const blanks = new Tally();
  const repeats = new Tally();
  /** These look like a footer, and are one unless data follows. */
  const held: Row[] = [];
  let blankRun = 0;

  const widen = (length: number): void => {
    checkSize(lines.length + 1, length - 2);
    while (columns.length < length) {
      columns.push(new Column(header?.cells[columns.length]?.text, expectedRows));
    }
  };
  const ragged = ({ line, cells }: Row): Error => {
    const found = Math.min(cells.length, Math.max(filledLength(cells), filled));
    return readError("ragged-row", { line, found, expected: width });
  };

  const store = (row: Row): void => {
    const { line, cells } = row;
    const length = filledLength(cells);
    if (!grid && (length > width || cells.length < filled)) throw ragged(row);
    if (length > columns.length) widen(length);
    for (let index = 0; index < length; index++) {
      (columns[index] as Column).set(lines.length, cells[index] as Cell);
    }
    checkSize(lines.push(line), features);
  };

  const isNewWord = (cell: Cell, index: number): boolean =>
    cell.form === Form.word && columns[index]?.placeOf(cell.text) === undefined;

  const looksLikeFooter = ({ cells }: Row): boolean => {
    const first = cells.findIndex((cell) => cell.text !== "");
    const length = filledLength(cells);
    const misfit =
      (!grid && (cells.length < filled || length > width)) ||
      (length < filled && !cells.some(isNumber));
    return cells.some(
      (cell, index) =>
        isNewWord(cell, index) &&
        ((misfit && index === first && !resemblesNumber(cell.text)) ||
          marksSummary(cell.text, index === first)),
    );
  };

  const repeatsHeader = ({ cells }: Row): boolean =>
    header?.cells.every((cell, index) => cell.text === cells[index]?.text) === true &&
    cells.some((cell) => cell.form === Form.word);

  widen(Math.max(filled, filledLength(header?.cells ?? [])));
  (columns[0] as Column).isIndex = layout.indexed;

  const add = (row: Row): void => {
    const novel = row.cells.some(isNewWord);
    if (novel) refuseOmission(row, row.line === header?.line);
    if (row.line === header?.line) return;
    blankRun += row.blanks ?? 0;
    if (row.comment) comments.add(row.line);
    else if (filledLength(row.cells) === 0) blankRun++;
    else if (row.line < firstLine) titles.add(row.line);
    else if (novel && repeatsHeader(row)) repeats.add(row.line);
    else if (novel && lines.length > 0 && held.length < mostFooterLines && looksLikeFooter(row))
      held.push(row);
    else {
      if (blankRun > 0 && lines.length > 0) blanks.add(row.line - blankRun, blankRun);
      blankRun = 0;
      for (const each of [...held.splice(0), row]) store(each);
    }
  };
  const storeRoutine = routineRows(columns.slice(0, filled));
  const shortcut: Shortcut = (line, text, mark) => {
    const underWay = lines.length > 0 && held.length === 0 && blankRun === 0;
    if (!underWay || !storeRoutine(lines.length, text, mark)) return false;
    checkSize(lines.push(line), features);
    return true;
  };
  yield* rows(add, undefined, shortcut);
  if (lines.length === 0) throw readError("no-numbers");
  const damaged = layout.shortRows.find((row) => !statesSize(row, lines.length, filled));
  if (damaged) throw ragged(damaged);

  const notes = [
    ...titles.notes("titles"),
    ...comments.notes("comments"),
    ...blanks.notes("empty-rows"),
    ...repeats.notes("repeated-header"),
    ...held.map((row) => note("footer", { line: row.line, text: excerpt(textOf(row)) })),
  ];
  return { header: header !== undefined, columns, rows: lines.length, lines, notes };
}

/** pandas and R print only a part of a large table, and say so. */
function refuseOmission(row: Row, isHeader: boolean): void {
  const dots = (cell: Cell): boolean => marksOmission(cell.text);
  const omits = isHeader
    ? row.cells.some(dots)
    : !row.comment && row.cells.some(dots) && row.cells.every((cell) => dots(cell) || !cell.text);
  if (omits || tellsOfOmission(row.text ?? "")) throw readError("incomplete", { line: row.line });
}

/** Exercises often open with the counts of their points and features, in either order. */
function statesSize({ cells, text = "" }: Row, rows: number, width: number): boolean {
  // In a few rows of CSV, a match is more likely chance.
  if (rows < 10 && /[,;]/.test(text)) return false;
  const [first, second] = cells.filter(isNumber).map(({ value }) => value);
  const isWidth = (count = width): boolean => count === width || count === width - 1;
  return (first === rows && isWidth(second)) || (second === rows && isWidth(first));
}
