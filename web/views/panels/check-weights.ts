// What is known of an answer's last weights, whichever run they came from.

import { html, nothing, type TemplateResult } from "lit";
import type { Explanation } from "../../engine/explain.js";
import type { Weights } from "../../engine/state.js";
import type { Run } from "../../model/run.js";
import { checkText } from "../../strings/check.js";
import { names } from "../../strings/names.js";
import { exactly } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { math } from "../math.js";
import { when } from "../widgets.js";

const mostPointsNamed = 6;

const toDigits = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** The last bits of a quotient are noise: 0.3/0.1 is 3. */
const isShort = (value: number): boolean => toDigits(value, 6) === toDigits(value, 14);

/** w·x + b = 0 as one would plot it: x₂ = m·x₁ + c, or x₁ = c where it is upright. */
function solvedLine({ notation, options }: Run, { w, b }: Weights): string | undefined {
  if (w?.length !== 2 || options.lift?.length) return undefined;
  const [w1 = 0, w2 = 0] = w;
  const exact = w2 === 0 ? [0, -b / w1] : [-w1 / w2, -b / w2];
  if (!exact.every(Number.isFinite)) return undefined;
  const [m = 0, c = 0] = exact.map((value) => toDigits(value, isShort(value) ? 6 : 4));
  const side = notation.linearForm({ w: [m], b: c }, exactly);
  return `${notation.feature(w2 === 0 ? 0 : 1)} ${exact.every(isShort) ? "=" : "≈"} ${side}`;
}

/** With `leads`, this is the verdict's first sentence. */
export function lastWeights(
  { lang, run }: Needs<"run">,
  { weights, mistakes, misclassified = [], separatesIf }: Explanation,
  written: (weights: Weights) => TemplateResult,
  leads: boolean,
): Markup {
  if (!weights || mistakes === undefined) return nothing;
  const text = checkText[lang];
  const points = misclassified.slice(0, mostPointsNamed).map((point) => run.notation.point(point));
  const listed = [...points, ...(mistakes > points.length ? ["…"] : [])].join(names[lang].comma);
  const outcome = mistakes === 0 ? text.separates : text.misclassifies(mistakes, run.size, listed);
  const line = solvedLine(run, weights);
  return html`<p>${leads ? html`<b>${outcome}</b>` : outcome} ${written(weights)}</p>
    ${separatesIf && html`<p>${text.separatesIf[separatesIf]}</p>`}
    ${when(line, () => html`<p>${text.theirLine} <span class="weights">${math(line as string)}</span></p>`)}`;
}
