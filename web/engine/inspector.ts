import type { Job } from "../base/slices.js";
import { type Verdict, verdictOf } from "./analysis.js";
import type { CheckedData, Data } from "./data.js";
import { type MaxMargin, widening } from "./descent.js";
import { DescentTrace } from "./descent-trace.js";
import type * as native from "./generated/bindings.js";
import type { Native } from "./native.js";
import {
  checkedDescent,
  type DescentOptions,
  type MulticlassOptions,
  type Options,
} from "./options.js";
import { RecordedStep } from "./recorded.js";
import { Sight } from "./sight.js";
import { asWeights, type Hyperplane, type Reporter, type Visit } from "./state.js";
import type { Divider, Extent, Player, RunStep, ShownWeights } from "./trace.js";
import { type Starter, Trainer } from "./trainer.js";

export type Parting = native.Parting;
export type Theorem = native.Theorem;
export type NovikoffLimits = native.NovikoffLimits;

export type VisitRow = Visit<object> & {
  /** Counted from 1, as the pass is. */
  visit: number;
  pass: number;
  /** Made up to and with this visit. */
  updates: number;
  /** The score without b. */
  net?: number;
};

/** Weights that a reader has typed. Without `b`, that is Σ α y. */
export type Supposed = Hyperplane | { alpha: number[]; b?: number };
export type Supposition = Divider & Pick<native.Supposition, "mistakes">;

const asClasses: Reporter<ShownWeights> = (planes) => ({
  w: null,
  b: 0,
  classes: planes.map((plane) => asWeights([plane])),
});

/**
 * A trainer that is also a trace, and answers what only a perceptron can be asked (cpp/inspect).
 * Only the page uses it, so its arguments are not checked.
 */
export class Inspector extends Trainer<ShownWeights> implements Player {
  readonly sight = new Sight(this.ask.bind(this), this.labelledAlike.bind(this));
  readonly #keep: Options["keep"];

  constructor(engine: Native, data: Data, options: Options | MulticlassOptions, start?: Starter) {
    super(engine, data, options, data.classCount === undefined ? asWeights : asClasses, start);
    this.#keep = options.keep;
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

  /** A relative's run on this one's points. Its lift and standardising must be the same. */
  relative(options: DescentOptions): DescentTrace {
    const given = checkedDescent(options);
    return new DescentTrace(this.engine, (module) =>
      this.ask((run) => module.descentBeside(run, given)),
    );
  }

  get length(): number {
    return this.extent().updates;
  }

  /** A step answers for as long as the history that led to it stands. */
  at(updates: number): RunStep {
    return new RecordedStep({
      ask: (question) => this.ask((run) => question(run.at(updates) as native.Playhead)),
      report: this.report,
      labelledAlike: (points): CheckedData => this.labelledAlike(points),
      size: this.size,
      keep: this.#keep,
    });
  }

  extent(): Extent {
    return this.ask((run) => run.extent());
  }

  /** What an update multiplies y·x by. */
  rate(): number {
    return this.ask((run) => run.rate());
  }

  explore(work: number): boolean {
    return this.ask((run) => run.explore(work));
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

  updatesWithin(passes: number): number {
    return this.ask((run) => run.updatesWithin(passes));
  }

  /** Where another run on these points leaves this one, as far as both are known. */
  parting(other: Inspector): Parting | undefined {
    const theirs = other.ask((run) => run);
    return this.ask((run) => run.parting(theirs));
  }

  /** Judges other weights by the run's conventions. */
  suppose(supposed: Supposed): Supposition {
    const judged = (grid: ArrayLike<number>): native.Supposition =>
      this.ask((run) =>
        "alpha" in supposed
          ? run.supposeAlpha(Float64Array.from(supposed.alpha), supposed.b, Float64Array.from(grid))
          : run.supposeWeights(supposed, Float64Array.from(grid)),
      );
    const { weights, mistakes } = judged([]);
    const estimates = (x: ArrayLike<number>): Float64Array => judged(x).estimates;
    return { ...asWeights([weights]), mistakes, estimates, terms: this.size };
  }

  analyzing(bias: boolean): Job<Verdict> {
    return verdictOf(this.engine, () => this.ask((run) => run.analyzer(bias)));
  }

  widening(): Job<MaxMargin | null> {
    return widening(this.engine, () => this.ask((run) => run.widener()));
  }

  /** The kept weights' counts, by true class and then predicted class. Of two, −1 comes first. */
  confusion(updates: number, test?: Data): Uint32Array {
    const points = test && this.labelledAlike(test);
    return this.ask((run) => (run.at(updates) as native.Playhead).confusion(points));
  }

  /** Novikoff's theorem, as it holds for this run's options. */
  theorem(): Theorem {
    return this.ask((run) => run.theorem());
  }

  /** The most updates that this run can make, if the theorem covers it. */
  updateBound(separator: native.Separator): number | undefined {
    return this.ask((run) => run.updateBound(separator));
  }

  novikoffLimits(separator: native.Separator, updates: number): NovikoffLimits {
    return this.ask((run) => run.novikoffLimits(separator, updates));
  }
}
