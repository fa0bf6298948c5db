// The SIMD searches as WebAssembly runs them, against big integers, at sizes where each switches on.
import fc from "fast-check";
import { expect, test } from "vitest";
import { lab } from "./support/examples.js";
import { replay } from "./support/reference.js";

/** Tenths tie all the time, and a nudge in the 13th decimal puts a score just beside a tie. */
function tenths({ points, dimensions, filled = 1, flipped = 0, seed }) {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: points * (dimensions + 1) });
  const x = Float64Array.from({ length: points * dimensions }, (_, at) => {
    const draw = draws[at];
    const nudge = seed % 2 === 0 ? 0 : (draw % 3) - 1;
    return draw >= 10_000 * filled ? 0 : (((draw % 41) - 20) * 1e12 + nudge) / 1e13;
  });
  const y = Int8Array.from({ length: points }, (_, point) => {
    let score = 0.1;
    for (let j = 0; j < dimensions; j++) score += Math.sin(j + seed) * x[point * dimensions + j];
    return score > 0 === draws[x.length + point] >= 10_000 * flipped ? 1 : -1;
  });
  return { x, dimensions, y };
}

/** When no weights can satisfy the margin, the first pass updates on every point in turn. */
function tourOf(data, { order, seed }) {
  const trainer = lab.trainer(data, { order, seed, margin: 1e50, maxPasses: 1 });
  trainer.run();
  return trainer.picks();
}

const cases = [
  ["directions", { points: 500, dimensions: 3 }, { maxPasses: 150 }],
  ["directions with a margin", { points: 300, dimensions: 8 }, { maxPasses: 60, margin: 0.7 }],
  ["shuffled directions", { points: 333, dimensions: 5 }, { maxPasses: 80, order: "shuffled" }],
  ["directions, then the watch list", { points: 4000, dimensions: 3 }, { maxPasses: 130 }],
  ["the watch list", { points: 900, dimensions: 13 }, { maxPasses: 90 }],
  [
    "a shuffled copy",
    { points: 2000, dimensions: 12, flipped: 0.2 },
    { maxPasses: 5, order: "shuffled" },
  ],
  ["sparse rows", { points: 400, dimensions: 90, filled: 0.1, flipped: 0.1 }, { maxPasses: 40 }],
  ["moments", { points: 4200, dimensions: 5, flipped: 0.1 }, { maxPasses: 3, form: "dual" }],
  ["Gram rows", { points: 301, dimensions: 6, flipped: 0.1 }, { maxPasses: 30, form: "dual" }],
  [
    "sweeps",
    { points: 203, dimensions: 11, flipped: 0.1 },
    { maxUpdates: 250, order: "random", keep: "pocket" },
  ],
  ["standardised points", { points: 300, dimensions: 10 }, { maxPasses: 80, standardize: true }],
];

test.each(cases)("%s give the run that big integers give", (_, shape, options) => {
  for (const seed of [1, 2]) {
    const data = tenths({ ...shape, seed });
    const run = lab.inspector(data, { ...options, seed });
    const { w, b, errors, kept } = run.run();
    const expected = replay(run.sight.points(), run.picks(), {
      places: options.standardize ? 40 : 13,
      margin: options.margin,
      tour: options.order === "random" ? undefined : tourOf(data, { ...options, seed }),
      countErrors: kept !== undefined,
    });
    expect({ w, b, errors, fewest: kept?.errors }).toEqual(expected);
    run.dispose();
  }
});

/** Whole numbers, on which a plain loop in doubles is exact, and ties are common. */
function wholes(points, dimensions, classes, seed) {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: points * (dimensions + 1) });
  const x = Array.from({ length: points }, (_, i) =>
    draws.slice(i * dimensions, (i + 1) * dimensions).map((draw) => (draw % 7) - 3),
  );
  return { x, y: x.map((row, i) => (row[0] + 3 + (draws.at(-1 - i) % 2)) % classes) };
}

const dot = (w, x) => x.reduce((sum, value, j) => sum + value * w[j], w.at(-1));
const plus = (w, step, x) => w.map((weight, j) => weight + step * (x[j] ?? 1));

test.each([
  [3, 5],
  [7, 17],
])("%i classes with %i features give the run of a plain loop", (classes, dimensions) => {
  const { x, y } = wholes(700, dimensions, classes, classes);
  const w = Array.from({ length: classes }, () => new Array(dimensions + 1).fill(0));
  for (let visit = 0; visit < 8 * x.length; visit++) {
    const i = visit % x.length;
    const scores = w.map((row) => dot(row, x[i]));
    const predicted = scores.indexOf(Math.max(...scores));
    w[y[i]] = plus(w[y[i]], 1, x[i]);
    w[predicted] = plus(w[predicted], -1, x[i]);
  }
  const state = lab.multiclass({ x, y }, { maxPasses: 8 }).run();
  expect(state.w.map((row, k) => [...row, state.b[k]])).toEqual(w);
});

test.each([3, 11])(
  "batches and the vote on %i features are those of a plain loop",
  (dimensions) => {
    const { x, y: classes } = wholes(900, dimensions, 2, dimensions);
    const data = { x, y: classes.map((label) => 2 * label - 1) };
    const isWrong = (w, i) => data.y[i] * dot(w, x[i]) <= 0;
    const stepped = (w, i) => plus(w, data.y[i], x[i]);

    let w = new Array(dimensions + 1).fill(0);
    for (let update = 0; update < 15; update++) {
      w = [...x.keys()].filter(isWrong.bind(null, w)).reduce(stepped, w);
    }
    const batch = lab.train(data, { order: "batch", maxUpdates: 15 });
    expect([...batch.w, batch.b]).toEqual(w);

    w = w.map(() => 0);
    const votes = x.map(() => 0);
    for (const i of x.keys()) {
      if (isWrong(w, i)) w = stepped(w, i);
      for (const k of x.keys()) votes[k] += dot(w, x[k]) >= 0 ? 1 : -1;
    }
    const trainer = lab.trainer(data, { keep: "voted", maxPasses: 1 });
    trainer.run();
    expect(trainer.testError({ x, y: votes.map((vote) => (vote >= 0 ? 1 : -1)) })).toBe(0);
  },
);

test("a short RBF run, whose sums are in floats, is the start of a long one", () => {
  const data = tenths({ points: 4200, dimensions: 4, flipped: 0.1, seed: 1 });
  const options = { form: "dual", kernel: { type: "rbf", gamma: 0.4 } };
  const short = lab.train(data, { ...options, maxUpdates: 600 });
  const long = lab.trainer(data, { ...options, maxUpdates: 1e6 }).seek(600);
  expect(short).toEqual({ ...long, status: "limit" });
});
