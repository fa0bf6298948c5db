import { expect, test } from "./lab.js";

const tabNames = (lab) => lab.element.getByRole("tab").allTextContents();
const box = (lab, name) => lab.element.getByRole("checkbox", { name, exact: true });
const panel = (lab) => lab.element.getByRole("tabpanel");

for (const settings of [
  "data=xor&lift=0,1&margin=0.5&keep=voted&standardize",
  "data=circles&lift=0,0;1,1&order=batch&form=dual&split=0.25&keep=pocket",
  "data=and&bias=fixed&b0=-9&tie=positive&rule=difference&order=reshuffled",
  "data=moons&kernel=rbf&margin=0.2&keep=voted",
  "data=iris&species=all&lift=0,1&keep=voted&split=0.25",
  "data=digits&digits=all&order=batch&keep=averaged",
]) {
  test(`every panel, tool and move works under ${settings}`, async ({ lab }) => {
    await lab.open(`?${settings}&maxUpdates=40`);
    await lab.press("Step", 2);
    await lab.press("Back");
    for (const name of await tabNames(lab)) {
      await lab.element.getByRole("tab", { name, exact: true }).click();
      await expect(panel(lab)).not.toBeEmpty();
    }
    for (const tool of ["Probe", "Edit"]) {
      await lab.press(tool);
      await lab.plot.click();
      await lab.plot.press("n");
      await lab.plot.press("ArrowUp");
      await lab.press(tool);
    }
    await lab.plot.press("n");
    await lab.plot.press("Enter");
    await lab.press("Run to end");
    await expect(lab.status).toHaveText(/^(Converged|Stopped)/);
    await expect(lab.alert).toHaveCount(0);
  });
}

test("Options offers only what makes sense, and a product solves XOR", async ({ lab }) => {
  await lab.open("?data=xor&step=end");
  await lab.openOptions();
  const margin = lab.element.getByRole("textbox", { name: "Margin" });
  await expect(lab.choice("Step")).toHaveCount(0);
  await lab.choose("A score of 0", "predicts +1");
  await expect(lab.choice("Step")).toBeVisible();
  await expect(margin).toHaveCount(0);
  await lab.choose("A score of 0", "is a mistake");
  await box(lab, "x⁽¹⁾x⁽²⁾").check();
  await expect(lab.status).toHaveText("Converged after 29 updates.");

  await lab.closeOptions();
  await lab.tab("Proof");
  await expect(panel(lab)).toContainText("=100");
  await lab.setOption("Initial b", "1");
  await expect(panel(lab)).toContainText("gives no bound");
  await expect(panel(lab)).not.toContainText("≤");
});

test("all the digits are one choice away, with a confusion matrix and a pad", async ({ lab }) => {
  await lab.open();
  await lab.chooseData("Digits");
  await lab.press("Step", 2);
  await expect(lab.element.getByRole("img", { name: "w after" })).toBeVisible();
  await lab.setOption("All ten digits", true);
  await expect(lab.element.getByRole("radio", { name: "Dual" })).toHaveCount(0);
  expect(await tabNames(lab)).toEqual(["Pictures", "Draw", "Table", "Progress", "Confusion"]);
  await lab.press("Run to end");
  await expect(lab.status).toHaveText(/^Converged/);
  expect((await lab.state()).w).toHaveLength(10);

  await lab.tab("Confusion");
  expect((await lab.cells("Confusion matrix"))[3].join(" ")).toBe("3 0 0 0 183 0 0 0 0 0 0");
  await lab.tab("Draw");
  const { x, y, width, height } = await panel(lab).getByRole("application").boundingBox();
  await lab.drag({ x: x + 0.52 * width, y: y + 4 }, { x: x + 0.52 * width, y: y + height - 4 });
  await expect(panel(lab)).toContainText("Prediction: 1");
  expect(await lab.cells("Score")).toHaveLength(10);
});

test("a host's points may be pictures of several classes", async ({ lab }) => {
  await lab.open();
  const [x, y] = [
    [
      [1, 0, 0, 1],
      [0, 1, 1, 0],
      [1, 1, 0, 0],
    ],
    [0, 1, 2],
  ];
  await lab.element.evaluate((element, data) => Object.assign(element, { data }).ready, {
    x,
    y,
    classCount: 0,
    width: 2,
  });
  expect(await lab.data()).toEqual({ x, y, classCount: 3 });
  await expect(panel(lab).getByRole("img", { name: "w₂" })).toBeVisible();
});

test("a long experiment shows its limit and the time left, and its finished runs are kept", async ({
  lab,
}) => {
  await lab.open("?data=xor&order=random");
  await lab.go("Experiments");
  await expect(lab.element.getByRole("textbox", { name: "Most updates in a run" })).toHaveValue(
    "1000",
  );
  await lab.type("Runs", "1,000,000");
  await lab.press("Run trials");
  await expect(lab.element.getByText(/^About .* left$/)).toBeVisible();
  await lab.press("Cancel");
  await expect(lab.element.getByText(/^Stopped early: .* of 1,000,000 runs/)).toBeVisible();
  const endings = await lab.cells("How the runs ended");
  expect(endings).toEqual([["0", expect.stringMatching(/^[1-9]/)]]);

  await lab.go("Learn");
  await lab.page.reload();
  await lab.ready();
  await lab.go("Experiments");
  await expect.poll(() => lab.cells("How the runs ended")).toEqual(endings);
});
