import { type Job, part } from "../../../base/slices.js";
import type { DecimalMark } from "../options.js";
import { readError } from "../problems.js";
import { excerpt } from "../table/cell.js";
import type { Table } from "../table/table.js";
import { ZeroFilledColumn } from "../table/zero-filled.js";
import { namesOf, numberingOfAll, numberingOfSides } from "./classes.js";
import { planOf, resolve } from "./plan.js";
import { type Points, plannedPoints } from "./points.js";
import type { Reading } from "./reading.js";

/** Reads a second table so that its features and classes mean what the training file's do. */
export function* matchingPoints(
  test: Table,
  training: Reading,
  decimal?: DecimalMark,
): Job<Points> {
  const { headings, choices, labelClasses } = training;
  const table = test.format === "libsvm" ? withZeroColumns(test, training.features) : test;
  const names = table.columns.map(({ name }) => name);
  const identical =
    names.length === headings.length && names.every((name, at) => name === headings[at]);
  const byName =
    !identical && table.header && [choices.label, ...choices.features].every((at) => headings[at]);
  if (!byName && names.length !== headings.length) {
    throw readError("test-columns", { found: names.length, expected: headings.length });
  }
  const locate = (index: number): number =>
    byName ? resolve(headings[index] as string, names) : index;
  const features: number[] = [];
  for (const index of choices.features) {
    features.push(locate(index));
    yield 0;
  }
  const plan = yield* part(0, 0.1, planOf(table, { label: locate(choices.label), features }));

  // Labels of 0 and 1 against a training file's ±1 would otherwise lose a class.
  const { classes } = plan.labels;
  const numbering = choices.classes
    ? numberingOfAll(classes, training.classes)
    : numberingOfSides(classes, choices);
  const known = classes.map(({ key }) => labelClasses.some((each) => each.key === key));
  const unrelated = classes.length > 1 && !known.includes(true);
  const stranger = classes.find(
    (_, place) => !known[place] && (numbering.y[place] === undefined || unrelated),
  );
  if (stranger) {
    const text = excerpt(stranger.name);
    throw readError("test-class", { line: stranger.line, text, classes: namesOf(labelClasses) });
  }
  const { categories } = training;
  const job = plannedPoints(table, plan, numbering, {
    decimal: decimal ?? choices.decimal,
    categories,
  });
  const points = yield* part(0.1, 1, job);
  return { ...points, features: training.features, classes: training.classes };
}

/** A LIBSVM file never mentions a feature that is 0 throughout. */
function withZeroColumns(table: Table, features: readonly string[]): Table {
  const present = new Set(table.columns.map(({ name }) => name));
  const zeros = features
    .filter((name) => /^x\d+$/.test(name) && !present.has(name))
    .map((name) => new ZeroFilledColumn(name));
  return { ...table, columns: [...table.columns, ...zeros] };
}
