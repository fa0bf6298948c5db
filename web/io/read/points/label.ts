import { LabError } from "../../../base/errors.js";
import type { Job } from "../../../base/slices.js";
import type { Choices } from "../options.js";
import { type Note, note, readError } from "../problems.js";
import { isId } from "../table/ids.js";
import { columnOf, refer, type Table } from "../table/table.js";
import { keyOf, labelRank, namesRemarks, pairOf } from "../vocabulary.js";
import { classKey, type LabelClass, labelsOf } from "./classes.js";

/** How much a column's values look like labels. */
const Likeness = {
  none: 0,
  /** Few values, in too few rows to mean much. */
  faint: 1,
  /** Several words or small codes that repeat. */
  fair: 2,
  zeroOrOne: 3,
  /** ±1, or two words. */
  strong: 4,
} as const;

const mostGuessedClasses = 30;
/** In a wide table the label is at an end, and looking at every column would be slow. */
const mostRivals = 30;

function likenessOf(classes: readonly LabelClass[], rows: number): number {
  if (classes.length < 2) return Likeness.none;
  const repeats = rows >= 2 * classes.length;
  const numbers = classes.filter(({ numeric }) => numeric).map(({ key }) => Number(key));
  if (numbers.length < 2 && classes.length === 2) return Likeness.strong;
  if (numbers.length < 2) return repeats ? Likeness.fair : Likeness.none;

  const low = Math.min(...numbers);
  const high = Math.max(...numbers);
  if (numbers.length === 2) {
    if (high === 1 && low === -1) return Likeness.strong;
    if (high === 1 && low === 0) return Likeness.zeroOrOne;
    if (!numbers.every(Number.isInteger)) return Likeness.none;
    const small = low > -10 && high < 10;
    return (rows >= 10 && small) || (low === 1 && high === 2 && repeats)
      ? Likeness.fair
      : Likeness.faint;
  }
  const codes =
    numbers.every(Number.isInteger) && Math.abs(low) <= 1 && high - low < numbers.length;
  if (!codes || !repeats) return Likeness.none;
  // A count or a pixel is nearly always 0.
  const rare = classes.some(({ key, count }) => key === "0" && count > 0.8 * rows);
  return rare ? Likeness.faint : Likeness.fair;
}

/** Finds the label by its name, else at either end of the table, else wherever only one fits. */
export function* findLabel(
  table: Table,
  features: readonly number[],
  choices: Choices,
  notes: Note[],
): Job<number> {
  if (table.label instanceof LabError) throw table.label;
  if (table.label !== undefined && !features.includes(table.label)) return table.label;

  const taken = new Set(features);
  const open: number[] = [];
  for (const [index, column] of table.columns.entries()) {
    const usable =
      column.kind === "empty" ? labelRank(column.name) > 0 : !namesRemarks(column.name);
    if (usable && !taken.has(index) && !isId(table, index)) open.push(index);
    yield 0;
  }
  const last = open.at(-1);
  if (last === undefined) throw readError("no-label-column");
  const named = yield* byName(table, open);
  if (named !== undefined) return named;
  const guessed = yield* byValues(table, open);
  if (guessed !== undefined) {
    notes.push(...(yield* doubtsAbout(table, guessed, open, choices)));
    return guessed;
  }

  // A column that never changes may be a bias or a blank pixel, so only the reader can call it a class.
  const [only, other] = yield* classesOf(table, last);
  const sides = [choices.negative, choices.positive].map((side) => classKey(side ?? ""));
  if (only && !other && (sides.includes(only.key) || !(only.numeric || pairOf(only.key))))
    return last;
  throw readError("no-label-column");
}

function* classesOf(table: Table, index: number): Job<readonly LabelClass[]> {
  return (yield* labelsOf(table, index, mostGuessedClasses))?.classes ?? [];
}

function* likeness(table: Table, index: number): Job<number> {
  return likenessOf(yield* classesOf(table, index), table.rows);
}

function onlyValue(classes: readonly LabelClass[]): string | undefined {
  return classes.length === 1 ? classes[0]?.key : undefined;
}

function isBias(classes: readonly LabelClass[]): boolean {
  return Math.abs(Number(onlyValue(classes))) === 1;
}

function ambiguous(table: Table, indices: readonly number[]): Error {
  return readError("ambiguous-label", { columns: indices.map((index) => refer(table, index)) });
}

function* byName(table: Table, open: readonly number[]): Job<number | undefined> {
  const last = open.at(-1) as number;
  const ranks = open.map((index) => labelRank(columnOf(table, index).name));
  const topRank = Math.max(...ranks);
  if (topRank > 0) {
    const named = open.filter((_, at) => ranks[at] === topRank);
    if (named.length > 1 && !named.includes(last)) throw ambiguous(table, named);
    return named.at(-1);
  }
  // Beside an x, a y is as likely a coordinate.
  const keys = table.columns.map(({ name }) => keyOf(name));
  const y = keys.lastIndexOf("y");
  if (!open.includes(y) || (y !== last && keys.includes("x"))) return undefined;
  const classes = yield* classesOf(table, y);
  const oneSide = classes.length === 1 && !keys.includes("x") && pairOf(classes[0]?.key ?? "");
  return oneSide || likenessOf(classes, table.rows) >= Likeness.fair ? y : undefined;
}

