import { expect, test } from "vitest";
import { giveSameRuns, lacksPoints } from "../../web/io/experiment-record.js";
import { typedSeries } from "../../web/io/typed.js";
import { setupOfRun } from "../../web/model/experiment.js";
import { withPeaks } from "../../web/model/series.js";
import { sourceNamed } from "../../web/model/setup.js";
import { summaryOf, talliesOf } from "../../web/model/tallies.js";
import { Experimenter } from "../../web/views/experiments/experimenter.js";
import { lab, modelOf, refusal } from "./support/examples.js";
import { browser } from "./support/tabs.js";

const random = { order: "random" };

function experimenterOf(model, plan) {
  model.shell = { redraw() {} };
  const experimenter = new Experimenter(model);
  if (plan) experimenter.revise(plan);
  return experimenter;
}

async function ran(fields, plan) {
  const experimenter = experimenterOf(modelOf(fields), plan);
  await experimenter.start();
  return experimenter.last;
}

async function reopened(experiment, batch, run) {
  const model = modelOf({
    ...setupOfRun(experiment, batch, run),
    position: { step: "end", picks: [] },
  });
  await model.transport.settled();
  return model.run;
}

test("any run of a swept experiment on fresh data opens as the same run", async () => {
  const plan = { runs: 4, seed: 3, fresh: true, sweep: { setting: "dimensions", values: [2, 5] } };
  const experiment = await ran({ source: sourceNamed("line"), options: random }, plan);
  const batch = experiment.batches[1];
  const { now, problem, points } = await reopened(experiment, batch, 2);
  expect([points.dimensions, now.updates, now.testError(problem.test)]).toEqual([
    5,
    batch.updates[2],
    batch.testErrors[2],
  ]);
});

test("the standard error is the sample deviation over the root of the count", () => {
  expect(summaryOf([1, 3])).toEqual({ mean: 2, standardError: 1 });
});

test("runs that hit the limit are left out of the mean, and open at that limit", async () => {
  const experiment = await ran(
    { source: sourceNamed("line"), options: random },
    { runs: 60, fresh: true, limit: 20 },
  );
  const [batch] = experiment.batches;
  const converged = batch.updates.filter((_, run) => batch.statuses[run] === "converged");
  expect(talliesOf(batch).map(({ measure, ending, runs }) => [measure, ending, runs])).toEqual([
    ["updates", "converged", converged.length],
    ["testErrors", "converged", converged.length],
    ["testErrors", "stopped", 60 - converged.length],
  ]);
  expect(talliesOf(batch)[0].mean).toBe(summaryOf(converged).mean);
  const { now } = await reopened(experiment, batch, batch.statuses.indexOf("limit"));
  expect(now).toMatchObject({ status: "limit", updates: 20 });
});

test("only points that are known to be separable are tried without a limit", async () => {
  const limitOn = async (name, options, plan) => {
    const model = modelOf({ source: sourceNamed(name), options });
    model.separability.request();
    await model.separability.task?.settled;
    return experimenterOf(model, plan).plan.limit;
  };
  expect(await limitOn("xor", random)).toBe(1000);
  expect(await limitOn("xor", { form: "dual", kernel: { type: "rbf" } })).toBe(10_000);
  expect(await limitOn("xor", { maxUpdates: 50 })).toBe(50);
  expect(await limitOn("line", random, { fresh: true })).toBe(100_000);
  expect(await limitOn("textbook", random)).toBeUndefined();
});

test("a cancel keeps the finished runs, which are the first of the whole experiment", async () => {
  const model = modelOf({ source: sourceNamed("xor"), options: random });
  const experimenter = experimenterOf(model, { runs: 1_000_000, limit: 50 });
  const ended = experimenter.start();
  await expect.poll(() => experimenter.secondsLeft, { timeout: 10_000 }).toBeGreaterThan(0);
  experimenter.task.cancel();
  await ended;
  const { seeds } = experimenter.last.batches[0];
  expect(seeds.length).toBeLessThan(1_000_000);
  expect(seeds.slice(0, 3)).toEqual(
    lab.trials(model.run.points, { ...random, maxUpdates: 50 }, { runs: 3 }).seeds,
  );
});

test("the plan and the results are there after a reload, and still fit the set-up", async () => {
  const tab = await browser().open();
  tab.sets.add({ kind: "own", name: "Mine", points: lab.generate({ shape: "line", count: 8 }) });
  tab.choices.setOptions({ order: "random", eta: 0.5 });
  const before = experimenterOf(tab, { runs: 12, curve: 5 });
  await before.start();

  const reloaded = await tab.reload();
  const after = experimenterOf(reloaded);
  expect([after.plan.runs, after.last.batches]).toEqual([12, before.last.batches]);
  expect(giveSameRuns(after.last.setup, reloaded.setup)).toBe(true);
  reloaded.choices.setOptions({ eta: 1 });
  expect(giveSameRuns(after.last.setup, reloaded.setup)).toBe(false);
});

test("results on very many points are stored without them", async () => {
  const points = lab.generate({ shape: "blobs", count: 2100, dimensions: 100 });
  const model = modelOf({ source: { kind: "own", points } });
  await experimenterOf(model, { runs: 1, limit: 3 }).start();
  const { last } = experimenterOf(model);
  expect([lacksPoints(last), last.batches[0].seeds.length]).toEqual([true, 1]);
});

test("the pocket's mean training error never rises, and ends below that of the last weights", async () => {
  const source = { kind: "generated", recipe: { shape: "line", count: 100, noise: 0.1 } };
  const plan = { runs: 5, fresh: true, limit: 200, curve: 200 };
  const { curve } = (await ran({ source, options: { ...random, keep: "pocket" } }, plan))
    .batches[0];
  const kept = curve.map(({ keptTraining }) => keptTraining);
  expect([kept.length, kept]).toEqual([201, [...kept].sort((a, b) => b - a)]);
  expect(kept[200]).toBeLessThan(curve[200].training);
});

test.each([
  ["1,000", [1000]],
  ["10, 100, 1,000", [10, 100, 1000]],
  ["500 2,500 1,000,000", [500, 2500, 1_000_000]],
  ["10,30,100", [10, 30, 100]],
  ["0.1,0.5,1", [0.1, 0.5, 1]],
  ["10，100，1,000", [10, 100, 1000]],
])("the values %s are %j", (typed, values) => {
  expect(typedSeries(typed)).toEqual(values);
});

test.each(["2,500", "10,100", "10,100,1,000"])("%s could be one value or several", (typed) => {
  expect(refusal(() => typedSeries(typed)).code).toBe("ambiguous-list");
});

test("a few far runs share one bar, and leave the others their own", () => {
  const updates = [...Array.from({ length: 100 }, (_, run) => 10 + (run % 10)), 5000, 90_000];
  const [{ bars }] = talliesOf({ updates, statuses: updates.map(() => "converged") });
  expect(bars.map(({ runs }) => runs)).toEqual([...Array(10).fill(10), 2]);
  expect(bars.at(-1)).toMatchObject({ pools: true, example: 100 });
});

test("a long curve is thinned, but keeps its peaks and troughs", () => {
  const values = Array(100_000).fill(1);
  [values[31_337], values[77_777]] = [9, 0];
  const kept = withPeaks(values, 200);
  expect(kept.length).toBeLessThan(402);
  expect(kept.filter(([, value]) => value !== 1)).toEqual([
    [31_337, 9],
    [77_777, 0],
  ]);
});
