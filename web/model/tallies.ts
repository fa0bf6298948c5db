import { deviation, extent, mean, quantile, tickStep } from "d3-array";
import type { Batch } from "./experiment.js";

export type Measure = "updates" | "testErrors";
export type Ending = "converged" | "stopped";

export function usualEnding(ofRelative = false): "converged" | "limit" {
  return ofRelative ? "limit" : "converged";
}

/** The numbers of the runs that ended as they should, and of the others. Their figures are never mixed. */
function byEnding({ statuses, ofRelative }: Batch): Record<Ending, number[]> {
  const usual = usualEnding(ofRelative);
  const all = [...statuses.keys()];
  return {
    converged: all.filter((run) => statuses[run] === usual),
    stopped: all.filter((run) => statuses[run] !== usual),
  };
}

export function summaryOf(values: readonly number[]): { mean: number; standardError: number } {
  return {
    mean: mean(values) ?? 0,
    standardError: (deviation(values) ?? 0) / Math.sqrt(values.length),
  };
}

export interface Bar {
  from: number;
  to: number;
  runs: number;
  /** The first run that falls in it. */
  example: number;
  /** It also holds every run beyond `to`. */
  pools?: boolean;
}

/** Tukey's outer fence. A few runs beyond it would crowd all the others into one bar. */
function fenceOf(values: readonly number[]): number {
  const [lower = 0, upper = 0] = [0.25, 0.75].map((share) => quantile(values, share));
  return upper > lower ? upper + 3 * (upper - lower) : (quantile(values, 0.95) ?? 0);
}

/** Bars of a round width, which is whole for counts. Empty ones are left out, and outliers pooled. */
function barsOf(all: readonly number[], runs: readonly number[], whole: boolean): Bar[] {
  const values = runs.map((run) => all[run] as number);
  const [low = 0, highest = 0] = extent(values);
  const high = Math.min(highest, fenceOf(values));
  const width = Math.max(high > low ? tickStep(low, high, 20) : 0.01, whole ? 1 : 0);
  const placeOf = (value: number): number => Math.floor(value / width + 1e-9);
  const pool = placeOf(high) + 1;
  const bars = new Map<number, Bar>();
  for (const example of runs) {
    const at = Math.min(placeOf(all[example] as number), pool);
    const bar = bars.get(at) ?? { from: at * width, to: (at + 1) * width, runs: 0, example };
    bars.set(at, { ...bar, runs: bar.runs + 1, pools: at === pool && placeOf(highest) > pool });
  }
  return [...bars.values()].sort((left, right) => left.from - right.from);
}

/** One measure over the runs that ended in one way. */
export interface Tally extends ReturnType<typeof summaryOf> {
  measure: Measure;
  ending: Ending;
  runs: number;
  bars: Bar[];
}

const known = new WeakMap<Batch, Tally[]>();

/** How many updates a stopped run made says only what stopped it, so that has no tally. */
export function talliesOf(batch: Batch): Tally[] {
  const tally = (measure: Measure, ending: Ending, runs: number[]): Tally[] => {
    const all = batch[measure];
    if (!all || runs.length === 0) return [];
    const summary = summaryOf(runs.map((run) => all[run] as number));
    return [
      {
        measure,
        ending,
        runs: runs.length,
        ...summary,
        bars: barsOf(all, runs, measure === "updates"),
      },
    ];
  };
  if (!known.has(batch)) {
    const { converged, stopped } = byEnding(batch);
    known.set(batch, [
      ...tally("updates", "converged", batch.ofRelative ? [] : converged),
      ...tally("testErrors", "converged", converged),
      ...tally("testErrors", "stopped", stopped),
    ]);
  }
  return known.get(batch) as Tally[];
}
