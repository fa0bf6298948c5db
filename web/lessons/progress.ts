import { range } from "d3-array";
import * as v from "valibot";
import type { Marks } from "../io/coursework/scorm/attempt.js";
import type { Store } from "../model/store.js";

const ordinal = v.pipe(v.number(), v.integer(), v.minValue(1));
const place = v.object({ lesson: ordinal, beat: ordinal });

const schema = v.object({
  /** Read to the end, or solved. */
  done: v.array(ordinal),
  /** Whose task was answered right. */
  solved: v.array(ordinal),
  last: v.optional(place),
});

/** A lesson and one of its beats, both counted from 1. */
export type Place = v.InferOutput<typeof place>;

/** How far a reader has got with the lessons. It is plain JSON, to be stored as it is. */
export type Progress = v.InferOutput<typeof schema>;

export const noProgress: Progress = { done: [], solved: [] };

export interface ProgressRecord {
  readonly value: Progress;
  set(progress: Progress): void;
}

/** The reader's progress, kept as their other work is. */
export function progressIn(store: Store): ProgressRecord {
  const name = { en: "your progress in the lessons", zh: "你的学习进度" };
  const kept = store.record("lessons", schema, name);
  return {
    get value() {
      return kept.value ?? noProgress;
    },
    set: kept.set,
  };
}

/** Progress with a change. Nothing that was done is ever undone. */
export function merged(older: Progress, newer: Partial<Progress>): Progress {
  const union = (list: "done" | "solved"): number[] =>
    [...new Set([...older[list], ...(newer[list] ?? [])])].sort((one, other) => one - other);
  return { done: union("done"), solved: union("solved"), last: newer.last ?? older.last };
}

/** A lesson is worth half once it is read. Only its task completes it, since completion is final. */
export function lessonMarks({ done, solved }: Progress, first: number, last: number): Marks {
  const asked = range(first, last + 1);
  const share = (list: number[]): number =>
    asked.filter((lesson) => list.includes(lesson)).length / asked.length;
  return { completed: share(solved) === 1, score: Math.round(50 * (share(done) + share(solved))) };
}
