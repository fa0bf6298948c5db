// The numbers of one line of a log, under the names that the line gives them.

import { vectorsOf } from "./brackets.js";
import { number, numbersOf } from "./plain.js";
import { isCountName, isWeightName, type Name, unitOf, type Word, wordsOf } from "./vocabulary.js";

/** The lengths of w and of α. */
export interface Sizes {
  dimensions: number;
  points: number;
}

/** A number, or numbers that belong together. */
export interface Cell {
  values: string[];
  isList: boolean;
  /** The text between the cell before and this one. */
  label: string;
  name?: Name;
  subscript?: number;
}

const tokens = new RegExp(
  [
    // x3 as a point, a word with any subscript, a number.
    String.raw`(?<![a-z])x_?(?<point>\d+)(?!\d|['"]? ?[:=]\s*(?:[-+\d.[(]|$))`,
    String.raw`(?:weight|theta) \d+(?= ?[:=])|(?!(?:nan|inf)\b)[a-zαθω_]+(?:\d+(?![.\d]))?`,
    `(?<scalar>${number})`,
  ].join("|"),
  "g",
);

const arrow = /^\s*(?:-+>|=+>|→|to|变为)\s*$/;
const hasWords = (label: string): boolean => /\p{L}/u.test(label.replace(/\band\b|和/g, ""));
export const isLabelled = ({ label }: { label: string }): boolean => hasWords(label);

/** The cells of a line with no names yet, and the text after the last. */
export function split(text: string): { cells: Cell[]; tail: string } {
  const cells: Cell[] = [];
  let end = 0;
  const add = (start: number, length: number, numbers: string, isPoint = false): void => {
    const values = numbersOf(numbers);
    if (values.length === 0) return;
    const cell: Cell = { values, isList: values.length > 1, label: text.slice(end, start) };
    cells.push(isPoint ? { ...cell, name: "point", label: `${cell.label}x` } : cell);
    end = start + length;
  };
  const addScalars = (from: number, to?: number): void => {
    for (const { 0: token, index, groups = {} } of text.slice(from, to).matchAll(tokens))
      add(from + index, token.length, groups.point ?? groups.scalar ?? "", !!groups.point);
  };
  let from = 0;
  for (const vector of vectorsOf(text)) {
    addScalars(from, vector.start);
    add(vector.start, vector.end - vector.start, text.slice(vector.start, vector.end));
    from = vector.end;
  }
  addScalars(from);
  return { cells, tail: text.slice(end) };
}

/** How many numbers a name stands for. */
export function widthOf({ name, subscript }: Partial<Word>, { dimensions, points }: Sizes): number {
  if (subscript !== undefined) return 1;
  if (name === "w" || name === "theta") return dimensions;
  return name === "alpha" ? points : name === "gram" ? points ** 2 : 1;
}

const joined = (cells: Cell[]): Cell => ({
  ...(cells[0] as Cell),
  values: cells.flatMap(({ values }) => values),
  isList: cells.length > 1 || !!cells[0]?.isList,
});

/** Gives each title its cells, as under a header. Undefined unless they come out even. */
export function laidOut(titles: Partial<Word>[], cells: Cell[], sizes: Sizes): Cell[] | undefined {
  const named: Cell[] = [];
  let at = 0;
  for (const title of titles) {
    const width = cells[at]?.isList ? 1 : widthOf(title, sizes);
    const taken = cells.slice(at, at + width);
    if (taken.length < width || (width > 1 && taken.some(({ isList }) => isList))) return undefined;
    named.push(titled(joined(taken), title));
    at += width;
  }
  return at === cells.length ? named : undefined;
}

export function titled(cell: Cell, { name, subscript, text = "" }: Partial<Word>): Cell {
  return { ...cell, name, subscript, label: text };
}

/** In "w, b = …" the names come first, and then all their numbers. */
function nameInTurn(cells: Cell[], at: number, sizes: Sizes): boolean {
  const words = wordsOf((cells[at] as Cell).label);
  let first = words.length - 1;
  while (first > 0 && !hasWords((words[first - 1] as Word).after)) first--;
  if (words.length - first < 2) return false;
  let end = at + 1;
  while (cells[end] && !isLabelled(cells[end] as Cell)) end++;
  for (; first < words.length - 1; first++) {
    const titles = words.slice(first);
    const isList = titles.filter(({ name }) => isWeightName(name)).length > 1;
    const named = isList && laidOut(titles, cells.slice(at, end), sizes);
    if (named) return cells.splice(at, end - at, ...named).length > 0;
  }
  return false;
}

