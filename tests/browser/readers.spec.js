import axe from "axe-core";
import { expect, test } from "./lab.js";

const radio = (lab, value) => lab.element.locator(`input[value=${value}]`).first().check();
const named = (lab, name) => lab.element.getByRole("button", { name }).first().click();

/** Every screen, by the settings and the actions that lead to it. */
const screens = {
  lab: ["step=2"],
  dual: ["form=dual&step=3"],
  options: [
    "data=iris&features=1,2,3&tab=gram&step=3&keep=pocket&eta=0",
    (lab) => named(lab, /More|更多/),
  ],
  editing: ["data=blobs", (lab) => named(lab, /^(Edit|编辑)$/)],
  weights: ["bias=false&step=2&tab=weights", (lab) => named(lab, /Probe|探针/)],
  progress: ["step=3&tab=progress"],
  proof: ["step=3&tab=proof"],
  "why not": ["data=xor&step=end&tab=proof"],
  compare: ["data=iris&tab=compare", (lab) => named(lab, /float64/)],
  check: [
    "tab=check",
    async (lab) => {
      await lab.element.locator("textarea").fill("w: [3 3] b: 1\nw: [2 9] b: 0");
      await named(lab, /Check my|检查/);
      await lab.element.locator("details").first().waitFor();
    },
  ],
  importing: [
    "",
    async (lab) => {
      await named(lab, /Import|导入/);
      await lab.element.locator("textarea").fill("a,b,y\n1.5,2,1\n3.5,4,-1");
      await lab.element.locator("dialog table").waitFor();
    },
  ],
  link: ["", (lab) => named(lab, /Share|分享/)],
  exports: ["data=exercise", (lab) => named(lab, /Share|分享/).then(() => radio(lab, "files"))],
  embedding: ["", (lab) => named(lab, /Share|分享/).then(() => radio(lab, "embed"))],
  experiments: [
    "",
    async (lab) => {
      await named(lab, /Experiments|重复实验/);
      await named(lab, /Learning From Data/);
      await lab.element.locator(".chart.picks").first().waitFor();
    },
  ],
  practice: ["mode=practice"],
  present: ["mode=present&step=2"],
  "lesson 1": ["lesson=1"],
  "lesson 3": ["lesson=3"],
  "lesson 7": ["lesson=7"],
};

const readers = {
  "English, light, on a desk": { lang: "en", use: { colorScheme: "light" } },
  "Chinese, dark, on a phone": {
    lang: "zh",
    use: {
      colorScheme: "dark",
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      isMobile: true,
    },
  },
  "English, dark, in a narrow window": {
    lang: "en",
    use: { colorScheme: "dark", viewport: { width: 360, height: 740 } },
  },
};

for (const [reader, { lang, use }] of Object.entries(readers)) {
  test.describe(reader, () => {
    test.use(use);
    for (const [name, [settings, act]] of Object.entries(screens)) {
      test(`${name} has no axe findings and no sideways scrolling`, async ({ lab, page }) => {
        await lab.open(`?lang=${lang}&${settings}`);
        await act?.(lab);
        // Part-way down a phone's page, the sticky buttons lie over whatever is passing under them.
        await page.evaluate(() => scrollTo(0, 0));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          axe.run({ rules: { "target-size": { enabled: true } } }),
        );
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).toEqual([]);
        const overflow = (element) => element.scrollWidth - element.clientWidth;
        for (const box of await page.locator("html, dialog").all())
          expect(await box.evaluate(overflow)).toBe(0);
      });
    }
  });
}

test("the language follows the browser, and can be switched with an error on screen", async ({
  browser,
  lab,
}) => {
  await lab.open("?eta=0");
  await lab.press("中文");
  await expect(lab.alert).toContainText("必须大于 0");
  await lab.press("运行到底");
  await expect(lab.status).toHaveText("经过 7 次更新后收敛。");

  const chinese = await (await browser.newContext({ locale: "zh-CN" })).newPage();
  await chinese.goto(lab.page.url());
  await expect(chinese.getByRole("radio", { name: "对偶形式" })).toBeVisible();
  await expect(chinese).toHaveTitle("感知机实验室");
});

test("a screen reader hears each step, but not each step of Play, and has the plot in words", async ({
  lab,
}) => {
  await lab.open("?data=and");
  const spoken = () =>
    lab.element
      .locator("[aria-live=polite]")
      .allTextContents()
      .then((texts) => texts.join("").trim());
  await lab.press("Step");
  expect(await spoken()).toContain("Update 1, on point 1. Now w = (0, 0), b = −1.");
  await expect(lab.plot).toHaveAccessibleDescription(
    /Point 4 at \(1, 1\), label \+1, misclassified\./,
  );
  await lab.press("Play");
  expect(await spoken()).toBe("");
  await lab.press("Pause");
  expect(await spoken()).toMatch(/Update \d+, on point/);
});

test("a point can be picked, and every tab reached, by keyboard alone", async ({ lab, page }) => {
  await lab.open();
  for (const key of ["n", "n", "Enter"]) await lab.plot.press(key);
  expect((await lab.state()).w).toEqual([4, 3]);
  await lab.element.getByRole("tab", { name: "Table" }).press("ArrowLeft");
  await expect(lab.element.getByRole("tab", { name: "Check" })).toBeFocused();
  await lab.button("Import…").press("Enter");
  await page.keyboard.press("Escape");
  await expect(lab.button("Import…")).toBeFocused();
});

test("on a projector the arithmetic is large, nothing scrolls, and a clicker steps", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const settings of ["", "&data=iris&form=dual&step=1515", "&data=xor&step=1&lang=zh"]) {
    await lab.open(`?mode=present${settings}`);
    const before = (await lab.state()).updates;
    for (const key of ["PageDown", "PageDown", "PageUp", "PageDown", "PageDown"])
      await page.keyboard.press(key);
    expect((await lab.state()).updates).toBe(before + 3);
    const sizes = await lab.element
      .locator(".arithmetic :is(h2, p, math), [role=status]")
      .evaluateAll((nodes) =>
        nodes.map((node) => Number.parseFloat(getComputedStyle(node).fontSize)),
      );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);
    for (const box of await page.locator("html, .side").all()) {
      expect(await box.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
    }
  }
  await lab.press("全屏");
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement?.localName))
    .toBe("perceptron-lab");
});
