import { expect, test } from "./lab.js";

const slider = (lab, name) => lab.element.getByRole("slider", { name });

test("a point drags with no mode, and a click on a mistake still updates on it", async ({
  lab,
}) => {
  await lab.open();
  const at = await lab.textbookScale();
  await lab.drag(at(1, 1), at(2, 1.5));
  await lab.drag(at(2, 3), at(3, 2));
  expect((await lab.data()).x).toEqual([
    [3, 3],
    [4, 3],
    [2, 1.5],
  ]);
  expect((await lab.state()).updates).toBe(0);
  await lab.click(at(2, 1.5));
  expect(await lab.state()).toMatchObject({ updates: 1, w: [-2, -1.5] });
  await lab.press("Undo", 2);
  expect((await lab.data()).x[2]).toEqual([1, 1]);
});

test("one slide of η is one step of undo, and initial weights can be drawn", async ({
  lab,
  page,
}) => {
  await lab.open("?step=1");
  await lab.openOptions();
  const { x, y, width, height } = await slider(lab, "Size of the step").boundingBox();
  const along = (share) => ({ x: x + share * width, y: y + height / 2 });
  await lab.drag(along(2 / 3), along(1));
  await expect(lab.field("Learning rate η")).toHaveValue("10");
  expect((await lab.state()).w).toEqual([30, 30]);
  await lab.press("Undo");
  await expect(lab.field("Learning rate η")).toHaveValue("1");

  await page.evaluate(() => {
    const draws = [0, 0.999, 0.7];
    Math.random = () => draws.shift();
  });
  await lab.press("Draw at random");
  await expect(lab.field("Initial w")).toHaveValue("-1, 1");
  await lab.press("Reset");
  expect(await lab.state()).toMatchObject({ w: [-1, 1], b: 0.4 });
});

test("Options open beside the plot, which keeps its place and size", async ({ lab, page }) => {
  await lab.open("?step=2");
  for (const width of [1280, 900]) {
    await page.setViewportSize({ width, height: 800 });
    await lab.marks(1);
    const plot = await lab.plot.boundingBox();
    await lab.openOptions();
    expect(await lab.plot.boundingBox()).toEqual(plot);
    expect((await lab.drawer.boundingBox()).x).toBeGreaterThan(plot.x + plot.width);
    await expect(lab.drawer).toContainText("A bias lets the line leave the origin.");
    await page.keyboard.press("Escape");
    await expect(lab.button("Options")).toBeFocused();
  }
});

test("a refusal stands beside its field, in the page's words, until the next", async ({ lab }) => {
  await lab.open();
  await lab.openOptions();
  for (const [name, typed, reason] of [
    ["Most updates", "-3", "Most updates must be a whole number, 0 or more, and not −3."],
    ["Initial w", "1e99, 0", /^Initial w cannot be|1e60/],
    ["Learning rate η", "0", "Learning rate η must be above 0, but it is 0."],
  ]) {
    const before = await lab.field(name).inputValue();
    await lab.type(name, typed);
    await expect(lab.alert).toHaveText([reason]);
    await expect(lab.alert).not.toContainText(/maxUpdates|w0|eta/);
    await expect(lab.alert).toBeInViewport();
    await expect(lab.field(name)).toHaveValue(before);
    const [field, refusal] = [await lab.field(name).boundingBox(), await lab.alert.boundingBox()];
    expect(Math.abs(refusal.y - field.y)).toBeLessThan(2 * field.height);
  }
  await lab.type("Learning rate η", "2");
  await expect(lab.alert).toHaveCount(0);
});

test("the timeline's bars are the mistakes over the run, and a click goes to one", async ({
  lab,
}) => {
  await lab.open("");
  const timeline = slider(lab, "Timeline");
  const bars = lab.element.locator(".timeline rect");
  const last = Number(await timeline.getAttribute("max"));
  await expect(bars).toHaveCount(last + 1);
  const steps = [];
  for (let updates = 1; updates <= last; updates++) {
    const { x, y, width, height } = await bars.nth(updates).boundingBox();
    await lab.click({ x: x + width / 2, y: y + height / 2 });
    await expect(timeline).toHaveAttribute("aria-valuetext", `Update ${updates} of ${last}`);
    steps.push({ height, mistakes: (await lab.state()).errors });
  }
  const [first, final] = [steps[0], steps.at(-1)];
  expect(final.mistakes).toBe(0);
  const perMistake = (first.height - final.height) / first.mistakes;
  expect(perMistake).toBeGreaterThan(0.5);
  for (const { height, mistakes } of steps)
    expect(height).toBeCloseTo(final.height + mistakes * perMistake, 1);
});

test("the end of a run is said on the plot, with the way to why", async ({ lab }) => {
  await lab.open();
  for (const [data, outcome, why, reason] of [
    ["First look", /^Converged/, "Why did it have to stop?", "Proof"],
    ["XOR", /^Stopped in a cycle/, "See why", "Why not"],
  ]) {
    await lab.chooseData(data);
    await lab.tab("Table");
    await expect(lab.button(why)).toHaveCount(0);
    const plot = await lab.plot.boundingBox();
    await lab.press("Run to end");
    await expect(lab.status).toHaveText(outcome);
    const said = await lab.status.boundingBox();
    expect(await lab.plot.boundingBox()).toEqual(plot);
    expect(said.y).toBeGreaterThan(plot.y);
    expect(said.y + said.height).toBeLessThan(plot.y + plot.height);
    await lab.press(why);
    await expect(lab.element.getByRole("tabpanel", { name: reason })).toBeFocused();
  }
});

test("the neuron shows the last test's numbers", async ({ lab }) => {
  await lab.open("?step=2");
  await lab.press("Show the neuron");
  const neuron = lab.element.getByRole("img", { name: "The neuron on point 3" });
  expect(await neuron.locator("text").allTextContents()).toEqual(
    expect.arrayContaining(["7", "+1"]),
  );
});
