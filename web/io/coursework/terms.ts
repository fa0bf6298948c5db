import { defined } from "../../base/objects.js";
import type { Points } from "../../engine/data.js";
import type { Lab } from "../../engine/lab.js";
import type { Options } from "../../engine/options.js";
import { exerciseSource } from "../../model/exercise.js";
import type { Setup } from "../../model/setup.js";
import { openingSnapshot } from "../../model/snapshot.js";
import { courseworkError } from "../../strings/coursework.js";
import type { Embedding } from "../embed.js";
import { settingsOf } from "../settings/write.js";

/** The course and options that problems are set under. */
export type Terms = Pick<Setup, "options" | "notation">;

/** A list of points belongs to the data on screen, and a sheet asks for the last weights. */
export function paperOptions({ order, keep: _, ...options }: Options): Options {
  return defined({ ...options, order: Array.isArray(order) ? undefined : order });
}

const mostUpdatesByHand = 100;

/** A package is complete only at the run's end, so refuses a run whose end no student would reach. */
export function checkEndsByHand(lab: Lab, points: Points, options: Options): void {
  const trainer = lab.trainer(points, options);
  try {
    if (trainer.seek(mostUpdatesByHand + 1).updates > mostUpdatesByHand)
      throw courseworkError("too-long-by-hand", { most: mostUpdatesByHand });
  } finally {
    trainer.dispose();
  }
}

/** The settings that give a student their exercise, once `student` is added to them. */
export function exerciseSettings({ options, notation }: Terms): Embedding {
  const source = exerciseSource(undefined, options);
  const { student: _, ...settings } =
    settingsOf({ ...openingSnapshot, source, options: paperOptions(options), notation }) ?? {};
  return settings;
}
