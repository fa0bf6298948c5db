/** Features that are words. Two values become 0 and 1; more become a feature each. */
import type { Job } from "../../../base/slices.js";
import { readError } from "../problems.js";
import { excerpt } from "../table/cell.js";
import { columnOf, refer, type Table } from "../table/table.js";
import { marksRange, namesRemarks } from "../vocabulary.js";
import { byClassOrder, type LabelClass, labelsOf } from "./classes.js";

const mostRanges = 10;

/** A column's values: the two that are 0 and 1, or all in order of appearance. */
export type Categories = Pick<LabelClass, "key" | "name">[];

/** The features of 0 and 1 that a column of words becomes. */
export interface Indicators {
  readonly categories: Categories;
  /** For each row, which of the column's features is 1. Below 0, none is. */
  featureAt(row: number): number;
}

/** Names, dates and codes such as D1, D2 tell rows apart, and say nothing about them. */
export function* holdsCategories(table: Table, index: number): Job<boolean> {
  const { words, name } = columnOf(table, index);
  const fewRows = table.rows < 5 && !words.some((word) => /\d/.test(word));
  // x=3 is a number with its name.
  if (words.some((word) => /^\w+=[-+]?\d/.test(word))) return false;
  if (namesRemarks(name) || (5 * words.length > 4 * table.rows && !fewRows)) return false;
  return ((yield* labelsOf(table, index))?.classes.length ?? 0) > 1;
}

/** A few counts that end in a range, as 0, 1, 2 and 3+ do, are words though most are numbers. */
export function* holdsRanges(table: Table, index: number): Job<boolean> {
  const { words, whole } = columnOf(table, index);
  if (!whole || words.length === 0 || !words.every(marksRange)) return false;
  return (yield* labelsOf(table, index, Math.min(mostRanges, table.rows / 2))) !== undefined;
}

export function featureNames(name: string, categories: Categories): string[] {
  return categories.slice(Number(categories.length === 2)).map((value) => `${name}=${value.name}`);
}

/** A test file is given the training file's categories. */
export function* indicatorsOf(table: Table, index: number, given?: Categories): Job<Indicators> {
  const column = refer(table, index);
  const labels = yield* labelsOf(table, index);
  if (!labels) throw readError("too-many-words", { column });
  const { classes, places } = labels;
  const categories = given ?? (classes.length === 2 ? [...classes].sort(byClassOrder) : classes);
  const features = classes.map(({ key, name, line }) => {
    const place = categories.findIndex((each) => each.key === key);
    if (place < 0) throw readError("test-word", { line, column, text: excerpt(name) });
    return place - Number(categories.length === 2);
  });
  return { categories, featureAt: (row) => features[places[row] as number] ?? -1 };
}
