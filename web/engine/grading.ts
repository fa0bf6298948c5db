import { defined } from "../base/objects.js";
import type { Job } from "../base/slices.js";
import { checkedValue, whole } from "./checked.js";
import type * as native from "./generated/bindings.js";
import type { Native } from "./native.js";
import { checkedOptions, nonDefault, type Options } from "./options.js";

export type { Ending } from "./generated/bindings.js";

/** A program that a student may have written, and what it returns on each case. */
export type ExamEntry = Omit<native.ExamEntry, "options"> & { options: Options };

/** The cases for a checker of programs: cpp/grading/designer.hpp. */
export interface Exam {
  cases: native.ExamCase[];
  /** The first is the course's own, without the options that no case can ask for. */
  entries: [ExamEntry, ...ExamEntry[]];
}

export function* designingExam(engine: Native, seed: number, options: Options): Job<Exam> {
  checkedValue("seed", whole, seed);
  const given = checkedOptions(options);
  const exam = yield* engine.drive<native.Exam>((module) => module.designer(seed, given));
  const entries = exam.entries.map((entry) =>
    defined({ ...entry, options: nonDefault(entry.options) }),
  );
  return { cases: exam.cases, entries: entries as Exam["entries"] };
}
