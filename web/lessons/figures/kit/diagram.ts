import type { Language } from "../../../base/language.js";
import type { Sheet } from "../../../draw/sheet.js";
import type { Points } from "../../../engine/data.js";
import type { Lab } from "../../../engine/lab.js";
import type { Options } from "../../../engine/options.js";
import type { Run } from "../../../model/run.js";

/** What the engine is given to run. */
export interface Example {
  points: Points;
  options?: Options;
  test?: Points;
}

/** What a diagram is drawn from, and what its handles and controls may do. */
export interface Subject<State = object> {
  lab: Lab;
  /** The run of the diagram's example. */
  run: Run;
  lang: Language;
  /** What the reader has dragged and chosen. */
  state: State;
  set(change: Partial<State>): void;
  /** Updates on a misclassified point. */
  pick(point: number): void;
}

export interface Slider {
  name: string;
  value: number;
  range: readonly [least: number, most: number, step: number];
  /** The value in words, if not the bare number. */
  text?: string;
  change(value: number): void;
}

interface Switch {
  name: string;
  on: boolean;
  toggle(on: boolean): void;
}

/** Lines of an algorithm, beside the picture. */
export interface Listing {
  lines: readonly string[];
  /** The lines that are running. */
  lit: readonly number[];
  /** Source code is set as it is, and can be copied. Other lines may hold `$formulas$`. */
  source?: boolean;
}

/** A figure made for one idea. It knows nothing of the DOM: views/lessons/easel.ts puts it on screen. */
export interface Diagram<State = object> {
  start: State;
  example(state: State, lab: Lab): Example;
  /** How the run is shown: stepped by update, stepped by visit, or finished. Left out, it stays at its start. */
  playback?: "updates" | "visits" | "finished";
  /** In a long run, the updates at which a clicker stops on its way to the end. */
  stops?: readonly number[];
  /** What an audience sees in place of `start`, where that would give the point away. */
  opening?: Partial<State>;
  /** Changes of state that make its point, for a clicker to go through. */
  poses?: readonly Partial<State>[];
  /** How many pictures it has, so that a narrow screen can give it the height. */
  panes?: number;
  draw(sheet: Sheet, subject: Subject<State>): void;
  /** The picture in words, for a reader who cannot see it. */
  describe(subject: Subject<State>): string;
  /** The numbers of the moment, as lines that may hold `$formulas$`. */
  readout?(subject: Subject<State>): string[];
  controls?(subject: Subject<State>): (Slider | Switch)[];
  listing?(subject: Subject<State>): Listing;
}
