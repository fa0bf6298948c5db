import { deleteDB, openDB } from "idb";
import * as v from "valibot";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pointsOf, rowsOf } from "../../web/engine/data.js";
import { moved, relabelled } from "../../web/model/edits.js";
import { sourceNamed } from "../../web/model/setup.js";
import { fixture, lab } from "./support/examples.js";
import { browser, openSet, setNames } from "./support/tabs.js";

const own = (name, u = 1) => ({
  kind: "own",
  name,
  points: pointsOf({ x: [[u], [-1]], y: [1, -1] }),
});
const dataIn = ({ run }) => ({ x: rowsOf(run.problem.training), y: [...run.problem.training.y] });
const unkept = (tab) => tab.store.unkept.map(({ name }) => name.en);

test("sets from two tabs, however many, are in both and in a third", async () => {
  const { open } = browser();
  const tabs = [await open(), await open()];
  const names = Array.from({ length: 12 }, (_, at) => `${at}.csv`);
  for (const [at, name] of names.entries()) tabs[at % 2].sets.add(own(name, at));
  for (const tab of tabs) await expect.poll(() => setNames(tab)).toEqual(names);
  const third = await open();
  await openSet(third, "0.csv");
  expect([setNames(third), dataIn(third).x[0]]).toEqual([names, [0]]);
});

test.each([60_000, 600_000])(
  "a set of %i points is there after a reload, and later",
  async (count) => {
    const points = lab.generate({ shape: "blobs", count });
    let tab = await browser().open();
    tab.sets.add({ kind: "own", name: "large", points });
    tab = await tab.reload();
    expect(tab.run.size).toBe(count);
    await tab.sets.open("xor");
    tab = await tab.reload();
    await openSet(tab, "large");
    expect(Buffer.from(tab.run.points.x.buffer).equals(Buffer.from(points.x.buffer))).toBe(true);
  },
);

test("a link's tab adds to the reader's sets, and leaves the rest of their work alone", async () => {
  const { open } = browser();
  const plain = await open();
  await plain.sets.open("iris");
  plain.comparison.pin();
  await plain.sets.open("and");
  plain.close();

  const link = { source: sourceNamed("iris"), test: { kind: "split", fraction: 0.5, seed: 1 } };
  let linked = await open({ link });
  linked.sets.edit(relabelled(0));
  linked = await linked.reload();
  expect(linked.setup.source.name).toBe("Iris, edited");
  linked.close();

  expect((await open({ link })).setup).toMatchObject(link);
  const later = await open();
  expect([later.setup.source.kind, setNames(later)]).toEqual(["and", ["Iris, edited"]]);
  await later.sets.open("iris");
  expect([later.run.size, later.comparison.pins.length]).toEqual([100, 1]);
});

test("a reload of a link's tab keeps the link's points on offer, and how each data was left", async () => {
  const { open } = browser();
  const link = { source: own("given", 3) };
  const split = { kind: "split", fraction: 0.5, seed: 1 };
  let tab = await open({ link });
  tab.work.pick(1);
  await tab.sets.open("iris");
  tab.sets.setTest(split);
  tab.comparison.pin();
  await tab.sets.open("xor");
  tab = await (await tab.reload()).reload();
  await tab.sets.open("iris");
  expect([tab.setup.test, tab.comparison.pins.length]).toEqual([split, 1]);
  await tab.sets.open("own");
  expect([dataIn(tab).x, tab.work.picks, setNames(tab)]).toEqual([[[3], [-1]], [[0, 1]], []]);

  const again = await open({ link });
  await again.sets.open("iris");
  expect([again.setup.test, again.comparison.pins]).toEqual([undefined, []]);
});

describe("a large set is stored in pieces", () => {
  const large = (seed) => lab.generate({ shape: "blobs", count: 11_001, dimensions: 100, seed });
  const bytes = ({ x }) => Buffer.from(x.buffer);
  const storedKeys = async () => (await openDB("perceptron-lab")).getAllKeys("contents");

  test("with its test set, also in a hurry, and none is left when it is deleted", async () => {
    const [points, others] = [large(1), large(2)];
    let tab = await browser().open();
    tab.sets.add({ kind: "own", name: "large", points }, { kind: "own", points: others });
    await Promise.resolve();
    expect([tab.database.hurry(), tab.database.hurry()]).toEqual([true, false]);
    tab = await tab.reload();
    expect(bytes(tab.setup.source.points).equals(bytes(points))).toBe(true);
    expect(bytes(tab.setup.test.points).equals(bytes(others))).toBe(true);
    expect(await storedKeys()).toHaveLength(11);
    tab.sets.remove();
    await expect.poll(storedKeys).toEqual([]);
  });

  test.each([
    ["refuses a piece", () => structuredClone(() => {})],
    ["gives up half way", (store) => store.transaction.abort()],
  ])("all or none: where the browser %s, the set is named", async (_, fail) => {
    const tab = await browser().open();
    const { put } = IDBObjectStore.prototype;
    const failing = vi.spyOn(IDBObjectStore.prototype, "put");
    onTestFinished(() => failing.mockRestore());
    failing.mockImplementation(function (value, key) {
      if (key[1] === 2) fail(this);
      return put.call(this, value, key);
    });
    tab.sets.add({ kind: "own", name: "large", points: large(1) });
    await expect.poll(() => unkept(tab)).toEqual(["the set “large”"]);
    expect(await storedKeys()).toEqual([]);
  });
});

