import type { Lab } from "../engine/lab.js";
import type { Derived } from "./derive.js";
import { type Chosen, optionsOf } from "./layers.js";
import { Run } from "./run.js";
import type { Problem } from "./setup.js";

/**
 * Makes the run that a choice gives. `vet` sees its options first, and may throw. The points are
 * shared with the `other` run if it sees the same.
 */
export function launch(
  lab: Lab,
  chosen: Chosen,
  problem: Problem,
  other: Run,
  vet: (derived: Derived) => void,
): Derived & { run: Run } {
  const { training } = problem;
  const start = (derived: Derived): Derived & { run: Run } => ({
    ...derived,
    run: new Run(lab, problem, derived.options, other),
  });
  const byShape = optionsOf(lab, chosen, training);
  vet(byShape);
  try {
    return start(byShape);
  } catch {
    // The values themselves can rule an option out, as when a product of them is too large.
    const byValues = optionsOf(lab, chosen, training, (options) =>
      new Run(lab, problem, options).dispose(),
    );
    vet(byValues);
    return start(byValues);
  }
}
