import { LabError } from "../../../base/errors.js";
import { type Job, part } from "../../../base/slices.js";
import type { Reason } from "../../../strings/reading.js";
import type { Choices, ColumnChoice } from "../options.js";
import { type Note, note, readError } from "../problems.js";
import { excerpt } from "../table/cell.js";
import { Form } from "../table/form.js";
import { isId } from "../table/ids.js";
import { columnOf, refer, type Table } from "../table/table.js";
import { keyOf } from "../vocabulary.js";
import { type Labels, labelsOf } from "./classes.js";
import { findLabel } from "./label.js";
import { holdsCategories, holdsRanges } from "./words.js";

/** Which column plays which part. */
export interface Plan {
  readonly label: number;
  readonly features: number[];
  /** A name for every column. Those that have none are x1, x2…, counting only possible features. */
  readonly names: readonly string[];
  /** The columns of words that could be features. */
  readonly wordColumns: readonly number[];
  readonly labels: Labels;
  readonly notes: readonly Note[];
}

export function* planOf(table: Table, choices: Choices): Job<Plan> {
  if (table.columns.filter(({ kind, name }) => kind !== "empty" || name).length < 2) {
    throw table.label instanceof LabError ? table.label : readError("one-column");
  }
  const notes: Note[] = [];
  const headings = table.columns.map(({ name }) => name);
  // A column that was chosen as a feature cannot be the label.
  const taken = (choices.features ?? []).map((choice) =>
    typeof choice === "number" ? choice : headings.indexOf(choice),
  );
  const label =
    choices.label === undefined
      ? yield* part(0, 0, findLabel(table, taken, choices, notes))
      : resolve(choices.label, headings);

  const others = [...table.columns.keys()].filter((index) => index !== label);
  const reasons: (Reason | undefined)[] = [];
  const wordColumns: number[] = [];
  for (const index of others) {
    const column = columnOf(table, index);
    const gaps =
      column.kind === "text"
        ? table.rows - (column.counts[Form.word] as number)
        : column.gaps(table.rows);
    const sparse = 2 * gaps > table.rows;
    const kind = (yield* part(0, 0, holdsRanges(table, index))) ? "text" : column.kind;
    const unfit = kind === "number" ? (sparse ? "sparse" : undefined) : kind;
    reasons[index] = isId(table, index) ? "id" : unfit;
    if (
      reasons[index] === "text" &&
      !sparse &&
      (yield* part(0, 0, holdsCategories(table, index)))
    ) {
      wordColumns.push(index);
    }
    yield 0;
  }
  if (choices.words ?? others.every((index) => reasons[index])) {
    for (const index of wordColumns) reasons[index] = undefined;
  }

  let counted = 0;
  const names = table.columns.map(({ name }, index) => {
    if (index === label) return name || "y";
    const possible = reasons[index] === undefined || reasons[index] === "sparse";
    if (possible) counted++;
    return name || (possible ? `x${counted}` : `#${index + 1}`);
  });

  const kept = new Set<number>();
  for (const choice of choices.features ?? others.filter((index) => !reasons[index])) {
    const index = resolve(choice, names);
    if (index === label || kept.has(index))
      throw readError("column-twice", { column: refer(table, index) });
    kept.add(index);
    yield 0;
  }

  for (const reason of ["id", "text", "sparse", "empty", "unchosen"] as const) {
    const columns = others
      .filter((index) => !kept.has(index) && (reasons[index] ?? "unchosen") === reason)
      .map((index) => refer(table, index));
    if (columns.length > 0) notes.push(note("columns-left-out", { columns, reason }));
  }

  const labels = yield* labelsOf(table, label);
  if (!labels) throw readError("not-classes", { column: refer(table, label) });
  return { label, features: [...kept], names, wordColumns, labels, notes };
}

/** The number of a chosen column. An exact name wins over one in another letter case. */
export function resolve(choice: ColumnChoice, names: readonly string[]): number {
  if (typeof choice === "number" && choice >= 0 && choice < names.length) return choice;
  const text = String(choice);
  const placesBy = (key: (name: string) => string): number[] =>
    names.flatMap((name, index) => (key(name) === key(text) ? index : []));
  const found = typeof choice === "string" ? placesBy(names.includes(text) ? String : keyOf) : [];
  if (found.length > 1) throw readError("repeated-name", { text: excerpt(text) });
  if (found[0] !== undefined) return found[0];
  const known = names.filter(Boolean).map(excerpt);
  throw readError("unknown-column", { text: excerpt(text), names: known, columns: names.length });
}
