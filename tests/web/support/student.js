// A student's program, written apart from the engine, with each line of it open to change.

export const dot = (u, v) => u.reduce((sum, value, j) => sum + value * v[j], 0);

/** What each known fault changes. */
export const faultyLines = {
  "wrong-sign": { newWeight: (weight, change) => weight - change },
  "bias-not-updated": { biasStep: () => 0 },
  "bias-without-eta": { biasStep: (_, label) => label },
  "bias-per-feature": { biasStep: (eta, label, dimensions) => eta * label * dimensions },
  "integer-weights": { newWeight: (weight, change) => Math.trunc(weight + change) + 0 },
};

/**
 * Runs the loop, and returns every visit as `{ pass, visit, point, x, y, score, mistake, before,
 * w, b, alpha }`. `round` stands for paper: it takes away the error of binary fractions.
 */
export function studentRun(data, program = {}) {
  const {
    eta = 1,
    restarts = false,
    mostPasses = 1000,
    scoreOf = ({ w, b }, x) => dot(w, x) + b,
    orderOf = () => data.y.keys(),
    round = (value) => Number(value.toFixed(9)) + 0,
    isMistake = (score, label) => label * score <= 0,
    newWeight = (weight, change) => weight + change,
    biasStep = (rate, label) => rate * label,
  } = program;
  const { x: points, y: labels } = data;
  const start = {
    w: program.w0 ?? points[0].map(() => 0),
    b: program.b0 ?? 0,
    alpha: labels.map(() => 0),
  };
  const visits = [];
  let now = start;
  let isClean = false;
  for (let pass = 1; !isClean && pass <= mostPasses; pass++) {
    isClean = true;
    for (const point of orderOf(pass)) {
      const [x, y, before] = [points[point], labels[point], now];
      const score = round(scoreOf(now, x));
      const mistake = isMistake(score, y);
      if (mistake) {
        now = {
          w: now.w.map((weight, j) => round(newWeight(weight, eta * y * x[j]))),
          b: round(now.b + biasStep(eta, y, x.length)),
          alpha: now.alpha.map((alpha, i) => (i === point ? round(alpha + eta) : alpha)),
        };
        isClean = false;
      }
      visits.push({ pass, visit: visits.length + 1, point, x, y, score, mistake, before, ...now });
      if (mistake && restarts) break;
    }
  }
  const updates = visits
    .filter(({ mistake }) => mistake)
    .map((visit, k) => ({ ...visit, k: k + 1 }));
  const passes = visits
    .filter(({ pass }, k) => visits[k + 1]?.pass !== pass)
    .map((visit) => ({
      ...visit,
      errors: updates.filter(({ pass }) => pass === visit.pass).length,
    }));
  return { data, eta, start, visits, updates, passes, end: now, converged: isClean };
}
