import type { Language } from "../base/language.js";
import type { Verdict } from "../engine/analysis.js";
import { names } from "../strings/names.js";
import { percent, roughly } from "../strings/notation.js";
import { outcomeText } from "../strings/outcome.js";
import { relativeText } from "../strings/relatives.js";
import { keptErrorsOf } from "./errors.js";
import type { Model } from "./model.js";
import type { Run } from "./run.js";

/** A run this long, or one that could be, is a sign of badly scaled features. */
const slowUpdates = 10_000;

/** Whether the sentence depends on separability, which is worked out only when it does. */
export function needsVerdict({ run, attention }: Pick<Model, "run" | "attention">): boolean {
  const { status } = run.now;
  const { turnsOnSeparability, loophole } = run.theorem;
  const isInDoubt = status === "converged" ? loophole !== undefined : status !== "running";
  return !run.relative && turnsOnSeparability && (isInDoubt || attention.tool === "edit");
}

function verdictSentence(run: Run, verdict: Verdict, lang: Language, editing: boolean): string {
  const text = outcomeText[lang];
  const converged = run.now.status === "converged";
  if (verdict.separable === null) return converged ? "" : text.undecided;
  if (!verdict.separable) {
    if (!converged)
      return run.options.bias === true ? text.inseparable : text.inseparableWithoutBias;
    return run.theorem.loophole === "ties" ? text.onlyByTies : text.onlyByRounding;
  }
  if (converged && !editing) return "";
  const bound = run.inspector.updateBound(verdict);
  return bound === undefined ? text.separable : text.bounded(Math.floor(bound));
}

export function outcomeOfDescent(run: Run, lang: Language): string {
  const { now, options } = run;
  const { running, space } = outcomeText[lang];
  const text = relativeText[lang];
  if (now.status === "diverged") {
    const advice = options.standardize ? text.lowerEta : text.lowerEtaOrStandardize;
    return text.diverged(Math.max(now.passes, 1)) + space + advice;
  }
  const { errors, loss } = run.memo.of("sample", [now], () => now.sample());
  const standing = run.over ? text.limit(now.passes, errors) : running(errors, run.size, "");
  return standing + space + text.loss(roughly(loss));
}

/** Where the run stands and, once it has stopped, why. */
export function outcomeOf(
  model: Pick<Model, "run" | "attention" | "transport" | "separability">,
  lang: Language,
): string {
  const text = outcomeText[lang];
  const { run } = model;
  const { status, updates, mistakes } = run.now;
  if (model.transport.busy && status === "running") return text.working(updates);
  if (run.relative || status === "diverged") return outcomeOfDescent(run, lang);

  const banded = run.options.margin > 0;
  const by = run.options.keep === "last" ? "" : text.byLast;
  const sentences = {
    running: () => (banded ? text.runningInBand : text.running)(mistakes.length, run.size, by),
    converged: () => text.converged(updates),
    limit: () => (banded ? text.limitInBand : text.limit)(mistakes.length, by),
    cycle: () => text.cycle(run.extent.cycle?.start ?? 0, updates),
  };
  const verdict = needsVerdict(model) ? model.separability.verdict : undefined;
  const slow =
    status === "converged"
      ? updates > slowUpdates
      : status === "limit" && verdict?.separable && verdict.bound > slowUpdates;
  return [
    sentences[status](),
    verdict && verdictSentence(run, verdict, lang, model.attention.tool === "edit"),
    slow && !run.options.standardize && !run.options.kernel && text.tryStandardizing,
  ]
    .filter(Boolean)
    .join(text.space);
}

/** "Pocket: 3 points wrong, test error 12% of 25 points." Empty if neither figure is known. */
export function keptFiguresOf(run: Run, lang: Language): string {
  const text = outcomeText[lang];
  const { wrong, testError } = keptErrorsOf(run);
  const figures = [
    wrong !== undefined && text.wrong(wrong),
    testError !== undefined && text.tested(percent(testError), run.problem.test?.y.length ?? 0),
  ].filter((figure) => figure !== false);
  return figures.length > 0 ? text.figuresOf(names[lang].keep[run.options.keep], figures) : "";
}
