import type { Job } from "../base/slices.js";
import type { TrialResults } from "../engine/experiments.js";
import type { Lab } from "../engine/lab.js";
import { Run } from "./run.js";
import { problemOf, type Setup } from "./setup.js";

/** Runs a relative on each seed's set-up, just as the lab would. A cancelled job hands over what it has. */
export function* relativeTrials(
  lab: Lab,
  seeds: readonly number[],
  setupOf: (seed: number) => Setup,
  onEnd: (results: TrialResults) => void,
): Job<void> {
  const done: Required<Omit<TrialResults, "curve">> = {
    seeds: [],
    updates: [],
    statuses: [],
    testErrors: [],
  };
  try {
    for (const seed of seeds) {
      const setup = setupOf(seed);
      const run = new Run(lab, problemOf(lab, setup), setup.options);
      try {
        for (const _ of run.player.seeking(Infinity)) yield done.seeds.length / seeds.length;
        const end = run.trace.at(Infinity);
        done.seeds.push(seed);
        done.updates.push(end.updates);
        done.statuses.push(end.status);
        done.testErrors.push(end.testError(run.problem.test ?? run.problem.training));
      } finally {
        run.dispose();
      }
      yield done.seeds.length / seeds.length;
    }
  } finally {
    onEnd(done);
  }
}
