import { limits } from "./limits.js";
import { engineError } from "./messages.js";
import { peekAt, SparseRows } from "./sparse-rows.js";

interface Labels {
  /** 1 and −1, or else classes, counted from 0. */
  y: ArrayLike<number>;
  /** Says that the labels are classes, and that there are at least this many. */
  classCount?: number;
}

/** Labelled points: `x` as rows, or row-major with `dimensions` beside it. */
export type Data = (Labels & { x: readonly ArrayLike<number>[] }) | FlatData;

/** The compact form, in which the engine hands points back. */
export interface Points extends FlatData {
  y: Int8Array;
}

export interface FlatData extends Labels {
  x: Float64Array;
  dimensions: number;
  /** Gives one row, where `x` is made only on demand. @internal */
  row?(point: number): number[];
}

export function rowOf(data: FlatData, point: number): number[] {
  if (data.row) return data.row(point);
  const { x, dimensions } = data;
  const row = new Array<number>(dimensions);
  for (let j = 0; j < dimensions; j++) row[j] = x[point * dimensions + j] as number;
  return row;
}

export function rowsOf(data: FlatData): number[][] {
  return Array.from(data.y, (_, point) => rowOf(data, point));
}

export function countPositives({ y }: Points): number {
  let sum = y.length;
  for (let point = 0; point < y.length; point++) sum += y[point] as number;
  return sum / 2;
}

export function pointsOf(data: Data): Points {
  const points = flattened(data);
  return { ...points, y: Int8Array.from(points.y) };
}

function isList(candidate: unknown): candidate is ArrayLike<unknown> {
  return Array.isArray(candidate) || ArrayBuffer.isView(candidate);
}

function checkSize(points: number, features: number): void {
  const sizes = { points, features, values: points * features };
  for (const kind of ["points", "features", "values"] as const) {
    const details = { count: sizes[kind], limit: limits[kind] };
    if (details.count > details.limit) throw engineError(`too-many-${kind}`, details);
  }
}

/** Values that are copied only when there is a place for them. */
interface Values {
  length: number;
  /** Fills `rows` with whole rows, from that of point `first` on. */
  write(first: number, rows: Float64Array): void;
}

/** Data as the bindings take it. */
export interface CheckedData extends Labels {
  x: Values;
  dimensions: number;
}

function lengthOf(row: unknown): number | undefined {
  if (row instanceof SparseRows) return row.dimensions;
  return isList(row) ? row.length : undefined;
}

function checkRow(row: unknown, point: number, dimensions: number): void {
  const length = lengthOf(row);
  if (length === undefined) throw engineError("not-a-row", { point });
  if (length !== dimensions) throw engineError("ragged-row", { point, length, dimensions });
}

function copyRow(row: ArrayLike<unknown>, point: number, to: Float64Array, start: number): void {
  for (let feature = 0; feature < row.length; feature++) {
    const value = row[feature];
    if (typeof value !== "number") throw engineError("not-finite", { point, feature, value });
    to[start + feature] = value;
  }
}

function checkedRows(given: readonly ArrayLike<number>[]): Omit<CheckedData, "y"> {
  const rows = peekAt(given);
  const dimensions = lengthOf(rows[0]) ?? 1;
  checkSize(rows.length, dimensions);
  for (let point = 0; point < rows.length; point++) checkRow(rows[point], point, dimensions);
  const write: Values["write"] = (first, to) => {
    for (let point = first, start = 0; start < to.length; point++, start += dimensions) {
      const row = rows[point];
      if (row instanceof SparseRows)
        row.scatter(point, to.fill(0, start, start + dimensions), start);
      else copyRow(row as ArrayLike<number>, point, to, start);
    }
  };
  return { x: { length: rows.length * dimensions, write }, dimensions };
}

/** Checked data, with its values in one array. */
export function flattened(data: Data): FlatData {
  const { x: values, ...rest } = checkedData(data);
  if (ArrayBuffer.isView(data.x)) return { x: data.x, ...rest };
  const x = new Float64Array(values.length);
  values.write(0, x);
  return { x, ...rest };
}

/** Checks what C++ cannot see once it is copied: types, and the shape of nested arrays. */
export function checkedData(data: Data): CheckedData {
  if (!isList(data?.x) || !isList(data.y)) throw engineError("not-data");
  const { x, y } = data;
  const labels = Number.isInteger(data.classCount) ? { y, classCount: data.classCount } : { y };
  if (Array.isArray(y)) {
    const point = y.findIndex((label) => typeof label !== "number");
    if (point >= 0) throw engineError("bad-label", { point, value: y[point] });
  }
  if (!ArrayBuffer.isView(x)) return { ...checkedRows(x), ...labels };

  const dimensions = "dimensions" in data ? data.dimensions : 0;
  if (!Number.isInteger(dimensions) || dimensions < 1) throw engineError("not-data");
  checkSize(Math.floor(x.length / dimensions), dimensions);
  const write: Values["write"] = (first, rows) =>
    rows.set(x.subarray(first * dimensions, first * dimensions + rows.length));
  return { x: { length: x.length, write }, dimensions, ...labels };
}
