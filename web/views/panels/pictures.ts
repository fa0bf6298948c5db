import { max } from "d3-array";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { peakOf } from "../../draw/picture.js";
import { rowOf } from "../../engine/data.js";
import { planesOf } from "../../engine/trace.js";
import { className } from "../../model/names.js";
import { pictureWidthOf } from "../../model/pictures.js";
import { classText } from "../../strings/classes.js";
import { names } from "../../strings/names.js";
import { panelText } from "../../strings/panels.js";
import { framed, hasPictureSum, pictureSum } from "../arithmetic/picture-sum.js";
import type { Markup, Needs } from "../context.js";
import { picture } from "../picture.js";
import { pickPoint } from "../tools/pick.js";
import { when } from "../widgets.js";
import type { Panel } from "./panel.js";

type PicturesNeeds = Needs<
  "run" | "setup" | "attention" | "work" | "layout" | "motion" | "transport"
>;

const mostMistakes = 24;

/** The weights that predict, with one picture for each of several classes. */
function weights(context: PicturesNeeds): TemplateResult {
  const { run, setup, lang } = context;
  const { notation, now, classCount, options } = run;
  const text = classText[lang];
  const kept = planesOf(now.kept);
  const all = (kept.length > 0 ? kept : planesOf(now)).map(({ w }) => w);
  const shading = { signed: true, peak: max(all, peakOf) };
  const nameOf = (y: number): string => className(setup.source, lang, y, notation);
  const symbol = (at: number): string => (classCount ? notation.ofClass(at) : notation).symbols.w;
  const whose = names[lang].keep[kept.length > 0 ? options.keep : "last"] + names[lang].colon;
  return html`<div class="gallery ${classCount ? "" : "large"}">${all.map((w, at) => framed(context, w, symbol(at), shading))}</div>
    <p class="note">${options.keep === "last" ? "" : whose}${classCount ? text.classSigns : text.signs(nameOf(1), nameOf(-1))}</p>`;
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
  const { moment } = run;
  return html`${!layout.shows("arithmetic") && hasPictureSum(context, moment) ? pictureSum(context, moment) : nothing}
    ${run.options.kernel ? html`<p class="note">${panelText[context.lang].noW}</p>` : weights(context)}
    ${when(!layout.practising && !transport.asking, () => mistakes(context))}`;
}

export const picturesPanel: Panel<PicturesNeeds> = {
  name: "pictures",
  title: ({ lang }) => classText[lang].tabs.pictures,
  render: renderPictures,
  applies: ({ setup }) => pictureWidthOf(setup.source) !== undefined,
};
