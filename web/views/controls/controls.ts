import { html, nothing } from "lit";
import { names } from "../../strings/names.js";
import { optionText } from "../../strings/options.js";
import type { Context, Markup } from "../context.js";
import { Gallery } from "../data/gallery.js";
import { sourceControls, sourceSummary } from "../data/settings.js";
import { picksOffers } from "../remarks.js";
import { button, segmented, when } from "../widgets.js";
import { chips } from "./chips.js";
import { Drawer } from "./drawer.js";
import { applies, optionControl } from "./options.js";

const present = (parts: Markup[]): Markup[] => parts.filter((part) => part !== nothing);

/** The ways to the data and to the options, wherever the header and the rail are not those. */
export function openers(context: Context): Markup[] {
  const { layout } = context;
  return [
    when(layout.shows("data") && !layout.isSpacious, () => context.own(Gallery).opener()),
    context.own(Drawer).opener(layout.width === "narrow" || !layout.hasHeader),
  ];
}

/** The data's own settings: in a few words where Options has them, and otherwise in full. */
function dataSettings(context: Context): Markup {
  const { layout, lang } = context;
  const summary = layout.shows("data") && !layout.presenting && sourceSummary(context);
  if (!summary) return nothing;
  if (!layout.shows("more")) return sourceControls(context);
  const title = optionText[lang].dataSettings;
  return button(summary, context.own(Drawer).open, { kind: "chip", icon: "options", title });
}

/** The form, any options that stand in the open, and a chip for whatever else changes the result. */
export function controls(
  context: Context,
  leading: Markup = nothing,
  trailing: Markup[] = [],
): Markup {
  const { run, choices, layout, lang } = context;
  const text = names[lang];
  const form = (): Markup =>
    segmented(
      text.option.form,
      "form",
      run.options.form,
      text.form,
      (form) => choices.setOptions({ form }),
      layout.locks("form"),
    );
  const outright = (["order", "eta"] as const).map((option) =>
    when(layout.showsOutright(option), () => optionControl(context, option, layout.locks(option))),
  );
  const first: Markup[] = [
    leading,
    when(layout.shows("form") && applies(context, "form"), form),
    ...outright,
  ];
  const second = present([dataSettings(context), ...chips(context), ...picksOffers(context)]);
  // A relative has no form, and its first chip takes that room.
  if (run.relative && trailing.length > 0) first.push(...second.splice(0, 1));
  const hasFirst = present([...first, ...trailing]).length > 0;
  if (!hasFirst && second.length === 0) return nothing;
  return html`<div class="controls" part="controls">
    ${when(hasFirst, () => html`<div class="row">${first} <div class="row tools">${trailing}</div></div>`)}
    ${when(second.length > 0, () => html`<div class="row chips">${second}</div>`)}
  </div>`;
}
