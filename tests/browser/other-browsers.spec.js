import { readFileSync, writeFileSync } from "node:fs";
import { expect, test as hostTest, readers } from "../support/hosting.js";
import { supportedBrowsers, tooOldBrowser } from "../support/other-browsers.js";
import { snippet } from "../support/snippets.js";
import { WebDriver } from "../support/webdriver.js";

/** A test that has a driver of this browser. Starting one is slow, so each test walks a long way. */
const testIn = (browser) =>
  hostTest.extend({
    driver: async ({ viewport }, use, testInfo) => {
      hostTest.skip(!browser(), "Install webkit2gtk-driver and xvfb to test WebKit.");
      const driver = new WebDriver();
      try {
        await driver.start(browser());
        await driver.post("/window/rect", { width: viewport.width, height: viewport.height + 100 });
        await use(driver);
        writeFileSync(testInfo.outputPath("screen.png"), await driver.screenshot());
      } finally {
        await driver.stop();
      }
    },
  });

const isInk = ([red, green, blue]) => red + green + blue < 500;
const isPositive = (colour) => colour.join() === "26,108,192";

/** Many text fonts have no arrows, and WebKit then draws none if it may stretch them. */
const fontWithoutArrows = readFileSync(
  "node_modules/reveal.js/css/theme/fonts/league-gothic/league-gothic.woff",
);

async function setFormulasIn(lab, font) {
  document.fonts.add(await new FontFace("Sparse", Uint8Array.from(font)).load());
  for (const math of lab.shadowRoot.querySelectorAll("math")) math.style.fontFamily = "Sparse";
}

function dropFile(lab, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(text)], "marks.csv"));
  const traits = { dataTransfer, bubbles: true, cancelable: true, composed: true };
  lab.shadowRoot.querySelector("[role=status]").dispatchEvent(new DragEvent("drop", traits));
}

for (const [name, browser] of Object.entries(supportedBrowsers)) {
  testIn(browser)(`${name} follows the page's main paths`, async ({ driver, site }) => {
    const { step } = hostTest;
    const says = (text) => expect.poll(() => driver.text("[role=status]")).toContain(text);
    const threwNothing = async () => expect(await driver.run(() => thrown)).toEqual([]);

    await step("from file://, it draws the points and every sign of the formulas", async () => {
      await driver.open(`${site.fileUrl("index.html")}?lang=en&theme=light`);
      await driver.press("Step");
      const plot = await driver.element("[role=application]");
      await expect.poll(async () => (await driver.pixels(plot)).some(isPositive)).toBe(true);
      await driver.withLab(setFormulasIn, [...fontWithoutArrows]);
      for (const sign of ["←", "+", "="]) {
        const drawn = await driver.pixels(await driver.element("[part=arithmetic] math *", sign));
        expect(drawn.filter(isInk).length, sign).toBeGreaterThan(5);
      }
    });

    await step("the chosen form looks chosen, and every tab draws its run", async () => {
      const dual = await driver.element("label", "Dual");
      const before = await driver.pixels(dual);
      await driver.click("input", "Dual");
      await driver.press("Run to end");
      await says("Converged after 7 updates.");
      const after = await driver.pixels(dual);
      const changed = after.filter((colour, at) => String(colour) !== String(before[at]));
      expect(changed.length).toBeGreaterThan(after.length / 2);

      const tabs = await driver.withLab((lab) =>
        Array.from(lab.shadowRoot.querySelectorAll("[role=tab]"), (tab) => tab.textContent.trim()),
      );
      expect(tabs.length).toBeGreaterThan(4);
      for (const tab of tabs) {
        await driver.click("[role=tab]", tab);
        await expect.poll(() => driver.text("[role=tabpanel]"), tab).not.toBe("");
      }
      await threwNothing();
    });

    await step(
      "it imports a file in GBK, shares it, and still has it on the next visit",
      async () => {
        const page = `${site.url("index.html")}?lang=en`;
        const labels = () => driver.withLab((lab) => lab.data.y);
        const heading = Buffer.from("c9edb8df2ccce5d6d82cc0e0b1f00a", "hex");
        await driver.open(page);
        await driver.withLab(dropFile, [...heading, ...Buffer.from("5,6,1\n1,2,-1\n")]);
        await driver.press("Use this data");
        await expect.poll(labels).toEqual([1, -1]);
        await driver.press("Share");
        const link = await driver.run(
          (_, field) => field.value,
          await driver.element("dialog [readonly]"),
        );
        await threwNothing();

        await driver.open(page);
        await driver.press("All data");
        await expect.poll(() => driver.text("dialog .shelves")).toContain("marks");
        await driver.open(link);
        expect(await labels()).toEqual([1, -1]);
      },
    );

    await step("it opens a lesson, and proves XOR inseparable", async () => {
      await driver.open(`${site.url("index.html")}?lang=en&lesson=1`);
      await driver.element("article");
      await threwNothing();
      await driver.open(`${site.url("index.html")}?lang=en&data=xor&tab=proof`);
      await driver.press("Run to end");
      await expect.poll(() => driver.withLab((lab) => lab.state.status)).toBe("cycle");
      await threwNothing();
    });

    await step("the element runs under the strict policy, in both languages", async () => {
      site.headers["content-security-policy"] = snippet("policy").trim();
      for (const { lang, run, converged } of readers) {
        await driver.open(`${site.publish(snippet("element"), { lang })}?${lang}`);
        await driver.press(run);
        await says(converged(18));
        await threwNothing();
      }
    });
  });
}

testIn(tooOldBrowser)("Firefox 100 is told that it is too old", async ({ driver, site }) => {
  const shown = () => driver.run((lab) => lab.shadowRoot.textContent);
  await driver.open(`${site.fileUrl("index.html")}?lang=en`);
  expect(await shown()).toMatch(/^This browser is too old.*Firefox 115.*newer\.$/);
  await driver.open(site.publish(snippet("element"), { lang: "zh" }));
  expect(await shown()).toMatch(/^浏览器版本过旧/);
  expect(await driver.run((lab) => lab.ready.catch(({ code }) => code))).toBe("browser-too-old");
});
