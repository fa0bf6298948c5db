import { expect, test } from "./lab.js";

const arithmetic = (lab) => lab.element.getByRole("group", { name: "Arithmetic" });

test("seven presses of Step reproduce the book's table", async ({ lab }) => {
  await lab.open();
  await lab.press("Step", 7);
  expect(await lab.cells("The updates")).toEqual([
    ["0", "", "(0, 0)", "0", "0"],
    ["1", "x₁", "(3, 3)", "1", "3x⁽¹⁾ + 3x⁽²⁾ + 1"],
    ["2", "x₃", "(2, 2)", "0", "2x⁽¹⁾ + 2x⁽²⁾"],
    ["3", "x₃", "(1, 1)", "−1", "x⁽¹⁾ + x⁽²⁾ − 1"],
    ["4", "x₃", "(0, 0)", "−2", "−2"],
    ["5", "x₁", "(3, 3)", "−1", "3x⁽¹⁾ + 3x⁽²⁾ − 1"],
    ["6", "x₃", "(2, 2)", "−2", "2x⁽¹⁾ + 2x⁽²⁾ − 2"],
    ["7", "x₃", "(1, 1)", "−3", "x⁽¹⁾ + x⁽²⁾ − 3"],
  ]);
  await expect(lab.status).toHaveText("Converged after 7 updates.");
  await expect(lab.button("Step")).toBeDisabled();
});

test("Iris converges in the dual form", async ({ lab }) => {
  await lab.open("?data=iris&form=dual");
  await lab.press("Run to end");
  await expect(lab.status).toHaveText("Converged after 1518 updates.");
  expect(await lab.state()).toMatchObject({ w: [79, -100.7], b: -124 });
});

test("an update shows its arithmetic, and switching the form keeps the step", async ({ lab }) => {
  await lab.open("?step=2");
  await expect(arithmetic(lab)).toContainText("=−1×(3×1+3×1+1)=−7≤0");
  await expect(arithmetic(lab)).toContainText("w←(3,3)+1×(−1)×(1,1)=(2,2)");
  await expect(arithmetic(lab)).toContainText("Point 3 is still misclassified.");

  await lab.element.getByRole("radio", { name: "Dual" }).check();
  await expect(arithmetic(lab)).toContainText("=−1×(1×1×6+1)=−7≤0");
  expect((await lab.cells("Gram matrix"))[1]).toEqual(["x₂", "21", "25", "7"]);
  expect((await lab.cells("The updates")).at(-1)).toEqual(["2", "x₃", "1", "0", "1", "0"]);
});

test("clicking a misclassified point gives the book's other solution", async ({ lab }) => {
  await lab.open("?step=4");
  const at = await lab.textbookScale();
  await lab.click(at(1, 1));
  expect((await lab.state()).updates).toBe(4);
  await lab.click(at(4, 3));
  await lab.press("Run to end");
  expect(await lab.state()).toMatchObject({ w: [2, 1], b: -5, updates: 11 });
});

test("keys, the timeline and Play move the run", async ({ lab, page }) => {
  await lab.open();
  const after = async (key) => {
    await page.keyboard.press(key);
    return (await lab.state()).updates;
  };
  expect([
    await after("ArrowRight"),
    await after("End"),
    await after("ArrowLeft"),
    await after("Home"),
  ]).toEqual([1, 7, 6, 0]);
  await lab.element.getByRole("slider", { name: "Timeline" }).fill("4");
  expect((await lab.state()).b).toBe(-2);
  await lab.element.getByRole("slider", { name: "Speed" }).fill("5");
  await lab.press("Play");
  await expect(lab.status).toHaveText("Converged after 7 updates.");
  await expect(lab.button("Play")).toBeVisible();
});

test("quick play tells the host of its end once, before the host can react", async ({ lab }) => {
  await lab.open("?data=iris");
  await lab.element.evaluate((element) => {
    window.ends = [];
    element.addEventListener("perceptron-finish", ({ detail }) => window.ends.push(detail.updates));
    element.addEventListener("perceptron-update", ({ detail }) => {
      if (detail.updates === 1518) element.reset();
    });
  });
  await lab.element.getByRole("slider", { name: "Speed" }).fill("8");
  await lab.press("Play");
  await expect.poll(() => lab.page.evaluate(() => window.ends)).toEqual([1518]);
  await expect(lab.button("Play")).toBeVisible();
  expect(await lab.page.evaluate(() => window.ends)).toEqual([1518]);
});

test("Step can show every check", async ({ lab }) => {
  await lab.open("?step=1");
  await lab.element.getByLabel("Show every check").check();
  await lab.press("Step");
  await expect(arithmetic(lab)).toContainText("Point 2 is classified correctly");
  await lab.press("Step");
  await expect(arithmetic(lab)).toContainText("Update 2");
});

test("a long run shows progress and can be stopped", async ({ lab }) => {
  await lab.open("?data=xor&maxUpdates=400000000");
  await lab.press("Run to end");
  await expect(lab.element.getByRole("progressbar")).toBeVisible();
  await lab.press("Stop");
  await expect(lab.status).toHaveText(/of 4 points misclassified/);
  expect((await lab.state()).updates).toBeGreaterThan(1000);
});

test("a table of a million rows draws only those in view, and scrolls to either end", async ({
  lab,
}) => {
  await lab.open("?data=xor&maxUpdates=1000000&step=end");
  const rows = lab.element.getByRole("table", { name: "The updates" }).getByRole("rowheader");
  await expect(rows.last()).toHaveText("1000000");
  await expect(rows.last()).toBeInViewport();
  expect(await rows.count()).toBeLessThan(50);
  await lab.element
    .getByRole("group", { name: "The updates" })
    .evaluate((box) => box.scrollTo(0, 0));
  await expect(rows.first()).toHaveText("0");
  await expect(rows.first()).toBeInViewport();
});

test("a bad setting gives a message and the default", async ({ lab }) => {
  await lab.open("?eta=-2&order=sideways&form=dual&step=end");
  await expect(lab.alert).toContainText("order=sideways");
  await expect(lab.alert).toContainText("Learning rate η must be above 0");
  expect(await lab.state()).toMatchObject({ alpha: [2, 0, 5] });
});

test("a convention that is not the default shows as a chip, whether or not a course set it", async ({
  lab,
}) => {
  await lab.open("?data=and&step=end");
  await lab.choose("Course", "Hsuan-Tien Lin");
  await expect(lab.status).toHaveText(/^Converged after 10 updates\./);
  await lab.press("Remove: A score of 0 predicts −1");
  await expect(lab.status).toHaveText("Converged after 18 updates.");
});
