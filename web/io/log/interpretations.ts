// The ways to answer all of a log's open questions at once, from the likeliest on.

import { type CourseName, courses } from "../../courses/courses.js";
import { isLabelled, type Sizes } from "./cells.js";
import type { Likeness } from "./likeness.js";
import {
  type Choice,
  each,
  isBias,
  isVector,
  type Meaning,
  mayBeWeights,
  Names,
} from "./meanings.js";
import type { Interpretation } from "./moments.js";
import { Proposals } from "./proposals.js";
import { type Column, isWhole, type Shape, scalarsOf } from "./shapes.js";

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

/** Each entry is one open question, with its answers from the likeliest on. */
type Questions = Choice[][];

const mostChoices = 7;
const mostQuestions = 16;

function questionsOf(shapes: Shape[], likeness: Likeness, sizes: Sizes, given: Choice): Questions {
  const names = new Names(shapes, likeness, sizes);
  const named: Choice = {};
  const questions: Questions = [[named]];
  const columns = shapes.flatMap((shape) => shape.columns);
  for (const shape of shapes) {
    for (const column of shape.columns) {
      const [meaning, ...others] = [given[column.id] ?? names.meaningsOf(column, shape)].flat();
      if (meaning) named[column.id] = meaning;
      if (meaning && others[0])
        questions.push([meaning, ...others].map((one) => each([column], one)));
    }
  }
  // A whole number by itself is a number of updates.
  const [only] = columns;
  if (only && columns.length === 1 && only.cells.length === 1 && isWhole(only) && !isLabelled(only))
    named[only.id] ??= "updates";
  // θ is −b in most programs, and b in some. Over several rows, a slip cannot pass for that.
  const thetas = columns.filter(({ id }) => named[id] === "threshold" && !given[id]);
  if (thetas.some(({ cells }) => cells.length > 1))
    questions.push([each(thetas, "threshold"), each(thetas, "b")]);

  const hasBias = Object.values(named).some(isBias);
  const weighted = shapes.filter((shape) => shape.columns.some(mayBeWeights));
  for (const shape of shapes) {
    const hasWeights = weighted.some((other) => other !== shape);
    questions.push(new Proposals(shape, named, { hasWeights, hasBias }, likeness, sizes).list());
  }
  return questions;
}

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
  return best.map(({ choice }) => choice);
}

/** b moves by the same amount at each update, and is more often a whole number than w is. */
function unlikeBias(values: number[]): number {
  const moves = values.map((value, k) => Math.abs(value - (values[k - 1] ?? 0)).toPrecision(3));
  return new Set(moves).size + (values.every(Number.isInteger) ? 0 : 0.5);
}

function placesOfBias(augmented: Column[], isFolded: boolean): boolean[] {
  const [first, last] = [augmented[0], augmented[0]?.width === 1 ? augmented.at(-1) : augmented[0]];
  if (!first || !last) return [false];
  const atEnd = last.cells.map((values) => Number(values.at(-1)));
  const isFirst =
    isFolded || first.subscript === 0 || unlikeBias(scalarsOf(first)) < unlikeBias(atEnd);
  return [isFirst, !isFirst];
}

function basesOf(numbered: Column[], { points }: Sizes): (0 | 1)[] {
  const numbers = numbered.flatMap(scalarsOf);
  if (numbers.length === 0 || numbers.includes(points)) return [1];
  return numbers.includes(0) ? [0, 1] : [1, 0];
}

export function interpretationsOf(
  shapes: Shape[],
  likeness: Likeness,
  sizes: Sizes,
  { course = "li-hang", columns: given = {}, threshold, base, biasFirst }: LogOptions,
): Interpretation[] {
  const columns = shapes.flatMap((shape) => shape.columns);
  const nameless = columns.filter(({ id, name }) => !name && !given[id]);
  const isFolded = courses[course].offset === "weight";

  return likeliestChoices(questionsOf(shapes, likeness, sizes, given)).flatMap((meanings) => {
    const used = Object.values(meanings);
    // Where w has no b, any number under a word that we do not know may be it.
    const lacksBias = used.some(isVector) && !used.some(isBias);
    for (const column of nameless) {
      const meaning = meanings[column.id];
      if (meaning === "b" && threshold) meanings[column.id] = "threshold";
      if (meaning === "other" && lacksBias && isLabelled(column)) meanings[column.id] = "unread";
    }
    const those = (wanted: Meaning): Column[] =>
      columns.filter(({ id }) => meanings[id] === wanted);
    const places =
      biasFirst === undefined ? placesOfBias(those("augmented"), isFolded) : [biasFirst];
    // The page asks for a number of updates, so one that stands alone needs no name.
    const isCountAlone = columns.length === 1 && used[0] === "updates";
    const isGuessed =
      (places.length > 1 && !isFolded) ||
      (!isCountAlone &&
        nameless.some(({ id }) => !["other", "counter", "x"].includes(meanings[id] as Meaning)));
    const bases = base === undefined ? basesOf(those("point"), sizes) : [base];
    return places.flatMap((biasFirst) =>
      bases.map((base) => ({ meanings, base, biasFirst, isGuessed })),
    );
  });
}
