import { dequal } from "dequal";
import { type Control, frontOptions } from "./layout.js";
import { agreeOn, optionNames } from "./options.js";
import type { OwnSets } from "./own-sets.js";
import type { Checkpoint } from "./snapshot.js";

/**
 * The controls that a change amounts to using, by whatever route it came. `own` is the reader's
 * data so far, which it takes no editing to go back to.
 */
export function controlsUsed(from: Checkpoint, to: Checkpoint, own: OwnSets): Control[] {
  // An example's settings come and go with its data, and so are that control's.
  const { example, own: settings } = to.layers;
  const ofExample = (from.layers === to.layers && example?.options) || {};
  const used: Control[] = optionNames
    .filter((option) => !agreeOn(option, from.options, to.options))
    .filter((option) => option in settings || !(option in ofExample))
    .map((option) => frontOptions.find((control) => control === option) ?? "more");
  const { picks } = to.position;
  if (!dequal(from.notation, to.notation)) used.push("more");
  if (picks.length > 0 && !dequal(from.position.picks, picks)) used.push("order");
  if (from.source !== to.source || from.test !== to.test) used.push("data");
  if (to.source.kind === "own" && !own.offers(to.source)) used.push("edit");
  return used;
}
