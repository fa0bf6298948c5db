import type { Job } from "../../../base/slices.js";
import { limits } from "../../../engine/limits.js";
import type { Choices, ClassChoice } from "../options.js";
import { readError, readLimits } from "../problems.js";
import { excerpt, isNumber, parseCell } from "../table/cell.js";
import { Form } from "../table/form.js";
import { columnOf, refer, type Table } from "../table/table.js";
import { holdsSeveralNumbers, keyOf, pairOf, sideOf } from "../vocabulary.js";

export interface LabelClass {
  /** As first spelled in the file; a number in its shortest form. */
  readonly name: string;
  readonly key: string;
  readonly numeric: boolean;
  count: number;
  /** The line of its first row. */
  readonly line: number;
}

export interface Labels {
  /** In order of first appearance. */
  readonly classes: LabelClass[];
  /** Each row's place in `classes`, or −1 where the label is missing. */
  readonly places: Int16Array;
}

/** A side that is absent takes every class that the other does not. */
interface Sides {
  readonly negative?: string;
  readonly positive?: string;
}

export function classKey(choice: ClassChoice): string {
  const cell = parseCell(String(choice));
  return isNumber(cell) ? String(cell.value) : keyOf(cell.text);
}

/** A column read as labels, or nothing once it shows more than `most` classes. */
export function* labelsOf(
  table: Table,
  index: number,
  most: number = readLimits.classes,
): Job<Labels | undefined> {
  const column = columnOf(table, index);
  const classes: LabelClass[] = [];
  const places = new Int16Array(table.rows).fill(-1);
  const bySpelling = new Map<string | number, number>();
  for (let row = 0; row < table.rows; row++) {
    if (row % 16_384 === 0) yield row / table.rows;
    const form = column.form(row);
    if (form === Form.missing) continue;
    const numeric = form !== Form.word;
    const spelling = numeric ? column.value(row) : column.words[column.value(row)];
    if (spelling === undefined) return undefined;
    let place = bySpelling.get(spelling);
    if (place === undefined) {
      const name = String(spelling);
      const key = classKey(name);
      place = classes.findIndex((known) => known.key === key);
      const line = table.lines[row] as number;
      if (place < 0) place = classes.push({ name, key, numeric, count: 0, line }) - 1;
      if (classes.length > most) return undefined;
      bySpelling.set(spelling, place);
    }
    (classes[place] as LabelClass).count++;
    places[row] = place;
  }
  return { classes, places };
}

export function namesOf(classes: readonly { name: string }[]): string[] {
  return classes.map(({ name }) => excerpt(name));
}

/** Decides which class is −1 and which +1. */
function sidesOf(
  table: Table,
  label: number,
  classes: readonly LabelClass[],
  choices: Choices,
): Sides {
  if (choices.negative !== undefined || choices.positive !== undefined) {
    return chosenSides(classes, choices);
  }
  const [first, second] = checkedClasses(table, label, classes, 2);
  if (!second) {
    const text = excerpt(first.name);
    if (!pairOf(first.key)) throw readError("one-class", { column: refer(table, label), text });
    return sideOf(first.key) > 0 ? { positive: first.name } : { negative: first.name };
  }
  const [negative, positive] = [first, second].sort(byClassOrder) as [LabelClass, LabelClass];
  return { negative: negative.name, positive: positive.name };
}

/** Every class, in the order that numbers them from 0. */
function allClasses(table: Table, label: number, classes: readonly LabelClass[]): LabelClass[] {
  const [first, second] = checkedClasses(table, label, classes, 0);
  const column = refer(table, label);
  if (!second) throw readError("one-class", { column, text: excerpt(first.name) });
  const limit = limits.classes;
  if (classes.length > limit) throw readError("too-many-classes", { column, limit });
  return [...classes].sort(byClassOrder);
}

