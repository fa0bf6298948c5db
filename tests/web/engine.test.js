import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { pointsOf } from "../../web/engine/data.js";
import { inSlices } from "../../web/index.js";
import { fixture, iris, lab, refusal, textbook, traces, xor } from "./support/examples.js";

const startsFromZero = ({ w0 = [], b0 = 0 }) => [...w0, b0].every((weight) => weight === 0);

describe.each(["primal", "dual"])("the %s form", (form) => {
  const cases = traces.cases.filter(({ options }) => form === "primal" || startsFromZero(options));
  test.each(cases)("$name", ({ data, options, expected: { picks, scores, ...state } }) => {
    const trainer = lab.trainer(traces.data[data], { ...options, form });
    const seen = [];
    for (let update = trainer.step(); update; update = trainer.step()) seen.push(update.score);
    expect(trainer.state()).toMatchObject(state);
    expect(trainer.picks()).toEqual(picks);
    if (scores) expect(seen).toEqual(scores);
    trainer.dispose();
  });
});

test.each(JSON.parse(fixture("margins.json")).cases)(
  "the margin of $data (bias $bias) is the reference's",
  ({ data, bias, expected: { separable, ...figures } }) => {
    const verdict = lab.analyze(traces.data[data], { bias });
    expect(verdict.separable).toBe(separable);
    for (const [name, value] of Object.entries(figures))
      expect(verdict[name] / value).toBeCloseTo(1, 6);
  },
);

test("a trainer steps, visits, seeks and takes a chosen point", () => {
  const trainer = lab.trainer(textbook);
  expect(trainer.step()).toEqual({ point: 0, score: 0, w: [3, 3], b: 1 });
  expect(trainer.visit()).toEqual({ point: 1, score: 22, mistake: false, w: [3, 3], b: 1 });
  expect(trainer.run()).toMatchObject({ status: "converged", updates: 7, passes: 6, loss: 0 });
  expect(trainer.step()).toBeNull();
  expect(trainer.seek(4)).toMatchObject({
    status: "running",
    w: [0, 0],
    b: -2,
    errors: 2,
    loss: 4,
  });
  expect(trainer.picks()).toEqual([0, 2, 2, 2]);
  expect(refusal(() => trainer.step(2)).code).toBe("not-misclassified");
  trainer.step(1);
  expect(trainer.run()).toMatchObject({ w: [2, 1], b: -5 });
  trainer.dispose();
  expect(refusal(() => trainer.state()).code).toBe("disposed");
});

test("flat data gives the run of its rows", () => {
  const flat = { x: Float64Array.from(iris.x.flat()), dimensions: 2, y: Int8Array.from(iris.y) };
  expect(lab.train(flat)).toEqual(lab.train(iris));
});

test("one pass over Iris makes 2 updates and leaves 50 errors", () => {
  expect(lab.train(iris, { maxPasses: 1 })).toMatchObject({ updates: 2, errors: 50 });
});

test("the Gram matrix leaves the bias out, and takes a kernel", () => {
  expect(lab.gram(textbook)[0]).toEqual([18, 21, 6]);
  expect(lab.gram(textbook, { kernel: { type: "polynomial" } })[2]).toEqual([49, 64, 9]);
  expect(refusal(() => lab.gram(lab.generate({ shape: "blobs", count: 2001 }))).code).toBe(
    "gram-too-large",
  );
});

const one = (x, y = [1]) => ({ x, y });

