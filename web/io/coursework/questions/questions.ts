import type { Asked, QuestionKind } from "../../../engine/questions.js";
import { typedNumber } from "../../typed.js";
import { bound } from "./bound.js";
import { classify } from "./classify.js";
import { gram } from "./gram.js";
import type { Question } from "./question.js";
import { separable } from "./separable.js";
import { trace } from "./trace.js";

/** In the order in which they are asked. */
export const questions: Record<QuestionKind, Question> = {
  trace,
  separable,
  bound,
  classify,
  gram,
};

export const questionKinds = Object.keys(questions) as QuestionKind[];

export const mostMarks = 1000;

export const usually = (kind: QuestionKind): Asked => ({ kind, worth: questions[kind].worth });

/** The setting `questions`: "trace:4,gram". Undefined if it is not such a list. */
export function askedFrom(text: string): Asked[] | undefined {
  const asked = text.split(",").map((item) => {
    const [name = "", marks] = item.split(":");
    const kind = questionKinds.find((each) => each === name.trim().toLowerCase());
    return kind && (marks === undefined ? usually(kind) : { kind, worth: typedNumber(marks) });
  });
  const isSound = asked.every((each) => each && each.worth >= 0 && each.worth <= mostMarks);
  const isOnce = new Set(asked.map((each) => each?.kind)).size === asked.length;
  return isSound && isOnce ? (asked as Asked[]) : undefined;
}
