import { dequal } from "dequal";
import { LabError, resultOf } from "../base/errors.js";
import { rowsOf } from "../engine/data.js";
import type { Parting } from "../engine/inspector.js";
import { type Learner, nonDefault, type Options } from "../engine/options.js";
import type { Classifier, Divider, Step, Trace } from "../engine/trace.js";
import { type Belongings, less, madeOn, picksHoldOn, type Replay } from "./belongings.js";
import type { Current } from "./current.js";
import { swapped } from "./edits.js";
import { namesIn, only, without } from "./options.js";
import { Run } from "./run.js";
import { keyOf, type Problem } from "./setup.js";
import { Task } from "./task.js";

export interface Pinned {
  pin: Replay;
  /** The points on screen that it was made for. */
  problem: Problem;
  run: Run;
  task: Task<void>;
}

/** As many as can be told apart on the plot. */
const mostPins = 4;

/** The other runs on the points on screen. The pins themselves belong to the data. */
export class Comparison {
  pinned: Pinned[] = [];
  /** The pins that cannot be shown on these points, or have no room. They wait until they can. */
  waiting: Replay[] = [];

  constructor(
    private readonly current: Current,
    private readonly belongings: Belongings,
  ) {}

  get pins(): Replay[] {
    return this.belongings.of(this.#key).pins;
  }

  get isFull(): boolean {
    return this.pinned.length >= mostPins;
  }

  /** Pins the run on screen, or a variant of it. */
  pin(variant: Options = {}, swapLabels = false): void {
    const { setup, run } = this.current;
    if (this.isFull) return;
    // Other arithmetic is to be the only difference. Any other variant makes its own picks.
    const same = Object.keys(variant).every((option) => option === "arithmetic");
    const pin = madeOn(run, {
      options: nonDefault({ ...setup.options, ...variant }),
      picks: same ? run.position.picks : [],
      swapped: swapLabels,
    });
    this.belongings.exchange({ key: this.#key, given: { pins: [pin] } });
    this.follow();
  }

  /** Pins another learner, which sees the points as the one on screen does. */
  pinLearner(learner: Learner): void {
    const { options } = this.current.setup;
    const others = namesIn(without(options, ["standardize", "lift", "bias"]));
    this.pin({ ...only({}, others), learner });
  }

  unpin(pin: Replay): void {
    this.belongings.exchange({ key: this.#key, taken: { pins: [pin] } });
    this.follow();
  }

  /** Shows the data's pins as they now are, and makes only the runs that it lacks. */
  follow(): void {
    const spare = [...this.pinned];
    const { problem } = this.current.run;
    const pinned: Pinned[] = [];
    for (const pin of this.pins) {
      if (pinned.length === mostPins) break;
      const at = spare.findIndex((old) => old.problem === problem && dequal(old.pin, pin));
      pinned.push(...(at < 0 ? this.#started(pin) : spare.splice(at, 1)));
    }
    spare.forEach(release);
    this.pinned = pinned;
    this.waiting = less(
      this.pins,
      pinned.map(({ pin }) => pin),
    );
    this.current.changed();
  }

  dispose(): void {
    this.pinned.forEach(release);
  }

  /** What a pinned run keeps at each step, in the coordinates of the run on screen. */
  traceOf({ run }: Pinned): Trace {
    const shown = this.current.run;
    const at = (updates: number): Step =>
      run.memo.of("beside", [updates, run.extent, shown], () => {
        const step = run.trace.at(updates);
        return { ...seenBy(shown, run, step.kept), updates: step.updates, points: step.points };
      });
    return { length: run.extent.updates, at };
  }

  /** Where a pinned run leaves the one on screen, as far as both are known. Only perceptrons part. */
  parting({ run: other }: Pinned): Parting | undefined {
    const { run } = this.current;
    if (run.relative || other.relative) return undefined;
    const known = Math.min(run.extent.updates, other.extent.updates);
    return other.memo.of("parting", [run, run.branch, known], () =>
      run.inspector.parting(other.inspector),
    );
  }

  get #key(): string {
    return keyOf(this.current.setup.source);
  }

  /** The pin's run, or none if it cannot be made on these points. */
  #started(pin: Replay): Pinned[] {
    const { lab, motion, notices, run: shown } = this.current;
    const { problem } = shown;
    if (shown.classCount || !picksHoldOn(shown, pin)) return [];
    const { training, test } = problem;
    const seen = pin.swapped
      ? { training: swapped(training), test: test && swapped(test) }
      : problem;
    const run = resultOf(() => new Run(lab, seen, pin.options, shown));
    if (run instanceof LabError) return [];
    const show = (): boolean => notices.attempt(() => run.refresh());
    const task = new Task(run.reaching({ step: "end", picks: pin.picks }), show, motion.pause);
    show();
    return [{ pin, problem, run, task }];
  }
}

/** One run's weights among the points that another sees. With other products they are a curve there. */
function seenBy(shown: Run, own: Run, weights: Classifier): Divider {
  const { w, b, original, terms } = weights;
  if (w && own.hasSameAxes(shown)) return { w, b };
  if (w && dequal(own.options.lift, shown.options.lift))
    return shown.planeAsSeen(original ?? { w, b });
  const estimates = (x: ArrayLike<number>): Float64Array => {
    const rows = rowsOf({
      x: Float64Array.from(x),
      dimensions: shown.points.dimensions,
      y: { length: x.length / shown.points.dimensions },
    });
    return weights.estimates(own.sight.places(rows.map((row) => shown.asGiven(row))));
  };
  return { w: null, b: 0, estimates, terms };
}

function release({ task, run }: Pinned): void {
  task.cancel();
  run.dispose();
}
