import { expect, tag, test } from "../support/hosting.js";
import { script } from "../support/site.js";

/** Counts the engines that the page starts, and finds their memory. */
function watchEngine() {
  window.engines = 0;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    engines++;
    const made = await instantiate(...args);
    const memory = Object.values(made.instance.exports).find(
      (each) => each instanceof WebAssembly.Memory,
    );
    window.heapBytes = () => memory.buffer.byteLength;
    return made;
  };
}

const started = (page) =>
  page.locator("perceptron-lab").evaluateAll((all) => all.map(({ state }) => state !== undefined));

test.beforeEach(({ page }) => page.addInitScript(watchEngine));

test("twenty labs start as they are reached, share one engine and then rest", async ({
  page,
  site,
  rest,
}) => {
  await page.goto(site.publish(script + tag().repeat(20)));
  await expect.poll(async () => (await started(page))[0]).toBe(true);
  expect((await started(page)).slice(4)).not.toContain(true);

  for (const element of await page.locator("perceptron-lab").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.getByRole("status")).toBeVisible();
  }
  await page
    .locator("perceptron-lab")
    .last()
    .evaluate((lab) => lab.run());
  expect(await page.evaluate(() => engines)).toBe(1);
  const updates = (all) => all.map(({ state }) => state.updates);
  expect(await page.locator("perceptron-lab").evaluateAll(updates)).toEqual([
    ...Array(19).fill(0),
    7,
  ]);

  await rest();
});

test("off screen, nothing is compiled until ready is read", async ({ page, site, lab, rest }) => {
  await page.goto(site.publish(`${script}<div hidden>${tag('step="2"')}</div>`));
  await rest();
  expect(await page.evaluate(() => engines)).toBe(0);
  await lab.ready();
  expect(await lab.state()).toMatchObject({ updates: 2 });
  await page.locator("div[hidden]").evaluate((parent) => parent.removeAttribute("hidden"));
  expect(await lab.marks(1)).toHaveLength(2);
});

test("the script may be loaded twice", async ({ embed, page }) => {
  await embed(tag('step="end"') + script + tag('data="and" step="end"'));
  await expect(page.getByRole("status")).toHaveText([/after 7 updates/, /after 18 updates/]);
  expect(await page.evaluate(() => engines)).toBe(1);
});

test("a lab keeps its run when it is moved, or put back later", async ({ embed, lab, page }) => {
  await embed(`${tag()}<aside></aside>`);
  await lab.setOption("Learning rate η", "2");
  await lab.click((await lab.textbookScale())(1, 1));
  const state = await lab.state();
  expect(state).toMatchObject({ w: [-2, -2] });

  await lab.element.evaluate((element) => document.querySelector("aside").append(element));
  expect(await lab.state()).toEqual(state);

  const element = await lab.element.elementHandle();
  await element.evaluate((element) => element.remove());
  await expect.poll(() => element.evaluate(({ state }) => state)).toBeUndefined();
  await page.evaluate((element) => document.body.append(element), element);
  await expect.poll(() => lab.state()).toEqual(state);
  expect(await lab.marks(1)).toHaveLength(2);
});

test("removal stops playback and a long run", async ({ embed, page, rest }) => {
  // Left alone, either would go on for far longer than the test waits.
  await embed(tag('data="iris"') + tag('points="100001,0,1;100000,0,-1" max-updates="1000000000"'));
  await page.locator("perceptron-lab").evaluateAll(async ([playing, running]) => {
    await Promise.all([playing.play(), running.ready]);
    const run = running.run();
    await new Promise((later) => setTimeout(later));
    document.body.replaceChildren();
    await run;
  });
  await rest();
});

test("removed labs free the engine's memory at once, and can be collected", async ({
  embed,
  page,
}) => {
  await embed(tag());
  const rounds = (count) =>
    page.evaluate(async (count) => {
      // Held, so that it is removal which frees the memory and not the collector.
      window.held ??= [];
      for (let round = 0; round < count; round++) {
        const element = document.createElement("perceptron-lab");
        const settings = { data: "blobs", count: 5000, dimensions: 20, tab: "progress" };
        for (const [name, value] of Object.entries(settings)) element.setAttribute(name, value);
        document.body.prepend(element);
        await element.step();
        element.remove();
        held.push(element);
      }
      return heapBytes();
    }, count);
  // Each round holds 800 kB of points, so sixty would outgrow any slack in the heap.
  const warm = await rounds(5);
  expect(await rounds(60)).toBe(warm);

  await page.evaluate(() => {
    held = held.map((element) => new WeakRef(element));
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => held.filter((reference) => reference.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test("100,000 resets leave the heap flat", async ({ embed, lab }) => {
  test.slow();
  await embed(tag('show=""'));
  const resets = (count) =>
    lab.element.evaluate(async (element, count) => {
      for (let round = 0; round < count; round++) {
        await element.step();
        await element.reset();
      }
      return heapBytes();
    }, count);
  const warm = await resets(100);
  expect(await resets(100_000)).toBe(warm);
});
