// Rows whose columns have meanings, made into the moments of the run that they tell of.

import type { Printed, PrintedWeights } from "../../engine/answer.js";
import { answerError } from "../../engine/answer-errors.js";
import type { Sizes } from "./cells.js";
import type { Likeness } from "./likeness.js";
import { type Choice, lengthOf, type Meaning } from "./meanings.js";
import { negated } from "./plain.js";
import type { Row } from "./rows.js";
import type { Column, Shape } from "./shapes.js";

/** One answer to every question that a log leaves open. */
export interface Interpretation {
  meanings: Choice;
  /** The number of the first point. */
  base: 0 | 1;
  /** Whether an augmented vector has b before w. */
  biasFirst: boolean;
  /** Some of the meanings rest on no name. */
  isGuessed: boolean;
}

export interface Fields extends PrintedWeights {
  /** As printed. */
  point?: number;
  /** The point, from 0, whose coordinates were printed. */
  x?: number;
  counter?: number;
  updates?: number;
  iterations?: number;
  passes?: number;
}

export interface Moment {
  fields: Fields;
  rows: Row[];
  /** The same for the moments whose weights one part of one print statement gave. */
  series?: string;
  /** Its rows are the only ones of their shape. */
  isLone: boolean;
  /** The place of its last row among those of that shape. */
  turn: number;
}

export interface Moments {
  moments: Moment[];
  gram?: { values: Printed[]; row: Row };
  unread: Printed[];
  unchecked: Printed[];
}

/** Keeps the text of a number wherever the number alone would lose digits, as a fraction would. */
function printed(text: string): Printed {
  const [above = "", below] = text.split("/");
  if (below) return (+above / +below).toFixed(12);
  return `${+text}` === text.replace(/\.$/, "") ? +text : text;
}

export const hasWeights = ({ w, b, alpha }: Fields): boolean => (w ?? b ?? alpha) !== undefined;

export const weightNames = ["w", "b", "alpha"] as const;

const textOf = (values?: Printed | Printed[]): string => [values].flat().map(Number).join();

/** Whether two moments give the same numbers, wherever both give any. */
export const agree = (one: Fields, other: Fields): boolean =>
  weightNames.every(
    (name) =>
      one[name] === undefined ||
      other[name] === undefined ||
      textOf(one[name]) === textOf(other[name]),
  );

export class MomentReader {
  readonly #shapeOf = new Map<Row, Shape & { turn: number }>();

  constructor(
    private readonly rows: Row[],
    shapes: Shape[],
    private readonly likeness: Likeness,
    private readonly sizes: Sizes,
  ) {
    for (const shape of shapes) {
      for (const [turn, row] of shape.rows.entries()) this.#shapeOf.set(row, { ...shape, turn });
    }
  }

  read(interpretation: Interpretation): Moments {
    const found: Moments = { moments: [], unread: [], unchecked: [] };
    for (const row of this.rows) {
      const { columns = [], rows = [], turn = 0 } = this.#shapeOf.get(row) ?? {};
      const parts: Fields[] = [];
      for (const [meaning, values] of this.#runsOf(row, columns, interpretation.meanings)) {
        if (meaning === "other" || meaning === "unread") {
          for (const value of values)
            found[meaning === "other" ? "unchecked" : meaning].push(printed(value));
        } else if (meaning === "gram") {
          found.gram = { values: values.map(printed), row };
        } else if (meaning !== "b" || !spreadOver(found.moments, values)) {
          for (const part of this.#fieldsOf(meaning, values, row, interpretation)) parts.push(part);
        }
      }
      const all = aligned(parts);
      for (const [k, fields] of all.entries()) {
        const source = row.table === undefined ? columns[0]?.id : `table ${row.table}`;
        const series = hasWeights(fields) ? `${source}/${all.length - k}` : undefined;
        const isLone = rows.length === 1 && row.table === undefined;
        add(found.moments, { fields, rows: [row], series, isLone, turn });
      }
    }
    return found;
  }

  /** The numbers of a row by meaning. Neighbouring entries of a vector come as one run. */
  #runsOf(row: Row, columns: Column[], meanings: Choice): [Meaning, string[]][] {
    const runs: [Meaning, string[]][] = [];
    for (const [k, { id, width }] of columns.entries()) {
      const meaning = meanings[id] ?? "unread";
      const values = row.cells[k]?.values ?? [];
      const last = runs.at(-1);
      const isEntry =
        width === 1 && columns[k - 1]?.width === 1 && lengthOf(meaning, this.sizes) > 1;
      if (isEntry && last?.[0] === meaning) last[1].push(values[0] as string);
      else runs.push([meaning, [...values]]);
    }
    return runs;
  }