function* byValues(table: Table, open: readonly number[]): Job<number | undefined> {
  // A bias at the end hides the column before it.
  const biased = open.length > 1 && isBias(yield* classesOf(table, open.at(-1) as number));
  const [first, last] = [open[0], open.at(biased ? -2 : -1)] as [number, number];
  const inner = open.slice(1, biased ? -2 : -1);
  const firstClasses = first === last ? [] : yield* classesOf(table, first);
  const lastClasses = yield* classesOf(table, last);

  // Images come with their digit first, and end in a pixel of background.
  const digits = firstClasses.length > 1 && firstClasses.every(({ key }) => /^\d$/.test(key));
  const image = digits && onlyValue(lastClasses) === "0" && inner.length > 1;
  // Two odd values in a few rows say little. Beside a bias or a single feature they say nothing.
  const doubtful = table.rows < 3 || table.columns.length < 3 || biased || isBias(firstClasses);
  const weigh = (classes: readonly LabelClass[]): number => {
    const found = likenessOf(classes, table.rows);
    return found === Likeness.faint && doubtful ? Likeness.none : found;
  };
  const atStart = Math.max(weigh(firstClasses), image ? Likeness.fair : Likeness.none);
  const atEnd = weigh(lastClasses);
  if (atStart > atEnd && atEnd >= Likeness.fair) throw ambiguous(table, [first, last]);
  const best = Math.max(atStart, atEnd);
  const end = atStart > atEnd ? first : last;

  // Where the features are words, two words in an inner column are no sign of a label.
  const allWords = open.every((index) => columnOf(table, index).kind === "text");
  if (best < Likeness.zeroOrOne && !(allWords && best === Likeness.fair)) {
    const needed = best < Likeness.fair ? Likeness.zeroOrOne : Likeness.strong;
    const found: number[] = [];
    for (const index of inner) {
      if ((yield* likeness(table, index)) >= needed) found.push(index);
    }
    const rivals = best > Likeness.none && found.length > 0 ? [...found, end] : found;
    if (rivals.length > 1) throw ambiguous(table, rivals);
    if (rivals.length > 0 || best === Likeness.none) return rivals[0];
  }
  const tied = atStart === atEnd && atStart >= Likeness.fair;
  return tied && endsInVote(table, first, inner, last) ? first : end;
}

/** A guess passes in silence only if its values are plainly classes, and no other column's are. */
function* doubtsAbout(
  table: Table,
  label: number,
  open: readonly number[],
  choices: Choices,
): Job<Note[]> {
  const own = yield* likeness(table, label);
  const isText = (index: number): boolean => columnOf(table, index).kind === "text";
  const last = open.at(-1) as number;
  let twin: number | undefined;
  for (const index of open.slice(0, mostRivals).filter((index) => index !== label)) {
    const needed = isText(label) && isText(index) ? Likeness.fair : Math.max(own, Likeness.fair);
    if (twin === undefined && (yield* likeness(table, index)) >= needed) twin = index;
  }

  // The label is usually last, where with a row for each class its values need not repeat.
  const discrete = label !== last && (isText(last) || columnOf(table, last).whole);
  const atEnd = discrete ? (yield* classesOf(table, last)).length : 0;
  const oneEach = atEnd > 2 && 2 * atEnd > table.rows;
  if (oneEach && (twin !== undefined || choices.classes)) throw ambiguous(table, [label, last]);

  const rival = atEnd > 1 ? last : twin;
  const plain =
    own === Likeness.strong || (label === last && (own === Likeness.zeroOrOne || isText(label)));
  if (plain && rival === undefined) return [];
  const other = rival === undefined ? undefined : refer(table, rival);
  return [note("label-guessed", { column: refer(table, label), other })];
}

/** In a table of votes the party comes first, and the last column is one more vote. */
function endsInVote(table: Table, first: number, inner: readonly number[], last: number): boolean {
  const answers = columnOf(table, last).words;
  const isVote = (index: number): boolean => {
    const { words } = columnOf(table, index);
    return words.length > 0 && words.every((word) => answers.includes(word));
  };
  if (inner.length === 0 || !inner.every(isVote) || isVote(first)) return false;
  // A few named answers may as well be symptoms, with the diagnosis last.
  if (table.header && inner.length < 4 && !/\d$/.test(columnOf(table, last).name)) {
    throw ambiguous(table, [first, last]);
  }
  return true;
}
