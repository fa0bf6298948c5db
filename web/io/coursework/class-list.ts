// A pasted class list. Which of its columns is the id is proposed, and the instructor decides.
import { max, range } from "d3-array";
import Papa from "papaparse";
import { identifyingColumns, namesStudents } from "./headings.js";
import { isBlank, type Student } from "./students.js";

/** What a student hands in as: a column, counted from 0, or all of their line. */
type IdSource = number | "line";

export interface ListChoices {
  hasHeader?: boolean;
  id?: IdSource;
}

export interface Listed extends Required<Student> {
  /** All of their line. */
  cells: string[];
  /** Their name and nothing else, if the list has one. */
  fullName: string;
}

export interface ClassList {
  hasHeader: boolean;
  /** Absent until the instructor chooses, where the list leaves it open. */
  id?: IdSource;
  columns: { heading?: string; sample: string }[];
  students: Listed[];
  /** The lines that have nothing in the id's column. */
  withoutId: string[];
}

interface Line {
  text: string;
  cells: string[];
}

const hasDigit = (text: string): boolean => /\p{Nd}/u.test(text);

/** A word ends at a space, a comma or a bracket. Chinese needs no space before or after a number. */
const word = /[^\s,;:，；：#、()（）\p{Script=Han}]+|\p{Script=Han}+/gu;

/** A line with no delimiter has its name in the first column, and each number in one more. */
function cellsOf(line: string, delimiter?: string): string[] {
  if (delimiter) return Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
  const words: string[] = line.match(word) ?? [];
  const isNumber = (each: string): boolean => hasDigit(each) && !each.includes("@");
  return [words.filter((each) => !isNumber(each)).join(" "), ...words.filter(isNumber)];
}

function lineOf(typed: string, delimiter?: string): Line {
  const tidy = (text: string): string => text.replaceAll('"', "").replace(/\s+/g, " ").trim();
  // The list's own numbering, as in "3. Ada", is no student number.
  const line = typed.replace(/^ *\d{1,3}[.)、] ?(?=.)/, "");
  return { text: tidy(line), cells: cellsOf(line, delimiter).map(tidy) };
}

function isHeading(first: Line, others: readonly Line[], delimiter?: string): boolean {
  const othersHaveNumbers = others.length > 1 && others.every(({ text }) => hasDigit(text));
  const headings = delimiter ? first.cells : [first.text];
  return namesStudents(headings) || (othersHaveNumbers && !hasDigit(first.text));
}

/** A heading may name the id. Under none, only a list's one column of plain numbers is taken. */
function proposedId(head: readonly string[], columns: readonly string[][]): IdSource | undefined {
  const filled = range(columns.length).filter((column) => columns[column]?.some(Boolean));
  const [named, otherHalf] = identifyingColumns(head, filled);
  if (named !== undefined && otherHalf === undefined) return named;

  const countsLines = (cells: string[]): boolean => cells.every((cell, at) => cell === `${at + 1}`);
  const [numbers, more] = columns.filter((cells) =>
    cells.some((cell) => hasDigit(cell) && !cell.includes("@")),
  );
  if (!numbers) return "line";
  const isPlain = numbers.every((cell) => /^\p{L}*\p{Nd}+\p{L}*$/u.test(cell));
  const isOwn = new Set(numbers).size === numbers.length && !countsLines(numbers);
  return head.length === 0 && !more && isPlain && isOwn ? columns.indexOf(numbers) : undefined;
}

/** A sheet is headed with the name and the id, and not with a phone number or a date. */
function studentOn({ text, cells }: Line, id: IdSource): Required<Student> {
  if (id === "line") return { id: text, name: text };
  const shown = cells.filter((cell, column) => cell && (column === id || !hasDigit(cell)));
  return { id: cells[id] ?? "", name: shown.join(" ") };
}

function nameColumns(head: readonly string[], columns: readonly string[][]): number[] {
  const ofWords = range(columns.length).filter(
    (column) => !columns[column]?.some((cell) => hasDigit(cell) || cell.includes("@")),
  );
  const headed = identifyingColumns(head, ofWords);
  return headed.length > 0 ? headed : ofWords;
}

export function readClassList(list: string, choices: ListChoices = {}): ClassList {
  const typed = list.split(/\r\n?|\n/).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const delimiter = ["\t", ";", ",", "，"].find(
    (each) => 2 * typed.filter((line) => line.includes(each)).length > typed.length,
  );
  const all = typed.map((line) => lineOf(line, delimiter));
  const [first, ...others] = all;
  const { hasHeader = first !== undefined && isHeading(first, others, delimiter) } = choices;
  const lines = hasHeader ? others : all;
  // Only a delimiter says which heading stands over which column.
  const head = (hasHeader && delimiter && first?.cells) || [];
  const columns = range(max(lines, ({ cells }) => cells.length) ?? 0).map((column) =>
    lines.map(({ cells }) => cells[column] ?? ""),
  );

  const { id = proposedId(head, columns) } = choices;
  const named = nameColumns(head, columns);
  const listed = (line: Line, source: IdSource): Listed => ({
    ...studentOn(line, source),
    cells: line.cells,
    fullName: named
      .map((column) => line.cells[column])
      .join(" ")
      .trim(),
  });
  const students = id === undefined ? [] : lines.map((line) => listed(line, id));
  return {
    hasHeader,
    id,
    columns: columns.map((cells, at) => ({ heading: head[at], sample: cells.find(Boolean) ?? "" })),
    students: students.filter((student) => !isBlank(student.id)),
    withoutId: students.flatMap((student, at) => (isBlank(student.id) && lines[at]?.text) || []),
  };
}
