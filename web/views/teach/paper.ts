import { html, type TemplateResult } from "lit";
import type { Job } from "../../base/slices.js";
import type { PaperDocument } from "../../io/coursework/sheets/document.js";
import { paperHtml } from "../../io/coursework/sheets/html.js";
import { paperLatex } from "../../io/coursework/sheets/latex.js";
import { writingKey, writingSheets } from "../../io/coursework/sheets/sheets.js";
import { type Student, studentsNumbered } from "../../io/coursework/students.js";
import { Task } from "../../model/task.js";
import { courseworkText } from "../../strings/coursework.js";
import type { Needs } from "../context.js";
import { download } from "../download.js";
import { button, numberField, segmented, taskProgress } from "../widgets.js";
import { ClassListField } from "./class-list.js";
import { print } from "./print.js";

const writers = { sheets: writingSheets, key: writingKey };

/** Sheets and their key, for a range of seeds or a class list. */
export class Paper {
  #whom: "seeds" | "list" = "seeds";
  readonly #seeds = { first: 1, last: 30 };
  #task?: Task<PaperDocument>;

  constructor(private readonly context: Needs<"lab" | "setup">) {}

  dispose(): void {
    this.#task?.cancel();
  }

  render(): TemplateResult {
    const { context } = this;
    const text = courseworkText[context.lang];
    const choose = (whom: keyof typeof text.whoms): void => {
      this.#whom = whom;
      context.shell.redraw();
    };
    return html`<h3>${text.onPaper}</h3>
      <div class="row">
        ${segmented(text.whom, "whom", this.#whom, text.whoms, choose)}
        ${this.#whom === "seeds" ? [this.#seedField("first"), this.#seedField("last")] : ""}
      </div>
      ${this.#whom === "list" ? context.own(ClassListField).render() : ""}
      <ul class="list">${this.#offers("sheets")} ${this.#offers("key")}</ul>
      ${taskProgress(context, this.#task, text.working)}`;
  }

  #seedField(end: "first" | "last"): TemplateResult {
    const label = courseworkText[this.context.lang][`${end}Seed`];
    return numberField(this.context, label, this.#seeds[end], (value = 1) => {
      this.#seeds[end] = value;
    });
  }

  #offers(what: keyof typeof writers): TemplateResult {
    const { lab, setup, lang, shell, notices } = this.context;
    const text = courseworkText[lang];
    const disabled =
      this.#whom === "list" && this.context.own(ClassListField).list.id === undefined;
    const offer = (format: string, deliver: (paper: PaperDocument) => void): TemplateResult => {
      const write = (): unknown =>
        notices.answer(() =>
          this.#write(writers[what](lab, setup, this.#students(), lang), deliver),
        );
      return button(format, write, { name: `${text[what]}: ${format}`, disabled });
    };
    return html`<li class="row"><span>${text[what]}</span><div class="row tools">
      ${offer(text.print, (paper) => print(shell.root, paperHtml(paper).join("")))}
      ${offer("HTML", (paper) => download(`${what}.html`, paperHtml(paper)))}
      ${offer("LaTeX", (paper) => download(`${what}.tex`, paperLatex(paper)))}
    </div></li>`;
  }

  #students(): Student[] {
    const { first, last } = this.#seeds;
    return this.#whom === "list"
      ? this.context.own(ClassListField).list.students
      : studentsNumbered(first, last);
  }

  async #write(job: Job<PaperDocument>, deliver: (paper: PaperDocument) => void): Promise<void> {
    const { shell, notices } = this.context;
    notices.clear();
    this.#task?.cancel();
    const task = new Task(job, shell.redraw);
    this.#task = task;
    await task.settled;
    if (task.error) notices.report(task.error);
    if (task.result) deliver(task.result);
  }
}
