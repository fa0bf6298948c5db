import { line } from "./course/01-line.js";
import { geometry } from "./course/02-geometry.js";
import { loss } from "./course/03-loss.js";
import { primal } from "./course/04-primal.js";
import { manyAnswers } from "./course/05-many-answers.js";
import { convergence } from "./course/06-convergence.js";
import { dual } from "./course/07-dual.js";
import { realData } from "./course/08-real-data.js";
import { noLine } from "./course/09-no-line.js";
import { beyond } from "./course/10-beyond.js";
import { generalization } from "./course/11-generalization.js";
import { digits } from "./course/12-digits.js";
import { bestLine } from "./course/13-best-line.js";
import { losses } from "./course/14-four-losses.js";
import type { Lesson } from "./lesson.js";

/** Links and stored progress name a lesson by its number, so a new one goes last. */
export const lessons: readonly Lesson[] = [
  line,
  geometry,
  loss,
  primal,
  manyAnswers,
  convergence,
  dual,
  realData,
  noLine,
  beyond,
  generalization,
  digits,
  bestLine,
  losses,
];

export const lessonCount = lessons.length;
