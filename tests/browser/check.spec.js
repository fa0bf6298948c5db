import { logOf, worked } from "../support/students.js";
import { expect, test } from "./lab.js";

const answerField = (lab) => lab.element.getByLabel("Your answer, or what your program printed");

async function check(lab, text) {
  await answerField(lab).fill(text);
  await lab.element.locator("[part=panel]").getByRole("button", { name: "Check my work" }).click();
  return lab.element.locator(".verdict");
}

const cell = (lab, name) => lab.element.getByRole("textbox", { name, exact: true });

/** What the table's fields hold, row by row. */
const rows = (lab) =>
  lab.element
    .getByRole("table", { name: "How your text was read" })
    .locator("tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.querySelectorAll("[type=text]")].map(({ value }) => value)),
    );

test("Check shows what it read, and a fault with its cure, in view on a phone", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 360, height: 640 });
  await lab.open("?data=iris&tab=check&form=dual");
  const verdict = await check(
    lab,
    "w: [0. 0.] b: -1\nloss 4\nw: [5.7 2.8] b: -2\nw: [17.1 8.4] b: -3",
  );
  await expect(verdict).toContainText(
    /inner loop reuses the variable.*Give the inner loop its own.*Set w to 0.*get 50 of 100 points wrong/s,
  );
  await expect(verdict.locator(".notice")).toBeInViewport({ ratio: 1 });
  expect((await rows(lab))[1]).toEqual(["", "5.7", "2.8", "−2"]);
  await expect(lab.element.getByText("Lines that were passed over: 2")).toBeVisible();
  await expect(await check(lab, "1562")).toContainText(
    /Rounding explains.*was rounded.*can match by chance/s,
  );
  await expect(verdict).not.toContainText(/known fault|wrong/);
  await expect(verdict.locator(".notice")).toHaveClass(/neutral/);
});

test("an answer that was typed is still there after a reload", async ({ lab }) => {
  await lab.open("?data=textbook&tab=check");
  await expect(await check(lab, "w = (1, 1), b = -3")).toContainText("Right");
  await lab.page.reload();
  await expect(answerField(lab)).toHaveValue("w = (1, 1), b = -3");
});

test("Homework's Check judges an answer to the student's own problem", async ({ lab }) => {
  await lab.open("");
  await lab.go("Homework", "Check an answer");
  await lab.type("Student number or name", "2023001");
  const points = await lab.data();
  await expect(await check(lab, logOf(worked(points)))).toContainText("Right:");
  await expect(await check(lab, logOf(worked(points, "wrong-sign")))).toContainText(/sign/);
});

test("Check offers another convention, and its verdict clears on any change", async ({ lab }) => {
  await lab.open("?tab=check");
  const verdict = await check(lab, "w = (0.5, 0.5), b = -1.5");
  await expect(verdict).toContainText(/A correct run, but not the one on screen \(.*η: 0.5\)/);
  await lab.button("Switch to this convention").first().click();
  await expect(verdict).toContainText("Right:");
  expect((await lab.state()).w).toEqual([0.5, 0.5]);

  await lab.setOption("Learning rate η", "1");
  await expect(verdict).toHaveText("");
  await check(lab, "w: [3 3] b: 1\nw: [2 2] b: 0\nw: [1 7] b: -1");
  await expect(verdict).toContainText(
    /goes wrong at update 3, which should be on point 3.*No convention/s,
  );
  await answerField(lab).pressSequentially(" ");
  await expect(verdict).toHaveText("");
});

test("Check asks about a column that it cannot place, and takes the reader's word", async ({
  lab,
}) => {
  await lab.open("?tab=check");
  const verdict = await check(lab, "w = [1 1] b = -3\nbest w = [5 9]");
  await expect(verdict).toContainText("No verdict yet");
  await lab.choose("Line 2: best w 5 9", "something else");
  await expect(verdict).toContainText(/Right:.*separate the data/s);
});

test("Check gives nothing away while an exercise is unsolved", async ({ lab }) => {
  await lab.open("?mode=practice&show=plot,table,check&tab=check");
  const verdict = await check(lab, "x1 w: [3 3] b: 1\nx3 w: [2 9] b: 0");
  await expect(verdict).toContainText("It first goes wrong at update 2.");
  await expect(verdict.getByRole("button")).toHaveCount(0);
  expect((await lab.state()).updates).toBe(0);
});

