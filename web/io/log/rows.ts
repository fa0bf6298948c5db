// The lines of a log, made into rows: what was wrapped is joined, and a list of rows is split.

import type { Job } from "../../base/slices.js";
import { type Cell, cellsOf, isLabelled, type Sizes, split, widthOf } from "./cells.js";
import { Header } from "./header.js";
import type { Likeness } from "./likeness.js";
import { isBare, numbersOf } from "./plain.js";
import { turnedUpright } from "./sideways.js";
import { closingWords, convergenceWords, isWeightName, type Name, wordsOf } from "./vocabulary.js";

export interface Row {
  cells: Cell[];
  /** The lines that it was read from, counted from 0. */
  lines: number[];
  /** It is in the words of a result, or comes after them. */
  closing?: boolean;
  converged?: boolean;
  /** The line of the header that it stands under. */
  table?: number;
  /** A line of dots stands before it. */
  skips?: boolean;
}

export interface Rows {
  rows: Row[];
  headers: number[];
}

const depthOf = (text: string): number => text.split("[").length - text.split("]").length;
const lastEntry = /(?<![a-z])(w|weights?|theta|θ|alpha|α|a)[_ ]?(\d+) ?[:=] ?[-\d.e]+\W*$/;

/** Whether a line gives another entry of a vector, as "w2 = 3" does after "w1 = 3". */
function isNextEntry(before: string, line: string, places: Set<string | undefined>): boolean {
  const [, name, place] = lastEntry.exec(before.slice(-60)) ?? [];
  if (!name) return false;
  const [whole, nextName, nextPlace] = lastEntry.exec(line.slice(-60)) ?? [];
  return whole === line.trimStart() && nextName === name && !places.add(place).has(nextPlace);
}

/** Where the text that begins on a line ends: brackets close, and a name gets its numbers. */
function endOf(texts: string[], start: number, sizes: Sizes): number {
  let end = start + 1;
  let depth = depthOf(texts[start] as string);
  const word = wordsOf(split(texts[start] as string).tail).at(-1);
  const isWaiting =
    word && !/\p{L}{4}/u.test(word.after) && !Header.of(texts[start] as string, sizes);
  let wanted = isWaiting ? widthOf({ name: word.name }, sizes) : 0;
  // A column of numbers may hold b as well.
  let hasRoomForB = wanted === sizes.dimensions && isWeightName(word?.name);
  const places = new Set<string | undefined>();

  for (let at = end; at < texts.length; at++) {
    const text = texts[at] as string;
    if (!text.trim() && (depth > 0 || wanted > 0 || at === end)) {
      hasRoomForB &&= wanted > 0;
      continue;
    }
    const count = numbersOf(text).length;
    const isWanted = isBare(text) && (wanted > 0 || (hasRoomForB && count === 1 && wanted === 0));
    const isInside = depth > 0 && /^\s*(?:[-\d.[\]()]|$)/.test(text);
    if (!isWanted && !isInside && !isNextEntry(texts[end - 1] as string, text, places)) break;
    hasRoomForB &&= count === 1 && !text.includes("[");
    wanted -= count;
    depth += depthOf(text);
    end = at + 1;
  }
  return end;
}

const widthsOf = (cells: Cell[]): string => cells.map(({ values }) => values.length).join();

/** A history printed as one list has the same few cells again and again. */
function repeatedParts(cells: Cell[]): Cell[][] {
  for (let size = 1; size <= 8 && 3 * size <= cells.length; size++) {
    const first = cells.slice(0, size);
    const repeats = (cell: Cell, k: number): boolean =>
      cell.values.length === first[k % size]?.values.length &&
      (!cell.name || cell.name === first[k % size]?.name);
    if (cells.length % size > 0 || !first.some(({ isList }) => isList) || !cells.every(repeats))
      continue;
    return Array.from({ length: cells.length / size }, (_, part) =>
      first.map((model, k) => ({ ...model, values: (cells[part * size + k] as Cell).values })),
    );
  }
  return [cells];
}

const isNameless = ({ cells }: Row): boolean =>
  cells.every((cell) => !cell.name && !isLabelled(cell));

function merged([first, ...rest]: Row[]): Row {
  const rows = [first as Row, ...rest];
  return {
    ...first,
    cells: rows.flatMap(({ cells }) => cells),
    lines: rows.flatMap(({ lines }) => lines),
  };
}

