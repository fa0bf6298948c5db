import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { polyline } from "../../draw/shapes.js";
import type { Lab } from "../../engine/lab.js";
import { type Learner, optionTable } from "../../engine/options.js";
import { names } from "../../strings/names.js";
import type { Markup, Needs } from "../context.js";
import { tile } from "../data/tiles.js";
import { when } from "../widgets.js";

const margins = range(-1.6, 2.7, 0.1);
const pictures = new Map<Learner, TemplateResult>();

/** The loss against y·score. Passive-aggressive has the hinge's, and an arrow for its one long step. */
function lossPicture(lab: Lab, learner: Learner): TemplateResult {
  const losses = lab.lossCurve({ learner }, margins);
  const curve = polyline(margins.map((at, k) => [32 + 16 * at, 48 - 16 * (losses[k] as number)]));
  const leap = learner === "passive-aggressive" ? "M29 14Q49 14 49 38m-4-5 4 5 4-5" : "";
  return html`<svg class="loss" viewBox="0 0 80 60" aria-hidden="true">
    <path class="axes" d="M6 48H74M32 6V54" /><path d=${curve} /><path class="leap" d=${leap} />
  </svg>`;
}

/** The learners, as pictures of their losses. */
export function learnerControl({
  lab,
  run,
  choices,
  layout,
  lang,
}: Needs<"lab" | "run" | "choices" | "layout">): Markup {
  const text = names[lang];
  const offer = (learner: Learner): TemplateResult => {
    const picture = pictures.get(learner) ?? lossPicture(lab, learner);
    pictures.set(learner, picture);
    const isOpen = learner === run.learner;
    const choose = (): unknown => isOpen || choices.chooseLearner(learner);
    return tile({ caption: text.learner[learner], picture, isOpen, choose });
  };
  return when(
    !layout.isOnPaper,
    () =>
      html`<div class="learners" role="group" aria-label=${text.option.learner}>${optionTable.learner.choices.map(offer)}</div>`,
  );
}
