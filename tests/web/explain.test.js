import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rowsOf } from "../../web/engine/data.js";
import { faultTexts, inSlices, load, readLog } from "../../web/index.ts";
import traces from "../fixtures/traces.json" with { type: "json" };
import { dot, faultyLines, studentRun } from "./support/student.js";

const { textbook, iris, and, xor, origin } = traces.data;
const lab = await load();

const swapped = (data) => ({ ...data, y: data.y.map((label) => -label) });
const best = (data, answer, options) => lab.explain(data, answer, options).matches[0];
const only = (steps, ...fields) =>
  steps.map((step) => Object.fromEntries(fields.map((field) => [field, step[field]])));

function logOf(data, options = {}) {
  const trainer = lab.trainer(data, options);
  const steps = [];
  for (let update = trainer.step(); update; update = trainer.step()) {
    steps.push({ ...update, alpha: trainer.state().alpha });
  }
  trainer.dispose();
  return only(steps, "point", "w", "b", "alpha");
}

function studentLog(data, { eta = 1, w0 = 0, isMistake, biasStep = eta, passes = 50 }) {
  const { updates } = studentRun(data, {
    eta,
    w0: data.x[0].map(() => w0),
    isMistake: isMistake && ((score, label) => isMistake(label * score)),
    biasStep: (_, label) => biasStep * label,
    mostPasses: passes,
    round: (value) => value,
  });
  return only(updates, "w", "b");
}

describe("a right answer", () => {
  test.each([
    { updates: 7 },
    { w: [1, 1], b: -3 },
    { alpha: [2, 0, 5], b: -3 },
    { steps: logOf(textbook), updates: 7, w: [1, 1], gram: lab.gram(textbook) },
  ])("has one match, with no options and no fault: %j", (answer) => {
    expect(lab.explain(textbook, answer)).toMatchObject({
      matches: [{ options: {}, updates: 7, converged: true }],
      closest: { firstDifference: null, expected: { w: [1, 1], b: -3 } },
      exhausted: false,
    });
    expect(best(textbook, answer)).toEqual({ options: {}, updates: 7, converged: true });
  });

  test.each([
    ["restarting", iris, { order: "first" }],
    ["a tie rule", and, { tie: "negative" }],
    ["no bias", origin, { bias: false }],
    ["a starting point", iris, { start: 70 }],
    ["η", iris, { eta: 0.37 }],
    ["initial ones", iris, { w0: [1, 1], b0: 1 }],
    ["initial ones and η", textbook, { w0: [1, 1], eta: 0.1 }],
  ])("is traced to %s", (_, data, options) => {
    const { updates, w, b, alpha } = lab.train(data, options);
    expect(lab.explain(data, { updates, w, b, alpha }).matches).toContainEqual({
      options,
      updates,
      converged: true,
    });
  });

  test("is traced to swapped labels", () => {
    expect(best(textbook, { w: [-1, -1], b: 3 })).toMatchObject({ options: {}, swapped: true });
  });

  test("may come from a program that stopped after 100 passes", () => {
    const { w, b } = lab.train(iris, { eta: 0.1, maxPasses: 100 });
    expect(best(iris, { w, b })).toEqual({
      options: { eta: 0.1, maxUpdates: 224 },
      updates: 224,
      converged: false,
    });
  });

  test("is not hidden by a run that passes through it, nor blamed on a harmless fault", () => {
    const { matches } = lab.explain(and, { w: [0.5, 0.25], b: -0.75 });
    expect(matches).toContainEqual({
      options: { eta: 0.25, tie: "positive" },
      updates: 11,
      converged: true,
    });
    expect(matches.map(({ fault }) => fault)).not.toContain("integer-gram");
  });

  test("may be the book's other solution, with no log", () => {
    const { options } = best(textbook, { w: [2, 1], b: -5 });
    expect(lab.train(textbook, options)).toMatchObject({ status: "converged", w: [2, 1], b: -5 });
  });

  test.each([
    [iris, { standardize: true, order: "shuffled", seed: 4 }],
    [xor, { form: "dual", kernel: { type: "polynomial", degree: 2 } }],
    [xor, { maxPasses: 3 }],
    [iris, { arithmetic: "float64" }],
    [textbook, { order: [1, 2, 2] }],
  ])("keeps the options on screen: %#", (data, options) => {
    const { updates, alpha, b } = lab.train(data, options);
    expect(best(data, { updates, alpha, b }, options).options).toEqual(options);
  });

  test("is found when the screen has other conventions", () => {
    expect(best(iris, { updates: 1518 }, { order: "first", form: "dual" }).options).toEqual({
      form: "dual",
    });
  });

  test("is what training gives under each match that has no fault", () => {
    const conventions = fc.record(
      {
        order: fc.constantFrom("first", "random"),
        tie: fc.constantFrom("negative", "positive"),
        eta: fc.constantFrom(0.1, 0.25, 3),
      },
      { requiredKeys: [] },
    );
    const check = (seed, options, swap, logged) => {
      const data = lab.generate({ shape: "exercise", seed });
      const theirs = swap ? swapped(data) : data;
      const { updates, w, b } = lab.train(theirs, options);
      const steps = logged || options.order === "random" ? logOf(theirs, options) : [];
      const { matches } = lab.explain(data, { updates, w, b, steps });

      const right = matches.filter((match) => !match.fault);
      expect(right).not.toEqual([]);
      for (const match of right) {
        const state = lab.train(match.swapped ? swapped(data) : data, match.options);
        expect(state.updates).toBe(updates);
        for (const [j, weight] of [...w, b].entries()) {
          expect([...state.w, state.b][j]).toBeCloseTo(weight, Number.isInteger(weight) ? 9 : 1);
        }
      }
    };
    fc.assert(fc.property(fc.nat(9999), conventions, fc.boolean(), fc.boolean(), check), {
      seed: 7,
      numRuns: 150,
    });
  });
});

