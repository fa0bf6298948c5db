import { expect, LabPage, tag, test } from "../support/hosting.js";
import { script } from "../support/site.js";

const spacer = '<div style="height: 1500px"></div>';

async function hostState() {
  return {
    url: location.href,
    history: [history.length, history.state],
    stored: [
      { ...localStorage },
      { ...sessionStorage },
      document.cookie,
      await indexedDB.databases(),
    ],
    title: document.title,
    lang: document.documentElement.lang,
    styles: document.styleSheets.length + document.adoptedStyleSheets.length,
    focus: document.activeElement.localName,
    scrollY,
  };
}

const embeds = {
  "an element": [script + tag(), (page) => page],
  "a frame": [
    '<iframe src="index.html" width="1200" height="700"></iframe>',
    (page) => page.frameLocator("iframe"),
  ],
};

for (const [kind, [markup, scopeOf]] of Object.entries(embeds)) {
  test(`${kind} leaves the URL, history, storage and scrolling alone, and asks for nothing`, async ({
    page,
    site,
    rest,
  }) => {
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));
    await page.goto(`${site.publish(markup + spacer)}?data=xor#eta=5`);
    const before = await page.evaluate(hostState);
    const lab = new LabPage(scopeOf(page));
    await lab.ready();
    expect(await page.evaluate(hostState)).toEqual(before);
    expect((await lab.data()).y).toEqual([1, 1, -1]);

    await lab.chooseData("Iris");
    await lab.setOption("Learning rate η", "0.5");
    for (const tab of await lab.element.getByRole("tab").all()) await tab.click();
    await lab.tab("Table");
    await lab.plot.focus();
    for (const key of ["End", "Home", " ", " ", "Escape"]) await page.keyboard.press(key);
    await page.evaluate(() => scrollTo(0, 1000));
    await lab.element.evaluate((element) => element.run());
    await rest();
    expect(await page.evaluate(hostState)).toEqual({ ...before, scrollY: 1000 });
    const own = /course\.html|index\.html|perceptron-lab\.js|icon\.png/;
    expect(requested.filter((url) => !own.test(url))).toEqual([]);
  });
}

test("Options in a narrow frame leave the host where it is", async ({ page, site }) => {
  const frame = '<iframe src="index.html" width="400" height="1400"></iframe>';
  await page.goto(site.publish(`<div style="height: 200px"></div>${frame}${spacer}`));
  await new LabPage(page.frameLocator("iframe")).openOptions();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the wheel over the plot scrolls the host", async ({ embed, lab, page }) => {
  await embed(tag() + spacer);
  await lab.plot.hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
});

test("keys act only with the focus inside, and the host hears the rest", async ({
  embed,
  lab,
  page,
}) => {
  const shown = tag('show="plot,transport,eta,more"');
  await embed(`${shown}<script>heard = []; onkeydown = ({ key }) => heard.push(key)</script>`);
  const hostHears = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => heard.splice(0));
  };
  expect(await hostHears("ArrowRight", "End")).toEqual(["ArrowRight", "End"]);
  expect(await lab.state()).toMatchObject({ updates: 0 });

  await lab.button("Step").focus();
  expect(await hostHears("ArrowRight", " ", "Enter", "/")).toEqual(["/"]);
  expect(await lab.state()).toMatchObject({ updates: 3 });

  await lab.openOptions();
  expect(await hostHears("Escape")).toEqual([]);
  await expect(lab.drawer).toHaveCount(0);

  await lab.field("Learning rate η").focus();
  expect(await hostHears("ArrowRight", "s", "Backspace", "Escape")).toEqual([]);
  expect(await hostHears("ArrowRight", "Escape")).toEqual(["ArrowRight", "Escape"]);
  expect(await lab.state()).toMatchObject({ updates: 3 });
});
