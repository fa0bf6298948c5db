import { errorsFrom, type LabError } from "../../base/errors.js";
import { limits } from "../../engine/limits.js";
import { readingErrors, readingNotes } from "../../strings/reading.js";

export const readError = errorsFrom(readingErrors);

/** Something the reader should know about how a file was understood. */
export type Note = Pick<LabError, "code" | "wording">;

export const note = errorsFrom(readingNotes);

/** Lines that are noted for one reason: how many, and the first. */
export class Tally {
  private count = 0;
  private line = 0;

  add(line: number, count = 1): void {
    this.line ||= line;
    this.count += count;
  }

  notes(
    code:
      | "titles"
      | "comments"
      | "empty-rows"
      | "repeated-header"
      | "no-label"
      | "gaps"
      | "weights",
  ): Note[] {
    return this.count > 0 ? [note(code, { lines: this.count, line: this.line })] : [];
  }
}

export const readLimits = {
  bytes: 200_000_000,
  lineLength: 500_000,
  literalLength: 50_000_000,
  literalItems: 5_000_000,
  bracketDepth: 32,
  classes: 1_000,
} as const;

export function checkSize(points: number, features: number): void {
  if (points > limits.points) throw readError("too-many-points", { limit: limits.points });
  if (features > limits.features) throw readError("too-many-features", { limit: limits.features });
  if (points * features > limits.values) {
    throw readError("too-many-values", { limit: limits.values });
  }
}