describe("a log", () => {
  const steps = logOf(textbook);
  const order = [0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2];

  test("may be unfinished", () => {
    expect(lab.explain(textbook, { steps: steps.slice(0, 3) }).matches).toEqual([
      { options: {}, updates: 3, converged: false },
    ]);
  });

  test("may begin with the initial weights, even random ones", () => {
    const zeros = [{ w: [0, 0], b: 0 }, ...steps];
    expect(best(textbook, { steps: zeros })).toMatchObject({ options: {}, initial: true });

    const options = { eta: 0.2, w0: [0.37, -0.81], b0: 0.05 };
    const random = [{ w: options.w0, b: options.b0 }, ...logOf(textbook, options)];
    expect(best(textbook, { steps: random }).options).toEqual(options);
  });

  test("may print w one update late", () => {
    const late = steps.map((step, k) => ({ ...step, w: steps[k - 1]?.w ?? [0, 0] }));
    expect(lab.explain(textbook, { steps: late }).matches).toEqual([
      { options: {}, late: true, updates: 7, converged: true },
    ]);
  });

  test.each([["point"], ["w", "b"], ["alpha"]])("may pick its own mistakes, by %s", (...fields) => {
    const own = only(logOf(textbook, { order }), ...fields);
    expect(best(textbook, { steps: own })).toEqual({
      options: { order },
      updates: 11,
      converged: true,
    });
  });

  test("with a slip is told the update, and what it should have been", () => {
    const slipped = steps.with(4, { ...steps[4], b: -2 });
    expect(lab.explain(textbook, { steps: slipped })).toMatchObject({
      matches: [],
      closest: { firstDifference: 5, expected: steps[4] },
    });
  });

  test("with a slip in its own order is held to the point that it picked", () => {
    const own = logOf(textbook, { order }).slice(0, 5);
    const { closest } = lab.explain(textbook, { steps: own.with(4, { ...own[4], w: [4, 4] }) });
    expect(closest).toMatchObject({ firstDifference: 5, expected: own[4] });
  });

  test("that updates on a correct point is shown a misclassified one", () => {
    const wrong = [...steps.slice(0, 2), { point: 1, w: [6, 5], b: 1 }];
    expect(lab.explain(textbook, { steps: wrong })).toMatchObject({
      matches: [],
      closest: { firstDifference: 3, expected: steps[2] },
    });
  });

  test("that goes on after convergence is told that there is no such update", () => {
    const { closest } = lab.explain(textbook, { steps: [...steps, { w: [0, 0], b: -4 }] });
    expect(closest).toMatchObject({ firstDifference: 8, expected: { status: "converged" } });
    expect(closest.expected).not.toHaveProperty("point");
  });
});