describe("one set in two tabs", () => {
  async function twoTabs() {
    const { open } = browser();
    const first = await open();
    first.sets.add(own("a"));
    await Promise.resolve();
    return { open, first, second: await open() };
  }

  test("each follows the other's edits, and undo cannot take them back", async () => {
    const { first, second } = await twoTabs();
    first.choices.setOptions({ eta: 2 });
    second.sets.edit(moved(0, [5]));
    await expect.poll(() => dataIn(first).x).toEqual([[5], [-1]]);
    first.work.undo();
    first.sets.edit(moved(1, [-7]));
    await expect.poll(() => dataIn(second).x).toEqual([[5], [-7]]);
    expect(setNames(second)).toEqual(["a"]);
  });

  test("edits made at the same moment are both kept", async () => {
    const { open, first, second } = await twoTabs();
    first.sets.edit(moved(0, [5]));
    second.sets.edit(moved(0, [6]));
    await expect.poll(() => setNames(first)).toEqual(["a", "a 2"]);
    const third = await open();
    expect(third.sets.own.map(({ content }) => content.source.points.x[0]).sort()).toEqual([5, 6]);
  });

  test.each([
    ["steps", (tab) => tab.transport.step()],
    ["changes an option", (tab) => tab.choices.setOptions({ form: "dual" })],
    ["chooses other data", (tab) => tab.sets.open("xor")],
  ])("what one picks and pins is kept when the other %s", async (_, act) => {
    const { open, first, second } = await twoTabs();
    first.work.pick(1);
    first.comparison.pin({ eta: 2 });
    await expect.poll(() => second.comparison.pinned).toHaveLength(1);
    await act(second);
    second.close();
    const later = await open();
    if (later.setup.source.kind === "xor") await openSet(later, "a");
    for (const key of ["and", later.setup.source.id]) await first.sets.open(key);
    for (const tab of [later, first])
      expect([tab.work.picks, tab.comparison.pinned.length]).toEqual([[[0, 1]], 1]);
  });

  test("a pin that one removes is gone in both, also after a reload", async () => {
    const { first, second } = await twoTabs();
    first.comparison.pin();
    await expect.poll(() => second.comparison.pins).toHaveLength(1);
    second.comparison.unpin(second.comparison.pins[0]);
    await expect.poll(() => first.comparison.pins).toEqual([]);
    expect((await first.reload()).comparison.pins).toEqual([]);
  });

  test("a new name leaves the other's picks, pins and undo, and undo leaves the name", async () => {
    const { first, second } = await twoTabs();
    first.choices.setOptions({ eta: 2 });
    first.work.pick(1);
    first.comparison.pin();
    second.sets.rename("b");
    await expect.poll(() => first.setup.source.name).toBe("b");
    expect([first.work.picks, first.comparison.pinned.length, first.notices.remarks]).toEqual([
      [[0, 1]],
      1,
      [],
    ]);
    first.work.undo();
    first.work.undo();
    expect([first.setup.options, setNames(first)]).toEqual([{}, ["b"]]);
  });

  test("both are written again after the site's data is cleared", async () => {
    const { open, first, second } = await twoTabs();
    first.comparison.pin();
    first.sets.add(own("b"));
    await expect.poll(() => setNames(second)).toEqual(["a", "b"]);
    await deleteDB("perceptron-lab");
    second.sets.edit(moved(0, [5]));
    await expect.poll(async () => (await second.database.entries()).length).toBe(2);
    await openSet(first, "a");
    await expect.poll(() => dataIn(first).x[0]).toEqual([5]);
    const later = await open();
    await openSet(later, "a");
    expect([setNames(later), dataIn(later).x[0], later.comparison.pins.length]).toEqual([
      ["a", "b"],
      [5],
      1,
    ]);
    expect([unkept(first), unkept(second)]).toEqual([[], []]);
  });

  test("deleted in one, it stays on the other's screen but not in its list", async () => {
    const { first, second } = await twoTabs();
    first.sets.remove();
    await expect.poll(() => setNames(second)).toEqual([]);
    second.choices.setOptions({ eta: 2 });
    expect([dataIn(second).x, setNames(second)]).toEqual([[[1], [-1]], []]);
  });

  test("deleted in one, it is duplicated in the other with its pins", async () => {
    const { first, second } = await twoTabs();
    const { id } = second.setup.source;
    second.comparison.pin();
    await expect.poll(() => first.comparison.pins).toHaveLength(1);
    first.sets.remove();
    await expect.poll(() => [setNames(second), second.belongings.of(id).pins]).toEqual([[], []]);
    second.sets.duplicate();
    expect(second.comparison.pinned).toHaveLength(1);
  });
});

