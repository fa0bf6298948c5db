import type { LabError } from "../base/errors.js";
import type { Notation } from "../notation/notation.js";
import { listedOptions } from "../notation/option-words.js";
import { remark } from "../strings/sets.js";
import type { Replay } from "./belongings.js";
import type { Waiting } from "./derive.js";
import type { Layered } from "./layers.js";
import { writingNames } from "./notation.js";
import { agreeOn, namesIn } from "./options.js";
import type { OwnPick } from "./run.js";
import { keyOf } from "./setup.js";

/** What is in force at one moment, and what is waiting. */
export interface Standing {
  setup: Layered;
  notation: Notation;
  waiting: readonly Waiting[];
  picks: readonly OwnPick[];
  waitingPins: readonly Replay[];
}

/** The reader's own settings that went when an example or a file replaced them. */
function settingsDropped(before: Standing, { setup }: Standing): LabError[] {
  const { own } = before.setup.layers;
  const now = { ...setup.options, ...setup.layers.own };
  const names = namesIn(own).filter((name) => !agreeOn(name, own, now));
  const ways = writingNames
    .map((name) => [name, before.setup.notation[name]] as const)
    .filter(([name, way]) => way && way !== setup.notation[name]);
  const words = listedOptions(before.notation, names, own, Object.fromEntries(ways));
  return words.en ? [remark("settings-dropped", words)] : [];
}

/** What a change has taken off the screen without being asked to. */
export function remarksOn(
  before: Standing,
  after: Standing,
  { afresh, replaces, takes }: { afresh?: boolean; replaces?: boolean; takes?: object },
): LabError[] {
  const waiting = after.waiting.filter(
    ({ name }) => !before.waiting.some((old) => old.name === name),
  );
  const names = waiting.map(({ name }) => name);
  const values = Object.fromEntries(waiting.map(({ name, layer }) => [name, layer[name]]));
  const ofSettings = replaces ? settingsDropped(before, after) : [];
  if (names.length > 0)
    ofSettings.push(remark("settings-wait", listedOptions(before.notation, names, values)));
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
