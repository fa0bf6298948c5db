import { html, type TemplateResult } from "lit";
import { themePalette } from "../../draw/palette.js";
import { drawSheet } from "../../draw/sheet.js";
import { SvgPen } from "../../draw/svg-pen.js";
import { drawCover } from "../../lessons/covers.js";
import type { Lesson } from "../../lessons/lesson.js";
import { lessonCount, lessons } from "../../lessons/lessons.js";
import { progressIn } from "../../lessons/progress.js";
import { lessonText } from "../../lessons/words.js";
import { helpText } from "../../strings/help.js";
import type { Needs } from "../context.js";
import { icon } from "../icons.js";
import { prose } from "../math.js";
import { when } from "../widgets.js";
import { wayIn } from "./invitation.js";
import { Lessons } from "./lessons.js";

const size = [300, 170] as const;

class Covers {
  readonly all: Element[];

  constructor({ lab }: Needs<"lab">) {
    this.all = lessons.map((_, at) => {
      const pen = new SvgPen(...size, themePalette);
      drawSheet(pen, size, (sheet) => drawCover(sheet, lab, at + 1));
      pen.root.setAttribute("aria-hidden", "true");
      return pen.root;
    });
  }
}

/** Every lesson as a picture, and which of them are done. `show` turns to the one that is chosen. */
export function contents(context: Needs<"store">, show: () => void): TemplateResult {
  const { store, lang } = context;
  const text = lessonText[lang];
  const { done } = progressIn(store).value;
  const card = ({ title, beats }: Lesson, at: number): TemplateResult => {
    const open = (): void => {
      context.own(Lessons).reading.open(at + 1);
      show();
    };
    return html`<li><button type="button" class="cover" @click=${open}>
      ${context.own(Covers).all[at]}
      <span class="row spread note">${text.number(at + 1)}
        ${when(done.includes(at + 1), () => html`<span class="done">${icon("done")}${text.isDone}</span>`)}
      </span>
      <b>${title[lang]}</b><span class="note">${prose(beats[0]?.[lang].caption ?? "")}</span>
    </button></li>`;
  };
  const count = done.filter((lesson) => lesson <= lessonCount).length;
  return html`<div class="contents stack">
    <h2 class="title">${text.title}</h2>
    <p>${helpText[lang].purpose}</p>
    <div class="row">${wayIn(context, show, "primary")}
      <label class="note"><progress value=${count} max=${lessonCount}></progress> ${text.doneOf(count, lessonCount)}</label>
    </div>
    <ol>${lessons.map(card)}</ol>
  </div>`;
}
