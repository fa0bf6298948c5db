// What the names in a log say of its columns. proposals.ts deals with those that have none.

import type { Sizes } from "./cells.js";
import type { Likeness } from "./likeness.js";
import { type Column, isIncreasing, isWhole, type Shape, scalarsOf } from "./shapes.js";
import { isCountName, isWeightName, mistakeWords, predictionWords } from "./vocabulary.js";

/**
 * `augmented` is w with b at one end, and `threshold` is −b. `point` is a point's number and `x`
 * its coordinates. `counter` numbers the rows. `other` is no part of an answer, and `unread` may be.
 */
export const meanings = [
  "w",
  "b",
  "augmented",
  "threshold",
  "alpha",
  "gram",
  "point",
  "x",
  "updates",
  "iterations",
  "passes",
  "counter",
  "other",
  "unread",
] as const;

export type Meaning = (typeof meanings)[number];

/** A meaning for some columns, by their ids. */
export type Choice = Record<number, Meaning>;

export const isVector = (meaning?: Meaning): boolean =>
  meaning === "w" || meaning === "augmented" || meaning === "alpha";

export const isBias = (meaning?: Meaning): boolean =>
  meaning === "b" || meaning === "threshold" || meaning === "augmented";

export const each = (columns: Column[], meaning: Meaning): Choice =>
  Object.fromEntries(columns.map(({ id }) => [id, meaning]));

/** How many numbers a meaning takes. */
export function lengthOf(meaning: Meaning, { dimensions, points }: Sizes): number {
  if (meaning === "w" || meaning === "x") return dimensions;
  if (meaning === "augmented") return dimensions + 1;
  return meaning === "alpha" ? points : meaning === "gram" ? points ** 2 : 1;
}

export const mayBeWeights = ({ name, width }: Column): boolean =>
  isWeightName(name) || (!name && width > 1);

const says = ({ columns }: Shape, words: RegExp): boolean =>
  columns.some(({ label }) => words.test(label));

export class Names {
  constructor(
    private readonly shapes: Shape[],
    private readonly likeness: Likeness,
    private readonly sizes: Sizes,
  ) {}

  /** What a named column can mean, from the likeliest on. Nearly always that is one thing. */
  meaningsOf(column: Column, shape: Shape): Meaning[] {
    const { name, width, cells } = column;
    if (!name) return [];
    if (name === "other") return [name];
    if (name === "doubtful" || cells.some((values) => values.some((value) => /n/.test(value))))
      return ["unread"];
    if (name === "w" || name === "theta")
      return [width === this.sizes.dimensions + 1 ? "augmented" : "w"];
    if (this.#mayBeOfLine(column)) return ["unread"];
    if (name === "point") return [this.#isTested(shape) ? "other" : this.#point(column)];
    if (isCountName(name)) return this.#count(column, shape, name);
    return [name === "threshold" && this.#isLevel(column) ? "other" : name];
  }

  /** Beside a b of another name, an intercept may be where the line meets an axis. */
  #mayBeOfLine(column: Column): boolean {
    const isIntercept = ({ label }: Column): boolean =>
      /(?:intercept|截距)[\s:=为是]*$/.test(label);
    const isOtherB = (other: Column): boolean =>
      other.name === "b" && !isIntercept(other) && !/constant/.test(other.label);
    if (!isIntercept(column)) return false;
    const last = (of: Column): number | undefined => scalarsOf(of).at(-1);
    const biases = this.shapes.flatMap(({ columns }) => columns.filter(isOtherB));
    return biases.length > 0 && biases.every((b) => last(b) !== last(column));
  }

  /** Beside a b, a θ that stays put is the level at which the unit fires. An equation has either. */
  #isLevel({ cells }: Column): boolean {
    const holdsB = ({ name, label, width }: Column): boolean =>
      name === "b" ? !/constant/.test(label) : name === "w" && width > this.sizes.dimensions;
    const staysPut = new Set(cells.map(String)).size === 1;
    return staysPut && this.shapes.some(({ columns }) => columns.some(holdsB));
  }

  /** Points that come after the last step are being tested, unless they are called mistakes. */
  #isTested(shape: Shape): boolean {
    if (shape.columns.some(mayBeWeights)) return false;
    const start = shape.rows[0]?.lines[0] ?? 0;
    const goesOn = ({ columns, rows }: Shape): boolean =>
      columns.some(mayBeWeights) && rows.length > 1 && (rows.at(-1)?.lines[0] ?? 0) > start;
    if (this.shapes.some(goesOn)) return false;
    return says(shape, predictionWords) || (shape.rows.length > 1 && !says(shape, mistakeWords));
  }

  #point(column: Column): Meaning {
    const { width, cells, label } = column;
    if (width > 1 || (this.sizes.dimensions === 1 && /x\W+$/.test(label)))
      return cells.every((x) => this.likeness.isPoint(x)) ? "x" : "unread";
    // i is a point in one program and a counter in the next.
    const passesLast = (scalarsOf(column).at(-1) as number) > this.sizes.points;
    const counts = cells.length > 1 && isIncreasing(column) && passesLast && /\bi\W*$/.test(label);
    return !isWhole(column) ? "unread" : counts ? "counter" : "point";
  }

  #count(column: Column, { rows, columns }: Shape, name: Meaning): Meaning[] {
    const { label } = column;
    const values = scalarsOf(column);
    // t is also a target or a time, and a step has a size.
    const isTarget = /\bt\W*$/.test(label) && values.every((value) => Math.abs(value) <= 1);
    if (isTarget && rows.length > 2) return ["other"];
    if (!isWhole(column)) return [/(?:step|\bt)\W*$/.test(label) ? "other" : "unread"];

    const [{ closing, converged, table }] = rows as [Shape["rows"][number]];
    const runs = table !== undefined || (rows.length > 1 && !closing);
    // A number of passes is as often the limit that was set, and "0 mistakes" is what is left.
    if (name === "passes") return [runs || converged ? name : "counter"];
    if (!runs) return [/mistakes/.test(label) && values[0] === 0 ? "other" : name];
    if (isIncreasing(column) || /\bk\W*$/.test(label)) return ["counter"];
    const isTally = columns.some(
      (other) => other.id < column.id && isCountName(other.name) && isIncreasing(other),
    );
    if (isTally || /mistakes/.test(label)) return ["other"];
    return name === "updates" ? ["unread"] : ["passes", "point", "unread"];
  }
}
