import type { Inspector } from "../engine/inspector.js";
import type { Options } from "../engine/options.js";
import type { Current } from "./current.js";
import type { Sighting } from "./run.js";
import { Task } from "./task.js";

/** Standardises a great many points in the background, before the reader's change is made. */
export class Preparation {
  #task?: Task<Inspector>;
  /** The points that are ready, while the change that waited for them is being made. */
  ready: readonly Sighting[] = [];

  constructor(private readonly current: Current) {
    current.onReplace((run, old) => {
      if (run.problem !== old.problem) this.cancel();
    });
  }

  get underWay(): boolean {
    return this.#task?.running ?? false;
  }

  get isNeeded(): boolean {
    const { run } = this.current;
    return run.isLarge && !run.options.standardize;
  }

  /** Then makes the change, which meets and reports any failure by itself. */
  async standardize(change: () => void): Promise<void> {
    const { run, changed } = this.current;
    const { problem } = run;
    const options: Options = { standardize: true, lift: run.options.lift };
    const task = new Task(run.inspector.preparing(problem.training, options), changed);
    this.#task = task;
    changed();
    await task.settled;
    const inspector = task.result;
    this.ready = inspector ? [{ problem, options, inspector }] : [];
    if (this.#task === task) change();
    this.ready = [];
    inspector?.dispose();
  }

  cancel(): void {
    this.#task?.cancel();
    this.#task = undefined;
  }
}
