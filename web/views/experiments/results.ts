import { sum } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { count } from "../../base/language.js";
import { lacksPoints } from "../../io/experiment-record.js";
import { trialsExport } from "../../io/export/trials.js";
import {
  type Batch,
  type Experiment,
  isOption,
  type Sweep,
  setupOfRun,
} from "../../model/experiment.js";
import { type Tally, talliesOf, usualEnding } from "../../model/tallies.js";
import { controlText } from "../../strings/controls.js";
import { experimentError, experimentText } from "../../strings/experiments.js";
import { names } from "../../strings/names.js";
import { relativeText } from "../../strings/relatives.js";
import type { Markup, Needs } from "../context.js";
import { download } from "../download.js";
import { button, select, when } from "../widgets.js";
import { curveCharts, histogram, sweepChart } from "./charts.js";

type ResultsNeeds = Needs<"choices" | "sets" | "navigation">;

const statuses = ["converged", "limit", "cycle", "diverged"] as const;

export function settingName(setting: Sweep, { lang }: Needs): string {
  return isOption(setting) ? names[lang].option[setting] : controlText[lang].recipe[setting];
}

function allAsUsual({ statuses: all, ofRelative }: Batch): boolean {
  return all.every((status) => status === usualEnding(ofRelative));
}

/** An experiment's charts, and the way from them to any one run. */
export class Results {
  #shown = 0;

  constructor(private readonly context: ResultsNeeds) {}

  render(experiment: Experiment): Markup {
    const { lang } = this.context;
    const text = experimentText[lang];
    const { setup, plan, batches } = experiment;
    const batch = batches[this.#shown] ?? batches[0];
    if (!batch) return nothing;
    const done = sum(batches, ({ seeds }) => seeds.length);
    const planned = plan.runs * (plan.sweep?.values.length ?? 1);
    const { keep = "last" } = setup.options;
    const kept = keep === "last" ? undefined : names[lang].keep[keep];
    const open = (run: number): void => this.#open(experiment, batch, run);
    const tallies = talliesOf(batch);
    const among = ({ ending, runs }: Tally): string => {
      if (allAsUsual(batch)) return "";
      return batch.ofRelative
        ? relativeText[lang].among(runs, ending === "stopped")
        : text.among[ending](runs);
    };
    return html`${when(done < planned, () => html`<p class="notice">${text.cutShort(done, planned)}</p>`)}
      ${when(!batches.every(allAsUsual), () => this.#endings(experiment))}
      ${plan.sweep && this.#sweep(batches, batch, plan.sweep.setting)}
      <div class="charts">
        ${curveCharts(batch, kept, lang)}
        ${tallies.map((tally) => histogram(tally, among(tally), kept, lang, open))}
      </div>
      ${when(tallies.length > 0, () => html`<p class="note">${text.barHint}</p>`)}
      <div>${button(text.save, () => download("trials.csv", trialsExport(batches, plan.sweep?.setting)))}</div>`;
  }

  #open(experiment: Experiment, batch: Batch, run: number): void {
    const { choices, sets, navigation, notices } = this.context;
    const { options, ...data } = setupOfRun(experiment, batch, run);
    const setup = { ...sets.recalled(data), options };
    if (lacksPoints(experiment)) notices.report(experimentError("points-not-kept"));
    else if (choices.openRun(setup, { step: "end", picks: [] })) navigation.go("lab");
  }

  #sweep(batches: readonly Batch[], shown: Batch, setting: Sweep): TemplateResult {
    const { lang, shell } = this.context;
    const name = settingName(setting, this.context);
    const show = (at: string): void => {
      this.#shown = Number(at);
      shell.redraw();
    };
    const values = batches.map(({ value }, at) => [String(at), String(value)] as const);
    return html`<div class="charts">${(["updates", "testErrors"] as const).map((measure) => sweepChart(batches, measure, name, lang))}</div>
      ${select(name, String(batches.indexOf(shown)), values, show)}`;
  }

  /** How many runs of each batch ended in each way. A count opens the first of them. */
  #endings(experiment: Experiment): TemplateResult {
    const text = experimentText[this.context.lang];
    const { plan, batches } = experiment;
    const ofRelative = batches[0]?.ofRelative;
    const occurring = statuses.filter(
      (status) =>
        status === usualEnding(ofRelative) ||
        batches.some((batch) => batch.statuses.includes(status)),
    );
    const cell = (batch: Batch, status: (typeof statuses)[number]): TemplateResult => {
      const runs = batch.statuses.filter((each) => each === status).length;
      const open = (): void => this.#open(experiment, batch, batch.statuses.indexOf(status));
      const title = text.openOne(text.statuses[status]);
      return html`<td>${runs > 0 ? button(count(runs), open, { kind: "link", title }) : "0"}</td>`;
    };
    return html`<table class="endings" aria-label=${text.endings}>
        <thead><tr>
          ${plan.sweep && html`<th scope="col">${settingName(plan.sweep.setting, this.context)}</th>`}
          ${occurring.map((status) => html`<th scope="col">${text.statuses[status]}</th>`)}
        </tr></thead>
        <tbody>${batches.map(
          (batch) =>
            html`<tr>${plan.sweep && html`<th scope="row">${batch.value}</th>`}${occurring.map((status) => cell(batch, status))}</tr>`,
        )}</tbody>
      </table>
      <p class="note">${ofRelative ? relativeText[this.context.lang].divergedApart : text.countedApart}</p>`;
  }
}
