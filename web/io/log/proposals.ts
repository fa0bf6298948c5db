// Ways to read the numbers that have no name. Each must be something that the data or a run can
// bear out. One that cannot is unread, and is never dropped.

import { isLabelled, type Sizes } from "./cells.js";
import type { Likeness } from "./likeness.js";
import { type Choice, each, isBias, isVector, lengthOf, type Meaning } from "./meanings.js";
import { type Column, isCounter, isWhole, type Shape, scalarsOf } from "./shapes.js";

/** Neighbouring columns that are one thing. */
interface Part {
  meaning: Meaning;
  columns: Column[];
}

/** What the rest of the log has. */
export interface Elsewhere {
  hasWeights: boolean;
  hasBias: boolean;
}

const mostLayouts = 40;
const mostParts = 24;
const mostProposals = 5;

/** These only put the proposals in order. */
const doubts: Partial<Record<Meaning, number>> = {
  alpha: 0.5,
  point: 1,
  iterations: 1,
  other: 0.25,
  unread: 100,
};

export class Proposals {
  readonly #open: Column[];
  readonly #named: Meaning[];

  constructor(
    private readonly shape: Shape,
    named: Choice,
    private readonly elsewhere: Elsewhere,
    private readonly likeness: Likeness,
    private readonly sizes: Sizes,
  ) {
    this.#open = shape.columns.filter(({ id }) => !named[id]);
    this.#named = shape.columns.flatMap(({ id }) => named[id] ?? []);
  }

