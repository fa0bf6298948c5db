import { expect, test } from "vitest";
import { pointsOf, rowsOf } from "../../web/engine/data.js";
import { added, moved, relabelled, removed, swapped } from "../../web/model/edits.js";
import { outcomeOf } from "../../web/model/outcome.js";
import { spread, updatesByPass } from "../../web/model/series.js";
import { sourceNamed } from "../../web/model/setup.js";
import { iris, lab, modelOf } from "./support/examples.js";

const atEnd = { position: { step: "end", picks: [] } };
const own = (x, y) => ({ kind: "own", points: pointsOf({ x, y }) });
const pointsIn = (model) => rowsOf(model.run.problem.training);

test("the built-in Iris is the reference's", () => {
  expect(pointsIn(modelOf({ source: sourceNamed("iris") }))).toEqual(iris.x);
});

test.each([
  [{}, "Converged after 7 updates."],
  [{ source: sourceNamed("iris"), options: { form: "dual" } }, "Converged after 1518 updates."],
  [
    { source: sourceNamed("iris"), options: { maxPasses: 100 } },
    /^Stopped at the limit with 8 points wrong\. The data is separable, and at most 22,133 updates are needed\./,
  ],
  [{ source: { kind: "xor" } }, /^Stopped in a cycle.* These points cannot be separated\.$/],
  [{ options: { bias: false } }, /cannot be separated without a bias\.$/],
  [{ options: { maxUpdates: 1, b0: 5 } }, /The data is separable\.$/],
  [{ options: { maxUpdates: 1, arithmetic: "float64" } }, /The data is separable\.$/],
  [
    { source: { kind: "xor" }, options: { form: "dual", maxUpdates: 1, kernel: { type: "rbf" } } },
    /^Stopped at the limit with \d points wrong\.$/,
  ],
  [
    { source: { kind: "or" }, options: { bias: false, tie: "negative" } },
    /^Converged.*no strict separator/,
  ],
  [
    {
      source: own(
        [
          [101, 0],
          [100, 0],
        ],
        [1, -1],
      ),
    },
    /^Converged after 40,405 updates\. Standardising/,
  ],
])("a run with %j says why it stopped", async (fields, sentence) => {
  const model = modelOf({ ...fields, ...atEnd });
  await model.transport.settled();
  model.separability.request();
  await model.separability.task?.settled;
  expect(outcomeOf(model, "en")).toMatch(sentence);
});

test("switching the form keeps the step and the reader's picks", async () => {
  const model = modelOf({ position: { step: 4, picks: [] } });
  model.work.pick(1);
  model.choices.setOptions({ form: "dual" });
  await model.transport.settled();
  expect(model.run.now).toMatchObject({ updates: 5, w: [4, 3], alpha: Float64Array.of(1, 1, 3) });
});

test("a refused option leaves the work as it was, and says why", () => {
  const model = modelOf({ position: { step: 3, picks: [] } });
  model.choices.setOptions({ eta: -1 });
  expect(model.notices.all.map(({ code }) => code)).toEqual(["option-not-positive"]);
  expect([model.setup.options, model.run.now.updates, model.work.canUndo]).toEqual([{}, 3, false]);
});

test("an option that does not fit new data waits, with a word", () => {
  const model = modelOf({ options: { w0: [1, 1], eta: 0.5 } });
  model.sets.choose(own([[1, 2, 3]], [1]));
  expect(model.setup.options).toEqual({ eta: 0.5 });
  expect([model.notices.all, model.notices.remarks[0].code]).toEqual([[], "settings-wait"]);
  model.sets.choose({ kind: "and" });
  expect(model.setup.options).toEqual({ w0: [1, 1], eta: 0.5 });
});

test("undo and redo cover edits, options, picks and loading other data", () => {
  const model = modelOf();
  const seen = () =>
    structuredClone([
      pointsIn(model),
      [...model.run.points.y],
      model.setup.options,
      model.run.position,
    ]);
  const changes = [
    () => model.sets.edit(added([0, 5], -1)),
    () => model.sets.edit(moved(0, [2, 2.5])),
    () => model.work.pick(1),
    () => model.sets.edit(relabelled(1)),
    () => model.sets.edit(removed(2)),
    () => model.sets.edit(swapped),
    () => model.choices.setOptions({ eta: 0.5 }),
    () => model.sets.choose({ kind: "xor" }),
  ];
  const states = [seen()];
  for (const change of changes) {
    change();
    expect(seen()).not.toEqual(states.at(-1));
    states.push(seen());
  }
  for (const state of states.toReversed().slice(1)) {
    model.work.undo();
    expect(seen()).toEqual(state);
  }
  for (const state of states.slice(1)) {
    model.work.redo();
    expect(seen()).toEqual(state);
  }
});