test.each([
  ["no-points", one([], []), {}, /no points/],
  ["not-data", undefined, {}, /x and y/],
  ["ragged-row", one([[1, 2], [3]], [1, -1]), {}, /Row 2/],
  ["not-a-row", one([5]), {}, /Row 1/],
  ["not-finite", one([[1, NaN]]), {}, /Row 1.*feature 2/],
  ["not-finite", one([["1"]]), {}, /Row 1/],
  ["out-of-range", one([[1e61]]), {}, /1e60/],
  [
    "out-of-range",
    one([[1e60], [-1e60], [1e-60]], [1, 1, -1]),
    { standardize: true },
    /Row 3.*would be standardised to 8\.16/,
  ],
  [
    "lift-out-of-range",
    one([[1e40]]),
    { lift: [[0, 0]] },
    /would be lifted to a product of 1e\+80/,
  ],
  ["inexact-integer", one([[1n, 2n ** 53n + 1n]]), {}, /Row 1.*feature 2, is 9007199254740993n/],
  [
    "inexact-integer",
    { x: BigUint64Array.of(1n, 2n, 2n ** 60n, 4n), dimensions: 2, y: [1, -1] },
    {},
    /Row 2.*feature 1/,
  ],
  ["bad-label", one([[1]], BigInt64Array.of(2n ** 32n + 1n)), {}, /label 4294967297,/],
  ["bad-label", one([[1]], BigInt64Array.of(2n ** 53n + 1n)), {}, /label 9007199254740993n/],
  ["no-points", one([], new BigInt64Array(0)), {}, /no points/],
  ["not-data", { x: new DataView(new ArrayBuffer(8)), dimensions: 1, y: [1] }, {}, /x and y/],
  ["bad-option", textbook, { eta: 1n }, /eta cannot be 1n/],
  ["bad-option", textbook, { form: "dual", kernel: { type: "polynomial", degree: 2n } }, /2n/],
  ["bad-option", textbook, { start: 2 ** 32 }, /start cannot be 4294967296/],
  ["label-count", one([[1], [2], [3]], [1, -1]), {}, /3 points.*2 labels/],
  ["bad-label", one([[1], [2]], [1, 0]), {}, /Row 2.*each 0 into -1/],
  ["bad-label", one([[1]], ["1"]), {}, /Row 1/],
  ["too-many-features", one([new Array(5001).fill(0)]), {}, /5,000/],
  ["too-many-points", { x: new Float64Array(1_000_001), dimensions: 1, y: [] }, {}, /1,000,000/],
  ["option-not-positive", textbook, { eta: 0 }, /eta/],
  ["bad-option", textbook, { eta: Infinity }, /eta/],
  ["bad-option", textbook, { order: "backwards" }, /order.*cyclic/],
  ["bad-option", textbook, { maxUpdates: 1.5 }, /maxUpdates/],
  ["unknown-option", textbook, { learningRate: 1 }, /learningRate/],
  ["w0-length", textbook, { w0: [1] }, /w0/],
  ["no-such-point", textbook, { order: [0, 3] }, /order/],
  ["dual-needs-zero-start", textbook, { form: "dual", b0: 1 }, /b0/],
])(
  "bad input is refused as %s, and the engine works afterwards",
  (code, data, options, message) => {
    const error = refusal(() => lab.train(data, options));
    expect(error).toBeInstanceOf(Error);
    expect(error.code).toBe(code);
    expect(error.message).toMatch(message);
    expect(error.wording.zh).toMatch(/\p{Script=Han}/u);
    expect(lab.train(textbook).updates).toBe(7);
  },
);

test.each([
  ["rows", { x: textbook.x.map((row) => BigInt64Array.from(row, BigInt)), y: textbook.y }],
  ["plain rows", { x: textbook.x.map((row) => row.map(BigInt)), y: textbook.y.map(BigInt) }],
  [
    "one array",
    { x: BigUint64Array.from(textbook.x.flat(), BigInt), dimensions: 2, y: textbook.y },
  ],
  ["labels", { x: textbook.x, y: BigInt64Array.from(textbook.y, BigInt) }],
])("BigInts as %s are the numbers that they hold", (_, data) => {
  expect(lab.train(data)).toEqual(lab.train(textbook));
  expect(lab.gram(data)).toEqual(lab.gram(textbook));
  expect(lab.analyze(data)).toEqual(lab.analyze(textbook));
  expect(lab.split(data)).toEqual(lab.split(textbook));
  expect(lab.explain(data, { w: [1, 1], b: -3 }).right).toBe(true);
  expect(pointsOf(data)).toEqual(pointsOf(textbook));
});

test("a BigInt past 2⁵³ is taken if a double prints it whole", () => {
  expect(lab.train(one([[10n ** 18n]])).w).toEqual([1e18]);
});

test("BigInts serve as classes", () => {
  const run = (y) => lab.multiclass({ x: textbook.x, y }).run();
  expect(run(BigInt64Array.of(0n, 1n, 2n))).toEqual(run([0, 1, 2]));
});

test.each([
  [2 ** 32, "too-many-classes"],
  [2 ** 32 + 3, "too-many-classes"],
  [-1, "bad-option"],
  [2.5, "bad-option"],
])("a classCount of %d is refused as %s", (classCount, code) => {
  const data = { x: textbook.x, y: [0, 1, 2], classCount };
  for (const call of ["multiclass", "split", "trials"]) {
    const error = refusal(() => lab[call](data));
    expect([error.code, error.message]).toEqual([code, expect.stringContaining(`${classCount}`)]);
  }
});