  #fieldsOf(meaning: Meaning, texts: string[], row: Row, { biasFirst }: Interpretation): Fields[] {
    if (meaning === "x") return [{ x: this.likeness.pointAt(texts) }];
    const length = lengthOf(meaning, this.sizes);
    const isZeroVector = `${texts}` === "0" && length > 1;
    const values = isZeroVector
      ? Array<Printed>(length).fill(0)
      : texts.map((text) => printed(meaning === "threshold" ? negated(text) : text));
    if (values.length !== length) {
      const field = meaning === "augmented" ? "(w, b)" : meaning;
      throw answerError("log-length", { field, length, line: (row.lines[0] ?? 0) + 1 });
    }
    if (meaning === "augmented") {
      return [{ b: biasFirst ? values.shift() : values.pop() }, { w: values }];
    }
    if (meaning === "w" || meaning === "alpha") return [{ [meaning]: values }];
    if (meaning === "b" || meaning === "threshold") return [{ b: values[0] }];
    return [{ [meaning]: Number(values[0]) }];
  }
}

/** A list of every b belongs with the list of every w before it. */
function spreadOver(moments: Moment[], values: string[]): boolean {
  const earlier = moments.slice(-values.length);
  const fits =
    values.length > 1 &&
    earlier.length === values.length &&
    earlier.every(({ fields }) => hasWeights(fields) && fields.b === undefined);
  if (fits)
    for (const [k, { fields }] of earlier.entries()) fields.b = printed(values[k] as string);
  return fits;
}

/** A row that gives w twice tells of two moments. What it gives once is of the later. */
function aligned(parts: Fields[]): Fields[] {
  const latestFirst: Fields[] = [];
  for (const part of parts.reverse()) {
    const [name] = Object.keys(part) as [keyof Fields];
    // Of several counters, such as the pass and the visit, the last is the finest.
    if (name === "counter" && latestFirst[0]?.counter !== undefined) continue;
    const place = latestFirst.find((fields) => !(name in fields));
    if (place) Object.assign(place, part);
    else latestFirst.push(part);
  }
  // An equation beside the weights only says them again.
  const [latest, earlier] = latestFirst;
  if (latest && earlier && latestFirst.length === 2 && agree(latest, earlier))
    return [{ ...earlier, ...latest }];
  return latestFirst.reverse();
}

/** Rows that give different things, one after another, tell of one moment. */
function add(moments: Moment[], moment: Moment): void {
  const last = moments.at(-1);
  const [row] = moment.rows as [Row];
  const isNew =
    !last ||
    last.rows.includes(row) ||
    row.skips ||
    row.table !== undefined ||
    Object.keys(moment.fields).some((name) => name in last.fields) ||
    // What follows the weights belongs with them only if it has done so every time.
    (hasWeights(last.fields) &&
      !hasWeights(moment.fields) &&
      (moment.turn !== last.turn || "counter" in moment.fields || "passes" in moment.fields)) ||
    (hasWeights(last.fields) && last.isLone !== moment.isLone);
  if (isNew) {
    moments.push(moment);
    return;
  }
  Object.assign(last.fields, moment.fields);
  last.rows.push(row);
  last.turn = moment.turn;
  if (!last.series) Object.assign(last, { series: moment.series, isLone: moment.isLone });
}
