// The ways to answer all of a log's open questions at once, from the likeliest on.

import type { CourseName } from "../../courses/courses.js";
import type { Sizes } from "./cells.js";
import type { Likeness } from "./likeness.js";
import type { Choice, Meaning, Questions } from "./meanings.js";
import type { Interpretation } from "./moments.js";
import { type Column, scalarsOf } from "./shapes.js";

/** What a log may leave open. Whatever is given here is not guessed. */
export interface LogOptions {
  /** The course whose letters and tables the text may use. */
  course?: CourseName;
  /** The number of the first point. */
  base?: 0 | 1;
  /** Whether an augmented vector has b before w. */
  biasFirst?: boolean;
  /** Whether a number with no name, beside w, is the threshold −b. */
  threshold?: boolean;
  /** Meanings, by the columns' places in `Log.columns`. */
  columns?: Choice;
}

const mostChoices = 7;
const mostQuestions = 16;

/** One answer to each question, in the combinations that stray least from the first answers. */
function likeliestChoices(questions: Questions): Choice[] {
  const sure: Choice = Object.assign({}, ...questions.map(([first]) => first));
  let best = [{ choice: sure, doubt: 0 }];
  for (const answers of questions.filter(({ length }) => length > 1).slice(0, mostQuestions)) {
    best = best
      .flatMap(({ choice, doubt }) =>
        answers.map((answer, k) => ({ choice: { ...choice, ...answer }, doubt: doubt + k })),
      )
      .sort((one, other) => one.doubt - other.doubt)
      .slice(0, mostChoices);
  }
  // However many there are, the one that guesses least must be among them.
  const wariest: Choice = Object.assign({}, ...questions.map((answers) => answers.at(-1)));
  const choices = best.map(({ choice }) => choice);
  return choices.length < mostChoices ? choices : [...choices.slice(0, -1), wariest];
}

/** b moves by the same amount at each update, and is more often a whole number than w is. */
function unlikeBias(values: number[]): number {
  const moves = values.map((value, k) => Math.abs(value - (values[k - 1] ?? 0)).toPrecision(3));
  return new Set(moves).size + (values.every(Number.isInteger) ? 0 : 0.5);
}

function placesOfBias(augmented: Column[]): boolean[] {
  const [first, last] = [augmented[0], augmented[0]?.width === 1 ? augmented.at(-1) : augmented[0]];
  if (!first || !last) return [false];
  const atEnd = last.cells.map((values) => Number(values.at(-1)));
  const isFirst = first.subscript === 0 || unlikeBias(scalarsOf(first)) < unlikeBias(atEnd);
  return [isFirst, !isFirst];
}

function basesOf(
  numbered: Column[],
  [w]: Column[],
  likeness: Likeness,
  { points }: Sizes,
): (0 | 1)[] {
  const numbers = numbered.flatMap(scalarsOf);
  if (numbers.length === 0 || numbers.includes(points)) return [1];
  // The first and last rows of the book's table have 0 for no point.
  if (numbers.slice(1, -1).includes(0)) return [0];
  const [first = 0] = numbers;
  const alignment = (point: number): number => likeness.alignment(w?.cells[0] ?? [], point);
  return first === 0 || alignment(first) > alignment(first - 1) + 1e-6 ? [0, 1] : [1, 0];
}

export function interpretationsOf(
  questions: Questions,
  columns: Column[],
  likeness: Likeness,
  sizes: Sizes,
  options: LogOptions,
): Interpretation[] {
  return likeliestChoices(questions).flatMap((meanings) => {
    for (const { id, name } of options.threshold ? columns : []) {
      if (meanings[id] === "b" && !name && !options.columns?.[id]) meanings[id] = "threshold";
    }
    const meaning = (wanted: Meaning): Column[] =>
      columns.filter(({ id }) => meanings[id] === wanted);
    const places =
      options.biasFirst === undefined ? placesOfBias(meaning("augmented")) : [options.biasFirst];
    const bases =
      options.base === undefined
        ? basesOf(meaning("point"), meaning("w"), likeness, sizes)
        : [options.base];
    return places.flatMap((biasFirst) => bases.map((base) => ({ meanings, base, biasFirst })));
  });
}
