import { expect, test } from "./lab.js";

/** How many pixels of the plot have a class's colour, near enough. */
const inked = (lab) =>
  lab.plot.evaluate(async (canvas) => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && data[at + 3] > 99 && data[at + 2] - red > 120)
      .length;
  });

test("the first screen blames a score of 0, own picks have a chip, and Reset drops them", async ({
  lab,
  page,
}) => {
  const written = await lab.overhearCanvas();
  await lab.open();
  await expect.poll(written).toContain("Every score is 0, which counts as a mistake");
  await lab.click((await lab.textbookScale())(4, 3));
  await expect(lab.button("Remove: Your own pick: 1")).toBeVisible();
  await page.reload();
  await lab.press("Reset");
  await lab.press("Run to end");
  await expect(lab.status).toHaveText("Converged after 7 updates.");

  await lab.press("Undo");
  await lab.press("Remove: Your own pick: 1");
  expect(await lab.state()).toMatchObject({ updates: 1, w: [3, 3] });
});

test("a split has a chip, is drawn, and stays with its data", async ({ lab }) => {
  const chip = lab.button("Remove: Test split: 25% held out");
  await lab.open("?data=blobs&split=0.25");
  await lab.chooseData("XOR");
  await lab.press("Run to end");
  await expect(lab.status).toContainText("Stopped in a cycle");
  await expect(chip).toHaveCount(0);
  await lab.chooseData("Blobs");
  const training = await lab.data();
  const withHeldOut = await inked(lab);
  await chip.click();
  expect([training.y.length, (await lab.data()).y.length]).toEqual([45, 60]);

  await lab.element.evaluate((element, data) => Object.assign(element, { data }).ready, training);
  expect(withHeldOut).toBeGreaterThan((await inked(lab)) + 50);
});

test("the probe predicts by the pocket, says so, and keeps a typed point", async ({
  lab,
  page,
}) => {
  await lab.open("?data=xor&keep=pocket&maxUpdates=3&step=end");
  const { w, b, kept } = await lab.state();
  const scoreBy = ({ w, b }) => 5 * w[0] + 7 * w[1] + b;
  expect(scoreBy({ w, b }) * scoreBy(kept)).toBeLessThan(0);
  await lab.press("Probe");
  await lab.type("Point to probe", "5, 7");
  await lab.plot.hover();
  await page.mouse.move(300, 300);
  const score = String(scoreBy(kept)).replace("-", "−");
  await expect(
    lab.element.getByText(`By the kept weights (Pocket): score ${score},`),
  ).toBeVisible();
});

test("what cannot be kept exactly, or carried over, is said", async ({ lab }) => {
  await lab.open("?w0=1,-1");
  await lab.openOptions();
  await lab.type("Learning rate η", "1/3");
  await expect(lab.alert).toContainText("must be a decimal");
  await lab.closeOptions();
  await lab.element.getByRole("radio", { name: "Dual" }).check();
  await expect(lab.alert).toContainText(
    "Set aside until the data and options allow it again: Initial w: (1, −1).",
  );
  await lab.element.getByRole("radio", { name: "Primal" }).check();
  expect((await lab.state()).w).toEqual([1, -1]);
});

test("the reader's language outlasts the host's change of lesson, but not of language", async ({
  lab,
}) => {
  await lab.open();
  await lab.press("中文");
  await lab.element.evaluate((element) => Object.assign(element, { lesson: 2 }).ready);
  await expect(lab.button("继续")).toBeVisible();
  await lab.element.evaluate((element) => element.setAttribute("lang", "en"));
  await expect(lab.button("Continue")).toBeVisible();
});

test("a limit offers to keep going, on a phone's first screen too", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await lab.open("?data=iris&maxPasses=100&step=end");
  await expect(lab.button("Keep going")).toBeInViewport({ ratio: 1 });
  await lab.press("Keep going");
  await expect(lab.status).toHaveText("Converged after 1518 updates.");
  await expect(lab.button("Keep going")).toHaveCount(0);
});

test("a double click, or a click just beside a point, never puts two points on one spot", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.press("Edit");
  const at = await lab.textbookScale();
  for (const { x, y } of [at(2.22, 0.22), at(4, 3)]) await page.mouse.dblclick(x, y);
  await lab.click(at(1.22, 1.22));
  expect(await lab.data()).toEqual({
    x: [
      [3, 3],
      [4, 3],
      [1, 1],
      [2, 0],
    ],
    y: [1, -1, -1, 1],
  });
});

test("a field of the Points table stays its point's while the table scrolls", async ({
  lab,
  page,
}) => {
  await lab.open("?data=blobs");
  const { x } = await lab.data();
  await lab.press("Edit");
  const scroller = lab.element.getByRole("group", { name: "The points" });
  const field = (point) => lab.element.getByRole("textbox", { name: `Point ${point}, x⁽¹⁾` });
  const scrollTo = (row) =>
    scroller.evaluate((table, row) => {
      table.scrollTop = row * table.querySelector("tbody tr").offsetHeight;
    }, row);
  await scrollTo(38);
  await field(44).fill("7");
  await scrollTo(41);
  await expect(field(38)).toHaveCount(0);
  await page.keyboard.press("Enter");
  await lab.type("Point 45, x⁽¹⁾", "8");
  [x[43][0], x[44][0]] = [7, 8];
  expect((await lab.data()).x).toEqual(x);
});
