import { expect, test } from "./lab.js";

const words = {
  en: {
    next: "Continue",
    check: "Check",
    right: "Right.",
    wrong: "Not yet.",
    answer: "Your answer",
    step: "Step",
    run: "Run to end",
    contents: "All lessons",
    nextLesson: "Next lesson",
  },
  zh: {
    next: "继续",
    check: "检查",
    right: "正确。",
    wrong: "还不对。",
    answer: "你的答案",
    step: "单步",
    run: "运行到底",
    contents: "全部课程",
    nextLesson: "下一课",
  },
};

const answer = (lab, say, value) => lab.element.getByLabel(say.answer).fill(String(value));
const slide = (lab, value) => lab.element.getByRole("slider").fill(String(value));
const grips = (lab) => lab.element.locator(".grip");
const caption = (lab) => lab.element.getByRole("heading", { level: 2 });
const picture = (lab) => lab.element.locator(".easel canvas");

async function nudge(grip, key, times) {
  for (let time = 0; time < times; time++) await grip.press(key);
}

async function centreOf(grip) {
  const { x, y, width, height } = await grip.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** How a reader completes each lesson's task. */
const tasks = [
  (lab) => nudge(grips(lab).nth(1), "ArrowUp", 16),
  (lab, say) => answer(lab, say, 2.4),
  (lab) => slide(lab, 20),
  (lab, say) => answer(lab, say, 4),
  async (lab, say) => {
    await lab.press(say.step, 4);
    await grips(lab).nth(1).click();
    await lab.press(say.run);
  },
  async (lab) => {
    const [square, disc] = [await centreOf(grips(lab).nth(0)), await centreOf(grips(lab).nth(1))];
    await lab.drag(square, disc);
    await grips(lab).nth(0).press("ArrowDown");
  },
  (lab, say) => answer(lab, say, "2, 0, 5"),
  async (lab, say) => {
    await lab.press(say.run);
    await answer(lab, say, (await lab.state()).updates);
  },
  async (lab, say) => {
    await lab.press(say.run);
    await lab.ready();
    await answer(lab, say, (await lab.state()).kept.errors);
  },
  async (lab, say) => {
    await slide(lab, 2);
    await lab.press(say.run);
  },
  (lab) => slide(lab, 100),
  async (lab) => {
    await lab.ready();
    await slide(lab, 10);
  },
];

for (const [lang, say] of Object.entries(words)) {
  test(`in ${lang}, every lesson can be finished, and is marked done after a reload`, async ({
    lab,
  }) => {
    test.slow();
    await lab.open(`?lesson=1&lang=${lang}`);
    const task = lab.element.locator(".task");
    for (const [at, complete] of tasks.entries()) {
      if (at > 0) await lab.press(say.nextLesson);
      while (!(await task.count())) {
        await expect(picture(lab)).toHaveAccessibleName(/.{10}/);
        await lab.press(say.next);
      }
      await lab.ready();
      if (await task.getByLabel(say.answer).count())
        await answer(lab, say, at === 6 ? "1, 1, 1" : 99);
      await lab.press(say.check);
      await expect(task).toContainText(say.wrong);
      await complete(lab, say);
      await lab.press(say.check);
      await expect(task.locator(".notice"), `lesson ${at + 1}`).toHaveText(say.right);
      await lab.press(say.next);
    }
    await lab.page.reload();
    await lab.press(say.contents);
    await expect(lab.element.locator(".cover .done")).toHaveCount(tasks.length);
  });
}

test("a later visit offers to go on, and the host hears of each beat", async ({ lab }) => {
  await lab.open("?lesson=2&beat=4");
  await lab.element.evaluate((element) => {
    window.heard = [];
    element.addEventListener("perceptron-lesson", ({ detail }) => heard.push(detail));
  });
  await lab.press("Continue", 2);
  expect(await lab.page.evaluate(() => heard)).toEqual([
    { lesson: 2, beat: 5, beats: 6, done: false, solved: false },
    { lesson: 2, beat: 6, beats: 6, done: true, solved: false },
  ]);
  await lab.open("");
  await lab.press("Go on with lesson 3: Loss and gradient");
  await expect(caption(lab)).toHaveText("Counting mistakes gives no hint of the way");
  await lab.press("All lessons");
  await expect(lab.button(/^Lesson 2 Done The geometry/)).toBeVisible();
});

test("a formula wraps neither in its brackets nor before its full stop", async ({ lab }) => {
  await lab.open("?lesson=2&beat=3");
  const pieces = await lab.element.locator(".telling .math > *").allTextContents();
  expect(pieces).toContain("w·(p−q)=0.");
});

test("an empty answer is asked for, and the terms are a step away", async ({ lab }) => {
  await lab.open("?lesson=4&beat=5");
  await lab.press("Check");
  await expect(lab.element.locator(".task .notice")).toHaveText("Type your answer first.");
  await lab.element.getByRole("button", { name: "Words to keep" }).click();
  await expect(lab.element.locator(".terms")).toContainText("Mistake-driven");
});

test("a word in the text stresses its mark, and a lesson leaves the lab's work alone", async ({
  lab,
}) => {
  await lab.open("?data=xor&step=2");
  await lab.lesson(1);
  await lab.press("Continue");
  const pixels = () => picture(lab).evaluate((canvas) => canvas.toDataURL());
  await expect(grips(lab)).toHaveCount(1);
  await lab.element.locator(".symbol").first().focus();
  await lab.element.locator(".symbol").first().blur();
  await lab.page.evaluate(() => new Promise(requestAnimationFrame));
  const plain = await pixels();
  await lab.element.locator(".symbol").first().hover();
  await expect.poll(pixels).not.toBe(plain);
  await lab.press("Lab");
  expect([(await lab.data()).y.length, (await lab.state()).updates]).toEqual([4, 2]);
});

test("XOR rises as the beat opens, unless motion is reduced", async ({ lab, page }) => {
  const framesSeen = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await lab.open("?lesson=10&beat=2");
    return lab.button("Previous").evaluate(async (button) => {
      const seen = new Set();
      button.click();
      await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 4; frame++) {
        await new Promise(requestAnimationFrame);
        seen.add(button.getRootNode().querySelector("canvas").toDataURL());
      }
      return seen.size;
    });
  };
  expect(await framesSeen("no-preference")).toBeGreaterThan(1);
  expect(await framesSeen("reduce")).toBe(1);
});

