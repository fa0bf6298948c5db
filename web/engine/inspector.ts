import { type SparseAlpha, typedZeros, withAlpha } from "./alpha.js";
import type { FlatData } from "./data.js";
import { type Outcome, value } from "./native.js";
import {
  type Extent,
  type Frame,
  type Hyperplane,
  Trainer,
  type TrainerHandle,
  type Weights,
} from "./trainer.js";

/** The weights after some number of updates, and the update that led to them. */
export interface Row extends Weights {
  updates: number;
  point?: number;
  /** That point's α. */
  pointAlpha?: number;
  alpha?: Float64Array;
  /** The score of the next update's point, before that update. */
  nextScore?: number;
}

export interface RowDetails {
  alpha?: boolean;
  nextScore?: boolean;
}

export interface Sample {
  updates: number;
  errors: number;
  loss: number;
  /** ‖ŵ‖, with ŵ = (w, b). */
  norm: number;
  /** ŵ·ŵ_opt */
  alignment: number;
  testError?: number;
  keptErrors?: number;
  keptTestError?: number;
}

export interface Yardsticks {
  test?: FlatData;
  best?: Hyperplane;
}

export interface Probe {
  score: number;
  prediction: number;
  distance?: number;
}

export interface Scaling {
  x: Float64Array;
  means: number[];
  deviations: number[];
}

type Numbers = ArrayLike<number>;

interface InspectorHandle extends TrainerHandle {
  explore(work: number): Outcome<boolean>;
  rows(
    moments: Numbers,
    details: RowDetails,
  ): Outcome<(Omit<Row, "alpha"> & { alpha?: SparseAlpha })[]>;
  samples(moments: Numbers, against: Yardsticks): Outcome<Sample[]>;
  updatesWithin(passes: number): Outcome<number>;
  asSeen(points: FlatData): Outcome<number[]>;
  probe(x: Numbers): Outcome<Probe>;
  estimates(x: Numbers, kept: boolean): Outcome<Float64Array>;
  gram(rows: Numbers, columns: Numbers): Outcome<Float64Array>;
  scaling(): Outcome<Scaling | undefined>;
  widestDirection(normal: Numbers): Outcome<number[]>;
  project(across: Numbers, up: Numbers): Outcome<Float64Array>;
  losses(weights: Numbers): Outcome<Float64Array>;
}

/**
 * A trainer that also answers what the views ask (cpp/bindings/inspecting.cpp). Only the page uses
 * it, so its arguments are not checked. Coordinates are those that the run sees.
 */
export class Inspector extends Trainer {
  get #native(): InspectorHandle {
    return this.handle as InspectorHandle;
  }

  frame(): Frame {
    const { alpha, ...rest } = value(this.#native.state(false));
    return withAlpha(rest, alpha, typedZeros);
  }

  extent(): Extent {
    return value(this.#native.extent());
  }

  /** Works the run out further without moving. True once its end is known. */
  explore(work: number): boolean {
    return value(this.#native.explore(work));
  }

  picksBetween(from: number, to: number): Uint32Array {
    return value(this.#native.picks(from, to));
  }

  rows(moments: Numbers, details: RowDetails = {}): Row[] {
    return value(this.#native.rows(moments, details)).map(({ alpha, ...row }) =>
      alpha ? withAlpha(row, alpha, typedZeros) : row,
    );
  }

  samples(moments: Numbers, against: Yardsticks = {}): Sample[] {
    return value(this.#native.samples(moments, against));
  }

  updatesWithin(passes: number): number {
    return value(this.#native.updatesWithin(passes));
  }

  /** A point in the data's own units, as the run sees it. */
  asSeen(x: Numbers): number[] {
    return value(this.#native.asSeen({ x: Float64Array.from(x), dimensions: x.length, y: [1] }));
  }

  probe(x: Numbers): Probe {
    return value(this.#native.probe(x));
  }

  /** The score at each row of `x`, in floating point, for drawing. */
  estimates(x: Numbers, kept = false): Float64Array {
    return value(this.#native.estimates(x, kept));
  }

  gram(rows: Numbers, columns: Numbers): Float64Array {
    return value(this.#native.gram(rows, columns));
  }

  scaling(): Scaling | undefined {
    return value(this.#native.scaling());
  }

  widestDirection(normal: Numbers): number[] {
    return value(this.#native.widestDirection(normal));
  }

  project(across: Numbers, up: Numbers): Float64Array {
    return value(this.#native.project(across, up));
  }

  /** The loss under each row (w, b). */
  losses(weights: Numbers): Float64Array {
    return value(this.#native.losses(weights));
  }
}
