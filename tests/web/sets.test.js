import { describe, expect, test } from "vitest";
import { pointsOf, rowsOf } from "../../web/engine/data.js";
import { parseState, stateText } from "../../web/io/state-format.js";
import { added, moved, relabelled, swapped } from "../../web/model/edits.js";
import { keptErrorsOf } from "../../web/model/errors.js";
import { matched } from "../../web/model/matching.js";
import { sourceNamed } from "../../web/model/setup.js";
import { lab, modelOf, openExample, refusal } from "./support/examples.js";
import { openSet, setNames } from "./support/tabs.js";

const own = (name, x = [[1], [-1]]) => ({ kind: "own", name, points: pointsOf({ x, y: [1, -1] }) });
const pointsIn = (model) => rowsOf(model.run.problem.training);
const remarks = (model) => model.notices.remarks.map(({ code }) => code);
const split = { kind: "split", fraction: 0.25, seed: 1 };
const atEnd = { position: { step: "end", picks: [] } };

async function end(model) {
  await model.transport.seek(Infinity);
  return model.run.now;
}

describe("the reader's own sets", () => {
  test("editing built-in data makes a set, which undo takes away and redo brings back", () => {
    const model = modelOf();
    model.sets.edit(relabelled(0));
    model.sets.edit(moved(1, [7, 7]));
    expect(setNames(model)).toEqual(["Textbook example, edited"]);
    for (const _ of [1, 2]) {
      model.work.undo();
      model.work.undo();
      expect(setNames(model)).toEqual([]);
      model.work.redo();
      model.work.redo();
      expect([setNames(model).length, pointsIn(model)[1]]).toEqual([1, [7, 7]]);
    }
  });

  test("undoing an import leaves its set in the list", () => {
    const model = modelOf();
    model.sets.add(own("a.csv"));
    model.work.undo();
    expect([model.setup.source.kind, setNames(model)]).toEqual(["textbook", ["a.csv"]]);
  });

  test("saved files whose sets have one name give two sets, and carry no identity", async () => {
    const [first, second] = [2, 3].map((x) => {
      const author = modelOf();
      author.sets.add({ ...own("data", [[x], [0]]), reading: { headings: ["unused column"] } });
      return stateText(author.work.snapshot);
    });
    expect(first).not.toMatch(/"id"|unused column/);
    const model = modelOf();
    for (const text of [first, second]) model.sets.openSaved(parseState(text));
    expect(setNames(model)).toEqual(["data", "data 2"]);
    await openSet(model, "data");
    expect(pointsIn(model)).toEqual([[2], [0]]);
  });

  test("renaming, duplicating and deleting keep the run, and can be undone", async () => {
    const model = modelOf();
    model.sets.add(own("a"));
    model.work.pick(1);
    model.sets.rename("b");
    model.sets.duplicate();
    expect([setNames(model), model.work.picks]).toEqual([["b", "b, copy"], [[0, 1]]]);
    model.sets.edit(moved(0, [5]));
    await openSet(model, "b");
    expect(pointsIn(model)).toEqual([[1], [-1]]);

    model.sets.remove();
    expect([setNames(model), remarks(model)]).toEqual([["b, copy"], ["set-deleted"]]);
    model.work.undo();
    expect([setNames(model), model.work.picks]).toEqual([["b", "b, copy"], [[0, 1]]]);
    model.work.redo();
    expect(setNames(model)).toEqual(["b, copy"]);
  });

  test("an empty plot becomes a set with its first point", async () => {
    const model = modelOf({
      source: { ...sourceNamed("iris"), features: [0, 1, 2] },
      options: { standardize: true },
    });
    await model.sets.open("empty");
    expect([model.setup.options, remarks(model)]).toEqual([{}, ["not-standardized"]]);
    expect([model.sets.blank, model.attention.tool, setNames(model)]).toEqual([true, "edit", []]);
    model.sets.edit(added([1, 2], -1));
    expect([pointsIn(model), setNames(model)]).toEqual([[[1, 2]], ["Untitled"]]);
    model.work.undo();
    expect([model.sets.blank, setNames(model)]).toEqual([true, []]);
  });

  test("a host's points stay on offer where editing is locked", async () => {
    const model = modelOf({ source: own(undefined) }, { lock: ["edit"] });
    await model.sets.open("xor");
    await model.sets.open("own");
    expect([pointsIn(model), model.notices.all, setNames(model)]).toEqual([[[1], [-1]], [], []]);
  });
});

