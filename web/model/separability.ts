import type { Job } from "../base/slices.js";
import type { Verdict } from "../engine/analysis.js";
import type { Current } from "./current.js";
import { Task } from "./task.js";

/** Past this, a verdict cannot keep up with a drag, and trying would only slow the drag. */
const mostValuesInAFrame = 40_000;

/** Whether the points on screen can be separated. Worked out when a view first asks. */
export class Separability {
  #task?: Task<Verdict>;

  constructor(private readonly current: Current) {
    current.onReplace((run, old) => {
      if (!run.seesSamePoints(old) || run.options.bias !== old.options.bias) this.forget();
    });
  }

  get task(): Task<Verdict> {
    const { run, changed, motion } = this.current;
    this.#task ??= new Task(this.#analyzing(), changed, {
      pause: motion.pause,
      lazy: motion.moving && run.size * run.points.dimensions > mostValuesInAFrame,
    });
    return this.#task;
  }

  /**
   * Whether one hyperplane says anything about the run. It does not for a kernel or for several
   * classes, and the analysis cannot hold b at any value but 0.
   */
  get applies(): boolean {
    const { options, classCount } = this.current.run;
    return !options.kernel && !classCount && !(options.bias === "fixed" && options.b0 !== 0);
  }

  /** Undefined while it is being worked out, and where it does not apply. */
  get verdict(): Verdict | undefined {
    return this.applies ? this.task.result : undefined;
  }

  /** Unlike the two above, this starts no work. */
  get knownInseparable(): boolean {
    return this.#task !== undefined && this.verdict?.separable === false;
  }

  forget(): void {
    this.#task?.cancel();
    this.#task = undefined;
    this.current.changed();
  }

  /** By the time that this starts, another run may have taken over the same points. */
  *#analyzing(): Job<Verdict> {
    const { run } = this.current;
    return yield* run.inspector.analyzing(run.options.bias === true);
  }
}
