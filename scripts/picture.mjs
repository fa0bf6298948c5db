// Records the README's moving picture from the built page: a first visit, run to its end.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { ensureChromium, findChromium } from "./lib/browsers.mjs";
import { root } from "./lib/shell.mjs";

const [width, height] = [1280, 720];
const framesInSwing = 4;
const milliseconds = { frame: 130, opening: 1600, update: 900, ending: 3500 };
/** How far a pixel may be from its colour, if that lets it repeat its neighbour. */
const unnoticed = { still: 5, moving: 9 };

/** @typedef {{ pixels: Uint8Array, delay: number }} Frame */

/** @param {Frame} frame */
const isStill = ({ delay }) => delay > milliseconds.frame;
/** @param {number} colour */
const channelsOf = (colour) => [0, 8, 16].map((shift) => (colour >> shift) & 255);

/** The page's clock moves only between frames, so a slow machine records the same picture. */
async function record() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width, height }, locale: "en-US" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  const lab = page.locator("perceptron-lab");
  await lab.evaluate((element) => element.ready);

  /** @type {Frame[]} */
  const frames = [];
  /** @param {number} delay */
  const show = async (delay) => {
    await page.clock.runFor(delay);
    const screenshot = await page.screenshot({ animations: "disabled" });
    frames.push({ pixels: new Uint8Array(PNG.sync.read(screenshot).data), delay });
  };
  const isRunning = () => lab.evaluate(({ state }) => state.status === "running");
  await show(milliseconds.opening);
  while (await isRunning()) {
    await page.getByRole("button", { name: "Step", exact: true }).dispatchEvent("click");
    for (let frame = 1; frame < framesInSwing; frame++) await show(milliseconds.frame);
    await show((await isRunning()) ? milliseconds.update : milliseconds.ending);
  }
  await browser.close();
  return frames;
}

/** The commonest colours are kept exactly, or the plot's pale shades would merge. @param {Frame[]} stills */
function paletteOf(stills) {
  const pixels = new Uint8Array(Buffer.concat(stills.map((still) => still.pixels)));
  const counts = new Map();
  for (const colour of new Uint32Array(pixels.buffer))
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, 63);
  return [...commonest.map(([colour]) => channelsOf(colour)), ...gifenc.quantize(pixels, 64)];
}

/** Each frame holds only what has changed, in long runs, which keeps the file small. @param {Frame[]} frames */
function encode(frames) {
  const palette = paletteOf(frames.filter(isStill));
  const nearest = new Map();
  /** @param {number} colour */
  const indexOf = (colour) => {
    if (!nearest.has(colour))
      nearest.set(colour, gifenc.nearestColorIndex(palette, channelsOf(colour)));
    return nearest.get(colour);
  };
  const distances = palette.map((one) =>
    palette.map((other) => Math.hypot(...one.map((value, channel) => value - other[channel]))),
  );
  const unchanged = palette.length;
  const shown = new Uint8Array(width * height).fill(unchanged);
  const gif = gifenc.GIFEncoder();
  for (const frame of frames) {
    const slack = isStill(frame) ? unnoticed.still : unnoticed.moving;
    let last = unchanged;
    const changes = Uint8Array.from(new Uint32Array(frame.pixels.buffer), (colour, at) => {
      const index = indexOf(colour);
      const repeated = last === unchanged ? shown[at] : last;
      if (!(distances[index][repeated] <= slack)) last = index === shown[at] ? unchanged : index;
      if (last !== unchanged) shown[at] = last;
      return last;
    });
    gif.writeFrame(changes, width, height, {
      palette: frame === frames[0] ? [...palette, [0, 0, 0]] : undefined,
      transparent: true,
      transparentIndex: unchanged,
      // Leaves the frame in place, under the next.
      dispose: 1,
      delay: frame.delay,
    });
  }
  gif.finish();
  return gif.bytes();
}

await ensureChromium();
writeFileSync(join(root, "docs/lab.gif"), encode(await record()));
