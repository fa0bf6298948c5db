import { configure, expect, listen, tag, test } from "../support/hosting.js";
import { script } from "../support/site.js";
import { snippet } from "../support/snippets.js";

const slow = 'points="1001,0,1;1000,0,-1" max-updates="9000000"';

test.describe("attributes", () => {
  test("they choose the data, the options, the step and the tab", async ({ embed, lab }) => {
    await embed(
      tag('data="iris" order="first" form="dual" max-updates="2000" step="end" tab="gram"'),
    );
    expect(await lab.state()).toMatchObject({ status: "converged", updates: 1443 });
    await expect(lab.element.getByRole("tab", { selected: true })).toHaveText(/Gram/);
  });

  test("changing or removing one takes effect", async ({ embed, lab }) => {
    await embed(tag());
    const changes = [
      [{ step: "2" }, { updates: 2, w: [2, 2], b: 0 }],
      [{ eta: "0.5" }, { updates: 2, w: [1, 1] }],
      [
        { eta: null, step: "end" },
        { updates: 7, w: [1, 1], b: -3 },
      ],
      [{ "max-updates": "3" }, { status: "limit", updates: 3 }],
      [
        { "max-updates": null, data: "and" },
        { status: "converged", updates: 18 },
      ],
      [
        { data: "xor", kernel: "polynomial" },
        { status: "converged", errors: 0 },
      ],
      [
        { kernel: null, points: "1,0,1;-1,0,-1" },
        { w: [2, 0], b: 0 },
      ],
    ];
    for (const [attributes, state] of changes) {
      await configure(lab, attributes);
      expect(await lab.state(), JSON.stringify(attributes)).toMatchObject(state);
    }
    await configure(lab, { lang: "zh" });
    await expect(lab.status).toContainText("收敛");
  });

  test("a bad value is reported, at the start or later", async ({ embed, lab, page }) => {
    const heard = await listen(page);
    await embed(tag('form="duel"'));
    await expect(lab.alert).toContainText("form=duel");
    await configure(lab, { form: null, eta: "fast" });
    await expect(lab.alert).toContainText("eta=fast");
    expect((await heard()).map(({ code }) => code)).toEqual(["bad-setting", "bad-setting"]);
    await lab.press("Run to end");
    await expect(lab.status).toHaveText("Converged after 7 updates.");
  });

  test("show leaves only what it lists, and the outcome", async ({ embed, lab }) => {
    const parts = () =>
      lab.element.locator("[part]").evaluateAll((all) => all.map(({ part }) => part.value));
    await embed(tag('show="plot"'));
    expect(await parts()).toEqual(["lab", "plot", "status"]);
    await configure(lab, { show: "transport, table, eta" });
    expect(await parts()).toEqual(["lab", "transport", "status", "controls", "panel"]);
    await expect(lab.element.getByRole("textbox")).toHaveCount(1);
    await expect(lab.element.getByRole("combobox")).toHaveCount(0);
  });

  test("lesson opens a lesson, which only another lesson restarts", async ({ embed, lab }) => {
    await embed(tag('lesson="4"'));
    await expect(lab.element.getByRole("article", { name: "The primal form" })).toBeVisible();
    await lab.element.evaluate((element) => element.step());
    const { updates } = await lab.state();
    await configure(lab, { lang: "zh", theme: "dark" });
    await expect(lab.element.getByRole("article", { name: "原始形式" })).toBeVisible();
    expect(await lab.state()).toMatchObject({ updates });
    await configure(lab, { lesson: "7" });
    await expect(lab.element.getByRole("article", { name: "对偶形式" })).toBeVisible();
    await configure(lab, { lesson: null });
    await expect(lab.element.getByRole("article")).toHaveCount(0);
  });

  test("a framework may assign data and step as properties", async ({ embed, lab }) => {
    await embed(tag());
    await lab.element.evaluate((element) =>
      Object.assign(element, { data: "and", step: 5 }).step(),
    );
    expect(await lab.state()).toMatchObject({ updates: 6 });
    expect((await lab.data()).y).toEqual([-1, -1, -1, 1]);
  });

  test("every setting is a property, also before the script loads", async ({ page, site, lab }) => {
    const early = {
      bias: false,
      points: [
        [1, 0, 1],
        [-1, 1, -1],
      ],
      maxUpdates: 9,
    };
    const assign = `Object.assign(document.querySelector("perceptron-lab"), ${JSON.stringify(early)})`;
    await page.goto(site.publish(`${tag('step="end"')}<script>${assign}</script>${script}`));
    const set = (properties) =>
      lab.element.evaluate(async (element, properties) => {
        await Object.assign(element, properties).ready;
        const { state, bias, eta, w0 } = element;
        return { w: state.w, b: state.b, bias, eta, w0 };
      }, properties);
    expect(await set({})).toEqual({ w: [1, 0], b: 0, bias: false });
    expect(await set({ eta: 0.5, w0: [0, 1], show: ["plot"] })).toMatchObject({
      w: [1, 0.5],
      eta: 0.5,
      w0: [0, 1],
    });
    await expect(lab.button("Step")).toHaveCount(0);
    expect(await set({ bias: null, eta: undefined, w0: null })).toEqual({ w: [2, -1], b: 0 });
  });
});

