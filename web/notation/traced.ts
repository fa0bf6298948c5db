import type { Points } from "../engine/data.js";
import type { Inspector } from "../engine/inspector.js";
import { tieRule } from "../engine/options.js";
import type { Sight } from "../engine/sight.js";
import type { RunStep, Trace } from "../engine/trace.js";
import type { Notation } from "./notation.js";

/** A run to be written down, with its points as it sees them. */
export interface Traced {
  trace: Trace<RunStep>;
  sight: Sight;
  /** Only a perceptron has visits between its updates. */
  inspector: Pick<Inspector, "visits" | "updatesWithin">;
  rate: number;
  points: Points;
  notation: Notation;
}

/** What a visit found. */
export interface Finding {
  point: number;
  score: number;
  mistake: boolean;
  /** The score without b. */
  net?: number;
  /** Among several classes: the score of each, and the class that a mistake was taken for. */
  scores?: number[];
  predicted?: number;
}

/** The class that the engine's verdict implies, or 0 for a score that was a mistake for being too near 0. */
export function outputOf({ points, notation }: Traced, found: Finding): number {
  const y = points.y[found.point] as number;
  if (!found.mistake) return y;
  if (notation.classes) return found.predicted as number;
  const { margin = 0 } = notation.options;
  return !tieRule(notation.options).predicts && Math.abs(found.score) <= margin ? 0 : -y;
}
