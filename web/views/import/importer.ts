import { html, nothing, type TemplateResult } from "lit";
import { LabError } from "../../base/errors.js";
import { countPositives, type Points } from "../../engine/data.js";
import { readError } from "../../io/read/problems.js";
import { looksLikeState, mostStateBytes, parseState } from "../../io/state-format.js";
import { namesOf } from "../../model/names.js";
import { problemOf } from "../../model/setup.js";
import { importText } from "../../strings/import.js";
import { names } from "../../strings/names.js";
import { pageError } from "../../strings/page-errors.js";
import type { Markup, Needs } from "../context.js";
import { button, dialog, dialogNamed, filePicker, segmented, when } from "../widgets.js";
import { type Given, ImportDraft, type Purpose } from "./draft.js";
import { labelChoices, pageOfColumns, rowsPreview, tableChoices } from "./preview.js";
import { encodingQuestion, headerQuestion } from "./questions.js";
import { given, labelSource, pasteField, pointsFirst } from "./sources.js";
import { asTestPoints } from "./test-points.js";

type ImporterNeeds = Needs<"lab" | "run" | "setup" | "sets" | "layout" | "navigation">;

/** Enough of a text to tell whether it is saved work. */
const startOfState = 2000;

/** Takes files and pasted text, shows what was understood, and loads it only when told to. */
export class Importer {
  #isOpen = false;
  #draft?: ImportDraft;
  #purpose: Purpose = "training";
  #columns = pageOfColumns;
  /** Why a file was turned away unread. */
  #refusal?: LabError;

  constructor(private readonly context: ImporterNeeds) {}