test("Check gives no verdict on a random order that it cannot trace", async ({ lab }) => {
  await lab.open("?data=iris&tab=check&order=random");
  const verdict = await check(lab, "w = (80.2, -100.9), b = -120");
  await expect(verdict).toContainText(
    /^\s*Your last weights.*another order of points.*at every update/s,
  );
  await expect(verdict).not.toContainText(/goes wrong|nearest right run/);
});

test("a table is confirmed in one click, and the verdict says what was left out", async ({
  lab,
}) => {
  await lab.open("?tab=check");
  const verdict = await check(lab, "w = [1 1] b = -3\nbest w = [5 9]");
  await expect(lab.element.locator(".read")).toContainText(/Not read.*5, 9/);
  await lab.press("Confirm this table");
  await expect(verdict).toContainText(/Right:.*table that you confirmed.*5, 9/s);
});

test("a bad cell is named and focused, and no edit is lost", async ({ lab }) => {
  await lab.open("?tab=check");
  const verdict = await check(lab, "w: [3 3] b: 1\nw: [2 9] b: 0\nw: [7 7] b: 7");
  await cell(lab, "Row 2, w⁽²⁾").fill("2");
  await lab.press("Remove row 3");
  await lab.press("Add a row");
  await expect(cell(lab, "Row 3, Point")).toBeFocused();
  for (const key of "x 9 Tab 1 Tab Tab - 1 Enter".split(" ")) await lab.page.keyboard.press(key);
  await expect(lab.element.locator("#bad-cell")).toHaveText(/Row 3, Point: .*from 1 to 3/);
  await expect(cell(lab, "Row 3, Point")).toBeFocused();
  await lab.type("Row 3, Point", "3");
  await expect(cell(lab, "Row 3, w⁽²⁾")).toHaveAttribute("aria-invalid", "true");
  await lab.type("Row 3, w⁽²⁾", "2/2");
  await expect(verdict).toContainText("Right so far");

  await lab.press("Check my work");
  await expect(verdict).toContainText("goes wrong at update 2");
  await lab.press("Bring back my edited table");
  await expect(verdict).toContainText("Right so far");
  expect((await rows(lab))[2]).toEqual(["3", "1", "2/2", "-1"]);
});

test("a cell's digits count, and a confirmed table outlasts a switch", async ({ lab }) => {
  await lab.open("?tab=check&eta=0.333");
  const verdict = await check(lab, "w = (0.33, 0.33), b = -1.00");
  await lab.press("Confirm this table");
  await expect(verdict).toContainText(/Right:.*confirmed/s);
  await lab.type("Result, b", "-1.0000");
  await expect(verdict).not.toContainText("Right:");
  for (const name of ["w⁽¹⁾", "w⁽²⁾"]) await cell(lab, `Result, ${name}`).fill("0.5");
  await lab.type("Result, b", "-1.5");
  await lab.button("Switch to this convention").first().click();
  await expect(verdict).toContainText(/Right:.*confirmed/s);
});

test("the table is written as the course writes, and read back so", async ({ lab }) => {
  await lab.open("?tab=check&offset=threshold");
  const verdict = await check(lab, "w = (1, 1), b = -3");
  await expect(cell(lab, "Result, θ")).toHaveValue("3");
  await lab.press("Confirm this table");
  await expect(verdict).toContainText(/Right:.*confirmed/s);
});

test("α and the Gram matrix are judged with the table", async ({ lab }) => {
  await lab.open("?tab=check&form=dual");
  const verdict = await check(lab, "Gram matrix\n18 21 6\n21 25 7\n6 7 2\nalpha = [2 0 5] b = -3");
  await expect(cell(lab, "Result, α₃")).toHaveValue("5");
  await cell(lab, "Gram matrix").fill("18 21 6\n21 26 7\n6 7 2");
  await lab.press("Confirm this table");
  await expect(verdict).toContainText("Row 2, column 2 of the Gram matrix should be 25");
});

test("gaps and counts are settled in the table", async ({ lab }) => {
  await lab.open("?tab=check");
  const verdict = await check(
    lab,
    "w=[3 3] b=1\nw=[2 2] b=0\nw=[1 1] b=-1\nw=[2 2] b=-2\nw=[1 1] b=-3",
  );
  await expect(verdict).toContainText("some are missing");
  await lab.element.getByRole("checkbox", { name: "Row 4, After a gap" }).check();
  await lab.press("Confirm this table");
  await expect(verdict).toContainText("Right:");

  await check(lab, "w = (1, 1), b = -3, iterations = 1000");
  await expect(verdict).toContainText("the count is not");
  await lab.type("Iterations", "");
  await expect(verdict).toContainText("Right:");
});

