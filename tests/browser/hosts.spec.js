import { drop, expect, LabPage, listen, readers, tag, test } from "../support/hosting.js";
import { documentWith, script } from "../support/site.js";
import { snippet } from "../support/snippets.js";

const policy = snippet("policy").trim();

const aggressiveStyles = `<style>
  * { box-sizing: content-box !important; color: lime !important; background: #fee !important;
      font: italic 900 31px/3 cursive !important; letter-spacing: 5px !important;
      text-align: right !important; text-transform: uppercase !important; white-space: pre !important;
      text-indent: 2em !important; direction: rtl !important; text-shadow: 2px 2px red !important;
      --ink: lime; --paper: red; --target: 200px }
  html { font-size: 4px !important }
  div, p, button, canvas, table, input, select, svg, math, .lab, .row { display: none !important }
</style>`;

for (const { lang, locale, run, converged } of readers) {
  test.describe(`in ${lang}`, () => {
    test.use({ locale });

    /** Every snippet of the manual opens on AND. */
    async function trains(lab) {
      await lab.press(run);
      await expect(lab.status).toHaveText(converged(18));
    }

    for (const name of ["element", "frame", "sandbox"]) {
      for (const address of ["url", "fileUrl"]) {
        const where = address === "url" ? "under a sub-path" : "from file://";
        test(`the manual's ${name} works ${where}`, async ({ page, site, lab }) => {
          site.publish(snippet(name), { lang });
          await page.goto(site[address]("course.html"));
          await trains(name === "element" ? lab : new LabPage(page.frameLocator("iframe")));
        });
      }
    }

    test("a frame works with nothing but allow-scripts", async ({ page, site }) => {
      await page.goto(site.publish(snippet("sandbox").replace(" allow-downloads", "")));
      const lab = new LabPage(page.frameLocator("iframe"));
      await trains(lab);
      await expect(lab.alert).toHaveCount(0);
    });

    test("a host page in GBK garbles nothing", async ({ page, site, lab }) => {
      const heading = Buffer.from("b8d0d6aabbfa", "hex");
      const start = documentWith("<h1>", { lang, charset: "gbk" });
      const parts = [start, heading, `</h1>${snippet("element")}`];
      site.write("course.html", Buffer.concat(parts.map((part) => Buffer.from(part))));
      await page.goto(site.url("course.html"));
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("感知机");
      await trains(lab);
      await expect(lab.element.locator("[part=arithmetic]")).toContainText("−");
    });

    test("aggressive styles change no pixel", async ({ embed, lab }) => {
      const placed = 'style="position: fixed; top: 0; left: 0; width: 1000px"';
      const picture = async (styles) => {
        await embed(styles + tag(`step="2" ${placed}`), { lang });
        await lab.marks(1);
        const { height } = await lab.element.boundingBox();
        // Inside the rounded corners, through which the host's background shows.
        return lab.page.screenshot({
          clip: { x: 14, y: 0, width: 972, height: Math.floor(height) },
        });
      };
      const plain = await picture("");
      expect(plain.equals(await picture(aggressiveStyles))).toBe(true);
    });

    const refusals = {
      forbidden: [
        "wasm-refused",
        ({ site }) =>
          Object.assign(site.headers, { "content-security-policy": "default-src 'self'" }),
      ],
      "compiled but not instantiated": [
        "wasm-refused",
        ({ page }) =>
          page.addInitScript(() => {
            WebAssembly.instantiate = () => Promise.reject(new RangeError("Out of memory"));
          }),
      ],
      missing: ["wasm-missing", ({ page }) => page.addInitScript(() => delete window.WebAssembly)],
    };
    for (const [how, [code, arrange]] of Object.entries(refusals)) {
      test(`where WebAssembly is ${how}, the lab says what to change`, async ({
        page,
        site,
        lab,
      }) => {
        await arrange({ page, site });
        const heard = await listen(page);
        await page.goto(site.publish(snippet("element"), { lang }));
        await expect(lab.alert).toContainText("'wasm-unsafe-eval'");
        await expect(lab.alert).toContainText(lang === "zh" ? "内容安全策略" : "Content Security");
        expect(await heard()).toMatchObject([{ type: "error", code }]);
        await expect(lab.ready()).rejects.toThrow("wasm-unsafe-eval");
      });
    }

    test("the element works under the strict policy", async ({ page, site, lab }) => {
      site.headers["content-security-policy"] = policy;
      await page.goto(site.publish(snippet("element"), { lang }));
      await trains(lab);
    });
  });
}

