import type { Run } from "../../../model/run.js";
import { indented, type Lines } from "./dialect.js";
import { seededShuffle } from "./order.js";

const pulls = {
  adaline: "y[batch] - s",
  logistic: "y[batch] / (1 + np.exp(y[batch] * s))",
  hinge: "y[batch] * (y[batch] * s <= margin)",
};
const rates = { constant: "eta", sqrt: "eta / np.sqrt(t)", inverse: "eta / t" };
const tours = { shuffled: "shuffled(0)", reshuffled: "shuffled(passes)" };

/** A relative's run to where it ended, in floating point. */
export function descending({ relative = "hinge", options, now, initialWeights, size }: Run): Lines {
  const { eta, lambda, margin, bias, order, seed, schedule = "constant", batchSize = 1 } = options;
  const { w, b } = initialWeights[0] ?? now;
  const batch = batchSize === "all" ? size : batchSize;
  const tour = tours[order as keyof typeof tours];
  const isAggressive = relative === "passive-aggressive";
  const pull = pulls[isAggressive ? "hinge" : relative];
  const length = `np.sum(X[batch] ** 2)${bias === true ? " + 1" : ""}`;
  return [
    "X, y = data[:, :-1].astype(float), data[:, -1].astype(float)",
    "n = len(y)",
    `w, b = np.array([${w?.join(", ")}], dtype=float), ${b}`,
    `eta, lam${pull.includes("margin") ? `, margin = ${eta}, ${lambda}, ${margin}` : ` = ${eta}, ${lambda}`}`,
    ...(tour ? seededShuffle(seed) : []),
    `\ntours = (${tour ?? "list(range(n))"} for passes in itertools.count())`,
    `batches = (tour[first : first + ${batch}] for tour in tours for first in range(0, n, ${batch}))`,
    `\nupdates = ${now.updates}  # where the page stopped: ${now.status}`,
    "for t, batch in zip(range(1, updates + 1), batches):",
    ...indented([
      "s = X[batch] @ w + b",
      `g = ${pull}`,
      isAggressive
        ? `rate = min(eta, np.sum(margin - y[batch] * s) / (${length})) if g.any() else 0`
        : `rate = ${rates[schedule]}`,
      "w = (1 - rate * lam) * w + rate * (g @ X[batch])",
      bias === true && "b += rate * g.sum()",
    ]),
    '\nprint("updates =", updates)\nprint("w =", w.tolist())\nprint("b =", float(b))',
  ];
}
