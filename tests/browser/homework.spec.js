import { expect, test } from "./lab.js";

test("an experiment gives means with their errors, a run to open, and a CSV", async ({ lab }) => {
  await lab.open();
  await lab.go("Experiments");
  await lab.press("Learning From Data, homework 1");
  await expect(
    lab.element.getByText(/Test error mean 0\.1\d* ± 0\.00\d+ \(standard error\)/),
  ).toBeVisible();
  await expect(lab.element.getByText("The settings have changed")).toHaveCount(0);
  await lab.choose("Points", "100");
  await expect(lab.element.getByText(/Updates mean 1\d\d[.\d]* ±/)).toBeVisible();
  const rows = String(await lab.saved("Save results as CSV"))
    .trim()
    .split("\r\n");
  expect([rows.length, rows[0]]).toEqual([2001, "count,seed,status,updates,test_error"]);

  await expect(lab.element.locator(".results .chip").first()).toHaveText(/^0 – 19\b/);
  const histogram = lab.element.locator(".chart.picks").first();
  const { width, height } = await histogram.boundingBox();
  await histogram.click({ position: { x: 0.11 * width, y: height / 2 } });
  await expect(lab.status).toHaveText(/^Converged/);
  expect((await lab.state()).updates).toBe(
    Number(
      rows
        .slice(1001)
        .map((row) => row.split(",")[3])
        .find((updates) => updates < 20),
    ),
  );
});

test("practice takes any valid pick, hints at a slip, and hides what comes later", async ({
  lab,
}) => {
  await lab.open("?mode=practice");
  await expect(lab.button("Step")).toHaveCount(0);
  await lab.page.keyboard.press("End");
  await lab.click((await lab.textbookScale())(4, 3));
  await lab.type("New w", "-4, -3");
  await lab.type("New b", "1");
  await expect(lab.element.getByText("w moved the wrong way")).toBeVisible();
  expect(await lab.cells("The updates")).toHaveLength(1);
  await lab.type("New w", "(4, 3)");
  expect((await lab.cells("The updates"))[1].slice(0, 4)).toEqual(["1", "x₂", "(4, 3)", "1"]);
  await lab.choose("A misclassified point", "x₁ = (3, 3), y = +1");
  await lab.press("Check");
  await expect(
    lab.element.getByText("Point 1 is classified correctly: its score is 22"),
  ).toBeVisible();
});

test("practice in the dual form asks for the Gram matrix and then α", async ({ lab }) => {
  await lab.open("?mode=practice&form=dual");
  const gram = lab.element.getByLabel("Gram matrix, one row on each line");
  await gram.fill("18 21 6\n21 26 7\n6 7 2");
  await lab.press("Check");
  await expect(lab.element.getByText("Row 2, column 2 is not right")).toBeVisible();
  await gram.fill("[[18, 21, 6], [21, 25, 7], [6, 7, 2]]");
  await lab.press("Check");
  await lab.choose("A misclassified point", "x₃ = (1, 1), y = −1");
  await lab.type("New b", "−1");
  await lab.type("New α", "0 0 1");
  expect(await lab.state()).toMatchObject({ alpha: [0, 0, 1], b: -1 });
});

test("an instructor exports exercises with their answers", async ({ lab }) => {
  await lab.open("?data=exercise&dataSeed=12&step=end");
  const { updates } = await lab.state();
  await lab.press("Share");
  await lab.element.getByRole("radio", { name: "Export" }).check();
  await lab.type("First seed", "11");
  await lab.type("Last seed", "13");
  const rows = String(await lab.saved("Exercises with answers: CSV"))
    .trim()
    .split("\r\n");
  expect(rows).toHaveLength(4);
  expect(rows[2]).toMatch(new RegExp(`^12,.*,converged,${updates},`));
});

test("Practice opens from the header, and changing an option gives no update away", async ({
  lab,
}) => {
  await lab.open("?step=end");
  await lab.go("Homework");
  await lab.choose("A misclassified point", "x₂ = (4, 3), y = +1");
  await lab.type("New b", "2/2");
  await lab.type("New w", "4 3");
  expect((await lab.state()).updates).toBe(1);
  await lab.setOption("Learning rate η", "1/2");
  expect(await lab.cells("The updates")).toHaveLength(1);
});
