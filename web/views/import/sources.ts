/** Where points and labels come from: files, and fields to paste into. */
import { html, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import { readError, readLimits } from "../../io/read/problems.js";
import { roleOfArray } from "../../io/read/vocabulary.js";
import { importText } from "../../strings/import.js";
import { shortened } from "../../strings/notation.js";
import type { Markup } from "../context.js";
import { chip, filePicker, when } from "../widgets.js";
import type { Given, ImportDraft } from "./draft.js";

export async function given(file: File): Promise<Given> {
  if (file.size > readLimits.bytes) throw readError("file-too-large", { limit: readLimits.bytes });
  return { name: file.name, input: await file.arrayBuffer() };
}

/** Of two files, the labels are the one named so, as y_train.npy is, or else the smaller. */
export function pointsFirst(files: readonly File[]): File[] {
  const isLabels = ({ name }: File): number =>
    Number(roleOfArray(name.replace(/\.\w+$/, "").replace(/[-.]/g, "_")).role === "labels");
  return [...files].sort((a, b) => isLabels(a) - isLabels(b) || b.size - a.size);
}

export function pasteField(
  label: string,
  rows: number,
  take: (text: string) => void,
): TemplateResult {
  const typed = ({ target }: Event): void => take((target as HTMLTextAreaElement).value);
  return html`<textarea rows=${rows} aria-label=${label} placeholder=${label} spellcheck="false" @input=${typed}></textarea>`;
}

/** Labels from elsewhere can be added wherever the format has not told where they are. */
export function labelSource(
  draft: ImportDraft,
  lang: Language,
  take: (files: File[]) => void,
): Markup {
  const text = importText[lang];
  const { labels, table, proposal, progress } = draft;
  if (labels?.name) {
    const what = text.labelsFrom(shortened(labels.name, 40));
    return html`<div>${chip({ words: what, remove: () => draft.setLabels() }, lang)}</div>`;
  }
  const needed = labels || (table && !proposal && !draft.precedent && progress === undefined);
  const paste = (input: string): void => draft.setLabels(input ? { name: "", input } : undefined);
  return when(
    labels || (table && typeof table.label !== "number"),
    () => html`<details ?open=${Boolean(needed)}>
      <summary>${text.elsewhere}</summary>
      <div class="row">${filePicker(text.addLabels, take)} ${pasteField(text.pasteLabels, 1, paste)}</div>
    </details>`,
  );
}
