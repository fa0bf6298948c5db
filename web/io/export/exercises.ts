import type { Job } from "../../base/slices.js";
import { rowsOf } from "../../engine/data.js";
import type { Lab } from "../../engine/lab.js";
import { exerciseSource, isExercise } from "../../model/exercise.js";
import type { Setup } from "../../model/setup.js";
import { openingSnapshot } from "../../model/snapshot.js";
import { studentsNumbered } from "../coursework/students.js";
import { addressOf } from "../embed.js";
import { settingsOf } from "../settings/write.js";
import { byteOrderMark, csvLine } from "./escape.js";

const fields = [
  "seed",
  "points",
  "labels",
  "status",
  "updates",
  "picks",
  "w",
  "b",
  "alpha",
  "settings",
];

const tuple = (values: readonly number[]): string => `(${values.join(", ")})`;

/**
 * One problem on each line, drawn as the one on screen was, with its answer and the settings that
 * open it. Standardised points are listed as the run sees them, since w is in their units.
 */
export function* exercisesExport(
  lab: Lab,
  setup: Setup,
  first: number,
  last: number,
): Job<string[]> {
  const { source, options, notation } = setup;
  const fitFor = isExercise(source) && !source.fitFor ? undefined : options;
  const seeds = studentsNumbered(first, last).map(({ id }) => Number(id));
  const lines = [byteOrderMark + csvLine(fields)];
  for (const seed of seeds) {
    const points = lab.exercise(seed, fitFor);
    const inspector = lab.inspector(points, options);
    try {
      yield* inspector.seeking(Infinity);
      const { status, updates, w, b, alpha } = inspector.state();
      const picks = inspector.picks().map((pick) =>
        [pick]
          .flat()
          .map((point) => point + 1)
          .join(" "),
      );
      const settings = settingsOf({
        ...openingSnapshot,
        source: exerciseSource(seed, fitFor),
        options,
        notation,
      });
      lines.push(
        csvLine([
          seed,
          rowsOf(options.standardize ? inspector.sight.points() : points)
            .map(tuple)
            .join(" "),
          tuple([...points.y]),
          status,
          updates,
          `(${picks.join(", ")})`,
          w ? tuple(w) : "",
          b,
          tuple(alpha),
          addressOf(settings ?? {}),
        ]),
      );
    } finally {
      inspector.dispose();
    }
    yield (seed - first) / seeds.length;
  }
  return lines;
}
