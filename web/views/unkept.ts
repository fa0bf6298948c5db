import { html, nothing, type TemplateResult } from "lit";
import { stateText } from "../io/state-format.js";
import type { Unkept } from "../model/store.js";
import { controlText } from "../strings/controls.js";
import { outcomeText } from "../strings/outcome.js";
import { setText } from "../strings/sets.js";
import type { Markup, Needs } from "./context.js";
import { download } from "./download.js";
import { button } from "./widgets.js";

/** What the browser refused to keep, and the files to save instead. Only the reader dismisses it. */
export function unkeptBar({ store, work, notices, lang }: Needs<"store" | "work">): Markup {
  const { unkept } = store;
  if (unkept.length === 0) return nothing;
  const text = setText[lang];
  const sets = unkept.filter(({ snapshot }) => snapshot);
  // The sets matter most, so they are named first.
  const names = new Set([...sets, ...unkept].map(({ name }) => name[lang]));
  const causes = new Set(unkept.map(({ cause }) => cause.wording[lang]));
  const sentences = [text.unkept(new Intl.ListFormat(lang).format(names)), ...causes];
  const save = (label: string, snapshot: Unkept["snapshot"]): TemplateResult =>
    button(label, () =>
      notices.answer(() => download("state.json", [stateText(snapshot ?? work.snapshot)])),
    );
  return html`<div class="row spread notice">
    <p role="alert">${sentences.join(outcomeText[lang].space)}</p>
    <div class="row">
      ${
        sets.length > 1
          ? sets.map(({ name, snapshot }) => save(text.saveNamed(name[lang]), snapshot))
          : save(text.save, sets[0]?.snapshot)
      }
      ${button(controlText[lang].dismiss, () => store.dismiss(), { kind: "quiet" })}
    </div>
  </div>`;
}