test("a long log is shown a page at a time, and its b is moved in one click", async ({ lab }) => {
  await lab.open("?data=iris&tab=check");
  const lines = Array.from({ length: 1000 }, (_, k) => `w = [${k}.5 ${k % 7}.25 ${k % 2}.75]`);
  await check(lab, lines.join("\n"));
  await lab.press("Last rows");
  await expect(lab.element.getByText("Rows 981–1000 of 1000")).toBeVisible();
  expect(await rows(lab)).toHaveLength(21);
  await lab.element.getByText("Correct a column's meaning").click();
  const biasFirst = lab.element.getByRole("checkbox", { name: "b comes before w" });
  const wasFirst = await biasFirst.isChecked();
  await biasFirst.click();
  await expect(cell(lab, "Row 1, b")).toHaveValue(wasFirst ? "0.75" : "0.5");
});

test("weights that no run explains are described, and not called wrong", async ({ lab }) => {
  await lab.open("?tab=check");
  const verdict = await check(lab, "w = (1.3, 0.7), b = -4.1");
  await expect(verdict).toContainText(/^\s*Your last weights separate.*≈−1.857x\(1\)\+5.857/s);
  await expect(verdict.locator(".notice")).toHaveClass(/neutral/);
  await check(lab, "w = (-1.3, -0.7), b = 4.1");
  await expect(verdict).toContainText(/3 of 3 points wrong \(x₁, x₂, x₃\).*classes swapped/s);
  await check(lab, "w = (1.7, 0), b = -3.4");
  await expect(verdict).toContainText(/Their line is\s*x\(1\)=2/);
});

test("an unsolved exercise does not lend its b to an answer that has none", async ({ lab }) => {
  await lab.open("?mode=practice&show=plot,table,check&tab=check");
  const verdict = await check(lab, "w = (1, 1)");
  await expect(verdict.locator(".notice")).toBeVisible();
  await expect(verdict).not.toContainText("3");
});

test("a start that was not printed is not listed as a setting", async ({ lab }) => {
  await lab.open("?tab=check");
  const verdict = await check(
    lab,
    "w=[3.47 3.21] b=1.13\nw=[2.47 2.21] b=0.13\nw=[1.47 1.21] b=-0.87\nw=[0.47 0.21] b=-1.87",
  );
  await expect(verdict).toContainText("starting from the weights on your first line");
  await expect(verdict).not.toContainText("3.47");
});

test("a long check can be cancelled", async ({ lab }) => {
  await lab.open("?data=iris&tab=check");
  const lines = Array.from({ length: 40_000 }, (_, k) => `w = [${k}.5 ${k % 7}.25] b = ${k % 5}`);
  await answerField(lab).evaluate((field, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }, lines.join("\n"));
  await lab.press("Check my work");
  await lab.button("Cancel").dispatchEvent("click");
  await expect(lab.element.locator(".verdict")).toHaveText("The check was cancelled.");
  await expect(lab.button("Check my work")).toBeFocused();
  await expect(await check(lab, "1562")).toContainText("Rounding");
});

test("a random start and its final weights are not said to go wrong", async ({ lab }) => {
  await lab.open("?tab=check");
  const verdict = await check(
    lab,
    "Initial weights: [0.197 -0.486] bias: 0.118\nFinal weights: [0.497 -0.186] bias: -0.782",
  );
  await expect(verdict.locator(".notice.neutral")).toContainText("separate the data");
  await expect(verdict).not.toContainText("It first goes wrong");
});

test("a slip after an unknown start is placed by its line", async ({ lab }) => {
  await lab.open("?tab=check");
  const rows = ["[3.00 2.54] 1.08", "[2.00 1.54] 0.08", "[1.00 0.54] -0.92", "[0.00 -0.46] -1.92"];
  const log = [...rows, "[3.00 2.54] -0.92", "[2.00 1.54] -1.92", "[1.00 1.54] -2.92"]
    .map((row, k) => `point ${k % 4 ? 2 : 0}: w = ${row.replace("] ", "] b = ")}`)
    .join("\n");
  await expect(await check(lab, log)).toContainText("It first goes wrong on line 7.");
});
