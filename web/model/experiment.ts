import { range } from "d3-array";
import { type Job, part } from "../base/slices.js";
import type { Recipe, TrialPlan, TrialResults } from "../engine/experiments.js";
import type { Lab } from "../engine/lab.js";
import { type Options, relativeIn } from "../engine/options.js";
import { relativeTrials } from "./relative-trials.js";
import { problemOf, type Setup } from "./setup.js";

export const sweeps = ["eta", "lambda", "count", "gap", "dimensions"] as const;
export type Sweep = (typeof sweeps)[number];

export interface Plan {
  runs: number;
  seed: number;
  /** Whether each run draws its own data. Only generated data can. */
  fresh: boolean;
  /** The most updates of each run. Left out, the set-up's own limits hold. */
  limit?: number;
  /** Averages the errors after each number of updates up to this one. */
  curve?: number;
  sweep?: { setting: Sweep; values: number[] };
}

/** The finished runs at one value of the swept setting. */
export interface Batch extends TrialResults {
  value?: number;
  /** A relative never converges, and is meant to reach its limit. */
  ofRelative?: boolean;
}

/** What was asked for, and as much of it as has been done. */
export interface Experiment {
  setup: Setup;
  plan: Plan;
  batches: Batch[];
}

/** Enough to measure a disagreement of 0.01. */
const defaultTestCount = 1000;

export function recipeOf({ source }: Setup): Recipe | undefined {
  return source.kind === "generated" ? source.recipe : undefined;
}

function withRecipe(setup: Setup, patch: Partial<Recipe>): Setup {
  const recipe = recipeOf(setup);
  return recipe
    ? { ...setup, source: { kind: "generated", recipe: { ...recipe, ...patch } } }
    : setup;
}

/** Any other is a setting of generated data. */
export function isOption(setting: Sweep): setting is "eta" | "lambda" {
  return setting === "eta" || setting === "lambda";
}

function varied(setup: Setup, setting: Sweep, value: number): Setup {
  return isOption(setting)
    ? { ...setup, options: { ...setup.options, [setting]: value } }
    : withRecipe(setup, { [setting]: value });
}

/** The set-up of one batch, but for the seeds of its runs. Fresh data is tested on fresh points. */
function setupAt(given: Setup, { fresh, sweep }: Plan, value?: number): Setup {
  const setup = sweep && value !== undefined ? varied(given, sweep.setting, value) : given;
  if (!fresh) return setup;
  const count = setup.test?.kind === "fresh" ? setup.test.count : defaultTestCount;
  return {
    ...setup,
    test: recipeOf(setup)?.shape === "exercise" ? undefined : { kind: "fresh", count },
  };
}

/** The set-up of one run. A relative is always tested, if need be on a split of its own. */
function seeded(setup: Setup, { fresh }: Plan, seed: number): Setup {
  const split = relativeIn(setup.options) && ({ kind: "split", fraction: 0.25, seed } as const);
  const test = setup.test ?? split;
  return {
    ...(fresh ? withRecipe(setup, { seed }) : setup),
    ...(test && { test }),
    options: { ...setup.options, seed },
  };
}

function limited(options: Options, { limit }: Plan): Options {
  return limit === undefined ? options : { ...options, maxUpdates: limit };
}

function trials(
  lab: Lab,
  setup: Setup,
  plan: Plan,
  onCancel: TrialPlan["onCancel"],
): Job<TrialResults> {
  const { runs, seed, curve } = plan;
  const options = limited(setup.options, plan);
  const recipe = plan.fresh && recipeOf(setup);
  if (recipe) {
    const test = setup.test?.kind === "fresh" ? setup.test.count : 0;
    return lab.trialsJob(recipe, options, { runs, seed, curve, test, onCancel });
  }
  const { training, test } = problemOf(lab, setup);
  return lab.trialsJob(training, options, { runs, seed, curve, test, onCancel });
}

/** Hands over each batch as it ends, and on a cancel the finished runs of the one under way. */
export function* experimenting(
  lab: Lab,
  setup: Setup,
  plan: Plan,
  onBatch: (batch: Batch) => void,
): Job<void> {
  const values = plan.sweep?.values ?? [undefined];
  const share = 1 / values.length;
  for (const [at, value] of values.entries()) {
    const one = setupAt(setup, plan, value);
    const ofRelative = relativeIn(one.options) && true;
    const keep = (results: TrialResults): void => {
      if (results.seeds.length > 0)
        onBatch({ ...results, value, ...(ofRelative && { ofRelative }) });
    };
    const [from, to] = [at * share, (at + 1) * share];
    if (ofRelative) {
      const seeds = range(plan.runs).map((run) => (plan.seed % 1e6) * 1e6 + run);
      yield* part(
        from,
        to,
        relativeTrials(lab, seeds, (seed) => seeded(one, plan, seed), keep),
      );
    } else {
      keep(yield* part(from, to, trials(lab, one, plan, keep)));
    }
  }
}

/** The set-up that gives one of a batch's runs again. It has the limit only if that ended the run. */
export function setupOfRun({ setup: given, plan }: Experiment, batch: Batch, run: number): Setup {
  const seed = batch.seeds[run] as number;
  const setup = setupAt(given, plan, batch.value);
  const unaffected = batch.statuses[run] === "converged" && setup.options.maxUpdates === undefined;
  const options = unaffected ? setup.options : limited(setup.options, plan);
  return seeded({ ...setup, options }, plan, seed);
}
