import { describe, expect, test } from "vitest";
import { courseNames, courses } from "../../web/courses/courses.js";
import { pointsOf } from "../../web/engine/data.js";
import { parseState, stateText } from "../../web/io/state-format.js";
import { moved } from "../../web/model/edits.js";
import { exerciseSource } from "../../web/model/exercise.js";
import { keptFiguresOf, outcomeOf } from "../../web/model/outcome.js";
import { sourceNamed } from "../../web/model/setup.js";
import { lab, modelOf, openExample } from "./support/examples.js";
import { browser } from "./support/tabs.js";

const [dual, primal] = [{ form: "dual" }, { form: "primal" }];
const remarks = (model) => model.notices.remarks.map(({ message }) => message);
const waiting = (model) => model.waiting.map(({ name }) => name).sort();

const examples = courseNames.flatMap((course) =>
  courses[course].examples.map((_, at) => [course, at]),
);

function exampleOf(course, at = 0) {
  const model = modelOf();
  model.choices.chooseCourse(course);
  openExample(model, at);
  return model;
}

async function end(model) {
  await model.transport.seek(Infinity);
  expect(model.notices.all).toEqual([]);
  return model.run.state;
}

describe("notation that is changed there and back", () => {
  test("leaves Raschka's irises with the book's weights", async () => {
    const model = exampleOf("raschka");
    for (const labels of ["binary", "signed"]) model.choices.write({ labels });
    expect(await end(model)).toMatchObject({ b: -0.4, w: [-0.68, 1.82] });
  });

  test.each(examples)("leaves example %s %i as it was", (course, at) => {
    const model = exampleOf(course, at);
    model.work.pick(model.run.now.mistakes[0]);
    const [{ setup }, { picks }] = [model, model.work];
    const { labels, offset, rows } = model.run.writing;
    const others = {
      labels: labels === "binary" ? "signed" : "binary",
      offset: "threshold",
      rows: "updates",
    };
    model.choices.write(others);
    expect(model.run.writing).toMatchObject({ offset: "threshold", rows: "updates" });
    model.choices.write({ labels, offset, rows });
    expect([model.setup, model.work.picks]).toEqual([setup, picks]);
  });

  test("makes the reader's own margin wait, since 0 and 1 leave no band", () => {
    const model = modelOf({ options: { margin: 1 } });
    model.choices.write({ labels: "binary" });
    expect([model.run.writing.labels, model.setup.options, waiting(model)]).toEqual([
      "binary",
      { tie: "positive" },
      ["margin"],
    ]);
    expect(model.choices.allows({ tie: "mistake" })).toBe(false);
    model.choices.write({ labels: "signed" });
    expect(model.setup.options).toEqual({ margin: 1 });
  });
});

describe("an example's settings", () => {
  test.each(examples)(
    "leave with the course of %s %i, and then with its data",
    async (course, at) => {
      const model = exampleOf(course, at);
      model.choices.setOptions(model.run.classCount ? {} : dual);
      model.choices.chooseCourse("li-hang");
      await model.sets.open("textbook");
      model.choices.setOptions(primal);
      expect([model.setup.options, await end(model)]).toMatchObject([{}, { w: [1, 1], b: -3 }]);
    },
  );

  test.each(examples)(
    "of %s %i are not on other data, and come back with its course",
    async (course, at) => {
      const model = exampleOf(course, at);
      const { options } = model.setup;
      for (const next of ["fausett", course]) model.choices.chooseCourse(next);
      expect(model.setup.options).toEqual(options);
      await model.sets.open("and");
      expect([model.setup.options, waiting(model)]).toEqual([courses[course].options, []]);
      expect((await end(model)).status).toBe("converged");
    },
  );

  test("go with an edited copy of its points, also in a saved file", async () => {
    const author = exampleOf("hagan");
    const { options } = author.setup;
    author.sets.edit(moved(0, [2, 2]));
    const model = modelOf();
    model.sets.openSaved(parseState(stateText(author.work.snapshot)));
    expect([author.setup.options, model.setup.options]).toEqual([options, options]);
    await model.sets.open("and");
    expect(model.setup.options).toEqual(courses.hagan.options);
  });

  test("can be removed or cleared one by one, and opening it again brings them back", () => {
    const model = exampleOf("hagan");
    const { options } = model.setup;
    model.choices.remove("bias");
    model.choices.setOptions({ w0: [2, 2] });
    model.choices.setOptions({ w0: undefined });
    expect(model.setup.options).toEqual(courses.hagan.options);
    openExample(model);
    expect(model.setup.options).toEqual(options);
  });

  test("include a limit that Keep going has raised", async () => {
    const model = exampleOf("cs188");
    await end(model);
    model.choices.keepGoing();
    expect(model.setup.options.maxPasses).toBe(10);
    await model.sets.open("iris");
    expect(model.setup.options).toEqual(courses.cs188.options);
  });

  test("come and go with its data where the options are locked", async () => {
    const model = modelOf(exampleOf("mitx").work.snapshot, { lock: ["more"] });
    await model.sets.open("and");
    expect([model.setup.options, model.notices.all]).toEqual([{}, []]);
  });
});

