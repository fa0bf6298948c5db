import { type Data, ofTwoClasses } from "./data.js";
import { Descent, type Working, weightsAt } from "./descent.js";
import type * as native from "./generated/bindings.js";
import type { Hyperplane, Status } from "./state.js";
import type { Extent, Player, Probe, RunStep, Sample, ShownWeights, Yardsticks } from "./trace.js";

type Ask = <Answer>(question: (run: native.Descent) => Answer) => Answer;

/** Whatever costs more than the weights is worked out when it is first read. */
class DescentStep implements RunStep {
  declare w: number[];
  declare b: number;
  declare original?: Hyperplane;
  readonly status: Status;
  readonly updates: number;
  readonly passes: number;
  readonly alpha = new Float64Array();
  readonly #ask: Ask;
  #working?: Working;
  #mistakes?: Uint32Array;

  constructor(ask: Ask, updates: number) {
    const stage = ask((run) => run.stage(updates));
    Object.assign(this, weightsAt(stage));
    [this.status, this.updates, this.passes] = [stage.status, stage.updates, stage.passes];
    this.#ask = ask;
  }

  get kept(): this {
    return this;
  }

  get working(): Working | undefined {
    if (this.updates > 0) this.#working ??= this.#ask((run) => run.working(this.updates));
    return this.#working;
  }

  get points(): number[] {
    return this.working?.points ?? [];
  }

  get mistakes(): Uint32Array {
    this.#mistakes ??= this.within(0);
    return this.#mistakes;
  }

  within(margin: number): Uint32Array {
    return this.#ask((run) => run.within(this, margin));
  }

  estimates(x: ArrayLike<number>): Float64Array {
    return this.#ask((run) => run.estimates(this, Float64Array.from(x)));
  }

  probe(x: ArrayLike<number>): Probe {
    const probe = this.#ask((run) => run.probe(this, Float64Array.from(x)));
    return { ...probe, score: probe.scores[0] as number };
  }

  change(): ShownWeights {
    const { w, b } = new DescentStep(this.#ask, Math.max(this.updates - 1, 0));
    return { w: this.w.map((weight, at) => weight - (w[at] as number)), b: this.b - b };
  }

  sample({ test }: Yardsticks = {}): Sample {
    const points = test && ofTwoClasses(test);
    return this.#ask((run) => run.sample(this.updates, points));
  }

  testError(test: Data): number {
    const points = ofTwoClasses(test);
    return this.#ask((run) => run.sample(this.updates, points)).testError as number;
  }
}

/** A descent as the page plays it. */
export class DescentTrace extends Descent implements Player {
  /** The η in force, which the engine has chosen if none was given. */
  get eta(): number {
    return this.ask((run) => run.eta());
  }

  get length(): number {
    return this.extent().updates;
  }

  at(updates: number): RunStep {
    return new DescentStep(this.ask.bind(this), updates);
  }

  /** Each of its visits is an update, and none is chosen by hand. */
  extent(): Extent {
    const { updates, passes, status: ending } = this.ask((run) => run.stage(Infinity));
    const [at, chosen] = [this.updates, new Uint32Array()];
    return { at, atVisit: at, updates, visits: updates, passes, ending, chosen } as Extent;
  }

  explore(work: number): boolean {
    return this.ask((run) => run.record(Infinity, work));
  }
}
