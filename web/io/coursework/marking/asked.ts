// The parts of an answer that an instructor can ask for, and which of them a reading has.
import type { PrintedWeights, Reading } from "../../../engine/answer.js";
import type { Match } from "../../../engine/explain.js";
import type { Options } from "../../../engine/options.js";
import { defined } from "../../settings/reader.js";

export type Part = "gram" | "table" | "alpha" | "weights" | "updates";

const learnsBias = ({ bias = true }: Options): boolean => bias === true;

/** All that a sheet asks for under these options, in its order. */
export function partsOfSheet(options: Options): Part[] {
  const dual = options.form === "dual";
  const hasWeights = !options.kernel || learnsBias(options);
  const parts = [dual && "gram", "table", dual && "alpha", hasWeights && "weights", "updates"];
  return parts.filter((part): part is Part => part !== false);
}

/** Those of the closing line, or else of the table's last line. */
export function finalWeights({ steps, w, b, alpha }: Reading): PrintedWeights {
  const last = steps?.findLast((step) => step.w ?? step.alpha);
  return defined({ w: w ?? last?.w, b: b ?? last?.b, alpha: alpha ?? last?.alpha });
}

/** The lines of the table that give all their weights, as numbers. A closing line may be the last. */
function linesOf(reading: Reading, options: Options): number[][] {
  const { steps = [] } = reading;
  const vector = steps.some(({ alpha }) => alpha) ? "alpha" : "w";
  const numbers = ({ [vector]: entries, b }: PrintedWeights): number[][] => {
    if (!entries || (learnsBias(options) && b === undefined)) return [];
    return [[...entries, ...(learnsBias(options) ? [b] : [])].map(Number)];
  };
  const lines = steps.flatMap(numbers);
  return lines.length > 0 ? [...lines, ...numbers(reading)] : [];
}

/** Check calls a table right that leaves lines out, so they are counted here. */
function showsEveryUpdate(lines: readonly number[][], { updates, initial, every }: Match): boolean {
  const changes = lines.filter((line, at) => at > 0 && String(line) !== String(lines[at - 1]));
  const opensWithUpdate = !initial && (every !== "visit" || lines[0]?.some(Boolean));
  return changes.length + (opensWithUpdate ? 1 : 0) >= updates;
}

/** The parts that a reading has. `run` is the right run, if the reading agrees with it. */
export function partsIn(reading: Reading, options: Options, run?: Match): Part[] {
  const { gram, updates, iterations } = reading;
  const lines = linesOf(reading, options);
  const table = lines.length > 0 && (!run || showsEveryUpdate(lines, run));
  // A table that stops short is right too if its count is, and then its last line is not the end.
  const mayStopShort =
    run && !table && (updates ?? iterations ?? reading.passes ?? reading.b) !== undefined;
  const { w, b, alpha } = mayStopShort ? reading : finalWeights(reading);
  // "7 steps" may as well count visits or passes.
  const count = updates ?? (!run || iterations === run.updates ? iterations : undefined);
  const has: Record<Part, unknown> = {
    gram,
    table,
    alpha,
    weights: (w || options.kernel) && (b !== undefined || !learnsBias(options)),
    updates: table || count !== undefined,
  };
  return (Object.keys(has) as Part[]).filter((part) => has[part]);
}

/** A reading without whatever was not asked for. */
export function askedOf(reading: Reading, asked: readonly Part[]): Reading {
  const { w, b, alpha } = finalWeights(reading);
  const { gram, steps, updates, iterations, passes } = reading;
  const fields: Record<Part, Reading> = {
    gram: { gram },
    table: { steps },
    alpha: { alpha },
    weights: { w, b },
    updates: { updates, iterations, passes },
  };
  return defined(Object.assign({}, ...asked.map((part) => fields[part])));
}
