import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import type { Reading } from "../../lessons/reading.js";
import { lessonText } from "../../lessons/words.js";
import { prose } from "../math.js";

/** The lesson's ideas, its task and its terms, each a step away. */
export function outline(reading: Reading, lang: Language): TemplateResult {
  const { lesson, place } = reading;
  const text = lessonText[lang];
  const captions = [...lesson.beats.map((beat) => beat[lang].caption), text.task, text.terms];
  const entry = (caption: string, at: number): TemplateResult =>
    html`<li><button type="button" aria-current=${at + 1 === place.beat ? "step" : nothing}
      @click=${() => reading.open(place.lesson, at + 1)}><span>${prose(caption)}</span></button></li>`;
  return html`<ol class="outline" aria-label=${text.beats}>${captions.map(entry)}</ol>`;
}

/** Each term with its name in the other language, since a reader may meet either. */
export function terms({ lesson }: Reading, lang: Language): TemplateResult {
  const other = lang === "en" ? "zh" : "en";
  return html`<dl class="terms">${lesson.terms.map(
    (term) => html`<div>
      <dt>${term[lang][0]} <span lang=${other}>${term[other][0] === term[lang][0] ? "" : term[other][0]}</span></dt>
      <dd>${prose(term[lang][1])}</dd>
    </div>`,
  )}</dl>`;
}