describe("what belongs to a set", () => {
  test("a split stays with its data, and comes back with its picks and pins", async () => {
    const model = modelOf({ source: sourceNamed("blobs"), test: split });
    model.work.pick(5);
    model.comparison.pin({ eta: 2 });
    await model.sets.open("xor");
    expect([model.run.size, (await end(model)).status]).toEqual([4, "cycle"]);
    expect([model.work.picks, model.comparison.pins, remarks(model)]).toEqual([[], [], []]);

    await model.sets.open("blobs");
    expect([model.run.size, model.work.picks]).toEqual([45, [[0, 5]]]);
    expect(model.comparison.pins).toMatchObject([{ options: { eta: 2 } }]);
  });

  test("an own set keeps its test set, whatever is edited later", async () => {
    const model = modelOf();
    const { points } = own("test");
    model.sets.add(own("train"), { kind: "own", points });
    await model.sets.open("xor");
    model.sets.edit(swapped);
    await openSet(model, "train");
    expect(model.run.problem.test).toBe(points);
  });

  test("a test file added to a link's points makes them a set, so that it is kept", () => {
    const model = modelOf({ source: own(undefined) });
    model.sets.setTest({ kind: "own", points: own("test").points });
    expect(model.sets.own).toMatchObject([
      { name: "Your data", content: { test: { kind: "own" } } },
    ]);
  });

  test("Reset drops the reader's picks, unless the order is locked", async () => {
    const position = { step: 5, picks: [[4, 1]] };
    const model = modelOf({ position });
    model.work.reset();
    expect(await end(model)).toMatchObject({ updates: 7, w: [1, 1], b: -3 });
    model.work.undo();
    expect(model.work.picks).toEqual([[4, 1]]);

    const locked = modelOf({ position }, { lock: ["order"] });
    locked.work.reset();
    expect(await end(locked)).toMatchObject({ w: [2, 1], b: -5 });
  });

  test.each([
    ["another η", (m) => m.choices.setOptions({ eta: 2 }), (m) => m.choices.remove("eta")],
    ["a course", (m) => m.choices.chooseCourse("lin"), (m) => m.choices.chooseCourse("li-hang")],
    ["a test split", (m) => m.sets.setTest(split), (m) => m.sets.setTest(undefined)],
  ])("picks wait through %s, with a word, and come back with their run", (_, there, back) => {
    const model = modelOf({ position: { step: 5, picks: [[4, 1]] } });
    there(model);
    expect([model.work.picks, remarks(model)]).toEqual([[], ["picks-wait"]]);
    back(model);
    expect([model.work.picks, remarks(model)]).toEqual([[[4, 1]], []]);
  });

  test("picks that an example leaves out are on offer, and do not come back unasked", async () => {
    const model = modelOf({ position: { step: 5, picks: [[4, 1]] } });
    openExample(model);
    for (const eta of [2, 1]) model.choices.setOptions({ eta });
    expect([model.work.picks, model.work.otherPicks]).toEqual([[], [[4, 1]]]);
    model.work.takeUp(model.work.otherPicks);
    expect([model.run.now.updates, model.work.otherPicks]).toEqual([5, undefined]);
    expect(await end(model)).toMatchObject({ w: [2, 1], b: -5 });
  });

  test("picks that the reader removed do not come back", async () => {
    const model = modelOf({ position: { step: 5, picks: [[4, 1]] } });
    model.work.dropPicks();
    expect(remarks(model)).toEqual([]);
    for (const key of ["xor", "textbook"]) await model.sets.open(key);
    expect(model.work.picks).toEqual([]);
  });

  test("a copy of generated data keeps its fresh test points", () => {
    const model = modelOf({ source: sourceNamed("blobs"), test: { kind: "fresh", count: 50 } });
    const { test } = model.run.problem;
    model.sets.duplicate();
    expect([model.setup.source.kind, model.run.problem.test]).toEqual(["own", test]);
  });

  test("a pin whose picks name no points, as version 2 stored it, stays one pin", () => {
    const model = modelOf();
    model.belongings.set("textbook", { picked: [], pins: [{ options: {}, picks: [[0, 2]] }] });
    for (const eta of [2, 3]) model.choices.setOptions({ eta });
    expect(model.comparison.pins).toHaveLength(1);
  });

  test("someone's saved file adds its pins to the reader's, and takes nothing away", async () => {
    const author = modelOf({ source: sourceNamed("iris") });
    author.work.pick(7);
    author.comparison.pin({ eta: 3 });
    const model = modelOf({ source: sourceNamed("iris"), test: split });
    model.work.pick(2);
    model.comparison.pin({ eta: 2 });
    await model.sets.open("xor");
    const etas = () => model.comparison.pinned.map(({ run }) => run.options.eta);

    model.sets.openSaved(parseState(stateText(author.work.snapshot)));
    expect([model.work.picks, etas()]).toEqual([[[0, 7]], [2, 3]]);
    model.work.undo();
    await model.sets.open("iris");
    expect([model.setup.test, model.work.picks, etas()]).toEqual([split, [[0, 2]], [2]]);
  });

  test("a host's next state replaces the pins of its last, and not the reader's", () => {
    const pinOf = (eta) => ({ options: { eta }, picks: [] });
    const model = modelOf({ pins: [pinOf(2)] });
    model.comparison.pin({ eta: 3 });
    model.work.open({ ...model.work.snapshot, pins: [pinOf(4)] });
    expect(model.comparison.pins).toMatchObject([pinOf(3), pinOf(4)]);
  });

  test("each example's points have pins of their own", () => {
    const model = modelOf({ notation: { course: "mitx" } });
    openExample(model);
    model.comparison.pin();
    for (const [course, pins] of [
      ["hagan", 0],
      ["mitx", 1],
    ]) {
      model.choices.chooseCourse(course);
      openExample(model);
      expect(model.comparison.pinned).toHaveLength(pins);
    }
  });
});

