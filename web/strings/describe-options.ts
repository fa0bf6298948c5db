import type { Language } from "../base/language.js";
import {
  defaultsUnder,
  type Kernel,
  type OptionName,
  type Options,
  optionTable,
} from "../engine/options.js";
import { names } from "./names.js";
import { component, exactly, indexed, vector } from "./notation.js";

function kernelFormula(kernel: Kernel): string {
  return kernel.type === "rbf"
    ? `exp(−${kernel.gamma ?? 1}‖x − z‖²)`
    : `(x·z + ${kernel.constant ?? 1})^${kernel.degree ?? 2}`;
}

function productOf(factors: number[]): string {
  return factors.map((feature) => component("x", feature)).join("");
}

/** What each of an option's named values is called. */
export function wordsFor(option: OptionName, lang: Language): Partial<Record<string, string>> {
  return (names[lang] as Partial<Record<OptionName, object>>)[option] ?? {};
}

function describeValue(option: keyof Options, value: unknown, lang: Language): string {
  const text = names[lang];
  if (value === undefined) return option === "w0" ? "0" : text.none;
  const word = typeof value === "object" ? undefined : wordsFor(option, lang)[String(value)];
  if (word) return word;
  if (typeof value === "boolean") return value ? text.on : text.off;
  if (typeof value === "number") return option === "start" ? indexed("x", value) : exactly(value);
  if (typeof value === "string") return value;
  if (!Array.isArray(value)) return kernelFormula(value as Kernel);
  if (option === "lift") return value.map(productOf).join(", ");
  if (Array.isArray(value[0])) return value.map((row) => vector(row)).join(text.comma);
  return option === "order" ? vector(value, (point) => indexed("x", point)) : vector(value);
}

/** "Order: Random". An option that is not set is described by its default. */
export function describeOption(option: keyof Options, options: Options, lang: Language): string {
  const value = options[option] ?? defaultsUnder(options)[option];
  const joint = option === "tie" && lang === "en" ? " " : names[lang].colon;
  return names[lang].option[option] + joint + describeValue(option, value, lang);
}

/** The options in which `options` differs from `base`, in words. Empty if there are none. */
export function describeChanges(
  options: Options,
  base: Options,
  lang: Language,
  describe = describeOption,
): string {
  const settled = (of: Options, option: keyof Options): string =>
    JSON.stringify(of[option] ?? defaultsUnder(of)[option]);
  // Beside another learner's, only what is set is worth saying.
  const from = options.learner === base.learner ? base : { learner: options.learner };
  return (Object.keys(optionTable) as (keyof Options)[])
    .filter(
      (option) => settled(options, option) !== settled(option === "learner" ? base : from, option),
    )
    .map((option) => describe(option, options, lang))
    .join(names[lang].comma);
}