describe("digits", () => {
  const data = { x: [[3.14169], [-1]], y: [1, -1] };
  const isRight = (w) =>
    lab.explain(data, { steps: [{ point: 0, w: [w], b: 1 }] }).closest.firstDifference === null;

  test("are matched as far as they are given", () => {
    expect([3.1, 3.14, "3.142", "3.1417e0", "31.4e-1"].filter(isRight)).toHaveLength(5);
    expect(["3.10", 3.15, 3.1418].filter(isRight)).toEqual([]);
  });

  test("make a whole number exact", () => {
    expect([3, "3."].filter(isRight)).toEqual([]);
  });

  test("may carry the noise of a float loop", () => {
    const answer = { w: [7.899999999999907, -10.07000000000003], b: -12.399999999999972 };
    expect(best(iris, answer)).toEqual({ options: { eta: 0.1 }, updates: 1518, converged: true });
  });
});

describe("rounding", () => {
  test.each([1562, 1501, 1488])("explains %i updates on Iris", (updates) => {
    expect(best(iris, { updates })).toMatchObject({ options: {}, fault: "rounding" });
  });

  test("does not explain just any count", () => {
    expect(lab.explain(iris, { updates: 1000 })).toMatchObject({
      matches: [],
      closest: { options: {}, expected: { updates: 1518 } },
      exhausted: false,
    });
  });

  test("explains the weights of a real loop", () => {
    const { w, b } = lab.train(iris, { arithmetic: "float64", form: "dual", eta: 0.1 });
    expect(lab.explain(iris, { w, b }).matches).toContainEqual(
      expect.objectContaining({ options: { eta: 0.1 }, fault: "rounding" }),
    );
  });

  test("is not blamed where doubles are exact", () => {
    const { updates, w, b } = lab.train(and, { arithmetic: "float64", eta: 0.1 });
    expect(best(and, { updates, w, b }).fault).toBe("rounding");
    const whole = { updates, w: w.map((weight) => Math.round(weight * 10)), b: Math.round(b * 10) };
    expect(lab.explain(and, whole).matches.map(({ fault }) => fault)).not.toContain("rounding");
  });
});

