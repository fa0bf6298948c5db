/** Tables made of other tables: points with their labels, classes on top of each other, a transpose. */
import type { Job } from "../../../base/slices.js";
import { checkSize, readError } from "../problems.js";
import { eachIndex } from "../progress.js";
import { keyOf, labelRank } from "../vocabulary.js";
import { excerpt, parseCell } from "./cell.js";
import { Column } from "./column.js";
import { isId, numbersRows } from "./ids.js";
import { columnOf, type Table } from "./table.js";

export function* transposed(table: Table): Job<Table> {
  const rows = table.columns.length;
  checkSize(rows, table.rows - 1);
  const columns: Column[] = [];
  yield* eachIndex(table.rows, rows, (row) => {
    const turned = new Column("", rows);
    for (const [index, column] of table.columns.entries()) turned.set(index, column.cell(row));
    columns.push(turned);
  });
  const lines = new Array<number>(rows).fill(table.lines[0] ?? 1);
  return { ...table, header: false, label: undefined, columns, rows, lines };
}

/** The one column of a list of labels, which may have ids beside it or lie on one line. */
export function* labelColumn(table: Table): Job<Column | undefined> {
  const upright = table.rows === 1 && !table.header ? yield* transposed(table) : table;
  const filled = upright.columns.filter(({ kind }) => kind !== "empty");
  const [first, second] = filled;
  if (filled.length !== 2 || !first) return filled.length === 1 ? first : undefined;
  const index = upright.columns.indexOf(first);
  return isId(upright, index) || numbersRows(upright, index) ? second : undefined;
}

export function labelCount(labels: Table): number {
  return labels.rows === 1 && !labels.header ? labels.columns.length : labels.rows;
}

/** The points of one table with the labels of another, row by row. */
export function* withLabels(points: Table, labels: Table): Job<Table> {
  const column = yield* labelColumn(labels);
  if (!column) throw readError("labels-shape", { columns: labels.columns.length });
  const count = labelCount(labels);
  // MATLAB's toolboxes and some books give each point a column. Too few labels are a loss.
  const sideways = count > points.rows && !points.header && count === points.columns.length;
  const table = sideways ? yield* transposed(points) : points;
  if (count !== table.rows) throw readError("label-count", { labels: count, points: table.rows });
  yield* checkOrder(table, labels);

  // The points' own labels must not become a feature.
  const own = table.columns.filter(({ name }, at) => labelRank(name) === 0 && at !== table.label);
  return { ...table, columns: [...own, column], label: own.length };
}

/** Where both tables have the same column of ids, they must agree. */
function* checkOrder(points: Table, labels: Table): Job<void> {
  const theirs = columnOf(labels, 0);
  const ours = points.columns.find(({ name }) => keyOf(name) === keyOf(theirs.name));
  if (!ours || !points.header || !labels.header || labels.columns.length < 2) return;
  yield* eachIndex(points.rows, 8, (row) => {
    if (ours.text(row) === theirs.text(row)) return;
    throw readError("label-order", {
      line: points.lines[row] as number,
      text: excerpt(ours.text(row)),
    });
  });
}

/** One table of the points of several classes, with each class's name as its label. */
export function* stacked(classes: readonly [name: string, points: Table][]): Job<Table> {
  const [, top] = classes[0] as [string, Table];
  const columns = top.columns.map(({ name }) => new Column(name));
  const label = new Column();
  const lines: number[] = [];
  for (const [name, table] of classes) {
    const [found, expected] = [table.columns.length, columns.length];
    if (found !== expected)
      throw readError("ragged-row", { line: table.lines[0] as number, found, expected });
    const cell = parseCell(name);
    yield* eachIndex(table.rows, found, (row) => {
      for (const [at, column] of columns.entries())
        column.set(lines.length, columnOf(table, at).cell(row));
      label.set(lines.length, cell);
      checkSize(lines.push(table.lines[row] as number), found);
    });
  }
  const all = endInLabels(classes.map(([, table]) => table)) ? columns : [...columns, label];
  return { ...top, columns: all, label: all.length - 1, rows: lines.length, lines };
}

/** Whether every class's points end in a small code of its own, which must not become a feature. */
function endInLabels(classes: readonly Table[]): boolean {
  const codes = classes.map(({ columns, rows }) => {
    const last = columns.at(-1) as Column;
    const code = last.value(0);
    for (let row = 1; row < rows; row++) if (last.value(row) !== code) return undefined;
    const small = last.kind === "number" && last.whole && Math.abs(code) <= classes.length;
    return small && columns.length > 2 ? code : undefined;
  });
  const distinct = !codes.includes(undefined) && new Set(codes).size === codes.length;
  return distinct && classes.some(({ rows }) => rows > 1);
}
