import { range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import {
  constantsSentence,
  inline,
  orderIsPlain,
  orderSentence,
  outputSentence,
} from "../../model/instructions.js";
import { mistakeCondition, ruleFormulas } from "../../notation/rule.js";
import { arithmeticText } from "../../strings/arithmetic.js";
import { practiceText } from "../../strings/practice.js";
import { sheetText } from "../../strings/sheets.js";
import { Answers } from "../answers.js";
import { formulaLines } from "../arithmetic/lines.js";
import type { Markup, Needs } from "../context.js";
import { math, prose, tagged } from "../math.js";
import { gramMatrix } from "../panels/gram.js";
import { button, select, when } from "../widgets.js";
import { hintTexts, judged, vectorName } from "./feedback.js";

type PracticeNeeds = Needs<"run" | "attention" | "practice" | "sets" | "layout">;

/** The points that the menu lists. Any other can be chosen on the plot. */
const mostListed = 200;

/** With more features than this, an update is no work for pencil and paper. */
const mostByHand = 12;

const apart = (formulas: readonly string[]): string => formulas.join(', "\u2002" ');

/** A double click is one press: it takes one hint, and does not answer the next question too. */
const firstClickOnly = {
  capture: true,
  handleEvent: (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation(),
};

/** What has been typed for each problem, so that it is still there after a visit elsewhere. */
class Drafts {
  readonly #byProblem = new Map<string, Answers>();

  constructor(private readonly context: PracticeNeeds) {}

  get current(): Answers {
    const { context } = this;
    const { problem } = context.practice;
    const answers: Answers =
      this.#byProblem.get(problem) ?? new Answers(context, () => judged(context, answers));
    this.#byProblem.set(problem, answers);
    return answers;
  }
}

function buttons({ practice, lang }: PracticeNeeds, answers: Answers): TemplateResult {
  const text = practiceText[lang];
  return html`${button(text.check, answers.submit, { kind: "primary" })}
    ${button(text.hint, () => practice.hint(), { kind: "quiet", disabled: !practice.canHint })}`;
}

function gramQuestion(context: PracticeNeeds, answers: Answers): TemplateResult {
  const { run, lang } = context;
  const { notation } = run;
  const text = practiceText[lang];
  const points = range(run.size).map(
    (point) => `${notation.point(point)} = ${notation.vector(run.x(point))}`,
  );
  return html`<h2>${text.gramTitle}</h2>
    ${formulaLines([apart(points)])} ${answers.area("gram", text.gramLabel, run.size, text.gramLabel)}
    <div class="row">${buttons(context, answers)}</div>`;
}

function pointPicker({ run, attention, lang }: PracticeNeeds): TemplateResult {
  const { notation } = run;
  const { selected } = attention;
  const text = practiceText[lang];
  const listed = new Set([
    ...range(Math.min(run.size, mostListed)),
    ...(selected === undefined ? [] : [selected]),
  ]);
  const described = (point: number): [string, string] => [
    String(point),
    `${notation.point(point)} = ${notation.vector(notation.input(run.x(point)))}, ${notation.symbols.target} = ${notation.label(run.y(point))}`,
  ];
  const choose = (point: string): void =>
    attention.set({ selected: point ? Number(point) : undefined });
  return select(
    text.point,
    String(selected ?? ""),
    [["", text.choose], ...[...listed].map(described)],
    choose,
  );
}

/** What the student cannot know from the rule alone: its constants, the test and the order. */
function conventions({ run, practice, lang }: PracticeNeeds): Markup {
  const { notation } = run;
  const order = (): string =>
    orderIsPlain(notation)
      ? orderSentence(notation, practice.nextVisit, lang)
      : practiceText[lang].drawn(inline(notation.point(practice.next.points[0] ?? 0)));
  const sentences = [
    constantsSentence(notation, lang),
    outputSentence(notation, lang) ||
      practiceText[lang].mistake(inline(mistakeCondition(notation))),
    practice.keepsOrder || !practice.choosesPoint ? order() : "",
  ];
  return html`<p class="note">${prose(sentences.filter(Boolean).join(sheetText[lang].space))}</p>`;
}

function weightsNow({ run: { notation, now } }: PracticeNeeds): string {
  return notation.weights({
    w: now.w,
    b: now.b,
    alpha: notation.dual ? now.alpha : undefined,
  });
}

function updateQuestion(context: PracticeNeeds, answers: Answers): TemplateResult {
  const { run, practice, lang } = context;
  const { notation } = run;
  const text = practiceText[lang];
  const field = (name: string, symbol: string, wide = false): TemplateResult =>
    answers.field(name, text.newValue(symbol), math(`${symbol} ←`), wide);
  return html`<h2>${text.title(run.now.updates + 1)}</h2>
    ${formulaLines([tagged(weightsNow(context), "w", "accent"), apart(ruleFormulas(notation))])}
    ${when(practice.choosesPoint, () => pointPicker(context))}
    <div class="row">
      ${field("vector", vectorName(notation), true)}
      ${notation.learnsOffset ? field("offset", notation.symbols.b) : nothing}
      ${buttons(context, answers)}
    </div>`;
}

function ending(context: PracticeNeeds): TemplateResult {
  const text = practiceText[context.lang];
  const { wrongAnswers, hints } = context.practice.result;
  return html`<h2>${text.done}</h2>${formulaLines([weightsNow(context)])}<p>${text.tally(wrongAnswers, hints)}</p>`;
}

function otherDataOffer({ sets, layout, lang }: PracticeNeeds, reason: string): TemplateResult {
  const open = (): TemplateResult =>
    button(practiceText[lang].openExercise, () => sets.open("exercise"), { kind: "link" });
  return html`<p class="notice">${reason} ${when(!layout.locks("data"), open)}</p>`;
}

const questions = { gram: gramQuestion, update: updateQuestion, none: ending };

/** In place of the arithmetic: the question, its hints, and what was right or wrong in the answer. */
export function practiceView(context: PracticeNeeds): TemplateResult {
  const { run, practice, lang } = context;
  const text = practiceText[lang];
  if (!practice.applies) return otherDataOffer(context, text.twoClasses);
  const { dimensions } = run.points;
  const answers = context.own(Drafts).current;
  return html`${when(dimensions > mostByHand, () => otherDataOffer(context, text.tooWide(dimensions)))}
  <div role="group" class="arithmetic" part="arithmetic" aria-label=${arithmeticText[lang].region} @click=${firstClickOnly}>
    ${questions[practice.question](context, answers)}
    ${answers.feedback()} ${when(practice.question === "update", () => conventions(context))}
    <div aria-live="polite">${hintTexts(context).map((hint) => html`<p>${prose(hint)}</p>`)}</div>
    ${when(practice.hasGram && practice.question !== "gram", () => gramMatrix(context))}
  </div>`;
}
