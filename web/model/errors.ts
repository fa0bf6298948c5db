import type { Run } from "./run.js";

/** How some weights do. A figure is absent where it is not known. */
export interface Errors {
  /** The training points that they get wrong. */
  wrong?: number;
  /** The share of the test points that they get wrong. */
  testError?: number;
}

/** A vote is counted by going through the run again for every value, and is left out past this many steps. */
const mostVoteWork = 20_000_000;

function keptWrong({
  frame,
  options,
  problem: { training },
  inspector,
  size,
}: Run): number | undefined {
  if (options.keep !== "voted") return frame.kept?.errors ?? frame.mistakes.length;
  if (frame.updates * training.x.length > mostVoteWork) return undefined;
  return Math.round(inspector.testError(training) * size);
}

/** Of what the run keeps, where it now stands: the last weights, the pocket, the average or the vote. */
export function keptErrorsOf(run: Run): Errors {
  const { test } = run.problem;
  return run.memo.of("keptErrors", [run.frame], () => ({
    wrong: keptWrong(run),
    testError: test && run.inspector.testError(test),
  }));
}