test("undo leaves the test set that another tab has since given to built-in data", async () => {
  const { open } = browser();
  const [first, second] = [await open(), await open()];
  const split = { kind: "split", fraction: 0.5, seed: 1 };
  const storedTest = (tab) => tab.belongings.of("iris").data?.test;
  for (const tab of [first, second]) await tab.sets.open("iris");
  first.sets.choose({ ...sourceNamed("iris"), features: [2, 3] });
  await expect.poll(() => second.belongings.of("iris").data.source.features).toEqual([2, 3]);
  second.sets.setTest(split);
  await expect.poll(() => storedTest(first)).toEqual(split);
  first.work.undo();
  expect(storedTest(first)).toEqual(split);
});

test("a record follows other tabs, and one that does not fit its schema reads as absent", async () => {
  const { open } = browser();
  const [first, second] = [await open(), await open()];
  first.store.record("done", v.array(v.number())).set([1, 2]);
  await expect.poll(() => second.store.record("done", v.array(v.number())).value).toEqual([1, 2]);
  expect((await open()).store.record("done", v.string()).value).toBeUndefined();
});

test("a set that finds no room is named, survives a reload, and is kept once there is room", async () => {
  const { open } = browser();
  let tab = await open();
  const full = vi.spyOn(Object.getPrototypeOf(tab.database), "replaceSet");
  full.mockRejectedValue(new DOMException("Full", "QuotaExceededError"));
  tab.sets.add(own("big.csv", 4));
  await expect.poll(() => unkept(tab)).toEqual(["the set “big.csv”"]);
  tab = await tab.reload();
  expect(dataIn(tab).x[0]).toEqual([4]);
  await expect.poll(() => unkept(tab)).toEqual(["the set “big.csv”"]);

  full.mockRestore();
  tab.sets.edit(relabelled(0));
  await expect.poll(() => unkept(tab)).toEqual([]);
  expect(setNames(await open())).toEqual(["big.csv"]);
});

test("a step in a link's tab outlasts a reload, and is no work for a later visit", async () => {
  const { open } = browser();
  const tab = await open({ link: { source: { kind: "and" } } });
  await tab.transport.seek(3);
  expect((await tab.reload()).run.now.updates).toBe(3);
  expect((await open()).setup.source.kind).toBe("textbook");
});

test("the browser is asked once to keep its storage, when there is work in it", async () => {
  const persist = vi.fn();
  const tab = await browser({}, persist).open();
  await tab.sets.open("iris");
  await tab.transport.step();
  expect(persist).not.toHaveBeenCalled();
  for (const name of ["a", "b"]) await tab.sets.add(own(name));
  expect(persist).toHaveBeenCalledOnce();
});

describe("when a later release upgrades the database", () => {
  const causes = (tab) => tab.store.unkept.map(({ cause }) => cause.code);

  test("an open tab and a new one say so", async () => {
    const { open } = browser();
    const tab = await open();
    (await openDB("perceptron-lab", 2)).close();
    tab.sets.add(own("a"));
    await expect.poll(() => causes(tab)).toContain("storage-newer");
    expect((await open()).notices.all).toMatchObject([{ code: "storage-newer" }]);
  });

  test("and is held up, the page opens without it, and replaces nothing", async () => {
    const { open } = browser();
    const before = await open();
    before.comparison.pin({ eta: 2 });
    before.close();
    const stubborn = await openDB("perceptron-lab", 1);
    const upgrade = (_, __, ___, transaction) =>
      transaction.done.catch(() => {}) && transaction.abort();
    const upgrading = openDB("perceptron-lab", 2, { upgrade }).catch(({ name }) => name);
    const tab = await open();
    expect(tab.notices.all).toMatchObject([{ code: "storage-blocked" }]);
    tab.comparison.pin({ eta: 3 });
    await expect.poll(() => causes(tab)).toEqual(["storage-blocked"]);

    stubborn.close();
    expect(await upgrading).toBe("AbortError");
    expect((await tab.reload()).comparison.pins.map(({ options }) => options.eta)).toEqual([2, 3]);
  });
});