test("a parent that centres or lines up its children still gives the lab its width", async ({
  embed,
  lab,
}) => {
  for (const layout of [
    "flex",
    "flex; flex-flow: column; align-items: center",
    "grid; place-items: center",
  ]) {
    await embed(`<div style="width: 900px; display: ${layout}">${tag()}</div>`);
    expect((await lab.element.boundingBox()).width, layout).toBe(900);
  }
});

test("the manual's sandbox lets a reader export", async ({ page, site }) => {
  await page.goto(site.publish(snippet("sandbox")));
  const lab = Object.assign(new LabPage(page.frameLocator("iframe")), { page });
  await lab.press("Share");
  await lab.element.getByRole("radio", { name: "Export" }).click();
  expect(String(await lab.saved("Data: CSV"))).toContain("0,1,-1");
});

test("under the strict policy, index.html says why it cannot run", async ({ page, site }) => {
  site.headers["content-security-policy"] = policy;
  await page.goto(site.url("index.html"));
  await expect(page.getByText("load perceptron-lab.js and allow 'wasm-unsafe-eval'")).toBeVisible();
});

test.describe("under the strict policy, with no violation", () => {
  test.beforeEach(async ({ page, site }) => {
    site.headers["content-security-policy"] = policy;
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) =>
        violations.push(event.violatedDirective),
      );
    });
  });
  test.afterEach(async ({ page }) => expect(await page.evaluate(() => violations)).toEqual([]));

  test("a run of millions of updates ends, and every tab draws it", async ({ embed, lab }) => {
    await embed(tag('points="1001,0,1;1000,0,-1" max-updates="9000000"'));
    await lab.press("Run to end");
    await expect(lab.status).toHaveText(/Converged after 4,\d{3},\d{3} updates/, {
      timeout: 60_000,
    });
    for (const tab of await lab.element.getByRole("tab").all()) {
      await tab.click();
      await expect(lab.element.getByRole("tabpanel")).not.toBeEmpty();
    }
  });

  test("data is imported, and every export is saved", async ({ embed, lab }) => {
    await embed(tag());
    await drop(lab, "marks.csv", "a,b,passed\n5,6,yes\n1,2,no\n");
    await lab.press("Use this data");
    expect((await lab.data()).y).toEqual([1, -1]);
    await lab.press("Run to end");
    await lab.press("Share");
    await lab.element.getByRole("radio", { name: "Export" }).click();
    const beginnings = {
      "Figure: PNG": "PNG",
      "Figure: SVG": "<svg",
      "Data: CSV": "5,6,1",
      "Model: JSON": '"w"',
      "The run as a script: NumPy": "numpy",
    };
    for (const [name, text] of Object.entries(beginnings))
      expect(String(await lab.saved(name))).toContain(text);
    await lab.element.getByRole("radio", { name: "Embed" }).click();
    await expect(lab.element.locator("perceptron-lab").getByRole("status")).toContainText(
      "Converged",
    );
  });

  test("the full page has every lesson", async ({ page, site, lab }) => {
    await page.goto(site.publish(script + tag("page")));
    await lab.go("Learn");
    const titles = lab.element.locator(".cover > b");
    await expect(titles).toHaveCount(14);
    for (const [at, title] of (await titles.allTextContents()).entries()) {
      await lab.lesson(at + 1);
      await expect(lab.element.getByRole("article")).toHaveAccessibleName(title);
      await lab.element.evaluate((element) => element.run());
    }
  });
});
