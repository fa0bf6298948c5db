import { sum } from "d3-array";
import { defined } from "../base/objects.js";
import type { Job } from "../base/slices.js";
import { notationOf, settled, type Writing } from "../courses/writing.js";
import { type Points, rowOf } from "../engine/data.js";
import type { DescentState } from "../engine/descent.js";
import type { DescentTrace } from "../engine/descent-trace.js";
import type { Inspector, Theorem } from "../engine/inspector.js";
import type { Lab } from "../engine/lab.js";
import {
  type DescentOptions,
  defaults,
  defaultsUnder,
  type Learner,
  nonDefault,
  type Options,
  ofDescent,
  type Relative,
  relativeIn,
} from "../engine/options.js";
import type { Scaling, Sight } from "../engine/sight.js";
import { asClassWeights, type ClassWeights, type Hyperplane, type State } from "../engine/state.js";
import type { Extent, Player, RunStep, ShownWeights, Step, Trace } from "../engine/trace.js";
import { classNumbers, type Notation } from "../notation/notation.js";
import type { Moment } from "../notation/worked.js";
import { Memo } from "./memo.js";
import type { Problem } from "./setup.js";

/** An update, counted from 0, and the point that the reader chose for it. */
export type OwnPick = [update: number, point: number];

/** A place in a run. */
export interface Position {
  step: number | "end";
  picks: OwnPick[];
}

export const beginning: Position = { step: 0, picks: [] };

/** Enough to find the end of a classroom run, so that its timeline is whole from the start. */
const lookAheadWork = 1_500_000;
const mostValuesCopied = 1_000_000;

/** Whether both lift and standardise in the same way. */
function mapAlike(one: Options, other: Options): boolean {
  const map = ({ standardize = false, lift = [] }: Options): string =>
    JSON.stringify([standardize, lift]);
  return map(one) === map(other);
}

/** One trainer, and where it last said that it was. */
export class Run {
  /** Moves the run. Views read `trace`, `now` and `sight`, which move nothing. */
  readonly player: Player;
  /** The perceptron on these points. It is the player too, unless the learner is a relative. */
  readonly inspector: Inspector;
  readonly relative?: Relative;
  readonly trace: Trace<RunStep>;
  readonly sight: Sight;
  readonly theorem: Theorem;
  /** What an update multiplies y·x by. */
  readonly rate: number;
  readonly options: Options & Required<Pick<Options, keyof typeof defaults>>;
  readonly scaling?: Scaling;
  /** The training points as the trainer sees them, standardised if that was asked for. */
  readonly points: Points;
  readonly memo = new Memo();

  readonly #descent?: DescentTrace;
  #now?: RunStep;
  #writing: Writing = {};
  #classNames?: readonly string[];
  extent: Extent;
  /** Changes whenever the reader's pick replaces the later history. */
  branch = 0;

