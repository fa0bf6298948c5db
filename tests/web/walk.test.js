import fc from "fast-check";
import { expect, test } from "vitest";
import { rowsOf } from "../../web/engine/data.js";
import { less } from "../../web/model/belongings.js";
import { setupOfRun } from "../../web/model/experiment.js";
import { keyOf } from "../../web/model/setup.js";
import { actions } from "./support/actions.js";
import { lab } from "./support/examples.js";
import { browser } from "./support/tabs.js";

const soon = { interval: 1 };

/** A fresh trainer, given only what the page shows: the points, the options and the picks. */
function expectRunAsShown({ run, setup, work }) {
  const { y, classCount } = run.problem.training;
  const data = { x: rowsOf(run.problem.training), y: [...y], classCount };
  const trainer = run.relative
    ? lab.descent(data, { eta: run.options.eta, ...setup.options })
    : lab[classCount ? "multiclass" : "trainer"](data, setup.options);
  for (const [update, point] of work.picks) {
    trainer.seek(update);
    trainer.step(point);
  }
  const { updates, w, b, alpha } = run.state;
  expect(trainer.seek(updates)).toMatchObject({ updates, w, b, ...(alpha && { alpha }) });
  trainer.dispose();
}

/** All that decides the numbers of the run on screen, and how they are written. */
const runIn = ({ run, setup, work, comparison }) => ({
  points: [[...run.problem.training.x], [...run.problem.training.y]],
  options: setup.options,
  writing: run.writing,
  picks: work.picks,
  pinned: comparison.pinned.map(({ pin }) => pin),
});

/** Every set of a tab by its identity, with all that it holds. */
const setsOf = (tab) =>
  new Map(
    tab.sets.own.map(({ id, content: { source, test } }) => [
      id,
      JSON.stringify([source.name, rowsOf(source.points), [...source.points.y], test?.kind]),
    ]),
  );

/** The picks and pins of every data set that has any. */
const belongingsOf = ({ belongings }) =>
  new Map(
    [...belongings.all]
      .filter(([key, { picked, pins }]) => key !== "own" && picked.length + pins.length > 0)
      .map(([key, { picked, pins }]) => [key, { picked, pins }]),
  );

const standingOf = (tab) => ({
  key: keyOf(tab.setup.source),
  run: runIn(tab),
  sets: setsOf(tab),
  belongings: belongingsOf(tab),
});

/** `passing` has the sets that undo or redo may take away: those that an edit made, or that were deleted. */
function expectSetsKept(name, before, after, passing) {
  if (name === "delete") passing.add(before.key);
  if (!before.sets.has(after.key) && !/import|duplicate/.test(name)) passing.add(after.key);
  for (const [id, content] of before.sets) {
    const wasOpen = id === before.key;
    const mayGo = wasOpen && (name === "delete" || (/undo|redo/.test(name) && passing.has(id)));
    if (!mayGo) expect(after.sets.has(id), `${name} keeps every set`).toBe(true);
    const mayChange = wasOpen && !/open|import|duplicate|reload|otherTab/.test(name);
    if (!mayChange) expect(after.sets.get(id), `${name} changes no other set`).toBe(content);
  }
}

const removers = { picked: /^(pick|reset|delete|undo|redo)$/, pins: /^(unpin|delete|undo|redo)$/ };

function expectBelongingsKept(name, before, after, { notices }) {
  for (const [key, held] of before.belongings) {
    for (const [kind, remover] of Object.entries(removers)) {
      if (key === before.key && remover.test(name)) continue;
      const gone = less(held[kind], after.belongings.get(key)?.[kind]);
      expect(gone, `${name} keeps what is ${kind}`).toEqual([]);
    }
  }
  const isAsked = /^(pick|reset|unpin|undo|redo|importSaved)$/.test(name);
  if (isAsked || before.key !== after.key) return;
  const told = notices.remarks.map(({ code }) => code);
  if (after.run.picks.length < before.run.picks.length) expect(told, name).toContain("picks-wait");
  if (after.run.pinned.length < before.run.pinned.length) expect(told, name).toContain("pins-wait");
}

/** Opens a run of an experiment, which must have had the limit on screen. */
async function expectRunAsTried(tab, experiment) {
  const { plan, batches } = experiment;
  expect(plan.limit).toBe(tab.setup.options.maxUpdates ?? plan.limit);
  tab.choices.openRun(setupOfRun(experiment, batches[0], 1), { step: "end", picks: [] });
  await tab.transport.settled();
  expect(tab.run.now.updates).toBe(batches[0].updates[1]);
}

async function walk(steps) {
  const { open } = browser();
  const tabs = [await open(), await open()];
  // A tab that has not been touched would reload as a new visit does.
  for (const tab of tabs) await tab.transport.step();
  let at = 0;
  const passing = new Set();

  for (const [name, n, changesMind] of steps) {
    if (name === "otherTab") at = 1 - at;
    const before = standingOf(tabs[at]);
    if (name === "reload") tabs[at] = await tabs[at].reload();
    const tab = tabs[at];
    const result = await actions[name]?.(tab, n);
    if (result?.experiment) await expectRunAsTried(tab, result.experiment);
    await tab.transport.settled();

    const after = standingOf(tab);
    if (name === "reload") expect(after).toEqual(before);
    expectSetsKept(name, before, after, passing);
    expectBelongingsKept(name, before, after, tab);
    expectRunAsShown(tab);
    if (changesMind && typeof result === "function") {
      result();
      await tab.transport.settled();
      expect(runIn(tab), `${name} and its reverse`).toEqual(before.run);
    }
    const other = tabs[1 - at];
    await expect.poll(() => setsOf(other), soon).toEqual(setsOf(tab));
    await expect.poll(() => belongingsOf(other), soon).toEqual(belongingsOf(tab));
    await other.transport.settled();
    expectRunAsShown(other);
  }
  const last = await open();
  expect([setsOf(last), belongingsOf(last)]).toEqual([setsOf(tabs[at]), belongingsOf(tabs[at])]);
  for (const tab of [...tabs, last]) tab.close();
}

test("whatever a reader does in two tabs, the run is the one shown and no work is lost", async () => {
  const oftener = [
    "undo",
    "option",
    "option",
    "course",
    "example",
    "notation",
    "classCount",
    "pick",
  ];
  const names = [...Object.keys(actions), ...oftener, "reload", "otherTab"];
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(1000), fc.boolean());
  const steps = fc.array(step, { minLength: 60, maxLength: 60 });
  await fc.assert(fc.asyncProperty(steps, walk), {
    seed: 1,
    numRuns: 40,
    endOnFailure: true,
  });
}, 60_000);
