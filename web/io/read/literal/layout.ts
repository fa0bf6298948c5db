/** The rows and columns of one array in a program, as NumPy, MATLAB or R would lay them out. */
import { isList, type List, type Literal } from "../../literals.js";
import type { NamedArray } from "../table/arrays.js";
import { transposed } from "../table/join.js";
import { roleOfArray } from "../vocabulary.js";
import { checkItems, computed, isPlain, tableOf, unwrapped } from "./rows.js";

/** NumPy breaks a printed list just short of 75 characters. */
const wrappedLengths = [56, 75] as const;

export const textOf = (item?: Literal): string => (item && !isList(item) ? item.text : "");

/** What a program does to an array after writing it. */
export interface Suffix {
  turned: boolean;
  /** The arguments of reshape. */
  shape?: number[];
  /** The first thing that would have to be evaluated. */
  computed?: Literal;
}

/** Rows as they stand in the text, and whether they are meant as columns. */
interface Written {
  readonly rows?: readonly Literal[];
  readonly turned: boolean;
}

export function arrayOf(list: List, name: string, suffix: Suffix): NamedArray | undefined {
  const isRMatrix = list.call === "matrix";
  const written = isRMatrix
    ? rMatrix(list)
    : { rows: isPlain(list) ? rowsOf(list, name) : undefined, turned: list.call === "cbind" };
  if (!written.rows?.[0]) return undefined;
  const rows = suffix.shape ? reshaped(written, suffix.shape) : written.rows;
  const width = sizeOf((rows ?? written.rows)[0] as Literal);
  const turned = written.turned !== suffix.turned && width > 1;
  const { length } = rows ?? written.rows;
  return {
    name,
    ...(turned ? { rows: width, width: length } : { rows: length, width }),
    *read() {
      if (!isRMatrix)
        checkItems({ ...list, items: list.items.filter((item) => textOf(item) !== ":") });
      if (suffix.computed || !rows) throw computed(suffix.computed ?? list);
      const table = yield* tableOf(rows);
      return turned ? yield* transposed(table) : table;
    },
  };
}

function reshaped({ rows = [], turned }: Written, shape: number[]): readonly Literal[] | undefined {
  if (turned || rows.some((row) => isList(row) && !isPlain(row))) return undefined;
  return folded(
    rows.flatMap((row) => (isList(row) ? row.items : row)),
    shape,
  );
}

function sizeOf(literal: Literal): number {
  const value = unwrapped(literal);
  return isList(value) ? value.items.reduce((sum, item) => sum + sizeOf(item), 0) : 1;
}

export const rowOf = (items: Literal[]): List => ({
  ...(items[0] as Literal),
  kind: "list",
  bracket: "[",
  call: undefined,
  key: undefined,
  items,
  closed: true,
});

/** A list's rows, or nothing if it is not an array: a record, a block of code, a pair (X, y). */
function rowsOf(list: List, name: string): readonly Literal[] | undefined {
  const { items } = list;
  if (items.length === 0) return undefined;
  const [first, last] = [items[0], items.at(-1)].map((item) => unwrapped(item as Literal)) as [
    Literal,
    Literal,
  ];
  // pandas writes a column as {"0": 3, "1": 4}.
  if (first.key !== undefined && !/^\d+$/.test(first.key)) return undefined;
  if (textOf(items[1]) === ":") return isList(first) ? entriesOf(items) : undefined;
  if (isList(first)) {
    const nested = (row: Literal): boolean =>
      isList(row) && row.items.some((item) => isList(unwrapped(item)));
    const classes = first.key !== undefined && nested(first);
    return isList(last) && isPlain(first) && nested(first) === nested(last) && !classes
      ? items
      : undefined;
  }
  const labels = roleOfArray(name).role === "labels";
  const isValue =
    first.kind === "word"
      ? labels || /^(?:true|false|none|null|na|nan)$/i.test(first.text)
      : first.kind !== "mark" || /^[-+]$/.test(first.text);
  if (!isValue || (isList(last) && isPlain(last))) return undefined;

  // MATLAB ends a row with a semicolon or a line break. NumPy breaks a long list anywhere.
  const wrapped = (!name || labels) && breaksLate(list);
  const rows: Literal[][] = [];
  for (const item of items) {
    const breaks = item.after === ";" || (item.after === "\n" && !wrapped);
    if (rows.length === 0 || (breaks && list.bracket !== "(")) rows.push([]);
    rows.at(-1)?.push(item);
  }
  return rows.length > 1 ? rows.map(rowOf) : items;
}

function breaksLate({ items, start }: List): boolean {
  const lineEnd = items.find((_, at) => items[at + 1]?.after === "\n")?.end ?? start;
  return lineEnd - start >= wrappedLengths[0] && lineEnd - start <= wrappedLengths[1];
}

/** {(3, 3): 1, (1, 1): -1} */
function entriesOf(items: readonly Literal[]): List[] {
  const entries: Literal[][] = [];
  for (const item of items) {
    if (entries.length === 0 || item.after === ",") entries.push([]);
    if (textOf(item) !== ":") entries.at(-1)?.push(item);
  }
  return entries.map(rowOf);
}

/** A flat list in rows. One of the two lengths may be −1 or absent, and then follows from the other. */
function folded(
  items: readonly Literal[],
  [rows = -1, width = -1, ...more]: number[],
): readonly Literal[] | undefined {
  const length = width > 0 ? width : rows > 0 ? items.length / rows : 1;
  const fits =
    Number.isInteger(length) &&
    items.length % length === 0 &&
    !(rows > 0 && rows * length !== items.length);
  if (!fits || more.length > 0 || [rows, width].some(Number.isNaN) || isList(items[0]))
    return undefined;
  return Array.from({ length: items.length / length }, (_, row) =>
    rowOf(items.slice(row * length, (row + 1) * length)),
  );
}

/** R's matrix(c(…), nrow, ncol, byrow) fills column by column, unless it is told otherwise. */
function rMatrix({ items }: List): Written {
  const [data, ...rest] = items;
  const positional = rest.filter(({ key }) => !key);
  const [rows, width, byRow] = ["nrow", "ncol", "byrow"].map((name) =>
    textOf(rest.find(({ key }) => key && name.startsWith(key)) ?? positional.shift()),
  );
  if (!isList(data) || data.call !== "c") return { turned: false };
  const shape = [Number(rows || -1), Number(width || -1)];
  const turned = !/^T/.test(byRow ?? "");
  return { rows: folded(data.items, turned ? shape.reverse() : shape), turned };
}
