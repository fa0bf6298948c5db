// The third step: from a form's export to the gradebook.
import { pairs } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { collectionOf } from "../../io/coursework/gradebook/collection.js";
import { type CourseSystem, gradesCsv } from "../../io/coursework/gradebook/exports.js";
import { fullMarks, type Grade } from "../../io/coursework/gradebook/grades.js";
import { nameOf } from "../../io/coursework/gradebook/roll.js";
import { identifyingColumns } from "../../io/coursework/headings.js";
import { readResponses } from "../../io/coursework/marking/responses.js";
import { questions } from "../../io/coursework/questions/questions.js";
import { gradebookText } from "../../strings/gradebook.js";
import { markingText } from "../../strings/marking.js";
import { shortened } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { download } from "../download.js";
import { button, filePicker, select, when } from "../widgets.js";
import { Desk } from "./desk.js";
import { troubles } from "./entries.js";
import { FreeText } from "./free-text.js";
import { Gradebook, type Standing } from "./gradebook.js";
import { spread } from "./spread.js";
import { StudentWork } from "./student-work.js";
import { textTable } from "./text-table.js";

const rowsAtATime = 40;

export class Marking {
  #shown = rowsAtATime;
  #sought = "";

  constructor(private readonly context: Needs) {}

  /** A file with handed-in lines is marked at once. Any other is read as free text. */
  async take(file: File): Promise<void> {
    const { context } = this;
    const [desk, freeText] = [context.own(Desk), context.own(FreeText)];
    desk.go({ step: "mark" });
    freeText.open();
    const responses = await readResponses(file).catch(context.notices.report);
    if (!responses) return;
    const collection = collectionOf(file.name, responses, desk.collection);
    if (collection) desk.collect(collection);
    else freeText.open({ file, choices: {}, responses });
  }

  render(): TemplateResult {
    const { context } = this;
    const text = { ...markingText[context.lang], ...gradebookText[context.lang] };
    const { id, collection, withNames } = context.own(Desk);
    const { task, standing } = context.own(Gradebook);
    const forgetter = (label: string, ids: string[]): TemplateResult => {
      const forget = (): void => {
        context.own(FreeText).open();
        context.own(Desk).forgetClass(ids);
      };
      return button(label, forget, { kind: "quiet", icon: "remove" });
    };
    return html`<section class="card stack">
        <div class="row">
          ${filePicker(text.choose, ([file]) => this.take(file))}
          ${collection ? html`<b>${shortened(collection.file, 40)}</b>` : html`<p class="note">${text.hint} ${text.lookFor}</p>`}
          <div class="row tools">
            ${when(withNames.includes(id), () => forgetter(text.forget, [id]))}
            ${when(
              withNames.some((other) => other !== id),
              () => forgetter(text.forgetAll, withNames),
            )}
          </div>
        </div>
        ${when(task?.running, () => html`<label><span>${text.working}</span><progress value=${task?.progress ?? 0}></progress></label>`)}
        ${standing ? this.#whoPicker(standing) : nothing}
      </section>
      ${context.own(FreeText).render()} ${standing ? this.#results(standing) : nothing}`;
  }

  #whoPicker({ collection: { head, rows }, who }: Standing): TemplateResult {
    const { lang } = this.context;
    const text = gradebookText[lang];
    const filled = [...head.keys()].filter((column) => rows.some(({ cells }) => cells[column]));
    const halves = pairs(filled).filter(
      (pair) => String(pair) === String(who) || identifyingColumns(head, pair).length === 2,
    );
    const heading = (column: number): string =>
      shortened(head[column] || markingText[lang].column(column + 1), 30);
    const offered = [[], ...filled.map((column) => [column]), ...halves].map(
      (columns) => [String(columns), columns.map(heading).join(" + ") || text.nobody] as const,
    );
    const choose = (columns: string): void =>
      this.context.own(Gradebook).decide({ who: columns ? columns.split(",").map(Number) : [] });
    return html`<div>${select<string>(text.who, String(who), offered, choose)}</div>
      ${when(who.length === 0, () => html`<p class="notice remark">${text.onTrust}</p>`)}`;
  }

  #results(standing: Standing): TemplateResult {
    const { context } = this;
    const { lang } = context;
    const text = gradebookText[lang];
    const { assignment } = context.own(Desk);
    const { grades } = standing;
    const disabled = grades.every(({ total }) => total === undefined);
    const exporter = (system: CourseSystem): TemplateResult => {
      const save = (): void =>
        download(`grades-${system}.csv`, [gradesCsv(system, assignment, grades, lang)]);
      return button(text.exportFor[system], save, { disabled });
    };
    return html`<section class="card stack">
        ${spread(grades, fullMarks(assignment), lang)}
        <div class="row">${exporter("moodle")} ${exporter("canvas")}</div>
        <p class="note">${text.exportHint}</p>
        <div class="note"><b>${text.inMoodle}</b><ol>${text.moodleSteps(fullMarks(assignment)).map((step) => html`<li>${step}</li>`)}</ol></div>
      </section>
      ${troubles(context, standing, this.#shown, this.#more())}
      ${when(grades.length > 0, () => this.#students(grades))} ${context.own(StudentWork).render(grades)}`;
  }

  #more(): Markup {
    const showMore = (): void => {
      this.#shown *= 3;
      this.context.shell.redraw();
    };
    return html`<div>${button(gradebookText[this.context.lang].more, showMore)}</div>`;
  }

  #students(grades: readonly Grade[]): TemplateResult {
    const { context } = this;
    const { lang } = context;
    const text = gradebookText[lang];
    const asked = context.own(Desk).assignment.questions;
    const sought = this.#sought.trim().toLowerCase();
    const found = grades.filter(({ person }) => nameOf(person).toLowerCase().includes(sought));
    const seek = (event: Event): void => {
      this.#sought = (event.target as HTMLInputElement).value;
      context.shell.redraw();
    };
    const cells = ({ person, earned, total, byHand }: Grade): unknown[] => [
      button(shortened(nameOf(person), 32), () => context.own(StudentWork).open(person.seed), {
        kind: "link",
      }),
      html`<b>${total ?? "–"}</b> ${when(byHand !== undefined, () => html`<span class="note">${text.byHand}</span>`)}`,
      ...asked.map((_, at) => earned?.[at]),
    ];
    const heads = [
      text.student,
      text.mark,
      ...asked.map(({ kind }) => questions[kind].words[lang].title),
    ];
    return html`<section class="card stack grades">
      <div class="row spread">
        <h3>${text.students}</h3>
        <input type="text" class="wide" aria-label=${text.find} placeholder=${text.find} .value=${this.#sought} @input=${seek}>
      </div>
      ${textTable(text.students, heads, found.slice(0, this.#shown).map(cells))}
      ${when(found.length > this.#shown, () => this.#more())}
    </section>`;
  }
}
