import type { LabError } from "../base/errors.js";
import type { Notation } from "../notation/notation.js";
import { listedOptions } from "../notation/option-words.js";
import { remark } from "../strings/sets.js";
import type { Replay } from "./belongings.js";
import type { Waiting } from "./derive.js";
import type { OwnPick } from "./run.js";
import { keyOf, type Setup } from "./setup.js";

/** What is in force at one moment, and what is waiting. */
export interface Standing {
  setup: Setup;
  notation: Notation;
  waiting: readonly Waiting[];
  picks: readonly OwnPick[];
  waitingPins: readonly Replay[];
}

/** What a change has taken off the screen without being asked to. */
export function remarksOn(
  before: Standing,
  after: Standing,
  { afresh, takes }: { afresh?: boolean; takes?: object },
): LabError[] {
  const waiting = after.waiting.filter(
    ({ name }) => !before.waiting.some((old) => old.name === name),
  );
  const names = waiting.map(({ name }) => name);
  const values = Object.fromEntries(waiting.map(({ name, layer }) => [name, layer[name]]));
  const ofSettings =
    names.length > 0
      ? [remark("settings-wait", listedOptions(before.notation, names, values))]
      : [];
  // What belongs to data that is left is expected to stay there.
  if (afresh && keyOf(after.setup.source) !== keyOf(before.setup.source)) return ofSettings;

  const count = after.waitingPins.length - before.waitingPins.length;
  return [
    ...ofSettings,
    before.picks.length > 0 && after.picks.length === 0 && !takes && remark("picks-wait"),
    count > 0 && remark("pins-wait", { count }),
    afresh && before.setup.test && !after.setup.test && remark("test-left-out"),
  ].filter((words): words is LabError => Boolean(words));
}
