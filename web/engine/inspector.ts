import type { Job } from "../base/slices.js";
import { type Verdict, verdictOf } from "./analysis.js";
import type { Data, FlatData, Points } from "./data.js";
import type * as native from "./generated/bindings.js";
import { inputOf } from "./input.js";
import { type Native, present } from "./native.js";
import type { MulticlassOptions, Options } from "./options.js";
import {
  asWeights,
  filled,
  type Hyperplane,
  type Reporter,
  type Summary,
  type Visit,
  type Weights,
} from "./state.js";
import { type Starter, Trainer } from "./trainer.js";

/** Among several classes there is no one w, and each class has weights of its own. */
export interface ShownWeights extends Weights {
  classes?: Weights[];
}

/** A state in the compact form that drawing needs. */
export type Frame = Summary<ShownWeights> & { alpha: Float64Array; mistakes: Uint32Array };

/** The run as far as it has been worked out. Its `ending` is "running" until the end is known. */
export type Extent = native.Extent;

/** The weights after some number of updates, and the update that led to them. */
export interface Row extends ShownWeights {
  updates: number;
  point?: number;
  /** All its points, of which there is one except in batch descent. */
  points: number[];
  /** Among several classes, the one that the point was taken for. */
  predicted?: number;
  /** That point's α. */
  pointAlpha?: number;
  alpha?: Float64Array;
  /** What the update added. */
  change?: ShownWeights;
  /** The pocket's weights or the average, and otherwise the last. */
  kept?: ShownWeights;
  /** The next update's points, up to a hundred. */
  nextPoints: number[];
  nextPredicted?: number;
  /** Their scores before that update or, among several classes, every score of the first. */
  nextScores: number[];
  /** The first of those, and the same without b. */
  nextScore?: number;
  nextNet?: number;
}

export type RowDetails = Partial<native.RowDetails>;

export type VisitRow = Visit<object> & {
  /** Counted from 1, as the pass is. */
  visit: number;
  pass: number;
  /** Made up to and with this visit. */
  updates: number;
  /** The score without b. */
  net?: number;
};

export type Sample = native.Sample;

export interface Yardsticks {
  test?: FlatData;
  best?: Hyperplane;
}

/** Under a vote, the scores are votes. `score` is the first. */
export type Probe = native.Probe & { score: number };

export type Scaling = native.Scaling;

/** Weights that a reader has typed. Without `b`, that is Σ α y. */
export type Supposed = Hyperplane | { alpha: number[]; b?: number };
export type Supposition = Weights & Omit<native.Supposition, "weights">;

type Numbers = ArrayLike<number>;

const doubles = (numbers: Numbers): Float64Array => Float64Array.from(numbers);
const indices = (numbers: Numbers): Uint32Array => Uint32Array.from(numbers);

const asClasses: Reporter<ShownWeights> = (planes) => ({
  w: null,
  b: 0,
  classes: planes.map((plane) => asWeights([plane])),
});

/**
 * A trainer that also answers what the views ask (cpp/inspect). Only the page uses it, so its
 * arguments are not checked. Coordinates are those that the run sees, unless stated.
 */
export class Inspector extends Trainer<ShownWeights> {
  constructor(engine: Native, data: Data, options: Options | MulticlassOptions, start?: Starter) {
    super(engine, data, options, data.classCount === undefined ? asWeights : asClasses, start);
  }

  /** Another run on this one's data, made a slice at a time. */
  *preparing(data: Data, options: Options): Job<Inspector> {
    const input = inputOf(data, options);
    const run = yield* this.engine.drive((module) =>
      this.ask((like) => new module.Preparation(like, input.options)),
    );
    return new Inspector(this.engine, data, options, () => run);
  }

  /** Another run that shares this one's points. Its data, lift and standardising must be the same. */
  onSamePoints(data: Data, options: Options): Inspector {
    return new Inspector(this.engine, data, options, (module, input) =>
      // Initial weights can add classes, which the shared points would not have.
      input.data.classCount === data.classCount && this.classCount === data.classCount
        ? this.ask((run) => run.onSamePoints(input.options))
        : new module.Run(input.data, input.options),
    );
  }

  analyzing(bias: boolean): Job<Verdict> {
    return verdictOf(this.engine, () => this.ask((run) => run.analyzer(bias)));
  }

