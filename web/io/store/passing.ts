import * as v from "valibot";
import type { Holdings } from "../../model/belongings.js";
import type { Model } from "../../model/model.js";
import type { DataChoice } from "../../model/setup.js";
import { openingSnapshot } from "../../model/snapshot.js";
import { savedOf, snapshotOf, valuesIn } from "../state-format.js";
import { holdingsUnder } from "./version-2.js";

/** Browsers limit the size of a history entry. */
export function fitsInEntry(data?: DataChoice): boolean {
  return !data || valuesIn(data) <= 500_000;
}

/** What one visit has besides the work on screen: a link's points, and what belongs to its data. */
const passingSchema = v.object({
  given: v.optional(v.unknown()),
  left: v.array(v.tuple([v.string(), v.unknown()])),
});

/** What the tab's history entry must hold, because the database does not. */
export function passingOf(
  { ownSets: { given }, setup }: Model,
  left: readonly [key: string, holdings: Holdings][],
): v.InferOutput<typeof passingSchema> {
  const waits = given && given.source !== setup.source && fitsInEntry(given);
  return {
    given: waits ? savedOf({ ...openingSnapshot, ...given }) : undefined,
    left: left
      .filter(([, { data }]) => fitsInEntry(data))
      .map(([key, held]) => [key, savedOf(held)]),
  };
}

export function restorePassing(model: Model, stored: unknown): void {
  const { ownSets, belongings, notices } = model;
  if (!v.is(passingSchema, stored)) return;
  notices.attempt(() => {
    for (const [name, saved] of stored.left) {
      const { key, holdings } = holdingsUnder(model, name, saved);
      belongings.join(key, holdings);
    }
    if (!stored.given) return;
    const { source, test } = snapshotOf(stored.given);
    if (source.kind === "own") ownSets.keep({ source, test });
  });
}
