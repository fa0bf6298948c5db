import { sum } from "d3-array";
import type { CheckedData, Data } from "./data.js";
import type * as native from "./generated/bindings.js";
import type { Options } from "./options.js";
import { filled, type Hyperplane, type Reporter, type Status, type Weights } from "./state.js";
import type { Classifier, Probe, RunStep, Sample, ShownWeights, Yardsticks } from "./trace.js";

/** One moment of a perceptron's history, and how to ask the engine about it. */
export interface Source {
  ask<Answer>(question: (moment: native.Playhead) => Answer): Answer;
  report: Reporter<ShownWeights>;
  labelledAlike(points: Data): CheckedData;
  size: number;
  keep: Options["keep"];
}

/** The engine draws a long vote from a sample of its voters, and a voter costs far less than a kernel. */
const mostVoteTerms = 60;

/** The last weights of a moment, or the kept ones. */
abstract class Recorded implements Classifier {
  declare w: number[] | null;
  declare b: number;
  declare original?: Hyperplane;
  declare classes?: Weights[];
  readonly #source: Source;
  readonly #kept: boolean;
  #mistakes?: Uint32Array;

  constructor(source: Source, weights: ShownWeights, kept: boolean) {
    Object.assign(this, weights);
    [this.#source, this.#kept] = [source, kept];
  }

  abstract get terms(): number;

  get mistakes(): Uint32Array {
    this.#mistakes ??= this.#source.ask((moment) => moment.mistakes(this.#kept));
    return this.#mistakes;
  }

  estimates(x: ArrayLike<number>): Float64Array {
    return this.#source.ask((moment) => moment.estimates(Float64Array.from(x), this.#kept));
  }

  probe(x: ArrayLike<number>): Probe {
    const probe = this.#source.ask((moment) => moment.probe(Array.from(x), this.#kept));
    return { ...probe, score: probe.scores[0] as number };
  }
}

class Kept extends Recorded {
  readonly terms: number;

  constructor(source: Source, step: RecordedStep) {
    const votes = source.keep === "voted";
    const weights = votes ? { w: null, b: 0 } : source.report(source.ask((at) => at.kept()));
    super(source, weights, true);
    this.terms = step.terms * (votes ? Math.min(step.updates + 1, mostVoteTerms) : 1);
  }
}

/** Whatever costs more than the weights is worked out when it is first read. */
export class RecordedStep extends Recorded implements RunStep {
  declare status: Status;
  declare updates: number;
  declare passes: number;
  declare points: number[];
  declare predicted?: number;
  declare pointAlpha?: number;
  readonly #source: Source;
  #alpha?: Float64Array;
  #kept?: Classifier;

  constructor(source: Source) {
    const { weights, ...row } = source.ask((moment) => moment.row());
    super(source, { ...row, ...source.report(weights) }, false);
    this.#source = source;
  }

  get terms(): number {
    return this.classes?.length ?? (this.w ? 1 : 1 + sum(this.alpha, Math.sign));
  }

  get alpha(): Float64Array {
    const { ask, size } = this.#source;
    this.#alpha ??= filled(
      new Float64Array(size),
      ask((moment) => moment.alpha()),
    );
    return this.#alpha;
  }

  get kept(): Classifier {
    const { keep = "last" } = this.#source;
    this.#kept ??= keep === "last" ? this : new Kept(this.#source, this);
    return this.#kept;
  }

  change(nth?: number): ShownWeights {
    return this.#source.report(this.#source.ask((moment) => moment.change(nth)));
  }

  sample({ test, best }: Yardsticks = {}): Sample {
    const points = test && this.#source.labelledAlike(test);
    return this.#source.ask((moment) => moment.sample(points, best));
  }

  testError(test: Data): number {
    const points = this.#source.labelledAlike(test);
    return this.#source.ask((moment) => moment.testError(points));
  }
}
