// What a view reads of a run, whichever learner made it. Reading moves nothing and starts nothing.
// Points are as the run sees them, unless stated.

import type { Job } from "../base/slices.js";
import type { Data, FlatData } from "./data.js";
import type * as native from "./generated/bindings.js";
import type { Hyperplane, Status, Weights } from "./state.js";

/** Among several classes there is no one w, and each class has weights of its own. */
export interface ShownWeights extends Weights {
  classes?: Weights[];
}

/** Whatever divides space among the classes. A kernel and a vote do so with no w. */
export interface Divider extends ShownWeights {
  /** The scores of each row of `x` in turn, in floating point, for drawing. */
  estimates?(x: ArrayLike<number>): Float64Array;
  /** How many dot products one of those takes. */
  readonly terms?: number;
}

/** The weights after some number of updates. */
export interface Step extends Divider {
  updates: number;
  /** Those of the last update: none at the start, and several in a batch. */
  points: readonly number[];
}

export interface Trace<Of extends Step = Step> {
  /** The updates that are known so far. */
  readonly length: number;
  /** Past the end, the last step. */
  at(updates: number): Of;
}

/** Under a vote, the scores are votes. `score` is the first. */
export type Probe = native.Probe & { score: number };
export type Sample = native.Sample;

export interface Yardsticks {
  /** In the data's own units. */
  test?: FlatData;
  best?: Hyperplane;
}

/** Weights that the engine can judge. */
export interface Classifier extends Divider {
  /** The training points that they get wrong. */
  readonly mistakes: Uint32Array;
  estimates(x: ArrayLike<number>): Float64Array;
  probe(x: ArrayLike<number>): Probe;
}

/** A step of a run that the engine made. */
export interface RunStep extends Classifier, Pick<Step, "updates" | "points"> {
  status: Status;
  /** Passes begun, the clean last one included. */
  passes: number;
  /** Among several classes, the one that the first of `points` was taken for. */
  predicted?: number;
  /** That point's α. */
  pointAlpha?: number;
  /** Empty for a relative. */
  readonly alpha: Float64Array;
  /** Only a relative has these: its last update term by term, and the points with y·score ≤ margin. */
  readonly working?: native.Working;
  within?(margin: number): Uint32Array;
  /** What the run would hand over if it stopped here: this step, the pocket, the mean or the vote. */
  readonly kept: Classifier;
  /** What the last update added, or what the nth of its points did. */
  change(nth?: number): ShownWeights;
  sample(against?: Yardsticks): Sample;
  /** Of `kept`, on points in the data's own units. */
  testError(test: Data): number;
}

/** The run as far as it has been worked out. Its `ending` is "running" until the end is known. */
export type Extent = native.Extent;

/** What moves a run of any learner. Only the model uses it. */
export interface Player extends Trace<RunStep> {
  extent(): Extent;
  seeking(updates: number): Job<void>;
  /** Works the run out further without moving. True once its end is known. */
  explore(work: number): boolean;
  dispose(): void;
}

/** One hyperplane, or one for each of several classes. A kernel and a vote have none. */
export function planesOf({ w, b, classes }: ShownWeights): Hyperplane[] {
  return classes ? classes.flatMap(planesOf) : w ? [{ w, b }] : [];
}

/** The weights as a hyperplane, if they have one w. */
export function planeOf({ w, b }: Weights): Hyperplane | undefined {
  return w ? { w, b } : undefined;
}

export function stepsOf<Of extends Step>(trace: Trace<Of>, moments: readonly number[]): Of[] {
  return moments.map((updates) => trace.at(updates));
}
