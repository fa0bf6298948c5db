import { range } from "d3-array";
import type { Options } from "../engine/options.js";
import { makeSameUpdates, without } from "./options.js";
import type { Run } from "./run.js";

export interface Parting {
  /** The first update, from 1, that the two runs make on different points. */
  update: number;
  /** If rounding is the cause: a point whose exact score was zero, and what doubles made of it. */
  rounding?: { point: number; score: number };
}

/** Each may hold all the points. */
export const mostBatchesCompared = 200;

/** Where two runs part, if that is within their first `known` updates. Neither is moved. */
export function partingOf(run: Run, other: Run, known: number): Parting | undefined {
  if ([run, other].some(({ options }) => options.order === "batch"))
    return batchParting(run, other, known);
  const mine = run.inspector.picksBetween(0, known);
  const theirs = other.inspector.picksBetween(0, known);
  const same = mine.findIndex((point, update) => point !== theirs[update]);
  if (same < 0) return undefined;
  const suspects = [mine[same], theirs[same]] as number[];
  const chosen = [run, other].some(({ extent }) => extent.chosen.includes(same));
  const blameless = chosen || !differOnlyInArithmetic(run, other);
  return {
    update: same + 1,
    rounding: blameless ? undefined : roundingAt(same, suspects, run, other),
  };
}

/** An update of batch descent has many points, and so updates are compared one by one. */
function batchParting(run: Run, other: Run, known: number): Parting | undefined {
  const pointsAt = ({ inspector }: Run, update: number): string =>
    String(inspector.picksBetween(update, update + 1));
  const same = range(Math.min(known, mostBatchesCompared)).find(
    (update) => pointsAt(run, update) !== pointsAt(other, update),
  );
  return same === undefined ? undefined : { update: same + 1 };
}

function differOnlyInArithmetic(one: Run, other: Run): boolean {
  const rest = ({ options }: Run): Options =>
    without(options, ["arithmetic", "maxUpdates", "maxPasses"]);
  return makeSameUpdates(rest(one), rest(other));
}

function roundingAt(updates: number, suspects: number[], ...runs: Run[]): Parting["rounding"] {
  const exact = runs.find(({ options }) => options.arithmetic === "exact");
  const plain = runs.find(({ options }) => options.arithmetic === "float64");
  if (!exact || !plain) return undefined;
  return suspects
    .filter((point) => exact.inspector.scoreAt(updates, point) === 0)
    .map((point) => ({ point, score: plain.inspector.scoreAt(updates, point) }))
    .find(({ score }) => score !== 0);
}