test("a clicker steps a lesson's run, and then goes on to the next beat", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open("?lesson=4");
  await lab.header("Present");
  const first = await caption(lab).textContent();
  for (const updates of [0, 1, 2, 3, 4]) {
    expect((await lab.state()).updates).toBe(updates);
    await expect(caption(lab)).toHaveText(first);
    await page.keyboard.press("PageDown");
  }
  await expect(caption(lab)).toHaveText("Test each point, and update on the mistakes");
  await page.keyboard.press("PageDown");
  await expect(lab.element.locator(".listing [aria-current]")).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  await page.keyboard.press("Escape");
  await expect(lab.button("Present")).toBeFocused();
});

test("Present keeps the ending from the room, and can pause to ask it", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Present");
  await expect(lab.element.locator(".stage")).not.toContainText("7");
  await lab.element.getByLabel("Pause before each update").check();
  await expect(lab.status).toHaveText("Which point is next?");
  await page.keyboard.press("PageDown");
  await expect(lab.status).toContainText("Point 1 is next");
  expect((await lab.state()).updates).toBe(0);
  await page.keyboard.press("PageDown");
  expect((await lab.state()).updates).toBe(1);
  await lab.press("Exit");
  await lab.press("Step");
  expect((await lab.state()).updates).toBe(2);
});

test("the arrows step after a control has been clicked, and still work one reached by Tab", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.press("Step");
  const uses = [
    () => lab.element.getByRole("radio", { name: "Dual" }).click(),
    () => lab.tab("Gram"),
    () => lab.choice("Course").focus(),
  ];
  for (const [at, use] of uses.entries()) {
    await use();
    await page.keyboard.press("ArrowRight");
    expect((await lab.state()).updates).toBe(at + 2);
  }
  await expect(lab.element.getByRole("tab", { name: "Gram" })).toHaveAttribute(
    "aria-selected",
    "true",
  );
  await expect(lab.element.getByRole("radio", { name: "Dual" })).toBeChecked();
  await lab.button("Options").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(lab.element.getByRole("radio", { name: "Primal" })).toBeChecked();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the plot starts high, stays still, and stays clear of the buttons", async ({ lab }) => {
    await lab.open();
    const place = () =>
      lab.plot.evaluate((canvas) => [
        canvas.getBoundingClientRect().top + scrollY,
        canvas.clientHeight,
      ]);
    const opening = await place();
    expect(opening[0]).toBeLessThanOrEqual(160);
    await lab.element.getByRole("radio", { name: "Dual" }).click();
    await lab.press("Edit");
    await expect(lab.plot).toBeInViewport({ ratio: 1 });
    const { y, height } = await lab.plot.boundingBox();
    expect((await lab.button("Step").boundingBox()).y).toBeGreaterThan(y + height);
    await lab.chooseData("Iris");
    expect(await place()).toEqual(opening);
  });
});
