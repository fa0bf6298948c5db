import * as v from "valibot";
import { defined } from "../base/objects.js";
import type { Job } from "../base/slices.js";
import { checked, checkedValue, index, number, optionsObject, whole } from "./checked.js";
import { checkedData, type Data, type Points } from "./data.js";
import type * as native from "./generated/bindings.js";
import { shapes } from "./generated/tables.js";
import { inputOf } from "./input.js";
import type { Native } from "./native.js";
import { checkedOptions, type MulticlassOptions, type Options } from "./options.js";
import type { Hyperplane, Status } from "./state.js";

export { shapes };

/** Seeded data. A recipe gives the same points everywhere, in every release. */
export interface Recipe {
  shape: (typeof shapes)[number];
  seed?: number;
  count?: number;
  /** For blobs and the line. */
  dimensions?: number;
  /** The empty space between the classes. Semicircles overlap if it is negative. */
  gap?: number;
  /** The fraction of labels that are flipped. */
  noise?: number;
}

export interface TrialPlan {
  runs?: number;
  seed?: number;
  /** Test points. With a recipe: how many fresh ones to draw for each run. */
  test?: Data | number;
  /** Also average the errors after each number of updates up to this one. */
  curve?: number;
  /** Gets the finished runs if the job is cancelled. */
  onCancel?: (finished: TrialResults) => void;
}

/** One entry a run. */
export interface TrialResults {
  seeds: number[];
  updates: number[];
  statuses: Status[];
  /** Fractions, when there are test points. */
  testErrors?: number[];
  /** The mean errors of the last and the kept weights, after 0, 1, 2… updates. */
  curve?: native.Errors[];
}

export interface SplitOptions {
  /** The share that is set aside for testing. */
  fraction?: number;
  seed?: number;
}

export interface Split {
  training: Points;
  test: Points;
}

/** @internal */
export const recipeSchema = v.strictObject({
  shape: v.picklist(shapes),
  ...optionsObject({ seed: whole, count: index, dimensions: index, gap: number, noise: number })
    .entries,
});
const splitSchema = optionsObject({ fraction: number, seed: whole });
const planSchema = optionsObject({
  runs: index,
  seed: whole,
  test: v.unknown(),
  curve: index,
  onCancel: v.function(),
});

function completed(engine: Native, recipe: unknown): native.Recipe {
  const given = defined(checked(recipeSchema, recipe));
  return { ...engine.call((module) => module.defaultRecipe()), ...given };
}

export function generate(engine: Native, recipe: Recipe): Points {
  const full = completed(engine, recipe);
  return engine.call((module) => module.generate(full));
}

export function generateTest(engine: Native, recipe: Recipe, count: number): Points {
  checkedValue("count", index, count);
  const full = completed(engine, recipe);
  return engine.call((module) => module.generateTest(full, count));
}

export function target(engine: Native, recipe: Recipe): Hyperplane | undefined {
  const full = completed(engine, recipe);
  return engine.call((module) => module.target(full));
}

export function split(engine: Native, data: Data, options: SplitOptions): Split {
  const { fraction = 0.25, seed = 1 } = checked(splitSchema, options);
  const points = checkedData(data);
  return engine.call((module) => module.split(points, fraction, seed));
}

function resultsOf({ runs, curve }: native.Outcomes): TrialResults {
  const testErrors = runs.flatMap(({ testError }) => testError ?? []);
  return {
    seeds: runs.map(({ seed }) => seed),
    updates: runs.map(({ updates }) => updates),
    statuses: runs.map(({ status }) => status),
    ...(testErrors.length > 0 && { testErrors }),
    ...(curve.length > 0 && { curve }),
  };
}

type Starter = (module: native.MainModule, plan: native.Plan) => native.Trials | null;

function onRecipe(engine: Native, recipe: unknown, options: unknown, test: unknown = 0): Starter {
  const full = completed(engine, recipe);
  const count = checkedValue("test", index, test);
  const settings = checkedOptions(options);
  return (module, plan) => module.trialsOnRecipe(full, count, settings, plan);
}

function onData(source: Data, given: Options | MulticlassOptions, test: unknown): Starter {
  const { data, options } = inputOf(source, given);
  const others =
    test === undefined ? undefined : { ...checkedData(test as Data), classCount: data.classCount };
  return (module, plan) => module.trialsOnData(data, others, options, plan);
}

export function trying(
  engine: Native,
  source: Data | Recipe,
  options: Options | MulticlassOptions,
  plan: TrialPlan,
): Job<TrialResults> {
  const { runs = 1000, seed = 1, test, curve } = checked(planSchema, plan);
  const start =
    "shape" in Object(source)
      ? onRecipe(engine, source, options, test)
      : onData(source as Data, options, test);

  function* running(): Job<TrialResults> {
    const outcomes = yield* engine.drive(
      (module) => start(module, { runs, seed, curve }),
      (finished) => plan.onCancel?.(resultsOf(finished)),
    );
    return resultsOf(outcomes);
  }
  return running();
}
