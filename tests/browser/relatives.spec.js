import { expectAccessible } from "./accessible.js";
import { expect, test } from "./lab.js";

const tabs = (lab) => lab.element.getByRole("tab").allTextContents();
const arithmetic = (lab) => lab.element.getByRole("group", { name: "Arithmetic" });

test("a learner is chosen by its picture, and what is only the perceptron's goes", async ({
  lab,
}) => {
  await lab.open("?data=first-look");
  expect(await tabs(lab)).not.toContain("Loss");
  await lab.press("Options");
  await lab.press("Logistic");
  await expect(lab.button("Logistic")).toHaveAttribute("aria-current", "true");
  await lab.type("Batch size", "all");
  await expectAccessible(lab);
  await lab.press("Close");

  await expect(lab.element.getByRole("radio", { name: "Dual" })).toHaveCount(0);
  expect(await tabs(lab)).toEqual(["Table", "Loss", "Progress", "Compare"]);
  await lab.press("Step", 2);
  await expect(arithmetic(lab)).toContainText("Update 2, pass 2");
  await expect(lab.element.getByText("In floating point")).toBeVisible();
  await lab.tab("Loss");
  await expect(lab.element.getByRole("img", { name: /Logistic: the loss/ })).toBeVisible();
  await expectAccessible(lab);
});

test("Pegasos is followed in the table, and is still there after a reload", async ({
  lab,
  page,
}) => {
  await lab.open("?learner=hinge&eta=1&lambda=0.5&schedule=inverse");
  await lab.press("Step", 2);
  const second = ["2", "x₂", "22", "0", "0.5", "(2.25, 2.25)", "1"];
  expect((await lab.cells(/update/i))[2]).toEqual(second);
  await expect(async () => {
    await page.reload();
    await lab.ready();
    expect(await lab.state()).toMatchObject({ updates: 2, w: [2.25, 2.25], b: 1 });
  }).toPass();
});

test("a rate that is too large is an outcome with advice, and shows no NaN", async ({ lab }) => {
  await lab.open("?data=iris&learner=adaline&eta=1e9&step=end");
  await expect(lab.status).toContainText("Diverged in pass 1");
  await expect(lab.status).toContainText("Lower η, or standardise");
  for (const tab of await tabs(lab)) {
    await lab.tab(tab);
    expect(await lab.element.evaluate(({ shadowRoot }) => shadowRoot.innerHTML)).not.toMatch(
      /NaN|Infinity/,
    );
  }
});

test("Compare lays another learner and the widest line over the perceptron", async ({ lab }) => {
  await lab.open("?data=textbook&step=end&tab=compare");
  await lab.press("Lay over: Passive-aggressive");
  await lab.element.getByRole("checkbox", { name: "Widest line" }).check();
  await expect
    .poll(() => lab.cells("How each line does"))
    .toEqual([
      ["On screen", "0%", "0.707"],
      ["A: Passive-aggressive", "0%", expect.stringMatching(/^1\.\d+$/)],
      ["Widest line", "0%", "1.41"],
      ["Majority class", "33.3%", "–"],
    ]);
  await expectAccessible(lab);
});

test("Homework and Teach use the perceptron, and the lab gets its learner back", async ({
  lab,
}) => {
  await lab.open("?data=textbook&learner=adaline");
  for (const section of ["Homework", "Teach"]) {
    await lab.press(section);
    await expect.poll(() => lab.state()).toHaveProperty("alpha");
  }
  await lab.press("Lab");
  await expect(lab.element.getByText("In floating point")).toBeVisible();
});

test("Experiments sweeps λ against the test error", async ({ lab }) => {
  await lab.open("?data=iris&learner=hinge&maxPasses=5");
  await lab.press("Experiments");
  await lab.type("Runs", "5");
  await lab.choose("Vary", "Regularisation λ");
  await lab.press("Shuffle the order and run");
  await expect(lab.element.getByRole("img", { name: /^Test error: mean/ })).toBeVisible();
  await expectAccessible(lab);
});
