import type { Run } from "./run.js";

/** About `most` whole numbers from 0 to `last`. As `last` grows, earlier choices stay in use. */
export function spread(last: number, most: number): number[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(last / most)));
  return [...Array.from({ length: Math.ceil(last / stride) }, (_, at) => at * stride), last];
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