describe("a known fault", () => {
  const zeroOne = { x: textbook.x, y: [1, 1, 0] };

  test.each([
    ["zero-one-labels", textbook, studentLog(zeroOne, { passes: 4 })],

    ["bias-per-feature", textbook, studentLog(textbook, { biasStep: 2 })],
    ["bias-without-eta", iris, studentLog(iris, { eta: 0.3, biasStep: 1 })],
  ])("%s is recognised from a log", (fault, data, steps) => {
    expect(lab.explain(data, { steps }).matches.map((match) => match.fault)).toContain(fault);
  });

  test("< 0 is recognised from other initial weights", () => {
    const steps = studentLog(and, { w0: -2, isMistake: (margin) => margin < 0 });
    const answer = { steps, updates: steps.length, converged: true };
    const { matches } = lab.explain(and, answer, { w0: [-2, -2] });
    expect(matches).toContainEqual(
      expect.objectContaining({ fault: "strict-test", converged: true }),
    );
  });

  test("< 0 is recognised from a run that never starts", () => {
    expect(best(textbook, { updates: 0, w: [0, 0], b: 0 }).fault).toBe("strict-test");
  });

  test("labels 0 and 1 are not blamed for weights that a correct run passes through", () => {
    const { matches } = lab.explain(textbook, { w: [3, 3], b: 1 });
    expect(matches.map(({ fault }) => fault)).toEqual([undefined]);
  });

  const cut = iris.x.map((x) => iris.x.map((z) => Math.trunc(dot(x, z))));

  test("a Gram matrix of integers first differs at update 10 on Iris", () => {
    const alpha = iris.y.map(() => 0);
    const steps = [];
    for (let point = 0; steps.length < 12; point = (point + 1) % alpha.length) {
      const signed = alpha.map((a, j) => a * iris.y[j]);
      const b = signed.reduce((sum, term) => sum + term);
      if (iris.y[point] * (dot(signed, cut[point]) + b) > 0) continue;
      alpha[point]++;
      steps.push({ point, alpha: [...alpha] });
    }
    expect(lab.explain(iris, { steps })).toMatchObject({
      matches: [{ options: { form: "dual" }, fault: "integer-gram" }],
      closest: { firstDifference: 10, expected: { point: 51 } },
    });
  });

  test("a Gram matrix of integers is recognised by itself", () => {
    expect(lab.explain(iris, { gram: cut })).toMatchObject({
      matches: [{ fault: "integer-gram" }],
      closest: { entry: { row: 0, column: 0, value: 38.26 } },
    });
  });

  test("the published dual log has two, and so have its final weights", () => {
    const steps = [
      { w: [0, 0], b: -1 },
      { w: [5.7, 2.8], b: -2 },
      { w: [17.1, 8.4], b: -3 },
    ];
    const both = { fault: "wrong-index", faults: ["wrong-index", "w-not-reset"], late: true };
    const dual = { form: "dual" };
    expect(lab.explain(iris, { steps }, dual).matches).toMatchObject([both]);
    expect(lab.explain(iris, { w: [27027462, 13276648], b: -3080 }, dual).matches).toMatchObject([
      { ...both, updates: 3080 },
    ]);
    expect(lab.explain(iris, { steps }).matches).toEqual([]);
  });

  test("a w that is never reset is recognised alone", () => {
    let w = [0, 0];
    const steps = logOf(textbook).map((step) => {
      w = w.map((weight, j) => weight + step.w[j]);
      return { ...step, w };
    });
    expect(best(textbook, { steps }).faults).toEqual(["w-not-reset"]);
    expect(faultTexts.zh["w-not-reset"][1]).toContain("清零");
  });
});

test("a wrong entry of a Gram matrix is named, with its value", () => {
  const gram = lab.gram(textbook).with(1, [21, 24, 7]);
  expect(lab.explain(textbook, { gram, updates: 7 })).toMatchObject({
    matches: [],
    closest: { entry: { row: 1, column: 1, value: 25 } },
  });
});

test("an answer that nothing gives is shown the nearest run", () => {
  expect(lab.explain(iris, { updates: 1442, w: [78.2, -100.3] })).toMatchObject({
    matches: [],
    closest: { options: { order: "first" }, firstDifference: null, expected: { updates: 1443 } },
  });
});

test("a search that runs out of budget says so", () => {
  expect(lab.explain(xor, { updates: 1e9 })).toMatchObject({ matches: [], exhausted: true });
});

test("the job reports progress, and gives the same result", async () => {
  const job = lab.explainJob(iris, { updates: 1000 });
  const progress = [...job];
  expect(progress.length).toBeGreaterThan(20);
  expect(progress).toEqual(progress.toSorted((one, other) => one - other));
  const answer = { updates: 1501 };
  expect(await inSlices(lab.explainJob(iris, answer))).toEqual(lab.explain(iris, answer));
});

