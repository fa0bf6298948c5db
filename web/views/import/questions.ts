/** What only the reader can tell about a file, each answered with one click. */
import { html } from "lit";
import type { Language } from "../../base/language.js";
import { importText } from "../../strings/import.js";
import type { Markup } from "../context.js";
import { button, when } from "../widgets.js";
import type { ImportDraft } from "./draft.js";

export function encodingQuestion(draft: ImportDraft, lang: Language): Markup {
  const { specimens, tableOptions, table } = draft;
  const question = importText[lang].whichEncoding;
  const current = tableOptions.encoding ?? table?.encoding;
  // A lone candidate that is in use leaves nothing to ask.
  const isOpen = specimens.length > 1 || specimens.some(({ encoding }) => encoding !== current);
  const answers = specimens.map(({ encoding, words }) =>
    button(
      html`<b>${encoding}</b> <span>${words.join(" · ")}</span>`,
      () => draft.reread({ encoding }),
      {
        pressed: encoding === current,
      },
    ),
  );
  return when(
    isOpen,
    () =>
      html`<div class="answers" role="group" aria-label=${question}><p>${question}</p>${answers}</div>`,
  );
}

export function headerQuestion(draft: ImportDraft, lang: Language): Markup {
  const text = importText[lang];
  return when(
    draft.error?.code === "ambiguous-header",
    () => html`<div class="row">
      ${button(text.header, () => draft.reread({ header: true }))}
      ${button(text.noHeader, () => draft.reread({ header: false }))}
    </div>`,
  );
}
