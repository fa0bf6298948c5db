import { drop, expect, LabPage, test } from "../support/hosting.js";

/** The chip that has a title only leads to the data's settings. */
const chips = (lab) => lab.element.locator("[part=controls] .chip:not([title])");
const radio = (lab, name) => lab.element.getByRole("radio", { name });

test("a course keeps the reader's settings as chips, and its example names those it drops", async ({
  lab,
}) => {
  await lab.open();
  await lab.setOption("Learning rate η", "0.5");
  await lab.choose("Course", "Hagan");
  await expect(lab.choice("Course")).toHaveValue("hagan");
  await expect(chips(lab)).toHaveText(["A score of 0 predicts 1", "Learning rate η: 0.5"]);
  await lab.press("Example: The test problem");
  await expect(lab.alert).toContainText("dropped: Learning rate η: 0.5.");

  await radio(lab, "Dual").check();
  await expect(chips(lab).last()).toHaveText("Not in use: Initial w: [1, −0.8]");
  await lab.choose("Course", "Li Hang");
  await lab.chooseData("Example: The book’s 2.1");
  await radio(lab, "Primal").check();
  await lab.press("Run to end");
  await expect(chips(lab)).toHaveCount(0);
  expect(await lab.state()).toMatchObject({ w: [1, 1], b: -3 });
});

test("Experiments have the limit that the chip shows, whatever ran on an earlier visit", async ({
  lab,
  context,
}) => {
  await lab.open();
  await lab.go("Experiments");
  await lab.press("Learning From Data, exercise 3.2");
  await expect(lab.field("Most updates in a run")).toHaveValue("1000");
  await expect(lab.button(/CSV/)).toBeVisible();

  const later = new LabPage(await context.newPage());
  await later.open();
  await later.chooseData("XOR");
  await expect(chips(later)).toHaveCount(0);
  await later.setOption("Most updates", "50");
  await later.go("Experiments");
  await expect(later.field("Most updates in a run")).toHaveValue("50");
  await later.type("Most updates in a run", "70");
  await expect(chips(later)).toHaveText(["Most updates: 70"]);
});

test("a pin and the chosen pair wait through all three species", async ({ lab }) => {
  await lab.open("?data=iris&species=virginica,versicolor&maxUpdates=40&tab=compare");
  const before = await lab.data();
  await lab.press("Pin swapped labels");
  await lab.setOption("All three species", true);
  await expect(lab.alert).toHaveText(/^1 pinned run cannot be shown on these points/);
  await lab.page.reload();
  await lab.setOption("All three species", false);
  await expect(lab.button("Unpin run A")).toBeVisible();
  expect(await lab.data()).toEqual(before);
});

test("a pinned pocket is listed by the weights that it keeps", async ({ lab }) => {
  await lab.open("?data=moons&split=0.25&keep=pocket&maxUpdates=30&step=end&tab=compare");
  const { kept } = await lab.state();
  await lab.press("Pin this run");
  const panel = lab.element.getByRole("tabpanel");
  await expect(panel).toContainText(`Pocket: ${kept.errors} points wrong, test error`);
  const weights = `w=(${kept.w}),b=${kept.b}`.replaceAll("-", "−");
  expect((await panel.textContent()).replace(/\s/g, "")).toContain(weights);
});

test("Share follows a file that is dropped while it is open", async ({ lab, context }) => {
  await lab.open();
  await lab.press("Share");
  const link = lab.element.getByRole("textbox", { name: "Link" });
  const first = await link.inputValue();
  const saved = String(await lab.saved("Save as a file"));
  await drop(lab, "points.csv", "1,2,1\n3,4,-1\n");
  await lab.press("Use this data");
  await expect(link).not.toHaveValue(first);
  const linked = new LabPage(await context.newPage());
  await linked.open(new URL(await link.inputValue()).hash);
  expect((await linked.data()).y).toEqual([1, -1]);

  await drop(lab, "state.json", saved);
  await expect(link).toHaveValue(first);
});

test("after the site's data is cleared, the next change stores the reader's sets again", async ({
  lab,
  page,
  site,
  context,
}) => {
  const address = site.url("index.html");
  await page.goto(address);
  await lab.ready();
  await drop(lab, "points.csv", "1,2,1\n3,4,-1\n");
  await lab.press("Use this data");
  const storedSets = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      if ((await indexedDB.databases()).length === 0) return 0;
      const database = await done(indexedDB.open("perceptron-lab"));
      return done(database.transaction("sets").objectStore("sets").count()).finally(() =>
        database.close(),
      );
    });
  await expect.poll(storedSets).toBe(1);

  const browser = await context.newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", {
    origin: new URL(address).origin,
    storageTypes: "all",
  });
  await expect.poll(storedSets).toBe(0);
  await lab.setOption("Learning rate η", "2");
  await expect.poll(storedSets).toBe(1);
  await expect(lab.alert).toHaveCount(0);
});

test("the browser is asked to keep its storage once there is a set in it", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked > 0;
  });
  await lab.open();
  await lab.press("Run to end");
  expect(await page.evaluate(() => asked)).toBe(0);
  await drop(lab, "points.csv", "1,2,1\n3,4,-1\n");
  await lab.press("Use this data");
  await expect.poll(() => page.evaluate(() => asked)).toBe(1);
});

test("a run that is opened from old results leaves the set as it has been edited since", async ({
  lab,
}) => {
  const openRun = async () => {
    await lab.go("Experiments");
    await lab.element.locator("summary", { hasText: "Open a run" }).click();
    await lab.element.locator("details[open] button").first().click();
  };
  await lab.open("?order=shuffled");
  await drop(lab, "points.csv", "3,3,1\n4,3,1\n1,1,-1\n");
  await lab.press("Use this data");
  await lab.go("Experiments");
  await lab.type("Runs", "10");
  await lab.press("Run trials");
  await lab.allData();
  await lab.press("Rename");
  await lab.type("Name", "mine");
  await lab.press("Close");
  await openRun();
  await expect(lab.shownData).toHaveText("mine");

  await lab.press("Edit");
  for (const key of ["n", "Delete"]) await lab.plot.press(key);
  await openRun();
  await expect(lab.shownData).toHaveText("points.csv, as it was");
  expect((await lab.data()).y).toHaveLength(3);
  await lab.chooseData("mine");
  expect((await lab.data()).y).toHaveLength(2);
});

test("an exercise of Learning From Data has the book's conventions in any course", async ({
  lab,
}) => {
  await lab.open("?course=fausett");
  await lab.go("Experiments");
  await lab.press("Learning From Data, exercise 3.2");
  await expect(lab.choice("Course")).toHaveValue("fausett");
  await expect(chips(lab)).toContainText(["Margin: 0"]);
});

test("Experiments name the settings that one of their exercises drops", async ({ lab }) => {
  await lab.open("?eta=3");
  await lab.go("Experiments");
  await lab.press("Learning From Data, exercise 3.2");
  await expect(lab.alert).toContainText("dropped: Learning rate η: 3.");
  await lab.page.keyboard.press("Control+z");
  await lab.openOptions();
  await expect(lab.field("Learning rate η")).toHaveValue("3");
});
