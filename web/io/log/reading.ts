// The moments of a log, sorted into its steps and its result.

import type { Printed, Reading, Step } from "../../engine/answer.js";
import { answerError } from "../../engine/answer-errors.js";
import type { Sizes } from "./cells.js";
import type { Likeness } from "./likeness.js";
import {
  agree,
  type Fields,
  hasWeights,
  type Moment,
  type Moments,
  weightNames,
} from "./moments.js";
import type { Row } from "./rows.js";

/** What became of a row: a place in `steps`, or a part of the answer. */
type Use = number | "result" | "gram";

export interface Sorted {
  reading: Reading;
  uses: Map<Row, Use>;
  unchecked: Printed[];
}

const countNames = ["updates", "iterations", "passes"] as const;

/** A larger number is a time, or some other stamp. */
const highestCount = 10_000_000;

function weightsOf(fields: Fields): Step {
  return Object.fromEntries(
    weightNames.flatMap((name) => (fields[name] === undefined ? [] : [[name, fields[name]]])),
  );
}

/** The series that most often brings news. The others repeat it, or open and close it. */
function mainSeries(moments: Moment[]): string | undefined {
  const news = new Map<string | undefined, number>();
  for (const [k, { fields, series, isLone }] of moments.entries()) {
    const before = moments[k - 1]?.fields;
    const isNews = !before || !agree(before, fields) || moments[k - 1]?.series === series;
    if (!isLone) news.set(series, (news.get(series) ?? 0) + (isNews ? 1 : 0));
  }
  return [...news].sort(([, one], [, other]) => one - other).at(-1)?.[0];
}

/** A closing equation may be the line of the weights before it, multiplied through. */
function isMultipleOf({ fields, rows, isLone }: Moment, before: Fields): boolean {
  const isEquation = rows.some(({ cells }) => cells.some(({ label }) => /constant/.test(label)));
  const entries = ({ w = [], b }: Fields): number[] => [...w, b].map(Number);
  const [given, earlier] = [entries(fields), entries(before)];
  const at = earlier.findIndex(Boolean);
  const factor = (given[at] as number) / (earlier[at] as number);
  const fits = (entry: number, k: number): boolean =>
    Math.abs(entry - factor * (earlier[k] as number)) <= 1e-9 * Math.abs(entry);
  return isLone && isEquation && factor !== 0 && factor !== 1 && given.every(fits);
}

/** Such an equation is neither the result nor a slip in it, so the reader is asked. */
function withMultipleUnread(found: Moments): Moments {
  const [before, last] = found.moments.filter(({ fields }) => hasWeights(fields)).slice(-2);
  if (!before || !last || !isMultipleOf(last, before.fields)) return found;
  const { w = [], b = 0, ...fields } = last.fields;
  return {
    ...found,
    moments: found.moments.map((moment) => (moment === last ? { ...last, fields } : moment)),
    unread: [...found.unread, ...w, b],
  };
}

class Sorter {
  readonly sorted: Sorted;
  readonly #steps: Step[] = [];
  readonly #numbers: Pick<Fields, "counter" | "passes">[] = [];
  readonly #unread: Printed[];

  constructor(
    private readonly found: Moments,
    private readonly base: 0 | 1,
    private readonly likeness: Likeness,
    private readonly sizes: Sizes,
  ) {
    this.sorted = { reading: {}, uses: new Map(), unchecked: [...found.unchecked] };
    this.#unread = [...found.unread];
  }

