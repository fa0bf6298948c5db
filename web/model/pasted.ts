import type { Answer } from "../engine/answer.js";
import type { Conventions } from "../engine/explain.js";
import type { Weights } from "../engine/state.js";
import type { Step, Trace } from "../engine/trace.js";

/**
 * A student's steps, which end at the weights that the engine took to be their last. Where the
 * rows are not plainly one for each update, those weights are all that it has.
 */
export function pastedTrace({ steps: rows = [] }: Answer, last: Weights, how: Conventions): Trace {
  const isPlain = rows.every(
    ({ w, b, count, skips }) => w?.length === last.w?.length && b !== undefined && !count && !skips,
  );
  const listed = isPlain && !how.every && !how.late ? rows.slice(how.initial ? 1 : 0, -1) : [];
  const steps = [
    ...listed.map(({ w = [], b }) => ({
      w: w.map(Number),
      b: (how.threshold ? -1 : 1) * Number(b),
    })),
    last,
  ].map((weights, at): Step => ({ ...weights, updates: at + 1, points: [] }));
  const start: Step = { w: null, b: 0, updates: 0, points: [] };
  return {
    length: steps.length,
    at: (updates) => steps[Math.min(updates, steps.length) - 1] ?? start,
  };
}
