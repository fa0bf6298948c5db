/**
 * Rows that are mostly zeros, as an ordinary array whose rows are written out when they are first
 * looked at. The engine takes the others as they are, so word counts cost what their words cost.
 */
import { plainZeros } from "./state.js";

/** The values that are not zero. They may come in any order, so each row's are a linked list. */
export class SparseRows {
  // Value 0 stands for the end of a list.
  readonly #lasts: Int32Array;
  readonly #earlier: Int32Array;
  readonly #places: Uint16Array;
  readonly #values: Float64Array;
  #count = 0;

  constructor(
    readonly points: number,
    readonly dimensions: number,
    mostValues: number,
  ) {
    this.#lasts = new Int32Array(points);
    this.#earlier = new Int32Array(mostValues + 1);
    this.#places = new Uint16Array(mostValues + 1);
    this.#values = new Float64Array(mostValues + 1);
  }

  put(point: number, feature: number, value: number): void {
    const at = ++this.#count;
    this.#places[at] = feature;
    this.#values[at] = value;
    this.#earlier[at] = this.#lasts[point] as number;
    this.#lasts[point] = at;
  }

  /** Writes a row over zeros, with its first place at `start`. */
  scatter(point: number, to: number[] | Float64Array, start = 0): void {
    for (let at = this.#lasts[point] as number; at !== 0; at = this.#earlier[at] as number) {
      to[start + (this.#places[at] as number)] = this.#values[at] as number;
    }
  }
}

/** For each lazy array, the getter of each row that nobody has looked at, and so could have changed. */
const lazy = new WeakMap<object, { sparse: SparseRows; unseen: unknown[] }>();

export function lazyRows(sparse: SparseRows): number[][] {
  const rows: number[][] = [];
  const unseen: unknown[] = [];
  for (let point = 0; point < sparse.points; point++) {
    let row: number[];
    const set = (given: number[]): void => {
      row = given;
      unseen[point] = undefined;
    };
    const get = (): number[] => {
      if (unseen[point]) {
        set(plainZeros(sparse.dimensions));
        sparse.scatter(point, row);
      }
      return row;
    };
    unseen.push(get);
    Object.defineProperty(rows, point, { get, set, enumerable: true, configurable: true });
  }
  lazy.set(rows, { sparse, unseen });
  return rows;
}

/** Any rows, with their SparseRows in the place of those that are still unseen. */
export function peekAt<Row>(rows: readonly Row[]): readonly (Row | SparseRows)[] {
  const made = lazy.get(rows);
  if (!made) return rows;
  return Array.from({ length: rows.length }, (_, point) => {
    const get = Object.getOwnPropertyDescriptor(rows, point)?.get;
    return get && get === made.unseen[point] ? made.sparse : (rows[point] as Row);
  });
}
