import { readFileSync } from "node:fs";
import axe from "axe-core";
import { strFromU8, unzipSync } from "fflate";
import { reportOf } from "../support/checker.js";
import { oldestPython } from "../support/python.js";
import { expect, test } from "./lab.js";

test.beforeAll(() => {
  // The first call installs it.
  test.setTimeout(900_000);
  oldestPython();
});

async function openScreen(lab, settings, names = ["Homework", "Test my program"]) {
  await lab.open(settings);
  for (const name of names) await lab.press(name);
}

test("the saved checker is the build's, and its report opens the case with both lines", async ({
  lab,
  page,
}) => {
  await openScreen(lab, "");
  const [file] = await Promise.all([page.waitForEvent("download"), lab.press("Save the checker")]);
  expect(file.suggestedFilename()).toBe("perceptron_check.py");
  const checker = readFileSync(await file.path(), "utf8");
  expect(checker).toBe(
    readFileSync(new URL("../../dist/perceptron_check.py", import.meta.url), "utf8"),
  );

  const { output } = reportOf(checker, 'eta=0.5, fault="bias-not-updated"');
  await lab.open(output.match(/index\.html(\?.*)/)[1]);
  const { w, b } = await lab.state();
  expect(output).toContain(`Expected: w = (${w.join(", ")}), b = ${b}`);
  const own = lab.element.getByRole("group", { name: /your own/i }).getByRole("textbox");
  expect(output).toContain(`Got:      w = (${await own.first().inputValue()}), b = 0`);
  await expect(lab.alert).toHaveCount(0);
});

for (const course of ["mitchell", "hagan", "fausett"]) {
  test(`a report for ${course} opens on the weights that it expects`, async ({ lab }) => {
    await openScreen(lab, `?course=${course}`);
    const checker = await lab.saved("Save the checker");
    const { output } = reportOf(checker, 'eta=0.5, fault="bias-per-feature"');
    await lab.open(output.match(/index\.html(\?.*)/)[1]);
    const { w, b } = await lab.state();
    expect(output).toContain(`Expected: w = (${w.join(", ")}), b = ${b}`);
    await expect(lab.alert).toHaveCount(0);
  });
}

test("the checker follows the course and the language, and says what it leaves out", async ({
  lab,
}) => {
  await openScreen(lab, "?course=hagan&order=random&lang=zh", ["作业", "测试我的程序"]);
  await expect(lab.element).toContainText("标记为 0 和 1");
  const checker = await lab.saved("保存检查程序");
  await expect(lab.alert).toContainText("不检查以下选项");
  expect(reportOf(checker, 'tie="positive"').output).toContain("与本课程的完全一致");
});

test("there are lines to copy for a file, a notebook and any language", async ({ lab }) => {
  await openScreen(lab, "");
  const lines = lab.element.getByRole("textbox", { name: "Lines to copy" });
  await expect(lines).toHaveValue("from perceptron_check import check\ncheck(fit)");
  await lab.element.getByRole("radio", { name: "Notebook" }).check();
  await expect(lines).toHaveValue(/report = check\(fit\)/);
  await lab.element.getByRole("radio", { name: "Any language" }).check();
  await expect(lines).toHaveValue(/--command/);
});

test("an instructor saves a strict task in the dual form, and again with other cases", async ({
  lab,
}) => {
  await openScreen(lab, "", ["Teach"]);
  await lab.choose("Form to write", "Dual");
  await lab.element.getByRole("checkbox", { name: "Strict" }).check();
  const first = unzipSync(await lab.saved("Save the task"));
  expect(strFromU8(first["task.md"])).toMatch(/dual form.*exactly/s);
  expect(reportOf(first["perceptron_check.py"], "eta=0.5").status).toBe(1);

  await lab.press("Another seed");
  const second = unzipSync(await lab.saved("Save the task"));
  const casesIn = (files) => strFromU8(files["perceptron_check.py"]).split('"cases": [')[1];
  expect(casesIn(second)).not.toBe(casesIn(first));
  expect(reportOf(second["perceptron_check.py"], "dual=True").status).toBe(0);
});

for (const [lang, colorScheme, width, ways] of [
  ["en", "light", 1280, [["Homework", "Test my program"], ["Teach"]]],
  ["zh", "dark", 360, [["作业", "测试我的程序"], ["教学"]]],
]) {
  test(`no axe findings and no sideways scrolling: ${lang}, ${colorScheme}, ${width} px`, async ({
    lab,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 1600 });
    for (const way of ways) {
      await openScreen(lab, `?lang=${lang}`, way);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
