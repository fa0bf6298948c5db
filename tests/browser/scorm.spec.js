import { answer, share } from "../support/coursework.js";
import { expect, LabPage, test } from "../support/hosting.js";
import { CourseSystem } from "../support/scorm.js";
import { classOf, worked } from "../support/students.js";

/** As `answer` for each step, but from within the page: a whole class makes hundreds of them. */
function answerAll(lab, steps) {
  return lab.element.evaluate(async (element, steps) => {
    const enter = (name, value, type) => {
      const field = element.shadowRoot.querySelector(name);
      field.value = value;
      field.dispatchEvent(new Event(type));
      return field;
    };
    for (const { point, w, b } of steps) {
      enter(".arithmetic select", point, "change");
      enter('[aria-label="New w"]', w.join(", "), "input");
      const judged = new Promise((resolve) =>
        element.addEventListener("perceptron-result", resolve, { once: true }),
      );
      enter('[aria-label="New b"]', b, "input").dispatchEvent(
        new KeyboardEvent("keydown", { key: "Enter" }),
      );
      await judged;
    }
  }, steps);
}

test("thirty students get the right marks from a course system", async ({ lab, page, site }) => {
  test.slow();
  await lab.open("?data=exercise");
  await share(lab, "Embed");
  const course = new CourseSystem(page, site, await lab.saved("Save as a SCORM package"));
  for (const [at, { id, fault }] of classOf(30).entries()) {
    const learner = await course.launch(id);
    const points = await learner.data();
    // Of those with a fault, some put it right when they are told, and some give up.
    const persists = at % 4 !== 3;
    await answerAll(learner, [
      ...(fault ? [worked(points, fault)[0]] : []),
      ...(persists ? worked(points) : []),
    ]);
    expect(await course.close()).toMatchObject(
      persists
        ? { status: "completed", score: fault ? "90" : "100" }
        : { status: "incomplete", score: "0" },
    );
  }
});

test("a package resumes each learner's own work, and says when nothing is recording it", async ({
  lab,
  page,
  site,
}) => {
  await lab.open();
  await share(lab, "Embed");
  const course = new CourseSystem(page, site, await lab.saved("Save as a SCORM package"));
  let learner = await course.launch("ada");
  const steps = worked(await learner.data());
  await learner.press("Hint");
  for (const step of steps.slice(0, 2)) await answer(learner, step);
  expect(await course.close()).toEqual({
    status: "incomplete",
    score: "0",
    exit: "suspend",
    finished: true,
  });

  expect((await (await course.launch("alan")).state()).updates).toBe(0);
  await course.close();

  learner = await course.launch("ada");
  for (const step of steps.slice(2)) await answer(learner, step);
  await expect(learner.element).toContainText("Your score: 95");
  expect(await course.close()).toMatchObject({ status: "completed", score: "95" });
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await page.goto(course.packageUrl);
  await expect(new LabPage(page).alert).toContainText("will not be recorded");
});

test("a package of lessons resumes at its beat, and is complete once they are read", async ({
  lab,
  page,
  site,
}) => {
  await lab.open();
  await share(lab, "Embed");
  await lab.choose("Package of", "Lessons");
  for (const end of ["First lesson", "Last lesson"])
    await lab.element.getByRole("combobox", { name: end }).selectOption("2");
  const course = new CourseSystem(page, site, await lab.saved("Save as a SCORM package"));
  let learner = await course.launch("ada");
  await learner.press("Continue", 2);
  const caption = await learner.element.locator(".caption").textContent();
  expect(await course.close()).toMatchObject({ status: "incomplete" });

  learner = await course.launch("ada");
  await expect(learner.element.locator(".caption")).toHaveText(caption);
  while (!(await learner.element.locator(".terms").isVisible())) await learner.press("Continue");
  expect(await course.close()).toMatchObject({ status: "completed", score: "50" });
});
