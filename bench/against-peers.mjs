import assert from "node:assert/strict";
import { javascriptLoop } from "./peers.mjs";
import { splitCube } from "./points.mjs";
import { local, median, race, rounded } from "./timing.mjs";

export const workloads = {
  flat: { cube: { points: 100_000, dimensions: 2, gap: 1e-4 }, required: 5, aim: 20 },
  wide: {
    cube: { points: 20_000, dimensions: 50, gap: 5e-3 },
    options: { maxPasses: 1000 },
    required: 8,
    aim: 30,
  },
  noisy: {
    cube: { points: 100_000, dimensions: 10, flipped: 0.1 },
    options: { maxPasses: 20 },
    required: 1.5,
    aim: 3,
  },
};

/** These points meet no tie, so a loop in doubles takes the same path and differs by rounding. */
function checkAnswer({ w, b }, expected) {
  const error = Math.hypot(...[...w, b].map((weight, j) => weight - expected[j]));
  assert.ok(error <= 1e-9 * Math.hypot(...expected), "The weights differ from a peer's.");
}

function verdict(ratio, required, aim = required) {
  if (ratio < required) return "MISSED";
  return ratio < aim ? "required" : "aim";
}

export function singleRuns({ cube, options, required, aim }) {
  return async function* (lab, peers, seeds) {
    for (const seed of seeds) {
      const data = splitCube({ ...cube, seed });
      const peer = peers.on(data);
      const state = lab.train(data, options);
      const { passes, updates } = state;
      checkAnswer(state, javascriptLoop(data, passes));
      checkAnswer(state, (await peer("scikit_learn", passes)).weights);

      const contestants = {
        ours: local(() => lab.train(data, options)),
        scikit: async () => (await peer("scikit_learn", passes)).ms,
        mlpack: async () => (await peer("mlpack_perceptron", passes)).ms,
        loop: local(() => javascriptLoop(data, passes)),
      };
      // One collection of garbage can double a short run, so its median needs more rounds.
      const ms = await race(contestants, passes < 100 ? 15 : 5);
      const ahead = ms.ours < Math.min(ms.mlpack, ms.loop);
      yield {
        seed,
        passes,
        updates,
        ms: rounded(ms.ours),
        "× scikit-learn": rounded(ms.scikit / ms.ours),
        "× mlpack": rounded(ms.mlpack / ms.ours),
        "× JavaScript": rounded(ms.loop / ms.ours),
        meets: verdict(ahead ? ms.scikit / ms.ours : 0, required, aim),
      };
    }
  };
}

export async function* shuffledTrials(lab, peers, seeds) {
  const options = { order: "shuffled" };
  for (const gap of [0.05, 0.005, 0]) {
    for (const seed of seeds) {
      const data = splitCube({ points: 400, dimensions: 4, gap, seed });
      const peer = peers.on(data);
      const run = () => lab.trials(data, options, { runs: 2000 });
      const { seeds: orders, updates } = run();
      const passes = orders.map((order) => lab.train(data, { ...options, seed: order }).passes);
      const ms = await race(
        { ours: local(run), scikit: async () => (await peer("scikit_learn_trials", passes)).ms },
        3,
      );
      yield {
        gap,
        seed,
        passes: median(passes),
        updates: median(updates),
        ms: rounded(ms.ours),
        "× scikit-learn": rounded(ms.scikit / ms.ours),
        meets: verdict(ms.scikit / ms.ours, 30),
      };
    }
  }
}