/** Nameless lines that take turns, such as those of print(w) and print(b), are one row a turn. */
function inTurns(block: Row[], likeness: Likeness, sizes: Sizes): Row[] {
  const isLone = ({ cells }: Row): boolean => cells.length === 1 && !cells[0]?.isList;
  if (block.every(isLone)) return block.length <= sizes.dimensions + 1 ? [merged(block)] : block;
  const isWhole = ({ cells }: Row): boolean =>
    cells.length > 1 && (cells.some(({ isList }) => isList) || cells.length > sizes.dimensions);
  const turns: Row[][] = [];
  for (const row of block) {
    const turn = turns.at(-1);
    const opening = turn?.[0];
    const isNew =
      !opening ||
      isWhole(row) ||
      isWhole(opening) ||
      widthsOf(row.cells) === widthsOf(opening.cells);
    if (isNew) turns.push([row]);
    else turn.push(row);
  }
  // A point and the weights may have the same shape, and take turns too.
  const opensWithPoint = (parity: number): boolean =>
    turns.every((turn, k) => k % 2 !== parity || likeness.isPoint(turn[0]?.cells[0]?.values ?? []));
  const inPairs =
    turns.length % 2 === 0 && turns.length > 4 && opensWithPoint(0) && !opensWithPoint(1);
  if (!inPairs) return turns.map(merged);
  return turns.flatMap((turn, k) => (k % 2 ? [] : [merged([...turn, ...(turns[k + 1] as Row[])])]));
}

/** Finds a matrix with a row for each point and no name, and makes it one cell with this name. */
function withMatrixNamed(
  rows: Row[],
  name: Name,
  isIt: (rows: string[][]) => boolean,
  { points }: Sizes,
): Row[] {
  const valuesOf = (row: Row): string[] => row.cells.flatMap(({ values }) => values);
  const isFree = (row?: Row): boolean =>
    !!row && row.cells.every((cell) => !cell.name || cell.name === name);
  for (let at = 0; at < rows.length; at++) {
    const width = valuesOf(rows[at] as Row).length;
    if (isFree(rows[at - 1]) && valuesOf(rows[at - 1] as Row).length === width) continue;
    const block = rows.slice(at, at + (width === points ** 2 ? 1 : points));
    if (!block.every(isFree) || !isIt(block.map(valuesOf))) continue;
    const cell: Cell = { name, label: "", isList: true, values: block.flatMap(valuesOf) };
    return [
      ...rows.slice(0, at),
      { ...merged(block), cells: [cell] },
      ...rows.slice(at + block.length),
    ];
  }
  return rows;
}

function withTurnsJoined(rows: Row[], likeness: Likeness, sizes: Sizes): Row[] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    const block = blocks.at(-1);
    const continues = block && isNameless(row) && isNameless(block[0] as Row) && !row.skips;
    if (continues) block.push(row);
    else blocks.push([row]);
  }
  return blocks.flatMap((block) => (block.length > 1 ? inTurns(block, likeness, sizes) : block));
}

export function* rowsOf(texts: string[], likeness: Likeness, sizes: Sizes): Job<Rows> {
  const rows: Row[] = [];
  const headers: number[] = [];
  let header: Header | undefined;
  // What lines with no numbers say of the row after them.
  let said = "";
  let skips = false;

  for (let start = 0, end = 0; start < texts.length; start = end) {
    yield start / texts.length;
    end = start + 1;
    if (!texts[start]?.trim()) continue;
    const upright = turnedUpright(texts, start);
    end = upright?.end ?? endOf(texts, start, sizes);
    const text = texts.slice(start, end).join(" ");
    const next = Header.of(text, sizes);
    if (next) {
      header = next;
      headers.push(start);
      continue;
    }
    skips ||= rows.length > 0 && /^[\s.⋮⋯]+$/.test(text) && /\.{3}|[⋮⋯]/.test(text);
    said += text;
    const lines = Array.from({ length: end - start }, (_, k) => start + k).filter((at) =>
      texts[at]?.trim(),
    );
    const titled = header?.cellsOf(text);
    const parts =
      upright?.lines.map((line) => cellsOf(line, sizes)) ??
      (titled ? [titled] : repeatedParts(cellsOf(text, sizes)));
    const table = upright ? start : titled && headers.at(-1);
    if (!parts[0]?.length) continue;
    const [closing, converged] = [closingWords.test(said), convergenceWords.test(said)];
    for (const cells of parts) {
      rows.push({ cells, lines, closing, converged, table, skips });
      skips = false;
    }
    said = "";
  }
  const isData = (matrix: string[][]): boolean =>
    matrix.length < rows.length && likeness.isData(matrix);
  const isGram = (matrix: string[][]): boolean => likeness.isGram(matrix.flat());
  const named = withMatrixNamed(
    withMatrixNamed(rows, "other", isData, sizes),
    "gram",
    isGram,
    sizes,
  );
  return { rows: withTurnsJoined(named, likeness, sizes), headers };
}
