// One attempt at a package, and how it is written in `cmi.suspend_data`.
import * as v from "valibot";
import { whole } from "../../../engine/checked.js";
import { isBlank, seedFor } from "../students.js";

export interface Marks {
  completed: boolean;
  /** Out of 100. Nothing is earned yet at 0. */
  score: number;
}

/** The learner's work, as a `Store` holds it. */
export type Records = Record<string, unknown>;

/** What is needed to resume. */
export interface Work {
  /** Picks the exercise, and tells one attempt from another. */
  seed: number;
  /** Counts the changes to the records, so that the later of two copies is known. */
  revision: number;
  records: Records;
}

export type Attempt = Work & Marks;

export const noMarks: Marks = { completed: false, score: 0 };

/** Completion and a score, once earned, are never taken back. */
export function best(one: Marks, other: Marks): Marks {
  return { completed: one.completed || other.completed, score: Math.max(one.score, other.score) };
}

/** SCORM 1.2 does not number attempts, so a new one can differ from the last only by chance. */
export function newWork(): Work {
  return { seed: 1 + Math.floor(Math.random() * 999_999_999), revision: 0, records: {} };
}

export function workText({ seed, revision, records }: Work): string {
  return JSON.stringify({ seed, revision, ...records });
}

const written = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ seed: v.optional(whole), revision: v.optional(whole, 0) }),
);

/** Undefined if the attempt has not begun. */
export function workFrom(text: string, learner: string): Work | undefined {
  const { success, output } = v.safeParse(written, text);
  if (!success) return undefined;
  // The first packages wrote the records alone, and took the seed from the learner's id.
  const { seed = isBlank(learner) ? 1 : seedFor(learner), revision, ...records } = output;
  return { seed, revision, records };
}
