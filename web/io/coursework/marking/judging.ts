// One answer against one problem: Check's verdict where that is certain, and else why it is not.
import { LabError } from "../../../base/errors.js";
import type { Language } from "../../../base/language.js";
import type { Job } from "../../../base/slices.js";
import { notationOf } from "../../../courses/writing.js";
import type { Answer, Reading } from "../../../engine/answer.js";
import { readingsOf } from "../../../engine/claims.js";
import type { Points } from "../../../engine/data.js";
import type { AnswerVerdict, Explanation, Fault } from "../../../engine/explain.js";
import type { Lab } from "../../../engine/lab.js";
import { type Options, usesSeed } from "../../../engine/options.js";
import { describeChanges } from "../../../strings/describe-options.js";
import { faultTexts } from "../../../strings/explain.js";
import { markingText } from "../../../strings/marking.js";
import { readingLog } from "../../log/index.js";
import type { Assignment } from "../assignment.js";
import { askedOf, finalWeights, type Part, partsIn } from "./asked.js";
import type { Submission } from "./submission.js";

export type Verdict = Exclude<AnswerVerdict, "unclear">;

export type Doubt = keyof typeof markingText.en.doubts | "refused" | "missing" | "chance";

/** It has a verdict or a doubt, and never both. */
export interface Finding {
  verdict?: Verdict;
  doubt?: Doubt;
  /** Counted from 1. Only an answer that shows its steps has one. */
  firstWrongUpdate?: number;
  fault?: Fault;
  /** How many points the answer's last weights get wrong. */
  mistakes?: number;
  reading?: Reading;
  /** The numbers show that the student was working on these points. */
  fits?: boolean;
  note(lang: Language): string;
}

export interface Problem extends Assignment {
  points: Points;
  asked: readonly Part[];
  /** The points were picked by an id, which may be the wrong one. */
  isOwn: boolean;
}

interface Checked extends Omit<Explanation, "reading"> {
  reading: Reading;
}

/** Many problems begin with the same point, so one right update shows nothing. */
const fewestUpdatesThatFit = 2;

export function doubted(doubt: keyof typeof markingText.en.doubts): Finding {
  return { doubt, note: (lang) => markingText[lang].doubts[doubt] };
}

/** The points as an answer counts their features: a lifted one has a weight too. */
function asWeighted(lab: Lab, points: Points, options: Options): Points {
  if (!options.lift?.length) return points;
  const inspector = lab.inspector(points, options);
  try {
    return inspector.sight.points();
  } finally {
    inspector.dispose();
  }
}

function* checking(lab: Lab, { points, options }: Problem, answer: Answer): Job<Checked> {
  const explanation = yield* lab.explainJob(points, answer, options);
  return { ...explanation, reading: readingsOf(answer)[explanation.reading] as Reading };
}

/** A slip in what was not asked for costs nothing, but steps may say why the rest is wrong. */
function* checkingAsked(lab: Lab, problem: Problem, text: string): Job<Checked> {
  const { points, options, notation, asked } = problem;
  const { threshold, folded } = notationOf(notation, options);
  const style = { course: notation.course, threshold, biasFirst: folded || undefined };
  const { answer } = yield* readingLog(text, asWeighted(lab, points, options), style);
  const whole = yield* checking(lab, problem, answer);
  if (whole.right || whole.verdict === "unclear") return whole;
  const wanted = askedOf(whole.reading, asked);
  const hasMore = Object.keys(whole.reading).some((field) => !(field in wanted));
  if (!hasMore || Object.keys(wanted).length === 0) return whole;
  const onlyAsked = yield* checking(lab, problem, wanted);
  if (!onlyAsked.right) return whole;
  // With no closing line, wrong weights and then right ones may be two tries as well as two steps.
  const { steps, w, alpha } = whole.reading;
  const mayBeTries = steps && !wanted.steps && !(w ?? alpha);
  return mayBeTries ? { ...whole, verdict: "unclear" } : onlyAsked;
}

