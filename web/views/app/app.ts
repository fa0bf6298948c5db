import { html, nothing, type TemplateResult } from "lit";
import { needsVerdict } from "../../model/outcome.js";
import { controlText } from "../../strings/controls.js";
import { bench, messages } from "../bench/bench.js";
import type { Context, Markup } from "../context.js";
import { controls, openers } from "../controls/controls.js";
import { Drawer } from "../controls/drawer.js";
import { Gallery } from "../data/gallery.js";
import { Experimenter } from "../experiments/experimenter.js";
import { experimentPlan, experimentResults } from "../experiments/experiments.js";
import { homeworkLead } from "../homework/homework.js";
import { ProgramScreen } from "../homework/program.js";
import { Worksheet } from "../homework/worksheet.js";
import { Importer } from "../import/importer.js";
import { contents } from "../lessons/contents.js";
import { invitation } from "../lessons/invitation.js";
import { Lessons } from "../lessons/lessons.js";
import { openPanel } from "../panels/tabs.js";
import { Lectern } from "../presenting.js";
import { remarkBar } from "../remarks.js";
import { Sharing } from "../share/sharing.js";
import { Gradebook } from "../teach/gradebook.js";
import { otherWork, teach } from "../teach/teach.js";
import { unkeptBar } from "../unkept.js";
import { when } from "../widgets.js";
import { header, shareButton } from "./header.js";
import { Help } from "./help.js";
import { activeContext, go, sectionLinks } from "./navigation.js";

/** Comes before each drawing: requests the work that is to be shown, and keeps Practice at its place. */
export function prepare(context: Context): void {
  const { layout, view, practice, separability, widest, sets, work } = context;
  work.followScreen();
  const { transport, outline, run, layout: shown } = activeContext(context);
  practice.settle();
  const canPause = layout.screen !== "learn" || context.own(Lessons).reading.pauses;
  const asks = layout.presenting && canPause && context.own(Lectern).pauses;
  if (asks !== transport.asks) transport.set({ asks });
  if (layout.screen === "teach") context.own(Gradebook).prepare();
  if (sets.blank && layout.screen !== "learn") return;

  const hasTimeline = shown.shows("transport") && !shown.hidesEnding;
  if (hasTimeline && (layout.hasBench || layout.screen === "learn"))
    outline.request(run.extent.updates);
  if (layout.screen === "experiments") context.own(Experimenter).prepare();
  if (!layout.hasBench) return;
  if (view.best || needsVerdict(context)) separability.request();
  if (view.widest && !run.classCount && !layout.isOnPaper) widest.request();
  else widest.forget();
  openPanel(context)?.prepare?.(context);
}

/** An embed has no header, so the ways to its data, options and sharing go with its controls. */
function ownTools(context: Context): [data: Markup, others: Markup[]] {
  const { layout } = context;
  const [data = nothing, options = nothing] = openers(context);
  if (layout.hasHeader) return [nothing, layout.isSpacious ? [options] : []];
  return [data, [options, shareButton(context), context.own(Lectern).tools()]];
}

/** A screen whose subject is the data and options on screen, but not their run. */
function withPlan(context: Context, main: Markup, plan: Markup, said: Markup): TemplateResult {
  const drawer = context.own(Drawer);
  const side = drawer.isOpen
    ? drawer.render(said)
    : html`${controls(context, ...ownTools(context))} ${said} ${plan}`;
  return html`<div class="planned"><div class="stack">${main}</div><div class="plan">${side}</div></div>`;
}

function program(context: Context): TemplateResult {
  const drawer = context.own(Drawer);
  return context.own(ProgramScreen).render(
    homeworkLead(context, (screen) => go(context, screen)),
    html`${controls(context, ...ownTools(context))} ${messages(context)}`,
    drawer.isOpen ? drawer.render(messages(context)) : undefined,
  );
}

function lab(context: Context): TemplateResult {
  const { layout } = context;
  const [data, tools] = ownTools(context);
  const isHomework = layout.practising || layout.screen === "check";
  const welcome = invitation(context, () => go(context, "learn"));
  const isNarrow = layout.width === "narrow";
  const hasBar = isNarrow && [data, ...tools].some((tool) => tool !== nothing);
  const bar = (): Markup =>
    html`<div class="row">${data}<div class="row tools">${tools}</div></div>`;
  return bench(context, {
    controls: isNarrow ? controls(context) : controls(context, data, tools),
    lead: html`${when(hasBar, bar)} ${when(isHomework, () => homeworkLead(context, (screen) => go(context, screen)))} ${isNarrow ? welcome : nothing}`,
    footer: isNarrow ? nothing : welcome,
  });
}

function screen(context: Context): TemplateResult {
  const { layout, sets } = context;
  if (layout.presentation.mode === "homework") return context.own(Worksheet).render();
  if (layout.screen === "contents") return contents(context, () => go(context, "learn"));
  if (layout.screen === "learn") {
    const lessons = context.own(Lessons);
    return layout.presenting
      ? lessons.slide(context.own(Lectern))
      : lessons.page(() => go(context, "contents"));
  }
  const rail = when(layout.isSpacious, () => context.own(Gallery).rail());
  const main = (): TemplateResult => {
    if (layout.screen === "teach")
      return withPlan(context, teach(context), otherWork(context), remarkBar(context));
    if (layout.screen === "program") return program(context);
    const experiments = layout.screen === "experiments" && !sets.blank;
    return experiments
      ? withPlan(context, experimentResults(context), experimentPlan(context), messages(context))
      : lab(context);
  };
  return html`<div class="workspace">${rail} ${main()}</div>`;
}

export function app(context: Context): TemplateResult {
  const { page, hasHeader, isSpacious, width, screen: name } = context.layout;
  // A lesson on a small screen needs the room, and has a way back of its own.
  const hasFooter = hasHeader && !isSpacious && name !== "learn";
  const isHeaded = hasHeader && !(name === "learn" && width === "narrow");
  return html`${when(isHeaded, () => header(context))}
    <div class="body" role=${page ? "main" : nothing}>
      ${when(page && !isHeaded, () => html`<h1 class="unseen">${controlText[context.lang].title}</h1>`)}
      ${unkeptBar(context)} ${screen(context)}
    </div>
    ${when(hasFooter, () => sectionLinks(context))}
    ${[Gallery, Importer, Sharing, Help].map((View) => context.own<Gallery | Importer | Sharing | Help>(View).render())}`;
}
