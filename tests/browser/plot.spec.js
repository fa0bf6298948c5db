import { expect, test } from "./lab.js";

/** The exported figure, which the same code draws, as something that can be asked questions. */
async function figureOf(lab) {
  await lab.press("Share");
  await lab.element.getByRole("radio", { name: "Export" }).check();
  const svg = String(await lab.saved("Figure: SVG"));
  await lab.press("Close");
  return lab.page.evaluate((text) => {
    const figure = new DOMParser().parseFromString(text, "image/svg+xml");
    const ends = (selector) =>
      figure
        .querySelector(selector)
        ?.getAttribute("d")
        .match(/[\d.]+/g)
        .map(Number);
    return {
      words: [...figure.querySelectorAll("text")].map((node) => node.textContent),
      boundary: ends('g [stroke-width="2.25"]'),
      ghost: ends('g [stroke-dasharray="5 5"]'),
      normal: ends('g [stroke="#6535c4"][stroke-width="3"]'),
      kept: ends('g [stroke="#0b7a5c"]'),
      overview: ends('g [stroke-dasharray="3 2"]'),
    };
  }, svg);
}

test("a vertical boundary is drawn like any other", async ({ lab }) => {
  await lab.open("?points=1,0,1;-1,0,-1&step=end");
  const [x1, y1, x2, y2] = (await figureOf(lab)).boundary;
  expect(x1).toBe(x2);
  expect(Math.abs(y2 - y1)).toBeGreaterThan(400);
});

test("w = 0 is said in words, beside the ghost of the last boundary", async ({ lab }) => {
  await lab.open("?step=4");
  const { words, boundary, ghost } = await figureOf(lab);
  expect(words.join(" ")).toContain("w = 0: no boundary, every point is predicted −1");
  expect([boundary, ghost?.length]).toEqual([undefined, 4]);
});

test("a boundary that is out of view is shown from further off", async ({ lab }) => {
  await lab.open("?data=iris&step=3");
  const { words, boundary, overview } = await figureOf(lab);
  expect(words.join(" ")).toContain("The boundary is out of view");
  expect([boundary, overview?.length]).toEqual([undefined, 8]);
});

test("with four features, other weights are still laid over the plot", async ({ lab }) => {
  await lab.open("?data=iris&features=1,2,3,4&species=versicolor,virginica&keep=pocket&step=200");
  expect((await figureOf(lab)).kept).toHaveLength(4);
});

test("w is drawn perpendicular to the boundary", async ({ lab }) => {
  await lab.open("?data=iris&step=end");
  const { boundary, normal } = await figureOf(lab);
  const angle = ([x1, y1, x2, y2]) => Math.atan2(y2 - y1, x2 - x1);
  expect(Math.cos(angle(boundary) - angle(normal))).toBeCloseTo(0, 2);
});

test("any number of features has a true picture, and a slice says that it is one", async ({
  lab,
}) => {
  await lab.open("?data=iris&features=3&step=end");
  expect((await figureOf(lab)).boundary).toHaveLength(4);

  await lab.open("?data=iris&features=1,2,3&step=end");
  const before = (await figureOf(lab)).boundary;
  await lab.plot.press("ArrowRight");
  expect((await figureOf(lab)).boundary).not.toEqual(before);

  await lab.open("?data=iris&features=1,2,3,4&step=end");
  const { words, boundary } = await figureOf(lab);
  expect(words).toContain("signed distance from the boundary");
  expect(boundary[0]).toBe(boundary[2]);
  const [negatives, positives] = [await lab.marks(-1), await lab.marks(1)];
  expect(negatives.at(-1).x).toBeLessThan(positives[0].x);
  await lab.element.getByRole("radio", { name: "Two features" }).check();
  expect((await figureOf(lab)).words.join()).toContain("A slice");
});

for (const deviceScaleFactor of [2, 1.35]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the canvas is sharp, settles, and is hit exactly", async ({ lab, page }) => {
      await lab.open();
      await lab.element.evaluate((element) => element.toggleAttribute("hidden", true));
      await page.setViewportSize({ width: 1111, height: 777 });
      await lab.element.evaluate((element) => element.toggleAttribute("hidden", false));
      await lab.marks(1);
      const size = () =>
        lab.plot.evaluate((canvas) => [canvas.width, canvas.height, canvas.clientWidth]);
      const settled = await size();
      expect(Math.abs(settled[0] - settled[2] * deviceScaleFactor)).toBeLessThan(2);

      await lab.press("Probe");
      const place = (await lab.textbookScale())(2, 0.5);
      await page.mouse.move(place.x, place.y);
      await expect(lab.element.getByLabel("Point to probe")).toHaveValue("2, 0.5");
      await lab.press("Probe");
      await lab.click((await lab.textbookScale())(4, 3));
      expect((await lab.state()).w).toEqual([4, 3]);
      expect(await size()).toEqual(settled);
    });
  });
}

test("changing only the height redraws a paused plot", async ({ lab, page }) => {
  await lab.open("?step=2");
  const before = await lab.marks(1);
  await page.setViewportSize({ width: 1280, height: 640 });
  const after = await lab.marks(1);
  expect(after).toHaveLength(2);
  expect(after).not.toEqual(before);
});

test("the probe gives the score, the prediction and the distance", async ({ lab }) => {
  await lab.open("?w0=3,4&b0=-12");
  await lab.press("Probe");
  await lab.type("Point to probe", "1, 1");
  await expect(lab.element.getByText(/Score −5, prediction −1, distance .*≈1$/)).toBeVisible();
});

test("pointing at a point lights its rows and its Gram entries", async ({ lab, page }) => {
  await lab.open("?form=dual&step=5");
  const { x, y } = (await lab.textbookScale())(3, 3);
  await page.mouse.move(x, y);
  await expect(lab.element.locator("tr.lit th")).toHaveText(["1", "5"]);
  await expect(lab.element.locator("td.lit")).toHaveText(["18", "21", "6", "21", "6"]);
});

test("a probe is typed in the data's own units, even with standardising on", async ({ lab }) => {
  await lab.open("?data=iris&standardize&step=end");
  await lab.press("Probe");
  await lab.type("Point to probe", "5.1, 3.5");
  await expect(lab.element.getByText(/prediction −1/)).toBeVisible();
  await expect(lab.element.getByLabel("Point to probe")).toHaveValue("5.1, 3.5");
});
