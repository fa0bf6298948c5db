import { html, nothing } from "lit";
import { controlNames } from "../../model/layout.js";
import { controlText } from "../../strings/controls.js";
import { names } from "../../strings/names.js";
import type { Context, Markup } from "../context.js";
import { Importer } from "../import/importer.js";
import { math } from "../math.js";
import { button, numberField, segmented, when } from "../widgets.js";
import { chips } from "./chips.js";
import { exampleButtons } from "./course.js";
import { dataPicker, sourceControls } from "./data.js";
import { MoreControls } from "./more.js";
import { applies, optionControl } from "./options.js";
import { SetActions } from "./set-actions.js";

/** The row of controls, with `trailing` at its far end. */
export function controls(context: Context, trailing: Markup = nothing): Markup {
  const { run, choices, attention, layout, lang, shell } = context;
  const { options } = run;
  const text = names[lang];
  const more = context.own(MoreControls);
  const toggleMore = (): void => {
    more.open = !more.open;
    shell.redraw();
  };
  const shownChips = chips(context);
  if (
    !controlNames.some((name) => layout.shows(name)) &&
    shownChips.length === 0 &&
    trailing === nothing
  )
    return nothing;

  return html`<div class="controls ${layout.shows("more") && !more.open ? "folded" : ""}" part="controls">
    <div class="row">
      ${when(layout.shows("data"), () => html`<div class="data-menu">${dataPicker(context)}</div>`)} ${context.own(SetActions).render()}
      ${when(layout.shows("data") && layout.allows("edit"), () => button(controlText[lang].importData, () => context.own(Importer).open(), { kind: "quiet" }))}
      ${when(layout.shows("form") && applies(context, "form"), () => segmented(text.option.form, "form", options.form, text.form, (form) => choices.setOptions({ form }), layout.locks("form")))}
      ${when(layout.shows("order"), () => optionControl(context, "order", layout.locks("order")))}
      ${when(layout.shows("eta"), () =>
        numberField(context, text.option.eta, options.eta, (eta) => choices.setOptions({ eta }), {
          caption: math(run.notation.symbols.eta),
          disabled: layout.locks("eta"),
        }),
      )}
      ${when(layout.shows("more"), () => button(controlText[lang].more, toggleMore, { expanded: more.open, kind: "quiet" }))}
      ${shownChips} ${when(!more.open && run.writing.course !== "li-hang", () => exampleButtons(context))} ${trailing}
    </div>
    ${when(layout.shows("data") && attention.tool !== "edit" && !layout.presenting, () => sourceControls(context))}
    ${when(more.open && layout.shows("more"), () => more.render())}
  </div>`;
}
