import type { Style } from "../../draw/pen.js";
import type { Answer } from "../../engine/answer.js";
import type { Explanation } from "../../engine/explain.js";
import { pastedTrace } from "../../model/pasted.js";
import type { Run } from "../../model/run.js";
import { checkText } from "../../strings/check.js";
import { plotText } from "../../strings/plot.js";
import type { Mark } from "./mark.js";
import { overlaying } from "./overlays.js";

const style: Style = { stroke: "second", width: 3, dash: [12, 4, 3, 4] };

/** The line of a student's weights: at the step on screen, or their last while the run is at its start. */
export function studentLine(
  checkOf: (run: Run) => (Explanation & { answer: Answer }) | undefined,
): Mark {
  return overlaying(({ run, lang }) => {
    const checked = checkOf(run);
    if (!checked?.weights?.w) return [];
    const [match] = checked.matches;
    // Weights for the data as it is have no place among standardised points.
    if (match && !match.options.standardize && run.options.standardize) return [];
    const trace = pastedTrace(checked.answer, checked.weights, match ?? checked.closest);
    const weights = run.now.updates > 0 ? run.stepBeside(trace) : trace.at(trace.length);
    const { line } = checkText[lang];
    const name =
      weights.updates < trace.length ? plotText[lang].after(line, weights.updates) : line;
    return [{ name, weights, style }];
  });
}
