/**
 * A saved file or a link has the names of its features and classes, but not how its table was
 * read. Names such as "sky=sun" and "sky=rain" tell enough to read a test file the same way.
 */
import type { Job } from "../../../base/slices.js";
import { isId } from "../table/ids.js";
import { columnOf, type Table } from "../table/table.js";
import { keyOf } from "../vocabulary.js";
import { classKey, labelsOf } from "./classes.js";
import { findLabel } from "./label.js";
import type { Reading } from "./reading.js";
import type { Categories } from "./words.js";

interface SavedNames {
  readonly features: string[];
  readonly classes: string[];
  readonly keepsAll: boolean;
}

/** A column of the training file. One of numbers has no words. */
interface Origin {
  readonly name: string;
  readonly words: string[];
}

const keyed = (name: string): Categories[number] => ({ key: classKey(name), name });

/** The reading of a test table, or nothing if no feature is a word or its columns cannot be found. */
export function* recoveredReading(
  table: Table,
  { features, classes, keepsAll }: SavedNames,
  chosenLabel?: number,
): Job<Reading | undefined> {
  const headings = table.columns.map(({ name }) => name);
  const origins = originsOf(features, headings);
  if (origins.every(({ words }) => words.length === 0)) return undefined;

  const keys = headings.map(keyOf);
  const found = origins.map(({ name }) => keys.indexOf(keyOf(name)));
  const byName = !found.includes(-1);
  const label = chosenLabel ?? (yield* labelAmong(table, classes, byName ? found : []));
  const columns = byName ? found : yield* byPosition(table, label, origins);
  const contradicts = found.some((index, at) => index >= 0 && index !== columns[at]);
  if (columns.length !== origins.length || contradicts) return undefined;

  const categories: Reading["categories"] = [];
  for (const [at, { words }] of origins.entries()) {
    const column = columns[at] as number;
    // Numbers that are none of its words are the feature itself.
    const numeric = words.length > 0 && columnOf(table, column).kind === "number";
    if (numeric && (yield* knownCount(table, column, words)) === 0) return undefined;
    // Of two words, only the one that became 1 is in a name.
    const others = words.length === 1 ? yield* otherWords(table, column, words) : [];
    const all = words.length === 1 ? [others[0] ?? "", ...words] : words;
    categories.push(all.length > 0 ? all.map(keyed) : null);
  }
  const [negative, positive] = classes.map((name) => (name.startsWith("¬") ? undefined : name));
  // Beside both classes, a third is one that training left out too.
  const complete = !keepsAll && (yield* knownCount(table, label, classes)) === 2;
  const unused = complete ? yield* otherWords(table, label, classes) : [];
  return {
    headings,
    features,
    classes,
    labelClasses: [...classes, ...unused].map(keyed),
    categories,
    choices: {
      label,
      features: columns,
      ...(keepsAll ? { classes: "all" } : { negative, positive }),
    },
  };
}

/** A heading may have a = of its own, so the test file's are tried first. */
function originsOf(features: readonly string[], headings: readonly string[]): Origin[] {
  const known = new Set(headings);
  const marked = headings.filter((heading) => heading.includes("="));
  const origins: Origin[] = [];
  for (const feature of features) {
    const own = known.has(feature)
      ? feature
      : marked.find((each) => feature.startsWith(`${each}=`));
    const name = own ?? feature.replace(/=.+/s, "");
    const words = name === feature ? [] : [feature.slice(name.length + 1)];
    const previous = origins.at(-1);
    if (previous?.name === name && words.length > 0) previous.words.push(...words);
    else origins.push({ name, words });
  }
  return origins;
}

function* wordsIn(table: Table, index: number): Job<Categories> {
  return (yield* labelsOf(table, index))?.classes ?? [];
}

function* knownCount(table: Table, index: number, known: readonly string[]): Job<number> {
  const keys = new Set(known.map(classKey));
  return (yield* wordsIn(table, index)).filter(({ key }) => keys.has(key)).length;
}

function* otherWords(table: Table, index: number, known: readonly string[]): Job<string[]> {
  const keys = new Set(known.map(classKey));
  return (yield* wordsIn(table, index)).filter(({ key }) => !keys.has(key)).map(({ name }) => name);
}

/** The column that holds the training classes. Of several, or of none, it is found as in any file. */
function* labelAmong(table: Table, classes: readonly string[], features: number[]): Job<number> {
  if (typeof table.label === "number") return table.label;
  const open = [...table.columns.keys()].filter((at) => !features.includes(at) && !isId(table, at));
  const fitting: number[] = [];
  for (const index of open) if ((yield* knownCount(table, index, classes)) > 0) fitting.push(index);
  const candidates = fitting.length > 0 ? fitting : open;
  if (candidates.length === 1) return candidates[0] as number;
  const taken = [...table.columns.keys()].filter((index) => !candidates.includes(index));
  return yield* findLabel(table, taken, {}, []);
}

/** Where there are too many columns, ids and other text are those that training left out. */
function* byPosition(table: Table, label: number, origins: readonly Origin[]): Job<number[]> {
  const others = [...table.columns.keys()].filter((index) => index !== label);
  if (others.length <= origins.length) return others;
  const words = origins.flatMap((origin) => origin.words);
  const used: number[] = [];
  for (const index of others.filter((each) => !isId(table, each))) {
    const numeric = columnOf(table, index).kind === "number";
    if (numeric || (yield* knownCount(table, index, words)) > 0) used.push(index);
  }
  return used;
}