function hasWeights(reading: Reading): boolean {
  const { w, alpha } = finalWeights(reading);
  return Boolean(w ?? alpha);
}

/** Whether a run on these points gives the answer, or else its opening lines or its final weights. */
function* fitting(lab: Lab, problem: Problem, checked: Checked): Job<boolean> {
  const { verdict, right, weak, closest, reading } = checked;
  if (verdict === "unclear" || !hasWeights(reading)) return false;
  if (right || (verdict !== "unmatched" && !weak)) return true;
  if (!reading.steps) return (yield* checking(lab, problem, finalWeights(reading))).right;
  // The closest run may take the points in any order, and so follows a few lines by chance.
  const steps = reading.steps.slice(0, closest.step);
  if (steps.length < fewestUpdatesThatFit) return false;
  const opening = yield* checking(lab, problem, { steps });
  const isRightSoFar = opening.right || opening.verdict === "unfinished";
  return isRightSoFar && (opening.matches[0]?.updates ?? 0) >= fewestUpdatesThatFit;
}

/** The fault or the other convention, in words. */
function causeOf({ verdict, fault, matches }: Checked, options: Options, lang: Language): string {
  if (fault) return faultTexts[lang][fault][0];
  const other = verdict === "other-convention" && matches[0]?.options;
  return other ? describeChanges(other, options, lang) : "";
}

function missingParts(
  { reading, right, matches }: Checked,
  { asked, options }: Problem,
  { leftEmpty, statesCount }: Submission,
): Part[] {
  // A count with no weights beside it may be from "I got stuck after 6 updates".
  const isAnswer = statesCount || reading.gram || hasWeights(reading);
  const given = isAnswer ? partsIn(reading, options, right ? matches[0] : undefined) : [];
  return asked.filter((part) => !given.includes(part) || leftEmpty.includes(part));
}

/** Whether more text could change the verdict. Nothing that follows a wrong line mends it. */
function dependsOnEnd({ verdict, closest, reading }: Checked): boolean {
  return verdict === "unfinished" || closest.step === (reading.steps?.length ?? 0) - 1;
}

function findingOf(
  checked: Checked,
  fits: boolean,
  problem: Problem,
  submission: Submission,
): Finding {
  const { verdict, right, weak, untraced, fault, mistakes, closest } = checked;
  if (verdict === "unclear") return doubted("unclear");
  const missing = missingParts(checked, problem, submission);
  if (missing.length > 0)
    return { doubt: "missing", note: (lang) => markingText[lang].missing(missing) };
  // Under any other order, the sheet has said which points to take.
  if (untraced && usesSeed(problem.options.order)) return doubted("untraced");
  if (!right && submission.joinsTables) return doubted("joinedTables");
  if (!right && submission.mayBeCutOff && dependsOnEnd(checked)) return doubted("cutOff");

  const cause = (lang: Language): string => causeOf(checked, problem.options, lang);
  if (weak && !right && verdict !== "unmatched")
    return { doubt: "chance", note: (lang) => markingText[lang].byChance(cause(lang)) };
  if (problem.isOwn && !right && !fits) return doubted("fitsNoProblem");
  const note = verdict === "unmatched" ? (lang: Language) => markingText[lang].unmatched : cause;
  return { verdict, firstWrongUpdate: closest.firstDifference ?? undefined, fault, mistakes, note };
}

export function* judging(lab: Lab, problem: Problem, submission: Submission): Job<Finding> {
  if (!submission.text) return doubted("noAnswer");
  try {
    const checked = yield* checkingAsked(lab, problem, submission.text);
    const fits = problem.isOwn && (yield* fitting(lab, problem, checked));
    return { ...findingOf(checked, fits, problem, submission), reading: checked.reading, fits };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { doubt: "refused", note: (lang) => error.wording[lang] };
  }
}
