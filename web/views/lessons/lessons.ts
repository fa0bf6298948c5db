import { html, nothing, type TemplateResult } from "lit";
import { lessonCount } from "../../lessons/lessons.js";
import { progressIn } from "../../lessons/progress.js";
import { beatCount, Reading } from "../../lessons/reading.js";
import { lessonText } from "../../lessons/words.js";
import { Answers, type Feedback } from "../answers.js";
import type { Context, Markup } from "../context.js";
import { prose } from "../math.js";
import type { Lectern } from "../presenting.js";
import { noticeBar } from "../status.js";
import { timeline } from "../timeline.js";
import { transportButtons } from "../transport.js";
import { button, iconButton, when } from "../widgets.js";
import { Exhibit } from "./exhibit.js";
import { marked } from "./marked.js";
import { outline, terms } from "./outline.js";

/** The Learn section. It has a lab of its own, so a lesson never disturbs the reader's work. */
export class Lessons {
  readonly lab: Context;
  readonly reading: Reading;
  readonly #exhibit: Exhibit;
  readonly #answers: Answers;

  constructor(context: Context) {
    this.lab = context.another(() => (this.reading?.steps ? ["transport"] : []));
    this.#exhibit = this.lab.own(Exhibit);
    this.#answers = new Answers(this.lab, () => this.#judge());
    this.reading = new Reading(this.lab, progressIn(context.store), {
      changed: context.shell.redraw,
      turned: () => {
        this.#exhibit.clear();
        this.#answers.clear();
      },
    });
  }

  dispose(): void {
    this.lab.dispose();
  }

  /** The beat for one reader: its words beside its figure. `leave` goes to the contents. */
  page(leave: () => void): TemplateResult {
    const { reading } = this;
    const { lang } = this.lab;
    const { place, lesson } = reading;
    const text = lessonText[lang];
    return html`${noticeBar(this.lab)}
    <article class="lesson" aria-label=${lesson.title[lang]}>
      <div class="trail">
        ${iconButton("previous", text.contents, leave)}
        <span class="note">${place.lesson}. ${lesson.title[lang]}</span>
        <span class="note">${place.beat} / ${beatCount(lesson)}</span>
      </div>
      ${this.#caption()} ${this.#figure()}
      <div class="stack telling" tabindex="0" role="group" aria-label=${text.number(place.lesson)}>${this.#ask()} ${this.#words()}</div>
      <div class="row turners">${this.#turners()}</div>
      ${outline(reading, lang)}
    </article>`;
  }

  /** The beat for a room: one line of caption, and the figure as large as can be. */
  slide(lectern: Lectern): TemplateResult {
    const { reading } = this;
    const { lang } = this.lab;
    const { place, lesson } = reading;
    return html`${noticeBar(this.lab)}
    <article class="slide" aria-label=${lesson.title[lang]}>
      ${this.#caption()} ${this.#ask()}
      ${this.#figure(lectern)} ${when(reading.atTask, () => this.#answering())}
      <div class="row">
        <span class="note">${place.lesson}. ${lesson.title[lang]} · ${place.beat} / ${beatCount(lesson)}</span>
        <div class="row tools">${this.#turners()} ${lectern.tools()}</div>
      </div>
    </article>`;
  }

  #caption(): TemplateResult {
    const { beat, atTerms } = this.reading;
    const text = lessonText[this.lab.lang];
    const caption = beat?.[this.lab.lang].caption ?? (atTerms ? text.terms : text.task);
    return html`<h2 class="caption" aria-live="polite">${prose(caption)}</h2>`;
  }

  #figure(lectern?: Lectern): TemplateResult {
    const { reading, lab } = this;
    // The timeline would give away how long a task's run is.
    const pace = lectern
      ? when(reading.pauses && lab.run.picksOne, () => lectern.pauseSwitch())
      : when(reading.beat, () => timeline(lab));
    const transport = when(
      reading.steps,
      () => html`<div class="transport">${transportButtons(lab)} ${pace}</div>`,
    );
    const aside = when(reading.atTerms && lab.layout.presenting, () => terms(reading, lab.lang));
    return this.#exhibit.render(reading.figure, reading.subject(lab.lang), transport, aside);
  }

  #words(): TemplateResult {
    const { beat, atTerms, place, progress } = this.reading;
    const { lang } = this.lab;
    const text = lessonText[lang];
    if (beat) return html`<p>${marked(beat[lang].text, this.#exhibit.light)}</p>`;
    if (!atTerms) return this.#answering();
    return html`${terms(this.reading, lang)}
      ${when(progress.done.includes(place.lesson), () => html`<p class="notice right">${text.done}</p>`)}
      ${when(!progress.solved.includes(place.lesson), () => html`<p class="note">${text.unsolved}</p>`)}
      ${when(place.lesson === lessonCount, () => html`<p>${text.allRead}</p>`)}`;
  }

  #ask(): Markup {
    if (!this.reading.atTask) return nothing;
    return html`<p class="ask">${marked(this.reading.lesson.task[this.lab.lang].ask, this.#exhibit.light)}</p>`;
  }

  #answering(): TemplateResult {
    const { reading } = this;
    const text = lessonText[this.lab.lang];
    return html`<div role="group" class="row task" aria-label=${text.task}>
      ${when(reading.lesson.task.answer, () => this.#answers.field("answer", text.answer))}
      ${button(text.check, this.#answers.submit, { kind: "primary" })}
      ${button(text.restart, () => reading.restart(), { kind: "quiet" })}
      ${this.#answers.feedback()}
    </div>`;
  }

  /** The same two buttons on every beat, so that the focus stays on the one that was pressed. */
  #turners(): TemplateResult {
    const { reading } = this;
    const { lang, shell } = this.lab;
    const { place, atTerms, beat, progress } = reading;
    const text = lessonText[lang];
    const turning = (turn: () => void) => (): void => {
      turn();
      shell.afterRender(() => {
        shell.root.querySelector(".caption")?.scrollIntoView({ block: "nearest" });
        shell.root.querySelector(".telling")?.scrollTo(0, 0);
      });
    };
    const leads = beat || atTerms || progress.solved.includes(place.lesson);
    const onward = button(
      atTerms ? text.next : text.continue,
      turning(() => reading.next()),
      { kind: leads ? "primary" : undefined },
    );
    return html`${button(
      text.previous,
      turning(() => reading.previous()),
      { disabled: place.lesson === 1 && place.beat === 1 },
    )} ${atTerms && place.lesson === lessonCount ? nothing : onward}`;
  }

  #judge(): Feedback {
    const { task } = this.reading.lesson;
    const typed = this.#answers.text("answer");
    if (task.answer && !typed.trim())
      return { right: false, words: () => lessonText[this.lab.lang].blank };
    const right = this.reading.attempt(typed);
    const words = (): unknown => {
      const { lang } = this.lab;
      return right ? lessonText[lang].right : prose(lessonText[lang].notYet + task[lang].hint);
    };
    const { run } = this.lab;
    const [{ state }, { now }] = [this.reading.subject("en"), run];
    const stands = (): boolean =>
      !!task.answer || (state === this.reading.subject("en").state && now === this.lab.run.now);
    return { right, words, stands };
  }
}
