import * as v from "valibot";
import { index, number, whole } from "../engine/checked.js";
import { type Experiment, type Plan, sweeps } from "../model/experiment.js";
import type { Setup } from "../model/setup.js";
import { openingSnapshot } from "../model/snapshot.js";
import type { Kept, Store } from "../model/store.js";
import { experimentText } from "../strings/experiments.js";
import { savedOf, snapshotOf, stateText, valuesIn } from "./state-format.js";

const planSchema = v.object({
  runs: index,
  seed: whole,
  fresh: v.boolean(),
  limit: v.optional(whole),
  curve: v.optional(index),
  sweep: v.optional(v.object({ setting: v.picklist(sweeps), values: v.array(number) })),
});

const batchSchema = v.object({
  value: v.optional(number),
  ofRelative: v.optional(v.boolean()),
  seeds: v.array(whole),
  updates: v.array(whole),
  statuses: v.array(v.picklist(["running", "converged", "limit", "cycle", "diverged"])),
  testErrors: v.optional(v.array(number)),
  curve: v.optional(
    v.array(v.object({ training: number, test: number, keptTraining: number, keptTest: number })),
  ),
});

/** Past this many values, a second copy of the points would hold up every start of the page. */
const mostValues = 200_000;

function storable(setup: Setup): Setup {
  return valuesIn(setup) > mostValues
    ? { ...setup, source: { kind: "empty" }, test: undefined }
    : setup;
}

/** Whether an experiment's results were stored without its points. */
export function lacksPoints({ setup }: Experiment): boolean {
  return setup.source.kind === "empty";
}

function setupOf(saved: unknown): Setup {
  const { source, options, notation, test } = snapshotOf(saved);
  return { source, options, notation, test };
}

const name = { en: experimentText.en.record, zh: experimentText.zh.record };

/** The plan in the Experiments section's fields. */
export function planIn(store: Store): Kept<Plan> {
  return store.record("experiment-plan", planSchema, name);
}

/** The last experiment that was run. One whose set-up cannot be read is as good as none. */
export function experimentIn(store: Store): Kept<Experiment> {
  const schema = v.object({ setup: v.unknown(), plan: planSchema, batches: v.array(batchSchema) });
  const record = store.record("experiment", schema, name);
  return {
    get value() {
      const saved = record.value;
      try {
        return saved && { ...saved, setup: setupOf(saved.setup) };
      } catch {
        return undefined;
      }
    },
    set: (experiment) =>
      record.set(
        experiment && {
          ...experiment,
          setup: savedOf({ ...openingSnapshot, ...storable(experiment.setup) }),
        },
      ),
  };
}

/** Whether two set-ups give the same runs, though one of them has been stored and read back. */
export function giveSameRuns(one: Setup, other: Setup): boolean {
  if (one.source === other.source && one.options === other.options && one.test === other.test)
    return true;
  if (valuesIn(one) !== valuesIn(other) || valuesIn(one) > mostValues) return false;
  const textOf = ({ source, options, test }: Setup): string =>
    stateText(snapshotOf(savedOf({ ...openingSnapshot, source, options, test })));
  return textOf(one) === textOf(other);
}
