import { html, nothing, type TemplateResult } from "lit";
import type { Options } from "../../engine/options.js";
import type { Replay } from "../../model/belongings.js";
import type { Pinned } from "../../model/comparison.js";
import { keptFiguresOf } from "../../model/outcome.js";
import { optionWords } from "../../notation/option-words.js";
import { describeChanges } from "../../strings/describe-options.js";
import { names } from "../../strings/names.js";
import { roughly } from "../../strings/notation.js";
import { panelText } from "../../strings/panels.js";
import { plotText } from "../../strings/plot.js";
import { setText } from "../../strings/sets.js";
import { variantText } from "../../strings/variants.js";
import type { Needs } from "../context.js";
import { pinName } from "../marks/overlays.js";
import { math } from "../math.js";
import { button, iconButton, when } from "../widgets.js";
import { layingOver, type MeritNeeds, meritTable, widestSwitch } from "./merits.js";
import type { Panel } from "./panel.js";

type CompareNeeds = Needs<
  "run" | "setup" | "attention" | "work" | "transport" | "comparison" | "layout"
> &
  MeritNeeds;

/** How a pin differs from the run on screen. */
function differences({ run, setup, work, lang }: CompareNeeds, pin: Replay): string {
  const notation = run.notation.under(pin.options);
  return [
    describeChanges(pin.options, setup.options, lang, (...option) =>
      optionWords(notation, ...option),
    ),
    pin.swapped && names[lang].swapped,
    String(pin.picks) !== String(work.picks) && setText[lang].otherPicks(pin.picks.length),
  ]
    .filter(Boolean)
    .join(names[lang].comma);
}

function heading(context: CompareNeeds, pin: Replay, title: string, unpin: string): TemplateResult {
  return html`<div class="row spread">
    <span><b>${title}</b> <span class="note">${differences(context, pin)}</span></span>
    ${iconButton("close", unpin, () => context.comparison.unpin(pin))}
  </div>`;
}

/** How the run ends, with the weights that it keeps. A vote has none, so the last are given. */
function ending({ run: shown, lang }: CompareNeeds, { run, task }: Pinned): TemplateResult {
  const { colon, keep: titles } = names[lang];
  const { now, options } = run;
  const keep = now.kept.w ? options.keep : "last";
  const { w, b } = now.kept.w ? now.kept : now;
  const whose = options.keep === "last" ? "" : titles[keep] + colon;
  const weights = w ? math(shown.notation.under(options).weights({ w, b })) : nothing;
  const sentence = panelText[lang].ending[now.status](now.updates);
  return html`<p>${sentence}${w && !whose ? html`${colon}${weights}` : nothing}</p>
    ${when(w && whose, () => html`<p>${whose}${weights}</p>`)}
    ${when(!task.running, () => html`<p class="note">${keptFiguresOf(run, lang)}</p>`)}`;
}

function pinnedRun(context: CompareNeeds, pinned: Pinned, name: string): TemplateResult {
  const { transport, comparison, attention, layout, lang } = context;
  const text = panelText[lang];
  const parting = pinned.task.running || transport.busy ? undefined : comparison.parting(pinned);
  const { rounding } = parting ?? {};
  return html`<li>
    ${heading(context, pinned.pin, plotText[lang].pinned(name), text.unpin(name))}
    ${ending(context, pinned)}
    <p class="note" @pointerenter=${() => rounding && attention.pointAt(rounding.point)} @pointerleave=${() => attention.pointAt()}>
      ${parting ? text.parts(parting.update) : pinned.task.running || pinned.run.relative || context.run.relative ? "" : text.sameUpdates}
      ${when(pinned.task.error, () => html`${setText[lang].pickRefused}`)}
      ${rounding && text.rounding(rounding.point + 1, roughly(rounding.score))}
      ${parting && when(layout.shows("transport"), () => button(text.goThere, () => transport.seek(parting.update), { kind: "chip" }))}
    </p>
  </li>`;
}

function waitingPin(context: CompareNeeds, pin: Replay, at: number): TemplateResult {
  const text = panelText[context.lang];
  return html`<li>
    ${heading(context, pin, text.waitingPin, text.unpinWaiting(at + 1))}
    <p class="note">${context.comparison.isFull ? text.noRoomForPin : text.pinDoesNotFit}</p>
  </li>`;
}

function renderCompare(context: CompareNeeds): TemplateResult {
  const { comparison, run, lang } = context;
  const text = panelText[lang];
  const pin = (label: string, variant?: Options, swap?: boolean): TemplateResult =>
    button(label, () => comparison.pin(variant, swap), { disabled: comparison.isFull });
  const unusedSeed =
    1 +
    Math.max(
      ...[run, ...comparison.pinned.map((pinned) => pinned.run)].map(({ options }) => options.seed),
    );
  const ofPerceptron = (): TemplateResult => html`${pin(text.pinSwapped, {}, true)}
    ${run.options.order === "batch" ? pin(variantText[lang].pinStochastic, { order: "cyclic" }) : pin(variantText[lang].pinBatch, { order: "batch" })}
    ${run.options.arithmetic === "exact" ? pin(text.pinPlain, { arithmetic: "float64" }) : pin(text.pinExact, { arithmetic: "exact" })}`;
  return html`<div class="row">${pin(text.pin)} ${widestSwitch(context)}</div>
    ${layingOver(context)} ${meritTable(context)}
    <div class="row">
      ${pin(text.pinShuffled, { order: "shuffled", seed: unusedSeed })} ${when(!run.relative, ofPerceptron)}
    </div>
    ${
      comparison.pins.length === 0
        ? html`<p class="note">${text.compareHint}</p>`
        : html`<ul class="list">${comparison.pinned.map((pinned, at) => pinnedRun(context, pinned, pinName(at)))}
          ${comparison.waiting.map((pin, at) => waitingPin(context, pin, at))}</ul>`
    }`;
}

export const comparePanel: Panel<CompareNeeds> = {
  name: "compare",
  title: ({ lang }) => panelText[lang].tabs.compare,
  render: renderCompare,
  // A pinned run says how it ends, which Practice must keep to itself.
  applies: ({ run, layout }) => !run.classCount && !layout.practising,
};
