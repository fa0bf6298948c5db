import { html, nothing, type TemplateResult } from "lit";
import { keptErrorsOf } from "../model/errors.js";
import { keptFiguresOf, needsVerdict, outcomeOf } from "../model/outcome.js";
import { arithmeticText } from "../strings/arithmetic.js";
import { controlText } from "../strings/controls.js";
import { names } from "../strings/names.js";
import { percent } from "../strings/notation.js";
import { outcomeText } from "../strings/outcome.js";
import { pageWords } from "../strings/refusals.js";
import { relativeText } from "../strings/relatives.js";
import { setText } from "../strings/sets.js";
import type { Markup, Needs } from "./context.js";
import { descentTitle, describePoint } from "./describe.js";
import { icon } from "./icons.js";
import { questionOf } from "./presenting.js";
import { keepGoing, type RemarksNeeds } from "./remarks.js";
import { button, iconButton, taskProgress, when } from "./widgets.js";

type StatusNeeds = Needs<"run" | "attention" | "transport" | "separability" | "motion" | "layout">;

/** Progress while separability is worked out, and a way to start again after Cancel. */
export function analysisProgress(context: StatusNeeds): Markup {
  const { separability, lang } = context;
  const analysis = separability.task;
  if (!analysis) return nothing;
  if (analysis.running) return taskProgress(context, analysis, outcomeText[lang].analyzing);
  if (analysis.error || analysis.result)
    return html`<p class="note">${outcomeText[lang].undecided}</p>`;
  return button(outcomeText[lang].analyzeAgain, () => separability.forget());
}

/** The last update, or the point just chosen, in words for a screen reader. */
function narration({ layout, run, attention, lang }: StatusNeeds): string {
  const text = arithmeticText[lang];
  const { updates } = run.now;
  const { moment } = run;
  if (attention.selected !== undefined)
    return describePoint(run, attention.selected, lang, layout.practising);
  if (!moment) return "";
  if (run.relative)
    return descentTitle(run, lang) + names[lang].colon + run.notation.weights(run.now);
  if (!moment.mistake) return text.checked(moment.point + 1);
  const { length } = moment.points;
  const batch = length > 1 && text.batchUpdated(updates, length);
  // Every class's weights would be too much to listen to.
  if (run.classCount) return batch || text.updated(updates, moment.point + 1);
  const weights = run.notation.weights(run.now);
  return batch
    ? batch + names[lang].colon + weights
    : text.narration(updates, moment.point + 1, weights);
}

/** The outcome counts the last weights' mistakes, so figures of any others go under their name. */
function figures({ run, transport, lang }: StatusNeeds): string {
  const text = outcomeText[lang];
  const { keep, kernel } = run.options;
  const { test } = run.problem;
  const ofLast = (): string | undefined =>
    test && text.testError(percent(keptErrorsOf(run).testError ?? 0), test.y.length);
  return [
    !transport.busy && (keep === "last" ? ofLast() : keptFiguresOf(run, lang)),
    kernel?.type === "rbf" && text.inexact,
    run.relative && relativeText[lang].inexact,
  ]
    .filter(Boolean)
    .join(text.space);
}

function sentenceOf(context: StatusNeeds): string {
  const { layout, run, lang } = context;
  const { now, over } = run;
  const question = questionOf(context);
  if (question) return question;
  return layout.practising && !over
    ? arithmeticText[lang].soFar(now.updates)
    : outcomeOf(context, lang);
}

/** Where the run stands. Once it is over this is an event, and `why` leads to the reason. */
export function outcome(
  context: StatusNeeds & RemarksNeeds & Needs<"sets" | "comparison">,
  why?: () => void,
): TemplateResult {
  const { transport, motion, run, separability, sets, attention, lang } = context;
  if (sets.blank) {
    const { blank, noPoints } = setText[lang];
    return html`<div class="outcome" part="status"><p role="status">${attention.tool === "edit" ? blank : noPoints}</p></div>`;
  }
  const { playing, busy } = transport;
  const { status } = run.now;
  const text = outcomeText[lang];
  // Silent while the run moves by itself, so that a screen reader hears only where it stops.
  const moving = playing || busy;
  // Progress bars that came and went with each frame of a drag would only shake the page.
  const steady = !motion.moving;
  const converged = status === "converged";
  const whyStop = context.layout.width === "narrow" ? text.why : text.whyStop;
  // An event lies on the plot, where it would cover points being placed, or the legend of pinned runs.
  const hasRoom = attention.tool !== "edit" && context.comparison.pinned.length === 0;
  // A relative always runs out of passes.
  const isEvent = run.over && hasRoom && !(run.relative && status === "limit");
  return html`<div class="outcome ${status} ${isEvent ? "event" : run.over ? "ending" : ""}" part="status">
    ${when(run.over, () => icon(converged ? "done" : status === "cycle" ? "stopped" : "stop"))}
    <div>
      <p role="status" aria-live=${moving && !run.over ? "off" : "polite"}>${sentenceOf(context)}</p>
      <span class="note">${figures(context)}</span>
      ${when(run.over && why, () => button(converged ? whyStop : text.whyNot, () => why?.(), { kind: "link" }))}
      ${keepGoing(context)}
      ${when(steady && busy && !playing, () => html`<progress aria-label=${controlText[lang].run}></progress>`)}
      ${when(steady && needsVerdict(context) && !separability.verdict, () => analysisProgress(context))}
    </div>
    <p class="unseen" aria-live="polite">${steady && !moving ? narration(context) : ""}</p>
  </div>`;
}

/** The refusals that belong to no one field. */
export function noticeBar({ notices, lang }: Needs): Markup {
  if (notices.all.length === 0 || notices.control) return nothing;
  return html`<div class="row spread notice">
    <div role="alert">${notices.all.map((error) => html`<p>${pageWords(error, lang)}</p>`)}</div>
    ${iconButton("close", controlText[lang].dismiss, () => notices.clear())}
  </div>`;
}
