import type { Course } from "./course.js";

/** What NumPy's RandomState(1).normal(0, 0.01, 3) draws. */
const seededStart = { b0: 0.01624345363663242, w0: [-0.006117564136500754, -0.005281717522634557] };

/** Python Machine Learning, second edition (2017), chapter 2. */
export const raschka: Course = {
  name: { en: "Raschka", zh: "Raschka" },
  options: { tie: "positive", rule: "difference", eta: 0.1 },
  offset: "weight",
  rows: "visits",
  symbols: { output: "ŷ", net: "z", pointNumber: "above" },
  examples: [
    { name: { en: "Iris, from zero", zh: "鸢尾花（从零开始）" }, data: "iris-lengths" },
    {
      name: { en: "Iris, from random_state=1", zh: "鸢尾花（random_state=1）" },
      data: "iris-lengths",
      options: seededStart,
    },
    ...[0.01, 0.0001].map((eta) => ({
      name: { en: `Adaline, η = ${eta}`, zh: `Adaline（η = ${eta}）` },
      data: "iris-lengths" as const,
      options: {
        ...seededStart,
        learner: "adaline",
        eta,
        batchSize: "all",
        maxPasses: 10,
      } as const,
    })),
  ],
};
