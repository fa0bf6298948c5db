import { type Options, tieRule } from "../engine/options.js";
import { courses } from "./courses.js";
import type { Writing } from "./writing.js";

/** The options that a course has a say in. */
export const conventionNames = ["eta", "tie", "rule", "margin"] as const;

/**
 * The options that a way of writing implies, with the `given` ones on top. An implied option that
 * a given one rules out gives way. Two given ones that clash are left for the engine to refuse.
 */
export function impliedOptions({ course = "li-hang", labels }: Writing, given: Options): Options {
  const implied = { ...courses[course].options };
  if (labels === "binary") {
    implied.tie ??= "positive";
    delete implied.rule;
  }
  if (given.margin) delete implied.tie;
  if (!tieRule({ tie: given.tie ?? implied.tie }).predicts) delete implied.rule;
  else delete implied.margin;
  return { ...implied, ...given };
}

export function withoutConventions({ eta, tie, rule, margin, ...others }: Options): Options {
  return others;
}
