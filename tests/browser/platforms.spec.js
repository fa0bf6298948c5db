import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, LabPage, readers, test } from "../support/hosting.js";
import { python } from "../support/python.js";
import { snippet } from "../support/snippets.js";

function generate(site, ...command) {
  execFileSync(python(), ["-m", ...command], { cwd: site.folder, stdio: "pipe" });
}

async function openDeck(page, site, slide, lang) {
  site.copy(new URL("../../node_modules/reveal.js/dist", import.meta.url), "reveal");
  const deck = `<link rel="stylesheet" href="reveal/reveal.css">
    <link rel="stylesheet" href="reveal/theme/serif.css">
    <div class="reveal"><div class="slides">
      <section><button onclick="this.textContent = 'Pressed'">Press</button></section>
      ${slide}
      <section>The end</section>
    </div></div>
    <script src="reveal/reveal.js"></script>
    <script>Reveal.initialize({ transition: "none" })</script>`;
  await page.goto(site.publish(deck, { lang }));
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
}

const slideNumber = (page) => page.evaluate(() => Reveal.getIndices().h);

for (const { lang, locale, run, converged } of readers) {
  test.describe(`in ${lang}`, () => {
    test("reveal.js and the lab take turns with the keys", async ({ page, site, lab }) => {
      await openDeck(page, site, snippet("reveal"), lang);
      await expect(lab.element).toBeInViewport({ ratio: 1 });
      await lab.status.click();
      for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowLeft"])
        await page.keyboard.press(key);
      expect([await slideNumber(page), (await lab.state()).updates]).toEqual([1, 2]);

      for (const key of ["Escape", "ArrowRight"]) await page.keyboard.press(key);
      expect(await page.evaluate(() => Reveal.isOverview())).toBe(false);
      expect([await slideNumber(page), (await lab.state()).updates]).toEqual([2, 2]);

      await page.keyboard.press("ArrowLeft");
      await lab.press(run);
      await expect(lab.status).toHaveText(converged(7));
      await expect(lab.element).toBeInViewport({ ratio: 1 });
    });

    test("MkDocs Material shows labs across instant navigation", async ({ page, site, lab }) => {
      const config = snippet("mkdocs")
        .replace("https://example.edu/ml/", site.url("site/"))
        // Its web fonts would come from another site.
        .replace(
          "theme:",
          `theme:\n  language: ${lang}\n  font: false\n  palette: [{ scheme: default }]`,
        );
      site.write("mkdocs.yml", config);
      site.copy(join(site.folder, "perceptron-lab.js"), "docs/perceptron-lab.js");
      site.write("docs/index.md", "# Home\n\n[Onwards](notes/perceptron.md)");
      site.write("docs/notes/perceptron.md", `# Perceptron\n\n${snippet("mkdocs-page")}`);
      generate(site, "mkdocs", "build", "--strict");

      await page.goto(site.url("site/"), { waitUntil: "networkidle" });
      const loadedAt = await page.evaluate(() => performance.timeOrigin);
      await page.getByRole("link", { name: "Onwards" }).click();
      await lab.press(run);
      await expect(lab.status).toHaveText(converged(18));
      const left = await lab.element.elementHandle();
      await page.goBack();
      await expect.poll(() => left.evaluate(({ state }) => state)).toBeUndefined();
      await page.goForward();
      await lab.press(run);
      await expect(lab.status).toHaveText(converged(18));
      expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

      // To Material, "p" means the previous page. To the plot, it means the previous point.
      await lab.plot.press("p");
      await page.evaluate(() => document.body.setAttribute("data-md-color-scheme", "slate"));
      await expect(lab.status).toHaveCSS("color-scheme", "dark");
      await expect(page).toHaveURL(site.url("site/notes/perceptron/"));
    });

    test("Sphinx shows a lab in a nested page", async ({ page, site, lab }) => {
      site.write(
        "source/conf.py",
        `language = "${locale.replace("-", "_")}"\n${snippet("sphinx")}`,
      );
      site.copy(join(site.folder, "perceptron-lab.js"), "source/_static/perceptron-lab.js");
      site.write("source/index.rst", "Home\n====\n\n.. toctree::\n\n   notes/perceptron\n");
      site.write(
        "source/notes/perceptron.rst",
        `Perceptron\n==========\n\n${snippet("sphinx-page")}`,
      );
      generate(site, "sphinx", "source", "html");

      await page.goto(site.url("html/notes/perceptron.html"));
      await lab.press(run);
      await expect(lab.status).toHaveText(converged(18));
    });
  });
}

for (const [width, height] of [
  [640, 480],
  [1920, 1200],
]) {
  test(`a slide scaled to ${width} px takes exact hits`, async ({ page, site, lab }) => {
    await page.setViewportSize({ width, height });
    await openDeck(page, site, snippet("reveal").replace("arithmetic", "arithmetic,edit"));
    expect(Math.abs(Math.log(await page.evaluate(() => Reveal.getScale())))).toBeGreaterThan(0.3);
    await lab.click((await lab.textbookScale())(4, 3));
    expect(await lab.state()).toMatchObject({ w: [4, 3] });

    await lab.press("Reset");
    const at = await lab.textbookScale();
    await lab.drag(at(1, 1), at(2, 2));
    expect((await lab.data()).x[2]).toEqual([2, 2]);
  });
}

test("a lab on a slide that has been left takes neither keys nor clicks", async ({
  page,
  site,
  lab,
}) => {
  await openDeck(page, site, snippet("reveal"));
  await lab.press("Step");
  await page.evaluate(() => Reveal.next());
  await page.keyboard.press("ArrowLeft");
  expect([await slideNumber(page), (await lab.state()).updates]).toEqual([1, 1]);
  await page.evaluate(() => Reveal.prev());
  await page.getByRole("button", { name: "Press" }).click();
  await expect(page.getByRole("button", { name: "Pressed" })).toBeVisible();
});

test("Escape gives the keys back to the slides from a frame too", async ({ page, site }) => {
  await openDeck(page, site, `<section>${snippet("sandbox")}</section>`);
  const lab = new LabPage(page.frameLocator("iframe"));
  await lab.button("Step").press("Enter");
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("iframe")).not.toBeFocused();
  await page.keyboard.press("ArrowRight");
  expect([await slideNumber(page), (await lab.state()).updates]).toEqual([2, 1]);
});
