import type { Translated } from "../base/language.js";
import type { Diagram, Subject } from "./figures/kit/diagram.js";

// In a lesson's words, `$…$` is a formula, `**…**` is a term being defined, and `[w|…]` or `[3|…]`
// points at a mark or a point of the figure. tests/web/lessons.test.js checks the numbers they quote.

/** One idea, and the figure that shows it. The caption is all that an audience reads. */
export interface Beat extends Translated<{ caption: string; text: string }> {
  figure: Diagram;
  /** The update that shows the idea best. A reader starts there, and an audience at the beginning. */
  at?: number | "end";
}

interface Task extends Translated<{ ask: string; hint: string }> {
  figure: Diagram;
  /** What the reader must type, worked out by the engine. */
  answer?(subject: Subject): number[];
  /** Or else, whether the figure is as the task asks. */
  achieved?(subject: Subject): boolean;
}

/** A word that a reader of the book will be examined on. */
type Term = Translated<readonly [name: string, meaning: string]>;

export interface Lesson {
  title: Translated<string>;
  beats: readonly Beat[];
  task: Task;
  /** The beat, counted from 1, whose figure stands beside the terms. */
  emblem: number;
  terms: readonly Term[];
}
