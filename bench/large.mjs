// The longest task in each thing that a reader does with large data on the built page.
import { chromium } from "@playwright/test";
import { ensureChromium, findChromium } from "../scripts/lib/browsers.mjs";
import { csvOf, libsvmOf } from "./files.mjs";
import { images, wordCounts } from "./points.mjs";

const pageUrl = new URL("../dist/index.html", import.meta.url).href;
const files = {
  "images.csv": () => csvOf(images(12_000, 1)),
  "words.svm": () => libsvmOf(wordCounts(4000, 1)),
};

function steps(page, name) {
  const button = (label) => page.getByRole("button", { name: label, exact: true });
  const tab = (label) => () => page.getByRole("tab", { name: label }).click();
  return {
    async "Choose a file"() {
      await button("Import…").click();
      await page
        .getByLabel("Choose a file")
        .setInputFiles({ name, mimeType: "text/plain", buffer: files[name]() });
      await button("Use this data").click({ trial: true });
      // Handing the file over is the driver's work, and not the page's.
      await page.evaluate(() => {
        window.tasks = window.tasks.filter(({ startTime }) => startTime > window.chosenAt);
      });
    },
    "Use this data": () => button("Use this data").click(),
    Step: () => button("Step").click(),
    "Run to end": () => button("Run to end").click(),
    Proof: tab("Proof"),
    Progress: tab("Progress"),
    async Standardise() {
      await button("Options").click();
      await page.getByText("What does it see?").click();
      await page.getByLabel("Standardise").click();
    },
  };
}

await ensureChromium();
const browser = await chromium.launch({ executablePath: findChromium() });
const results = {};
for (const name of Object.keys(files)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(pageUrl);
  await page.locator("perceptron-lab").evaluate((lab) => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({
      type: "longtask",
    });
    lab.addEventListener("input", () => {
      window.chosenAt = performance.now();
    });
    return lab.ready;
  });
  for (const [step, take] of Object.entries(steps(page, name))) {
    await take();
    await page.waitForTimeout(3000);
    const tasks = await page.evaluate(() => window.tasks.splice(0).map(({ duration }) => duration));
    results[step] = {
      ...results[step],
      [name]: tasks.length > 0 ? `${Math.max(...tasks)} ms` : "under 50 ms",
    };
  }
  await page.close();
}
await browser.close();
console.table(results);