test.each([
  [{}, "empty-answer"],
  [null, "empty-answer"],
  [{ steps: [{}] }, "empty-answer"],
  [{ w: [1, 1, -3] }, "answer-length"],
  [{ gram: [[18]] }, "answer-length"],
  [{ w: 1 }, "bad-answer"],
  [{ b: "one" }, "bad-answer"],
  [{ b: NaN }, "bad-answer"],
  [{ updates: 2.5 }, "bad-answer"],
  [{ weights: [1, 1] }, "bad-answer"],
  [{ steps: [{ point: 3 }] }, "bad-answer"],
  [{ steps: [null] }, "bad-answer"],
  [{ steps: Array(170_000).fill({ alpha: [1, 0, 0] }) }, "answer-too-large"],
])("a malformed answer is refused: %#", (answer, code) => {
  expect(() => lab.explain(textbook, answer)).toThrow(expect.objectContaining({ code }));
});

describe("the verdict", () => {
  const steps = only(logOf(textbook).slice(0, 2), "w", "b");

  test("takes the last point updated in either numbering, and no other", () => {
    const isRight = (lastPoint) => lab.explain(textbook, { updates: 7, lastPoint }).right;
    expect([0, 1, 2, 3, 4].filter(isRight)).toEqual([2, 3]);
    expect(lab.explain(textbook, { updates: 7, lastPoint: 0 }).closest.expected.point).toBe(2);
  });

  test("on a miscounted log is the run's real count, or says that it rests on the count", () => {
    expect(lab.explain(textbook, { steps, updates: 99 })).toMatchObject({
      verdict: "unmatched",
      closest: { options: {}, expected: { updates: 7 } },
    });
    expect(lab.explain(textbook, { steps, updates: 8 })).toMatchObject({
      verdict: "other-convention",
      weak: true,
    });
  });

  test.each([{ steps, updates: 6 }, { steps }, { w: [2, 2], b: 0 }])(
    "on an answer that stops early is where the run ends: %j",
    (answer) => {
      expect(lab.explain(textbook, answer)).toMatchObject({
        right: false,
        end: { updates: 7, w: [1, 1], b: -3 },
      });
    },
  );

  test("on an unfinished log in an order of its own is not yet right", () => {
    const own = logOf(textbook, { order: [1, 2] });
    expect(lab.explain(textbook, { steps: own })).toMatchObject({
      right: false,
      matches: [{ options: { order: [1, 2] }, converged: false }],
    });
  });

  test("is right for the run on screen, and for no other convention", () => {
    expect(lab.explain(iris, { updates: 1443 })).toMatchObject({
      verdict: "other-convention",
      right: false,
      weak: true,
    });
    expect(lab.explain(iris, { updates: 1443 }, { order: "first" }).right).toBe(true);
  });

  test("is never right for an exercise whose b or count is off by one", () => {
    for (let seed = 0; seed < 60; seed++) {
      const data = lab.generate({ shape: "exercise", seed });
      const { updates, w, b } = lab.train(data);
      const answers = [
        { updates, w, b },
        { w, b: b + 1 },
        { w, b: b - 1 },
        { updates: updates + 1, w, b },
        { updates: updates - 1 },
      ];
      expect(answers.map((answer) => lab.explain(data, answer).right)).toEqual([
        true,
        false,
        false,
        false,
        false,
      ]);
    }
  });

  test("may be that the data was not standardised", () => {
    const { verdict, matches } = lab.explain(iris, { updates: 1518 }, { standardize: true });
    expect([verdict, matches[0].options]).toEqual(["other-convention", {}]);
  });

  test("under a random order is right for any valid picks, with or without a log", () => {
    const order = [0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2];
    const verdicts = [{ steps: logOf(textbook, { order }) }, { w: [2, 1], b: -5 }].flatMap(
      (answer) =>
        ["random", "reshuffled", "cyclic"].map(
          (name) => lab.explain(textbook, answer, { order: name }).verdict,
        ),
    );
    expect(verdicts).toEqual([
      "right",
      "right",
      "other-convention",
      "right",
      "right",
      "other-convention",
    ]);
  });

  test("is right at a limit on screen, and unfinished there without one", () => {
    const answer = { steps: logOf(xor, { maxUpdates: 6 }) };
    expect(lab.explain(xor, answer, { maxUpdates: 6 }).verdict).toBe("right");
    expect(lab.explain(xor, answer).verdict).toBe("unfinished");
  });

  test("takes iterations as updates, visits or passes, and asks about any other count", () => {
    const verdictOn = (iterations) => lab.explain(textbook, { w: [1, 1], b: -3, iterations });
    expect([7, 18, 6].map((count) => verdictOn(count).verdict)).toEqual([
      "right",
      "right",
      "right",
    ]);
    expect(verdictOn(1000)).toMatchObject({ verdict: "unclear", doubt: "count" });
  });

  test("is unclear while numbers that could be weights are unread", () => {
    expect(lab.explain(textbook, { updates: 7, unread: [5, 9, 4, 2] })).toMatchObject({
      verdict: "unclear",
      doubt: "unread",
    });
  });

  test("asks about rows that are missing, and accepts them once the gap is marked", () => {
    const all = only(logOf(textbook), "w", "b");
    const [head, tail] = [all.slice(0, 2), all.slice(5)];
    expect(lab.explain(textbook, { steps: [...head, ...tail] })).toMatchObject({
      verdict: "unclear",
      doubt: "gaps",
    });
    const marked = [...head, { ...tail[0], skips: true }, tail[1]];
    expect(lab.explain(textbook, { steps: marked }).verdict).toBe("right");
  });

  test("does not rest on an η that nobody would choose, unless a whole log shows it", () => {
    expect(lab.explain(textbook, { w: [1.37, 1.37], b: -4.11 }).verdict).toBe("unmatched");
    expect(best(textbook, { steps: logOf(textbook, { eta: 1.37 }) }).options).toEqual({
      eta: 1.37,
    });
  });

  test("comes with the last weights and their mistakes, from w or from α", () => {
    expect(lab.explain(textbook, { alpha: [1, 0, 1] })).toMatchObject({
      weights: { w: [2, 2], b: 0 },
      mistakes: 1,
    });
    expect(lab.explain(textbook, { updates: 7 })).not.toHaveProperty("mistakes");
  });
});

