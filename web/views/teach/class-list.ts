import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type ClassList, type ListChoices, readClassList } from "../../io/coursework/class-list.js";
import { firstTwins, seedFor } from "../../io/coursework/students.js";
import { courseworkText } from "../../strings/coursework.js";
import { shortened } from "../../strings/notation.js";
import { classListText } from "../../strings/sheets.js";
import type { Markup, Needs } from "../context.js";
import { checkbox, select, when } from "../widgets.js";
import { textTable } from "./text-table.js";

const mostStudentsShown = 3;

const firstLine = (text: string): string | undefined => text.split("\n", 1)[0];

/** Takes a pasted class list, and shows who would get which problem. */
export class ClassListField {
  list: ClassList = readClassList("");
  #typed = "";
  #choices: ListChoices = {};

  constructor(private readonly context: Needs) {}

  render(): TemplateResult {
    const text = courseworkText[this.context.lang];
    const typed = (event: Event): void => {
      const { value } = event.target as HTMLTextAreaElement;
      // Another first line is another list, whose columns may stand elsewhere.
      this.#read(value, firstLine(value) === firstLine(this.#typed) ? this.#choices : {});
    };
    return html`<textarea rows="4" aria-label=${text.list} placeholder=${text.listHint} spellcheck="false" .value=${live(this.#typed)} @input=${typed}></textarea>
      ${when(this.#typed.trim(), () => this.#questions())}
      <div class="stack" aria-live="polite">${this.#remarks()}</div>
      ${this.#preview()}`;
  }

  #read(typed: string, choices: ListChoices): void {
    [this.#typed, this.#choices] = [typed, choices];
    this.list = readClassList(typed, choices);
    this.context.shell.redraw();
  }

  #questions(): TemplateResult {
    const text = classListText[this.context.lang];
    const { hasHeader, id, columns } = this.list;
    const choose = (patch: ListChoices): void =>
      this.#read(this.#typed, { ...this.#choices, ...patch });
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

  #remarks(): TemplateResult {
    const { lang } = this.context;
    const text = { ...courseworkText[lang], ...classListText[lang] };
    const { id, students, withoutId } = this.list;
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

  #preview(): Markup {
    const text = classListText[this.context.lang];
    const rows = this.list.students
      .slice(0, mostStudentsShown)
      .map(({ name, id }) => [shortened(name, 32), shortened(id, 32), seedFor(id)]);
    return rows.length > 0 ? textTable(text.preview, text.heads, rows) : nothing;
  }
}
