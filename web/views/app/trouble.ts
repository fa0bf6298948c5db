import { html, type TemplateResult } from "lit";
import { messages } from "../bench/bench.js";
import type { Context } from "../context.js";
import { controls, openers } from "../controls/controls.js";
import { Drawer } from "../controls/drawer.js";
import { Gallery } from "../data/gallery.js";
import { when } from "../widgets.js";

function remedies(context: Context): TemplateResult {
  const [drawer, gallery] = [context.own(Drawer), context.own(Gallery)];
  const data = when(context.layout.shows("data"), () => gallery.opener());
  return html`${controls(context, data, openers(context).slice(1))}
    ${when(drawer.isOpen, () => drawer.render(messages(context)))} ${gallery.render()}`;
}

/** In place of a lab that cannot be drawn: the reason, and the controls if they can put it right. */
export function troubleView(reason: string, context?: Context): TemplateResult {
  return html`<div class="body">
    <p class="notice" role="alert">${reason}</p>
    ${context && remedies(context)}
  </div>`;
}
