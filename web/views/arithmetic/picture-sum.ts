import { html, type TemplateResult } from "lit";
import { peakOf, type Shading } from "../../draw/picture.js";
import type { ShownWeights } from "../../engine/trace.js";
import { pictureWidthOf } from "../../model/pictures.js";
import type { Moment } from "../../notation/worked.js";
import { classText } from "../../strings/classes.js";
import { exactly } from "../../strings/notation.js";
import type { Needs } from "../context.js";
import { picture } from "../picture.js";

type SumNeeds = Needs<"run" | "setup">;

/** A captioned picture. Lifted features have no place in it. */
export function framed(
  { run, setup }: SumNeeds,
  values: readonly number[],
  caption: string,
  shading?: Shading,
): TemplateResult {
  const pixels = values.slice(0, run.problem.training.dimensions);
  return html`<figure>
    ${picture(pixels, pictureWidthOf(setup.source) as number, caption, shading)}
    <figcaption aria-hidden="true">${caption}</figcaption>
  </figure>`;
}

function weightsOf(weights: ShownWeights | undefined, ofClass?: number): number[] {
  return (ofClass === undefined ? weights : weights?.classes?.[ofClass])?.w ?? [];
}

/** One update of one set of weights, as a sum of pictures. */
function addition(
  context: SumNeeds,
  moment: Moment,
  sign: number,
  ofClass?: number,
): TemplateResult {
  const { run, lang } = context;
  const text = classText[lang];
  const { symbols } = ofClass === undefined ? run.notation : run.notation.ofClass(ofClass);
  const [before, after] = [weightsOf(moment.before, ofClass), weightsOf(moment.after, ofClass)];
  const shading = { signed: true, peak: Math.max(peakOf(before), peakOf(after)) };
  const isSum = moment.points.length > 1;
  const added = isSum
    ? framed(context, weightsOf(moment.after.change()), text.summed, { signed: true })
    : framed(context, run.x(moment.point), run.notation.point(moment.point), {
        signed: !!run.scaling,
      });
  const times = isSum || run.rate === 1 ? "" : ` ${exactly(run.rate)} ×`;
  return html`<div class="addition">
    ${framed(context, before, text.before(symbols.w), shading)} <span>${(sign > 0 || isSum ? "+" : "−") + times}</span>
    ${added} <span>=</span> ${framed(context, after, text.after(symbols.w), shading)}
  </div>`;
}

/** An update as pictures. Among several classes, one gains the point and another loses it. */
export function pictureSum(context: SumNeeds, moment: Moment): TemplateResult {
  const { run } = context;
  const y = run.y(moment.point);
  return html`<div class="additions">${
    run.classCount
      ? [addition(context, moment, 1, y), addition(context, moment, -1, moment.predicted)]
      : addition(context, moment, y)
  }</div>`;
}

export function hasPictureSum({ run, setup }: SumNeeds, moment?: Moment): moment is Moment {
  const isOneSum = !run.classCount || moment?.points.length === 1;
  return !!pictureWidthOf(setup.source) && !run.options.kernel && !!moment?.mistake && isOneSum;
}
