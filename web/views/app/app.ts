import { html, nothing, type TemplateResult } from "lit";
import type { Section } from "../../model/layout.js";
import { needsVerdict } from "../../model/outcome.js";
import { controlText } from "../../strings/controls.js";
import { bench } from "../bench/bench.js";
import type { Context, Markup } from "../context.js";
import { controls } from "../controls/controls.js";
import { experiments } from "../experiments/experiments.js";
import { Importer } from "../import/importer.js";
import { Invitation } from "../lessons/invitation.js";
import { Lessons } from "../lessons/lessons.js";
import { openPanel } from "../panels/tabs.js";
import { toolButtons } from "../plot/toolbar.js";
import { Lectern } from "../presenting.js";
import { remarkBar } from "../remarks.js";
import { Sharing } from "../share/sharing.js";
import { noticeBar } from "../status.js";
import { unkeptBar } from "../unkept.js";
import { button, when } from "../widgets.js";

function shareButton(context: Context): Markup {
  return when(context.layout.shows("export"), () =>
    button(controlText[context.lang].share, () => context.own(Sharing).open(), {
      kind: "quiet",
      disabled: context.layout.locks("export") || context.sets.blank,
    }),
  );
}

function presentButton(context: Context): Markup {
  const { section } = context.layout;
  const begin = (): void => {
    activeContext(context).transport.stop();
    if (section === "learn") context.own(Lessons).reading.restart();
    else context.attention.set({ tool: "pick", selected: undefined });
  };
  return when(section === "lab" || section === "learn", () => context.own(Lectern).entrance(begin));
}

function header(context: Context): TemplateResult {
  const { layout, lang } = context;
  const text = controlText[lang];
  const other = lang === "en" ? "zh" : "en";
  const link = (section: Section): TemplateResult => {
    const go = (): void => {
      const { transport, attention, layout } = context;
      activeContext(context).transport.stop();
      if (section === "practice" && !layout.practising) {
        attention.set({ tool: "pick" });
        transport.seek(0);
      }
      context.navigation.go(section);
    };
    return html`<button type="button" class="section" aria-current=${section === layout.section ? "page" : nothing} @click=${go}>${text.sections[section]}</button>`;
  };
  const translate = (): void => context.navigation.present({ lang: other });
  return html`<header class="row">
    <h1>${text.title}</h1>
    <nav>${(["learn", "lab", "practice", "experiments"] as const).map(link)}</nav>
    <div class="row tools">
      ${button(html`<span lang=${other}>${text.otherLanguage}</span>`, translate, { kind: "quiet" })}
      ${presentButton(context)} ${when(layout.section !== "learn", () => shareButton(context))}
    </div>
  </header>`;
}

/** The context that keys and methods act on: a lesson has a lab of its own. */
export function activeContext(context: Context): Context {
  return context.layout.section === "learn" ? context.own(Lessons).lab : context;
}

/** Comes before each drawing: requests the work that is to be shown, and keeps Practice at its place. */
export function prepare(context: Context): void {
  const { layout, view, practice, separability } = context;
  practice.settle();
  if (layout.section === "learn" || context.sets.blank) return;
  const experimenting = layout.section === "experiments";
  if (experimenting || view.best || needsVerdict(context)) separability.request();
  if (!experimenting) openPanel(context)?.prepare?.(context);
}

function section(context: Context): TemplateResult {
  if (context.layout.section === "learn") {
    const lessons = context.own(Lessons);
    return context.layout.presenting ? lessons.slide(context.own(Lectern).tools()) : lessons.page();
  }
  if (context.layout.section === "experiments" && !context.sets.blank)
    return html`${controls(context)} ${noticeBar(context)} ${remarkBar(context)} ${experiments(context)}`;
  const extras = [
    toolButtons(context),
    context.layout.hasHeader ? nothing : shareButton(context),
    context.own(Lectern).tools(),
  ];
  const trailing = when(
    extras.some((extra) => extra !== nothing),
    () => html`<div class="row tools">${extras}</div>`,
  );
  return html`${controls(context, trailing)} ${noticeBar(context)} ${bench(context, context.own(Invitation).render())}`;
}

export function app(context: Context): TemplateResult {
  const { page } = context.layout;
  return html`${when(context.layout.hasHeader, () => header(context))}
    <div class="body" role=${page ? "main" : nothing}>
      ${when(page && !context.layout.hasHeader, () => html`<h1 class="unseen">${controlText[context.lang].title}</h1>`)}
      ${unkeptBar(context)} ${section(context)}
    </div>
    ${context.own(Importer).render()} ${context.own(Sharing).render()}`;
}
