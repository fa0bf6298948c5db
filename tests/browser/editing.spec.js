import { expect, test } from "./lab.js";

async function editing(lab, settings) {
  await lab.open(settings);
  await lab.press("Edit");
  return lab.textbookScale();
}

test("points are added, dragged, relabelled and deleted, on round numbers", async ({ lab }) => {
  const at = await editing(lab);
  await lab.click(at(0.04, 2.07));
  await lab.drag(at(1, 1), at(2.46, 0.53));
  await lab.click(at(4, 3));
  await lab.press("Relabel");
  await lab.click(at(3, 3));
  await lab.press("Delete");
  expect(await lab.data()).toEqual({
    x: [
      [4, 3],
      [2.5, 0.5],
      [0, 2],
    ],
    y: [-1, -1, 1],
  });
  expect((await lab.state()).updates).toBe(0);

  await lab.press("Undo", 4);
  expect(await lab.data()).toEqual({
    x: [
      [3, 3],
      [4, 3],
      [1, 1],
    ],
    y: [1, 1, -1],
  });
  await lab.page.keyboard.press("Control+Shift+Z");
  expect((await lab.data()).y).toHaveLength(4);
});

test("where editing is locked, a drag moves nothing", async ({ lab }) => {
  await lab.open("?lock=edit");
  const at = await lab.textbookScale();
  await lab.drag(at(1, 1), at(2, 2));
  expect([(await lab.data()).x[2], (await lab.state()).updates]).toEqual([[1, 1], 0]);
});

test("the run and the verdict follow a drag before it ends", async ({ lab, page }) => {
  const at = await editing(lab, "?step=end");
  const moveTo = ({ x, y }) => page.mouse.move(x, y, { steps: 3 });
  await moveTo(at(1, 1));
  await page.mouse.down();
  await moveTo(at(3.5, 3));
  await expect(lab.status).toContainText("These points cannot be separated.");
  await moveTo(at(1, 2));
  await expect(lab.status).toContainText(/Converged.*The data is separable/);
});

test("when a quick drag rests, the text and the host catch up with it", async ({ lab, page }) => {
  const at = await editing(lab, "?step=end");
  await page.mouse.move(at(1, 1).x, at(1, 1).y);
  await page.mouse.down();
  const path = [at(1, 2), at(2, 1), at(0, 1), at(1, 0), at(2, 2)];
  await lab.plot.evaluate(async (canvas, places) => {
    document.addEventListener("perceptron-finish", ({ detail }) => {
      window.finished = detail;
    });
    for (const { x, y } of places) {
      canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y }));
      await Promise.resolve();
    }
  }, path);

  const state = await lab.state();
  expect((await lab.data()).x[2]).toEqual([2, 2]);
  await expect(lab.element.locator(".arithmetic h2")).toContainText(`Update ${state.updates}:`);
  await expect(lab.element.locator("tbody tr").last().locator("input").first()).toHaveValue("2");
  await expect.poll(() => page.evaluate(() => window.finished)).toEqual(state);
});

test("the keyboard and the table edit too", async ({ lab }) => {
  await editing(lab);
  for (const key of ["n", "ArrowUp", "ArrowLeft", "r", "p", "Delete", "a"])
    await lab.plot.press(key);
  await lab.type("Point 3, x⁽¹⁾", "−0.125");
  await lab.type("Point 3, x⁽²⁾", "7");
  await lab.type("Point 3, x⁽²⁾", "seven");
  await expect(lab.alert).toContainText("“seven” is not a number");
  expect(await lab.data()).toEqual({
    x: [
      [2.5, 3.5],
      [4, 3],
      [-0.125, 7],
    ],
    y: [-1, 1, 1],
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger drags a point, and a swipe on empty plot scrolls the page", async ({
    lab,
    page,
  }) => {
    let at = await editing(lab);
    const browser = await page.context().newCDPSession(page);
    const swipe = async (from, to) => {
      const touch = (type, ...touchPoints) =>
        browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", from);
      for (let step = 1; step <= 8; step++) {
        await touch("touchMove", {
          x: from.x + ((to.x - from.x) * step) / 8,
          y: from.y + ((to.y - from.y) * step) / 8,
        });
      }
      await touch("touchEnd");
    };
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await scrolled();
    await swipe(at(1, 1), at(1, 3));
    expect([(await lab.data()).x[2], await scrolled()]).toEqual([[1, 3], before]);

    at = await lab.textbookScale();
    await swipe(at(3, 1), at(3, 3.5));
    await expect.poll(scrolled).toBeGreaterThan(before);
    expect((await lab.data()).y).toHaveLength(3);
  });
});

test("edits survive a reload, and a link never overwrites them", async ({ lab, page }) => {
  await editing(lab);
  await lab.type("Point 1, x⁽¹⁾", "9");
  await page.reload();
  await lab.ready();
  expect((await lab.data()).x[0]).toEqual([9, 3]);

  await editing(lab, "?points=3,3,1;4,3,1;1,1,-1");
  await lab.type("Point 1, x⁽¹⁾", "5");
  await page.reload();
  await lab.ready();
  expect((await lab.data()).x[0]).toEqual([5, 3]);

  await lab.open();
  expect((await lab.data()).x[0]).toEqual([9, 3]);
});

test("the reader's points are kept while other data is shown", async ({ lab, page }) => {
  await editing(lab);
  await lab.type("Point 1, x⁽¹⁾", "9");
  await lab.chooseData("XOR");
  await lab.press("Swap all labels");
  await page.reload();
  await lab.chooseData("Textbook example, edited");
  expect((await lab.data()).x[0]).toEqual([9, 3]);
});

test("work stored by a newer release is left as it is", async ({ lab, page }) => {
  const newer = '{"format":"perceptron-lab","version":99}';
  await lab.open();
  await page.evaluate((text) => localStorage.setItem("perceptron-lab:work", text), newer);
  await lab.open();
  await expect(lab.alert).toContainText("newer");
  await lab.chooseData("XOR");
  await page.reload();
  expect(await page.evaluate(() => localStorage.getItem("perceptron-lab:work"))).toBe(newer);
});

test("a reload keeps the step and the pins of changed work, the language and the lesson", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.chooseData("AND");
  await lab.tab("Compare");
  await lab.press("Pin float64");
  await lab.press("Step", 3);
  await page.reload();
  await expect(lab.button("Unpin run A")).toBeVisible();
  expect((await lab.state()).updates).toBe(3);

  await lab.lesson(1);
  await lab.press("Continue");
  await lab.press("中文");
  const words = await lab.element.getByRole("article").textContent();
  await page.reload();
  await expect(lab.button("继续")).toBeVisible();
  await expect(lab.element.getByRole("article")).toHaveText(words);
});
