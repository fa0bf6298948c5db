import { expect, test } from "./lab.js";

const pause = (lab) => lab.element.getByLabel("Pause before each update");
const caption = (lab) => lab.element.getByRole("heading", { level: 2 });
const updates = async (lab) => (await lab.state()).updates;

async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("at 1024 × 768 no number of the arithmetic is cut", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const settings of [
    "data=moons&step=3",
    "data=iris&features=1,2,3,4&eta=0.01&step=3",
    "data=iris&course=raschka&standardize&step=2",
  ]) {
    await lab.open(`?mode=present&${settings}`);
    const { shown, cut } = await lab.element.locator(".arithmetic").evaluate((arithmetic) => {
      const isCut = (number) => {
        const { right, bottom } = number.getBoundingClientRect();
        for (let holder = number.parentElement; holder; holder = holder.parentElement) {
          const edge = holder.getBoundingClientRect();
          const clips = getComputedStyle(holder).overflow !== "visible";
          if (clips && (right > edge.right + 1 || bottom > edge.bottom + 1)) return true;
        }
        return right > innerWidth || bottom > innerHeight;
      };
      const numbers = [...arithmetic.querySelectorAll("mn")];
      return { shown: numbers.length, cut: numbers.filter(isCut).map((each) => each.textContent) };
    });
    expect(shown).toBeGreaterThan(10);
    expect(cut, settings).toEqual([]);
  }
});

test("while the room is asked for the next point, nothing names a mistake", async ({ lab }) => {
  const arithmetic = lab.element.getByRole("group", { name: "Arithmetic" });
  await lab.open("?mode=present&step=2");
  await expect(arithmetic).toContainText("Point 3 is still misclassified.");
  await pause(lab).check();
  await expect(lab.status).toHaveText("Which point is next?");
  await expect(arithmetic).not.toContainText("still misclassified");
  await expect(lab.plot).not.toHaveAccessibleDescription(/, misclassified/);
});

test("in lesson 4 an update's numbers stay beside the next question", async ({ lab }) => {
  const exhibit = lab.element.locator(".exhibit");
  await lab.open("?lesson=4&mode=present");
  await press(lab, "PageDown");
  const answer = await exhibit.locator("math").allTextContents();
  expect(answer.join()).toContain("=(0,2)");
  await press(lab, "PageUp");
  await pause(lab).check();
  await press(lab, "PageDown", "PageDown");
  expect(await updates(lab)).toBe(1);
  await expect(exhibit).toContainText("Which point is next?");
  expect(await exhibit.locator("math").allTextContents()).toEqual(answer);
});

test("Present after a finished run starts from the beginning", async ({ lab }) => {
  await lab.open("?step=end");
  await lab.press("Present");
  await expect(lab.status).toHaveText("3 of 3 points misclassified.");
  expect(await updates(lab)).toBe(0);
});

test("a reload goes on presenting, with no timeline", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Present");
  await pause(lab).check();
  await page.reload();
  await expect(pause(lab)).toBeChecked();
  const timeline = lab.element.getByRole("slider", { name: "Timeline" });
  await expect(timeline).toHaveCount(0);
  await lab.press("Exit");
  await expect(timeline).toBeVisible();
});

test("Random line's target is drawn only once the run is over", async ({ lab }) => {
  const legend = await lab.overhearCanvas();
  await lab.open("?mode=present&data=line&step=1");
  await expect.poll(legend).toContain("misclassified");
  expect(await legend()).not.toContain("target");
  await lab.press("Run to end");
  await expect.poll(legend).toContain("target");
});

test("a slider that was clicked leaves the arrows to the clicker", async ({ lab }) => {
  await lab.open("?mode=present");
  const speed = lab.element.getByRole("slider", { name: "Speed" });
  await speed.click();
  const notch = await speed.inputValue();
  await press(lab, "ArrowRight", "ArrowRight", "ArrowLeft");
  expect([await updates(lab), await speed.inputValue()]).toEqual([1, notch]);

  await lab.open("?mode=present&lesson=3&beat=1");
  const opening = await caption(lab).textContent();
  await lab.element.getByRole("slider").click();
  await expect(async () => {
    await press(lab, "ArrowRight");
    expect(await caption(lab).textContent()).not.toBe(opening);
  }).toPass({ intervals: [0], timeout: 5000 });
});

test("Pause stays ticked through a beat that cannot pause", async ({ lab }) => {
  await lab.open("?lesson=4&mode=present");
  await pause(lab).check();
  await lab.press("Continue");
  await expect(pause(lab)).toHaveCount(0);
  await lab.press("Previous");
  await expect(pause(lab)).toBeChecked();
});

test("PageUp undoes one press of PageDown, across pauses and beats", async ({ lab }) => {
  const slide = async () => [await lab.element.locator(".slide").innerText(), await updates(lab)];
  await lab.open("?lesson=4&mode=present");
  await pause(lab).check();
  const seen = [];
  for (let time = 0; time < 11; time++) {
    seen.push(await slide());
    await press(lab, "PageDown");
  }
  await expect(caption(lab)).toHaveText("Test each point, and update on the mistakes");
  for (const earlier of seen.reverse()) {
    await press(lab, "PageUp");
    expect(await slide()).toEqual(earlier);
  }
});

test("End, just after choosing data, runs that data", async ({ lab }) => {
  await lab.open("?mode=present");
  await lab.chooseData("AND");
  await press(lab, "End");
  await expect(lab.status).toHaveText("Converged after 18 updates.");
  expect((await lab.data()).y).toEqual([-1, -1, -1, 1]);
});

test("the focus stays in the lab when a pin or a chip is removed", async ({ lab }) => {
  await lab.open("?eta=2&tab=compare");
  await lab.press("Pin this run");
  for (const [name, holder] of [
    ["Unpin run A", "[part=panel]"],
    ["Remove: Learning rate η: 2", "[part=controls]"],
  ]) {
    await lab.button(name).press("Enter");
    await expect(lab.button(name)).toHaveCount(0);
    await expect(lab.element.locator(`${holder}:focus-within`)).toHaveCount(1);
  }
});
