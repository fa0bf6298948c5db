import * as v from "valibot";
import { checked, index, number, optionsObject, whole } from "./checked.js";
import {
  descentTable,
  perceptronTable,
  seededOrders,
  tieRules,
  usualMargins,
} from "./generated/tables.js";
import { engineError } from "./messages.js";

const { learner } = descentTable;
export const relatives = learner.choices;
export type Relative = (typeof relatives)[number];

export type Learner = "perceptron" | Relative;

const onlyOfDescent = Object.fromEntries(
  Object.entries(descentTable).filter(([name]) => name !== "learner" && !(name in perceptronTable)),
) as Omit<typeof descentTable, "learner" | keyof typeof perceptronTable>;

/**
 * Each option's kind, default and choices, from the two tables in cpp/perceptron. On the page the
 * perceptron is one learner among its relatives. All else in this file follows from this.
 */
export const optionTable = {
  learner: { ...learner, choices: ["perceptron", ...relatives], default: "perceptron" },
  ...perceptronTable,
  ...onlyOfDescent,
} as const;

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
  batch: number | "all";
}

export type OptionKind = keyof Kinds<never>;

/** docs/settings.md describes each. */
export type Options = {
  -readonly [Name in OptionName]?: Kinds<
    Name extends NameWith<"choices"> ? Choice<Name> : never
  >[Table[Name]["kind"]];
};

export type PerceptronOptions = Pick<Options, keyof typeof perceptronTable>;

/** docs/relatives.md describes each. */
export type DescentOptions = Pick<Options, Exclude<keyof typeof descentTable, "learner">> & {
  learner?: Relative;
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
const anyDefaults = column("default");

/** The entries that a table has a row for. */
function within<Fields extends object, Rows extends object>(
  table: Rows,
  fields: Fields,
): Pick<Fields, keyof Fields & keyof Rows> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => name in table)) as never;
}

/** What the perceptron takes when an option is left out. */
export const defaults = within(perceptronTable, anyDefaults);

export function relativeIn({ learner }: Pick<Options, "learner">): Relative | undefined {
  return learner === "perceptron" ? undefined : learner;
}

/** The same for these options' learner. A relative's η has no default: it is chosen for the data. */
export function defaultsUnder(options: Options): Options {
  const relative = relativeIn(options);
  if (!relative) return anyDefaults;
  const margin = (usualMargins as Partial<Record<Relative, number>>)[relative];
  return { ...anyDefaults, eta: undefined, margin, maxPasses: descentTable.maxPasses.default };
}

/** Whether the learner is a relative whose loss ends at a margin, and is not smooth. */
export function hasHinge({ learner = "perceptron" }: Pick<Options, "learner">): boolean {
  return learner in usualMargins;
}

/** Whether the learner's own table has the option. */
export function takes(learner: Learner, option: OptionName): boolean {
  return option in (learner === "perceptron" ? perceptronTable : descentTable);
}

/** Those that a relative takes. */
export function ofDescent(options: Options): DescentOptions {
  return within(descentTable, options) as DescentOptions;
}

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
    batch: v.union([index, v.literal("all")]),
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
export const anyLearnerSchema = optionsObject(schemas);

/** @internal */
export const optionsSchema = optionsObject(within(perceptronTable, schemas));

const descentSchema = optionsObject({
  ...within(descentTable, schemas),
  learner: v.picklist(relatives),
});

/** @internal */
export const multiclassSchema = optionsObject({
  ...within(perceptronTable, schemas),
  w0: v.array(v.array(number)),
  b0: v.array(number),
});

export function checkedOptions(options: unknown): Options {
  return checked(optionsSchema, options);
}

export function checkedDescent(options: DescentOptions): DescentOptions {
  const given = Object.entries(Object(options)).filter(([, value]) => value !== undefined);
  const [option] = given.find(([name]) => name in optionTable && !(name in descentTable)) ?? [];
  if (option)
    throw engineError("option-does-not-apply", {
      option,
      learner: options.learner ?? learner.default,
    });
  return checked(descentSchema, options);
}

/** The options that differ from their defaults. */
export function nonDefault(options: Options): Options {
  const usual = defaultsUnder(options);
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && value !== usual[name as OptionName];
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
