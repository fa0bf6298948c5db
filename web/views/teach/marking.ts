import { html, nothing, type TemplateResult } from "lit";
import { notationOf } from "../../courses/writing.js";
import { proposedLayout } from "../../io/coursework/marking/columns.js";
import { type Mark, marking } from "../../io/coursework/marking/marks.js";
import { marksCsv } from "../../io/coursework/marking/report.js";
import {
  type FileChoices,
  type Responses,
  readResponses,
} from "../../io/coursework/marking/responses.js";
import { partsOfSheet } from "../../io/coursework/marking/submission.js";
import { encodings } from "../../io/read/encoding.js";
import type { Setup } from "../../model/setup.js";
import { Task } from "../../model/task.js";
import { importText } from "../../strings/import.js";
import { markingText } from "../../strings/marking.js";
import { shortened } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { download } from "../download.js";
import { button, checkbox, select, taskProgress, when } from "../widgets.js";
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

/** Takes a form's export, asks whether it was read rightly, and then gives it back marked. */
export class Marking {
  #upload?: Upload;
  #scheme: Scheme = { roles: [], isFromMoodle: false, against: "own", unasked: [] };
  /** Made by confirming. Marks hold only for the file, scheme and set-up that were confirmed. */
  #marked?: { setup: Setup; task: Task<Mark[]> };

  constructor(private readonly context: Needs<"lab" | "setup" | "run">) {}

  dispose(): void {
    this.#marked?.task.cancel();
  }

  async take(file: File, choices: FileChoices = {}): Promise<void> {
    const { notices } = this.context;
    notices.clear();
    // A choice that is refused leaves the file open for another.
    if (file !== this.#upload?.file) this.#upload = undefined;
    const responses = await readResponses(file, choices).catch(notices.report);
    if (responses) this.#upload = { file, choices, responses };
    this.#change(responses ? proposedLayout(responses) : {});
  }

  render(): TemplateResult {
    const text = markingText[this.context.lang];
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) this.take(input.files[0]);
      // The same file, once corrected, must be taken again.
      input.value = "";
    };
    const upload = this.#upload;
    return html`<h3>${text.title}</h3>
      <div class="row">
        <label class="file"><input type="file" @change=${chosen}>${text.choose}</label>
        ${upload ? html`<b>${shortened(upload.file.name, 40)}</b>` : html`<p class="note">${text.hint}</p>`}
      </div>
      ${upload ? this.#steps(upload) : nothing}`;
  }

  readonly #change = (patch: Partial<Scheme>): void => {
    this.dispose();
    this.#marked = undefined;
    this.#scheme = { ...this.#scheme, ...patch };
    this.context.shell.redraw();
  };

  async #mark(form: Form): Promise<void> {
    const { lab, setup, run, shell, notices } = this.context;
    const { responses, scheme } = form;
    const points = scheme.against === "shown" ? run.problem.training : undefined;
    const question = { assignment: setup, asked: askedIn(form), points };
    this.dispose();
    const task = new Task(marking(lab, question, responses.rows, scheme), shell.redraw);
    this.#marked = { setup, task };
    shell.redraw();
    await task.settled;
    if (task.error) notices.report(task.error);
  }

  /** One button confirms and then takes that back, so that it keeps the focus. */
  #steps(upload: Upload): TemplateResult {
    const { context } = this;
    const { setup, lang } = context;
    const text = markingText[lang];
    const { responses } = upload;
    const form = { responses, scheme: this.#scheme, parts: partsOfSheet(setup.options), lang };
    const task = this.#marked?.setup === setup ? this.#marked.task : undefined;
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
    const reread = (patch: FileChoices): unknown => this.take(file, { ...choices, ...patch });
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
    const { setup, lang } = this.context;
    const toLookAt = this.context.own(ToLookAt);
    const rows = found.map((mark, at) => ({
      mark,
      key: JSON.stringify([file.name, responses.rows[at]]),
    }));
    const marks = toLookAt.standing(rows);
    const save = (): void => {
      const notation = notationOf(setup.notation, setup.options);
      download("marks.csv", [marksCsv(responses, marks, notation, lang)]);
    };
    return html`${marksSummary(marks, lang)} ${marksTable(marks, lang)} ${toLookAt.render(rows)}
      <div>${button(markingText[lang].save, save, { kind: "primary" })}</div>`;
  }
}
