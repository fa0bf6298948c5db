import * as v from "valibot";
import { courseNames } from "../courses/courses.js";
import { exampleNames } from "../courses/examples.js";
import { index, number, optionsObject, whole } from "../engine/checked.js";
import { recipeSchema } from "../engine/experiments.js";
import { limits } from "../engine/limits.js";
import { type Options, optionsSchema } from "../engine/options.js";
import type { Holdings } from "../model/belongings.js";
import { allDigits } from "../model/digits.js";
import { species } from "../model/iris.js";
import { layersIfExample } from "../model/layers.js";
import { notationSchema } from "../model/notation.js";
import { optionSchemas } from "../model/options.js";
import { fixedNames } from "../model/setup.js";
import type { Snapshot } from "../model/snapshot.js";
import { viewSchema } from "../model/view-state.js";
import { pageError } from "../strings/page-errors.js";

// The format of links, saved files and browser storage: docs/sharing.md. Readers keep these for
// good, so a change needs a new version and a migration from every older one.
const format = "perceptron-lab";
const version = 3;

/** The longest text that browsers can hold is a little over this. */
export const mostStateBytes = 500_000_000;

/**
 * One check for a whole list: a schema for each of a million numbers would be slow. JSON has plain
 * lists, and the browser's storage typed ones.
 */
const listOf = (fits: (item: unknown) => boolean): v.GenericSchema<number[]> =>
  v.custom<number[]>(
    (list) => (Array.isArray(list) || ArrayBuffer.isView(list)) && (list as number[]).every(fits),
  );

const points = v.pipe(
  v.object({
    x: listOf(Number.isFinite),
    dimensions: index,
    y: listOf(Number.isInteger),
    classCount: v.optional(v.pipe(index, v.minValue(2), v.maxValue(limits.classes))),
  }),
  v.check(({ y, classCount }) =>
    y.every((label) => (classCount ? label >= 0 && label < classCount : Math.abs(label) === 1)),
  ),
  v.check(({ x, y, dimensions }) => x.length > 0 && x.length === y.length * dimensions),
  v.transform(({ x, y, ...shape }) => ({
    ...shape,
    x: new Float64Array(x),
    y: new Int8Array(y),
  })),
);

const someOf = <Name extends string | number>(all: readonly Name[]): v.GenericSchema<Name[]> =>
  v.pipe(v.array(v.picklist(all)), v.minLength(2));

const picks = v.array(v.tuple([index, index]));

const options = optionsObject(optionSchemas);

/** Parsing would put them in the schema's order, and theirs says which was set last. */
const orderedOptions = v.custom<Options>((given) => v.is(options, given));

const replays = v.array(
  v.object({
    options,
    picks,
    swapped: v.optional(v.boolean()),
    points: v.optional(v.pipe(number, v.integer())),
  }),
);

const schema = v.object({
  source: v.variant("kind", [
    v.object({ kind: v.picklist(fixedNames) }),
    v.object({ kind: v.literal("example"), name: v.picklist(exampleNames) }),
    v.object({
      kind: v.literal("iris"),
      species: someOf(species),
      pair: v.optional(someOf(species)),
      features: v.array(v.picklist([0, 1, 2, 3])),
    }),
    v.object({
      kind: v.literal("digits"),
      digits: someOf(allDigits),
      pair: v.optional(someOf(allDigits)),
    }),
    v.object({
      kind: v.literal("generated"),
      recipe: recipeSchema,
      fitFor: v.optional(optionsSchema),
    }),
    v.object({
      kind: v.literal("own"),
      id: v.optional(v.string()),
      name: v.optional(v.string()),
      points,
      features: v.optional(v.array(v.string())),
      classes: v.optional(v.pipe(v.array(v.string()), v.minLength(2))),
      width: v.optional(v.pipe(index, v.minValue(1))),
      origin: v.optional(v.string()),
      reading: v.optional(v.looseObject({})),
    }),
  ]),
  options,
  layers: v.optional(
    v.object({
      example: v.optional(
        v.object({ course: v.picklist(courseNames), data: v.string(), options: orderedOptions }),
      ),
      own: orderedOptions,
      onPaper: v.optional(v.boolean()),
    }),
  ),
  notation: v.optional(notationSchema, {}),
  test: v.optional(
    v.variant("kind", [
      v.object({ kind: v.literal("split"), fraction: number, seed: whole }),
      v.object({ kind: v.literal("fresh"), count: index }),
      v.object({ kind: v.literal("own"), points, heldOut: v.optional(v.boolean()) }),
    ]),
  ),
  position: v.object({ step: v.union([whole, v.literal("end")]), picks }),
  view: viewSchema,
  pins: replays,
});

const holdingsSchema = v.object({
  data: v.optional(v.pick(schema, ["source", "test"])),
  picked: replays,
  pins: replays,
});

/** How many numbers the state holds itself, which decides its size. */
export function valuesIn({ source, test }: Pick<Snapshot, "source" | "test">): number {
  return (
    (source.kind === "own" ? source.points.x.length : 0) +
    (test?.kind === "own" ? test.points.x.length : 0)
  );
}

/** A snapshot, or what belongs to some data, as the browser's storage holds it. */
export function savedOf(content: Snapshot | Holdings): object {
  return { format, version, ...content };
}

function opened<Schema extends v.GenericSchema>(
  schema: Schema,
  saved: unknown,
): v.InferOutput<Schema> {
  if (!v.is(v.object({ format: v.literal(format), version: whole }), saved) || saved.version < 1)
    throw pageError("damaged-state");
  if (saved.version > version) throw pageError("newer-state");
  const { success, output, issues } = v.safeParse(schema, saved, { abortEarly: true });
  if (!success) throw pageError("damaged-part", { part: v.getDotPath(issues[0]) ?? "" });
  return output;
}

/** Each version only adds to the one before, so one schema reads them all. */
export function snapshotOf(saved: unknown): Snapshot {
  const snapshot = opened(schema, saved);
  return { ...snapshot, layers: snapshot.layers ?? layersIfExample(snapshot) };
}

export function holdingsOf(saved: unknown): Holdings {
  return opened(holdingsSchema, saved);
}

/** A set's identity, and what else its file held, stay in the reader's browser. */
function forOthers(snapshot: Snapshot): Snapshot {
  if (snapshot.source.kind !== "own") return snapshot;
  const { id: _, reading: __, ...source } = snapshot.source;
  return { ...snapshot, source };
}

export function stateText(snapshot: Snapshot): string {
  // A number takes at most 25 characters.
  if (25 * valuesIn(snapshot) > mostStateBytes) throw pageError("export-too-large");
  return JSON.stringify(savedOf(forOthers(snapshot)), (_, value) =>
    ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value,
  );
}

/** Whether text, of which the start is enough, is a saved state or what is left of one. */
export function looksLikeState(text: string): boolean {
  const ours = [/"format"\s*:\s*"perceptron-lab"/, /"source"\s*:\s*\{\s*"kind"\s*:/];
  const cutInItsName = /^\{"format"/.test(text) && `{"format":"${format}"`.startsWith(text.trim());
  return cutInItsName || ours.some((pattern) => pattern.test(text));
}

export function parseState(text: string): Snapshot {
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    const count = (bracket: string): number => text.split(bracket, 1000).length;
    throw pageError(count("{") > count("}") ? "cut-state" : "damaged-state");
  }
  return forOthers(snapshotOf(saved));
}
