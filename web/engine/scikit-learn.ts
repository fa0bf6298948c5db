import type { Job } from "../base/slices.js";
import { nonDefault, type Options } from "./options.js";
import type { State } from "./state.js";

/** The options that scikit-learn has an argument for, or that leave the weights as they are. */
const withinReach = ["form", "eta", "bias", "seed", "maxPasses", "arithmetic"];

/** Doubles may take an exact tie for a small score, and the two runs then part for good. */
const endAlike = (one: State, other: State): boolean =>
  one.updates === other.updates &&
  one.passes === other.passes &&
  [one.b, ...(one.w ?? [])].every((value, j) => {
    const twin = [other.b, ...(other.w ?? [])][j] as number;
    return Math.abs(value - twin) <= 1e-9 * Math.max(1, Math.abs(value));
  });

/** The estimator that makes the run with these options, if there is one. */
export function* matchingCall(
  options: Options,
  endOf: (options: Options) => Job<State>,
): Job<string | undefined> {
  const { eta, bias, ...rest } = nonDefault(options);
  const isWithinReach = Object.keys(rest).every((name) => withinReach.includes(name));
  if (!isWithinReach || bias === "fixed") return undefined;
  const end = yield* endOf(options);
  const inDoubles = yield* endOf({ ...options, form: "primal", arithmetic: "float64" });
  if (!endAlike(end, inDoubles)) return undefined;
  const settings = [
    "shuffle=False",
    "tol=None",
    `max_iter=${Math.max(end.passes, 1)}`,
    eta && `eta0=${eta}`,
    bias !== undefined && "fit_intercept=False",
  ];
  return `Perceptron(${settings.filter(Boolean).join(", ")})`;
}
