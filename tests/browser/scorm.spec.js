import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { answer, share } from "../support/coursework.js";
import { test as base, expect, LabPage } from "../support/hosting.js";
import { Course } from "../support/scorm.js";
import { classOf, worked } from "../support/students.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const test = base.extend({
  course: async ({ page }, use) => {
    const course = new Course(page);
    await course.start();
    await use(course);
    course.stop();
  },

  /** Saves a package as an instructor does, and puts it in the course. */
  setPackage: async ({ lab, course }, use) => {
    await use(async ({ query, contents = "An exercise each", lessons = [] } = {}) => {
      // The bare page had the textbook's example when the fixtures were made.
      await lab.open(query || "?data=textbook");
      await lab.go("Teach");
      await lab.choose("Package of", contents);
      for (const [end, lesson] of lessons.entries()) {
        const name = ["First lesson", "Last lesson"][end];
        await lab.element.getByRole("combobox", { name }).selectOption(lesson);
      }
      course.upload(await lab.saved("Save as a SCORM package"));
    });
  },
});

const incomplete = { status: "incomplete", grade: undefined };
const completed = (grade) => ({ status: "completed", grade });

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

/** Launches a package, and answers all but the last update. */
async function nearlySolved(course, id) {
  const learner = await course.launch(id);
  const steps = worked(await learner.data());
  await answerAll(learner, steps.slice(0, -1));
  return { learner, last: steps.at(-1), updates: steps.length - 1 };
}

test("thirty students get the right marks from a course system", async ({ course, setPackage }) => {
  test.slow();
  await setPackage();
  for (const [at, { id, fault }] of classOf(30).entries()) {
    const learner = await course.launch(id);
    const points = await learner.data();
    const steps = worked(points);
    // Of those with a fault, some put it right when they are told, and some give up.
    const persists = at % 4 !== 3;
    await answerAll(learner, [
      ...(fault ? [worked(points, fault)[0]] : []),
      ...(persists ? steps : []),
    ]);
    await course.exit();
    expect(course.moodle.record(id)).toEqual(persists ? completed(fault ? 90 : 100) : incomplete);
  }
});

test("a package resumes each learner's own work, and says when nothing is recording it", async ({
  page,
  course,
  setPackage,
}) => {
  await setPackage();
  let learner = await course.launch("ada");
  const steps = worked(await learner.data());
  await learner.press("Hint");
  for (const step of steps.slice(0, 2)) await answer(learner, step);
  expect((await (await course.launch("alan")).state()).updates).toBe(0);

  learner = await course.launch("ada");
  for (const step of steps.slice(2)) await answer(learner, step);
  await expect(learner.element).toContainText(/You have finished.*Your score: 95/);
  expect(course.moodle.record("ada")).toEqual(completed(95));
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await page.reload();
  await expect(learner.alert).toContainText(/This is a review.*Your score: 95/);
  await page.goto(course.url("index.html"));
  await expect(new LabPage(page).alert).toContainText("will not be recorded");
});

for (const contents of ["An exercise each", "The data on screen"]) {
  test(`a preview of “${contents}” has another problem, and leaves the grade open`, async ({
    course,
    setPackage,
  }) => {
    await setPackage({ contents });
    const preview = await course.launch("ada", "Preview");
    await expect(preview.alert).toContainText("This is a preview, so nothing is recorded");
    const rehearsed = await preview.data();
    await answerAll(preview, worked(rehearsed));
    await course.exit();
    expect(course.moodle.record("ada")).toEqual({ status: "browsed", grade: undefined });

    const graded = await (await course.launch("ada")).data();
    expect(graded).not.toEqual(rehearsed);
    expect(await (await course.launch("ada", "Preview")).data()).not.toEqual(graded);
    await answerAll(await course.launch("ada"), worked(graded));
    expect(course.moodle.record("ada")).toEqual(completed(100));
  });
}

test("a new attempt has a new problem", async ({ course, setPackage }) => {
  await setPackage();
  const { learner, last } = await nearlySolved(course, "ada");
  await answer(learner, last);
  const first = await learner.data();
  const again = await course.launch("ada", "New attempt");
  expect(await again.data()).not.toEqual(first);
  expect(course.moodle.record("ada")).toEqual({ status: "incomplete", grade: 100 });
});

test("an answer given offline is warned of, and sent once the network is back", async ({
  context,
  course,
  setPackage,
}) => {
  await setPackage();
  const { learner, last } = await nearlySolved(course, "ada");
  await context.setOffline(true);
  await expect(learner.alert).toContainText("You are offline");
  await answer(learner, last);
  await expect(learner.element).toContainText("Solved");
  expect(course.moodle.record("ada")).toEqual(incomplete);
  await context.setOffline(false);
  await expect(learner.alert).toHaveCount(0);
  expect(course.moodle.record("ada")).toEqual(completed(100));
});

