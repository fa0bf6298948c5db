import { html, nothing, type TemplateResult } from "lit";
import { usesSeed } from "../../engine/options.js";
import { giveSameRuns, lacksPoints } from "../../io/experiment-record.js";
import { typedSeries } from "../../io/typed.js";
import { type Experiment, type Plan, recipeOf, type Sweep } from "../../model/experiment.js";
import { dataName } from "../../model/names.js";
import { beginning } from "../../model/run.js";
import type { Setup } from "../../model/setup.js";
import { controlText } from "../../strings/controls.js";
import { experimentError, experimentText } from "../../strings/experiments.js";
import { pageError } from "../../strings/page-errors.js";
import { relativeText } from "../../strings/relatives.js";
import type { Markup, Needs } from "../context.js";
import {
  button,
  checkbox,
  numberField,
  select,
  taskProgress,
  textField,
  when,
} from "../widgets.js";
import { Experimenter, openingPlan } from "./experimenter.js";
import { Results, settingName } from "./results.js";

type ExperimentsNeeds = Needs<"run" | "setup" | "choices">;

const suggestedValues: Record<Sweep, number[]> = {
  eta: [0.1, 0.5, 1, 2],
  lambda: [0.0001, 0.001, 0.01, 0.1, 1],
  count: [10, 30, 100, 300],
  gap: [0.05, 0.1, 0.2, 0.4],
  dimensions: [2, 5, 10, 20],
};

const ratesOfRelative = [0.0001, 0.001, 0.01, 0.1, 1];
const usualCurve = 100;

/** Exercises of Learning From Data, by the words of their buttons. */
const examples: Record<
  "example" | "pocketExample",
  Pick<Setup, "source" | "options"> & { plan: Partial<Plan> }
> = {
  example: {
    source: { kind: "generated", recipe: { shape: "line", count: 10 } },
    options: { order: "random" },
    plan: { runs: 1000, sweep: { setting: "count", values: [10, 100] } },
  },
  pocketExample: {
    source: { kind: "generated", recipe: { shape: "line", count: 100, noise: 0.1 } },
    options: { order: "random", keep: "pocket", maxUpdates: 1000 },
    plan: { runs: 20, curve: 1000 },
  },
};

function startExample(context: ExperimentsNeeds, name: keyof typeof examples): void {
  const { source, options, plan } = examples[name];
  // The book has conventions of its own, whatever the reader's course.
  if (!context.choices.openRun({ source, test: undefined, options }, beginning)) return;
  const experimenter = context.own(Experimenter);
  experimenter.revise({
    fresh: true,
    limit: undefined,
    curve: undefined,
    sweep: undefined,
    ...plan,
  });
  experimenter.start();
}

/** A whole number, in which a comma can only group thousands. An empty field commits undefined. */
function countField(
  context: Needs,
  label: string,
  value: number | undefined,
  commit: (value?: number) => void,
  placeholder?: string,
): TemplateResult {
  const read = (typed: string): void => {
    const digits = typed.normalize("NFKC").replace(/,(?=\d{3}(,|$))/g, "");
    const count = Number(digits);
    if (typed && !(Number.isSafeInteger(count) && count > 0))
      throw experimentError("not-a-count", { value: typed.slice(0, 40) });
    commit(typed ? count : undefined);
  };
  return textField(context, label, String(value ?? ""), read, { placeholder });
}