describe("another course's convention", () => {
  const data = {
    x: [
      [1, 2],
      [2, -1],
      [-1, 1],
      [0, -2],
      [3, 1],
    ],
    y: [1, -1, 1, -1, 1],
  };

  test.each([
    { margin: 1, eta: 0.1 },
    { rule: "difference", tie: "positive" },
    { tie: "positive" },
  ])("is found, and is right once it is on screen: %j", (options) => {
    const answer = { steps: only(logOf(data, options), "w", "b") };
    expect(lab.explain(data, answer)).toMatchObject({ verdict: "other-convention" });
    expect(best(data, answer).options).toEqual(options);
    expect(lab.explain(data, answer, options).right).toBe(true);
  });

  test("may fix b, but a printed b that never moves is a fault first", () => {
    const options = { bias: "fixed", b0: 1.5 };
    const answer = { steps: only(logOf(data, options), "w", "b") };
    expect(lab.explain(data, answer).fault).toBe("bias-not-updated");
    expect(lab.explain(data, answer, options).right).toBe(true);
  });

  test("may print the threshold for b", () => {
    const steps = logOf(textbook).map(({ w, b }) => ({ w, b: -b }));
    expect(best(textbook, { steps })).toMatchObject({ options: {}, threshold: true });
  });

  test("may have no bias, but a printed b that never moves is a fault first", () => {
    const steps = logOf(origin, { bias: false });
    expect(best(origin, { steps: only(steps, "w") }).options).toEqual({ bias: false });
    expect(lab.explain(origin, { steps: only(steps, "w", "b") }).fault).toBe("bias-not-updated");
  });

  test("may lift the features", () => {
    const options = { lift: [[0, 1]] };
    expect(lab.explain(xor, { steps: logOf(xor, options) }, options)).toMatchObject({
      right: true,
      mistakes: 0,
    });
  });
});

