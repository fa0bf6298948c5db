import { max } from "d3-array";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { peakOf, type Shading } from "../../draw/picture.js";
import { rowOf } from "../../engine/data.js";
import type { ShownWeights } from "../../engine/trace.js";
import { planesOf } from "../../engine/trace.js";
import { className } from "../../model/names.js";
import { pictureWidthOf } from "../../model/pictures.js";
import type { Moment } from "../../notation/worked.js";
import { classText } from "../../strings/classes.js";
import { exactly } from "../../strings/notation.js";
import { panelText } from "../../strings/panels.js";
import type { Markup, Needs } from "../context.js";
import { picture } from "../picture.js";
import { pickPoint } from "../tools/pick.js";
import { when } from "../widgets.js";
import type { Panel } from "./panel.js";

type PicturesNeeds = Needs<
  "run" | "setup" | "attention" | "work" | "layout" | "motion" | "transport"
>;

const mostMistakes = 24;

/** A captioned picture. Lifted features have no place in it. */
function framed(
  { run, setup }: PicturesNeeds,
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
  context: PicturesNeeds,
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

function twoClasses(context: PicturesNeeds): TemplateResult {
  const { run, setup, lang } = context;
  const { moment, notation } = run;
  const [negative, positive] = [-1, 1].map((y) => className(setup.source, lang, y, notation));
  const shown = moment?.mistake
    ? addition(context, moment, run.y(moment.point))
    : html`<div class="addition">${framed(context, weightsOf(run.now), notation.symbols.w, { signed: true })}</div>`;
  return html`${shown} <p class="note">${classText[lang].signs(positive as string, negative as string)}</p>`;
}

function severalClasses(context: PicturesNeeds): TemplateResult {
  const { run, lang } = context;
  const { moment, notation, now } = run;
  const all = planesOf(now).map(({ w }) => w);
  const shading = { signed: true, peak: max(all, peakOf) };
  const update =
    moment?.mistake && moment.points.length === 1
      ? html`<div class="additions">
          ${addition(context, moment, 1, run.y(moment.point))} ${addition(context, moment, -1, moment.predicted)}
        </div>`
      : nothing;
  return html`<div class="gallery">
      ${all.map((w, ofClass) => framed(context, w, notation.ofClass(ofClass).symbols.w, shading))}
    </div>
    ${update} <p class="note">${classText[lang].classSigns}</p>`;
}

/** The first of the present mistakes. Pressing one updates on it, as on the plot. */
function mistakes(context: PicturesNeeds): Markup {
  const { run, setup, attention, lang } = context;
  const { mistakes: all } = run.now;
  if (all.length === 0) return nothing;
  const text = classText[lang];
  const one = (point: number): TemplateResult => {
    const name = className(setup.source, lang, run.y(point), run.notation);
    const label = text.pictureOf(point + 1, name);
    return html`<button type="button" class=${attention.highlight.points.includes(point) ? "lit" : ""} title=${label}
      @click=${() => pickPoint(context, point)}
      @pointerenter=${() => attention.pointAt(point)} @pointerleave=${() => attention.pointAt()}>
      ${picture(rowOf(run.problem.training, point), pictureWidthOf(setup.source) as number, label)}
    </button>`;
  };
  const shown = Array.from(all.subarray(0, mostMistakes));
  return html`<h3>${text.mistakes(shown.length, all.length)}</h3>
    <div class="gallery small">${shown.map(one)}</div>`;
}

function renderPictures(context: PicturesNeeds): Markup {
  const { run, layout, motion, transport } = context;
  if (!motion.admits(renderPictures)) return noChange;
  const weights = (): Markup => (run.classCount ? severalClasses : twoClasses)(context);
  return html`${run.options.kernel ? html`<p class="note">${panelText[context.lang].noW}</p>` : weights()}
    ${when(!layout.practising && !transport.asking, () => mistakes(context))}`;
}

export const picturesPanel: Panel<PicturesNeeds> = {
  name: "pictures",
  title: ({ lang }) => classText[lang].tabs.pictures,
  render: renderPictures,
  applies: ({ setup }) => pictureWidthOf(setup.source) !== undefined,
};
