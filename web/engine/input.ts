import { checked } from "./checked.js";
import { type CheckedData, checkedData, type Data } from "./data.js";
import { engineError } from "./messages.js";
import {
  checkedOptions,
  type MulticlassOptions,
  multiclassSchema,
  type Options,
} from "./options.js";

/** Checked data and options, as the bindings take them. */
export interface Input {
  data: CheckedData;
  options: object;
}

export function inputOf(given: Data, options: Options | MulticlassOptions): Input {
  return withOptions(checkedData(given), options);
}

/** Among several classes, `w0` and `b0` may list every class, and then say how many there are. */
export function withOptions<Outline extends Pick<CheckedData, "dimensions" | "classCount">>(
  data: Outline,
  options: Options | MulticlassOptions,
): { data: Outline; options: object } {
  if (data.classCount === undefined) return { data, options: checkedOptions(options) };

  const { w0, b0, ...rest } = checked(multiclassSchema, options);
  const rows = w0?.length ?? b0?.length;
  if (rows === undefined) return { data, options: rest };
  if (rows === 0 || (b0 && b0.length !== rows)) {
    throw engineError("class-count", { rows, classes: b0?.length || data.classCount });
  }
  const zeros = new Array<number>(data.dimensions + (rest.lift?.length ?? 0)).fill(0);
  const classWeights = Array.from({ length: rows }, (_, k) => ({
    w: w0?.[k] ?? zeros,
    b: b0?.[k] ?? 0,
  }));
  return {
    data: { ...data, classCount: Math.max(data.classCount, rows) },
    options: { ...rest, classWeights },
  };
}