  /** If the `other` run sees the same points, they are not read and standardised again. */
  constructor(
    lab: Lab,
    readonly problem: Problem,
    options: Options,
    other?: Run,
  ) {
    const { training } = problem;
    this.relative = relativeIn(options);
    const { lift, standardize } = options;
    const own = nonDefault(this.relative ? { lift, standardize } : options);
    const inspector =
      other?.problem === problem && mapAlike(other.options, options)
        ? other.inspector.onSamePoints(training, own)
        : lab.inspector(training, own);
    this.inspector = inspector;
    this.#descent = this.relative && inspector.relative(nonDefault(options) as DescentOptions);
    this.player = this.trace = this.#descent ?? inspector;
    this.sight = inspector.sight;
    this.theorem = inspector.theorem();
    this.rate = inspector.rate();
    const ofRelative = this.#descent && {
      ...ofDescent(defaultsUnder(options)),
      eta: this.#descent.eta,
    };
    this.options = { ...defaults, ...defined(ofRelative ?? {}), ...options };
    this.scaling = this.sight.scaling();
    this.points = this.scaling || options.lift?.length ? this.#pointsAsSeen() : training;
    this.extent = this.player.extent();
  }

  get learner(): Learner {
    return this.relative ?? "perceptron";
  }

  /** The step on screen. A run that is moved at once never reports its start. */
  get now(): RunStep {
    this.#now ??= this.trace.at(this.extent.at);
    return this.#now;
  }

  /** The course and its ways of writing, with nothing left out. */
  get writing(): Required<Writing> {
    return settled(this.#writing, this.options);
  }

  get notation(): Notation {
    return this.memo.of("notation", [this.#writing, this.#classNames], () => {
      const { dimensions, classCount } = this.problem.training;
      const classes =
        classCount === undefined ? undefined : classNumbers(classCount, this.#classNames);
      return notationOf(this.#writing, this.options, dimensions, classes);
    });
  }

  /** A run is written as in Li Hang until it is told otherwise. */
  writeAs(writing: Writing, classNames?: readonly string[]): void {
    this.#classNames = classNames;
    this.#writing = writing;
  }

  /** The hyperplane that the run starts from, or one for each class. */
  get initialWeights(): Hyperplane[] {
    return this.memo.of("initialWeights", [], () => {
      const start = this.trace.at(0);
      return (start.classes ?? [start]).map(({ w, b }) => ({ w: w ?? [], b }));
    });
  }

  get size(): number {
    return this.points.y.length;
  }

  /** Undefined for two classes, whose labels are ±1. */
  get classCount(): number | undefined {
    return this.problem.training.classCount;
  }

  /** Whether the run sees products of the features, as well as the features. */
  get lifted(): boolean {
    return this.points.dimensions > this.problem.training.dimensions;
  }

  /** Whether an update is on one mistake, so that a reader can choose it or be asked for it. */
  get picksOne(): boolean {
    return this.options.order !== "batch" && !this.relative;
  }

  /** The state as the API reports it: among several classes, with a row of w and an entry of b for each. */
  get state(): State | State<ClassWeights> | DescentState {
    if (this.#descent) return this.#descent.state();
    const inRows = <Held extends ShownWeights>({ classes, ...rest }: Held) => ({
      ...rest,
      ...(classes && asClassWeights(classes as Hyperplane[])),
    });
    const state = this.inspector.state();
    return { ...inRows(state), ...(state.kept && { kept: inRows(state.kept) }) } as
      | State
      | State<ClassWeights>;
  }

  get over(): boolean {
    return this.now.status !== "running";
  }

  get position(): Position {
    const picks = Array.from(
      this.extent.chosen,
      (update): OwnPick => [update, this.pickAt(update)],
    );
    return { step: this.now.updates, picks };
  }

  /** The visit that brought the run to where it is. */
  get moment(): Moment | undefined {
    const { now, extent } = this;
    if (now.updates === 0 && extent.checked === undefined) return undefined;
    return this.memo.of("moment", [now], () => {
      const mistake = extent.checked === undefined;
      const point = extent.checked ?? (now.points[0] as number);
      const before = mistake ? this.trace.at(now.updates - 1) : now;
      const points = mistake ? now.points : this.picksOne ? [point] : [];
      const found = { ...before.probe(this.x(point)), point, mistake, predicted: now.predicted };
      return { ...found, points, before, after: now };
    });
  }

  /** The step of another trace that goes with the one on screen: its last, once this run is over. */
  stepBeside(other: Trace): Step {
    return other.at(this.over ? other.length : this.now.updates);
  }

  /**
   * The lines of the table so far. A reader who steps from update to update never stands in the
   * clean last pass, so it comes with the last update.
   */
  lineCount(everyCheck: boolean): number {
    if (this.writing.rows === "updates") return this.now.updates + 1;
    return (this.over && !everyCheck ? this.extent.visits : this.extent.atVisit) + 1;
  }

  x(point: number): number[] {
    return rowOf(this.points, point);
  }

  /** Of each feature, for placing a picture. */
  get mean(): number[] {
    return this.memo.of("mean", [], () => this.sight.mean());
  }

  y(point: number): number {
    return this.points.y[point] as number;
  }

  /** A place that the run sees, in the data's own units and without its products. */
  asGiven(seen: readonly number[]): number[] {
    const { means, deviations } = this.scaling ?? {};
    return seen
      .slice(0, this.problem.training.dimensions)
      .map((value, feature) => value * (deviations?.[feature] ?? 1) + (means?.[feature] ?? 0));
  }

  /** A hyperplane in the data's own units, for drawing over the points that the run sees. */
  planeAsSeen({ w, b }: Hyperplane): Hyperplane {
    const { means, deviations } = this.scaling ?? {};
    return {
      w: Array.from(
        { length: this.points.dimensions },
        (_, at) => (w[at] ?? 0) * (deviations?.[at] ?? 1),
      ),
      b: b + sum(w, (weight, at) => weight * (means?.[at] ?? 0)),
    };
  }

  pickAt(update: number): number {
    return this.trace.at(update + 1).points[0] as number;
  }

  seesSamePoints(other: Run): boolean {
    return this.problem === other.problem && this.hasSameAxes(other);
  }

  hasSameAxes(other: Run): boolean {
    return (
      mapAlike(this.options, other.options) && this.points.dimensions === other.points.dimensions
    );
  }

  isMistake(point: number): boolean {
    return this.now.mistakes.includes(point);
  }

  refresh(): void {
    this.extent = this.player.extent();
    this.#now = this.trace.at(this.extent.at);
    // Read now, so that a failure is the move's and not that of a drawing.
    void this.#now.mistakes;
  }

  *visiting(count: number): Job<void> {
    for (let made = 0; made < count && this.inspector.visit(); made++) yield 0;
  }

  lookAhead(): void {
    // A list may name a point that is not a mistake. The reader hears of that on reaching it.
    if (!Array.isArray(this.options.order)) this.player.explore(lookAheadWork);
  }

  /** Makes the reader's picks again, and goes to the step. */
  *reaching({ step, picks }: Position): Job<void> {
    for (const [update, point] of this.relative ? [] : picks) {
      yield* this.inspector.seeking(update);
      this.inspector.step(point);
      this.branch++;
      yield 0;
    }
    yield* this.player.seeking(step === "end" ? Infinity : step);
    this.lookAhead();
  }

  dispose(): void {
    this.inspector.dispose();
    this.#descent?.dispose();
  }

  /** Views of a great many values ask the engine about them, so they are copied only if read. */
  #pointsAsSeen(): Points {
    const { training } = this.problem;
    if (training.x.length <= mostValuesCopied) return this.sight.points();
    const x = (): Float64Array => this.memo.of("x", [], () => this.sight.points().x);
    return {
      ...training,
      dimensions: training.dimensions + (this.options.lift?.length ?? 0),
      row: (point) => this.sight.point(point),
      get x() {
        return x();
      },
    };
  }
}
