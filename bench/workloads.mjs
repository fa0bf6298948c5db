// What `npm run bench` times. Each workload names its sizes, our call, the function of peers.py
// that does the same job, and the least ratio of the peer's time to ours.
import { readData } from "../dist/index.js";
import { csvOf, libsvmOf, rowsOf } from "./files.mjs";
import { digits, images, splitCube, wordCounts, written } from "./points.mjs";

const sizes = [10_000, 100_000];
const noisy = (points, seed) => splitCube({ points, dimensions: 10, flipped: 0.1, seed });

/** A run, against a peer that is told how many passes and updates it took. */
function training(name, options, peer, required, rest = {}) {
  return {
    name,
    sizes,
    data: noisy,
    required,
    peer,
    ours: (lab, data) => lab.train(data, options),
    ...rest,
  };
}

/** The same, where the peer must reach our weights: these points meet no tie. */
const agreeing = (...row) => ({ ...training(...row), agrees: true });

const passes = { maxPasses: 20 };
const updates = { maxUpdates: 2000 };
const dual = { ...updates, form: "dual" };
const pictures = { sizes: [12_000], data: images };
const words = { sizes: [4000], data: wordCounts };

function finished(trainer, ask = () => {}) {
  const state = trainer.run();
  ask(trainer);
  trainer.dispose();
  return state;
}

function trialsOf(options, runs) {
  return (lab, data) => {
    const { seeds } = lab.trials(data, options, { runs });
    return { runs, updates: options.maxUpdates, seeds };
  };
}

function reading(name, write, peer, required, rest = {}) {
  const ours = (_, bytes) => readData(bytes);
  return { name, sizes, data: noisy, write, ours, peer, required, ...rest };
}

export const workloads = [
  agreeing("flat", {}, "scikit_learn", 5, {
    sizes: [100_000],
    data: (points, seed) => splitCube({ points, dimensions: 2, gap: 1e-4, seed }),
  }),
  agreeing("wide", { maxPasses: 1000 }, "scikit_learn", 15, {
    sizes: [20_000],
    data: (points, seed) => splitCube({ points, dimensions: 50, gap: 5e-3, seed }),
  }),
  agreeing("noisy", passes, "scikit_learn", 1.5),
  {
    name: "shuffled-trials",
    sizes: [400],
    data: (points, seed) => splitCube({ points, dimensions: 4, gap: 0.005, seed }),
    ours: trialsOf({ order: "shuffled" }, 500),
    told: (lab, data, { seeds }) => ({
      passes: seeds.map((seed) => lab.train(data, { order: "shuffled", seed }).passes),
    }),
    peer: "scikit_learn_trials",
    required: 10,
  },

  training("polynomial", { ...dual, kernel: { type: "polynomial" } }, "numpy_polynomial", 1.5),
  training("dual", dual, "numpy_dual", 1.5),
  {
    // Many scores are exactly 0, and a third has too many digits to prove that cheaply.
    name: "dual-ties",
    sizes: [4000],
    data: (points, seed) =>
      splitCube({ points, dimensions: 3, flipped: 0.2, seed, write: written.third }),
    ours: (lab, data) =>
      lab.train(data, { form: "dual", order: "batch", bias: false, maxUpdates: 20 }),
    mostMilliseconds: 50,
  },
  training("rbf", { ...dual, kernel: { type: "rbf", gamma: 0.5 } }, "numpy_rbf", 1),
  agreeing("pocket", { ...updates, keep: "pocket" }, "numpy_pocket", 1.5),
  training("random", { ...updates, order: "random" }, "numpy_random", 1.5),
  {
    name: "pocket-trials",
    sizes: [500, 5000],
    data: (points, seed) => splitCube({ points, dimensions: 4, flipped: 0.1, seed }),
    ours: trialsOf({ order: "random", keep: "pocket", maxUpdates: 50 }, 200),
    peer: "numpy_pocket_trials",
    required: 2,
  },
  training("shuffled", { ...passes, order: "shuffled" }, "scikit_learn_shuffled", 1),
  agreeing("float64", { ...passes, arithmetic: "float64" }, "scikit_learn", 1),
  agreeing("standardised", { ...passes, standardize: true }, "scikit_learn_scaled", 1),

  agreeing("images", { maxPasses: 10 }, "scikit_learn", 2, pictures),
  agreeing("images-as-rows", { maxPasses: 10 }, "scikit_learn", 1, { ...pictures, write: rowsOf }),
  training(
    "images-standardised",
    { maxPasses: 10, standardize: true },
    "scikit_learn_scaled",
    1,
    pictures,
  ),
  training("words", {}, "scikit_learn_made_sparse", 2, words),
  {
    name: "words-analyze",
    ...words,
    ours: (lab, data) => lab.analyze(data),
    peer: "highs",
    required: 0.5,
  },

  {
    name: "test-error",
    sizes,
    data: noisy,
    prepare: (lab, data) => {
      const trainer = lab.trainer(data, passes);
      trainer.run();
      return trainer;
    },
    ours: (_, data, trainer) => [...Array(10)].map(() => trainer.testError(data)),
    peer: "numpy_test_errors",
    required: 0.5,
  },
  {
    name: "gram",
    sizes: [2000],
    data: (points, seed) => splitCube({ points, dimensions: 100, seed }),
    ours: (lab, data) => lab.gram(data),
    mostMilliseconds: 500,
  },
  {
    name: "step-10000-times",
    sizes,
    data: noisy,
    ours: (lab, data) => {
      const trainer = lab.trainer(data);
      for (let update = 0; update < 10_000; update++) trainer.step();
      trainer.dispose();
    },
    mostMilliseconds: 80,
  },

  reading("csv", csvOf, "numpy_loadtxt", 0.3),
  reading("libsvm", libsvmOf, "scikit_learn_reading", 0.6),
  reading("words-libsvm", libsvmOf, "scikit_learn_reading", 0.5, words),
  reading("words-from-file", libsvmOf, "scikit_learn_from_file", 0.5, {
    ...words,
    ours: async (lab, bytes) => lab.train(await readData(bytes)),
  }),

  agreeing("margin", { ...passes, margin: 1 }, "scikit_learn_hinge", 1.5),
  training("reshuffled", { ...passes, order: "reshuffled" }, "scikit_learn_reshuffled", 1.5),
  agreeing("batch", { order: "batch", maxUpdates: 200 }, "numpy_batch", 1.5),
  agreeing("fixed-bias", { ...passes, bias: "fixed" }, "scikit_learn_no_bias", 1.5),
  training("difference", { ...passes, rule: "difference", tie: "positive" }, "scikit_learn", 1.5),
  training("averaged", { ...passes, keep: "averaged" }, "scikit_learn_averaged", 1.5),
  training(
    "lift",
    {
      ...passes,
      lift: [
        [0, 1],
        [0, 0],
      ],
    },
    "scikit_learn_lifted",
    1.5,
  ),
  {
    name: "voted",
    sizes,
    data: noisy,
    ours: (lab, data) =>
      finished(lab.trainer(data, { ...updates, keep: "voted" }), (run) => run.testError(data)),
    peer: "numpy_voted",
    required: 1.5,
  },
  {
    name: "digits",
    sizes: [1797, 17_970],
    data: digits,
    ours: (lab, data) => finished(lab.multiclass(data, { maxPasses: 50 })),
    peer: "mlpack_classes",
    required: 1.5,
  },
];
