import type { Verdict } from "../engine/analysis.js";
import type { Current } from "./current.js";
import { Task } from "./task.js";

/** Past this, a verdict cannot keep up with a drag, and trying would only slow the drag. */
const mostValuesInAFrame = 40_000;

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
    const lags = motion.moving && run.size * run.points.dimensions > mostValuesInAFrame;
    if (lags || !run.theorem.turnsOnSeparability) return;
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