describe("pinned runs", () => {
  test("a float64 pin makes the reader's picks too", async () => {
    const model = modelOf({ position: { step: "end", picks: [[4, 1]] } });
    model.comparison.pin({ arithmetic: "float64" });
    const [pinned] = model.comparison.pinned;
    await pinned.task.settled;
    expect([pinned.run.now.w, model.comparison.parting(pinned)]).toEqual([[2, 1], undefined]);
  });

  test("they stay through Standardise, and are drawn on its axes", async () => {
    const model = modelOf(atEnd);
    model.comparison.pin();
    model.choices.setOptions({ standardize: true });
    await model.transport.settled();
    const { w, b } = model.run.stepBeside(model.comparison.traceOf(model.comparison.pinned[0]));
    const scores = [0, 1, 2].map((at) => w[0] * model.run.x(at)[0] + w[1] * model.run.x(at)[1] + b);
    // x⁽¹⁾ + x⁽²⁾ − 3 at the book's points.
    expect(scores).toEqual([3, 4, -1].map((score) => expect.closeTo(score)));
  });

  test("on other points they are run again, but one with picks waits for its own", () => {
    const pins = [
      { options: { eta: 2 }, picks: [] },
      { options: {}, picks: [[0, 7]] },
    ];
    const model = modelOf({ source: sourceNamed("blobs"), pins });
    const sizes = () => model.comparison.pinned.map(({ run }) => run.size);
    model.sets.setTest(split);
    expect([sizes(), remarks(model)]).toEqual([[45], ["pins-wait"]]);
    model.sets.setTest(undefined);
    expect(sizes()).toEqual([60, 60]);
  });

  test("they wait among several classes, with no error", () => {
    const pair = { ...sourceNamed("iris"), species: ["versicolor", "virginica"] };
    const model = modelOf({ source: pair, options: { maxUpdates: 20 } });
    model.comparison.pin({ form: "dual" });
    model.comparison.pin({}, true);
    model.sets.choose({ ...pair, species: ["setosa", "versicolor", "virginica"] });
    expect([model.comparison.pinned, model.notices.all, remarks(model)]).toEqual([
      [],
      [],
      ["pins-wait"],
    ]);
    model.sets.choose(pair);
    expect(model.comparison.pinned).toHaveLength(2);
  });

  test("one that has no room comes in when another is unpinned", () => {
    const pins = [2, 3, 4, 5, 6].map((eta) => ({ options: { eta }, picks: [] }));
    const { comparison } = modelOf({ pins });
    expect(comparison.waiting).toEqual([pins[4]]);
    comparison.unpin(pins[0]);
    expect(comparison.pinned.map(({ pin }) => pin)).toEqual(pins.slice(1));
  });

  test.each(["pocket", "averaged"])("one that keeps the %s weights shows those", async (keep) => {
    const options = { keep, maxUpdates: 30 };
    const model = modelOf({ source: sourceNamed("moons"), test: split, options, ...atEnd });
    model.comparison.pin();
    const [pinned] = model.comparison.pinned;
    await Promise.all([pinned.task.settled, model.transport.settled()]);
    const trainer = lab.trainer(model.run.problem.training, options);
    const { w, kept } = trainer.run();
    expect(kept.w).not.toEqual(w);
    const beside = () => model.run.stepBeside(model.comparison.traceOf(pinned));
    expect(beside()).toMatchObject({ w: kept.w, b: kept.b });
    expect(keptErrorsOf(pinned.run)).toEqual({
      wrong: kept.errors,
      testError: trainer.testError(model.run.problem.test),
    });
    await model.transport.seek(9);
    expect(beside().w).toEqual(trainer.seek(9).kept.w);
  });

  test("asking where one parts does not move the run on screen", async () => {
    const model = modelOf({ source: sourceNamed("iris") });
    model.transport.set({ everyCheck: true });
    for (let step = 0; step < 10; step++) await model.transport.step();
    model.comparison.pin({ arithmetic: "float64" });
    const [pinned] = model.comparison.pinned;
    await pinned.task.settled;
    expect(model.comparison.parting(pinned).rounding).toBeDefined();
    await model.transport.step();
    expect(model.run.moment.point).toBe(10);
  });
});

