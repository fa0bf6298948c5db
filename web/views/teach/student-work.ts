import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import type { Marks } from "../../engine/questions.js";
import { fullMarks, type Grade, lapseInWords } from "../../io/coursework/gradebook/grades.js";
import { nameOf } from "../../io/coursework/gradebook/roll.js";
import { type Problem, problemsOf, settingOf } from "../../io/coursework/questions/problem.js";
import { questions } from "../../io/coursework/questions/questions.js";
import { seedFor } from "../../io/coursework/students.js";
import { Memo } from "../../model/memo.js";
import { courseworkError } from "../../strings/coursework.js";
import { gradebookText } from "../../strings/gradebook.js";
import { shortened } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { problemFigure } from "../homework/figure.js";
import { answerTables, pointsListed, written } from "../homework/question.js";
import { prose } from "../math.js";
import { dialog, numberField, slid, when } from "../widgets.js";
import { Desk } from "./desk.js";
import { Gradebook } from "./gradebook.js";

/** One student's cells and lines beside the right ones, and the instructor's own mark. */
export class StudentWork {
  readonly #memo = new Memo();
  #open?: { seed: number; update?: number };

  constructor(private readonly context: Needs<"lab">) {}

  open(seed?: number): void {
    this.#open = seed === undefined ? undefined : { seed };
    this.context.notices.clear();
  }

  render(grades: readonly Grade[]): Markup {
    const { context } = this;
    const grade = grades.find(({ person }) => person.seed === this.#open?.seed);
    if (!grade) return nothing;
    const text = gradebookText[context.lang];
    const most = fullMarks(context.own(Desk).assignment);
    const setMark = (mark?: number): void => {
      if (mark !== undefined && (mark < 0 || mark > most))
        throw courseworkError("bad-marks", { most });
      context.own(Gradebook).setMark(grade.person, mark);
    };
    const body = html`<div class="row">
        <b role="status">${text.mark} ${grade.total ?? "–"} / ${most}</b>
        <div class="row tools">${numberField(context, text.yourMark, grade.byHand, setMark)}</div>
      </div>
      <p class="note">${text.yourMarkHint(most)}</p>
      ${grade.marks ? this.#questions(grade, grade.marks) : html`<p>${text.noWork}</p>`}`;
    return dialog(context, shortened(nameOf(grade.person), 60), () => this.open(), body);
  }

  #questions({ entry, earned }: Grade, marks: readonly Marks[]): TemplateResult[] {
    const { lab, lang } = this.context;
    const text = gradebookText[lang];
    const { assignment } = this.context.own(Desk);
    const { student = "", answers = [] } = entry?.handIn ?? {};
    const keyed = this.#memo.of("problems", [assignment, student, lang], () =>
      problemsOf(lab, assignment, seedFor(student), lang).map((problem) => {
        const setting = settingOf(assignment, problem.kind, seedFor(student));
        return { problem, right: lab.questions.judge(setting, problem.key) };
      }),
    );
    return keyed.map(({ problem, right }, at) => {
      const own = marks[at] as Marks;
      const worth = assignment.questions[at]?.worth;
      return html`<section class="stack marked">
        <h3>${at + 1}. ${questions[problem.kind].words[lang].title} <span class="note">${earned?.[at]} / ${worth}</span></h3>
        <p class="note">${prose(problem.text)}</p>
        ${when(own.lapses.length > 0, () => html`<ul class="notice">${own.lapses.map((lapse) => html`<li>${lapseInWords(lapse, lang)}</li>`)}</ul>`)}
        ${when(problem.listed, () => html`<div class="givens">${pointsListed(problem, lang)} ${this.#plot(problem, own, right)}</div>`)}
        <div class="compared">
          <div class="stack"><h4>${text.handedIn}</h4>${answerTables(problem, written(problem, answers[at] ?? [], lang, own.lapses), lang)}</div>
          <div class="stack"><h4>${text.key}</h4>${answerTables(problem, written(problem, problem.key, lang), lang)}</div>
        </div>
      </section>`;
    });
  }

  /** A run opens where the student's leaves the right one. */
  #plot(problem: Problem, own: Marks, right: Marks): Markup {
    const { lang, shell } = this.context;
    const text = gradebookText[lang];
    const last = Math.max(own.planes.length, right.planes.length) - 1;
    const parts = own.planes.findIndex((plane, at) => !dequal(plane, right.planes[at]));
    const update = Math.min(this.#open?.update ?? (parts < 0 ? last : parts), last);
    const at = ({ planes }: Marks): Marks["planes"][number] | undefined =>
      planes[update] ?? planes.at(-1);
    const figure = problemFigure(problem, {
      theirs: at(own),
      right: at(right),
      names: [text.theirs, text.right],
    });
    const move = (event: Event): void => {
      if (this.#open) this.#open.update = slid(event);
      shell.redraw();
    };
    if (figure === nothing || last < 1) return figure;
    return html`<div class="stack">${figure}
      <label><input type="range" min="0" max=${last} .value=${String(update)} @input=${move}><span>${text.after(update)}</span></label>
    </div>`;
  }
}
