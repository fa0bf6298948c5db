// One answer against one problem: the verdict of cpp/homework/marking.hpp, or why there is none.
import { LabError } from "../../../base/errors.js";
import type { Language } from "../../../base/language.js";
import type { Job } from "../../../base/slices.js";
import { notationOf } from "../../../courses/writing.js";
import type { Points } from "../../../engine/data.js";
import type { AnswerVerdict, Fault, Marked } from "../../../engine/explain.js";
import type { Lab } from "../../../engine/lab.js";
import type { Options } from "../../../engine/options.js";
import { describeChanges } from "../../../strings/describe-options.js";
import { faultTexts } from "../../../strings/explain.js";
import { markingText } from "../../../strings/marking.js";
import { readingLog } from "../../log/index.js";
import type { Terms } from "../terms.js";
import type { Submission } from "./submission.js";

export type Verdict = Exclude<AnswerVerdict, "unclear">;

/** It has a verdict or a doubt, and never both. */
export interface Finding
  extends Partial<Pick<Marked, "firstWrongUpdate" | "mistakes" | "reading" | "fits">> {
  verdict?: Verdict;
  doubt?: keyof typeof markingText.en.doubts | Marked["withheld"] | "refused";
  fault?: Fault;
  note(lang: Language): string;
}

interface Problem extends Terms {
  points: Points;
  isOwnProblem: boolean;
}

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

function findingOf(
  { verdict, withheld, missing, match, ...marked }: Marked,
  options: Options,
): Finding {
  const fault = verdict === "fault" ? match?.fault : undefined;
  const cause = (lang: Language): string => {
    if (fault) return faultTexts[lang][fault][0];
    if (verdict === "unmatched") return markingText[lang].unmatched;
    return match && verdict === "other-convention"
      ? describeChanges(match.options, options, lang)
      : "";
  };
  if (withheld === "missing")
    return { doubt: withheld, note: (lang) => markingText[lang].missing(missing) };
  if (withheld === "chance")
    return { doubt: withheld, note: (lang) => markingText[lang].byChance(cause(lang)) };
  return withheld
    ? doubted(withheld)
    : { ...marked, verdict: verdict as Verdict, fault, note: cause };
}

export function* judging(lab: Lab, problem: Problem, { text, known }: Submission): Job<Finding> {
  if (!text) return doubted("noAnswer");
  const { points, options, notation, isOwnProblem } = problem;
  const { threshold, folded } = notationOf(notation, options);
  const style = { course: notation.course, threshold, biasFirst: folded || undefined };
  try {
    const { answer } = yield* readingLog(text, asWeighted(lab, points, options), style);
    const marked = yield* lab.markJob(points, answer, options, { ...known, isOwnProblem });
    return { ...findingOf(marked, options), reading: marked.reading, fits: marked.fits };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { doubt: "refused", note: (lang) => error.wording[lang] };
  }
}
