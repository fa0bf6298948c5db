// What version 2 stored in other shapes than today's.
import { dequal } from "dequal";
import * as v from "valibot";
import { conventionsOf } from "../../courses/conventions.js";
import { optionsObject } from "../../engine/checked.js";
import { nonDefault, type Options } from "../../engine/options.js";
import { type Holdings, madeOn, type Replay } from "../../model/belongings.js";
import { optionsOf } from "../../model/layers.js";
import type { Model } from "../../model/model.js";
import { agreeOn, namesIn, optionSchemas } from "../../model/options.js";
import { builtInNames, keyOf, problemOf } from "../../model/setup.js";
import { holdingsOf, snapshotOf } from "../state-format.js";

export function isVersion2(saved: unknown): boolean {
  return v.is(v.object({ version: v.literal(2) }), saved);
}

/**
 * Stored holdings of any version, and the key that they belong under. Version 2 stored a whole
 * state for each data set that had any belongings, and one for all the examples.
 */
export function holdingsUnder(
  { lab, ownSets }: Model,
  oldKey: string,
  saved: unknown,
): { key: string; holdings: Holdings } {
  if (!isVersion2(saved)) return { key: oldKey, holdings: holdingsOf(saved) };
  const { source, test, options, position, pins } = snapshotOf(saved);
  const isBuiltIn = oldKey === "example" || builtInNames.includes(oldKey);
  const data = isBuiltIn ? { source, test } : ownSets.get(oldKey)?.content;
  // A set too large to have been read has picks that name no points, and hold on any.
  const problem = typeof data === "object" ? problemOf(lab, data) : undefined;
  const tied = (replay: Replay): Replay => (problem ? madeOn({ problem }, replay) : replay);
  const { picks } = position;
  return {
    key: isBuiltIn ? keyOf(source) : oldKey,
    holdings: {
      data: isBuiltIn ? { source, test } : undefined,
      picked: picks.length > 0 ? [tied({ options: nonDefault(options), picks })] : [],
      pins: pins.map(tied),
    },
  };
}

const held = v.object({ options: optionsObject(optionSchemas) });
const asideSchema = v.object({ holds: v.array(held), forTwoClasses: v.optional(held) });

/** The options that it had set aside become the reader's oldest settings, where they still only wait. */
export function takeAside({ lab, setup, run, work }: Model, aside: unknown): void {
  if (!v.is(asideSchema, aside)) return;
  const holds = [...aside.holds, aside.forTwoClasses].map((hold) => hold?.options);
  const options: Options = Object.assign({}, ...holds);
  let { layers } = setup;
  for (const name of namesIn(options)) {
    if (agreeOn(name, options, conventionsOf(setup.notation))) continue;
    const form = name === "kernel" && !run.classCount && { form: run.options.form };
    const wider = { ...layers, own: { [name]: options[name], ...form, ...layers.own } };
    const derived = optionsOf(lab, { ...setup, layers: wider }, run.problem.training);
    if (dequal(derived.options, setup.options)) layers = wider;
  }
  if (layers !== setup.layers) work.impose(() => work.change({ layers }));
}
