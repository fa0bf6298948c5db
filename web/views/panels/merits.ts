import { html, type TemplateResult } from "lit";
import { optionTable } from "../../engine/options.js";
import type { Merit } from "../../engine/sight.js";
import { majorityOf, meritBeside, meritOf } from "../../model/merits.js";
import { names } from "../../strings/names.js";
import { percent, roughly } from "../../strings/notation.js";
import { relativeText } from "../../strings/relatives.js";
import type { Needs } from "../context.js";
import { pinTitle } from "../marks/overlays.js";
import { button, checkbox, taskProgress, when } from "../widgets.js";

export type MeritNeeds = Needs<"run" | "comparison" | "widest" | "view" | "look" | "transport">;

/** The other learners, each a click from the plot. */
export function layingOver({ run, comparison, lang }: MeritNeeds): TemplateResult {
  const text = relativeText[lang];
  const shown = [run, ...comparison.pinned.map((pinned) => pinned.run)];
  const offers = optionTable.learner.choices
    .filter((learner) => learner !== run.learner)
    .map((learner) => {
      const name = names[lang].learner[learner];
      const disabled = comparison.isFull || shown.some((other) => other.learner === learner);
      return button(name, () => comparison.pinLearner(learner), {
        kind: "chip",
        name: text.layOverOne(name),
        disabled,
      });
    });
  return html`<div class="row chips"><span class="note">${text.layOver}</span> ${offers}</div>`;
}

export function widestSwitch(context: MeritNeeds): TemplateResult {
  const { widest, view, look, lang } = context;
  const text = relativeText[lang];
  return html`${checkbox(text.widest, !!view.widest, (on) => look({ widest: on || undefined }))}
    ${taskProgress(context, widest.task, text.widening)}
    ${when(widest.task?.result === null, () => html`<p class="note">${text.noWidest}</p>`)}`;
}

/** Each line's errors and margin, over a baseline that learns nothing. */
export function meritTable({
  run,
  comparison,
  widest,
  transport,
  lang,
}: MeritNeeds): TemplateResult {
  const text = relativeText[lang];
  const { line } = widest;
  const columns = (["errors", "testError", "margin"] as const).filter(
    (column) => column !== "testError" || run.problem.test,
  );
  const written = {
    errors: (count: number) => percent(count / run.size),
    testError: percent,
    margin: (width: number) => roughly(width, 3),
  };
  const row = (name: string, merit: Partial<Merit> = {}): TemplateResult =>
    html`<tr><th scope="row">${name}</th>${columns.map((column) => {
      const value = merit[column];
      return html`<td>${value === undefined ? "–" : written[column](value)}</td>`;
    })}</tr>`;
  const ofPins = comparison.pinned.map((pinned, at) => {
    const end = (): Partial<Merit> =>
      meritBeside(run, pinned.run, comparison.traceOf(pinned).at(Infinity));
    return row(pinTitle(run, pinned, at, lang), pinned.task.running ? {} : end());
  });
  return html`<table class="endings merits" aria-label=${text.merits}>
    <thead><tr><td></td>${columns.map((column) => html`<th scope="col">${text.columns[column]}</th>`)}</tr></thead>
    <tbody>
      ${row(text.onScreen, transport.busy ? {} : meritBeside(run, run, run.now.kept))} ${ofPins}
      ${
        line &&
        row(
          text.widest,
          run.memo.of("widest", [line], () => meritOf(run, line)),
        )
      }
      ${row(text.majority, majorityOf(run))}
    </tbody>
  </table>`;
}
