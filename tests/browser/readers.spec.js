import axe from "axe-core";
import { expect, test } from "./lab.js";

const radio = (lab, value) => lab.element.locator(`input[value=${value}]`).first().check();
const named = (lab, name) => lab.element.getByRole("button", { name }).first().click();

const section = (lab, at) => lab.element.locator(".sections button").nth(at).click();
const share = (lab) => lab.header(/^(Share|分享)$/);

/** Every screen, by the settings and the actions that lead to it. */
const screens = {
  lab: ["step=2"],
  dual: ["form=dual&step=3"],
  options: [
    "data=iris&features=1,2,3&tab=gram&step=3&keep=pocket&eta=0",
    (lab) => lab.openOptions(),
  ],
  refusal: [
    "",
    async (lab) => {
      await lab.openOptions();
      await lab.type(/η/, "0");
    },
  ],
  digits: ["data=digits&step=2&tab=draw"],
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
      await lab.element.locator(".panel .primary").click();
      await lab.element.locator("details").first().waitFor();
    },
  ],
  importing: [
    "",
    async (lab) => {
      await lab.allData();
      await lab.tile(/Import|导入/).click();
      await lab.element.locator("textarea").fill("a,b,y\n1.5,2,1\n3.5,4,-1");
      await lab.element.locator("dialog table").waitFor();
    },
  ],
  link: ["", share],
  exports: ["data=exercise", (lab) => share(lab).then(() => radio(lab, "files"))],
  embedding: ["", (lab) => share(lab).then(() => radio(lab, "embed"))],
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

/** The screens that need no settings, each reached from the one before. */
const tour = {
  "first look": (lab) => named(lab, /neuron|神经元/),
  "the end of a run": (lab) => named(lab, /Run to end|运行到底/),
  "all data": (lab) => lab.allData(),
  menu: async (lab) => (await lab.menu.isVisible()) && lab.menu.click(),
  help: async (lab) => {
    await lab.header(/^(Help|帮助)$/);
    await lab.dialog.locator("summary").click();
  },
  contents: (lab) => section(lab, 0),
  homework: (lab) => section(lab, 2),
  "checking homework": (lab) => lab.go(/Check my work|检查作业/),
  "the example experiment": (lab) => section(lab, 3),
  teach: (lab) => section(lab, 4),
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

async function expectAccessible({ page, element }, screen) {
  // A phone's sections lie over whatever is passing under them, which axe takes for a small target.
  await element.locator(".lab > .sections").evaluateAll((bars) => {
    for (const bar of bars) bar.style.position = "static";
  });
  await page.evaluate(() => scrollTo(0, 0));
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }),
  );
  const findings = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  expect.soft(findings, screen).toEqual([]);
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  for (const box of await page.locator("html, dialog").all())
    expect.soft(await box.evaluate(overflow), screen).toBe(0);
}

for (const [reader, { lang, use }] of Object.entries(readers)) {
  test.describe(reader, () => {
    // Words that are still fading in would lack contrast.
    test.use({ ...use, locale: lang, contextOptions: { reducedMotion: "reduce" } });
    for (const [name, [settings, act]] of Object.entries(screens)) {
      test(`${name} has no axe findings and no sideways scrolling`, async ({ lab }) => {
        await lab.open(`?lang=${lang}&${settings}`);
        await act?.(lab);
        await expectAccessible(lab, name);
      });
    }

    test("nor has any section or dialog of a first visit", async ({ lab, page }) => {
      test.slow();
      await lab.open("");
      for (const [name, act] of Object.entries(tour)) {
        await act(lab);
        await expectAccessible(lab, name);
        await page.keyboard.press("Escape");
      }
    });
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
