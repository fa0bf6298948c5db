import * as v from "valibot";
import { engineError } from "./messages.js";

export const number = v.pipe(v.number(), v.finite());
export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const countOrEnd = v.union([whole, v.literal(Infinity)]);
/** Small enough to arrive in C++ as it left. */
export const index = v.pipe(whole, v.maxValue(2 ** 31 - 1));

/** An object whose fields may all be left out, and which has no others. */
export function optionsObject<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.SchemaWithPartial<v.StrictObjectSchema<Entries, undefined>, undefined> {
  return v.partial(v.strictObject(entries));
}

/** Returns the input if it fits the schema, and otherwise throws an error that names the option. */
export function checked<Schema extends v.GenericSchema & { entries: object }>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const [step] = issues[0].path ?? [];
  const option = String(step?.key ?? "options");
  if (step && !Object.hasOwn(schema.entries, option)) {
    throw engineError("unknown-option", { option, known: Object.keys(schema.entries) });
  }
  throw engineError("bad-option", { option, value: step ? step.value : input });
}

/** The same for one argument. */
export function checkedValue<Schema extends v.GenericSchema>(
  option: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  if (!v.is(schema, input)) throw engineError("bad-option", { option, value: input });
  return input;
}
