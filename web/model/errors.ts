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

function keptWrong({ now, options, problem }: Run): number | undefined {
  const isCostly =
    options.keep === "voted" && now.updates * problem.training.x.length > mostVoteWork;
  return isCostly ? undefined : now.kept.mistakes.length;
}

/** Of what the run keeps, where it now stands: the last weights, the pocket, the average or the vote. */
export function keptErrorsOf(run: Run): Errors {
  const { test } = run.problem;
  return run.memo.of("keptErrors", [run.now], () => ({
    wrong: keptWrong(run),
    testError: test && run.now.testError(test),
  }));
}
