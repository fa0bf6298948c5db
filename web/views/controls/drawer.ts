import { html, nothing, type TemplateResult } from "lit";
import { controlText } from "../../strings/controls.js";
import { names } from "../../strings/names.js";
import { optionText } from "../../strings/options.js";
import { relativeText } from "../../strings/relatives.js";
import type { Markup } from "../context.js";
import { icon } from "../icons.js";
import { button, iconButton, when } from "../widgets.js";
import { answerTo, type Question, type QuestionNeeds, settingsUnder } from "./questions.js";

const questions = Object.keys(optionText.en.questions) as Question[];
const firstQuestions: Question[] = ["learner", "points", "update", "next", "mistake"];

/** The options. They take the place of the words beside the plot, and leave the plot as it is. */
export class Drawer {
  /** The questions that it was opened with unfolded, for as long as it is open. */
  #unfolded?: Question[];

  constructor(private readonly context: QuestionNeeds) {}

  get isOpen(): boolean {
    const { layout } = this.context;
    return this.#unfolded !== undefined && layout.shows("more") && layout.screen !== "learn";
  }

  readonly open = (): void => {
    const { context } = this;
    this.#unfolded = questions.filter(
      (question) => firstQuestions.includes(question) || answerTo(context, question),
    );
    this.#focus(".drawer h2");
    // On a phone the sheet leaves room for the plot, and no more.
    const plot = context.layout.page && context.shell.root.querySelector(".stacked .plot");
    // Unlike scrollIntoView, this leaves the page around a frame where it is.
    if (plot) scrollBy(0, plot.getBoundingClientRect().top);
  };

  readonly close = (): void => {
    this.shut();
    this.#focus(".opener button");
  };

  /** Closes it, and leaves the focus where it is. */
  shut(): void {
    this.#unfolded = undefined;
    if (this.context.notices.control) this.context.notices.clear();
  }

  /** As an icon alone, where room is short. */
  opener(isBrief = false): Markup {
    const { layout, lang } = this.context;
    const { more } = controlText[lang];
    const traits = { expanded: this.isOpen, icon: "options" } as const;
    const toggle = this.isOpen ? this.close : this.open;
    const control = isBrief
      ? iconButton("options", more, toggle, traits)
      : button(more, toggle, traits);
    return when(layout.shows("more"), () => html`<span class="opener">${control}</span>`);
  }

  /** `messages` answer what is done in it. */
  render(messages: Markup): TemplateResult {
    const { lang } = this.context;
    const { more } = controlText[lang];
    return html`<section class="drawer" aria-label=${more}>
      <div class="drawer-head">
        <div class="row spread"><h2 tabindex="-1">${more}</h2> ${iconButton("close", names[lang].close, this.close)}</div>
        ${messages}
      </div>
      ${questions.map((question) => this.#group(question))}
    </section>`;
  }

  #group(question: Question): Markup {
    const { context } = this;
    const settings = settingsUnder(context, question);
    if (settings.length === 0) return nothing;
    const { questions: titles, usual } = optionText[context.lang];
    const { relative, options } = context.run;
    const end = relative
      ? relativeText[context.lang].afterPasses(options.maxPasses ?? 0)
      : usual.end;
    const answer =
      answerTo(context, question) ||
      ({ ...usual, end } as Partial<Record<Question, string>>)[question];
    return html`<details class="question" ?open=${this.#unfolded?.includes(question)}>
      <summary><b>${titles[question]}</b><span class="note">${answer}</span>${icon("expand")}</summary>
      ${settings}
    </details>`;
  }

  #focus(selector: string): void {
    const { shell } = this.context;
    shell.redraw();
    shell.afterRender(() =>
      shell.root
        .querySelector<HTMLElement>(selector)
        ?.focus({ preventScroll: this.context.layout.page }),
    );
  }
}
