import { expect, test } from "vitest";
import { pointsOf } from "../../web/engine/data.js";
import { snapshotFrom } from "../../web/io/settings/parse.js";
import { SettingsReader } from "../../web/io/settings/reader.js";
import { settingsOf } from "../../web/io/settings/write.js";
import { digitPoints } from "../../web/model/digits.js";
import { added, relabelled, removed } from "../../web/model/edits.js";
import { matched } from "../../web/model/matching.js";
import { outcomeOf } from "../../web/model/outcome.js";
import { lab, modelOf, refusal } from "./support/examples.js";
import { browser } from "./support/tabs.js";

function read(query) {
  const problems = [];
  const settings = Object.fromEntries(new URLSearchParams(query));
  const snapshot = snapshotFrom(
    lab,
    new SettingsReader(settings, ({ code }) => problems.push(code)),
    ["table"],
  );
  return { settings, snapshot, problems };
}

async function opened(query) {
  const { snapshot, problems } = read(query);
  const model = modelOf(snapshot);
  await model.transport.settled();
  expect([...problems, ...model.notices.all]).toEqual([]);
  return model;
}

test.each([
  "data=digits&digits=4,9",
  "data=digits&digits=all&keep=averaged&step=40",
  "data=digits&digits=1,4,7&tab=table",
  "data=iris&species=setosa,versicolor,virginica&features=3,4",
  "points=-2,3,1,2&classes=3&bias=false&w0=-2,2,1;0,3,4;1,4,-2",
  "data=semicircles&gap=-5",
  "data=xor&lift=0,1;0,0&order=batch&margin=0.5&bias=fixed&b0=-1",
  "data=and&tie=positive&rule=difference&order=reshuffled&keep=voted",
])("the settings %s are written as they were read", async (query) => {
  expect(settingsOf((await opened(query)).work.snapshot)).toEqual(read(query).settings);
});

test.each([
  "data=digits&digits=3",
  "data=digits&digits=3,3",
  "data=digits&digits=3,10",
  "points=1,3&classes=3",
])("%s names no classes", (query) => {
  expect(read(query).problems).toEqual(["bad-setting"]);
});

test("the page's run on all the digits is the one that the API gives", async () => {
  const { run } = await opened("data=digits&digits=all&keep=pocket&step=150");
  const trainer = lab.multiclass(digitPoints("all"), { keep: "pocket" });
  expect(run.state).toEqual(trainer.seek(150));
});

test("options for two classes wait among several, and come back", async () => {
  const model = await opened("data=iris&form=dual&tie=positive&eta=0.5");
  const { source } = model.setup;
  model.sets.choose({ ...source, species: ["setosa", "versicolor", "virginica"] });
  expect([model.run.classCount, model.setup.options, model.notices.all]).toEqual([
    3,
    { eta: 0.5 },
    [],
  ]);
  expect(model.notices.remarks[0].message).toMatch(/Dual; A score of 0 predicts \+1/);
  model.sets.choose(source);
  expect(model.setup.options).toEqual({ form: "dual", tie: "positive", eta: 0.5 });
});

test("several classes get no verdict about one hyperplane", async () => {
  const model = await opened("data=iris&species=all&maxUpdates=30&step=end");
  expect(outcomeOf(model, "en")).toMatch(/^Stopped at the limit with \d+ points wrong\.$/);
});

test("an edited set keeps its classes and its pictures, also over a reload", async () => {
  const tab = await browser().open();
  tab.sets.choose({ kind: "digits", digits: [1, 4, 7] });
  expect(tab.view.tab).toBe("pictures");
  const last = tab.run.points.y.indexOf(2);
  tab.sets.edit(relabelled(last));
  expect(tab.run.y(last)).toBe(0);
  tab.sets.edit(removed(0));
  tab.sets.edit(added(new Array(64).fill(0), 2));
  const { setup, run } = await tab.reload();
  expect([setup.source.classes, setup.source.width, run.classCount]).toEqual([
    ["1", "4", "7"],
    8,
    3,
  ]);
  expect(run.points).toEqual(tab.run.points);
});

test("a picture's width must divide its pixels, and leaves the run where it is", async () => {
  const model = await opened("points=1,0,0,1,1,0,1;0,1,1,0,0,1,-1&step=1");
  expect(refusal(() => model.sets.setWidth(4)).code).toBe("bad-width");
  model.sets.setWidth(3);
  expect([model.setup.source.width, model.view.tab, model.run.now.updates]).toEqual([
    3,
    "pictures",
    1,
  ]);
});

test("a test set's classes are matched by name", () => {
  const points = (y, classCount) => pointsOf({ x: y.map(() => [0]), y, classCount });
  const training = { points: points([0, 1, 2], 3), classes: ["ant", "bee", "cat"] };
  const pair = { points: points([-1, 1]), classes: ["cat", "bee"] };
  expect(matched(pair, training)).toEqual(points([2, 1], 3));
  const others = { points: points([0, 1, 2], 3), classes: ["ant", "cat", "dog"] };
  expect(refusal(() => matched(others, training)).code).toBe("test-class");
});
