// What the instructor confirms before anything is marked.
import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import type { Part } from "../../engine/explain.js";
import type { Layout, Role } from "../../io/coursework/marking/columns.js";
import { filledCells, type Responses } from "../../io/coursework/marking/responses.js";
import { isQuantity, partsWithoutColumn } from "../../io/coursework/marking/submission.js";
import { markingText } from "../../strings/marking.js";
import { shortened } from "../../strings/notation.js";
import type { Markup } from "../context.js";
import { checkbox, select, when } from "../widgets.js";

const samplesShown = 2;

export interface Scheme extends Layout {
  against: "own" | "shown";
  /** Kept this way round, so that another form's parts start out asked for, as on its sheets. */
  unasked: readonly Part[];
}

export interface Form {
  responses: Responses;
  scheme: Scheme;
  /** All that can be asked for under the assignment's options. */
  parts: readonly Part[];
  lang: Language;
}

export function askedIn({ parts, scheme }: Form): Part[] {
  return parts.filter((part) => !scheme.unasked.includes(part));
}

/** What must be said before there can be marks. */
export function stillNeeded(form: Form): string | undefined {
  const text = markingText[form.lang];
  const { against, roles } = form.scheme;
  const asked = askedIn(form);
  const withoutColumn = partsWithoutColumn(roles, asked);
  const twice = roles.find((role, column) => isQuantity(role) && roles.indexOf(role) < column);
  if (against === "own" && !roles.includes("student")) return text.needsStudent;
  if (asked.length === 0) return text.needsAsked;
  if (withoutColumn.length > 0) return text.needsColumn(withoutColumn);
  return twice && text.needsOne(text.roles[twice]);
}

function headingOf({ responses, lang }: Form, column: number, most: number): string {
  return shortened(responses.head[column] || markingText[lang].column(column + 1), most);
}

/** What was confirmed, in a sentence. */
export function confirmed(form: Form): string {
  const text = markingText[form.lang];
  const used = form.scheme.roles.flatMap((role, column) =>
    role === "unused" ? [] : `${headingOf(form, column, 24)} → ${text.roles[role]}`,
  );
  return text.confirmed(askedIn(form), used);
}

export function markingForm(form: Form, change: (patch: Partial<Scheme>) => void): TemplateResult {
  const { responses, scheme, parts } = form;
  const text = markingText[form.lang];
  const { roles, unasked } = scheme;
  const joined = roles.filter((role) => role === "work").length;

  const partBox = (part: Part): TemplateResult =>
    checkbox(text.parts[part], !unasked.includes(part), (isAsked) =>
      change({ unasked: isAsked ? unasked.filter((each) => each !== part) : [...unasked, part] }),
    );
  const columnLine = (role: Role, column: number): Markup => {
    const filled = filledCells(responses, column);
    if (filled.length === 0) return nothing;
    const choose = (chosen: Role): void =>
      change({ roles: roles.map((other, at) => (at === column ? chosen : other)) });
    const samples = filled
      .slice(0, samplesShown)
      .map((cell) => html`<samp>${shortened(cell.replaceAll("\n", " ↵ "), 44)}</samp>`);
    return html`<li class=${role === "unused" ? nothing : "used"}>
      ${select(headingOf(form, column, 100), role, text.roles, choose)}
      <p class="note">${text.filled(filled.length, responses.rows.length)}${samples}</p>
    </li>`;
  };
  return html`${checkbox(text.isFromMoodle, scheme.isFromMoodle, (isFromMoodle) => change({ isFromMoodle }))}
    <div>${select(text.against, scheme.against, text.problems, (against) => change({ against }))}</div>
    <fieldset><legend>${text.asked}</legend><div class="row">${parts.map(partBox)}</div></fieldset>
    <h4>${text.columns}</h4>
    <ul class="list columns">${roles.map(columnLine)}</ul>
    ${when(joined > 1, () => html`<p class="notice">${text.joined(joined)}</p>`)}`;
}