test.each([
  [{ maxPasses: 100 }, { maxPasses: 1000 }],
  [
    { maxUpdates: 200, maxPasses: 5000 },
    { maxUpdates: 2000, maxPasses: 5000 },
  ],
])("Keep going takes Iris from %j to its end", async (options, raised) => {
  const model = modelOf({ source: sourceNamed("iris"), options, ...atEnd });
  await model.transport.settled();
  expect(model.choices.canKeepGoing).toBe(true);
  model.choices.keepGoing();
  await model.transport.settled();
  expect([model.setup.options, model.run.now.updates, model.choices.canKeepGoing]).toEqual([
    raised,
    1518,
    false,
  ]);
});

test("a split that takes the place of an imported test set says so", () => {
  const model = modelOf();
  const file = { kind: "own", points: pointsOf({ x: [[0, 0]], y: [1] }) };
  model.sets.setTest(file);
  model.sets.setTest(split);
  expect(remarks(model)).toEqual(["test-replaced"]);
  model.work.undo();
  expect(model.setup.test).toBe(file);
});

describe("test points are matched to the training points", () => {
  const named = (features, row, classes) => ({
    points: pointsOf({ x: [row], y: [1] }),
    features,
    classes,
  });
  const training = named(["petal length", "b"], [0, 0], ["cat", "dog"]);
  const read = (test) => {
    const points = matched(test, training);
    return [...points.x, ...points.y];
  };

  test("by name, whatever the order, the spelling or the other columns", () => {
    expect(read(named(["B", "extra", "Petal.Length"], [1, 2, 3], ["dog", "cat"]))).toEqual([
      3, 1, -1,
    ]);
  });

  test("by position, where names do not tell", () => {
    expect(read(named(["u", "v"], [1, 2]))).toEqual([1, 2, 1]);
  });

  test("not at all, where names contradict positions or the counts differ", () => {
    expect(refusal(() => read(named(["b", "c"], [1, 2]))).code).toBe("test-feature");
    expect(refusal(() => read(named(undefined, [1]))).code).toBe("test-dimensions");
  });
});
