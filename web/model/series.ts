import { maxIndex, minIndex, pairs } from "d3-array";
import type { Run } from "./run.js";

/** About `most` whole numbers from 0 to `last`. As `last` grows, earlier choices stay in use. */
export function spread(last: number, most: number): number[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(last / most)));
  return [...Array.from({ length: Math.ceil(last / stride) }, (_, at) => at * stride), last];
}

/** [place, value] for the ends of a curve, and for the least and greatest of each of its stretches. */
export function withPeaks(values: readonly number[], stretches: number): [number, number][] {
  const last = values.length - 1;
  const extremes = pairs(spread(last, stretches)).flatMap(([from, to]) => {
    const stretch = values.slice(from, to);
    return [from + minIndex(stretch), from + maxIndex(stretch)].sort((one, other) => one - other);
  });
  return Array.from(new Set([0, ...extremes, last]), (at) => [at, values[at] as number]);
}

/** [pass, updates made in it]. On a long run, the mean over each stretch of passes. */
export function updatesByPass(run: Run): [number, number][] {
  return run.memo.of("passes", [run.branch, run.extent.updates], () => {
    const passes = spread(run.extent.passes, 150);
    const totals = passes.map((pass) => run.inspector.updatesWithin(pass));
    return passes.slice(1).map((pass, before): [number, number] => {
      const updates = (totals[before + 1] as number) - (totals[before] as number);
      return [pass, updates / (pass - (passes[before] as number))];
    });
  });
}
