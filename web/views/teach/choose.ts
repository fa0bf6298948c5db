// The first step: what the assignment asks.
import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import { conventionsOf } from "../../courses/conventions.js";
import { courses } from "../../courses/courses.js";
import { settled } from "../../courses/writing.js";
import type { QuestionKind } from "../../engine/questions.js";
import { fullMarks } from "../../io/coursework/gradebook/grades.js";
import {
  homeworkTerms,
  type SharedPoints,
  sharedPoints,
  termsText,
} from "../../io/coursework/homework.js";
import {
  mostMarks,
  questionKinds,
  questions,
  usually,
} from "../../io/coursework/questions/questions.js";
import type { Terms } from "../../io/coursework/terms.js";
import { writingNames } from "../../model/notation.js";
import { writingWords } from "../../notation/option-words.js";
import { courseworkError } from "../../strings/coursework.js";
import { describeChanges } from "../../strings/describe-options.js";
import { names } from "../../strings/names.js";
import { teachText } from "../../strings/teach.js";
import type { Markup, Needs } from "../context.js";
import { button, checkbox, numberField, segmented, textField, when } from "../widgets.js";
import { Desk } from "./desk.js";
import { Preview } from "./preview.js";

type ChooseNeeds = Needs<"lab" | "setup" | "run">;

/** "Hagan · Dual", and whatever departs from the course. */
export function termsInWords({ options, notation }: Terms, lang: Language): string {
  const { form = "primal", ...others } = options;
  return [
    courses[settled(notation, options).course].name[lang],
    names[lang].form[form],
    describeChanges(others, conventionsOf(notation), lang),
    ...writingNames.map((name) => notation[name] && writingWords(name, notation, lang)),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Throws if no question could be set on them, before a large set is copied. */
function pointsOnScreen({ lab, run }: ChooseNeeds): SharedPoints {
  const points = run.problem.training;
  const style = { listsVisits: false, hasThreshold: false };
  lab.questions.pose({ kind: "separable", points, seed: 0, options: {}, style });
  return sharedPoints(points);
}

/** The screen never changes a stored assignment unasked, so it is said where they differ. */
function differences(context: ChooseNeeds): Markup {
  const { setup, run, notices, lang } = context;
  const text = teachText[lang];
  const desk = context.own(Desk);
  const { assignment } = desk;
  const offer = (words: string, use: () => void): TemplateResult =>
    html`<p class="notice remark">${words} ${button(text.useScreen, () => notices.answer(use), { kind: "link" })}</p>`;
  const terms = homeworkTerms(setup);
  const { training } = run.problem;
  const { points } = assignment;
  const isOtherData =
    points && (points.y.length !== training.y.length || !dequal(points, sharedPoints(training)));
  return html`${when(termsText(terms) !== termsText(assignment), () => offer(text.screenDiffers(termsInWords(terms, lang)), () => desk.change(terms)))}
    ${when(isOtherData, () => offer(text.dataDiffers, () => desk.change({ points: pointsOnScreen(context) })))}`;
}

function questionRow(context: ChooseNeeds, kind: QuestionKind): Markup {
  const { lang } = context;
  const text = teachText[lang];
  const desk = context.own(Desk);
  const { questions: asked, isGivenOut } = desk.assignment;
  const own = asked.find((each) => each.kind === kind);
  if (isGivenOut && !own) return nothing;
  const { title, summary } = questions[kind].words[lang];
  const set = (next?: typeof own): void =>
    desk.change({
      questions: questionKinds.flatMap(
        (each) => (each === kind ? next : asked.find((other) => other.kind === each)) ?? [],
      ),
    });
  const setWorth = (worth = questions[kind].worth): void => {
    if (worth < 0 || worth > mostMarks) throw courseworkError("bad-marks", { most: mostMarks });
    set({ kind, worth });
  };
  const toggle = (isAsked: boolean): void =>
    context.notices.answer(() => {
      if (!isAsked && asked.length === 1) throw courseworkError("no-questions");
      set(isAsked ? usually(kind) : undefined);
    });
  return html`<li class="row">
    ${checkbox(html`<b>${title}</b> <span class="note">${summary}</span>`, !!own, toggle, isGivenOut)}
    ${when(own, () => numberField(context, text.marksFor(title), own?.worth, setWorth, { caption: text.marks }))}
  </li>`;
}

export function chooseStep(context: ChooseNeeds): TemplateResult {
  const { notices, lang } = context;
  const text = teachText[lang];
  const [desk, preview] = [context.own(Desk), context.own(Preview)];
  const { assignment } = desk;
  const { name, points, isGivenOut: disabled } = assignment;
  const chooseSource = (source: keyof typeof text.sources): unknown =>
    notices.answer(() =>
      desk.change({ points: source === "own" ? undefined : pointsOnScreen(context) }),
    );
  return html`<section class="card stack">
      ${when(disabled, () => html`<p class="notice remark">${text.fixed} ${button(text.changeCopy, () => desk.duplicate(), { kind: "link" })}</p>`)}
      <div class="row named">
        ${textField(context, text.name, name, (typed) => desk.rename(typed), { wide: true, disabled })}
        <div class="row tools">${segmented(text.problems, "problems", points ? "shared" : "own", text.sources, chooseSource, disabled)}</div>
      </div>
      ${disabled ? nothing : differences(context)}
      <ul class="list asked" aria-label=${text.questions}>${questionKinds.map((kind) => questionRow(context, kind))}</ul>
      ${preview.refusal()}
      <div class="row spread">
        <span class="note">${text.total(fullMarks(assignment))}</span>
        ${button(text.next, () => desk.go({ step: "give" }), { kind: "primary" })}
      </div>
    </section>
    ${preview.render()}`;
}
