import { inSlices, type Job } from "../base/slices.js";

const reportMilliseconds = 60;

/** A job running in the background, as a view sees it. A short one is over before `new` returns. */
export class Task<Result> {
  progress = 0;
  result?: Result;
  error?: unknown;
  running = true;
  /** Resolves however the task ends. */
  readonly settled: Promise<void>;
  #cancelled = false;

  /** After the first slice, `changed` hears of progress now and then, and of the end. */
  constructor(
    private readonly job: Job<Result>,
    changed: () => void,
    pause = 0,
  ) {
    let reported: number | undefined;
    const onProgress = (progress: number): void => {
      this.progress = progress;
      reported ??= performance.now() + pause;
      if (performance.now() - reported < reportMilliseconds) return;
      changed();
      reported = performance.now();
    };
    const work = inSlices(this.#noting(), { onProgress }, pause);
    this.settled = this.running ? work.then(() => (this.#cancelled ? undefined : changed())) : work;
  }

  cancel(): void {
    this.#cancelled = true;
    this.running = false;
    // Lets the job release what it holds.
    this.job.return(undefined as never);
  }

  *#noting(): Job<void> {
    try {
      this.result = yield* this.job;
    } catch (error) {
      this.error = error;
    }
    this.running = false;
  }
}
