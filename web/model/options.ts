import { dequal } from "dequal";
import * as v from "valibot";
import type { Lab } from "../engine/lab.js";
import {
  anyLearnerSchema,
  defaultsUnder,
  multiclassSchema,
  type OptionName,
  type Options,
  optionsSchema,
  optionTable,
} from "../engine/options.js";

export const optionNames = Object.keys(optionTable) as OptionName[];

const orForEachClass = <Name extends "w0" | "b0">(name: Name) =>
  v.union([
    optionsSchema.entries[name],
    multiclassSchema.entries[name],
  ]) as never as (typeof optionsSchema.entries)[Name];

/**
 * What each of a set-up's options may be. Among several classes `w0` and `b0` have a row and an
 * entry for each class, which the page only hands on to the engine.
 */
export const optionSchemas = {
  ...anyLearnerSchema.entries,
  w0: orForEachClass("w0"),
  b0: orForEachClass("b0"),
};

export function namesIn(options: Options): OptionName[] {
  return Object.keys(options) as OptionName[];
}

export function only(options: Options, names: readonly OptionName[]): Options {
  return Object.fromEntries(names.map((name) => [name, options[name]]));
}

export function without(options: Options, names: readonly string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

/** An option's value, or else its default, if it has one. */
export function valueIn(options: Options, name: OptionName): unknown {
  return options[name] ?? defaultsUnder(options)[name];
}

export function agreeOn(name: OptionName, one: Options, other: Options): boolean {
  return dequal(valueIn(one, name), valueIn(other, name));
}

/** Whether the options make no sense together. Values that are wrong in themselves are left to the run. */
export function inConflict(lab: Lab, options: Options): boolean {
  return v.is(anyLearnerSchema, options) && lab.conflictIn(options) !== undefined;
}

/** Whether an option, with this value, has no meaning among several classes. */
export function isForTwoClasses(name: OptionName, options: Options): boolean {
  return optionTable[name].twoClassesOnly || !v.is(multiclassSchema, only(options, [name]));
}

/** Whether two sets of options differ only in ways that leave every update as it is. */
export function makeSameUpdates(one: Options, other: Options): boolean {
  // The two forms round differently.
  const isExact = valueIn(one, "arithmetic") === "exact";
  const decides = (name: OptionName): boolean => name !== "keep" && !(name === "form" && isExact);
  return optionNames.filter(decides).every((name) => agreeOn(name, one, other));
}
