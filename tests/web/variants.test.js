import { expect, test } from "vitest";
import { dot } from "../../web/draw/geometry.js";
import { choices as namedValues } from "../../web/engine/options.js";
import { optionNames } from "../../web/model/options.js";
import { outcomeOf } from "../../web/model/outcome.js";
import { sourceNamed } from "../../web/model/setup.js";
import { wordsFor } from "../../web/strings/describe-options.js";
import { names } from "../../web/strings/names.js";
import { spaceOf } from "../../web/views/scene/spaces.js";
import { lab, modelOf } from "./support/examples.js";

async function ended(name, options, fields) {
  const model = modelOf({
    source: sourceNamed(name),
    options,
    position: { step: "end", picks: [] },
    ...fields,
  });
  await model.transport.settled();
  expect(model.notices.all).toEqual([]);
  return model;
}

test.each(["en", "zh"])(
  "every option and value of the engine's table has its words in %s",
  (lang) => {
    expect(optionNames.filter((option) => !names[lang].option[option])).toEqual([]);
    for (const [option, values] of Object.entries(namedValues))
      expect(Object.keys(wordsFor(option, lang)).sort()).toEqual([...values].sort());
  },
);

test.each([
  [{ margin: 1 }, { tie: "positive" }, { tie: "positive" }],
  [{ tie: "positive", rule: "difference" }, { tie: undefined }, {}],
  [
    { bias: "fixed", b0: -1, w0: [1, 1] },
    { form: "dual" },
    { bias: "fixed", b0: -1, form: "dual" },
  ],
  [{ b0: -1, w0: [1, 1] }, { form: "dual" }, { form: "dual" }],
  [{ w0: [1, 1] }, { lift: [[0, 1]] }, { lift: [[0, 1]] }],
])("%j with %j leaves out only what it must, and says so", async (options, patch, expected) => {
  const { work, choices, notices } = await ended("textbook", options);
  choices.setOptions(patch);
  expect([work.snapshot.options, notices.all, notices.remarks.length]).toEqual([expected, [], 1]);
  choices.setOptions(Object.fromEntries(Object.keys(patch).map((name) => [name, options[name]])));
  expect(work.snapshot.options).toEqual(options);
});

// On the book's points R² = 26 and γ² = 2/9.
test.each([
  [{}, 117],
  [{ order: "batch" }, 351],
  [{ margin: 1 }, 126],
  [{ w0: [1, 0] }, undefined],
  [{ arithmetic: "float64" }, undefined],
])("the bound that is stated under %j is %s", async (options, bound) => {
  const model = await ended("textbook", options);
  model.attention.set({ tool: "edit" });
  model.separability.request();
  await model.separability.task?.settled;
  const sentence = outcomeOf(model, "en");
  expect(sentence).toContain("The data is separable");
  expect(/at most (\d+)/.exec(sentence)?.[1]).toBe(bound?.toString());
});

test("nothing is claimed of separability while the bias is held away from 0", async () => {
  // AND has no separator through the origin, but has one with this threshold.
  const model = await ended("and", { bias: "fixed", b0: -3, maxUpdates: 1 });
  expect(outcomeOf(model, "en")).toMatch(/^Stopped at the limit with 1 point wrong\.$/);
});

test("the verdict follows the products", async () => {
  const { choices, separability } = await ended("xor", { lift: [[0, 0]] });
  separability.request();
  await separability.task?.settled;
  expect(separability.verdict.separable).toBe(false);
  choices.setOptions({ lift: [[0, 1]] });
  separability.request();
  await separability.task?.settled;
  expect(separability.verdict.separable).toBe(true);
});

test("under a lift, a place on the plot stands for the point with its products", async () => {
  const model = await ended("xor", { lift: [[0, 1]], standardize: true });
  const plane = spaceOf(model);
  expect([plane.curved, plane.pointAt(plane.place(model.run.x(3)))]).toEqual([
    true,
    model.run.x(3),
  ]);
  model.look({ lifted: true });
  expect(spaceOf(model).kind).toBe("cube");
});

test("the target line parts the classes, on standardised axes too", async () => {
  const { run } = await ended("line", { standardize: true, lift: [[0, 0]] });
  const { w, b } = run.planeAsSeen(run.problem.target);
  expect(run.points.y.map((_, point) => Math.sign(dot(w, run.x(point)) + b))).toEqual(run.points.y);
});

test("batch descent and the stochastic run part at the first update", async () => {
  const { comparison, run } = await ended("textbook", { order: "batch" });
  comparison.pin({ order: "cyclic" });
  const [pinned] = comparison.pinned;
  await pinned.task.settled;
  expect(comparison.parting(pinned)).toEqual({ update: 1 });
  expect(run.stepBeside(comparison.traceOf(pinned))).toMatchObject({ w: lab.train(run.points).w });
});
