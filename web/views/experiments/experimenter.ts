import { finish } from "../../base/slices.js";
import { relativeIn } from "../../engine/options.js";
import { experimentIn, planIn } from "../../io/experiment-record.js";
import {
  type Experiment,
  experimenting,
  isOption,
  type Plan,
  recipeOf,
  type Sweep,
} from "../../model/experiment.js";
import { openingSetup, sourceNamed } from "../../model/setup.js";
import { Task } from "../../model/task.js";
import type { Needs } from "../context.js";

type ExperimenterNeeds = Needs<"lab" | "setup" | "choices" | "separability" | "store">;

export const openingPlan: Plan = { runs: 2000, seed: 1, fresh: false };

/** Each run of a relative takes all its passes, so there are fewer unless the reader asks. */
const runsOfRelative = 100;

/** The most updates of a run, by what is known of the data. A run that cannot end spends them all. */
const usualLimits = { inseparable: 1000, unknown: 10_000, redrawn: 100_000 };

/** Progress says too little before this many milliseconds. */
const firstEstimate = 700;

/** The plan, and the last experiment. Both outlast a visit elsewhere and a reload. */
export class Experimenter {
  #plan: Plan;
  #last?: Experiment;
  #running?: { task: Task<void>; began: number };
  #showcase?: Experiment;

  constructor(private readonly context: ExperimenterNeeds) {
    this.#plan = planIn(context.store).value ?? openingPlan;
    this.#last = experimentIn(context.store).value;
  }

  get last(): Experiment | undefined {
    return this.#last;
  }

  /** A finished example, to be seen until the reader has results of their own. */
  get showcase(): Experiment | undefined {
    return this.#showcase;
  }

  prepare(): void {
    const { lab, separability } = this.context;
    separability.request();
    if (this.#last || this.#showcase) return;
    const setup = {
      ...openingSetup,
      source: sourceNamed("first-look"),
      options: { order: "shuffled" as const },
    };
    const plan = { ...openingPlan, runs: 1000 };
    finish(
      experimenting(lab, setup, plan, (batch) => {
        this.#showcase = { setup, plan, batches: [batch] };
      }),
    );
  }

  get task(): Task<void> | undefined {
    return this.#running?.task;
  }

  /** The settings that the chosen data lets an experiment vary. */
  get sweepable(): Sweep[] {
    const { lab, setup } = this.context;
    const shape = recipeOf(setup)?.shape ?? "exercise";
    const hasLambda = !lab.conflictIn({ learner: setup.options.learner, lambda: 1 });
    const options: Sweep[] = hasLambda ? ["eta", "lambda"] : ["eta"];
    if (shape === "exercise") return options;
    return [
      ...options,
      "count",
      "gap",
      ...(/blobs|line/.test(shape) ? (["dimensions"] as const) : []),
    ];
  }

  /** The reader's plan as far as it fits the chosen data, with the limit that would be in force. */
  get plan(): Plan {
    const { setup } = this.context;
    const { limit, sweep: wanted } = this.#plan;
    const fresh = this.#plan.fresh && !!recipeOf(setup);
    const sweep = wanted && this.sweepable.includes(wanted.setting) ? wanted : undefined;
    if (relativeIn(setup.options)) {
      const { runs, seed } = this.#plan;
      return { runs: runs === openingPlan.runs ? runsOfRelative : runs, seed, fresh, sweep };
    }
    const redrawn = fresh || (sweep !== undefined && !isOption(sweep.setting));
    return {
      ...this.#plan,
      fresh,
      sweep,
      limit: setup.options.maxUpdates ?? limit ?? this.#usualLimit(redrawn),
    };
  }

  /** At the pace so far, in whole seconds. */
  get secondsLeft(): number | undefined {
    const { task, began = 0 } = this.#running ?? {};
    const spent = performance.now() - began;
    if (!task?.running || task.progress === 0 || spent < firstEstimate) return undefined;
    return Math.ceil((spent * (1 / task.progress - 1)) / 1000);
  }

  revise(patch: Partial<Plan>): void {
    this.#plan = { ...this.#plan, ...patch };
    planIn(this.context.store).set(this.#plan);
    this.context.shell.redraw();
  }

  /** There is one limit. Where the lab has it, as a chip, that is the one to change. */
  setLimit(limit?: number): void {
    const { setup, choices } = this.context;
    const isTheLabs = setup.options.maxUpdates !== undefined;
    if (isTheLabs) choices.setOptions({ maxUpdates: limit });
    this.revise({ limit: isTheLabs ? undefined : limit });
  }

  /** The last results stay until the first batch of the new ones is there. */
  async start(): Promise<void> {
    const { lab, setup, store, shell, notices, separability } = this.context;
    // The limit follows the verdict, and an example starts before its data has been drawn.
    separability.request();
    const { plan } = this;
    this.dispose();
    let batches: Experiment["batches"] = [];
    const began = performance.now();
    const job = experimenting(lab, setup, plan, (batch) => {
      batches = [...batches, batch];
      this.#last = { setup, plan, batches };
      experimentIn(store).set(this.#last);
    });
    const task = new Task(job, shell.redraw);
    this.#running = { task, began };
    shell.redraw();
    await task.settled;
    if (task.error) notices.report(task.error);
  }

  dispose(): void {
    this.task?.cancel();
  }

  /** Points that are known to be separable need no limit, unless they are drawn anew. */
  #usualLimit(redrawn: boolean): number | undefined {
    const separable = this.context.separability.verdict?.separable;
    if (separable) return redrawn ? usualLimits.redrawn : undefined;
    return separable === false ? usualLimits.inseparable : usualLimits.unknown;
  }
}
