// A table of formulas that stays on the paper and keeps every digit. One that is too wide gets
// smaller type, then cells of several lines, and at last goes on in further tables beneath.

import { max, range, sum } from "d3-array";
import { type Job, part } from "../../../base/slices.js";
import { latexMath } from "../../../notation/latex.js";
import type { Heading } from "../../../notation/tables/table.js";
import { latexText } from "../escape.js";
import { inPieces } from "../pieces.js";
import { headingWidth, termsOf, widestTerm, widthOf } from "./width.js";

export interface Row {
  cells: string[];
  /** Whether a rule goes above it. */
  ruled?: boolean;
}

export interface Contents {
  head: Heading[];
  rows: Row[];
  /** How many columns, from the left, tell which row is which. Each further table repeats them. */
  naming: number;
}

export interface Room {
  /** In ems of the text around the table. */
  width: number;
  /** With more lines than this, the table is one that can break across pages. */
  lines: number;
}

interface Column {
  at: number;
  /** The width of the widest cell, and that of the widest part that cannot be broken. */
  whole: number;
  least: number;
}

interface Type {
  commands: string;
  /** Its em, and the space between two columns in those. */
  em: number;
  gap: number;
}

const normalType: Type = { commands: "", em: 1, gap: 1.2 };
const smallType: Type = {
  commands: "\\footnotesize\\setlength{\\tabcolsep}{0.4em}",
  em: 0.86,
  gap: 0.8,
};

/** The lines of a row stay on one page, unless there are more than this. */
const mostLinesKept = 8;

function* measuring({ head, rows }: Contents): Job<Column[]> {
  const columns = head.map(headingWidth).map((width, at) => ({ at, whole: width, least: width }));
  for (const [at, { cells }] of rows.entries()) {
    for (const column of columns) {
      const cell = cells[column.at] ?? "";
      const width = widthOf(cell);
      column.whole = Math.max(column.whole, width);
      if (width > column.least) column.least = Math.max(column.least, widestTerm(cell));
    }
    yield at / rows.length;
  }
  return columns;
}

/** The columns of each table. Where it takes several, cells get room for more than one entry. */
function divided(columns: Column[], naming: number, width: number, gap: number): Column[][] {
  if (sum(columns, ({ least }) => least + gap) <= width) return [columns];
  const needs = ({ whole, least }: Column): number =>
    Math.max(least, Math.min(whole, width / 4)) + gap;
  const names = columns.slice(0, naming);
  const tables: Column[][] = [];
  for (const column of columns.slice(naming)) {
    const last = tables.at(-1);
    if (last && sum([...last, column], needs) <= width) last.push(column);
    else tables.push([...names, column]);
  }
  return tables;
}

/** Each column has its least width, and an equal part of the rest until it needs no more. */
function widthsOf(columns: Column[], width: number, gap: number): Map<Column, number> {
  const want = ({ whole, least }: Column): number => whole - least;
  const widths = new Map<Column, number>();
  let spare = Math.max(width - sum(columns, ({ least }) => least + gap), 0);
  for (const column of [...columns].sort((a, b) => want(a) - want(b))) {
    const part = spare / (columns.length - widths.size);
    widths.set(column, want(column) <= part ? Infinity : column.least + part);
    spare -= Math.min(want(column), part);
  }
  return widths;
}

function linesOf(formula: string, width: number): string[] {
  if (width === Infinity) return [formula];
  const lines: string[] = [];
  for (const term of termsOf(formula)) {
    const longer = `${lines.at(-1)} ${term}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(term);
  }
  return lines;
}

function latexHeading({ text, words }: Heading): string {
  return words ? latexText(text) : latexMath(text);
}

function* setting(
  { head, rows }: Contents,
  columns: Column[],
  { commands, gap }: Type,
  room: Room,
): Job<string[]> {
  const widths = widthsOf(columns, room.width, gap);
  const wraps = (column: Column): boolean => widths.get(column) !== Infinity;
  const rowEnd = columns.some(wraps) ? "\\\\[0.5ex]\n" : "\\\\\n";
  let lineCount = 0;
  const set = ({ cells, ruled }: Row): string => {
    const broken = columns.map((column) =>
      linesOf(cells[column.at] ?? "", widths.get(column) as number),
    );
    const lines = range(max(broken, ({ length }) => length) ?? 1).map(
      (line) => `${broken.map((cell) => latexMath(cell[line] ?? "")).join(" & ")} `,
    );
    const lineEnd = lines.length > mostLinesKept ? "\\\\\n" : "\\\\*\n";
    lineCount += lines.length;
    return (ruled ? "\\hline\n" : "") + lines.join(lineEnd) + rowEnd;
  };
  const body = yield* inPieces(rows.length, (at) => set(rows[at] as Row));

  const isLong = lineCount > room.lines;
  const alignments = columns.map((column, at) => (wraps(column) ? "l" : at === 0 ? "r" : "c"));
  const headings = columns.map(({ at }) => latexHeading(head[at] as Heading));
  const opening = isLong ? "\\begin{longtable}[l]" : "\\noindent\\begin{tabular}";
  return [
    `{${commands}${opening}{${alignments.join("")}}\n`,
    `\\hline\n${headings.join(" & ")} \\\\\n\\hline\n${isLong ? "\\endhead\n" : ""}`,
    ...body,
    `\\hline\n\\end{${isLong ? "longtable" : "tabular"}}}\n`,
  ];
}

/** The table, in pieces for a Blob. */
export function* latexTable(contents: Contents, room: Room): Job<string[]> {
  const columns = yield* part(0, 0.3, measuring(contents));
  const fits = sum(columns, ({ whole }) => whole + normalType.gap) <= room.width;
  const type = fits ? normalType : smallType;
  const width = room.width / type.em;
  const tables = divided(columns, contents.naming, width, type.gap);
  const progress = (done: number): number => 0.3 + (0.7 * done) / tables.length;
  const pieces: string[][] = [];
  for (const [at, some] of tables.entries()) {
    const job = setting(contents, some, type, { ...room, width });
    if (at > 0) pieces.push(["\n\\medskip\n"]);
    pieces.push(yield* part(progress(at), progress(at + 1), job));
  }
  return pieces.flat();
}
