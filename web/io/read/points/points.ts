import { type Job, part } from "../../../base/slices.js";
import type { Points as Labelled } from "../../../engine/data.js";
import { limits } from "../../../engine/limits.js";
import type { Choices, DecimalMark } from "../options.js";
import { checkSize, type Note, note, readError, Tally } from "../problems.js";
import { eachIndex } from "../progress.js";
import { excerpt } from "../table/cell.js";
import { Form } from "../table/form.js";
import { resemblesId } from "../table/ids.js";
import { columnOf, refer, type Table } from "../table/table.js";
import { type LabelClass, type Numbering, namesOf, numberingOf } from "./classes.js";
import { decimalMarks, groupedForm } from "./decimals.js";
import { type Plan, planOf } from "./plan.js";
import type { Reading } from "./reading.js";
import { featureNames, type Indicators, indicatorsOf } from "./words.js";

export interface Points extends Labelled, Reading {
  /** The table's notes, and then the points' own. */
  readonly notes: readonly Note[];
}

export function* pointsFrom(table: Table, choices: Choices): Job<Points> {
  const plan = yield* part(0, 0.15, planOf(table, choices));
  const numbering = numberingOf(table, plan.label, plan.labels.classes, choices);
  return yield* part(0.15, 1, plannedPoints(table, plan, numbering, { decimal: choices.decimal }));
}

export function* plannedPoints(
  table: Table,
  plan: Plan,
  numbering: Numbering,
  { decimal, categories }: { decimal?: DecimalMark; categories?: Reading["categories"] },
): Job<Points> {
  const { label, features, labels } = plan;
  if (features.length === 0) throw readError("no-features");
  const indicators: (Indicators | undefined)[] = [];
  const names: string[] = [];
  for (const [at, index] of features.entries()) {
    const isText = columnOf(table, index).kind === "text" || plan.wordColumns.includes(index);
    const worded = categories ? categories[at] : isText;
    const words = worded
      ? yield* part(0, 0, indicatorsOf(table, index, categories?.[at] ?? undefined))
      : undefined;
    const name = plan.names[index] as string;
    names.push(...(words ? featureNames(name, words.categories) : [name]));
    indicators.push(words);
    checkSize(1, names.length);
  }

  const { pointOf, y, notes } = yield* part(0, 0.2, keptRows(table, plan, numbering, indicators));
  checkSize(y.length, names.length);
  const marks = decimalMarks(table).map((mark) => decimal ?? mark);

  const dimensions = names.length;
  const x = new Float64Array(y.length * dimensions);
  let next = 0;
  const fill = (at: number): void => {
    const [index, words, first] = [features[at] as number, indicators[at], next];
    next += words ? featureNames("", words.categories).length : 1;
    const to = x.subarray(first);
    if (words) copyIndicators(words, pointOf, to, dimensions);
    else copyNumbers(table, index, marks[index], pointOf, to, dimensions);
  };
  yield* part(0.2, 1, eachIndex(features.length, table.rows, fill));

  const remarks = {
    words: features.filter((_, at) => indicators[at]),
    thousands: features.filter((at) => columnOf(table, at).counts[groupedForm(marks[at] ?? ".")]),
    ones: features.filter((at) => y.length > 2 && allOnes(table, at)),
    counter: features.slice(0, 1).filter((at) => resemblesId(table, at)),
  };
  for (const [code, found] of Object.entries(remarks)) {
    const columns = found.map((at) => refer(table, at));
    if (found.length > 0) notes.push(note(code as keyof typeof remarks, { columns }));
  }
  return {
    x,
    dimensions,
    y,
    classCount: numbering.choices.classes && numbering.names.length,
    features: names,
    classes: numbering.names,
    choices: { label, features, ...numbering.choices, decimal },
    labelClasses: labels.classes,
    categories: indicators.map((words) => words?.categories ?? null),
    headings: table.columns.map(({ name }) => name),
    notes: [...table.notes, ...plan.notes, ...notes],
  };
}

