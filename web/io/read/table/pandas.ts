/**
 * What pandas adds when it saves X and y: an index before both, and numbers in place of the names
 * that they lack. The row 0, 1, 2… above the points and the 0 above the labels look like a point.
 */
import { readError } from "../problems.js";
import { namesId, suggestsId } from "../vocabulary.js";
import { excerpt } from "./cell.js";
import type { Column } from "./column.js";
import { Form } from "./form.js";
import { labelCount } from "./join.js";
import { columnOf, type Table, textsOf } from "./table.js";

const areDistinct = (texts: readonly string[]): boolean => new Set(texts).size === texts.length;

function lacksHeader({ format, header, rows }: Table): boolean {
  return (format === "delimited" || format === "xlsx") && !header && rows > 1;
}

/** Whether the columns start with integers that rise, as the numbers of any choice of columns do. */
function startRising(columns: readonly Column[]): boolean {
  return columns.every(
    (column, at) =>
      column.form(0) === Form.number && column.value(0) > (columns[at - 1]?.value(0) ?? -1),
  );
}

/** A first column that the labels have too only names the rows, unless the next is the same as well. */
export function markSharedIndex(one: Table, other: Table): void {
  const narrowest = Math.min(one.columns.length, other.columns.length);
  if (narrowest !== 2 || one.rows !== other.rows) return;
  const isShared = (index: number): boolean =>
    textsOf(one, index).every((text, row) => text === columnOf(other, index).text(row));
  if (!isShared(0) || isShared(1) || !(one.header || areDistinct(textsOf(one, 0)))) return;
  for (const table of [one, other]) columnOf(table, 0).isIndex = true;
}

/** Above an index the first row has a blank or a name, and so is no point. */
export function opensWithCorner(table: Table): boolean {
  if (!lacksHeader(table) || table.columns.length < 2) return false;
  const [corner = "", ...index] = textsOf(table, 0);
  const named = corner === "" || namesId(corner) || suggestsId(corner);
  return named && areDistinct(index) && startRising(table.columns.slice(1));
}

/** Whether the first label is none of the classes below it, or is written 0 where they are 0.0. */
function standsAlone(labels: Table): boolean {
  const [first = "", ...others] = textsOf(labels, -1);
  const classes = new Set(others);
  const unlike = !classes.has(first) || labels.columns.at(-1)?.counts[Form.number] === 1;
  return unlike && classes.size > 1 && classes.size < others.length;
}

/** Whether the first label could be a column's number: 0, or its place among or after the features. */
export function namesLabelColumn(points: Table, labels: Table): boolean {
  const column = columnOf(labels, labels.columns.length - 1);
  if (!lacksHeader(labels) || !startRising([column])) return false;
  return (
    standsAlone(labels) ||
    countsAroundLabel(points, labels) ||
    [0, points.columns.length].includes(column.value(0))
  );
}

/** Whether the first row of the points numbers their columns. On one sign alone, the reader is asked. */
export function numbersColumns(points: Table, labels: Table): boolean {
  const { columns } = points;
  if (!lacksHeader(points) || columns[0]?.isIndex || !startRising(columns)) return false;
  const fromZero = columns.at(-1)?.value(0) === columns.length - 1;
  const unlikeData =
    columns.length > 1 &&
    (columns.every(({ counts }) => counts[Form.number] === 1) ||
      (fromZero && (columns.length > 2 || !columns[0]?.whole)));

  const surplus = labelCount(labels) - points.rows;
  if (surplus === -1) return fromZero || unlikeData;
  if (surplus !== 0 || !namesLabelColumn(points, labels)) return false;
  const counts = (fromZero && !isTruthTable(points)) || countsAroundLabel(points, labels);
  const signs = [counts, unlikeData, standsAlone(labels)].filter(Boolean);
  if (signs.length !== 1) return signs.length > 1;
  const text = excerpt(columns.map((column) => column.text(0)).join(", "));
  throw readError("ambiguous-header", { line: points.lines[0] as number, text });
}

/** Whether the first point counts 0, 1, 2… around its label, as when that was a column among them. */
function countsAroundLabel({ columns }: Table, labels: Table): boolean {
  const place = Number(columnOf(labels, labels.columns.length - 1).value(0));
  return (
    place >= 0 &&
    place < columns.length &&
    columns.every((column, at) => column.value(0) === (at < place ? at : at + 1))
  );
}

/** There (0, 1) is a point, unless it comes twice. */
function isTruthTable(table: Table): boolean {
  if (table.columns.length !== 2) return false;
  const seconds = textsOf(table, 1);
  const rows = textsOf(table, 0).map((first, row) => `${first} ${seconds[row]}`);
  return areDistinct(rows) && rows.every((row) => /^[01] [01]$/.test(row));
}
