import { readFileSync } from "node:fs";
import { expect, LabPage, test } from "./lab.js";

const pets = "height,weight,kind\n3,1,dog\n4,1,dog\n1,3,cat\n0.5,4,cat\n";
const reordered = "kind,weight,height\ndog,0,5\ncat,5,0\n";

async function expectListed(lab, name) {
  await lab.allData();
  await expect(lab.tile(name)).toHaveCount(1);
  await lab.press("Close");
}

async function offer(lab, name, content, { asTest = false } = {}) {
  await lab.press("Import…");
  if (asTest) await lab.element.getByRole("radio", { name: /test/i }).check();
  await lab.element
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function bringIn(lab, ...file) {
  await offer(lab, ...file);
  await lab.press("Use this data");
}

async function anotherTab(context, settings) {
  const lab = new LabPage(await context.newPage());
  await lab.open(settings);
  return lab;
}

const saved = (source) =>
  JSON.stringify({
    ...{ format: "perceptron-lab", version: 1, source, options: {}, pins: [] },
    ...{ position: { step: 0, picks: [] }, view: { tab: "table" } },
  });

test("sets from any tab, a link's too, outlast it and are listed in the others", async ({
  lab,
  context,
}) => {
  await lab.open();
  const linked = await anotherTab(context, "?data=xor");
  const rows = Array.from({ length: 60_000 }, (_, at) => `${at},${at % 7},${at % 2}`);
  await bringIn(lab, "large.csv", rows.map((row) => `0.${row}`).join("\n"));
  await lab.page.reload();
  await bringIn(linked, "pets.csv", pets);
  await linked.page.close();

  await lab.ready();
  expect(await lab.element.evaluate(({ data }) => data.y.length)).toBe(60_000);
  await expectListed(lab, "pets.csv");
  const again = await anotherTab(context, "?data=xor");
  expect((await again.data()).y).toEqual([-1, 1, 1, -1]);
  await expectListed(again, "large.csv");
});

for (const link of ["?data=xor", "#data=xor"]) {
  test(`following ${link} again in its own tab gives its set-up, and a reload does not`, async ({
    lab,
    page,
  }) => {
    await lab.open(link);
    await lab.chooseData("AND");
    await page.reload();
    await expect(lab.shownData).toHaveText("AND");
    await lab.open(link);
    await expect(lab.shownData).toHaveText("XOR");
  });
}

test("a set is drawn from nothing, renamed, duplicated, deleted and brought back", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.chooseData("New, empty");
  await expect(lab.status).toContainText("add the first point");
  expect(await lab.data()).toEqual({ x: [], y: [] });
  await lab.plot.click({ position: { x: 200, y: 200 } });
  await lab.plot.click({ position: { x: 400, y: 300 } });
  expect((await lab.data()).y).toEqual([1, 1]);

  await lab.allData();
  await lab.press("Rename");
  await page.keyboard.type("<b>Week 1</b>");
  await page.keyboard.press("Enter");
  await expect(lab.button("Rename")).toBeFocused();
  await lab.press("Duplicate");
  await lab.press("Delete set");
  await expect(lab.dialog.getByRole("alert")).toHaveText("Deleted “<b>Week 1</b>, copy”.");
  await lab.dialog.getByRole("button", { name: "Take this back" }).click();
  await page.reload();
  await lab.allData();
  await expect(lab.dialog.getByRole("button", { name: "Week" })).toHaveText([
    "<b>Week 1</b>",
    "<b>Week 1</b>, copy",
  ]);
});

test("what the release stored is opened", async ({ lab, page }) => {
  const fixture = new URL("../fixtures/states/storage-0.1.json", import.meta.url);
  const stored = JSON.parse(readFileSync(fixture, "utf8"));
  await lab.open();
  await page.evaluate((keys) => Object.assign(localStorage, keys) && null, stored.localStorage);
  await page.reload();
  await lab.ready();
  expect(await lab.state()).toMatchObject(stored.state);
  await lab.chooseData("成绩.csv");
  expect(await lab.data()).toEqual(stored.sets["成绩.csv"]);
});

const refusals = {
  forbidden: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};
for (const [how, refuse] of Object.entries(refusals)) {
  test(`where storage is ${how}, the page names the set and offers its file`, async ({
    lab,
    page,
  }) => {
    await page.addInitScript(refuse);
    await lab.open();
    await lab.press("Run to end");
    await expect(lab.alert).toHaveCount(0);
    await bringIn(lab, "pets.csv", pets);
    await expect(lab.alert).toHaveText(/could not keep the set “pets.csv”/);
    const { source } = JSON.parse(await lab.saved("Save it as a file"));
    expect(source.points.y).toEqual([1, 1, -1, -1]);
    await page.reload();
    await expectListed(lab, "pets.csv");
  });
}

test("a test file is matched by name after a reload and an edit, and for a saved file's set", async ({
  lab,
  page,
}) => {
  const testError = lab.element.getByText(/^Test error/);
  await lab.open();
  await bringIn(lab, "pets.csv", pets);
  await page.reload();
  await lab.press("Edit");
  await lab.type("Point 1, height", "3.5");
  await bringIn(lab, "more.csv", reordered, { asTest: true });
  await lab.press("Run to end");
  await expect(testError).toHaveText("Test error: 0% of 2 points.");

  const named = (features, classes, x, y) =>
    saved({ kind: "own", name: "pets", features, classes, points: { x, dimensions: 2, y } });
  await offer(lab, "a.json", named(["height", "weight"], ["cat", "dog"], [3, 1, 1, 3], [1, -1]));
  await expectListed(lab, "pets");
  await bringIn(lab, "more.csv", reordered, { asTest: true });
  await lab.press("Run to end");
  await expect(testError).toHaveText("Test error: 0% of 2 points.");

  const other = named(["weight", "height"], ["dog", "cat"], [0, 5, 5, 0, 6, 1], [-1, 1, 1]);
  await offer(lab, "b.json", other, { asTest: true });
  await expect(testError).toHaveText("Test error: 0% of 3 points.");
  expect((await lab.data()).y).toEqual([1, -1]);

  await offer(lab, "cut.json", other.slice(0, 20));
  await expect(lab.alert).toContainText("ends too soon");
});