test("work stored by a newer release is reported, and left as it is", async () => {
  const { open } = browser();
  const newer = { state: { format: "perceptron-lab", version: 99 } };
  await (await open()).database.putRecord("work", newer);
  const tab = await open();
  expect(tab.notices.all.map(({ code }) => code)).toEqual(["newer-state"]);
  await tab.sets.open("xor");
  expect(await (await tab.reload()).database.record("work")).toEqual(newer);
});

// Readers keep this. If these fail, mend the migration: the fixture must never change.
describe("what release 0.1 stored", () => {
  const { localStorage, sets, state, entry, linked } = JSON.parse(
    fixture("states/storage-0.1.json"),
  );
  const names = Object.keys(sets).sort((one, other) => one.localeCompare(other));

  test("opens whole: the work with its picks, pin and test set, and every set", async () => {
    const { open } = browser(localStorage);
    (await open()).close();
    const tab = await open();
    expect(tab.run.inspector.state()).toMatchObject(state);
    expect(tab.work.snapshot).toMatchObject({
      source: { name: "pets.csv", features: ["height", "weight"], classes: ["cat", "dog"] },
      test: { points: { x: Float64Array.of(5, 4, 0, 1) } },
      position: { picks: [[0, 3]] },
      pins: [{ options: { arithmetic: "float64" } }],
      view: { tab: "compare" },
    });
    expect([setNames(tab), tab.notices.all]).toEqual([names, []]);
    for (const name of names) {
      await openSet(tab, name);
      expect(dataIn(tab)).toEqual(sets[name]);
    }
  });

  test("is taken once, so a deleted set stays deleted", async () => {
    const { open } = browser(localStorage);
    const [tab, other] = await Promise.all([open(), open()]);
    other.close();
    await expect.poll(() => tab.database.record("migrated")).toBeDefined();
    tab.sets.remove();
    expect(setNames(await tab.reload())).toEqual(names.filter((name) => name !== "pets.csv"));
  });

  test("includes a link's tab, and is not spoilt by one damaged set", async () => {
    const key = "perceptron-lab:own";
    const { open } = browser({ ...localStorage, [key]: `{"format"\n${localStorage[key]}` });
    const tab = await open({ link: { source: { kind: "and" } }, entry });
    expect([dataIn(tab), setNames(tab)]).toEqual([linked, ["AND, edited", ...names]]);
    expect((await open()).setup.source.name).toBe("pets.csv");
  });
});

// The same holds for this fixture.
describe("what version 2 stored", () => {
  const { stores, state } = JSON.parse(fixture("states/storage-2.json"));

  async function browserOfVersion2() {
    const { open } = browser();
    (await open()).close();
    const database = await openDB("perceptron-lab");
    for (const [store, rows] of Object.entries(stores))
      for (const [key, value] of rows) await database.put(store, value, key);
    database.close();
    return open;
  }
  const pinned = (tab) => tab.comparison.pinned.map(({ pin }) => pin.options);

  test("opens whole, on this visit and the next", async () => {
    const open = await browserOfVersion2();
    (await open()).close();
    const tab = await open();
    expect([tab.run.state, pinned(tab)]).toMatchObject([state, [{ form: "dual" }]]);
    tab.choices.setOptions({ form: "primal" });
    expect(tab.setup.options).toEqual({ w0: [1, -1] });
    tab.choices.remove("w0");

    await openSet(tab, "pets.csv");
    expect([tab.work.picks, pinned(tab)]).toEqual([[[0, 2]], [{ arithmetic: "float64" }]]);
    tab.sets.edit(moved(0, [9, 9]));
    expect([tab.work.picks, pinned(tab)]).toEqual([[], []]);
    await tab.sets.open("iris");
    expect([tab.setup.source.features, tab.run.size, pinned(tab)]).toEqual([
      [2, 3],
      75,
      [{ eta: 2 }],
    ]);
    await tab.sets.open("mitx");
    expect([pinned(tab), tab.notices.all]).toEqual([[{ bias: false, order: "first" }], []]);
  });

  test("is taken once, so a pin that is removed stays removed", async () => {
    const open = await browserOfVersion2();
    const tab = await open();
    for (const key of ["mitx", "and"]) {
      await tab.sets.open(key);
      tab.comparison.unpin(tab.comparison.pins[0]);
    }
    tab.close();
    const later = await open();
    expect([...later.belongings.all.values()].flatMap(({ pins }) => pins)).toHaveLength(2);
  });
});
