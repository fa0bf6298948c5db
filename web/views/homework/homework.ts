import { html, nothing, type TemplateResult } from "lit";
import { courses } from "../../courses/courses.js";
import { screensOf } from "../../model/layout.js";
import { dataName } from "../../model/names.js";
import { controlText } from "../../strings/controls.js";
import { practiceText } from "../../strings/practice.js";
import type { Context, Markup } from "../context.js";
import { StudentField } from "../data/settings.js";
import { when } from "../widgets.js";

/** The head of Homework's screens: the way between them, and the student's number. */
export function homeworkLead(
  context: Context,
  go: (screen: (typeof screensOf.homework)[number]) => void,
): Markup {
  const { layout, setup, run, lang } = context;
  const text = practiceText[lang];
  const link = (screen: (typeof screensOf.homework)[number]): TemplateResult =>
    html`<button type="button" class="tab" aria-current=${screen === layout.screen ? "page" : nothing} @click=${() => go(screen)}>${text.screens[screen]}</button>`;
  const intro = (): string =>
    run.classCount
      ? text.checkTwoClasses
      : text.checkIntro(dataName(setup.source, lang), courses[run.writing.course].name[lang]);
  return html`<div class="homework-lead">
    ${when(layout.hasHeader, () => html`<nav class="tabs" aria-label=${controlText[lang].sections.homework}>${screensOf.homework.map(link)}</nav>`)}
    ${when(layout.shows("data") && layout.hasBench, () => html`<div class="row student">${context.own(StudentField).render()} <span class="note">${text.studentHint}</span></div>`)}
    ${when(layout.screen === "check", () => html`<p class="note">${intro()}</p>`)}
  </div>`;
}