test("Retry stores an answer that the course system refused", async ({ course, setPackage }) => {
  await setPackage();
  const { learner, last } = await nearlySolved(course, "ada");
  course.moodle.refusing = true;
  await answer(learner, last);
  await learner.press("Retry");
  await expect(learner.alert).toContainText("did not record your latest work");
  course.moodle.refusing = false;
  await learner.press("Retry");
  await expect(learner.alert).toHaveCount(0);
  expect(course.moodle.record("ada")).toEqual(completed(100));
});

test("the work goes on after Back has replayed the page of its launch", async ({
  page,
  course,
  setPackage,
}) => {
  await setPackage();
  const { last, updates } = await nearlySolved(course, "ada");
  await course.exit();
  await page.goBack();
  expect(await page.content()).not.toContain("suspend_data");
  const learner = await course.opened();
  expect((await learner.state()).updates).toBe(updates);
  await answer(learner, last);
  await expect.poll(() => course.moodle.record("ada")).toEqual(completed(100));
});

test("the work goes on in a page that was kept alive for Back, and not in one that was left", async ({
  course,
  setPackage,
}) => {
  await setPackage();
  const { learner, last } = await nearlySolved(course, "ada");
  // Playwright turns the back/forward cache off, so these are its events.
  const leaveAndReturn = (persisted) =>
    learner.element.evaluate((_, persisted) => {
      for (const type of ["pagehide", "pageshow"])
        dispatchEvent(new PageTransitionEvent(type, { persisted }));
    }, persisted);
  await leaveAndReturn(true);
  await answer(learner, last);
  await expect.poll(() => course.moodle.record("ada")).toEqual(completed(100));
  await leaveAndReturn(false);
  await expect(learner.alert).toContainText("This visit has ended");
});

test("a package of lessons resumes at its beat, and is complete once their tasks are solved", async ({
  course,
  setPackage,
}) => {
  await setPackage({ contents: "Lessons", lessons: ["4", "4"] });
  let learner = await course.launch("ada");
  await learner.press("Continue", 2);
  const caption = await learner.element.locator(".caption").textContent();
  expect(course.moodle.record("ada")).toEqual(incomplete);

  learner = await course.launch("ada");
  await expect(learner.element.locator(".caption")).toHaveText(caption);
  while (!(await learner.element.locator(".terms").isVisible())) await learner.press("Continue");
  expect(course.moodle.record("ada")).toEqual({ status: "incomplete", grade: 50 });

  learner = await course.launch("ada");
  await learner.press("Previous");
  await learner.type("Your answer", "4");
  await expect.poll(() => course.moodle.record("ada")).toEqual(completed(100));
});

for (const suspended of JSON.parse(read("../fixtures/scorm/suspended.json"))) {
  test(`suspended work opens whole: ${suspended.name}`, async ({ course, setPackage }) => {
    const { learner: id, work, points } = suspended;
    // The fixture is from a release with twelve lessons.
    const shows = suspended.shows.map((words) => words.replace(/ of 12$/, " of 14"));
    await setPackage(suspended);
    course.moodle.store(id, 0, {
      "cmi.suspend_data": work,
      "cmi.core.lesson_status": suspended.status,
      "cmi.core.score.raw": suspended.score,
    });
    // The first visit writes the work anew, and the second reads that.
    for (let visit = 0; visit < 2; visit++) {
      const learner = await course.launch(id);
      if (points) expect(await learner.data()).toEqual(points);
      if (suspended.lessons) await learner.press("All lessons");
      for (const words of shows) await expect(learner.element).toContainText(words);
    }
    const [attempt] = course.moodle.attemptsOf(id);
    expect(JSON.parse(attempt["cmi.suspend_data"])).toMatchObject(JSON.parse(work));
  });
}

test("a package and a handout carry the licences", async ({ lab }) => {
  const licences = read("../../dist/LICENSES.txt");
  await lab.open();
  await lab.go("Teach");
  const files = unzipSync(await lab.saved("Save as a SCORM package"));
  expect(strFromU8(files["LICENSES.txt"])).toBe(licences);
  await share(lab, "Embed");
  expect(String(await lab.saved("Save as one HTML file")).includes(licences)).toBe(true);
});

test("a double click costs one wrong answer or one hint, and the order goes on from the last update", async ({
  course,
  setPackage,
}) => {
  await setPackage({ contents: "The data on screen" });
  const learner = await course.launch("ada");
  const [first, ...rest] = worked(await learner.data());
  await expect(learner.element).toContainText("beginning at x1");
  await answer(learner, first);
  await expect(learner.element).toContainText("beginning at x2");
  await learner.element.getByRole("combobox", { name: "A misclassified point" }).selectOption("0");
  for (const name of ["Check", "Hint"]) await learner.button(name).dblclick();
  await answerAll(learner, rest);
  await expect(learner.element).toContainText("1 wrong answer and 1 hint");
  expect(course.moodle.record("ada")).toEqual(completed(85));
});
