import { html, type TemplateResult } from "lit";
import { LabError, resultOf } from "../../base/errors.js";
import { type Problem, problemsOf } from "../../io/coursework/questions/problem.js";
import { seedFor } from "../../io/coursework/students.js";
import { Memo } from "../../model/memo.js";
import { shortened } from "../../strings/notation.js";
import { pageWords } from "../../strings/refusals.js";
import { sheetText } from "../../strings/sheets.js";
import { teachText } from "../../strings/teach.js";
import type { Markup, Needs } from "../context.js";
import { questionBody, questionHeading, written } from "../homework/question.js";
import { button, checkbox, when } from "../widgets.js";
import { Desk } from "./desk.js";

/** The open assignment as one student after another will get it. */
export class Preview {
  readonly #memo = new Memo();
  #turn = 0;
  #showsKey = false;

  constructor(private readonly context: Needs<"lab">) {}

  /** Why the assignment cannot be set as it is, if it cannot. */
  refusal(): Markup | undefined {
    const problems = this.#problems;
    if (!(problems instanceof LabError)) return undefined;
    return html`<p class="notice" role="alert">${pageWords(problems, this.context.lang)}</p>`;
  }

  render(): Markup {
    const { lang, shell } = this.context;
    const text = teachText[lang];
    const { questions, points } = this.context.own(Desk).assignment;
    const problems = this.#problems;
    const next = (): void => {
      this.#turn++;
      shell.redraw();
    };
    const showKey = (showsKey: boolean): void => {
      this.#showsKey = showsKey;
      shell.redraw();
    };
    const card = (problem: Problem, at: number): TemplateResult => html`<div class="card stack">
      <h4>${questionHeading(problem, at, questions[at]?.worth ?? 0, lang)}</h4>
      ${questionBody(problem, written(problem, this.#showsKey ? problem.key : [], lang), lang)}
    </div>`;
    return when(
      Array.isArray(problems),
      () => html`<div class="row">
        <h3>${text.preview}</h3> ${when(!points, () => html`<span class="note">${shortened(this.#student.name, 30)}</span>`)}
        <div class="row tools">
          ${checkbox(text.showKey, this.#showsKey, showKey)}
          ${when(!points, () => button(text.another, next, { kind: "quiet", icon: "random" }))}
        </div>
      </div>
      ${(problems as Problem[]).map(card)}`,
    );
  }

  get #student(): { id: string; name: string } {
    const { students } = this.context.own(Desk).classList;
    const seed = this.#turn + 1;
    const anyone = { id: String(seed), name: sheetText[this.context.lang].problem(seed) };
    return students[this.#turn % students.length] ?? anyone;
  }

  get #problems(): Problem[] | LabError {
    const { lab, lang } = this.context;
    const { assignment } = this.context.own(Desk);
    const seed = seedFor(this.#student.id);
    return this.#memo.of("problems", [assignment, seed, lang], () =>
      resultOf(() => problemsOf(lab, assignment, seed, lang)),
    );
  }
}
