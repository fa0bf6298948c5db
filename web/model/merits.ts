import { countPositives } from "../engine/data.js";
import type { Merit } from "../engine/sight.js";
import type { Hyperplane } from "../engine/state.js";
import { type Divider, planeOf } from "../engine/trace.js";
import { keptErrorsOf } from "./errors.js";
import type { Run } from "./run.js";

/** How a line does on the run's points. */
export function meritOf(run: Run, line: Hyperplane): Merit {
  return run.sight.merit(line, run.problem.test);
}

/** The baseline, which gives every point the commoner label. */
export function majorityOf(run: Run): Merit {
  return run.memo.of("majority", [], () => {
    const b = 2 * countPositives(run.problem.training) >= run.size ? 1 : -1;
    return meritOf(run, { w: new Array(run.points.dimensions).fill(0), b });
  });
}

/** Of what a run keeps. Margins are all measured among the points of the run that is `shown`. */
export function meritBeside(shown: Run, own: Run, seen: Divider): Partial<Merit> {
  return own.memo.of("merit", [own.now, shown], () => {
    const { wrong: errors, testError } = keptErrorsOf(own);
    const line = errors === 0 && own.problem === shown.problem && planeOf(seen);
    return { errors, testError, margin: line ? meritOf(shown, line).margin : undefined };
  });
}
