import type { MaxMargin } from "../engine/descent.js";
import type { Current } from "./current.js";
import { Task } from "./task.js";

/** The line with the widest margin among the points on screen, for as long as it is wanted. */
export class Widest {
  task?: Task<MaxMargin | null>;

  constructor(private readonly current: Current) {
    current.onReplace((run, old) => {
      if (!run.seesSamePoints(old) || this.task?.running) this.forget();
    });
  }

  get line(): MaxMargin | undefined {
    return this.task?.result ?? undefined;
  }

  /** Starts on it, unless that has been done. */
  request(): void {
    const { run, changed, motion } = this.current;
    if (motion.outpaces(run.points)) return;
    this.task ??= new Task(run.inspector.widening(), changed, motion.pause);
  }

  forget(): void {
    this.task?.cancel();
    this.task = undefined;
  }
}
