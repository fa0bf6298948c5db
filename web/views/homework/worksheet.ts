import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { LabError, resultOf } from "../../base/errors.js";
import { lineOf, longestId } from "../../io/coursework/hand-in.js";
import {
  type Homework,
  homeworkTerms,
  identityOf,
  sharedPoints,
} from "../../io/coursework/homework.js";
import {
  answerFrom,
  boxesOf,
  cellFrom,
  type Problem,
  problemsOf,
  type Typed,
} from "../../io/coursework/questions/problem.js";
import type { Box } from "../../io/coursework/questions/question.js";
import { usually } from "../../io/coursework/questions/questions.js";
import { isBlank, seedFor } from "../../io/coursework/students.js";
import { isExercise } from "../../model/exercise.js";
import { Memo } from "../../model/memo.js";
import type { Kept } from "../../model/store.js";
import { controlText } from "../../strings/controls.js";
import { handInError, handInText } from "../../strings/hand-in.js";
import { names } from "../../strings/names.js";
import { pageWords } from "../../strings/refusals.js";
import type { Markup, Needs } from "../context.js";
import { Copyable } from "../share/copyable.js";
import { noticeBar } from "../status.js";
import { button, select, textField, when } from "../widgets.js";
import { type Filling, questionBody, questionHeading } from "./question.js";

/** What is typed, by the kind of question and then by the box. */
const workSchema = v.record(v.string(), v.record(v.string(), v.string()));
const yourWork = { en: handInText.en.yourWork, zh: handInText.zh.yourWork };

/** The mode `homework`: a student's questions with empty cells, and the line that hands them in. */
export class Worksheet {
  readonly #memo = new Memo();
  /** The line as it was when Hand in was last pressed, or "" if the work could not be read then. */
  #handed?: string;
  /** The box that is being typed in, where half a number is no fault yet. */
  #typingIn?: Box;

  constructor(
    private readonly context: Needs<"lab" | "setup" | "run" | "layout" | "store" | "navigation">,
  ) {}

  render(): TemplateResult {
    const { context } = this;
    const { lang, store, navigation } = context;
    const text = handInText[lang];
    const student = this.#student;
    const other = lang === "en" ? "zh" : "en";
    const translate = (): void => navigation.present({ lang: other });
    return html`<div class="stack worksheet">
      <div class="row spread">
        <h2 class="title">${this.#homework.name || text.untitled}</h2>
        ${button(html`<span lang=${other}>${controlText[lang].otherLanguage}</span>`, translate, { kind: "quiet" })}
      </div>
      ${noticeBar(context)}
      <div class="row">
        ${textField(context, text.student, student, this.#setStudent, { wide: true })}
        ${student ? html`<span class="note">${text.studentHint}</span>` : button(text.begin, context.shell.redraw, { kind: "primary" })}
      </div>
      <p class="note">${student ? (store.lasts ? text.kept : text.notKept) : text.needsStudent}</p>
      ${when(student, () => this.#questions())}
    </div>`;
  }