describe("a fault in the loop's shape", () => {
  test("batch updates are a fault where single ones were meant, and a convention the other way", () => {
    const batch = { steps: only(logOf(textbook, { order: "batch" }), "w", "b") };
    expect(lab.explain(textbook, batch)).toMatchObject({
      fault: "batch-update",
      closest: { firstDifference: 1 },
    });
    expect(lab.explain(textbook, batch, { order: "batch" }).right).toBe(true);
    const single = { steps: logOf(textbook) };
    expect(lab.explain(textbook, single, { order: "batch" }).verdict).toBe("other-convention");
  });

  test("a prediction that never changes updates on every point", () => {
    const steps = studentLog(textbook, { isMistake: () => true, passes: 2 });
    expect(lab.explain(textbook, { steps })).toMatchObject({
      fault: "constant-prediction",
      closest: { firstDifference: 2 },
    });
  });

  test("b in each term of the score shows once it updates on a point that was right", () => {
    const scoreOf = ({ w, b }, x) => dot(w, x) + x.length * b;
    const verdicts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((seed) => {
      const points = lab.exercise(seed);
      const data = { x: rowsOf(points), y: [...points.y] };
      const { updates } = studentRun(data, { scoreOf });
      const isRight = ({ before, x, y }) => y * (dot(before.w, x) + before.b) > 0;
      const { fault } = lab.explain(data, { steps: only(updates, "point", "w", "b") });
      return [updates.some(isRight), fault];
    });
    expect(verdicts).toContainEqual([true, "bias-in-each-term"]);
    expect(verdicts.filter(([isShown]) => !isShown).flatMap(([, fault]) => fault ?? [])).toEqual(
      [],
    );
  });

  test("a pass whose updates cancel out is no convergence", () => {
    const steps = logOf(xor, { maxPasses: 1 });
    expect(lab.explain(xor, { steps }).verdict).toBe("unfinished");
    expect(lab.explain(xor, { steps, converged: true })).toMatchObject({
      fault: "stops-on-same-weights",
      mistakes: 4,
    });
  });

  test("the first wrong update is found in a log that has a row for each pass", () => {
    const { passes } = studentRun(textbook, { ...faultyLines["bias-not-updated"], mostPasses: 5 });
    expect(lab.explain(textbook, { steps: only(passes, "w", "b") })).toMatchObject({
      fault: "bias-not-updated",
      matches: expect.arrayContaining([expect.objectContaining({ every: "pass" })]),
      closest: { firstDifference: 1, expected: { point: 0, w: [3, 3], b: 1 } },
    });
  });

  test("a float64 log of Iris shows rounding, though a tie rule gives it too", () => {
    const rounded = only(studentRun(iris, { round: (value) => value }).updates, "w", "b");
    expect(rounded).toHaveLength(1562);
    expect(lab.explain(iris, { steps: rounded }).fault).toBe("rounding");
    const exact = only(logOf(iris, { tie: "positive" }), "w", "b");
    expect(lab.explain(iris, { steps: exact }).fault).toBe("rounding");
    expect(lab.explain(iris, { steps: exact }, { tie: "positive" }).right).toBe(true);
  });
});

describe("scikit-learn", () => {
  const explain = (text, options) => lab.explain(textbook, readLog(text, textbook).answer, options);

  test("is given the call that makes the run on screen, where there is one", () => {
    const text = "coef_: [[1. 0.]]\nintercept_: [-2.]";
    expect(explain(text, { eta: 0.5 }).call).toBe(
      "Perceptron(shuffle=False, tol=None, max_iter=6, eta0=0.5)",
    );
    expect(explain(text, { order: "first" })).not.toHaveProperty("call");
    expect(explain("[[1. 1.]] [-3.]")).toMatchObject({ right: true, call: expect.any(String) });
  });

  test("with sparse input moves its intercept at a hundredth of the rate", () => {
    // As scikit-learn 1.9 prints it after six passes.
    expect(explain("coef_ [[0. 0.]] intercept_ [-0.04]").fault).toBe("sparse-intercept");
  });
});
