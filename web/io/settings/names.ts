import type * as v from "valibot";
import { anyLearnerSchema } from "../../engine/options.js";
import { notationSchema } from "../../model/notation.js";

/** The fields of a kernel, which are settings beside it. */
export const kernelSettings = ["degree", "constant", "gamma"];

export const optionSettings = [...Object.keys(anyLearnerSchema.entries), ...kernelSettings];
export const notationSettings = Object.keys(notationSchema.entries);
export const dataSettings = [
  ...["state", "data", "points", "classes", "digits", "species", "features", "split"],
  ...["dataSeed", "student", "count", "dimensions", "gap", "noise"],
];

/** The settings that are declared by a schema, from which their reading follows. */
export const settingSchemas: Readonly<Partial<Record<string, v.GenericSchema>>> = {
  ...anyLearnerSchema.entries,
  ...notationSchema.entries,
};

/** `maxUpdates` is the attribute `max-updates`. */
export function attributeOf(setting: string): string {
  return setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
