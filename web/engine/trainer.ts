import * as v from "valibot";
import type { Job } from "../base/slices.js";
import { checkedValue, countOrEnd, index } from "./checked.js";
import { type CheckedData, checkedData, type Data } from "./data.js";
import type * as native from "./generated/bindings.js";
import { type Input, inputOf } from "./input.js";
import { type Native, Owner, sliceWork } from "./native.js";
import type { MulticlassOptions, Options } from "./options.js";
import {
  filled,
  plainZeros,
  type Reporter,
  type State,
  type Update,
  type Visit,
  type Weights,
} from "./state.js";

const pointIfAny = v.optional(index);

export type Starter = (module: native.MainModule, input: Input) => native.Run | null;

/** A run of cpp/run/run.hpp. `Held` is how it reports weights, and `Pick` is one update's points. */
export class Trainer<Held = Weights, Pick = number> extends Owner<native.Run> {
  readonly #batch: boolean;
  /** Only for several classes. */
  readonly #labels?: Int8Array;
  protected readonly size: number;
  protected readonly classCount?: number;

  constructor(
    engine: Native,
    given: Data,
    givenOptions: Options | MulticlassOptions,
    protected readonly report: Reporter<Held>,
    start: Starter = (module, { data, options }) => new module.Run(data, options),
  ) {
    const { data, options } = inputOf(given, givenOptions);
    super(engine, (module) => start(module, { data, options }));
    this.#batch = givenOptions.order === "batch";
    this.size = data.y.length;
    this.classCount = data.classCount;
    if (data.classCount !== undefined) this.#labels = Int8Array.from(data.y);
  }

  /** One update, on the given point or else the next mistake. Null when the run is over. */
  step(point?: number): Update<Held> | null {
    checkedValue("point", pointIfAny, point);
    const move = this.ask((run) => run.step(point));
    return move ? { ...this.describe(move.visit), ...this.report(move.weights) } : null;
  }

  /** Tests the next point, and updates if it is a mistake. Null after the last visit. */
  visit(): Visit<Held> | null {
    const move = this.ask((run) => run.visit());
    if (!move) return null;
    const mistake = move.visit.mistakes.length > 0;
    return { ...this.describe(move.visit), mistake, ...this.report(move.weights) };
  }

  run(): State<Held> {
    return this.seek(Infinity);
  }

  /** Goes to just after that update, backwards or forwards, or to the end of a shorter run. */
  seek(updates: number): State<Held> {
    checkedValue("updates", countOrEnd, updates);
    this.ask((run) => run.seek(updates, Infinity));
    return this.state();
  }

  /** `seek` as a job. A run's length is unknown, so its progress is always 0. */
  *seeking(updates: number): Job<void> {
    checkedValue("updates", countOrEnd, updates);
    while (!this.ask((run) => run.seek(updates, sliceWork))) yield 0;
  }

  state(): State<Held> {
    const state = this.ask((run) => run.state());
    const { status, updates, passes, cycle, kept } = state;
    return {
      ...this.report(state.weights),
      status,
      updates,
      passes,
      ...(cycle && { cycle }),
      ...(kept && { kept: { ...this.report(kept.weights), errors: kept.errors } }),
      alpha: filled(plainZeros(this.size), state.alpha),
      errors: state.mistakes.length,
      loss: state.loss,
    };
  }

  /** The point of each update so far or, in batch descent, its list of points. */
  picks(): Pick[] {
    const { points, sizes } = this.ask((run) => run.picks());
    if (!this.#batch) return Array.from(points) as Pick[];
    let end = 0;
    return Array.from(sizes, (size) => {
      end += size;
      return Array.from(points.subarray(end - size, end)) as Pick;
    });
  }

  /** The fraction of these points that the kept weights predict wrongly. */
  testError(test: Data): number {
    const points = this.labelledAlike(test);
    return this.ask((run) => run.testError(points));
  }

  /** Other points, whose labels are read as the training labels were. */
  protected labelledAlike(points: Data): CheckedData {
    return { ...checkedData(points), classCount: this.#labels && 0 };
  }

  protected describe({ point, scores, mistakes }: native.Visit): Update<object> {
    const label = this.#labels?.[point];
    return {
      point,
      score: scores[label ?? 0] as number,
      ...(this.#batch && { points: mistakes.map((mistake) => mistake.point) }),
      ...(label !== undefined && { scores, predicted: mistakes[0]?.predicted ?? label }),
    };
  }
}
