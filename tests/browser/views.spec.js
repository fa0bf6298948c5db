import { expect, test } from "./lab.js";

const panel = (lab) => lab.element.getByRole("tabpanel");

test("Proof gives the textbook's bound, and says when the theorem does not apply", async ({
  lab,
}) => {
  await lab.open("?tab=proof&step=end");
  await expect(panel(lab)).toContainText(/R≈5\.09902.*γ≈0\.471405.*=117/);
  await expect(panel(lab).getByRole("img")).toHaveAccessibleName(/two inequalities/);
  await lab.open("?tab=proof&b0=1");
  await expect(panel(lab)).toContainText("starts from zero weights");
});

test("XOR ends with its witness, and its cycle can be looped", async ({ lab }) => {
  await lab.open("?data=xor&step=end");
  await expect(lab.status).toContainText("These points cannot be separated.");
  await lab.tab("Why not");
  await expect(panel(lab)).toContainText("(0.5,0.5) is inside the convex hull of each class");
  expect((await lab.cells("Why not")).map((row) => row.at(-1))).toEqual(Array(4).fill("0.25"));
  await lab.element.getByRole("slider", { name: "Speed" }).fill("4");
  await lab.press("Loop the cycle");
  for (const updates of [4, 1, 4])
    await expect.poll(async () => (await lab.state()).updates, { intervals: [20] }).toBe(updates);
});

test("versicolor and virginica cannot be separated on all four features", async ({ lab }) => {
  await lab.open("?data=iris&species=versicolor,virginica&features=1,2,3,4");
  await lab.press("Run to end");
  await expect(lab.status).toContainText("These points cannot be separated.");
});

test("Progress names each series, with the pocket and the test set beside the run", async ({
  lab,
}) => {
  await lab.open(
    "?data=blobs&noise=0.1&split=0.25&keep=pocket&maxUpdates=50&step=end&tab=progress",
  );
  await expect(panel(lab).getByRole("img")).toHaveText([
    /Misclassified points: Last weights\s*Pocket/,
    /Test error: Last weights\s*Pocket/,
    /Loss/,
    /Updates in each pass/,
  ]);
  await expect(
    lab.element.getByText(/Pocket: \d+ points? wrong, test error [\d.]+% of 15 points/),
  ).toBeVisible();
});

test("pinning float64 on Iris marks update 564 and the score that was zero", async ({ lab }) => {
  await lab.open("?data=iris&tab=compare");
  await lab.press("Pin float64");
  await expect(panel(lab)).toContainText(
    /1562 updates.*at update 564\.\s+There the score of point \d+ is exactly 0/s,
  );
  await lab.press("Go there");
  expect((await lab.state()).updates).toBe(564);
});

test("a kernel run converges on XOR, and views that need a w say that there is none", async ({
  lab,
}) => {
  await lab.open("?data=xor&step=end&tab=weights");
  await lab.setOption("Kernel", "Polynomial");
  await expect(lab.status).toHaveText(/^Converged after \d+ updates\.$/);
  await expect(panel(lab)).toContainText("there is no w");
  await lab.setOption("Kernel", "RBF");
  await expect(lab.element.getByText("this run is in floating point")).toBeVisible();
});

test("standardising also gives the weights in the original units", async ({ lab }) => {
  await lab.open("?data=iris&standardize&step=end");
  const { original } = await lab.state();
  const { x, y } = await lab.data();
  expect(x.map(([u, v]) => Math.sign(original.w[0] * u + original.w[1] * v + original.b))).toEqual(
    y,
  );
  await expect(lab.element.getByText("In the original units:")).toBeVisible();
});

const oddData = [
  "5,1",
  "0,0,1;0,0,-1",
  "1e60,1e-60,1;-1e60,0,-1",
  "1,1,1,1;1,1,1,-1",
  "1,2,3,4,5,1",
];
for (const settings of [
  ...oddData.map((points) => `points=${points}`),
  "data=blobs&count=3000&dimensions=3&noise=0.1",
]) {
  test(`every view draws ${settings}`, async ({ lab }) => {
    for (const options of ["", "&form=dual&bias=false", "&kernel=rbf&keep=averaged"]) {
      await lab.open(`?${settings}${options}&maxUpdates=6&step=end`);
      for (const tab of await lab.element.getByRole("tab").all()) {
        await tab.click();
        await expect(panel(lab)).not.toContainText(/NaN|undefined/);
      }
      await expect(lab.alert).toHaveCount(0);
    }
  });
}

test("a number that no double can hold is reported, and the controls still work", async ({
  lab,
}) => {
  await lab.open("?points=1e60,1;-1e60,-1&kernel=polynomial&degree=5&bias=false&tab=gram&step=end");
  await expect(lab.alert).toContainText("too large or too small");
  await lab.chooseData("XOR");
  await expect(lab.plot).toBeVisible();
});