describe("the reader's own settings", () => {
  test("stay through every course, over its conventions", () => {
    const own = { eta: 0.5, order: "first", b0: 2 };
    const model = modelOf();
    model.choices.setOptions(own);
    model.choices.write({ offset: "threshold" });
    for (const course of courseNames) {
      model.choices.chooseCourse(course);
      expect(model.setup.options).toEqual({ ...courses[course].options, ...own });
      expect(model.run.writing.offset).toBe("threshold");
    }
  });

  test("leave nothing behind when they are put back to the course's", () => {
    const model = exampleOf("raschka");
    for (const eta of [1, 0.1]) model.choices.setOptions({ eta });
    model.choices.chooseCourse("li-hang");
    expect(model.setup.options).toEqual({});
  });

  test("are dropped by an example, which names them, and undo brings them back", () => {
    const model = modelOf({
      notation: { course: "mitx", rows: "visits" },
      options: { eta: 2, bias: false },
    });
    openExample(model);
    expect([model.setup.options, model.run.writing.rows]).toEqual([{ bias: false }, "updates"]);
    expect(remarks(model)).toEqual([
      "These settings of yours were dropped: Learning rate η: 2; Table rows: Every visit.",
    ]);
    model.work.undo();
    expect(model.setup.options).toEqual({ eta: 2, bias: false });
  });

  test.each([
    [{ w0: [1, -1], b0: 2 }, dual, primal],
    [{ b0: 2 }, { bias: false }, { bias: true }],
    [{ form: "dual", kernel: { type: "rbf" } }, primal, dual],
    [{ w0: [1, -1] }, { kernel: { type: "rbf" } }, { kernel: undefined }],
  ])("%j wait under %j, with a word, and come back", (options, there, back) => {
    const model = modelOf({ options });
    model.choices.setOptions(there);
    expect(model.notices.remarks).toMatchObject([{ code: "settings-wait" }]);
    model.choices.setOptions({ eta: 2 });
    model.choices.setOptions(back);
    expect(model.setup.options).toEqual({ ...options, eta: 2 });
  });

  const start = { w0: [1, -1], b0: 2 };

  test("wait through other data, undo and a reload", async () => {
    let tab = await browser().open();
    for (const patch of [start, dual, primal]) tab.choices.setOptions(patch);
    tab.work.undo();
    await tab.sets.open("xor");
    tab = await tab.reload();
    tab.choices.setOptions(primal);
    expect(tab.setup.options).toEqual(start);
  });

  test("keep their order in a saved file, so that the later of two still wins", () => {
    const author = modelOf();
    for (const patch of [{ margin: 1 }, { tie: "positive" }]) author.choices.setOptions(patch);
    const model = modelOf(parseState(stateText(author.work.snapshot)));
    expect([model.setup.options, waiting(model)]).toEqual([{ tie: "positive" }, ["margin"]]);
  });

  test("for two classes wait through a reload", async () => {
    let tab = await browser().open();
    tab.choices.setOptions(dual);
    tab.sets.choose({ kind: "digits", digits: [1, 4, 7] });
    tab = await tab.reload();
    await tab.sets.open("xor");
    expect(tab.setup.options).toEqual(dual);
  });

  test("wait for every choice that rules them out", async () => {
    const model = modelOf({ options: start });
    for (const patch of [{ bias: false }, dual, { bias: true }]) model.choices.setOptions(patch);
    await model.sets.open("digits");
    model.choices.setOptions(primal);
    expect([model.setup.options, waiting(model)]).toEqual([{ b0: 2 }, ["w0"]]);
    await model.sets.open("and");
    expect([model.setup.options, model.notices.all]).toEqual([start, []]);
  });

  test("wait where the values of the data rule them out", () => {
    const model = modelOf({ options: { lift: [[0, 0]] } });
    model.sets.add({ kind: "own", points: pointsOf({ x: [[1e40]], y: [1] }) });
    expect([model.run.size, model.setup.options, waiting(model)]).toEqual([1, {}, ["lift"]]);
  });

  test("do not come back once they are undone, or removed while they wait", () => {
    const model = modelOf();
    for (const patch of [{ w0: [1, 1] }, { b0: 2 }]) model.choices.setOptions(patch);
    model.work.undo();
    model.choices.setOptions(dual);
    model.choices.remove("w0");
    model.choices.setOptions(primal);
    expect(model.setup.options).toEqual({});
  });
});

