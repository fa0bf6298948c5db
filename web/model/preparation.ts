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
      if (run.problem !== old.problem) this.#task?.cancel();
    });
  }

  get underWay(): boolean {
    return this.#task !== undefined;
  }

  /** Makes a change that turns standardising on: at once if that is quick, and else when it is. */
  async before(change: () => void): Promise<void> {
    const { run, changed } = this.current;
    if (!run.isLarge || run.options.standardize) return change();

    const { problem } = run;
    const options: Options = { standardize: true, lift: run.options.lift };
    const task = new Task(run.inspector.preparing(problem.training, options), changed);
    this.#task = task;
    changed();
    await task.settled;
    if (this.#task !== task) return task.result?.dispose();
    this.#task = undefined;

    const inspector = task.result;
    this.ready = inspector ? [{ problem, options, inspector }] : [];
    // Options stay when the data changes. If the task failed, the change meets and reports that.
    if (this.current.run.problem === problem) change();
    else this.before(change);
    this.ready = [];
    inspector?.dispose();
  }

  /** Drops the change that is waiting, and says whether there was one. */
  cancel(): boolean {
    const task = this.#task;
    if (!task) return false;
    this.#task = undefined;
    task.cancel();
    this.current.changed();
    return true;
  }
}