/** Refuses what cannot be meant as classes. The first `picked` must not be slips of the keyboard. */
function checkedClasses(
  table: Table,
  label: number,
  classes: readonly LabelClass[],
  picked: number,
): [LabelClass, LabelClass?] {
  const column = refer(table, label);
  const fused = classes.find(({ name }) => holdsSeveralNumbers(name));
  if (fused)
    throw readError("not-a-number", { line: fused.line, column, text: excerpt(fused.name) });
  const [first, second] = classes;
  if (!first) throw readError("empty-label", { column });
  if (classes.length > 2) {
    const rows = classes.reduce((sum, { count }) => sum + count, 0);
    if (classes.length > 10 && 2 * classes.length > rows)
      throw readError("not-classes", { column });
    // A slip must not become a class, nor quietly cost its row.
    const numeric = classes.filter((each) => each.numeric).length >= 2;
    const repeats = classes.some(({ count }) => count > 1);
    const slip = classes.find(
      (each, place) =>
        (numeric && !each.numeric) || (place < picked && each.count === 1 && repeats),
    );
    if (slip) {
      const text = excerpt(slip.name);
      throw readError("stray-class", { line: slip.line, text, classes: namesOf(classes) });
    }
  }
  return [first, second];
}

/** The order of the rows never matters: numbers rise, "no" precedes "yes", other words sort. */
export function byClassOrder(a: LabelClass, b: LabelClass): number {
  if (a.numeric && b.numeric) return Number(a.key) - Number(b.key);
  return sideOf(a.key) - sideOf(b.key) || (a.key < b.key ? -1 : 1);
}

function chosenSides(classes: readonly LabelClass[], choices: Choices): Sides {
  const given = [choices.negative, choices.positive];
  const keys = given.map((choice) => (choice === undefined ? undefined : classKey(choice)));
  if (keys[0] === keys[1]) throw readError("same-class");
  const found = keys.map((key) => classes.find((each) => each.key === key));
  // A file of one class can hold only one of the two.
  const excused = classes.length === 1 && found.some(Boolean);
  const [negative, positive] = given.map((choice, side) => {
    if (choice === undefined) {
      return classes.length === 2 ? classes.find((each) => !found.includes(each))?.name : undefined;
    }
    if (found[side] || excused) return found[side]?.name ?? String(choice);
    throw readError("unknown-class", { text: excerpt(String(choice)), classes: namesOf(classes) });
  });
  return { negative, positive };
}

/** How a column's classes become `y`. */
export interface Numbering {
  /** For each class of the column. The rows of a class that has none are left out. */
  readonly y: readonly (number | undefined)[];
  /** The names of −1 and +1, or of 0, 1, 2… */
  readonly names: string[];
  readonly choices: Sides & Pick<Choices, "classes">;
}

export function numberingOf(
  table: Table,
  label: number,
  classes: readonly LabelClass[],
  choices: Choices,
): Numbering {
  if (!choices.classes) return numberingOfSides(classes, sidesOf(table, label, classes, choices));
  if ((choices.negative ?? choices.positive) !== undefined) throw readError("all-or-sides");
  return numberingOfAll(
    classes,
    allClasses(table, label, classes).map(({ name }) => name),
  );
}

export function numberingOfAll(classes: readonly LabelClass[], names: string[]): Numbering {
  const places = new Map(names.map((name, place) => [classKey(name), place]));
  return { y: classes.map(({ key }) => places.get(key)), names, choices: { classes: "all" } };
}

export function numberingOfSides(
  classes: readonly LabelClass[],
  { negative, positive }: Sides,
): Numbering {
  const [low, high] = [negative, positive].map((name) => name && classKey(name));
  const rest = positive === undefined ? 1 : negative === undefined ? -1 : undefined;
  // An open side is named as its known opposite, as 0 or −1 is to 1, or else as "¬cat".
  const opposite = (name = "", side: 0 | 1): string => {
    const key = classKey(name);
    const other = classes.length === 1 ? pairOf(key)?.[side] : undefined;
    return other && other !== key ? other : `¬${name}`;
  };
  return {
    y: classes.map(({ key }) => (key === high ? 1 : key === low ? -1 : rest)),
    names: [negative ?? opposite(positive, 0), positive ?? opposite(negative, 1)],
    choices: { negative, positive },
  };
}
