import { type Options, relativeIn } from "../engine/options.js";
import { courses } from "./courses.js";
import type { Writing } from "./writing.js";

/** The options that a course has a say in. */
export const conventionNames = ["eta", "tie", "rule", "margin"] as const;

/**
 * A course's options. Under labels of 0 and 1 every score has an output, so there is no undecided
 * band, and t − o is the plain step. They are all about the perceptron, so a relative gets none.
 */
export function conventionsOf(
  { course = "li-hang", labels }: Writing,
  under: Options = {},
): Options {
  if (relativeIn(under)) return {};
  const { options } = courses[course];
  if (labels !== "binary") return options;
  const { rule: _, margin: __, ...others } = options;
  return { tie: "positive", ...others };
}
