// Between the student's notation and the engine's numbers: what was typed, and what is said back.
import type { Attempt, Judgement } from "../../engine/practice.js";
import { typedNumber, typedVector } from "../../io/typed.js";
import { inline } from "../../model/instructions.js";
import type { Run } from "../../model/run.js";
import type { Notation } from "../../notation/notation.js";
import { practiceText, type SlipSubject } from "../../strings/practice.js";
import type { Answers, Feedback } from "../answers.js";
import type { Needs } from "../context.js";

type FeedbackNeeds = Needs<"run" | "attention" | "practice">;

export function vectorName({ dual, symbols }: Notation): string {
  return dual ? "α" : symbols.w;
}

function typedWeights({ notation, size, points }: Run, answers: Answers): Attempt["after"] {
  const length = notation.dual ? size : points.dimensions + Number(notation.folded);
  const entries = typedVector(answers.text("vector"), length);
  const { w, b } = notation.read(
    entries,
    notation.learnsOffset ? typedNumber(answers.text("offset")) : 0,
  );
  return { vector: w, b };
}

function scoreAt(run: Run, point: number): string {
  return run.notation.format(run.now.probe(run.x(point)).score);
}

function subjectOf(run: Run, point: number, { entry }: Judgement): SlipSubject {
  const { notation } = run;
  return {
    ...notation.symbols,
    name: entry === undefined ? notation.symbols.b : vectorName(notation),
    entry: entry === undefined ? undefined : entry + 1 + Number(notation.folded),
    point: point + 1,
    score: scoreAt(run, point),
    label: notation.label(run.y(point)),
    hasMargin: run.options.margin > 0,
  };
}

function judgedGram(context: FeedbackNeeds, answers: Answers): Feedback {
  const { size, options } = context.run;
  const wrong = context.practice.answerGram(typedVector(answers.text("gram"), size ** 2));
  const words = (): string => {
    const text = practiceText[context.lang];
    if (wrong === undefined) return text.right;
    return text.gramWrong(Math.floor(wrong / size) + 1, (wrong % size) + 1, !!options.kernel);
  };
  return { right: wrong === undefined, words };
}

function judgedUpdate(context: FeedbackNeeds, answers: Answers): Feedback {
  const { run, practice, attention } = context;
  const text = (): typeof practiceText.en => practiceText[context.lang];
  const point = practice.choosesPoint ? attention.selected : 0;
  if (point === undefined) return { right: false, words: () => text().chooseFirst };
  // A wrong point is said to be so before any numbers are asked for.
  const judgement =
    practice.refusePoint(point) ??
    practice.answerUpdate({ point, after: typedWeights(run, answers) });
  const { slip } = judgement;
  if (slip) {
    const subject = subjectOf(run, point, judgement);
    return { right: false, words: () => text().slips[slip](subject) };
  }
  answers.clear();
  attention.set({ selected: undefined });
  return { right: true, words: () => text().right };
}

/** Hands in what has been typed. Text that cannot be read throws, and is no wrong answer. */
export function judged(context: FeedbackNeeds, answers: Answers): Feedback {
  return (context.practice.question === "gram" ? judgedGram : judgedUpdate)(context, answers);
}

/** The hints that have been taken, with formulas between dollar signs. */
export function hintTexts({ run, practice, lang }: FeedbackNeeds): string[] {
  const { notation } = run;
  const text = practiceText[lang];
  const writers = {
    gram(): string {
      const other = Math.min(1, run.size - 1);
      const [value = 0] = run.sight.gram([0], [other]);
      const [one, two] = [notation.point(0), notation.point(other)];
      const product = run.options.kernel ? `K(${one}, ${two})` : `${one}·${two}`;
      return text.hints.gram(inline(`${product} = ${notation.format(value)}`));
    },
    point(): string {
      const [point = 0] = practice.next.points;
      return text.hints.point(
        inline(notation.point(point)),
        scoreAt(run, point),
        notation.label(run.y(point)),
      );
    },
    step(): string {
      const { vector: w, b } = practice.next.step;
      const add = (step: string, name: string): string => text.addTo(inline(step), inline(name));
      const offset = add(notation.format(notation.offset(b)), notation.symbols.b);
      const vector = add(notation.vector(notation.entries({ w, b })), vectorName(notation));
      return text.hints.step(notation.learnsOffset ? [vector, offset] : [vector]);
    },
  };
  return practice.hints.map((hint) => writers[hint]());
}