test("limits, steps and a student's counts past 2³² do not wrap", () => {
  expect(lab.train(textbook, { maxUpdates: 2 ** 32 + 1, maxPasses: 2 ** 32 + 1 }).updates).toBe(7);
  expect(lab.trainer(textbook).seek(2 ** 32 + 1).updates).toBe(7);
  expect(lab.explain(textbook, { w: [1, 1], b: -3, updates: 2 ** 32 + 7 }).right).toBe(false);
});

test("a test point is said to be standardised out of range only if it was given within it", () => {
  const trainer = lab.trainer(one([[1e-30], [-1e-30]], [1, -1]), { standardize: true });
  const message = (value) => refusal(() => trainer.testError(one([[value]]))).message;
  expect(message(1e40)).toContain("feature 1, would be standardised to 1e+70.");
  expect(message(1e70)).toContain("feature 1, is 1e+70.");
});

test("100,000 trainers and as many refusals leave the heap flat", () => {
  const before = lab.heapBytes;
  for (let round = 0; round < 100_000; round++) {
    lab.trainer(textbook).dispose();
    if (round % 10 === 0) refusal(() => lab.trainer(textbook, { eta: -1 }));
  }
  expect(lab.heapBytes).toBe(before);
});

test("weights that were handed out survive the heap's growth", () => {
  const { w } = lab.train(textbook);
  const before = lab.heapBytes;
  const dimensions = Math.ceil(before / 8 / 10_000);
  lab.train({
    x: new Float64Array(10_000 * dimensions).fill(1),
    dimensions,
    y: new Int8Array(10_000).fill(1),
  });
  expect(lab.heapBytes).toBeGreaterThan(before);
  expect(w).toEqual([1, 1]);
});

test("a long run can be watched and cancelled", async () => {
  const cancellation = new AbortController();
  const job = lab.trainJob(xor, { maxUpdates: 1e8 });
  const onProgress = () => cancellation.abort();
  await expect(inSlices(job, { signal: cancellation.signal, onProgress })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(await inSlices(lab.trainJob(iris))).toEqual(lab.train(iris));
});

test("a trial's seed gives its run again", () => {
  const { training, test: held } = lab.split(iris, { fraction: 0.3, seed: 5 });
  const options = { order: "random", maxUpdates: 40, keep: "pocket" };
  const { seeds, updates, testErrors } = lab.trials(training, options, { runs: 5, test: held });
  expect(new Set(seeds).size).toBe(5);
  seeds.forEach((seed, run) => {
    const trainer = lab.trainer(training, { ...options, seed });
    expect([trainer.run().updates, trainer.testError(held)]).toEqual([
      updates[run],
      testErrors[run],
    ]);
    trainer.dispose();
  });
});

test.each([
  [10, [1, 15, 300, 5000, 10_000], 15, 0.1],
  [100, [50, 100, 500, 1000, 5000], 100, 0.01],
])(
  "Learning From Data's answers come out for %i points",
  (count, offered, updates, disagreement) => {
    const results = lab.trials(
      { shape: "line", count },
      { order: "random" },
      { runs: 1000, test: 1000 },
    );
    const nearest = (choices, values) => {
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      return choices.toSorted((a, b) => Math.abs(a - mean) - Math.abs(b - mean))[0];
    };
    expect(nearest(offered, results.updates)).toBe(updates);
    expect(nearest([0.001, 0.01, 0.1, 0.5, 0.8], results.testErrors)).toBe(disagreement);
  },
);

test("a long α is a plain array too, which outlives its trainer and can be copied or replaced", () => {
  const trainer = lab.trainer(lab.generate({ shape: "blobs", count: 20_000 }), { eta: 0.5 });
  const state = trainer.run();
  const expected = new Array(20_000).fill(0);
  for (const point of trainer.picks()) expected[point] += 0.5;
  trainer.dispose();

  expect(structuredClone(state).alpha).toStrictEqual(expected);
  expect(JSON.parse(JSON.stringify(state))).toEqual({ ...state });
  expect(state.alpha).toBe(state.alpha);
  state.alpha = [];
  expect(state.alpha).toEqual([]);
  expect(inspect(lab.train(iris))).toContain("alpha: [\n");
});
