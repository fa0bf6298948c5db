import { html, nothing, type TemplateResult } from "lit";
import { arithmetic } from "../arithmetic.js";
import type { Context, Markup } from "../context.js";
import { openPanel, tabbedPanels } from "../panels/tabs.js";
import { type Additions, Plot } from "../plot/plot.js";
import { plotBars } from "../plot/toolbar.js";
import { practiceView } from "../practice/practice.js";
import { statusLine } from "../status.js";
import { transportBar } from "../transport.js";
import { when } from "../widgets.js";

/** What the open panel adds to the plot. */
export function plotAdditions(context: Context): Additions {
  const panel = openPanel(context);
  return { marks: panel?.marks ?? [], sizes: panel?.sizes?.(context) };
}

/** The plot with its transport, and beside it the arithmetic and the tabs. `below` goes under the tabs. */
export function bench(context: Context, below: Markup = nothing): TemplateResult {
  const { layout } = context;
  const additions = plotAdditions(context);
  const hasSide = layout.shows("arithmetic") || openPanel(context) !== undefined;
  const sums = (): Markup => (layout.practising ? practiceView(context) : arithmetic(context));
  return html`<div class="bench ${hasSide && layout.shows("plot") ? "split" : ""} ${context.sets.blank ? "blank" : ""}">
    <div class="stage">
      ${when(layout.shows("plot"), () => html`${context.own(Plot).render(additions)} ${plotBars(context)}`)}
      ${when(layout.shows("transport"), () => transportBar(context))} ${statusLine(context)}
    </div>
    ${when(hasSide, () => html`<div class="side ${below === nothing ? "" : "shared"}">${when(layout.shows("arithmetic"), sums)} ${tabbedPanels(context)} ${below}</div>`)}
  </div>`;
}