test("an example that was saved before there were layers is still an example", async () => {
  const { layers: _, ...saved } = JSON.parse(stateText(exampleOf("hagan").work.snapshot));
  const options = { ...saved.options, eta: 2 };
  const model = modelOf(parseState(JSON.stringify({ ...saved, version: 2, options })));
  expect(model.setup.options).toEqual(options);
  await model.sets.open("and");
  expect(model.setup.options).toEqual({ tie: "positive", eta: 2 });
});

test("a saved file says what it takes off the screen, and no more", () => {
  const author = modelOf({ source: sourceNamed("iris"), options: { eta: 3 } });
  author.comparison.pin();
  const test = { kind: "split", fraction: 0.25, seed: 1 };
  const model = modelOf({ source: sourceNamed("iris"), test, options: { eta: 2 } });
  for (const seed of [1, 2, 3, 4]) model.comparison.pin({ order: "random", seed });
  model.work.pick(2);
  const file = parseState(stateText(author.work.snapshot));
  model.sets.openSaved(file);
  expect(model.notices.remarks.map(({ code }) => code)).toEqual([
    "settings-dropped",
    "picks-wait",
    "test-left-out",
  ]);
  model.sets.openSaved(file);
  expect(remarks(model)).toEqual([]);
});

test("a saved state whose options were edited gives those options", () => {
  const saved = JSON.parse(stateText(exampleOf("mitx").work.snapshot));
  const model = modelOf(parseState(JSON.stringify({ ...saved, options: { eta: 3 } })));
  expect(model.setup.options).toEqual({ eta: 3 });
});

test("an experiment's run opens as it was made, and its seed and limit leave with its data", async () => {
  const model = modelOf({ options: { order: "random" } });
  model.choices.chooseCourse("raschka");
  const options = { order: "random", seed: 9, maxUpdates: 40, margin: 1 };
  model.choices.openRun({ source: sourceNamed("moons"), options }, { step: "end", picks: [] });
  expect([model.setup.options, model.notices.all]).toEqual([options, []]);
  await model.sets.open("and");
  expect(model.setup.options).toEqual({ ...courses.raschka.options, order: "random" });
});

test("an exercise keeps its points under the conventions of an answer to it", () => {
  const options = { tie: "positive", order: "first" };
  const [checked, redrawn] = [modelOf(), modelOf()];
  for (const { sets } of [checked, redrawn]) sets.choose(exerciseSource(3));
  const { training } = checked.run.problem;
  checked.choices.adopt(options, { position: { step: 1, picks: [] } });
  redrawn.choices.setOptions(options);
  expect([checked.setup.options, checked.run.problem.training]).toEqual([options, training]);
  expect(redrawn.run.problem.training).not.toEqual(training);
});

test("under a vote, each figure says whose it is", async () => {
  const options = { keep: "voted", maxUpdates: 30 };
  const test = { kind: "split", fraction: 0.25, seed: 1 };
  const model = modelOf({ source: sourceNamed("moons"), test, options });
  const { errors } = await end(model);
  const { training, test: heldOut } = model.run.problem;
  const trainer = lab.trainer(training, options);
  trainer.run();
  const wrong = Math.round(45 * trainer.testError(training));
  expect(wrong).not.toBe(errors);
  expect(outcomeOf(model, "en")).toContain(`${errors} points wrong under the last weights.`);
  const [, count, rate] = /^Voted: (\d+) points wrong, test error ([\d.]+)% of 15 points\.$/.exec(
    keptFiguresOf(model.run, "en"),
  );
  expect([+count, +rate]).toEqual([wrong, expect.closeTo(100 * trainer.testError(heldOut), 0)]);
});
