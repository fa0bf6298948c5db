import * as v from "valibot";
import { checked, index, number, optionsObject, whole } from "./checked.js";
import { optionTable, seededOrders, tieRules } from "./generated/tables.js";

/**
 * Each option's kind, default and choices, from cpp/perceptron/options.hpp. All else in this file
 * follows from it.
 */
export { optionTable };

type Table = typeof optionTable;
export type OptionName = keyof Table;
type NameWith<Field extends string> = {
  [Name in OptionName]: Table[Name] extends Record<Field, unknown> ? Name : never;
}[OptionName];

type Choice<Name extends NameWith<"choices">> = Table[Name]["choices"][number];

export type Kernel =
  { type: "polynomial"; degree?: number; constant?: number } | { type: "rbf"; gamma?: number };

/** The type of each kind of option. */
interface Kinds<Names> {
  choice: Names;
  /** A name, or the points to update on. */
  order: Names | number[];
  number: number;
  index: number;
  whole: number;
  flag: boolean;
  bias: boolean | "fixed";
  numbers: number[];
  products: number[][];
  kernel: Kernel;
}

export type OptionKind = keyof Kinds<never>;

/** docs/settings.md describes each. */
export type Options = {
  -readonly [Name in OptionName]?: Kinds<
    Name extends NameWith<"choices"> ? Choice<Name> : never
  >[Table[Name]["kind"]];
};

type ForAnyClasses = {
  [Name in OptionName]: Table[Name]["twoClassesOnly"] extends true ? never : Name;
}[OptionName];

/** The initial weights have a row, and an entry, for each class. */
export type MulticlassOptions = Pick<Options, Exclude<ForAnyClasses, "w0" | "b0">> & {
  w0?: number[][];
  b0?: number[];
};

function column<Field extends string>(
  field: Field,
): { [Name in NameWith<Field>]: (Table[Name] & Record<Field, unknown>)[Field] } {
  const rows = Object.entries(optionTable).filter(([, row]) => field in row);
  return Object.fromEntries(rows.map(([name, row]) => [name, row[field as never]])) as never;
}

export const choices = column("choices");
/** What is taken when an option is left out. */
export const defaults = column("default");

function schemaOf(row: Table[OptionName]): v.GenericSchema {
  const names = v.picklist("choices" in row ? row.choices : []);
  const schemas: Record<OptionKind, v.GenericSchema> = {
    choice: names,
    order: v.union([names, v.array(index)]),
    number,
    index,
    whole,
    flag: v.boolean(),
    bias: v.union([v.boolean(), v.literal("fixed")]),
    numbers: v.array(number),
    products: v.array(v.array(index)),
    kernel: v.union([
      v.strictObject({
        type: v.literal("polynomial"),
        degree: v.optional(index),
        constant: v.optional(number),
      }),
      v.strictObject({ type: v.literal("rbf"), gamma: v.optional(number) }),
    ]),
  };
  return schemas[row.kind];
}

const schemas = Object.fromEntries(
  Object.entries(optionTable).map(([name, row]) => [name, schemaOf(row)]),
) as { [Name in OptionName]: v.GenericSchema<NonNullable<Options[Name]>> };

/** @internal */
export const optionsSchema = optionsObject(schemas);

/** @internal */
export const multiclassSchema = optionsObject({
  ...schemas,
  w0: v.array(v.array(number)),
  b0: v.array(number),
});

export function checkedOptions(options: unknown): Options {
  return checked(optionsSchema, options);
}

/** The options that differ from their defaults. */
export function nonDefault(options: Options): Options {
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && value !== defaults[name as keyof typeof defaults];
  const lift = options.lift?.length ? options.lift : undefined;
  return Object.fromEntries(Object.entries({ ...options, lift }).filter(differs));
}

export function usesSeed(order: Options["order"]): boolean {
  return seededOrders.some((name) => name === order);
}

/** What a score of 0 predicts, and whether training goes by that or calls it a mistake. */
export function tieRule({ tie = defaults.tie }: Options): {
  predicts: boolean;
  prediction: number;
} {
  return tieRules[tie];
}
