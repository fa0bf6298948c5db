import * as v from "valibot";
import type { Job } from "../base/slices.js";
import { checked, optionsObject } from "./checked.js";
import { type Data, ofTwoClasses } from "./data.js";
import type * as native from "./generated/bindings.js";
import type { Native } from "./native.js";

/** Novikoff's R, γ and (R/γ)², over (x, 1) when there is a bias. */
export type Separable = { separable: true } & native.Separator;

/** Positive weights that sum to 1, with Σ weight·y·(x, 1) = 0. */
export interface Inseparable {
  separable: false;
  witness: native.WitnessTerm[];
}

export type Verdict = Separable | Inseparable | { separable: null; reason: string };

export interface AnalysisOptions {
  bias?: boolean;
}

const schema = optionsObject({ bias: v.boolean() });

export function analyzing(engine: Native, data: Data, options: AnalysisOptions): Job<Verdict> {
  const { bias = true } = checked(schema, options);
  return verdictOf(engine, (module) => new module.Analyzer(ofTwoClasses(data), bias));
}

export function* verdictOf(
  engine: Native,
  start: (module: native.MainModule) => native.Analyzer | null,
): Job<Verdict> {
  const { separator, witness, undecided } = yield* engine.drive(start);
  if (separator) return { separable: true, ...separator };
  return witness.length > 0
    ? { separable: false, witness }
    : { separable: null, reason: String(undecided) };
}
