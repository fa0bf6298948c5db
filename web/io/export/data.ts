import { range } from "d3-array";
import type { Job } from "../../base/slices.js";
import { type Points, rowOf } from "../../engine/data.js";
import { Notation } from "../../notation/notation.js";
import type { Names } from "../../strings/names.js";
import { byteOrderMark, csvLine } from "./escape.js";
import { inPieces } from "./pieces.js";

/** The points as a CSV file that reads back as the same points. Several classes go by their names. */
export function* dataExport(
  points: Points,
  { features, classes }: Names = {},
  notation = new Notation(),
): Job<string[]> {
  const names = range(points.dimensions).map((at) => features?.[at] ?? `x${at + 1}`);
  const label = (y: number): string | number =>
    (points.classCount && classes?.[y]) || notation.target(y);
  const lines = yield* inPieces(points.y.length, (point) =>
    csvLine([...rowOf(points, point), label(points.y[point] as number)]),
  );
  return [byteOrderMark + csvLine([...names, "label"]), ...lines];
}
