import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LabError, load, readLog } from "../../web/index.ts";
import answers from "../fixtures/answers.json" with { type: "json" };
import traces from "../fixtures/traces.json" with { type: "json" };
import verdicts from "../fixtures/verdicts.json" with { type: "json" };
import { formats, plain, printers } from "./support/printers.js";
import { publicLayouts } from "./support/public-layouts.js";
import { faultyLines, studentRun } from "./support/student.js";

fc.configureGlobal({ endOnFailure: true, includeErrorInReport: true });

const lab = await load();
const { textbook } = traces.data;

function check(text, data, options, course) {
  try {
    return lab.explain(data, readLog(text, data, { course }).answer, options);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { verdict: `refused: ${error.code}` };
  }
}

test.each(answers)("$name", ({ data, options, text, not, verdict, ...rest }) => {
  const found = check(text, data, options);
  const { fault, firstDifference, mistakes } = rest;
  if (not) expect(found.verdict).not.toBe(not);
  else expect(found).toMatchObject({ verdict, right: verdict === "right" });
  if (fault) expect(found).toMatchObject({ fault, closest: { firstDifference } });
  if (mistakes !== undefined) expect(found.mistakes).toBe(mistakes);
});

test.each(verdicts)("$name", ({ data, options, text, course, allow, ...rest }) => {
  const { verdict, mistakes, closest } = check(text, data, options, course);
  expect(allow).toContain(verdict.replace(/:.*/, ""));
  if (rest.mistakes !== undefined) expect(mistakes).toBe(rest.mistakes);
  if (rest.notFirstDifference) expect(closest.firstDifference).not.toBe(rest.notFirstDifference);
});

/** A few points with one decimal at most, that a line separates with room to spare. */
function pointsFrom(seed, dimensions) {
  const digits = fc.sample(fc.noBias(fc.integer({ min: -9, max: 9 })), { seed, numRuns: 400 });
  const unit = seed % 2 ? 1 : 0.5;
  const [b, ...w] = digits.splice(0, dimensions + 1);
  const data = { x: [], y: [] };
  while (data.y.length < 4 + (seed % 4) && digits.length >= dimensions) {
    const x = digits.splice(0, dimensions).map((digit) => digit * unit);
    const score = x.reduce((sum, value, j) => sum + value * (w[j] || 1), b);
    if (Math.abs(score) < 3 || !x.some(Boolean)) continue;
    data.x.push(x);
    data.y.push(Math.sign(score));
  }
  return data;
}

/** Runs of a handful of updates, so that a log says something and the tests stay quick. */
const runs = (dimensions) =>
  fc
    .record({
      seed: fc.noBias(fc.nat(1e6)),
      dimensions: fc.constantFrom(...dimensions),
      eta: fc.constantFrom(1, 1, 0.5, 0.1),
      restarts: fc.constantFrom(false, false, true),
    })
    .map(({ seed, dimensions: size, ...program }) => ({
      program,
      options: { eta: program.eta, order: program.restarts ? "first" : "cyclic" },
      run: studentRun(pointsFrom(seed, size), program),
    }))
    .filter(({ run }) => run.updates.length >= 3 && run.updates.length <= 25);

/** The log with its `place`th value of w, b or α changed, counting round and round. */
function changed(print, run, place, change) {
  let count = 0;
  print(
    run,
    formats((value) => (count++ >= 0 ? value : 0)),
  );
  let at = 0;
  return print(
    run,
    formats((value) => (at++ === place % count ? Number((value + change).toFixed(9)) : value)),
  );
}

const numRuns = Number(process.env.RUNS ?? 12);

describe.each([
  ["our own layouts", printers, [2, 2, 3, 4]],
  ["the layouts of public programs", publicLayouts, [2]],
])("in %s", (_, layouts, dimensions) => {
  const each = Object.entries(layouts).map(([name, print], seed) => [
    name,
    print,
    { seed, numRuns },
  ]);

  test.each(each)("a right log is right: %s", (_name, print, plan) => {
    const isRight = ({ run, options }) => {
      const text = print(run, plain);
      expect(check(text, run.data, options).verdict, text).toBe("right");
    };
    fc.assert(fc.property(runs(dimensions), isRight), plan);
  });

  test.each(each)("a log with one value changed is never right: %s", (_name, print, plan) => {
    const isCaught = ({ run, options }, place, change) => {
      const text = changed(print, run, place, change);
      expect(check(text, run.data, options).verdict, text).not.toBe("right");
    };
    const changes = fc.constantFrom(1, -1, 2, 0.5);
    fc.assert(fc.property(runs(dimensions), fc.noBias(fc.nat(9999)), changes, isCaught), plan);
  });
});

describe("a faulty program", () => {
  const layouts = [
    "a line for each update",
    "print(w, b)",
    "b first in w",
    "before and after",
    "a line for each visit",
    "Java",
  ];

  test.each(Object.entries(faultyLines))(
    "is told %s, and its first wrong update",
    (fault, lines) => {
      const isNamed = ({ run: right, program, options }, layout) => {
        const run = studentRun(right.data, { ...program, ...lines, mostPasses: 6 });
        const differs = ({ w, b }, k) =>
          `${[w, b]}` !== `${[right.updates[k]?.w, right.updates[k]?.b]}`;
        const first = run.updates.findIndex(differs);
        // Where η times the number of features is 1, two of the faults are the same.
        fc.pre(first >= 0 && run.updates.length >= 4 && run.eta * run.end.w.length !== 1);
        const text = printers[layout](run, plain);
        const { w, b, point } = right.updates[first];
        expect(check(text, run.data, options), text).toMatchObject({
          verdict: "fault",
          fault,
          closest: { firstDifference: first + 1, expected: { w, b, point } },
        });
      };
      fc.assert(fc.property(runs([2, 3]), fc.constantFrom(...layouts), isNamed), {
        seed: 5,
        numRuns: 3 * numRuns,
      });
    },
  );
});

test("a right log under another convention is never called a fault", () => {
  const conventions = fc.constantFrom(
    { eta: 0.2 },
    { isMistake: (score, label) => (score >= 0 ? 1 : -1) !== label },
    { isMistake: (score, label) => (score > 0 ? 1 : -1) !== label },
    { isMistake: (score, label) => label * score <= 1 },
    { restarts: true },
    { w0: [1, 1], b0: 1 },
  );
  const layouts = fc.constantFrom(
    "a line for each update",
    "a line for each visit",
    "a line for each pass",
    "scikit-learn",
  );
  const isSpared = ({ run: { data } }, program, layout) => {
    const run = studentRun(data, program);
    fc.pre(run.updates.length > 0);
    const text = printers[layout](run, plain);
    expect(["right", "other-convention", "unfinished"], text).toContain(check(text, data).verdict);
  };
  fc.assert(fc.property(runs([2]), conventions, layouts, isSpared), {
    seed: 3,
    numRuns: 10 * numRuns,
  });
});

test("a slip is placed at its update, and corrected", () => {
  const run = studentRun(textbook);
  for (const [k, { w, b }] of run.updates.entries()) {
    for (const entry of [0, 1, 2]) {
      const text = changed(printers["a line for each update"], run, 3 * k + entry, 5);
      expect(check(text, textbook), text).toMatchObject({
        verdict: "unmatched",
        closest: { firstDifference: k + 1, expected: { w, b } },
      });
    }
  }
});
