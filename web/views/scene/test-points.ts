import { range } from "d3-array";
import { rowOf } from "../../engine/data.js";
import type { Model } from "../../model/model.js";

/** More would bury the training points, so past this an even sample is shown. */
const mostShown = 600;

/** The test points as the run sees them. Fresh ones are no part of the data, and are left out. */
export function shownTestPoints({
  run,
  setup,
}: Pick<Model, "run" | "setup">): { x: number[]; y: number }[] {
  const { test } = run.problem;
  if (!test || setup.test?.kind === "fresh") return [];
  return run.memo.of("testPoints", [], () =>
    range(0, test.y.length, Math.ceil(test.y.length / mostShown)).map((point) => ({
      x: run.sight.place(rowOf(test, point)),
      y: test.y[point] as number,
    })),
  );
}
