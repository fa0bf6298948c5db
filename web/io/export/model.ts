import { hasHinge, type Options, ofDescent } from "../../engine/options.js";
import type { Run } from "../../model/run.js";
import type { Names } from "../../strings/names.js";

/** As `lab.descent` takes them. */
function ofRelative({ options }: Run): Options {
  return ofDescent({ ...options, ...(!hasHinge(options) && { margin: undefined }) });
}

/** The state on screen, with all that is needed to predict from it. docs/sharing.md lists the fields. */
export function modelExport(run: Run, { features, classes }: Names): string {
  const { state, scaling: standardization } = run;
  const options = run.relative ? ofRelative(run) : run.options;
  const support =
    run.options.kernel &&
    "alpha" in state &&
    state.alpha.flatMap((alpha, point) =>
      alpha ? { point, x: run.x(point), y: run.y(point), alpha } : [],
    );
  return `${JSON.stringify({ features, classes, options, standardization, ...state, support: support || undefined }, null, 2)}\n`;
}
