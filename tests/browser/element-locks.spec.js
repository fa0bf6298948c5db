import { configure, drop, expect, tag, test } from "../support/hosting.js";

const eta = (lab) => lab.field("Learning rate η");

async function result(lab) {
  await lab.element.evaluate((element) => element.run());
  return lab.state();
}

test("locked controls are shown, and disabled", async ({ embed, lab }) => {
  await embed(tag('lock="data,form,order,eta,more,edit,export" tie="negative"'));
  const controls = lab.element.locator("[part=controls]");
  const forms = await controls.getByRole("radio").all();
  expect(forms).toHaveLength(2);
  for (const control of [
    ...forms,
    ...[/^All data/, "Share", "Edit"].map((name) => lab.button(name)),
  ])
    await expect(control).toBeDisabled();
  await expect(controls.locator(".chip")).toContainText("predicts −1");
  await expect(lab.button(/^Remove|^Import/)).toHaveCount(0);

  await lab.openOptions();
  const fields = await lab.drawer.locator(".question").locator("input, select, button").all();
  expect(fields.length).toBeGreaterThan(10);
  for (const field of fields) await expect(field).toBeDisabled();
});

test("a course's preset leaves locked options alone", async ({ embed, lab }) => {
  await embed(tag('lock="eta,order" eta="0.5" order="first"'));
  await lab.openOptions();
  await lab.choose("Course", "Hsuan-Tien Lin");
  await expect(lab.choice("A score of 0")).toHaveValue("negative");
  await expect(eta(lab)).toHaveValue("0.5");
  await expect(lab.choice("Order")).toHaveValue("first");
});

test("a free control cannot drop a locked option that it rules out", async ({ embed, lab }) => {
  await embed(tag('lock="more" w0="1,1" data="iris"'));
  await lab.element.getByRole("radio", { name: "Dual" }).click();
  await expect(lab.alert).toContainText("locked");
  await expect(lab.element.getByRole("radio", { name: "Primal" })).toBeChecked();
  await lab.openOptions();
  await lab.element.getByRole("checkbox", { name: "petal length" }).click();
  expect(await lab.state()).toMatchObject({ w: [1, 1] });
});

test("undo cannot take back the host's change, or reach behind a new lock", async ({
  embed,
  lab,
  page,
}) => {
  await embed(tag());
  await lab.openOptions();
  await lab.type("Learning rate η", "3");
  for (const attributes of [{ lock: "eta" }, { eta: "2" }]) {
    await configure(lab, attributes);
    await expect(lab.button("Undo")).toHaveCount(0);
    await lab.plot.focus();
    await page.keyboard.press("Control+z");
    await expect(eta(lab)).toHaveValue(attributes.eta ?? "3");
  }
});

test("a saved file opens only if it agrees with the locks", async ({ embed, lab }) => {
  await embed(tag('data="and" eta="2"'));
  await lab.press("Share");
  const saved = String(await lab.saved("Save as a file"));

  await embed(tag('lock="eta"'));
  await drop(lab, "state.json", saved);
  await expect(lab.alert).toContainText("locked");
  expect(await result(lab)).toMatchObject({ w: [1, 1], b: -3 });

  await embed(tag('lock="eta" eta="2"'));
  await drop(lab, "state.json", saved);
  await expect(lab.button(/^All data/)).toHaveText("AND");
});

for (const lock of ["data", "edit"]) {
  test(`with ${lock} locked, no drop, drag or key changes a point`, async ({
    embed,
    lab,
    page,
  }) => {
    await embed(tag(`lock="${lock}"`));
    const before = await lab.data();
    expect(await drop(lab, "points.csv", "1,2,1\n3,4,-1\n")).toBe(true);
    const at = await lab.textbookScale();
    await lab.button("Edit").dispatchEvent("click");
    await lab.drag(at(1, 1), at(2, 1));
    for (const key of ["n", "r", "a", "ArrowUp", "Delete"]) await page.keyboard.press(key);
    await expect(lab.element.getByRole("dialog")).toHaveCount(0);
    expect(await lab.data()).toEqual(before);
  });
}

test("with the order locked, neither a click nor Enter picks a point", async ({
  embed,
  lab,
  page,
}) => {
  await embed(tag('lock="order"'));
  const at = await lab.textbookScale();
  await lab.click(at(1, 1));
  for (const key of ["n", "Enter"]) await page.keyboard.press(key);
  expect(await lab.state()).toMatchObject({ updates: 0 });
  await configure(lab, { lock: null });
  await lab.click(at(1, 1));
  expect(await lab.state()).toMatchObject({ w: [-1, -1] });
});

test("Check offers another run only while nothing it needs is locked", async ({ embed, lab }) => {
  await embed(tag('tab="check"'));
  await lab.element.getByRole("textbox", { name: /Your answer/ }).fill("w = (0.5, 0.5), b = -1.5");
  await lab.press("Check my work");
  await expect(lab.button("Switch to this convention").first()).toBeVisible();
  await configure(lab, { lock: "eta" });
  await expect(lab.button("Switch to this convention")).toHaveCount(0);
});

test("locks do not bind the host", async ({ embed, lab }) => {
  await embed(tag('lock="data,eta"'));
  await lab.element.evaluate((element) => {
    element.data = { x: [[1], [-1]], y: [1, -1] };
    element.setAttribute("eta", "3");
  });
  expect(await result(lab)).toMatchObject({ w: [6], b: 0 });
});

test("locking edit takes Undo and Probe away, and locking the data leaves Probe", async ({
  embed,
  lab,
}) => {
  for (const [lock, probes] of [
    ["edit", 0],
    ["data", 1],
  ]) {
    await embed(tag(`lock="${lock}"`));
    await lab.setOption("Learning rate η", "2");
    await lab.press("Step");
    await expect(lab.button("Undo")).toHaveCount(0);
    await expect(lab.button("Probe")).toHaveCount(probes);
  }
});
