import { html, type TemplateResult } from "lit";
import { pictureWidthOf } from "../../model/pictures.js";
import { stepSymbols } from "../../notation/rule.js";
import { panelText } from "../../strings/panels.js";
import { variantText } from "../../strings/variants.js";
import type { Needs } from "../context.js";
import { supposedMarks } from "../marks/supposed.js";
import { prose } from "../math.js";
import type { Panel } from "./panel.js";
import { type SuppositionNeeds, suppositionFields } from "./supposition.js";
import type { WeightSpaceNeeds } from "./weight-space.js";
import { hasTwoParameters, WeightSpace } from "./weight-space.js";

type WeightsNeeds = SuppositionNeeds & WeightSpaceNeeds & Needs<"separability" | "setup">;

function renderWeights(context: WeightsNeeds): TemplateResult {
  const { run, separability, lang } = context;
  const text = panelText[lang];
  if (!run.now.w) return html`<p class="note">${text.noW}</p>`;
  const { margin, bias, b0 } = run.options;
  const isCone = margin === 0 && (bias === true || b0 === 0);
  const addition = run.picksOne
    ? text.addition(stepSymbols(run.notation, ""))
    : variantText[lang].summedStep;
  const ground = (): string =>
    separability.verdict?.separable === false
      ? text.noCone
      : isCone
        ? text.surface
        : variantText[lang].region;
  const remark = hasTwoParameters(run)
    ? ground()
    : run.points.dimensions > 2
      ? text.firstTwo
      : text.surfaceHint;
  return html`${context.own(WeightSpace).render()}
    <p class="note">${prose(addition)} ${remark}</p>`;
}

export const weightsPanel: Panel<WeightsNeeds> = {
  name: "weights",
  title: ({ lang }) => panelText[lang].tabs.weights,
  prepare: ({ run, separability }) => hasTwoParameters(run) && separability.request(),
  render: (context) => html`${suppositionFields(context)} ${renderWeights(context)}`,
  isAside: ({ setup }) => pictureWidthOf(setup.source) !== undefined,
  perceptronOnly: true,
  applies: ({ run }) => !run.classCount,
  marks: supposedMarks,
};
