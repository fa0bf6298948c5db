// What `npm run bench` times. Each workload names its sizes, our call, and the function of peers.py
// that does the same job. A `floor` is the least ratio of the peer's time to ours that passes.
import { readData } from "../dist/index.js";
import { csvOf, libsvmOf, rowsOf } from "./files.mjs";
import { digits, images, splitCube, wordCounts, written } from "./points.mjs";

const sizes = [10_000, 100_000];
const noisy = (points, seed) => splitCube({ points, dimensions: 10, flipped: 0.1, seed });

/** A run, against a peer that is told how many passes and updates it took. */
function training(name, options, peer, rest = {}) {
  return {
    name,
    sizes,
    data: noisy,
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

/** A relative, which must reach the weights of scikit-learn's SGDClassifier. */
function descending(name, options, peer) {
  const ours = (lab, data) => finished(lab.descent(data, { ...passes, ...options }));
  return { name, sizes, data: noisy, ours, peer, agrees: true, floor: 1 };
}

function trialsOf(options, runs) {
  return (lab, data) => {
    const { seeds } = lab.trials(data, options, { runs });
    return { runs, updates: options.maxUpdates, seeds };
  };
}

function reading(name, write, peer, rest = {}) {
  const ours = (_, bytes) => readData(bytes);
  return { name, sizes, data: noisy, write, ours, peer, ...rest };
}

export const workloads = [
  agreeing("flat", {}, "scikit_learn", {
    floor: 4,
    sizes: [100_000],
    data: (points, seed) => splitCube({ points, dimensions: 2, gap: 1e-4, seed }),
  }),
  agreeing("wide", { maxPasses: 1000 }, "scikit_learn", {
    floor: 15,
    sizes: [20_000],
    data: (points, seed) => splitCube({ points, dimensions: 50, gap: 5e-3, seed }),
  }),
  agreeing("noisy", passes, "scikit_learn", { floor: 1.3 }),
  {
    name: "shuffled-trials",
    sizes: [400],
    data: (points, seed) => splitCube({ points, dimensions: 4, gap: 0.005, seed }),
    ours: trialsOf({ order: "shuffled" }, 500),
    told: (lab, data, { seeds }) => ({
      passes: seeds.map((seed) => lab.train(data, { order: "shuffled", seed }).passes),
    }),
    peer: "scikit_learn_trials",
  },

  training("polynomial", { ...dual, kernel: { type: "polynomial" } }, "numpy_polynomial"),
  training("dual", dual, "numpy_dual", { floor: 10 }),
  {
    // Many scores are exactly 0, and a third has too many digits to prove that cheaply.
    name: "dual-ties",
    sizes: [4000],
    data: (points, seed) =>
      splitCube({ points, dimensions: 3, flipped: 0.2, seed, write: written.third }),
    ours: (lab, data) =>
      lab.train(data, { form: "dual", order: "batch", bias: false, maxUpdates: 20 }),
  },
  training("rbf", { ...dual, kernel: { type: "rbf", gamma: 0.5 } }, "numpy_rbf"),
  agreeing("pocket", { ...updates, keep: "pocket" }, "numpy_pocket"),
  training("random", { ...updates, order: "random" }, "numpy_random"),
  {
    name: "pocket-trials",
    sizes: [500, 5000],
    data: (points, seed) => splitCube({ points, dimensions: 4, flipped: 0.1, seed }),
    ours: trialsOf({ order: "random", keep: "pocket", maxUpdates: 50 }, 200),
    peer: "numpy_pocket_trials",
  },
  training("shuffled", { ...passes, order: "shuffled" }, "scikit_learn_shuffled"),
  agreeing("float64", { ...passes, arithmetic: "float64" }, "scikit_learn"),
  agreeing("standardised", { ...passes, standardize: true }, "scikit_learn_scaled"),

  agreeing("images", { maxPasses: 10 }, "scikit_learn", pictures),
  agreeing("images-as-rows", { maxPasses: 10 }, "scikit_learn", { ...pictures, write: rowsOf }),
  training(
    "images-standardised",
    { maxPasses: 10, standardize: true },
    "scikit_learn_scaled",
    pictures,
  ),
  training("words", {}, "scikit_learn_made_sparse", words),
  {
    name: "words-analyze",
    ...words,
    ours: (lab, data) => lab.analyze(data),
    peer: "highs",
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
  },
  {
    name: "gram",
    sizes: [2000],
    data: (points, seed) => splitCube({ points, dimensions: 100, seed }),
    ours: (lab, data) => lab.gram(data),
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
  },

  reading("csv", csvOf, "numpy_loadtxt"),
  reading("libsvm", libsvmOf, "scikit_learn_reading"),
  reading("words-libsvm", libsvmOf, "scikit_learn_reading", words),
  reading("words-from-file", libsvmOf, "scikit_learn_from_file", {
    ...words,
    ours: async (lab, bytes) => lab.train(await readData(bytes)),
  }),

  agreeing("margin", { ...passes, margin: 1 }, "scikit_learn_hinge"),
  training("reshuffled", { ...passes, order: "reshuffled" }, "scikit_learn_reshuffled"),
  agreeing("batch", { order: "batch", maxUpdates: 200 }, "numpy_batch"),
  agreeing("fixed-bias", { ...passes, bias: "fixed" }, "scikit_learn_no_bias"),
  training("difference", { ...passes, rule: "difference", tie: "positive" }, "scikit_learn"),
  training("averaged", { ...passes, keep: "averaged" }, "scikit_learn_averaged"),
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
  ),
  {
    name: "voted",
    sizes,
    data: noisy,
    ours: (lab, data) =>
      finished(lab.trainer(data, { ...updates, keep: "voted" }), (run) => run.testError(data)),
    peer: "numpy_voted",
  },
  {
    name: "digits",
    sizes: [1797, 17_970],
    data: digits,
    ours: (lab, data) => finished(lab.multiclass(data, { maxPasses: 50 })),
    peer: "mlpack_classes",
  },

  descending("adaline", { learner: "adaline" }, "scikit_learn_adaline"),
  descending("logistic", { learner: "logistic" }, "scikit_learn_logistic"),
  descending(
    "pegasos",
    { learner: "hinge", eta: 1, schedule: "sqrt", lambda: 0.001 },
    "scikit_learn_pegasos",
  ),
  descending(
    "passive-aggressive",
    { learner: "passive-aggressive", bias: false },
    "scikit_learn_aggressive",
  ),
  {
    name: "max-margin",
    sizes,
    data: (points, seed) => splitCube({ points, dimensions: 10, gap: 0.05, seed }),
    ours: (lab, data) => lab.maxMargin(data),
    peer: "scikit_learn_svc",
    // SVC stops at its own tolerance.
    agrees: true,
    tolerance: 1e-2,
  },
];