  sort(): Sorted {
    const { moments } = this.found;
    const weighted = moments.filter(({ fields }) => hasWeights(fields));
    const pointed = moments.filter(({ fields }) => (fields.point ?? fields.x) !== undefined);
    // A list of the points that were picked is a log too, if the weights come only at its end.
    const listed =
      weighted.length <= 1 && pointed.length > 1
        ? pointed.filter((moment) => !weighted.includes(moment))
        : [];
    const main = mainSeries(weighted);
    const closing = this.#closingMoments(weighted, main);
    const rest = new Set([...listed, ...weighted]);
    for (const moment of closing) rest.delete(moment);

    let skips = false;
    const lastStep = moments.findLastIndex((moment) => rest.has(moment));
    for (const [k, moment] of moments.entries()) {
      skips ||= moment.rows.some((row) => row.skips);
      if (k > lastStep) this.#addToResult(moment);
      else if (rest.has(moment))
        this.#addStep(moment, moment.series !== main, skips, k === lastStep);
      else this.#passOver(moment.fields);
      skips &&= !rest.has(moment);
    }
    this.#numberSteps();
    this.#addGram();
    const { reading } = this.sorted;
    if (this.#steps.length > 0) reading.steps = this.#steps;
    if (this.#unread.length > 0) reading.unread = this.#unread;
    return this.sorted;
  }

  /** The last weights are a result if they are printed apart from the steps, or again. */
  #closingMoments(weighted: Moment[], main?: string): Moment[] {
    const [last, before] = [weighted.at(-1), weighted.at(-2)];
    if (!last) return [];
    const isFirstUpdate =
      (last.fields.updates ?? last.fields.iterations ?? last.fields.counter) === 1;
    const isPointed = (last.fields.point ?? last.fields.x) !== undefined;
    const isCounted = countNames.some((name) => (last.fields[name] ?? 0) > 1);
    const isSaid = last.rows.some((row) => row.closing);
    if (!before) return isSaid || isCounted || !(isFirstUpdate || isPointed) ? [last] : [];
    const isAfterGap = weighted.some(({ rows }) => rows.some((row) => row.skips));
    if (isPointed && !isSaid) return [];
    const isNumbered = !last.rows[1] && (last.fields.counter ?? last.fields.passes) !== undefined;
    if (last.series === main)
      return !isNumbered && (isAfterGap || agree(before.fields, last.fields)) ? [last] : [];
    let first = weighted.length - 1;
    const isAlso = (moment?: Moment): boolean =>
      !!moment && moment.series !== main && agree(moment.fields, last.fields);
    while (isAlso(weighted[first - 1])) first--;
    return weighted.slice(first);
  }

  #addStep({ fields, rows }: Moment, mayRepeat: boolean, skips: boolean, isLast: boolean): void {
    const last = this.#steps.at(-1);
    if (last && mayRepeat && !skips && hasWeights(fields) && agree(last, fields)) {
      Object.assign(last, { ...weightsOf(fields), ...weightsOf(last) });
      this.#passOver(fields);
    } else {
      const isIdle = last ? isLast && agree(last, fields) : !fields.w?.some(Number);
      const point = this.#pointOf(fields, isIdle);
      this.#steps.push({
        ...(point !== undefined && { point }),
        ...weightsOf(fields),
        ...(skips && last && { skips }),
      });
      const counter = fields.counter ?? fields.iterations ?? fields.updates;
      this.#numbers.push({ counter, passes: fields.passes });
    }
    for (const row of rows) this.sorted.uses.set(row, this.#steps.length - 1);
  }

  #pointOf({ point, x }: Fields, isIdle: boolean): number | undefined {
    if (point === undefined) return x;
    const place = point - this.base;
    const isIt = place >= 0 && place < this.sizes.points;
    if (isIt && (x === undefined || this.likeness.areEqual(x, place))) return place;
    // The opening and closing rows of the book's table have 0 for no point.
    if (point !== 0 || !isIdle || x !== undefined) this.#unread.push(point);
    return undefined;
  }

  #addToResult({ fields, rows, isLone }: Moment): void {
    const { reading, uses } = this.sorted;
    const counts = countNames.filter((name) => isLone && fields[name] !== undefined);
    Object.assign(reading, weightsOf(fields));
    for (const name of counts) {
      // Two counts that differ cannot both be checked, and neither can be passed over.
      if ((reading[name] ?? fields[name]) !== fields[name])
        this.#unread.push(reading[name] as number);
      reading[name] = fields[name];
    }
    const isLastPoint =
      isLone &&
      fields.point !== undefined &&
      this.found.moments.some(
        (moment) => (moment.fields.updates ?? moment.fields.iterations) !== undefined,
      );
    if (isLastPoint) reading.lastPoint = fields.point;
    else this.#passOver({ point: fields.point, counter: isLone ? fields.counter : undefined });
    if (hasWeights(fields) || counts[0] || isLastPoint)
      for (const row of rows) uses.set(row, "result");
  }

  #passOver({ updates, iterations, passes, counter, point }: Fields): void {
    for (const value of [updates, iterations, passes, counter, point]) {
      if (value) this.sorted.unchecked.push(value);
    }
  }

  /** Numbers that jump say which rows were printed. Those that count the rows say nothing more. */
  #numberSteps(): void {
    const counters = this.#series("counter");
    const passes = this.#series("passes");
    const rises = (numbers: number[]): boolean =>
      numbers.every((number, k) => number > (numbers[k - 1] ?? -1) && number <= highestCount);
    const give = (name: "count" | "pass", numbers: number[]): void => {
      for (const [k, number] of numbers.entries())
        (this.#steps.at(k - numbers.length) as Step)[name] = number;
    };
    const hasRowPerPass = counters.length === 0 && rises(passes);
    const counts = hasRowPerPass ? passes : counters;
    const [first = 0] = counts;
    if (!hasRowPerPass) give("pass", passes);
    if (!rises(counts)) for (const count of counts) this.#unread.push(count);
    else if (first > 1 || counts.some((count, k) => count !== first + k)) give("count", counts);
  }

  /** The numbers of the steps, if each has one. The initial weights need none. */
  #series(name: "counter" | "passes"): number[] {
    const all = this.#numbers.map((numbers) => numbers[name]);
    const given = all.filter((number) => number !== undefined);
    if (!all.includes(undefined, 1)) return given;
    for (const number of given) this.sorted.unchecked.push(number);
    return [];
  }

  #addGram(): void {
    const { gram } = this.found;
    const { points } = this.sizes;
    if (!gram) return;
    if (gram.values.length !== points ** 2)
      throw answerError("answer-length", { field: "gram", length: points ** 2 });
    this.sorted.reading.gram = Array.from({ length: points }, (_, row) =>
      gram.values.slice(row * points, (row + 1) * points),
    );
    this.sorted.uses.set(gram.row, "gram");
  }
}

export function sorted(found: Moments, base: 0 | 1, likeness: Likeness, sizes: Sizes): Sorted {
  return new Sorter(withMultipleUnread(found), base, likeness, sizes).sort();
}
