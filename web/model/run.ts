import { sum } from "d3-array";
import type { Job } from "../base/slices.js";
import { notationOf, settled, type Writing } from "../courses/writing.js";
import { type Points, rowOf } from "../engine/data.js";
import type { Extent, Frame, Inspector, Row, Scaling, ShownWeights } from "../engine/inspector.js";
import type { Lab } from "../engine/lab.js";
import { defaults, type Options } from "../engine/options.js";
import { asClassWeights, type ClassWeights, type Hyperplane, type State } from "../engine/state.js";
import { classNumbers, type Notation } from "../notation/notation.js";
import type { Finding } from "../notation/traced.js";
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

/** A trainer, and what decides the points that it sees. */
export interface Sighting {
  readonly problem: Problem;
  readonly options: Options;
  readonly inspector: Inspector;
}

/** Whether both lift and standardise in the same way. */
export function mapAlike(one: Options, other: Options): boolean {
  const map = ({ standardize = false, lift = [] }: Options): string =>
    JSON.stringify([standardize, lift]);
  return map(one) === map(other);
}

/** One trainer, and what it last reported. */
export class Run {
  readonly inspector: Inspector;
  readonly options: Options & Required<Pick<Options, keyof typeof defaults>>;
  readonly scaling?: Scaling;
  /** The training points as the trainer sees them, standardised if that was asked for. */
  readonly points: Points;
  readonly memo = new Memo();

  #frame?: Frame;
  #writing: Writing = {};
  #classNames?: readonly string[];
  extent: Extent;
  /** The last visit, if it found no mistake. */
  check?: Finding;
  /** Changes whenever the reader's pick replaces the later history. */
  branch = 0;

  /** If one of the `others` sees the same points, they are not read and standardised again. */
  constructor(
    lab: Lab,
    readonly problem: Problem,
    options: Options,
    others: readonly Sighting[] = [],
  ) {
    const { training } = problem;
    const like = others.find(
      (other) => other.problem === problem && mapAlike(other.options, options),
    );
    this.inspector =
      like?.inspector.onSamePoints(training, options) ?? lab.inspector(training, options);
    this.options = { ...defaults, ...options };
    this.scaling = this.inspector.scaling();
    this.points = this.scaling || options.lift?.length ? this.#pointsAsSeen() : training;
    this.extent = this.inspector.extent();
  }

  /** Costs a sweep, so a run that is moved at once never reports its start. */
  get frame(): Frame {
    this.#frame ??= this.inspector.frame();
    return this.#frame;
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
    return this.memo.of("initialWeights", [], () =>
      this.inspector
        .rows([0])
        .flatMap((row) => row.classes ?? row)
        .map(({ w, b }) => ({ w: w ?? [], b })),
    );
  }

  get size(): number {
    return this.points.y.length;
  }

  /** Whether the points take a noticeable time to copy or to standardise. */
  get isLarge(): boolean {
    return this.problem.training.x.length > 1_000_000;
  }

  /** Undefined for two classes, whose labels are ±1. */
  get classCount(): number | undefined {
    return this.problem.training.classCount;
  }

  /** Whether the run sees products of the features, as well as the features. */
  get lifted(): boolean {
    return this.points.dimensions > this.problem.training.dimensions;
  }

  /** What an update multiplies y·x by. */
  get rate(): number {
    return this.options.rule === "difference" ? 2 * this.options.eta : this.options.eta;
  }

  /** The state as the API reports it: among several classes, with a row of w and an entry of b for each. */
  get state(): State | State<ClassWeights> {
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
    return this.frame.status !== "running";
  }

  get position(): Position {
    const picks = Array.from(
      this.extent.chosen,
      (update): OwnPick => [update, this.pickAt(update)],
    );
    return { step: this.frame.updates, picks };
  }

  /** The visit that brought the run to where it is. */
  get moment(): Moment | undefined {
    const { check, inspector } = this;
    const { updates } = this.frame;
    if (updates === 0 && !check) return undefined;
    return this.memo.of("moment", [this.frame], () => {
      const details = {
        alpha: this.options.form === "dual",
        nextScore: !check,
        change: this.options.order === "batch",
      };
      const moments = [check ? updates : updates - 1, updates];
      const [before, after] = inspector.rows(moments, details) as [Row, Row];
      if (check)
        return { ...check, ...inspector.visits(this.extent.atVisit - 1, 1)[0], before, after };
      const { point = 0, predicted } = after;
      const { nextScore: score = 0, nextScores: scores, nextNet: net } = before;
      return { point, score, scores, net, predicted, mistake: true, before, after };
    });
  }

  /**
   * The lines of the table so far. A reader who steps from update to update never stands in the
   * clean last pass, so it comes with the last update.
   */
  lineCount(everyCheck: boolean): number {
    if (this.writing.rows === "updates") return this.frame.updates + 1;
    return (this.over && !everyCheck ? this.extent.visits : this.extent.atVisit) + 1;
  }

  x(point: number): number[] {
    return rowOf(this.points, point);
  }

  /** Of each feature, for placing a picture. */
  get mean(): number[] {
    return this.memo.of("mean", [], () => this.inspector.mean());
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

  /** Places in the data's own units as the run sees them, row after row. */
  seenRows(x: readonly (readonly number[])[]): Float64Array {
    return this.inspector.pointsAsSeen({ x, y: x.map(() => 1) }).x;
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
    return this.inspector.picksBetween(update, update + 1)[0] as number;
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
    return this.frame.mistakes.includes(point);
  }

  refresh(check?: Finding): void {
    this.check = check;
    this.#frame = this.inspector.frame();
    this.extent = this.inspector.extent();
  }

  lookAhead(): void {
    // A list may name a point that is not a mistake. The reader hears of that on reaching it.
    if (!Array.isArray(this.options.order)) this.inspector.explore(lookAheadWork);
  }

  /** Makes the reader's picks again, and goes to the step. */
  *reaching({ step, picks }: Position): Job<void> {
    for (const [update, point] of picks) {
      yield* this.inspector.seeking(update);
      this.inspector.step(point);
      this.branch++;
      yield 0;
    }
    yield* this.inspector.seeking(step === "end" ? Infinity : step);
    this.lookAhead();
  }

  /** Views of a great many values ask the engine about them, so they are copied only if read. */
  #pointsAsSeen(): Points {
    if (!this.isLarge) return this.inspector.points();
    const { training } = this.problem;
    const x = (): Float64Array => this.memo.of("x", [], () => this.inspector.points().x);
    return {
      ...training,
      dimensions: training.dimensions + (this.options.lift?.length ?? 0),
      row: (point) => this.inspector.point(point),
      get x() {
        return x();
      },
    };
  }
}
