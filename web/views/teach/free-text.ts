import { html, nothing, type TemplateResult } from "lit";
import { notationOf } from "../../courses/writing.js";
import { pointsOf } from "../../engine/data.js";
import { termsText } from "../../io/coursework/homework.js";
import { proposedLayout } from "../../io/coursework/marking/columns.js";
import { type Mark, marking, type Question } from "../../io/coursework/marking/marks.js";
import { marksCsv } from "../../io/coursework/marking/report.js";
import {
  type FileChoices,
  type Responses,
  readResponses,
} from "../../io/coursework/marking/responses.js";
import { partsOfSheet } from "../../io/coursework/marking/submission.js";
import { encodings } from "../../io/read/encoding.js";
import { Task } from "../../model/task.js";
import { gradebookText } from "../../strings/gradebook.js";
import { importText } from "../../strings/import.js";
import { markingText } from "../../strings/marking.js";
import { shortened } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { download } from "../download.js";
import { button, checkbox, select, taskProgress, when } from "../widgets.js";
import { Desk } from "./desk.js";
import {
  askedIn,
  confirmed,
  type Form,
  markingForm,
  type Scheme,
  stillNeeded,
} from "./marking-form.js";
import { marksSummary, marksTable } from "./marks.js";
import { ToLookAt } from "./to-look-at.js";

interface Upload {
  file: File;
  choices: FileChoices;
  responses: Responses;
}

/** Takes answers in free text, asks whether they were read rightly, and then gives them back marked. */
export class FreeText {
  #upload?: Upload;
  #scheme: Scheme = { roles: [], isFromMoodle: false, against: "own", unasked: [] };
  /** Made by confirming. Marks hold only for the file, scheme and problems that were confirmed. */
  #marked?: { key: unknown; task: Task<Mark[]> };

  constructor(private readonly context: Needs<"lab" | "setup" | "run">) {}

  dispose(): void {
    this.#marked?.task.cancel();
  }

  /** Without an upload, it is closed. */
  open(upload?: Upload): void {
    this.#upload = upload;
    this.#change(upload ? proposedLayout(upload.responses) : {});
  }

  render(): Markup {
    const upload = this.#upload;
    if (!upload) return nothing;
    return html`<section class="card stack">
      <h3>${shortened(upload.file.name, 40)}</h3>
      <p class="note">${gradebookText[this.context.lang].freeText}</p> ${this.#steps(upload)}
    </section>`;
  }

  /** What the answers are marked against. `key` changes with it. */
  get #against(): Pick<Question, "assignment" | "points"> & { key: unknown } {
    const { setup, run } = this.context;
    if (this.#scheme.against === "shown")
      return { assignment: setup, points: run.problem.training, key: setup };
    const { assignment } = this.context.own(Desk);
    const { points } = assignment;
    const key = JSON.stringify([termsText(assignment), points]);
    return { assignment, points: points && pointsOf(points), key };
  }

  /** A choice that is refused leaves the file open for another. */
  async #reread(file: File, choices: FileChoices): Promise<void> {
    const { notices } = this.context;
    notices.clear();
    const responses = await readResponses(file, choices).catch(notices.report);
    if (responses) this.open({ file, choices, responses });
  }

  readonly #change = (patch: Partial<Scheme>): void => {
    this.dispose();
    this.#marked = undefined;
    this.#scheme = { ...this.#scheme, ...patch };
    this.context.shell.redraw();
  };

  async #mark(form: Form): Promise<void> {
    const { lab, shell, notices } = this.context;
    const { responses, scheme } = form;
    const { key, ...against } = this.#against;
    const question = { ...against, asked: askedIn(form) };
    this.dispose();
    const task = new Task(marking(lab, question, responses.rows, scheme), shell.redraw);
    this.#marked = { key, task };
    shell.redraw();
    await task.settled;
    if (task.error) notices.report(task.error);
  }

  /** One button confirms and then takes that back, so that it keeps the focus. */
  #steps(upload: Upload): TemplateResult {
    const { context } = this;
    const { lang } = context;
    const text = markingText[lang];
    const { responses } = upload;
    const { assignment, key } = this.#against;
    const form = {
      responses,
      scheme: this.#scheme,
      parts: partsOfSheet(assignment.options),
      lang,
    };
    const task = this.#marked?.key === key ? this.#marked?.task : undefined;
    const isConfirmed = task?.running || task?.result;
    const needed = stillNeeded(form);
    const toggle = isConfirmed
      ? button(text.change, () => this.#change({}))
      : button(text.confirm, () => this.#mark(form), { kind: "primary", disabled: !!needed });
    return html`${
      isConfirmed
        ? html`<p class="note confirmed">${confirmed(form)}</p>`
        : [this.#fileChoices(upload), markingForm(form, this.#change)]
    }
      ${when(needed, () => html`<p class="notice">${needed}</p>`)}
      <div>${toggle}</div>
      ${taskProgress(context, task, text.working)}
      ${task?.result ? this.#outcome(upload, task.result) : nothing}`;
  }

  #fileChoices({ file, choices, responses }: Upload): Markup {
    const { lang } = this.context;
    const text = markingText[lang];
    const reread = (patch: FileChoices): unknown => this.#reread(file, { ...choices, ...patch });
    const offered = [
      ["", text.detected] as const,
      ...encodings.map((name) => [name, name] as const),
    ];
    const encodingPicker = (): Markup => html`<div class="row">
      ${select<string>(importText[lang].encoding, choices.encoding ?? "", offered, (name) => reread({ encoding: name || undefined }))}
      <p class="note">${text.garbled}</p>
    </div>`;
    return html`${when(responses.isEncoded || choices.encoding, encodingPicker)}
      ${checkbox(text.hasHeader, responses.hasHeader, (hasHeader) => reread({ hasHeader }))}`;
  }

  #outcome({ file, responses }: Upload, found: readonly Mark[]): TemplateResult {
    const { lang } = this.context;
    const toLookAt = this.context.own(ToLookAt);
    const rows = found.map((mark, at) => ({
      mark,
      key: JSON.stringify([file.name, responses.rows[at]]),
    }));
    const marks = toLookAt.standing(rows);
    const save = (): void => {
      const { assignment } = this.#against;
      const notation = notationOf(assignment.notation, assignment.options);
      download("marks.csv", [marksCsv(responses, marks, notation, lang)]);
    };
    return html`${marksSummary(marks, lang)} ${marksTable(marks, lang)} ${toLookAt.render(rows, this.#against.assignment)}
      <div>${button(markingText[lang].save, save, { kind: "primary" })}</div>`;
  }
}