function planFields(context: ExperimentsNeeds): TemplateResult {
  const experimenter = context.own(Experimenter);
  const text = experimentText[context.lang];
  const { runs, seed, fresh, limit, curve, sweep } = experimenter.plan;
  const revise = (patch: Partial<Plan>): void => experimenter.revise(patch);
  const settings = experimenter.sweepable.map(
    (setting) => [setting, settingName(setting, context)] as const,
  );
  const { relative } = context.run;
  const suggested = relative ? { ...suggestedValues, eta: ratesOfRelative } : suggestedValues;
  const vary = (setting: Sweep | ""): void =>
    revise({ sweep: setting ? { setting, values: suggested[setting] } : undefined });
  const setValues = (typed: string): void => {
    const values = [...new Set(typedSeries(typed))].sort((a, b) => a - b);
    if (values.length === 0) throw pageError("not-a-number", { value: typed });
    revise({ sweep: sweep && { ...sweep, values } });
  };
  const splits = relative && !fresh && !context.setup.test;
  // In a fixed order on fixed points, every run would be the same. On sorted points a relative also
  // favours the last class, which would hide what is varied.
  const mustShuffle = !fresh && !usesSeed(context.run.options.order) && (relative || !sweep);
  const start = (): void => {
    context.notices.clear();
    if (mustShuffle) context.choices.setOptions({ order: relative ? "reshuffled" : "shuffled" });
    experimenter.start();
  };
  return html`<div class="setting">
      ${countField(context, text.runs, runs, (typed = openingPlan.runs) => revise({ runs: typed }))}
      ${when(!relative, () => countField(context, text.limit, limit, (typed) => experimenter.setLimit(typed), text.noLimit))}
      ${numberField(context, text.seed, seed, (typed = openingPlan.seed) => revise({ seed: typed }))}
      ${when(recipeOf(context.setup), () => checkbox(text.fresh, fresh, (on) => revise({ fresh: on })))}
      ${select<Sweep | "">(text.sweep, sweep?.setting ?? "", [["", text.nothing], ...settings], vary)}
      ${sweep ? textField(context, text.values, sweep.values.join(", "), setValues, { wide: true }) : nothing}
      ${when(!relative, () => checkbox(text.averages, curve !== undefined, (on) => revise({ curve: on ? usualCurve : undefined })))}
      ${when(splits, () => html`<p class="note">${relativeText[context.lang].ownSplit}</p>`)}
      ${when(curve, () => countField(context, text.curve, curve, (typed) => revise({ curve: typed })))}
    </div>
    ${button(mustShuffle ? text.shuffleAndStart : text.start, start, { kind: "primary" })}`;
}

function isStale({ run, setup }: ExperimentsNeeds, last: Experiment, plan: Plan): boolean {
  const asked = ({ runs, seed, fresh, limit, curve, sweep }: Plan): string =>
    String([runs, seed, fresh, limit, curve, sweep?.setting, sweep?.values]);
  const sameRuns = run.memo.of("sameRuns", [last.setup], () => giveSameRuns(last.setup, setup));
  return !sameRuns || asked(plan) !== asked(last.plan);
}

function outcome(context: ExperimentsNeeds): Markup {
  const { task, last, showcase, plan, secondsLeft } = context.own(Experimenter);
  const { lang } = context;
  const text = experimentText[lang];
  if (task?.running) {
    return html`<div class="row">${taskProgress(context, task, text.running)}
      <span class="note" aria-live="off">${secondsLeft === undefined ? "" : text.timeLeft(secondsLeft)}</span></div>`;
  }
  const shown = last ?? showcase;
  if (!shown) return nothing;
  const caution =
    last && (lacksPoints(last) ? text.earlier : isStale(context, last, plan) && text.stale);
  return html`<h2 class="title">${last ? text.resultsOn(dataName(last.setup.source, lang)) : text.showcase(shown.plan.runs)}</h2>
    ${when(caution, () => html`<p class="note">${caution}</p>`)} ${context.own(Results).render(shown)}`;
}

export function experimentResults(context: ExperimentsNeeds): TemplateResult {
  const name = controlText[context.lang].sections.experiments;
  return html`<div role="group" class="stack results" aria-label=${name} aria-live="polite">${outcome(context)}</div>`;
}

export function experimentPlan(context: ExperimentsNeeds): TemplateResult {
  const text = experimentText[context.lang];
  const example = (name: keyof typeof examples): TemplateResult =>
    html`<div>${button(text[name], () => startExample(context, name), { kind: "link" })}</div>`;
  return html`<h2>${text.intro}</h2> ${planFields(context)}
    <h3>${text.examples}</h3> ${example("example")} ${example("pocketExample")}`;
}
