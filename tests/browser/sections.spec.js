import { readFileSync } from "node:fs";
import { expect, test } from "./lab.js";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));

test("Learn opens on its contents, which mark the lessons that are done", async ({ lab }) => {
  await lab.open();
  await lab.go("Learn");
  const covers = lab.element.locator(".cover");
  await expect(covers.locator("> svg")).toHaveCount(14);
  await expect(lab.element.getByText("0 of 14 done")).toBeVisible();
  await lab.lesson(4);
  await lab.press("Your turn");
  await lab.type("Your answer", "4");
  await lab.press("All lessons");
  await expect(lab.element.getByText("1 of 14 done")).toBeVisible();
  await expect(covers.filter({ has: lab.page.locator(".done") })).toHaveText([/Lesson 4/]);
  await lab.press(/^Go on with lesson 4/);
  await expect(lab.field("Your answer")).toBeVisible();
});

test("a task's “Right” clears when the answer changes, typed or in the figure", async ({ lab }) => {
  const verdict = lab.element.locator(".task .notice");
  await lab.open("?lesson=4&beat=5");
  await lab.type("Your answer", "4");
  await expect(verdict).toHaveText("Right.");
  await lab.field("Your answer").press("1");
  await expect(verdict).toHaveCount(0);

  await lab.lesson(3);
  await lab.press("Your turn");
  await lab.element.getByRole("slider").fill("20");
  await lab.press("Check");
  await expect(verdict).toHaveText("Right.");
  await lab.element.getByRole("slider").press("Home");
  await expect(verdict).toHaveCount(0);
});

test("Experiments open on a finished example, and a fixed order is shuffled to run", async ({
  lab,
}) => {
  await lab.open();
  await lab.go("Experiments");
  const results = lab.element.getByRole("group", { name: "Experiments" });
  const title = results.getByRole("heading", { level: 2 });
  await expect(title).toHaveText("An example: First look, in 1,000 shuffled orders");
  await expect(results.locator(".chart").first()).toBeInViewport();
  await expect(results).toContainText(/mean [\d.]+ ± [\d.]+/);
  expect((await lab.data()).y).toHaveLength(3);

  await lab.type("Runs", "20");
  await lab.press("Shuffle the order and run");
  await expect(title).toHaveText("Results on Textbook example");
  await expect(lab.button("Remove: Order: Shuffled")).toBeVisible();
});

test("Help has the sections, the keys, the credits, the licences and the version", async ({
  lab,
  page,
  context,
}) => {
  await lab.open();
  await context.setOffline(true);
  await lab.press("Help");
  const sections = ["Learn", "Lab", "Homework", "Experiments", "Teach"];
  await expect(lab.dialog.getByRole("term")).toContainText([...sections, "Space", "Ctrl+Z"]);
  await expect(lab.dialog).toContainText("Fisher (1936)");
  await expect(lab.dialog).toContainText(`Version ${version},`);
  await lab.dialog.getByText("Licences", { exact: true }).click();
  await expect(lab.dialog.getByText("Permission is hereby granted")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(lab.button("Help")).toBeFocused();
});
