import type { Job } from "../base/slices.js";
import type { Hyperplane } from "../engine/state.js";
import type { RunStep, Yardsticks } from "../engine/trace.js";
import type { Current } from "./current.js";
import { spread } from "./series.js";
import { Task } from "./task.js";

/** Measures of the run on screen at many of its steps, for charts. */
export class Sampling<Sample> {
  #known = new Map<number, Sample>();
  #wanted: number[] = [];
  #of?: { branch: number; best?: Hyperplane };
  #task?: Task<void>;

  constructor(
    private readonly current: Current,
    private readonly mostSamples: number,
    private readonly measure: (step: RunStep, against: Yardsticks) => Sample,
  ) {
    current.onReplace(() => this.forget());
  }

  /** Those that were last requested, as far as they have been taken. */
  get samples(): Sample[] {
    return this.#wanted.flatMap((updates) => this.#known.get(updates) ?? []);
  }

  /** Starts on the samples up to an update, with their alignment to `best`. */
  request(last: number, best?: Hyperplane): void {
    const { run, changed, motion } = this.current;
    if (motion.outpaces(run.points)) return;
    if (this.#of?.branch !== run.branch || this.#of.best !== best) this.forget();
    this.#of = { branch: run.branch, best };
    this.#wanted = spread(last, this.mostSamples);
    if (!this.#task?.running) this.#task = new Task(this.#sampling(best), changed, motion.pause);
  }

  forget(): void {
    this.#task?.cancel();
    [this.#known, this.#wanted] = [new Map(), []];
  }

  *#sampling(best?: Hyperplane): Job<void> {
    const { trace, problem } = this.current.run;
    for (;;) {
      const updates = this.#wanted.find((each) => !this.#known.has(each));
      if (updates === undefined) return;
      this.#known.set(updates, this.measure(trace.at(updates), { test: problem.test, best }));
      yield 0;
    }
  }
}
