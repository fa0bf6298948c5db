import type { Verdict } from "../engine/analysis.js";
import type { Current } from "./current.js";
import { Task } from "./task.js";

/** Whether the points on screen can be separated. */
export class Separability {
  task?: Task<Verdict>;

  constructor(private readonly current: Current) {
    current.onReplace((run, old) => {
      if (!run.seesSamePoints(old) || run.options.bias !== old.options.bias) this.forget();
    });
  }

  /** Undefined until it has been worked out, and where it says nothing about the run. */
  get verdict(): Verdict | undefined {
    return this.current.run.theorem.turnsOnSeparability ? this.task?.result : undefined;
  }

  /** Starts on the verdict, unless that has been done. */
  request(): void {
    const { run, changed, motion } = this.current;
    if (motion.outpaces(run.points) || !run.theorem.turnsOnSeparability) return;
    this.task ??= new Task(
      run.inspector.analyzing(run.options.bias === true),
      changed,
      motion.pause,
    );
  }

  forget(): void {
    this.task?.cancel();
    this.task = undefined;
    this.current.changed();
  }
}