/** The rows with a label that is used and no gap. `pointOf` is −1 for the others. */
function* keptRows(
  table: Table,
  { features, labels }: Plan,
  numbering: Numbering,
  indicators: readonly unknown[],
): Job<{ pointOf: Int32Array; y: Int8Array; notes: Note[] }> {
  // Among words, "none" and "-" are values like any other.
  const gapTests = features.flatMap((index, at) => {
    const column = columnOf(table, index);
    if (column.gaps(table.rows) === 0) return [];
    return (row: number): boolean =>
      indicators[at] ? column.form(row) === Form.missing : column.isGap(row);
  });
  const unlabelled = new Tally();
  const incomplete = new Tally();
  const pointOf = new Int32Array(table.rows).fill(-1);
  const all = new Int8Array(table.rows);
  let count = 0;
  yield* eachIndex(table.rows, gapTests.length + 1, (row) => {
    const place = labels.places[row] as number;
    if (place < 0) return unlabelled.add(table.lines[row] as number);
    const label = numbering.y[place];
    if (label === undefined) return;
    if (gapTests.some((isGap) => isGap(row))) return incomplete.add(table.lines[row] as number);
    all[count] = label;
    pointOf[row] = count++;
  });
  if (count === 0) throw readError("no-points");

  const y = all.slice(0, count);
  const notes = [...unlabelled.notes("no-label"), ...incomplete.notes("gaps")];
  if (!numbering.choices.classes) notes.push(...sideNotes(labels.classes, numbering, y));
  return { pointOf, y, notes };
}

/** Puts a column's numbers in `to`, one in every `stride` places. */
function copyNumbers(
  table: Table,
  index: number,
  mark: DecimalMark | undefined,
  pointOf: Int32Array,
  to: Float64Array,
  stride: number,
): void {
  const column = columnOf(table, index);
  const refuse = (
    code: "not-a-number" | "ambiguous-number" | "number-out-of-range",
    row: number,
  ): Error => {
    const text = excerpt(column.text(row));
    return readError(code, { line: table.lines[row] as number, column: refer(table, index), text });
  };
  const grouped = mark && groupedForm(mark);
  column.eachNonZero(table.rows, (row, value, form) => {
    const point = pointOf[row] as number;
    if (point < 0) return;
    if (form === Form.word) throw refuse("not-a-number", row);
    if (form >= Form.pointOrGroup && !mark) throw refuse("ambiguous-number", row);
    const size = Math.abs(value);
    if (size > limits.largestMagnitude || size < limits.smallestMagnitude) {
      throw refuse("number-out-of-range", row);
    }
    to[point * stride] = form === grouped ? Math.round(value * 1000) : value;
  });
}

function copyIndicators(
  words: Indicators,
  pointOf: Int32Array,
  to: Float64Array,
  stride: number,
): void {
  pointOf.forEach((point, row) => {
    const feature = words.featureAt(row);
    if (point >= 0 && feature >= 0) to[point * stride + feature] = 1;
  });
}

function allOnes(table: Table, index: number): boolean {
  const column = columnOf(table, index);
  let row = 0;
  while (row < table.rows && column.value(row) === 1) row++;
  return row === table.rows && column.kind === "number";
}

function sideNotes(classes: readonly LabelClass[], numbering: Numbering, y: Int8Array): Note[] {
  const [negative = "", positive = ""] = numbering.names.map(excerpt);
  const unused = classes.filter((_, place) => numbering.y[place] === undefined);
  const notes: Note[] = [];
  if (unused.length > 0) {
    const rows = unused.reduce((sum, { count }) => sum + count, 0);
    notes.push(note("classes-left-out", { negative, positive, rows, others: namesOf(unused) }));
  } else if (classes.length > 2) {
    notes.push(note("against-rest", { negative, positive }));
  }
  if (!y.includes(1) || !y.includes(-1)) notes.push(note("single-class", { positive: y[0] === 1 }));
  return notes;
}
