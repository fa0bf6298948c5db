// A class's marks at a glance, and row by row.
import { html, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import { type Mark, tally } from "../../io/coursework/marking/marks.js";
import { faultNames, verdictNames } from "../../strings/explain.js";
import { markingText } from "../../strings/marking.js";
import { shortened } from "../../strings/notation.js";
import { when } from "../widgets.js";
import { tallies } from "./tallies.js";
import { textTable } from "./text-table.js";

const mostRowsShown = 50;
const mostFaultsShown = 5;

export function verdictOf({ verdict, byHand }: Mark, lang: Language): string {
  const text = markingText[lang];
  if (!verdict) return text.toLookAt;
  const name = verdict === "wrong" ? text.handVerdicts.wrong : verdictNames[lang][verdict];
  return byHand ? text.byHand(name) : name;
}

export function marksSummary(marks: readonly Mark[], lang: Language): TemplateResult {
  const text = markingText[lang];
  const open = marks.filter(({ verdict }) => !verdict).length;
  const isNoneRight = !marks.some(({ verdict, byHand }) => verdict === "right" && !byHand);
  const faults = tally(marks, ({ fault }) => fault && faultNames[lang][fault]);
  return html`<div role="status"><h4>${text.marked(marks.length - open, open)}</h4></div>
    ${tallies(
      tally(marks, (mark) => verdictOf(mark, lang)),
      marks.length,
    )}
    ${when(isNoneRight, () => html`<p class="notice">${text.noneRight}</p>`)}
    ${when(faults.length > 0, () => html`<h4>${text.commonest}</h4>${tallies(faults.slice(0, mostFaultsShown), marks.length)}`)}`;
}

export function marksTable(marks: readonly Mark[], lang: Language): TemplateResult {
  const text = markingText[lang];
  const cells = (mark: Mark): unknown[] => [
    shortened(mark.student, 24),
    verdictOf(mark, lang),
    mark.firstWrongUpdate,
    html`<p>${mark.note(lang)}</p>`,
  ];
  return html`${textTable(text.answers, text.heads, marks.slice(0, mostRowsShown).map(cells))}
    ${when(marks.length > mostRowsShown, () => html`<p class="note">${text.firstRows(mostRowsShown)}</p>`)}`;
}