test.describe("methods and events", () => {
  test("each promise resolves with the state final and drawn", async ({ embed, lab }) => {
    await embed(tag());
    const seen = await lab.element.evaluate(async (element) => {
      const seen = [];
      for (const method of ["step", "step", "back", "run", "reset"]) {
        await element[method]();
        seen.push([element.state.updates, +element.shadowRoot.querySelector("[type=range]").value]);
      }
      return seen;
    });
    expect(seen).toEqual([1, 2, 1, 7, 0].map((updates) => [updates, updates]));
  });

  test("calls made without waiting act in order, on a long run too", async ({ embed, lab }) => {
    await embed(tag(slow));
    await lab.element.evaluate((element) =>
      Promise.all([element.run(), element.back(), element.back(), element.step()]),
    );
    const { updates } = await lab.state();
    await lab.element.evaluate((element) => element.run());
    expect(updates).toBeGreaterThan(1_000_000);
    expect(await lab.state()).toMatchObject({ status: "converged", updates: updates + 1 });
  });

  test("pause stops playback and a long run", async ({ embed, lab, rest }) => {
    await embed(tag(slow));
    await lab.element.evaluate((element) => element.play());
    await expect.poll(async () => (await lab.state()).updates).toBeGreaterThan(1);
    await lab.element.evaluate((element) => element.pause());
    await expect(lab.button("Play")).toBeVisible();
    await lab.element.evaluate((element) => Promise.all([element.run(), element.pause()]));
    const paused = await lab.state();
    await rest();
    expect(await lab.state()).toEqual({ ...paused, status: "running" });
  });

  test("events tell of each move and of the end, whoever caused it", async ({
    embed,
    lab,
    page,
  }) => {
    const heard = await listen(page);
    await embed(tag());
    expect(await heard()).toEqual([]);
    await lab.element.evaluate((element) => Promise.all([element.step(), element.step()]));
    expect(await heard()).toEqual([
      { type: "update", updates: 1, point: 0, score: 0, w: [3, 3], b: 1 },
      { type: "update", updates: 2, point: 2, score: 7, w: [2, 2], b: 0 },
    ]);
    await lab.press("Run to end");
    await lab.tab("Weights");
    expect(await heard()).toMatchObject([
      { type: "update", updates: 7 },
      { type: "finish", status: "converged", alpha: [2, 0, 5] },
    ]);
  });

  test("the manual's script prints the result", async ({ page, site, lab }) => {
    await page.goto(site.publish(snippet("scripting")));
    await expect(page.locator("output")).toHaveText("w = (1,1), b = -3");
    await expect(lab.status).toHaveText("Converged after 7 updates.");
  });

  test("bad data is refused with the reason, and the lab carries on", async ({
    embed,
    lab,
    page,
  }) => {
    const heard = await listen(page);
    await embed(tag());
    for (const data of [{ x: [[1], [2]], y: [1, 257] }, null]) {
      await lab.element.evaluate((element, data) => Object.assign(element, { data }).ready, data);
    }
    expect((await heard()).map(({ code }) => code)).toEqual(["bad-label", "not-data"]);
    await lab.element.evaluate((element) => element.run());
    expect(await lab.state()).toMatchObject({ updates: 7 });
  });

  test("data assigned before the script loads is used", async ({ page, site, lab }) => {
    const data = { x: [[2], [-1]], y: [1, -1] };
    const assign = `document.querySelector("perceptron-lab").data = ${JSON.stringify(data)}`;
    await page.goto(site.publish(`${tag()}<script>${assign}</script>${script}`));
    await lab.element.evaluate((element) => element.run());
    expect(await lab.state()).toMatchObject({ w: [2], b: 1 });
    expect(await lab.data()).toEqual(data);
  });
});

