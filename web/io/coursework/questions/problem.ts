// One question as one student gets it, and the way between what they write and the engine's cells.
import { max } from "d3-array";
import type { Language } from "../../../base/language.js";
import { notationOf, settled } from "../../../courses/writing.js";
import { type Points, pointsOf } from "../../../engine/data.js";
import type { Lab } from "../../../engine/lab.js";
import type { Cells, QuestionKind, Setting } from "../../../engine/questions.js";
import { Run } from "../../../model/run.js";
import type { Notation } from "../../../notation/notation.js";
import { handInError, handInText } from "../../../strings/hand-in.js";
import { exactly } from "../../../strings/notation.js";
import { sheetText } from "../../../strings/sheets.js";
import { typedNumber } from "../../typed.js";
import type { Homework } from "../homework.js";
import type { Table } from "../sheets/document.js";
import { pointsTable } from "../sheets/figure.js";
import type { Blanks, Box } from "./question.js";
import { questions } from "./questions.js";
import { listsVisits } from "./trace.js";

export interface Problem {
  kind: QuestionKind;
  notation: Notation;
  text: string;
  /** The points as the question sees them, and their table. */
  points: Points;
  listed?: Table;
  tables: Blanks[];
  key: Cells;
}

export function settingOf(homework: Homework, kind: QuestionKind, seed: number): Setting {
  const { options, notation, points } = homework;
  const style = {
    listsVisits: listsVisits(settled(notation, options), options),
    hasThreshold: notationOf(notation, options).threshold,
  };
  return { kind, seed, options, style, points: points && pointsOf(points) };
}

/** Calls `use` with the problem, and with a run on its points that lasts as long as the call. */
export function withProblem<Result>(
  lab: Lab,
  homework: Homework,
  [kind, seed, lang]: [QuestionKind, number, Language],
  use: (problem: Problem, run: Run) => Result,
): Result {
  const question = questions[kind];
  const { points, given, key } = lab.questions.pose(settingOf(homework, kind, seed));
  const run = new Run(lab, { training: points }, question.optionsFrom(homework.options));
  try {
    run.writeAs(homework.notation);
    const { sentences, hasFigure, tables } = question.form(run, given, lang);
    const text = sentences.filter(Boolean).join(sheetText[lang].space);
    const listed = hasFigure ? pointsTable(run, lang) : undefined;
    return use(
      { kind, notation: run.notation, text, points: run.points, listed, tables, key },
      run,
    );
  } finally {
    run.inspector.dispose();
  }
}

export function problemsOf(lab: Lab, homework: Homework, seed: number, lang: Language): Problem[] {
  return homework.questions.map(({ kind }) =>
    withProblem(lab, homework, [kind, seed, lang], (problem) => problem),
  );
}

export const isBox = (cell: string | Box): cell is Box => typeof cell !== "string";

const largest = 1e9;

/** What is typed in a box, in the course's way, as the engine's number. Throws if it cannot be one. */
export function cellFrom({ notation, points }: Problem, { holds }: Box, text = ""): number {
  if (!text.trim()) return Number.NaN;
  const value = typedNumber(text);
  if (value !== 0 && (Math.abs(value) > largest || Math.abs(value) < 1 / largest))
    throw handInError("cell-out-of-range");
  const count = points.y.length;
  if (holds === "point" && !(Number.isInteger(value) && value >= 1 && value <= count))
    throw handInError("not-a-point", { count });
  if (holds !== "class" && holds !== "output")
    return holds === "offset" ? notation.offset(value) : value;
  const classes = holds === "output" && !notation.binary ? [1, -1, 0] : [1, -1];
  const meant = classes.find((y) => notation.target(y) === value);
  if (meant === undefined)
    throw handInError("not-a-class", { classes: classes.map((y) => notation.label(y)) });
  return meant;
}

/** What is typed, by each box's place. */
export type Typed = Partial<Record<number, string>>;

export function boxesOf({ tables }: Problem): Box[] {
  return tables.flatMap(({ rows }) => rows.flat()).filter(isBox);
}

export function answerFrom(problem: Problem, typed: Typed): Cells {
  const boxes = boxesOf(problem);
  const cells: Cells = Array((max(boxes, ({ at }) => at) ?? 0) + 1).fill(Number.NaN);
  for (const box of boxes) cells[box.at] = cellFrom(problem, box, typed[box.at]);
  return cells;
}

/** A cell as the course writes it. */
export function cellText(
  { notation }: Problem,
  { holds, at }: Box,
  cells: Cells,
  lang: Language,
  format = exactly,
): string {
  const value = cells[at] ?? Number.NaN;
  if (Number.isNaN(value)) return "";
  if (holds === "verdict") return handInText[lang].verdicts[value ? 1 : 0];
  if (holds === "tick") return value ? "×" : "";
  if (holds === "class" || holds === "output") return notation.label(value);
  return format(holds === "offset" ? notation.offset(value) : value);
}

/** The rows that are in use, and `spare` more, where a table grows. */
export function rowsShown(
  { rows, rowsAtFirst }: Blanks,
  isUsed: (box: Box) => boolean,
  spare: number,
): Blanks["rows"] {
  if (rowsAtFirst === undefined) return rows;
  const used = rows.findLastIndex((row) => row.filter(isBox).some(isUsed)) + 1;
  return rows.slice(0, used > 0 && spare === 0 ? used : Math.max(used + spare, rowsAtFirst));
}
