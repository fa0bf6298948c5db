import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Language } from "../../base/language.js";
import type { ClassList, ListChoices } from "../../io/coursework/class-list.js";
import { firstTwins, seedFor } from "../../io/coursework/students.js";
import { courseworkText } from "../../strings/coursework.js";
import { shortened } from "../../strings/notation.js";
import { classListText } from "../../strings/sheets.js";
import type { Markup, Needs } from "../context.js";
import { checkbox, select, when } from "../widgets.js";
import { Desk } from "./desk.js";
import { textTable } from "./text-table.js";

const mostStudentsShown = 3;

const firstLine = (text: string): string | undefined => text.split("\n", 1)[0];

function questions(
  { hasHeader, id, columns }: ClassList,
  choose: (patch: ListChoices) => void,
  lang: Language,
): TemplateResult {
  const text = classListText[lang];
  const sources = [
    ...(id === undefined ? [["", text.choose] as const] : []),
    ["line", text.line] as const,
    ...columns.flatMap(({ heading, sample }, at) =>
      sample ? [[`${at}`, shortened(text.column(at + 1, sample, heading), 36)] as const] : [],
    ),
  ];
  const chooseId = (source: string): void =>
    choose({ id: source === "line" ? source : Number(source) });
  return html`<div class="row">
      ${select<string>(text.id, `${id ?? ""}`, sources, chooseId)}
      ${checkbox(text.hasHeader, hasHeader, (checked) => choose({ hasHeader: checked }))}
    </div>`;
}

function remarks({ id, students, withoutId }: ClassList, lang: Language): TemplateResult {
  const text = { ...courseworkText[lang], ...classListText[lang] };
  const [first] = students;
  const twins = firstTwins(students);
  const notices = [
    id === undefined && text.needsId,
    withoutId[0] && text.withoutId(withoutId.length, withoutId[0]),
    twins && text.twins(twins[0].name ?? "", twins[1].name ?? ""),
  ];
  return html`${first && html`<p class="note">${text.students(students.length, first.name, first.id)}</p>`}
      ${notices.filter(Boolean).map((notice) => html`<p class="notice">${notice}</p>`)}`;
}

function preview({ students }: ClassList, lang: Language): Markup {
  const text = classListText[lang];
  const rows = students
    .slice(0, mostStudentsShown)
    .map(({ name, id }) => [shortened(name, 32), shortened(id, 32), seedFor(id)]);
  return rows.length > 0 ? textTable(text.preview, text.heads, rows) : nothing;
}

/** Takes the assignment's class list as it is pasted, and shows who gets which problem. */
export function classListField(context: Needs): TemplateResult {
  const { lang } = context;
  const text = courseworkText[lang];
  const desk = context.own(Desk);
  const { classList: list, assignment } = desk;
  const kept = assignment.classList;
  const typed = (event: Event): void => {
    const { value } = event.target as HTMLTextAreaElement;
    // Another first line is another list, whose columns may stand elsewhere.
    desk.change({
      classList: { ...(firstLine(value) === firstLine(kept.text) && kept), text: value },
    });
  };
  const choose = (patch: ListChoices): void => desk.change({ classList: { ...kept, ...patch } });
  return html`<textarea rows="4" aria-label=${text.list} placeholder=${text.listHint} spellcheck="false" .value=${live(kept.text)} @input=${typed}></textarea>
    ${when(kept.text.trim(), () => questions(list, choose, lang))}
    <div class="stack" aria-live="polite">${remarks(list, lang)}</div>
    ${preview(list, lang)}`;
}