  frame(): Frame {
    const state = this.ask((run) => run.state(false));
    return { ...this.summarize(state), alpha: this.#alpha(state.alpha), mistakes: state.mistakes };
  }

  extent(): Extent {
    return this.ask((run) => run.extent());
  }

  /** Works the run out further without moving. True once its end is known. */
  explore(work: number): boolean {
    return this.ask((run) => run.explore(work));
  }

  /** The points of the updates [from, to), counted from 0. */
  picksBetween(from: number, to: number): Uint32Array {
    return this.ask((run) => run.picks(from, to)).points;
  }

  rows(moments: Numbers, details: RowDetails = {}): Row[] {
    const none = { alpha: false, nextScore: false, change: false, kept: false };
    const wanted = { ...none, ...present(details) };
    return this.ask((run) => run.rows(indices(moments), wanted)).map((row) => this.#row(row));
  }

  /** A training point's score after that many updates. */
  scoreAt(updates: number, point: number): number {
    return this.ask((run) => run.scoreAt(updates, point));
  }

  /** The visits after the first `from`, as far as the extent's. */
  visits(from: number, count: number): VisitRow[] {
    return this.ask((run) => run.visits(from, count)).map(({ visit, net, cursor }) => ({
      ...this.describe(visit),
      mistake: visit.mistakes.length > 0,
      visit: cursor.visits,
      pass: cursor.passes,
      updates: cursor.updates,
      net,
    }));
  }

  /** Goes to just after that many visits, within the extent. */
  seekVisit(visits: number): void {
    this.ask((run) => run.seekVisit(visits));
  }

  /** `test` is in the data's own units. */
  samples(moments: Numbers, { test, best }: Yardsticks = {}): Sample[] {
    const points = test && this.labelledAlike(test);
    return this.ask((run) => run.samples(indices(moments), points, best));
  }

  updatesWithin(passes: number): number {
    return this.ask((run) => run.updatesWithin(passes));
  }

  /** The training points as the run sees them: lifted, and standardised. */
  points(): Points {
    return this.ask((run) => run.points());
  }

  point(point: number): number[] {
    return this.ask((run) => run.point(point));
  }

  /** Of each feature, for placing a picture. */
  mean(asGiven = false): number[] {
    return this.ask((run) => run.mean(asGiven));
  }

  /** Points in the data's own units, as the run sees them. */
  pointsAsSeen(points: Data): Points {
    const others = this.labelledAlike(points);
    return this.ask((run) => run.asSeen(others));
  }

  /** The same for one place. */
  asSeen(x: Numbers): number[] {
    return Array.from(this.pointsAsSeen({ x: [x], y: [1] }).x);
  }

  scaling(): Scaling | undefined {
    return this.ask((run) => run.scaling());
  }

  probe(x: Numbers, kept = false): Probe {
    const probe = this.ask((run) => run.probe(Array.from(x), kept));
    return { ...probe, score: probe.scores[0] as number };
  }

  /** The scores of each row of `x` in turn, in floating point, for drawing. */
  estimates(x: Numbers, kept = false): Float64Array {
    return this.ask((run) => run.estimates(doubles(x), kept));
  }

  /** The kept weights' counts, by true class and then predicted class. Of two, −1 comes first. */
  confusion(test?: Data): Uint32Array {
    const points = test && this.labelledAlike(test);
    return this.ask((run) => run.confusion(points));
  }

  gram(rows: Numbers, columns: Numbers): Float64Array {
    return this.ask((run) => run.gram(indices(rows), indices(columns)));
  }

  widestDirection(normal: Numbers): number[] {
    return this.ask((run) => run.widestDirection(doubles(normal)));
  }

  project(across: Numbers, up: Numbers): Float64Array {
    return this.ask((run) => run.project(doubles(across), doubles(up)));
  }

  /** The loss under each row (w, b). */
  losses(weights: Numbers): Float64Array {
    return this.ask((run) => run.losses(doubles(weights)));
  }

  /** Judges other weights by the run's conventions, with estimates at each row of `grid`. */
  suppose(supposed: Supposed, grid: Numbers = []): Supposition {
    const { weights, ...judgement } = this.ask((run) =>
      "alpha" in supposed
        ? run.supposeAlpha(doubles(supposed.alpha), supposed.b, doubles(grid))
        : run.supposeWeights(supposed, doubles(grid)),
    );
    return { ...asWeights([weights]), ...judgement };
  }

  /** The most updates that this run can make, if Novikoff's proof covers its options. */
  updateBound(separator: native.Separator): number | undefined {
    return this.ask((run) => run.updateBound(separator));
  }

  /** The place that a witness shows to be in both classes' hulls. */
  sharedPlace(witness: native.WitnessTerm[]): number[] {
    return this.ask((run) => run.sharedPlace(witness));
  }

  #alpha(sparse: native.Alpha): Float64Array {
    return filled(new Float64Array(this.size), sparse);
  }

  #row({ weights, mistakes, nextMistakes, alpha, change, kept, ...rest }: native.Row): Row {
    const pointsOf = (list: native.Mistake[]): number[] => list.map(({ point }) => point);
    return present({
      ...this.report(weights),
      ...rest,
      point: mistakes[0]?.point,
      points: pointsOf(mistakes),
      alpha: alpha && this.#alpha(alpha),
      change: change.length > 0 ? this.report(change) : undefined,
      kept: kept.length > 0 ? this.report(kept) : undefined,
      nextPoints: pointsOf(nextMistakes),
      nextScore: rest.nextScores[0],
      ...(this.classCount !== undefined && {
        predicted: mistakes[0]?.predicted,
        nextPredicted: nextMistakes[0]?.predicted,
      }),
    });
  }
}
