// Rows that one print statement made have one shape, and a column of theirs has one meaning.

import type { Cell } from "./cells.js";
import type { Row } from "./rows.js";

export interface Column extends Omit<Cell, "values"> {
  /** Its place among all the columns of the log. */
  id: number;
  width: number;
  /** What each row of the shape has in it. */
  cells: string[][];
}

export interface Shape {
  columns: Column[];
  rows: Row[];
}

const keyOf = ({ cells, closing }: Row): string =>
  cells
    .map(({ name, label, values }) => `${name}${label.replace(/\P{L}/gu, "")}${values.length}`)
    .join() + (closing ? "." : "");

/** In the order of their first rows. */
export function shapesOf(rows: Row[]): Shape[] {
  const shapes = new Map<string, Shape>();
  let id = 0;
  for (const row of rows) {
    const key = keyOf(row);
    const shape = shapes.get(key) ?? {
      columns: row.cells.map(({ values, ...cell }) => ({
        ...cell,
        id: id++,
        width: values.length,
        cells: [],
      })),
      rows: [],
    };
    shapes.set(key, shape);
    shape.rows.push(row);
    for (const [k, { values }] of row.cells.entries()) shape.columns[k]?.cells.push(values);
  }
  return [...shapes.values()];
}

export const scalarsOf = ({ cells }: Column): number[] => cells.map(([value]) => Number(value));

export const isWhole = (column: Column): boolean =>
  column.width === 1 && column.cells.every(([value = ""]) => /^\d+\.?$/.test(value));

export const isIncreasing = (column: Column): boolean =>
  scalarsOf(column).every((value, k, values) => value > (values[k - 1] ?? -1));

/** Whether it numbers its rows one by one. */
export function isCounter(column: Column): boolean {
  const [first = 0, ...rest] = scalarsOf(column);
  return rest.length > 0 && first <= 1 && rest.every((value, k) => value === first + k + 1);
}
