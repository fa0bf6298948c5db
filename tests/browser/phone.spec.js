import { expect, test } from "./lab.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

/** In view from top to bottom, and clear of the sections, which lie over the foot of the page. */
async function expectOnScreen(lab, ...parts) {
  const sections = lab.element.locator(".sections");
  const foot = (await sections.isVisible()) ? (await sections.boundingBox()).y : 740;
  for (const part of parts) {
    const { y, height } = await part.boundingBox();
    expect(y, String(part)).toBeGreaterThanOrEqual(0);
    expect(y + height, String(part)).toBeLessThanOrEqual(foot);
  }
}

test("the plot, the buttons and the update share the first screen", async ({ lab }) => {
  const update = lab.element.locator(".arithmetic .formula").last();
  await lab.open("");
  for (const data of ["First look", "Example: The book’s 2.1"]) {
    await lab.chooseData(data);
    await lab.press("Step");
    await expect(update).toContainText("←");
    await expectOnScreen(lab, lab.plot, lab.button("Step"), update);
  }
});

test("Options are a sheet below the plot, and a refusal is in view with its field", async ({
  lab,
}) => {
  await lab.open();
  await lab.openOptions();
  await expect(lab.plot).toBeInViewport({ ratio: 1 });
  const { y, height } = await lab.plot.boundingBox();
  expect((await lab.drawer.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await lab.type("Most updates", "-3");
  for (const part of [lab.field("Most updates"), lab.alert])
    await expect(part).toBeInViewport({ ratio: 1 });
  const covered = lab.element.locator("[role=tab]").first();
  await covered.focus();
  await expect(covered).not.toBeFocused();
});

test("the drawing pad stays under the finger", async ({ lab }) => {
  await lab.open("?data=digits&digits=all&step=200&tab=draw");
  const panel = lab.element.getByRole("tabpanel");
  const pad = panel.getByRole("application");
  await pad.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await pad.boundingBox();
  const x = box.x + box.width / 2;
  await lab.drag({ x, y: box.y + 10 }, { x, y: box.y + box.height - 10 });
  await expect(panel).toContainText("Prediction:");
  expect(await pad.boundingBox()).toEqual(box);
});

test("a lesson's words and Continue are in view with its figure", async ({ lab }) => {
  await lab.open("?lesson=1");
  for (let beat = 1; beat <= 4; beat++) {
    const parts = [".easel canvas", ".telling"].map((part) => lab.element.locator(part));
    await expectOnScreen(lab, ...parts, lab.button("Continue"));
    await lab.press("Continue");
  }
});
