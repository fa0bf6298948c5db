/** Data in brackets: code, what a program prints, JSON, and the points on a problem sheet. */
import { type Job, part } from "../../../base/slices.js";
import { type Literal, parseLiterals, withAsciiMarks } from "../../literals.js";
import { pointsAmong, readProblemSheet } from "../literal/problem-sheet.js";
import { arraysIn, lastChanges } from "../literal/program.js";
import type { TableOptions } from "../options.js";
import { readError, readLimits } from "../problems.js";
import { type NamedArray, tableFromArrays } from "../table/arrays.js";
import type { Table } from "../table/table.js";
import type { TextFile } from "../text.js";
import { classIn, roleOfArray } from "../vocabulary.js";
import type { Format } from "./format.js";

const value = String.raw`(?:[-+]?\.?\d[\d.e+-]*[fFdL]?|""|'[^']*'|True|False)`;
/** A bracket with two values in it. */
const twoValues = new RegExp(String.raw`[[({] ?${value}(?: ?[,;:] ?| )(?:[-+.\d"'[({TFtfn]|$)`);
/** Braces around one thing, or before fields that have none, as in {x} or {a, b};label. */
const bracedName = String.raw`\{(?:[^{}:,]+\}|[^}]*\}+[,;|] ?\w[^}]*$)`;
/** A line that no table has. */
const code = new RegExp(
  String.raw`^ ?(?:\[ ?(?:[[({]|$)|(?!${bracedName})\{)|(?:=|<-) ?[\w. ]{0,40}(?:\[\])*\(? ?(?:[[{]|c\() ?(?:${value}|[[({]|$)|\[ ?\[`,
);
/** A program's data may come long after the lines that are sampled. */
const program = /^(?:import [\w.]+(?: as \w+)? ?$|from [\w.]+ import | ?def \w+\(| ?int main ?\()/;
const bareNumbers = /\d[\s,;|]+[-+.]?\d/;

export const literal: Format<TextFile> = {
  recognises({ sample }) {
    const lines = sample.map((line) =>
      withAsciiMarks(line.slice(0, 500))
        .replace(/"[^"]*"/g, '""')
        .replace(/\s+/g, " "),
    );
    const points = lines.filter((line) => twoValues.test(line)).length;
    const rows = lines.filter((line) => !twoValues.test(line) && bareNumbers.test(line)).length;
    const opens = /^ ?\[/.test(lines[0] ?? "") && twoValues.test(lines[0] ?? "");
    return (
      opens ||
      lines.some((line) => code.test(line) || program.test(line)) ||
      (points > 0 && points >= rows)
    );
  },
  read,
};

function* read(file: TextFile, { sheet }: TableOptions): Job<Table> {
  const whole = yield* part(0, 0.05, file.whole());
  if (whole.length > readLimits.literalLength) {
    throw readError("file-too-large", { limit: readLimits.literalLength });
  }
  const text = withoutNew(withoutDocstrings(withoutPrompts(whole)));
  const items = yield* part(0.05, 0.6, parseLiterals(text));
  return yield* part(0.6, 0.6, tableAmong(items, text, sheet));
}

function* tableAmong(items: readonly Literal[], text: string, sheet?: string): Job<Table> {
  const arrays = yield* arraysIn(items);
  const isProgram = namesItsArrays(arrays) || arrays.some(({ width }) => width > 1);
  const points = isProgram ? [] : yield* pointsAmong(items, text);
  if (points.length > 1) return yield* readProblemSheet(points, withAsciiMarks(text));
  return yield* tableFromArrays(arrays, sheet, yield* lastChanges(items));
}

/** Lists called y or height are a program's columns. Those called x1, A or positive are points. */
function namesItsArrays(arrays: readonly NamedArray[]): boolean {
  const names = new Set(arrays.map(({ name }) => name));
  const isColumn = (name: string): boolean =>
    name.length > 1 && !roleOfArray(name).numbered && !classIn(name);
  return (
    arrays.some(({ name, rows }) => rows > 0 && roleOfArray(name).role === "labels") ||
    (names.size > 1 && names.size === arrays.length && [...names].every(isColumn))
  );
}

/** Triple quotes that open a line put code out of use. Others are matched too, to stay in step. */
function withoutDocstrings(text: string): string {
  const quoted = /(?<=^ {0,16})("""|''').*?\1|(""".*?"""|'''.*?''')/gms;
  return text.replace(quoted, (all, _, assigned) => assigned ?? all.replace(/[^\n]+/g, ""));
}

/** In Java, new double[] {3, 3} and new Point(3, 3, 1) are their brackets. */
function withoutNew(text: string): string {
  return text.replace(
    /\bnew \w{0,30}(?:(?:\[\]){1,4}(?= ?\{)|(?:Point|Sample|Example)(?=\())/g,
    "",
  );
}

/** Blanks the dots that continue a line, in Python's console and in MATLAB, and omit nothing. */
function withoutPrompts(text: string): string {
  const session = /^(?:>>>|In \[\d+\]:) /m.test(text.slice(0, 10_000));
  const typed = session
    ? text.replace(/^(?:>>>|\.\.\.| {1,6}\.\.\.:|(?:In |Out)\[\d+\]:)(?= |$)/gm, "")
    : text;
  return typed.replace(/(?<=;) ?\.\.\.(?= {0,9}\n)/g, "");
}
