import { html, type TemplateResult } from "lit";
import type { Job } from "../../base/slices.js";
import type { PaperDocument } from "../../io/coursework/sheets/document.js";
import { paperHtml } from "../../io/coursework/sheets/html.js";
import { paperLatex } from "../../io/coursework/sheets/latex.js";
import { type Printed, printing } from "../../io/coursework/sheets/sheets.js";
import { type Student, studentsNumbered } from "../../io/coursework/students.js";
import { Task } from "../../model/task.js";
import { courseworkText } from "../../strings/coursework.js";
import type { Needs } from "../context.js";
import { download } from "../download.js";
import { button, numberField, taskProgress, when } from "../widgets.js";
import { Desk } from "./desk.js";
import { print } from "./print.js";

/** Sheets and their key, for the class list or, without one, for a range of seeds. */
export class Paper {
  readonly #seeds = { first: 1, last: 30 };
  #task?: Task<PaperDocument>;

  constructor(private readonly context: Needs<"lab">) {}

  dispose(): void {
    this.#task?.cancel();
  }

  /** `address` is where the sheets send students to hand in. */
  render(address?: string): TemplateResult {
    const { context } = this;
    const text = courseworkText[context.lang];
    const seeds = (): TemplateResult =>
      html`<div class="row">${this.#seedField("first")} ${this.#seedField("last")}</div>`;
    return html`<h3>${text.onPaper}</h3>
      <p>${this.#hasList ? text.forList : text.forSeeds}</p>
      ${when(!this.#hasList, seeds)}
      <ul class="list">${this.#offers("sheets", address)} ${this.#offers("key", address)}</ul>
      ${taskProgress(context, this.#task, text.working)}`;
  }

  #seedField(end: "first" | "last"): TemplateResult {
    const label = courseworkText[this.context.lang][`${end}Seed`];
    return numberField(this.context, label, this.#seeds[end], (value = 1) => {
      this.#seeds[end] = value;
    });
  }

  get #hasList(): boolean {
    return this.context.own(Desk).assignment.classList.text.trim() !== "";
  }

  #offers(what: Printed, address?: string): TemplateResult {
    const { lab, lang, shell, notices } = this.context;
    const text = courseworkText[lang];
    const desk = this.context.own(Desk);
    const disabled = this.#hasList && desk.classList.id === undefined;
    const offer = (format: string, deliver: (paper: PaperDocument) => void): TemplateResult => {
      const write = (): unknown =>
        notices.answer(() => {
          const job = printing(lab, { ...desk.assignment, address }, this.#students(), what, lang);
          if (what === "sheets") desk.change({ isGivenOut: true });
          return this.#write(job, deliver);
        });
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
    return this.#hasList
      ? this.context.own(Desk).classList.students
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
