/** Long work: a generator that yields its progress, from 0 to 1, wherever it can be paused. */
export type Job<Result> = Generator<number, Result, void>;

export interface Supervision {
  /** Cancels the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** Short, since a drag starts a run and an analysis in one frame, and must still draw. */
const sliceMilliseconds = 3;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/** Runs a job without blocking input. Workers would not do: strict hosts forbid them. */
export async function inSlices<Result>(
  job: Job<Result>,
  { signal, onProgress }: Supervision = {},
  /** Milliseconds to wait after the first slice. */
  pause = 0,
): Promise<Result> {
  try {
    for (let wait = pause; ; wait = 0) {
      signal?.throwIfAborted();
      const deadline = performance.now() + sliceMilliseconds;
      let next = job.next();
      while (!next.done && performance.now() < deadline) next = job.next();
      if (next.done) return next.value;
      onProgress?.(next.value);
      await (wait > 0 ? new Promise((resume) => setTimeout(resume, wait)) : nextTask());
    }
  } finally {
    // Lets a cancelled job release what it holds.
    job.return(undefined as never);
  }
}

/** A message, because timers are slowed when nested and in background tabs. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a job as the part of a larger one that lies between two fractions. */
export function* part<Result>(from: number, to: number, job: Job<Result>): Job<Result> {
  try {
    for (;;) {
      const next = job.next();
      if (next.done) return next.value;
      yield from + (to - from) * next.value;
    }
  } finally {
    job.return(undefined as never);
  }
}
