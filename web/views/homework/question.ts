// A question as a card. A student's boxes are fields, and an instructor's show what was written.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Language } from "../../base/language.js";
import type { Cells, Lapse } from "../../engine/questions.js";
import { cellText, isBox, type Problem, rowsShown } from "../../io/coursework/questions/problem.js";
import type { Blanks, Box } from "../../io/coursework/questions/question.js";
import { questions } from "../../io/coursework/questions/questions.js";
import { handInText } from "../../strings/hand-in.js";
import type { Markup } from "../context.js";
import { math, prose } from "../math.js";
import { when } from "../widgets.js";
import { problemFigure } from "./figure.js";

/** What is in a question's boxes. */
export interface Filling {
  isUsed(box: Box): boolean;
  draw(box: Box): unknown;
  /** Empty rows after the last that is used. */
  spareRows: number;
}

/** Cells to be read, with a flag on each that lost a step. */
export function written(
  problem: Problem,
  cells: Cells,
  lang: Language,
  lapses: readonly Lapse[] = [],
): Filling {
  const textIn = (box: Box): string => cellText(problem, box, cells, lang, problem.notation.format);
  const isLapse = ({ at }: Box): boolean => lapses.some(({ cell }) => cell === at);
  return {
    isUsed: (box) => textIn(box) !== "",
    draw: (box) =>
      isLapse(box)
        ? html`<mark class="box">${textIn(box)}</mark>`
        : html`<span class="box">${textIn(box)}</span>`,
    spareRows: 0,
  };
}

/** A heading of a formula alone would be no name for a screen reader. */
function headingOf(text: string): TemplateResult {
  const [, formula] = /^\$([^$]*)\$$/.exec(text) ?? [];
  return formula
    ? html`<span aria-hidden="true">${math(formula)}</span><span class="unseen">${formula}</span>`
    : html`${text}`;
}

function table(
  { caption, head, rows }: Blanks,
  label: string,
  draw: Filling["draw"],
): TemplateResult {
  const cell = (content: string | Box): TemplateResult =>
    isBox(content)
      ? html`<td class="typed">${draw(content)}</td>`
      : html`<td>${prose(content)}</td>`;
  return html`${when(caption, () => html`<p>${prose(caption ?? "")}</p>`)}
    <div class="blanks" tabindex="0" role="group" aria-label=${label} .style=${`--boxes:${rows.at(-1)?.filter(isBox).length}`}><table>
      <thead><tr>${head.map((text) => html`<th scope="col">${headingOf(text)}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
    </table></div>`;
}

export function answerTables(problem: Problem, filling: Filling, lang: Language): TemplateResult[] {
  const { title } = questions[problem.kind].words[lang];
  return problem.tables.map((blanks) => {
    const rows = rowsShown(blanks, filling.isUsed, filling.spareRows);
    return table({ ...blanks, rows }, title, filling.draw);
  });
}

export function pointsListed({ listed }: Problem, lang: Language): Markup {
  return listed ? table(listed, handInText[lang].points, () => nothing) : nothing;
}

export function questionHeading(
  problem: Problem,
  at: number,
  worth: number,
  lang: Language,
): string {
  return handInText[lang].heading(at + 1, questions[problem.kind].words[lang].title, worth);
}

/** Without its heading, whose rank depends on where it stands. */
export function questionBody(problem: Problem, filling: Filling, lang: Language): TemplateResult {
  const figure = (): Markup => (problem.listed ? problemFigure(problem) : nothing);
  return html`<p>${guard([problem], () => prose(problem.text))}</p>
    <div class="worked">
      <div class="stack">${pointsListed(problem, lang)} ${answerTables(problem, filling, lang)}</div>
      ${guard([problem], figure)}
    </div>`;
}