test("one drag is one step of undo, and a finished run follows it to the end", async () => {
  const model = modelOf(atEnd);
  const gesture = {};
  for (const u of [1.5, 2, 2.5]) {
    model.sets.edit(moved(2, [u, 1]), gesture);
    await model.transport.settled();
    expect(model.run.now.status).toBe("converged");
  }
  model.work.undo();
  expect([pointsIn(model)[2], model.work.canUndo]).toEqual([[1, 1], false]);
});

test("the last point cannot be deleted", () => {
  const model = modelOf({ source: own([[1]], [1]) });
  model.sets.edit(removed(0));
  expect([model.run.size, model.notices.all[0].code]).toEqual([1, "last-point"]);
});

test("Play keeps to its speed and stops at the end, and a cycle loops", () => {
  const model = modelOf();
  model.transport.play();
  model.frames(70);
  expect(model.run.now.updates).toBe(3);
  model.frames(300);
  expect([model.run.now.status, model.transport.playing]).toEqual(["converged", false]);

  model.sets.choose({ kind: "xor" });
  model.transport.play(true);
  model.frames(60 * 3 + 10);
  expect([model.run.now.updates, model.transport.playing]).toEqual([1, true]);
});

test("showing every check walks the textbook's 18 visits", async () => {
  const { transport, run } = modelOf();
  transport.set({ everyCheck: true });
  const mistakes = [];
  while (transport.canStep) {
    await transport.step();
    mistakes.push(run.moment.mistake);
  }
  expect([mistakes.length, mistakes.filter(Boolean).length]).toEqual([18, 7]);
});

test("a long run can be stopped where it has got to", async () => {
  const model = modelOf({ source: { kind: "xor" }, options: { maxUpdates: 1e8 } });
  const running = model.transport.seek(Infinity);
  expect(model.transport.busy).toBe(true);
  model.transport.stop();
  await running;
  expect(model.run.now.status).toBe("running");
  expect(model.run.now.updates).toBeGreaterThan(0);
});

test("the float64 run of Iris leaves the exact one at update 564, on a score of zero", async () => {
  const model = modelOf({ source: sourceNamed("iris"), ...atEnd });
  await model.transport.settled();
  model.comparison.pin({ arithmetic: "float64" });
  const [pinned] = model.comparison.pinned;
  await pinned.task.settled;
  const { update, rounding } = model.comparison.parting(pinned);
  expect([update, pinned.run.now.updates, model.run.now.updates]).toEqual([564, 1562, 1518]);
  expect(Math.abs(rounding.score)).toBeLessThan(1e-9);
});

test("errors and updates in a pass are separate series", () => {
  const { run } = modelOf({
    source: { kind: "iris", species: ["setosa", "versicolor"], features: [0, 2] },
  });
  expect(updatesByPass(run)[0]).toEqual([1, 2]);
  expect(run.trace.at(2).sample().errors).toBe(50);
});

test("a long run's samples keep both ends and stay few", () => {
  const moments = spread(10_000_001, 300);
  expect([moments[0], moments.at(-1)]).toEqual([0, 10_000_001]);
  expect(moments.length).toBeLessThanOrEqual(301);
});

test("every update of Iris keeps within Novikoff's two limits", async () => {
  const model = modelOf({ source: sourceNamed("iris"), options: { eta: 0.1 }, ...atEnd });
  await model.transport.settled();
  const verdict = lab.analyze(iris);
  const { trace, inspector } = model.run;
  for (let updates = 0; updates <= 1518; updates++) {
    const { alignment, norm } = trace.at(updates).sample(verdict);
    const { leastAlignment, greatestNorm } = inspector.novikoffLimits(verdict, updates);
    expect(leastAlignment <= alignment && alignment <= norm && norm <= greatestNorm).toBe(true);
  }
});

test("an option that changes no update keeps the reader's picks", async () => {
  const model = modelOf({ position: { step: "end", picks: [[4, 1]] } });
  model.choices.setOptions({ keep: "pocket" });
  await model.transport.settled();
  expect(model.run.now.w).toEqual([2, 1]);
});

test("points held out before an edit come back when the test set is dropped", () => {
  const model = modelOf({
    source: sourceNamed("iris"),
    test: { kind: "split", fraction: 0.25, seed: 1 },
  });
  model.sets.edit(removed(0));
  expect(model.run.size).toBe(74);
  model.sets.setTest(undefined);
  expect(model.run.size).toBe(99);
});
