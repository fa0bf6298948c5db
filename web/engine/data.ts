import { checkedValue, whole } from "./checked.js";
import { limits } from "./limits.js";
import { engineError } from "./messages.js";

interface Labels {
  /** 1 and −1, or else classes, counted from 0. */
  y: ArrayLike<number>;
  /** Says that the labels are classes, and that there are at least this many. */
  classCount?: number;
}

/** A BigInt is taken where a double keeps all its digits. */
type Numbers = ArrayLike<number | bigint>;

interface GivenLabels extends Omit<Labels, "y"> {
  y: Numbers;
}

interface GivenFlat {
  x: Float64Array | BigInt64Array | BigUint64Array;
  dimensions: number;
}

/** Labelled points: `x` as rows, or row-major with `dimensions` beside it. */
export type Data = GivenLabels & ({ x: readonly Numbers[] } | GivenFlat);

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
  return Array.isArray(candidate) || (ArrayBuffer.isView(candidate) && "length" in candidate);
}

/** A BigInt64Array, as NumPy's and Arrow's integers come, cannot be copied to doubles at once. */
function holdsNumbers(typed: ArrayLike<unknown>): typed is ArrayLike<number> {
  return typeof typed[0] === "number";
}

/** A double means the decimal that prints it, so it stands for a BigInt only if they print alike. */
function isExactBigInt(value: unknown): boolean {
  return typeof value === "bigint" && String(Number(value)) === String(value);
}

function checkSize(points: number, features: number): void {
  const sizes = { points, features, values: points * features };
  for (const kind of ["points", "features", "values"] as const) {
    const details = { count: sizes[kind], limit: limits[kind] };
    if (details.count > details.limit) throw engineError(`too-many-${kind}`, details);
  }
}

/** Values that the engine copies a few rows at a time, so that it need not hold them all in full. */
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

function checkRow(row: unknown, point: number, dimensions: number): void {
  if (!isList(row)) throw engineError("not-a-row", { point });
  const { length } = row;
  if (length !== dimensions) throw engineError("ragged-row", { point, length, dimensions });
}

function asNumber(value: unknown, point: number, feature: number): number {
  if (isExactBigInt(value)) return Number(value);
  const code = typeof value === "bigint" ? "inexact-integer" : "not-finite";
  throw engineError(code, { point, feature, value });
}

function copyRow(row: ArrayLike<unknown>, point: number, to: Float64Array, start: number): void {
  for (let feature = 0; feature < row.length; feature++) {
    const value = row[feature];
    to[start + feature] = typeof value === "number" ? value : asNumber(value, point, feature);
  }
}

function checkedRows(rows: readonly Numbers[]): Omit<CheckedData, "y"> {
  const dimensions = isList(rows[0]) ? rows[0].length : 1;
  checkSize(rows.length, dimensions);
  for (let point = 0; point < rows.length; point++) checkRow(rows[point], point, dimensions);
  const write: Values["write"] = (first, to) => {
    for (let point = first, start = 0; start < to.length; point++, start += dimensions)
      copyRow(rows[point] as Numbers, point, to, start);
  };
  return { x: { length: rows.length * dimensions, write }, dimensions };
}

function checkedFlat({ x, dimensions }: GivenFlat): Omit<CheckedData, "y"> {
  if (!Number.isInteger(dimensions) || dimensions < 1) throw engineError("not-data");
  checkSize(Math.floor(x.length / dimensions), dimensions);
  const write: Values["write"] = (first, to) => {
    const rows = x.subarray(first * dimensions, first * dimensions + to.length);
    if (holdsNumbers(rows)) return to.set(rows);
    for (let at = 0; at < rows.length; at++)
      to[at] = asNumber(rows[at], first + Math.floor(at / dimensions), at % dimensions);
  };
  return { x: { length: x.length, write }, dimensions };
}

function labelNumbers(y: ArrayLike<unknown>): ArrayLike<number> {
  const areNumbers = Array.isArray(y)
    ? y.findIndex((label) => typeof label !== "number") < 0
    : holdsNumbers(y);
  if (areNumbers) return y as ArrayLike<number>;
  return Float64Array.from(y, (value, point) => {
    if (typeof value === "number" || isExactBigInt(value)) return Number(value);
    throw engineError("bad-label", { point, value });
  });
}

/** Counts have 32 bits in C++, so larger ones are refused before they wrap. */
function checkedLabels({ y, classCount }: GivenLabels): Labels {
  checkSize(y.length, 1);
  if (classCount == null) return { y: labelNumbers(y) };
  if (checkedValue("classCount", whole, classCount) > limits.classes)
    throw engineError("too-many-classes", { count: classCount, limit: limits.classes });
  return { y: labelNumbers(y), classCount };
}

/** Checked data, with its values in one array. */
export function flattened(data: Data): FlatData {
  const { x: values, ...rest } = checkedData(data);
  if (data.x instanceof Float64Array) return { x: data.x, ...rest };
  const x = new Float64Array(values.length);
  values.write(0, x);
  return { x, ...rest };
}

/** Checks what C++ cannot see once it is copied: types, sizes, and the shape of nested arrays. */
export function checkedData(data: Data): CheckedData {
  if (!isList(data?.x) || !isList(data.y)) throw engineError("not-data");
  const labels = checkedLabels(data);
  const { x } = data;
  const values = ArrayBuffer.isView(x) ? checkedFlat(data as GivenFlat) : checkedRows(x);
  return { ...values, ...labels };
}

/** `checkedData`, for a call that takes only labels of 1 and −1. */
export function ofTwoClasses(data: Data): CheckedData {
  return { ...checkedData(data), classCount: undefined };
}