test.describe("language", () => {
  test("it is the attribute's, or else that of the text around", async ({ embed, page }) => {
    await embed(`${tag()}<div lang="en-GB">${tag()}</div>${tag('lang="en"')}`, { lang: "zh-CN" });
    for (const [at, text] of [/误分类/, /misclassified/, /misclassified/].entries()) {
      const element = page.locator("perceptron-lab").nth(at);
      await element.evaluate((lab) => lab.ready);
      await expect(element.getByRole("status")).toHaveText(text);
    }
  });

  test("it reaches into shadow roots", async ({ embed, lab }) => {
    await embed(`<div><template shadowrootmode="open">${tag()}</template></div>`, { lang: "zh" });
    await expect(lab.status).toContainText("误分类");
  });

  test.describe("on a page in a third language", () => {
    test.use({ locale: "zh-CN" });
    test("it is the browser's", async ({ embed, lab }) => {
      await embed(tag(), { lang: "fr" });
      await expect(lab.status).toContainText("误分类");
    });
  });
});

test.describe("theming", () => {
  const paints = (lab, colour) =>
    lab.plot.evaluate((canvas, colour) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((_, at) => at % 4 === 0 && colour.every((part, c) => data[at + c] === part));
    }, colour);

  test("properties and parts apply, to the plot too, whenever they are set", async ({
    embed,
    lab,
    page,
  }) => {
    await embed(tag());
    await expect.poll(() => paints(lab, [0x1a, 0x6c, 0xc0])).toBe(true);
    await page.addStyleTag({ content: snippet("theme") });
    await expect.poll(() => paints(lab, [0x00, 0x6b, 0x3c])).toBe(true);
    await expect(lab.button("Step")).toHaveCSS("background-color", "rgb(140, 21, 21)");
    await expect(lab.status).toHaveCSS("font-family", "Georgia, serif");
    await expect(lab.element.locator("[part=lab]")).toHaveCSS("border-top-style", "none");
  });

  test("the theme is the attribute's, the host's or the reader's, in that order", async ({
    embed,
    lab,
    page,
  }) => {
    const isDrawn = (scheme) => expect(lab.status).toHaveCSS("color-scheme", scheme);
    await embed(tag());
    await isDrawn("light");
    await page.emulateMedia({ colorScheme: "dark" });
    await isDrawn("dark");
    await page.addStyleTag({ content: "html { color-scheme: light }" });
    await isDrawn("light");
    await page.addStyleTag({ content: "html { color-scheme: light dark }" });
    await isDrawn("dark");
    await page.addStyleTag({ content: "html { color-scheme: light }" });
    await isDrawn("light");
    await configure(lab, { theme: "dark" });
    await isDrawn("dark");
  });
});
