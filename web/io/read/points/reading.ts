import * as v from "valibot";

const texts = v.array(v.string());
const named = v.array(v.object({ key: v.string(), name: v.string() }));
const readingSchema = v.object({
  /** The header of the file, with "" for a column without a name. */
  headings: texts,
  features: texts,
  classes: texts,
  /** Every class of the label column, whether or not it is used. */
  labelClasses: named,
  /** For each of `choices.features` that holds words, its values. */
  categories: v.array(v.nullable(named)),
  /** With nothing left to guess. Given again, they yield the same points. */
  choices: v.object({
    label: v.number(),
    features: v.array(v.number()),
    negative: v.optional(v.string()),
    positive: v.optional(v.string()),
    classes: v.optional(v.literal("all")),
    decimal: v.optional(v.picklist([".", ","])),
  }),
});

/** How a table became points, by which a test file is read the same way. It is plain JSON. */
export type Reading = v.InferOutput<typeof readingSchema>;

/** The reading of some points, or one that was saved, unless it is damaged. */
export function readingOf(source?: object): Reading | undefined {
  const { success, output } = v.safeParse(readingSchema, source);
  return success ? output : undefined;
}
