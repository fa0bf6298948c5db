import * as v from "valibot";
import { type Job, part } from "../../../base/slices.js";
import type { DecimalMark } from "../options.js";
import { readError } from "../problems.js";
import { excerpt } from "../table/cell.js";
import { SparseColumn } from "../table/sparse.js";
import type { Table } from "../table/table.js";
import { namesOf, numberingOfAll, numberingOfSides } from "./classes.js";
import { planOf, resolve } from "./plan.js";
import { type Points, type Selection, select } from "./points.js";

const texts = v.array(v.string());
const named = v.array(v.object({ key: v.string(), name: v.string() }));
const readingSchema = v.object({
  headings: texts,
  features: texts,
  classes: texts,
  labelClasses: named,
  categories: v.array(v.nullable(named)),
  choices: v.object({
    label: v.number(),
    features: v.array(v.number()),
    negative: v.optional(v.string()),
    positive: v.optional(v.string()),
    classes: v.optional(v.literal("all")),
    decimal: v.optional(v.picklist([".", ","])),
  }),
});

/** What must be kept of a training file's points to read a test file. It is plain JSON. */
export type Reading = v.InferOutput<typeof readingSchema>;

/** The reading of some points, or one that was saved, unless it is damaged. */
export function readingOf(source: Points | object | undefined): Reading | undefined {
  const { success, output } = v.safeParse(readingSchema, source);
  return success ? output : undefined;
}

/** Reads a second table so that its features and classes mean what the training file's do. */
export function* matchingSelection(
  test: Table,
  training: Reading | Points,
  decimal?: DecimalMark,
): Job<Selection> {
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
  const job = select(table, plan, numbering, { decimal: decimal ?? choices.decimal, categories });
  const selection = yield* part(0.1, 1, job);
  return { ...selection, features: training.features, classes: training.classes };
}

/** A LIBSVM file never mentions a feature that is 0 throughout. */
function withZeroColumns(table: Table, features: readonly string[]): Table {
  const present = new Set(table.columns.map(({ name }) => name));
  const zeros = features
    .filter((name) => /^x\d+$/.test(name) && !present.has(name))
    .map((name) => new SparseColumn(name));
  return { ...table, columns: [...table.columns, ...zeros] };
}
