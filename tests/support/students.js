// Students' own programs, which share nothing with the engine.

const dot = (w, x) => w.reduce((sum, weight, at) => sum + weight * x[at], 0);

/** Each gives the weights after an update on (x, y). */
const rules = {
  right: ({ w, b }, x, y) => ({ w: w.map((weight, at) => weight + y * x[at]), b: b + y }),
  "wrong-sign": (weights, x, y) => rules.right(weights, x, -y),
  "bias-not-updated": (weights, x, y) => ({ ...rules.right(weights, x, y), b: weights.b }),
  "bias-per-feature": (weights, x, y) => ({ ...rules.right(weights, x, y), b: weights.b + 2 * y }),
};

/** The updates of Li Hang's algorithm in cyclic order, with a fault if one is named. */
export function worked({ x, y }, fault = "right", most = 12) {
  const steps = [];
  let weights = { w: [0, 0], b: 0 };
  for (let visit = 0, clean = 0; clean < y.length && steps.length < most; visit++, clean++) {
    const point = visit % y.length;
    if (y[point] * (dot(weights.w, x[point]) + weights.b) > 0) continue;
    weights = rules[fault](weights, x[point], y[point]);
    steps.push({ point, ...weights });
    clean = -1;
  }
  return steps;
}

/** The right run with a line for every visit, through to its last update. */
export function visited(problem) {
  const lines = [];
  for (const step of worked(problem)) {
    const { w, b } = lines.at(-1) ?? step;
    while (lines.length % problem.y.length !== step.point)
      lines.push({ point: lines.length % problem.y.length, w, b });
    lines.push(step);
  }
  return lines;
}

export function logOf(steps) {
  return steps
    .map(({ point, w, b }) => `x${point + 1}: w = (${w.join(", ")}), b = ${b}`)
    .join("\n");
}

/** Half of them are right, and the rest have a known fault, of which the first is the commonest. */
export function classOf(size) {
  const faults = ["wrong-sign", "wrong-sign", "bias-not-updated", "wrong-sign", "bias-per-feature"];
  return Array.from({ length: size }, (_, at) => ({
    id: at % 3 === 0 ? `s${1000 + at}` : String(2_023_000 + at),
    fault: at % 2 === 0 ? undefined : faults[((at - 1) / 2) % faults.length],
  }));
}
