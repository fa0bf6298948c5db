import type { Job } from "../base/slices.js";
import { checkedValue, countOrEnd } from "./checked.js";
import { type Data, ofTwoClasses } from "./data.js";
import type * as native from "./generated/bindings.js";
import { type Native, Owner, sliceWork } from "./native.js";
import type { Hyperplane, Status } from "./state.js";

/** One update, term by term: its points, their scores and g, η_t, 1 − η_t λ, and Σ g (x, 1). */
export type Working = native.Working;

export interface DescentWeights extends Hyperplane {
  /** With `standardize`: the same hyperplane in the data's own units. */
  original?: Hyperplane;
}

export interface DescentState extends DescentWeights {
  status: Status;
  /** Batches. */
  updates: number;
  /** Passes begun. */
  passes: number;
  /** How many points have y·score ≤ 0. */
  errors: number;
  /** The mean over the points, plus λ‖w‖²/2. */
  loss: number;
}

/** The scores are from before the update, and the weights from after it. */
export type DescentUpdate = DescentWeights & Working;

export function weightsAt({ weights: { w, b, original } }: native.Stage): DescentWeights {
  return { w, b, ...(original && { original }) };
}

/** A run of cpp/descent/run.hpp, and a place in it. */
export class Descent extends Owner<native.Descent> {
  protected updates = 0;

  /** One update, on the next batch. Null when the run is over. */
  step(): DescentUpdate | null {
    const before = this.updates;
    this.#moveTo(before + 1, Infinity);
    if (this.updates === before) return null;
    return this.ask((run) => ({
      ...run.working(this.updates),
      ...weightsAt(run.stage(this.updates)),
    }));
  }

  run(): DescentState {
    return this.seek(Infinity);
  }

  /** Goes to just after that update, backwards or forwards, or to the end of a shorter run. */
  seek(updates: number): DescentState {
    this.#moveTo(checkedValue("updates", countOrEnd, updates), Infinity);
    return this.state();
  }

  /** `seek` as a job. */
  *seeking(updates: number): Job<void> {
    checkedValue("updates", countOrEnd, updates);
    while (!this.#moveTo(updates, sliceWork)) yield 0;
  }

  state(): DescentState {
    const stage = this.ask((run) => run.stage(this.updates));
    const { errors, loss } = this.ask((run) => run.sample(this.updates, undefined));
    const { status, updates, passes } = stage;
    return { ...weightsAt(stage), status, updates, passes, errors, loss };
  }

  /** The fraction of these points that are predicted wrongly. */
  testError(test: Data): number {
    const points = ofTwoClasses(test);
    return this.ask((run) => run.sample(this.updates, points)).testError as number;
  }

  #moveTo(updates: number, work: number): boolean {
    const arrived = this.ask((run) => run.record(updates, work));
    this.updates = this.ask((run) => run.stage(updates)).updates;
    return arrived;
  }
}

/** The hard-margin support vector machine. Its `support` has y·score = 1. */
export type MaxMargin = native.MaxMargin;

export function* widening(
  engine: Native,
  start: (module: native.MainModule) => native.Widener | null,
): Job<MaxMargin | null> {
  return (yield* engine.drive(start)) ?? null;
}
