/** NumPy's .npy, which holds one array, and .npz, a zip of several. Nothing is ever unpickled. */
import { type Job, part } from "../../../base/slices.js";
import { checkSize, readError } from "../problems.js";
import { eachIndex } from "../progress.js";
import { type NamedArray, tableFromArrays } from "../table/arrays.js";
import { numberCell, parseCell } from "../table/cell.js";
import { Column } from "../table/column.js";
import type { Table } from "../table/table.js";
import { roleOfArray } from "../vocabulary.js";
import { isZip, Zip } from "../zip.js";
import type { Format } from "./format.js";

type Values = ArrayLike<number | bigint | boolean | string>;

let npyjs: typeof import("npyjs");

/** npyjs extends String, and from then on V8 reads the characters of any string four times slower. */
async function prepare(): Promise<void> {
  npyjs ??= await import("npyjs");
}

export const npy: Format<Uint8Array> = {
  prepare,
  recognises: (bytes) => String.fromCharCode(...bytes.subarray(0, 6)) === "\x93NUMPY",
  read: (bytes) => arrayOf("", bytes).read(),
};

export const npz: Format<Uint8Array> = {
  prepare,
  recognises: (bytes) =>
    isZip(bytes) && new Zip(bytes).entries.some(({ name }) => name.endsWith(".npy")),

  *read(bytes, { sheet }) {
    const zip = new Zip(bytes);
    zip.refuseOversized();
    // The arrays in SciPy's sparse matrices are no table.
    if (zip.find("format.npy") && zip.find("shape.npy")) refuse();
    const arrays: NamedArray[] = [];
    const entries = zip.entries.filter(({ name }) => /^(?!__MACOSX).*\.npy$/.test(name));
    const share = 0.4 / entries.length;
    for (const [index, entry] of entries.entries()) {
      const unpacked = yield* part(index * share, (index + 1) * share, zip.whole(entry));
      arrays.push(arrayOf(entry.name.replace(/^.*\/|\.npy$/g, ""), unpacked));
    }
    return yield* part(0.4, 1, tableFromArrays(arrays, sheet));
  },
};

function refuse(): never {
  throw readError("bad-npy");
}

function parsed(
  bytes: Uint8Array,
): { values: Values; shape: number[]; fortranOrder: boolean } | undefined {
  try {
    const own = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
    const { data, shape, dtype, fortranOrder } = npyjs.parse(own.buffer as ArrayBuffer);
    const values = data as unknown as Values;
    const size = shape.reduce((product, length) => product * length, 1);
    const sound = shape.every((length) => Number.isInteger(length) && length > 0);
    if (sound && size === values.length && !dtype.startsWith("c")) {
      return { values, shape, fortranOrder };
    }
  } catch {
    // npyjs throws alike for objects, records and damage.
  }
  return undefined;
}

/** A stack of images has a row for each image, and its pixels as features. */
function arrayOf(name: string, bytes: Uint8Array): NamedArray {
  const array = parsed(bytes);
  // An archive may hold objects beside its data, and they matter only if they are asked for.
  if (!array)
    return { name, rows: 0, width: roleOfArray(name).role === "points" ? 2 : 1, read: refuse };
  const { values, shape, fortranOrder } = array;
  const [rows = 1, ...axes] = shape;
  const width = values.length / rows;

  /** Where a column starts: in Fortran's order the first axis runs fastest. */
  const startOf = (column: number): number => {
    if (!fortranOrder) return column;
    let [rest, start] = [column, 0];
    for (const length of [...axes].reverse()) {
      start = start * length + (rest % length);
      rest = Math.floor(rest / length);
    }
    return start * rows;
  };

  function* read(): Job<Table> {
    checkSize(rows, width - 1);
    const columns: Column[] = [];
    const step = fortranOrder ? 1 : width;
    yield* eachIndex(width, rows, (index) => {
      const column = new Column("", rows);
      for (let row = 0, at = startOf(index); row < rows; row++, at += step) {
        const value = values[at];
        column.set(row, typeof value === "string" ? parseCell(value) : numberCell(Number(value)));
      }
      columns.push(column);
    });
    const lines = Array.from({ length: rows }, (_, row) => row + 1);
    return { format: "numpy", header: false, columns, rows, lines, notes: [] };
  }
  return { name, rows, width, read };
}
