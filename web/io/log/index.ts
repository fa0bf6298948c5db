// Reads what a program printed. The text becomes plain lines, the lines rows of cells, and rows of
// one shape columns. Each way to give the columns meanings is one reading of the whole log.

import { LabError } from "../../base/errors.js";
import { finish, type Job, part } from "../../base/slices.js";
import { courses } from "../../courses/courses.js";
import type { Answer, Printed, Reading } from "../../engine/answer.js";
import { answerError } from "../../engine/answer-errors.js";
import { mostReadings } from "../../engine/claims.js";
import { type Data, flattened } from "../../engine/data.js";
import type { Sizes } from "./cells.js";
import { interpretationsOf, type LogOptions } from "./interpretations.js";
import { Likeness } from "./likeness.js";
import type { Meaning } from "./meanings.js";
import { type Interpretation, MomentReader } from "./moments.js";
import { plainLines } from "./plain.js";
import { type Sorted, sorted } from "./reading.js";
import { rowsOf } from "./rows.js";
import { type Column, shapesOf } from "./shapes.js";
import { convergenceWords, scikitLearnSigns } from "./vocabulary.js";

export { lengthOf, type Meaning, meanings } from "./meanings.js";
export type { LogOptions };

export interface LogLine {
  text: string;
  role: "step" | "result" | "gram" | "header" | "ignored";
  /** Its place in the reading's `steps`. */
  step?: number;
}

/** The numbers that stand at one place in lines of one shape. */
export interface LogColumn {
  /** The words before them, if any. */
  title: string;
  meaning: Meaning;
  /** The first line that has it, from 0, and what that line has in it. */
  line: number;
  sample: string[];
}

/** How the text was read, for one reading. */
export interface Account {
  lines: LogLine[];
  columns: LogColumn[];
  /** The numbers of the text that are no part of an answer, such as a loss. */
  unchecked: Printed[];
  /** The number of the first point, if any is given by number. */
  base?: 0 | 1;
  /** Whether b comes first, if w is augmented. */
  biasFirst?: boolean;
}

/** The answer, and the account of its likeliest reading. */
export interface Log extends Account {
  answer: Answer;
  /** The account of every reading, as `Explanation.reading` counts them. */
  accounts: Account[];
}

const most = { characters: 2_000_000, lines: 50_000 };

/** Kinds of line. A program has a handful of print statements. */
const mostShapes = 300;

/** What can be judged has weights or a Gram matrix, or else is a count and little more. */
function asAnswer({ reading, unchecked }: Sorted, { dimensions }: Sizes): Reading | undefined {
  const { steps = [], gram, updates, iterations, unread } = reading;
  if (gram || unread || [reading, ...steps].some(({ w, alpha }) => w ?? alpha)) return reading;
  if (updates !== undefined)
    return unchecked.length < dimensions ? reading : { ...reading, unread: unchecked };
  // Alone, a number of iterations is too often that of something in the run.
  return iterations === undefined ? undefined : { ...reading, unread: [iterations] };
}

/** A program may number its lines in a way of its own, which would not make its weights wrong. */
function withNumberingUnread(reading: Reading): Reading[] {
  const numbers = reading.steps?.flatMap(({ count, pass }) => count ?? pass ?? []) ?? [];
  if (numbers.length === 0) return [];
  const steps = reading.steps?.map(({ count: _, pass: __, ...step }) => step);
  return [{ ...reading, steps, unread: [...(reading.unread ?? []), ...numbers] }];
}

function accountOf(
  texts: string[],
  headers: number[],
  columns: (Column & { line: number })[],
  { meanings, base, biasFirst }: Interpretation,
  { uses, unchecked }: Sorted,
): Account {
  const lines = texts.map((text): LogLine => ({ text, role: "ignored" }));
  const mark = (at: number, role: Omit<LogLine, "text">): unknown =>
    Object.assign(lines[at] as LogLine, role);
  for (const at of headers) mark(at, { role: "header" });
  for (const [row, use] of uses) {
    for (const at of row.lines)
      mark(at, typeof use === "number" ? { role: "step", step: use } : { role: use });
  }
  const used = Object.values(meanings);
  return {
    lines,
    columns: columns.map(({ id, label, line, cells }) => ({
      title: label.replace(/^\P{L}+|[^\p{L}\d]+$/gu, ""),
      meaning: meanings[id] ?? "unread",
      line,
      sample: cells[0] ?? [],
    })),
    unchecked,
    ...(used.includes("point") && { base }),
    ...(used.includes("augmented") && { biasFirst }),
  };
}

export function* readingLog(text: string, data: Data, options: LogOptions = {}): Job<Log> {
  if (typeof text !== "string") throw answerError("empty-answer");
  const texts = text.split(/\r\n?|\n/, most.lines + 1);
  if (text.length > most.characters || texts.length > most.lines)
    throw answerError("log-too-large", most);
  const points = flattened(data);
  const sizes = { dimensions: points.dimensions, points: points.y.length };
  const likeness = new Likeness(points);

  const course = courses[options.course ?? "li-hang"];
  if (!course) throw answerError("bad-answer", { field: "course" });
  const plain = yield* part(0, 0.2, plainLines(texts, sizes.dimensions, course.symbols));
  const { rows, headers } = yield* part(0.2, 0.8, rowsOf(plain, likeness, sizes));
  const shapes = shapesOf(rows);
  const columnCount = shapes.reduce((sum, shape) => sum + shape.columns.length, 0);
  if (
    shapes.length > mostShapes ||
    columnCount > mostShapes * 10 + sizes.dimensions + sizes.points
  ) {
    throw answerError("log-irregular");
  }
  const columns = shapes.flatMap((shape) =>
    shape.columns.map((column) => ({ ...column, line: shape.rows[0]?.lines[0] ?? 0 })),
  );
  const reader = new MomentReader(rows, shapes, likeness, sizes);

  const converged = plain.some((line) => convergenceWords.test(line));
  const readings = new Map<string, Reading>();
  const accounts: Account[] = [];
  let refusal: LabError | undefined;
  for (const interpretation of interpretationsOf(shapes, likeness, sizes, options)) {
    try {
      const result = sorted(reader.read(interpretation), interpretation.base, likeness, sizes);
      const found = asAnswer(result, sizes);
      for (const reading of found ? [found, ...withNumberingUnread(found)] : []) {
        const key = JSON.stringify(reading);
        if (readings.has(key) || readings.size === mostReadings) continue;
        const guessed = interpretation.isGuessed;
        readings.set(key, {
          ...reading,
          ...(converged && { converged }),
          ...(guessed && { guessed }),
        });
        accounts.push(accountOf(texts, headers, columns, interpretation, result));
      }
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      refusal ??= error;
    }
    yield 0.9;
  }

  const [likeliest, ...alternatives] = readings.values();
  if (!likeliest) throw refusal ?? answerError("empty-answer");
  const answer: Answer = {
    ...likeliest,
    ...(alternatives[0] && { alternatives }),
    ...(scikitLearnSigns.test(text) && { library: "scikit-learn" }),
  };
  return { ...(accounts[0] as Account), answer, accounts };
}

/** Reads what a program printed, or a student typed, about a run on this data. */
export function readLog(text: string, data: Data, options: LogOptions = {}): Log {
  return finish(readingLog(text, data, options));
}