/** The word of a label that names its number: the last, unless that only says when. */
function namingWord(cell: Cell, words: Word[], isLast: boolean): Word | undefined {
  const last = words.at(-1);
  // "the weights on all samples", "w (with bias)" and "the bias of the output" name their subject first.
  const subjects = cell.isList ? ["w", "theta", "alpha"] : last?.name === "other" ? ["b"] : [];
  const first = words.findLastIndex(({ name }) => subjects.includes(name));
  const isOneClause = words
    .slice(first, -1)
    .every(({ after }) => /\p{L}/u.test(after) && !/[,;|]|\. /.test(after));
  if (first >= 0 && isOneClause && (last?.name === "other" || last?.name === "b"))
    return words[first];
  if (!isCountName(last?.name)) return last;
  // "weights after epoch 3: …" has a count, and "b after the update is 3" has not.
  const isCount = !cell.isList && /^\d+\.?$/.test(cell.values[0] as string);
  if (isCount && !isLast && /^[ #(]*$/.test(last?.after ?? "")) return last;
  const subject = words.findLast(({ name }) => !isCountName(name));
  if (isWeightName(subject?.name) && !/^(?:number|num|total)|次数/.test(cell.label.trim()))
    return subject;
  // 更新次数 and "update count" are of updates, whatever the last word is.
  const updates = words.find(({ name }) => name === "updates");
  if (isCount) return updates ?? last;
  return updates?.text === "updates" && !cell.isList ? updates : undefined;
}

/** Whether a label ends in its name, so that a word after the number belongs to the next one. */
const isAttached = (word?: Word): boolean =>
  !!word &&
  /^(?:[\s:=#'"]|is|为|是)*$/.test(word.after) &&
  !/[一-鿿]$/.test(word.text + word.after);

/** In "b = -3,5" the 5 may be a count, or what follows a decimal comma. */
function mayBeDecimals(before: Cell | undefined, { name, label, values }: Cell): boolean {
  const isWhole = (digits?: string[]): boolean => /^-?\d+$/.test(String(digits));
  return (
    !name && label === "," && before?.name === "b" && isWhole(before.values) && isWhole(values)
  );
}

/** In "b < -3" and "-sign(x1 + x2 - 3)" the numbers are not the weights themselves. */
const isQualified = ({ name, label }: Cell): boolean =>
  isWeightName(name) && /(?:\bb ?(?:[<>≠≤≥]=?|!=)|-(?:sign)?\( w =) ?$/.test(label);

function nameEach(cells: Cell[], tail: string, sizes: Sizes): void {
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at] as Cell;
    const [before, next] = [cells[at - 1], cells[at + 1]];
    if (cell.name || nameInTurn(cells, at, sizes)) continue;
    if (before && arrow.test(cell.label)) {
      // "w: [0, 0] -> [3, 3]" is w twice. "[3, 3] -> 1" is a prediction.
      const isChange = before.values.length === cell.values.length;
      if (isChange) Object.assign(cell, { name: before.name, subscript: before.subscript });
      else if (!cell.isList && before.isList)
        [before.name, cell.name] = [before.name ?? "other", "other"];
      continue;
    }
    const words = wordsOf(cell.label);
    const word = namingWord(cell, words, !next);
    const unit = cell.isList || isAttached(word) ? undefined : unitOf(next?.label ?? tail);
    const isOrdinal = unit?.name === "other" && /第\s*$/.test(cell.label);
    const isUpdates = unit?.name === "iterations" && word?.name === "updates";
    cell.name = isOrdinal ? "point" : isUpdates ? "updates" : (unit?.name ?? word?.name);
    cell.subscript = unit ? undefined : word?.subscript;
    // "W 2 [3 3]" is the second w.
    if (cell.name === "w" && !cell.isList && next?.isList && /w ?#?$/.test(cell.label))
      cell.name = "iterations";
    if (mayBeDecimals(before, cell) || isQualified(cell)) cell.name = "doubtful";
    if (!next) continue;
    if (unit) next.label = unit.rest;
    // "weights after 7 updates: …" names the cell after the count.
    const waiting = isCountName(cell.name) && words.findLast(({ name }) => isWeightName(name));
    if (waiting && !isLabelled(next)) next.label = `${waiting.text} ${next.label}`;
  }
}

/** Joins entries that have subscripts, such as w2=3 w1=3, in the order of those. */
function withSubscriptsJoined(cells: Cell[], sizes: Sizes): Cell[] {
  const groups: Map<number, Cell>[] = [];
  const latest = new Map<Name | undefined, Map<number, Cell>>();
  for (const cell of cells) {
    const { name, subscript = NaN } = cell;
    const isEntry = subscript >= 0 && !cell.isList && name !== "b";
    const open = isEntry && !latest.get(name)?.has(subscript) ? latest.get(name) : undefined;
    const group = (open ?? new Map()).set(subscript, cell);
    if (!open) groups.push(group);
    if (isEntry) latest.set(name, group);
  }
  return groups.flatMap((group) => {
    const entries = [...group].sort(([one], [other]) => one - other).map(([, cell]) => cell);
    const { name, subscript: from = 0 } = entries[0] as Cell;
    const spare = entries.length - (name === "alpha" ? sizes.points : sizes.dimensions);
    const isWhole = from <= 1 && entries.every(({ subscript }, k) => subscript === from + k);
    return isWhole && (spare === 0 || spare === 1) ? joined(entries) : entries;
  });
}

/** How many cells from this one on are the entries of one vector, as in w = 3, 3. */
function entriesFrom(cells: Cell[], at: number, sizes: Sizes): number {
  const first = cells[at] as Cell;
  const isPoint = first.name === "point";
  const width = isPoint ? sizes.dimensions : widthOf({ name: first.name }, sizes);
  const continues = (cell?: Cell): boolean =>
    !!cell && !cell.name && !isLabelled(cell) && (!cell.isList || first.name === "gram");
  if (width === 1 || (first.isList && first.name !== "gram")) return 1;
  let count = 1;
  while (continues(cells[at + count])) count++;
  if (first.name === "gram") return count;
  if (count < width || (isPoint && /x$/.test(first.label))) return 1;
  return count === width + 1 && first.name !== "alpha" && !isPoint ? count : width;
}

/** Joins the entries of each vector, and settles the names that depend on a cell's length. */
export function gathered(apart: Cell[], sizes: Sizes): Cell[] {
  const cells = withSubscriptsJoined(apart, sizes);
  const result: Cell[] = [];
  for (let at = 0, count = 1; at < cells.length; at += count) {
    count = entriesFrom(cells, at, sizes);
    const cell = joined(cells.slice(at, at + count));
    result.push({ ...cell, name: settledName(cell, sizes) });
  }
  return result;
}

function settledName({ name, values, subscript, label }: Cell, sizes: Sizes): Name | undefined {
  const isScalar = values.length === 1;
  if (name === "w" || name === "theta") {
    if (!isScalar || sizes.dimensions === 1) return subscript === 0 && isScalar ? "b" : "w";
    if (subscript === 0) return "b";
    if (name === "theta" && subscript === undefined) return "threshold";
    // On paper, a vector of zeros is written 0.
    return values[0] === "0" && subscript === undefined ? "w" : "doubtful";
  }
  if (name === "alpha" || name === "gram") {
    if (values.length === widthOf({ name }, sizes)) return name;
    if (name === "alpha" && `${values}` === "0") return name;
    // One α is a learning rate, and a letter alone may stand for anything.
    if (isScalar) return name === "alpha" && subscript !== undefined ? "doubtful" : "other";
    return /alpha|α|gram/.test(label) ? name : undefined;
  }
  return name;
}

export function cellsOf(text: string, sizes: Sizes): Cell[] {
  const { cells, tail } = split(text);
  nameEach(cells, tail, sizes);
  // "b = −three" has a value that we cannot read.
  const lost = wordsOf(tail).find(({ name, after }) => isWeightName(name) && /^ ?=/.test(after));
  if (lost && cells[0])
    cells.push({ name: "doubtful", label: lost.text, isList: false, values: [`${lost.text} = ?`] });
  return gathered(cells, sizes);
}