  /** From the settings alone, so that a link is all that a student needs. */
  get #homework(): Homework {
    const { setup, run, layout } = this.context;
    const { homework } = layout.presentation;
    return this.#memo.of("homework", [setup, homework], () => ({
      ...homeworkTerms(setup),
      name: homework?.name ?? "",
      questions: homework?.questions ?? [usually("trace")],
      points: isExercise(setup.source) ? undefined : sharedPoints(run.problem.training),
    }));
  }

  /** What was typed holds only for the link's own student, if it has one. */
  get #studentRecord(): Kept<string> {
    const { store, layout } = this.context;
    const linked = layout.presentation.homework?.student ?? "";
    return store.record(
      `homework:${identityOf(this.#homework)}:student:${linked}`,
      v.string(),
      yourWork,
    );
  }

  get #student(): string {
    const id =
      this.#studentRecord.value ?? this.context.layout.presentation.homework?.student ?? "";
    return isBlank(id) ? "" : id.slice(0, longestId);
  }

  readonly #setStudent = (id: string): void => {
    if (id.length > longestId) throw handInError("id-too-long", { most: longestId });
    this.#studentRecord.set(id);
    this.#handed = undefined;
  };

  /** On shared points the work is the same under any id, so mending the id loses nothing. */
  get #work(): Kept<Partial<Record<string, Typed>>> {
    const homework = this.#homework;
    const whose = homework.points ? "" : seedFor(this.#student);
    return this.context.store.record(
      `homework:${identityOf(homework)}:${whose}`,
      workSchema,
      yourWork,
    );
  }

  #questions(): TemplateResult {
    const { lab, lang } = this.context;
    const [homework, seed] = [this.#homework, seedFor(this.#student)];
    const problems = this.#memo.of("problems", [homework, seed, lang], () =>
      resultOf(() => problemsOf(lab, homework, seed, lang)),
    );
    if (problems instanceof LabError)
      return html`<p class="notice" role="alert">${pageWords(problems, lang)}</p>`;
    const work = this.#work.value ?? {};
    const card = (problem: Problem, at: number): TemplateResult => {
      const typed = work[problem.kind] ?? {};
      const filling: Filling = {
        isUsed: ({ at }) => Boolean(typed[at]?.trim()),
        draw: (box) => this.#field(problem, box, typed[box.at] ?? ""),
        spareRows: 2,
      };
      const heading = questionHeading(problem, at, homework.questions[at]?.worth ?? 0, lang);
      return html`<section class="card stack" aria-label=${heading}>
        <h3>${heading}</h3> ${questionBody(problem, filling, lang)}
        <div aria-live="polite">${this.#unreadable(problem, typed).map(([box, error]) => html`<p class="refusal">${box.name}${names[lang].colon}${pageWords(error, lang)}</p>`)}</div>
      </section>`;
    };
    return html`${problems.map(card)} ${this.#handIn(problems, work)}`;
  }

  #unreadable(problem: Problem, typed: Typed): [Box, LabError][] {
    return boxesOf(problem).flatMap((box): [Box, LabError][] => {
      const cell = resultOf(() => cellFrom(problem, box, typed[box.at]));
      return cell instanceof LabError && box !== this.#typingIn ? [[box, cell]] : [];
    });
  }

  #field(problem: Problem, box: Box, value: string): TemplateResult {
    const { lang, shell } = this.context;
    const write = (text: string): void => {
      const work = this.#work.value ?? {};
      this.#work.set({ ...work, [problem.kind]: { ...work[problem.kind], [box.at]: text } });
    };
    if (box.holds === "verdict") {
      const [no, yes] = handInText[lang].verdicts;
      return select(
        box.name,
        value,
        [
          ["", ""],
          ["1", yes],
          ["0", no],
        ],
        write,
      );
    }
    if (box.holds === "tick")
      return html`<input type="checkbox" aria-label=${box.name} .checked=${live(value === "1")} @change=${() => write(value ? "" : "1")}>`;
    const typed = (event: Event): void => {
      this.#typingIn = box;
      write((event.target as HTMLInputElement).value);
    };
    const left = (): void => {
      this.#typingIn = undefined;
      shell.redraw();
    };
    const isUnreadable =
      box !== this.#typingIn && resultOf(() => cellFrom(problem, box, value)) instanceof LabError;
    return html`<input type="text" aria-label=${box.name} aria-invalid=${isUnreadable || nothing} maxlength="24" autocomplete="off" spellcheck="false"
      .value=${live(value)} @input=${typed} @blur=${left}>`;
  }

  #handIn(problems: readonly Problem[], work: Partial<Record<string, Typed>>): TemplateResult {
    const { lang, shell } = this.context;
    const text = handInText[lang];
    const answers = resultOf(() =>
      problems.map((problem) => answerFrom(problem, work[problem.kind] ?? {})),
    );
    const student = this.#student;
    const line =
      answers instanceof LabError
        ? ""
        : lineOf({ assignment: identityOf(this.#homework), student, answers });
    const handIn = (): void => {
      this.#handed = line;
      shell.redraw();
      shell.afterRender(() =>
        shell.root.querySelector<HTMLElement>("[aria-invalid], textarea[readonly]")?.focus(),
      );
    };
    const outcome = (): Markup => {
      if (answers instanceof LabError || line !== this.#handed)
        return when(this.#handed, () => html`<p class="notice">${text.outdated}</p>`);
      const empty = answers.flatMap((cells, at) => (cells.every(Number.isNaN) ? at + 1 : []));
      return html`${when(empty.length > 0, () => html`<p class="notice">${text.unanswered(empty)}</p>`)}
        <p>${text.lineHint(student)}</p> ${this.context.own(Copyable).render(text.line, line, nothing)}`;
    };
    const isCurrent = line !== "" && line === this.#handed;
    return html`<div>${button(text.handIn, handIn, { kind: isCurrent ? undefined : "primary" })}</div>
      <div class="stack" aria-live="polite">${outcome()}</div>`;
  }
}
