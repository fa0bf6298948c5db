import * as v from "valibot";
import { LabError } from "../../base/errors.js";
import { typedNumber, typedNumbers } from "../typed.js";

/** A bare attribute, as in `<perceptron-lab standardize>`, is true. */
function flagFrom(text: string): boolean | undefined {
  return /^(true|1|)$/i.test(text) ? true : /^(false|0)$/i.test(text) ? false : undefined;
}

/** The name that the text spells, in any letter case. */
export function nameFrom<Name>(text: string, among: readonly Name[]): Name | undefined {
  return among.find((name) => String(name).toLowerCase() === text.toLowerCase());
}

/** The names in a list, if all of them are known. */
export function namesFrom<Name>(text: string, among: readonly Name[]): Name[] | undefined {
  const found = (text.match(/[^\s,，]+/g) ?? []).map((word) => nameFrom(word, among));
  return found.every((name) => name !== undefined) ? found : undefined;
}

/** Rows of numbers, with semicolons between the rows. */
export function rowsFrom(text: string): number[][] {
  return text
    .split(/[;；\n]/)
    .map(typedNumbers)
    .filter((row) => row.length > 0);
}

/** What a setting's text could stand for. Each gives undefined, or throws, if it is not that. */
const readings: ((text: string) => unknown)[] = [
  (text) => text.toLowerCase(),
  flagFrom,
  typedNumber,
  // Semicolons alone may also part the entries of one list, so rows of one number end with another.
  (text) => (/[,，].*[;；]|[;；]$/.test(text) ? rowsFrom(text) : undefined),
  (text) => (text ? typedNumbers(text) : undefined),
  (text) => (text ? rowsFrom(text) : undefined),
];

/** A fraction such as 1/3 is understood, but refused for a reason that is worth giving. */
export function isInexact(error: unknown): boolean {
  return error instanceof LabError && error.code === "not-a-decimal";
}

/** The first reading of the text that the schema accepts. */
export function valueFrom(text: string, schema: v.GenericSchema): unknown {
  for (const reading of readings) {
    try {
      const value = reading(text);
      if (value !== undefined && v.is(schema, value)) return value;
    } catch (error) {
      if (isInexact(error)) throw error;
      // Not a number, or not a list of them.
    }
  }
  return undefined;
}

/** The text that reads back as this value. */
export function textOf(value: unknown): string {
  if (!Array.isArray(value) || !Array.isArray(value[0])) return String(value);
  return value.join(";") + (value[0].length === 1 ? ";" : "");
}

/** Examples of what a schema takes, for the message about a bad setting. */
export function examplesOf(schema: v.GenericSchema): string[] {
  const { type, wrapped, options = [], item, literal } = schema as SchemaParts;
  if (wrapped) return examplesOf(wrapped);
  if (item) return [item.type === "array" ? "0,1;0,0" : "0,2,2"];
  if (type === "boolean") return ["true", "false"];
  if (type === "literal") return [String(literal)];
  if (type === "number") return v.is(schema, 0.5) ? [] : ["0", "1", "…"];
  return options.flatMap((option) => (typeof option === "object" ? examplesOf(option) : option));
}

interface SchemaParts extends v.GenericSchema {
  wrapped?: v.GenericSchema;
  options?: (v.GenericSchema | string)[];
  item?: v.GenericSchema;
  literal?: unknown;
}