  open(purpose: Purpose = "training"): void {
    [this.#isOpen, this.#purpose] = [true, purpose];
    this.context.shell.redraw();
  }

  /** A drag over the lab, a drop on it, or a paste outside any field. */
  offer(event: DragEvent | ClipboardEvent): void {
    const pasted = "clipboardData" in event;
    const data = pasted ? event.clipboardData : event.dataTransfer;
    const inField = (event.composedPath()[0] as Element).matches("input[type=text], textarea");
    const text = pasted && !inField ? data?.getData("text/plain") : undefined;
    const isData = /\n|\d[;)\]]/.test(text ?? "");
    if (!isData && (!data?.types.includes("Files") || (pasted && inField))) return;
    // Even where importing is locked: the browser would leave the page to show the file.
    event.preventDefault();
    event.stopPropagation();
    if (
      event.type === "dragover" ||
      !this.context.layout.allows("edit") ||
      !this.context.layout.shows("data")
    )
      return;
    if (!this.context.layout.hasBench && this.context.layout.screen !== "experiments") {
      if (!this.context.layout.hasHeader) return;
      this.context.navigation.go("lab");
    }
    // A spreadsheet copies its cells as text, and as a picture too.
    if (text) this.#begin({ name: "", input: text });
    else if (data?.files[0]) this.#take([...data.files]);
  }

  dispose(): void {
    this.#draft?.cancel();
  }

  render(): Markup {
    if (!this.#isOpen) return nothing;
    const { lang } = this.context;
    const text = importText[lang];
    const draft = this.#draft;
    const error = this.#refusal ?? draft?.error;
    const setPurpose = (purpose: Purpose): void => {
      this.open(purpose);
      draft?.choose({}, purpose);
    };
    const use = (): void => {
      draft?.accept(names[lang].data.own);
      this.#dismiss();
    };
    const typed = (input: string): void => this.#begin({ name: "", input }, draft?.labels);

    return dialog(
      this.context,
      text.title,
      this.#close,
      html`
      <div class="row">
        ${filePicker(text.choose, (files) => this.#take(files), true)}
        <b>${draft?.data.name}</b>
        <div class="tools">${segmented(text.purpose, "purpose", this.#purpose, text.purposes, setPurpose)}</div>
      </div>
      ${when(
        !draft?.data.name,
        () => html`<p class="note">${text.formats}</p>
        ${pasteField(text.paste, 4, typed)}`,
      )}
      ${draft ? this.#understood(draft) : nothing}
      ${error ? html`<p class="notice" role="alert">${error.wording[lang]}</p>` : nothing}
      ${draft ? [encodingQuestion(draft, lang), headerQuestion(draft, lang)] : nothing}
      <div class="row">
        ${button(text.use, use, { kind: "primary", disabled: !draft?.points })}
        ${button(names[lang].cancel, () => this.#dismiss())}
        ${draft?.progress === undefined ? nothing : html`<progress aria-label=${text.reading} value=${draft.progress}></progress>`}
      </div>`,
    );
  }

  #understood(draft: ImportDraft): TemplateResult {
    const { lang, shell } = this.context;
    const text = importText[lang];
    const { table, points } = draft;
    const widen = (): void => {
      this.#columns += 2 * pageOfColumns;
      shell.redraw();
    };
    const summary = (read: Points): string =>
      read.classCount
        ? text.understoodAll(read.y.length, read.dimensions, read.classCount)
        : text.understood(read.y.length, read.dimensions, countPositives(read));
    return html`${tableChoices(draft, lang)}
      ${labelSource(draft, lang, ([file]) => this.#attempt(async () => draft.setLabels(file && (await given(file)))))}
      ${
        table &&
        html`${labelChoices(draft, table, lang, this.#columns)} ${rowsPreview(draft, table, lang, this.#columns)}
        ${when(table.columns.length > this.#columns, () => html`<div>${button(text.moreColumns, widen, { kind: "quiet" })}</div>`)}`
      }
      <div aria-live="polite">
        ${points && html`<b>${summary(points)}</b>`}
        ${(points ?? table)?.notes.map(({ wording }) => html`<p class="note">${wording[lang]}</p>`)}
      </div>`;
  }

  /** One file is data or saved work. Two are points and their labels. */
  async #take(files: readonly File[]): Promise<void> {
    this.#forget();
    await this.#attempt(async () => {
      if (files.length > 2) throw readError("too-many-files");
      const [file, labels] = pointsFirst(files) as [File, File?];
      if (!labels && looksLikeState(await file.slice(0, startOfState).text())) {
        if (file.size > mostStateBytes) throw pageError("state-too-large");
        return this.#takeSaved(await file.text());
      }
      this.#begin(await given(file), labels && (await given(labels)));
    });
  }

  /** Saved work opens as it was saved. As a test set, only its points are taken. */
  #takeSaved(text: string): void {
    const { lab, sets } = this.context;
    const saved = parseState(text);
    if (this.#purpose === "test") {
      const { training: points } = problemOf(lab, { ...saved, test: undefined });
      const named = { ...namesOf(saved.source, this.context.lang), points };
      sets.setTest({ kind: "own", points: asTestPoints(this.context, named) });
    } else {
      sets.openSaved(saved);
    }
    this.#dismiss();
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    this.#refusal = undefined;
    try {
      await action();
    } catch (error) {
      // The browser refuses a folder, or a file that has gone since it was chosen.
      this.#refusal = error instanceof LabError ? error : pageError("unreadable-file");
      this.open(this.#purpose);
    }
  }

  #begin(data: Given, labels?: Given): void {
    const { input } = data;
    this.#forget();
    this.open(this.#purpose);
    if (typeof input === "string" && looksLikeState(input.slice(0, startOfState)))
      this.#attempt(async () => this.#takeSaved(input));
    else if (input !== "") this.#draft = new ImportDraft(this.context, data, this.#purpose, labels);
  }

  #forget(): void {
    this.#draft?.cancel();
    this.#draft = this.#refusal = undefined;
    this.#columns = pageOfColumns;
  }

  #dismiss(): void {
    dialogNamed(this.context, importText[this.context.lang].title)?.close();
    this.#close();
  }

  readonly #close = (): void => {
    this.#forget();
    [this.#isOpen, this.#purpose] = [false, "training"];
    this.context.shell.redraw();
  };
}
