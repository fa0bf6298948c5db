import { type FlatData, rowOf } from "../../engine/data.js";

const keyOf = (values: (string | number)[]): string => values.map(Number).join();

/** Tells the numbers that a program copies from its data, and so cannot be its weights. */
export class Likeness {
  #places?: Map<string, number>;

  constructor(private readonly data: FlatData) {}

  /** The first point with these coordinates, which may have a 1 for the bias at either end. */
  pointAt(values: string[]): number | undefined {
    const { dimensions, y } = this.data;
    if (values.length !== dimensions && values.length !== dimensions + 1) return undefined;
    this.#places ??= new Map(
      Array.from(y, (_, point) => [keyOf(rowOf(this.data, point)), point] as const).reverse(),
    );
    const without = (place: number): number | undefined =>
      Math.abs(Number(values.at(place))) === 1
        ? this.#places?.get(keyOf(place === 0 ? values.slice(1) : values.slice(0, -1)))
        : undefined;
    return this.#places.get(keyOf(values)) ?? without(0) ?? without(-1);
  }

  isPoint(values: string[]): boolean {
    return this.pointAt(values) !== undefined;
  }

  areEqual(one: number, other: number): boolean {
    return keyOf(rowOf(this.data, one)) === keyOf(rowOf(this.data, other));
  }

  /** As ±1, or as 1 and 0. */
  isLabelOf(point: number | undefined, value?: string): boolean {
    const label = this.data.y[point ?? -1];
    return Number(value) === label || (Number(value) === 0 && label === -1);
  }

  /** A point with its label after it, as a row of a data file has. */
  isExample(values: string[]): boolean {
    return this.isLabelOf(this.pointAt(values.slice(0, -1)), values.at(-1));
  }

  /** All the points in their order, with or without their labels. */
  isData(rows: string[][]): boolean {
    const isRow = (values: string[], point: number): boolean => {
      const x = keyOf(rowOf(this.data, point));
      return [values, values.slice(1), values.slice(0, -1)].some((part) => keyOf(part) === x);
    };
    return rows.length === this.data.y.length && rows.length > 2 && rows.every(isRow);
  }

  isLabels(values: string[]): boolean {
    return (
      values.length === this.data.y.length && values.every((value, k) => this.isLabelOf(k, value))
    );
  }

  /** A square with ‖x‖² down most of its diagonal, to within what cutting to integers loses. */
  isGram(values: string[]): boolean {
    const count = this.data.y.length;
    if (values.length !== count ** 2 || count < 2) return false;
    const onDiagonal = (point: number): boolean => {
      const square = Math.hypot(...rowOf(this.data, point)) ** 2;
      return Math.abs(Number(values[point * (count + 1)]) - square) < 1;
    };
    const isSymmetric = (point: number): boolean => values[point] === values[point * count];
    const most = (holds: (point: number) => boolean): boolean =>
      2 * Array.from(this.data.y, (_, point) => point).filter(holds).length > count;
    return most(onDiagonal) && most(isSymmetric);
  }
}
