// Frame rates and the longest task while the built page plays, is dragged and is scrubbed.
import { chromium } from "@playwright/test";
import { ensureChromium, findChromium } from "../scripts/lib/browsers.mjs";

const pageUrl = new URL("../dist/index.html", import.meta.url).href;
const seconds = 3;

/** Runs in the page. Calls `act` once a frame, with the frame's number. */
async function measure([action, duration]) {
  const root = document.querySelector("perceptron-lab").shadowRoot;
  const canvas = root.querySelector("canvas");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const slider = root.querySelector(".timeline input");
  const actions = {
    play() {},
    finish(frame) {
      if (frame === 1) root.host.run();
    },
    drag(frame) {
      const [clientX, clientY] = [0.5 + 0.2 * Math.cos(frame / 5), 0.5 + 0.2 * Math.sin(frame / 5)];
      const at = { clientX: left + clientX * width, clientY: top + clientY * height };
      canvas.dispatchEvent(new PointerEvent("pointermove", at));
    },
    scrub(frame) {
      slider.value = Math.round(slider.max * (0.5 + 0.5 * Math.cos(frame / 10)));
      slider.dispatchEvent(new Event("input"));
    },
  };
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const began = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, began];
  for (; now - began < duration; now = await new Promise(requestAnimationFrame))
    actions[action](frames++);
  const longest = Math.max(
    ...tasks.filter((task) => task.startTime > began).map((task) => task.duration),
  );
  return {
    fps: Math.round((1000 * frames) / (now - began)),
    "longest task": longest > 0 ? `${longest} ms` : "under 50 ms",
  };
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

const preparations = {
  async play(page) {
    await page.getByRole("slider", { name: "Speed" }).fill("6");
    await press(page, "Play");
  },
  /** Presses on the first point, found by moving across the plot until the cursor offers a grab. */
  async drag(page) {
    // Among so many points, only this tool drags.
    await press(page, "Edit");
    const plot = page.getByRole("application");
    const { x, y, width, height } = await plot.boundingBox();
    for (
      let down = 0.3;
      (await plot.evaluate(({ style }) => style.cursor)) !== "grab";
      down += 0.02
    ) {
      if (down > 1) throw new Error("No point was found to drag.");
      await page.mouse.move(x + width / 2, y + down * height);
    }
    await page.mouse.down();
  },
  scrub() {},
  finish() {},
};

const cases = [
  ...[10_000, 100_000].flatMap((count) => [
    ["play", `data=blobs&count=${count}&noise=0.05`],
    ["drag", `data=blobs&count=${count}&step=end`],
  ]),
  ["play", "data=blobs&count=100000&noise=0.05&tab=progress"],
  ["play", "data=blobs&count=100000&noise=0.05&dimensions=10"],
  ["drag", "data=blobs&count=100000&step=end&standardize=true"],
  [
    "finish",
    "data=blobs&count=10000&noise=0.1&dimensions=10&form=dual&kernel=polynomial&maxUpdates=2000",
  ],
  ["finish", "data=blobs&count=10000&noise=0.1&form=dual&kernel=rbf&maxUpdates=2000"],
  ["finish", "data=blobs&count=100000&noise=0.1&form=dual&maxUpdates=2000&tab=progress"],
  ["scrub", "data=blobs&count=1000&noise=0.05&maxUpdates=10000000&step=end"],
];

await ensureChromium();
const browser = await chromium.launch({ executablePath: findChromium() });
const results = [];
for (const [action, settings] of cases) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${pageUrl}?${settings}`);
  await page.locator("perceptron-lab").evaluate((lab) => lab.ready);
  await preparations[action](page);
  results.push({ action, settings, ...(await page.evaluate(measure, [action, 1000 * seconds])) });
  await page.close();
}
await browser.close();
console.table(results);
