import { html, nothing, type TemplateResult } from "lit";
import { arithmetic } from "../arithmetic/arithmetic.js";
import type { Context, Markup } from "../context.js";
import { Drawer } from "../controls/drawer.js";
import { openPanel, shownPanels, tabbedPanels } from "../panels/tabs.js";
import { pictureBar } from "../plot/picture-bar.js";
import { type Additions, Plot } from "../plot/plot.js";
import { toolBar, toolButtons } from "../plot/toolbar.js";
import { practiceView } from "../practice/practice.js";
import { remarkBar } from "../remarks.js";
import { noticeBar, outcome } from "../status.js";
import { pace, transportBar } from "../transport.js";
import { when } from "../widgets.js";

/** What a screen puts around the plot and its words. */
export interface Trimmings {
  controls: Markup;
  /** Comes before all else, and `footer` after the tabs. */
  lead?: Markup;
  footer?: Markup;
}

/** What the open panel adds to the plot. */
export function plotAdditions(context: Context): Additions {
  const panel = openPanel(context);
  return { marks: panel?.marks ?? [], sizes: panel?.sizes?.(context) };
}

export function messages(context: Context): TemplateResult {
  return html`${noticeBar(context)} ${remarkBar(context)}`;
}

/** The way from the outcome to its proof, if that is on offer. */
function wayToWhy(context: Context): (() => void) | undefined {
  const { shell, look } = context;
  if (!shownPanels(context).some(({ name }) => name === "proof")) return undefined;
  return () => {
    context.own(Drawer).shut();
    look({ tab: "proof" });
    shell.afterRender(() => shell.root.querySelector<HTMLElement>(".panel")?.focus());
  };
}

/** The plot with its transport, and beside or below it the working and the tabs. */
export function bench(context: Context, { controls, lead, footer }: Trimmings): TemplateResult {
  const { layout, sets } = context;
  const drawer = context.own(Drawer);
  const hasSums = layout.shows("arithmetic") && layout.screen !== "check";
  const hasSide = hasSums || openPanel(context) !== undefined;
  const isSplit = hasSide && layout.shows("plot") && layout.width !== "narrow";

  const plot = when(layout.shows("plot"), () => context.own(Plot).render(plotAdditions(context)));
  const transport = when(layout.shows("transport"), () => transportBar(context));
  const speed = when(layout.shows("transport"), () => pace(context));
  const status = outcome(context, wayToWhy(context));
  const tools = toolButtons(context);
  const inHand = when(layout.shows("plot"), () => toolBar(context));
  const view = when(layout.shows("plot"), () => pictureBar(context));
  const sums = when(hasSums, () =>
    layout.practising ? practiceView(context) : arithmetic(context),
  );
  const options = when(drawer.isOpen, () => drawer.render(messages(context)));
  const said = drawer.isOpen ? nothing : messages(context);
  const tabs = html`${tabbedPanels(context)} ${footer}`;
  const traits = Object.entries({
    checking: layout.screen === "check",
    blank: sets.blank,
    plotted: layout.shows("plot"),
    practising: layout.practising,
    visiting: context.run.writing.rows === "visits",
  })
    .flatMap(([name, holds]) => (holds ? name : []))
    .join(" ");

  if (isSplit) {
    return html`<div class="bench split ${traits}">
      <div class="stage">${plot} ${tools} ${transport} <div class="foot">${status} ${speed}</div> ${view}</div>
      <div class="side">${drawer.isOpen ? options : html`${lead} ${controls} ${said} ${inHand} ${sums} ${tabs}`}</div>
    </div>`;
  }
  // What the buttons bring about comes next, and whatever may grow comes after that.
  return html`<div class="bench stacked ${traits}">
    ${lead}
    <div class="stage">${plot} ${when(!layout.practising, () => transport)} ${status}</div>
    ${options}
    <div class="beneath" ?inert=${drawer.isOpen && layout.page && layout.width === "narrow"}>
      ${said} ${inHand} ${sums} ${when(layout.practising, () => transport)}
      ${when(layout.screen === "check", () => tabs)}
      <div class="row settings">${controls} ${tools} ${speed}</div>
      ${view} ${when(layout.screen !== "check", () => tabs)}
    </div>
  </div>`;
}
