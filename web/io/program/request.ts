import { dequal } from "dequal";
import type { Language } from "../../base/language.js";
import type { Job } from "../../base/slices.js";
import { allowsBinary, settled, type Writing } from "../../courses/writing.js";
import type { Exam } from "../../engine/grading.js";
import type { Lab } from "../../engine/lab.js";
import { nonDefault, type OptionName, type Options, usesSeed } from "../../engine/options.js";
import { namesIn, without } from "../../model/options.js";

export interface CheckerRequest {
  /** The set-up's. */
  options: Options;
  notation: Writing;
  lang: Language;
  /** Another seed gives other cases. */
  seed: number;
  /** Whether only the course's own numbers pass. */
  strict: boolean;
  /** The page's own, for the report's links. It is used only if it is public. */
  address?: string;
}

/** What the build writes, and what the sample report was printed by. */
export const defaultRequest: CheckerRequest = {
  options: {},
  notation: {},
  lang: "en",
  seed: 1,
  strict: false,
};

export function examFor(lab: Lab, { options, seed }: CheckerRequest): Job<Exam> {
  // The cases have two classes, and so no use for a start for each of several.
  const isForEachClass = Array.isArray(options.w0?.[0]) || Array.isArray(options.b0);
  return lab.examJob(seed, isForEachClass ? without(options, ["w0", "b0"]) : options);
}

/** The request's options that the exam does not ask for, and that would change the numbers. */
export function leftOutOf(exam: Exam, { options }: CheckerRequest): OptionName[] {
  const asked = exam.entries[0].options;
  const isIdle = (name: OptionName): boolean =>
    name === "arithmetic" ||
    (name === "seed" && !usesSeed(options.order)) ||
    (name === "bias" && options.bias === "fixed" && asked.bias === false) ||
    ((name === "w0" || name === "b0") && [options[name]].flat(2).every((value) => value === 0));
  return namesIn(nonDefault(options)).filter(
    (name) => !isIdle(name) && !dequal(options[name], asked[name]),
  );
}

/** The reader's way of writing, as far as it can describe a run with these options. */
export function writingFor({ notation }: CheckerRequest, options: Options): Writing {
  const { labels, ...others } = notation;
  return labels && allowsBinary(options) ? notation : others;
}

export function labelsOf(request: CheckerRequest, course: Options): [number, number] {
  return settled(request.notation, course).labels === "binary" ? [0, 1] : [-1, 1];
}
