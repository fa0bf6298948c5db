import { relativeIn, tieRule } from "../engine/options.js";
import { type Conventions, Notation } from "../notation/notation.js";
import type { Course } from "./course.js";
import { type CourseName, courses } from "./courses.js";

/** The reader's course, and any of its ways of writing that they changed. */
export interface Writing extends Pick<Course, "labels" | "offset" | "rows"> {
  course?: CourseName;
}

/** 0 and 1 make η(t − o) the step η·y only if a score of 0 has an output, and nothing doubles it. */
export function allowsBinary({ tie, rule = "label" }: Conventions): boolean {
  return tieRule({ tie }).predicts && rule === "label";
}

/** Fills in what the course decides. Labels are ±1 under options that 0 and 1 cannot describe. */
export function settled(writing: Writing, options: Conventions): Required<Writing> {
  const { course = "li-hang" } = writing;
  const own = courses[course];
  return {
    course,
    labels: (allowsBinary(options) && (writing.labels ?? own.labels)) || "signed",
    offset: writing.offset ?? own.offset ?? "bias",
    // A visit of batch descent, or of a relative, is a whole update.
    rows:
      (options.order !== "batch" && !relativeIn(options) && (writing.rows ?? own.rows)) ||
      "updates",
  };
}

export function notationOf(
  writing: Writing,
  options: Conventions,
  dimensions?: number,
  classes?: readonly number[],
): Notation {
  const { course, labels, offset } = settled(writing, options);
  return new Notation(
    { symbols: courses[course].symbols, labels, offset },
    options,
    dimensions,
    classes,
  );
}