  /** Of those that leave least unread, from the likeliest on. */
  list(): Choice[] {
    const open = this.#open;
    if (this.#listsData()) return [each(open, "other")];
    // layouts[k] has the ways to read the first k columns.
    const layouts: Part[][][] = [[[]], ...open.map(() => [])];
    for (const at of open.keys()) {
      for (const layout of this.#likeliest(layouts[at] ?? [], mostLayouts)) {
        for (const part of layout.length < mostParts ? this.#partsAt(at, layout) : [])
          layouts[at + part.columns.length]?.push([...layout, part]);
      }
    }
    const sound = (layouts.at(-1) ?? []).filter((layout) => !this.#mayHideB(layout));
    const whole = this.#likeliest(sound, mostProposals);
    const unread = (layout: Part[] = []): number =>
      layout.filter(({ meaning }) => meaning === "unread").length;
    const choices = whole
      .filter((layout) => unread(layout) <= unread(whole[0]))
      .map((layout) =>
        Object.assign({}, ...layout.map((part) => each(part.columns, part.meaning))),
      );
    return choices[0] ? choices : [each(open, "unread")];
  }

  /** The points with their labels or predictions, or all the labels, apart from any weights. */
  #listsData(): boolean {
    const { likeness, shape } = this;
    if (!this.elsewhere.hasWeights || this.#named.some(isVector)) return false;
    const rows = shape.rows.map((_, k) => this.#open.flatMap(({ cells }) => cells[k] as string[]));
    const isCopy = (values: string[]): boolean =>
      likeness.isPoint(values) ||
      likeness.isExample(values) ||
      (likeness.isExample(values.slice(0, -1)) && Math.abs(Number(values.at(-1))) <= 1);
    const isVaried = new Set(rows.map(String)).size > 1;
    return (isVaried && rows.every(isCopy)) || rows.every((values) => likeness.isLabels(values));
  }

  /** In a row by itself, a wrong b could pass for a point or a count. */
  #mayHideB(layout: Part[]): boolean {
    const all = this.#meaningsIn(layout);
    const hasNumber = layout.some(({ meaning }) => meaning === "point" || meaning === "iterations");
    return this.shape.rows.length === 1 && hasNumber && all.some(isVector) && !all.some(isBias);
  }

  #meaningsIn(layout: Part[]): Meaning[] {
    return [...this.#named, ...layout.map(({ meaning }) => meaning)];
  }

  #likeliest(layouts: Part[][], most: number): Part[][] {
    return layouts
      .map((layout) => ({ layout, doubt: this.#doubtOf(layout) }))
      .sort((one, other) => one.doubt - other.doubt)
      .slice(0, most)
      .map(({ layout }) => layout);
  }

  #doubtOf(layout: Part[]): number {
    const all = this.#meaningsIn(layout);
    const [vectors, biases] = [all.filter(isVector).length, all.filter(isBias).length];
    const lacksWeights = vectors === 0 && !this.elsewhere.hasWeights;
    const biasLeads = all.indexOf("b") >= 0 && all.indexOf("b") < all.findIndex(isVector);
    const own = layout.reduce((sum, { meaning }) => sum + (doubts[meaning] ?? 0), 0);
    return own + 2 * Math.abs(vectors - biases) + vectors / 2 + (lacksWeights ? 4 : 0) + +biasLeads;
  }

  #partsAt(at: number, layout: Part[]): Part[] {
    const column = this.#open[at] as Column;
    const all = this.#meaningsIn(layout);
    const isFree = ({ meaning }: Part): boolean => {
      // Weights may be given before an update and after it.
      if (isVector(meaning)) return all.filter(isVector).length < 2;
      if (meaning === "b")
        return all.filter(isBias).length < Math.max(all.filter(isVector).length, 1);
      return meaning === "other" || meaning === "unread" || !all.includes(meaning);
    };
    const vectors = (["w", "augmented", "alpha", "x"] as const).flatMap(
      (meaning) => this.#vectorAt(at, meaning) ?? [],
    );
    const others: Meaning[] = column.width === 1 ? this.#scalar(column, layout.at(-1)) : [];
    // A word that we do not know names something else, unless weights could stand there.
    const isOther = isLabelled(column) && (column.width === 1 || vectors.length === 0);
    others.push(isOther ? "other" : "unread");
    return [...vectors, ...others.map((meaning) => ({ meaning, columns: [column] }))].filter(
      isFree,
    );
  }

  /** A list, or as many numbers in a row. */
  #vectorAt(at: number, meaning: Meaning): Part | undefined {
    const first = this.#open[at] as Column;
    const length = lengthOf(meaning, this.sizes);
    const columns = first.width > 1 ? [first] : this.#open.slice(at, at + length);
    const continues = (column: Column, k: number): boolean =>
      k === 0 || (column.width === 1 && column.id === first.id + k && !isLabelled(column));
    if (!columns.every(continues)) return undefined;
    if (meaning !== "x" && first.width * columns.length !== length) return undefined;
    const fits = (_: unknown, row: number): boolean => {
      if (meaning === "x") return this.#pointIn(columns, row) !== undefined;
      // α never falls.
      const holds = ({ cells }: Column): unknown =>
        cells[row]?.every((value, i) => Number(value) >= Number(cells[row - 1]?.[i] ?? 0));
      return meaning !== "alpha" || columns.every(holds);
    };
    return first.cells.every(fits) ? { meaning, columns } : undefined;
  }

  #pointIn(columns: Column[], row: number): number | undefined {
    return this.likeness.pointAt(columns.flatMap(({ cells }) => cells[row] as string[]));
  }

  #scalar(column: Column, before?: Part): Meaning[] {
    const { columns, rows } = this.shape;
    // Bare numbers that end in their b are an augmented vector.
    const endsRun = before?.meaning === "w" && before.columns.length > 1 && !isLabelled(column);
    const mayBeB = !endsRun && (!this.elsewhere.hasBias || columns.length > 1);
    const found: Meaning[] = mayBeB ? ["b"] : [];
    if (isLabelled(column)) return found;
    const x = columns.find(({ id }) => id === column.id - 1);
    const isLabel = ([value]: string[], k: number): boolean =>
      this.likeness.isLabelOf(this.#pointIn(before?.columns ?? (x ? [x] : []), k), value);
    const followsPoint = before ? before.meaning === "x" : x?.name === "point";
    if (followsPoint && column.cells.every(isLabel)) found.push("other");
    if (!isWhole(column)) return found;
    if (isCounter(column)) found.push("counter");
    if (rows.length === 1) found.push("iterations");
    if (scalarsOf(column).every((value) => value <= this.sizes.points)) found.push("point");
    return found;
  }
}
