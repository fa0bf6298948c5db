/** The ways to lay out the values of the points that were chosen. */
import { type Job, part } from "../../../base/slices.js";
import { lazyRows, SparseRows } from "../../../engine/sparse-rows.js";
import { plainZeros } from "../../../engine/state.js";
import { eachIndex } from "../progress.js";
import type { Selection } from "./points.js";

export function* flatValues({ fill, y, dimensions }: Selection): Job<Float64Array> {
  const x = new Float64Array(y.length * dimensions);
  yield* fill((point, feature, value) => {
    x[point * dimensions + feature] = value;
  });
  return x;
}

export function rowsOfValues(selection: Selection): Job<number[][]> {
  const size = selection.y.length * selection.dimensions;
  const sparse = size >= 1_000_000 && selection.mostFilled < size / 8;
  return sparse ? sparseRows(selection) : denseRows(selection);
}

function* denseRows({ fill, y, dimensions }: Selection): Job<number[][]> {
  const zeros = plainZeros(dimensions);
  const x: number[][] = [];
  yield* part(
    0,
    0.3,
    eachIndex(y.length, dimensions, () => x.push(zeros.slice())),
  );
  const filling = fill((point, feature, value) => {
    (x[point] as number[])[feature] = value;
  });
  yield* part(0.3, 1, filling);
  return x;
}

function* sparseRows({ fill, y, dimensions, mostFilled }: Selection): Job<number[][]> {
  const rows = new SparseRows(y.length, dimensions, mostFilled);
  yield* fill((point, feature, value) => rows.put(point, feature, value));
  return lazyRows(rows);
}
