import type { Run } from "../../model/run.js";
import type { Names } from "../../strings/names.js";

/** The state on screen, with all that is needed to predict from it. docs/sharing.md lists the fields. */
export function modelExport(run: Run, { features, classes }: Names): string {
  const { state, options, scaling: standardization } = run;
  const support =
    options.kernel &&
    state.alpha.flatMap((alpha, point) =>
      alpha ? { point, x: run.x(point), y: run.y(point), alpha } : [],
    );
  return `${JSON.stringify({ features, classes, options, standardization, ...state, support }, null, 2)}\n`;
}
