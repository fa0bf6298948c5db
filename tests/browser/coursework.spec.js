import Papa from "papaparse";
import { answer, share } from "../support/coursework.js";
import { expect, tag, test } from "../support/hosting.js";
import { classOf, logOf, worked } from "../support/students.js";

/** The points on each printed sheet. */
function pointsOn(page, sheets) {
  return page.evaluate((html) => {
    const numbers = (cell) => cell.textContent.replaceAll("−", "-").match(/-?\d+/g).map(Number);
    const sections = new DOMParser().parseFromString(html, "text/html").querySelectorAll("section");
    return Array.from(sections, (section) => {
      const rows = [...section.querySelector("tbody").rows];
      return {
        x: rows.map(({ cells }) => numbers(cells[1])),
        y: rows.map(({ cells }) => numbers(cells[2])[0]),
      };
    });
  }, String(sheets));
}

test("thirty students get the right marks from a form's export", async ({ lab, page }) => {
  test.slow();
  const students = classOf(30);
  await lab.open("?data=exercise");
  await share(lab, "Set work");
  await lab.element.getByRole("radio", { name: "A class list" }).check();
  await lab.element
    .getByRole("textbox", { name: "Class list" })
    .fill(students.map(({ id }) => `Student ${id}`).join("\n"));
  const problems = await pointsOn(page, await lab.saved("Sheets: HTML"));
  expect(new Set(problems.map((points) => JSON.stringify(points))).size).toBe(30);
  const work = students.map(({ fault }, at) => worked(problems[at], fault));

  const responses = Papa.unparse(
    students.map(({ id }, at) => ({
      Timestamp: "2026/03/02",
      "Student number": id,
      "Your table": logOf(work[at]),
    })),
  );
  await lab.element
    .getByLabel("Choose a file")
    .setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(responses) });
  await expect(lab.element.getByRole("dialog")).toContainText(
    /30 rows marked.*commonest faults\s*9/s,
  );
  const marks = Papa.parse(String(await lab.saved("Save the marks")).trim(), { header: true }).data;
  expect(
    marks.map((row) => [row["Student number"], row.verdict, row.fault, row.first_wrong_update]),
  ).toEqual(
    students.map(({ id, fault }) => (fault ? [id, "fault", fault, "1"] : [id, "right", "", ""])),
  );
});

test("marking asks for an encoding that is in doubt, and a typed name stays in sight", async ({
  lab,
}) => {
  await lab.open("?data=exercise");
  await lab.type("Student number or name", "王芳");
  await expect(lab.element.getByRole("textbox", { name: "Student number" })).toHaveValue("王芳");
  const text = `Name,Answer\n\xcd\xf5\xb7\xbc,"${logOf(worked(await lab.data()))}"`;
  await share(lab, "Set work");
  await lab.element
    .getByLabel("Choose a file")
    .setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  const marks = lab.element.getByRole("table", { name: "Students' answers" });
  await expect(marks).toContainText("Cannot be read");
  await lab.choose("Encoding", "gb18030");
  await expect(marks).toContainText(/王芳\s*Right/);

  await share(lab, "Embed");
  const boxes = lab.element.getByRole("group", { name: "Show" });
  await expect(boxes).toContainText("Gram");
  await expect(boxes).not.toContainText("Confusion");
});

test("Print opens the browser's dialog on the sheets alone", async ({ lab, page }) => {
  await page.addInitScript(() => {
    window.print = () => {
      parent.printed = [...document.querySelectorAll("h2 > span")].map(
        (title) => title.textContent,
      );
    };
  });
  await lab.open();
  await share(lab, "Set work");
  await lab.type("Last seed", "2");
  await lab.press("Sheets: Print");
  await expect
    .poll(() => page.evaluate(() => window.printed))
    .toEqual(["Perceptron · Problem 1", "Perceptron · Problem 2"]);
});

test("work in Practice survives Learn, the Lab and a reload", async ({ lab, page, rest }) => {
  await lab.open();
  await lab.press("Practice");
  const steps = worked(await lab.data());
  for (const step of steps.slice(0, 3)) await answer(lab, step);
  await lab.element.getByRole("textbox", { name: "New w" }).fill("0, 0");
  const isKept = async () => {
    await expect(lab.element.getByRole("heading", { name: "Your turn: update 4" })).toBeVisible();
    expect(await lab.state()).toMatchObject({ updates: 3, w: steps[2].w });
  };

  await lab.press("Learn");
  await lab.press("Practice");
  await isKept();
  await expect(lab.element.getByRole("textbox", { name: "New w" })).toHaveValue("0, 0");
  await lab.press("Lab");
  await lab.press("Run to end");
  await lab.press("Practice");
  await isKept();
  await rest();
  await page.reload();
  await isKept();
});

test("an embedded exercise gives nothing away, keeps to its order, and reports each result", async ({
  lab,
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["result", "finish"])
      addEventListener(`perceptron-${type}`, ({ detail }) => heard.push({ type, ...detail }));
  });
  await embed(tag('student="7" mode="practice" lock="order" step="end"'));
  await lab.plot.focus();
  for (const key of ["End", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await lab.element.evaluate((element) => element.run());
  expect([(await lab.state()).updates, await page.evaluate(() => heard)]).toEqual([0, []]);

  const points = await lab.data();
  await answer(lab, { point: 1, w: points.x[1].map((x) => x * points.y[1]), b: points.y[1] });
  await expect(lab.element.getByText("the order reaches another one first")).toBeVisible();
  for (const step of worked(points)) await answer(lab, step);
  const results = (await page.evaluate(() => heard)).filter(({ type }) => type === "result");
  expect(results.filter(({ solved }) => solved)).toEqual([
    { type: "result", dataSeed: 7, solved: true, wrongAnswers: 1, hints: 0 },
  ]);
});

test("Practice keeps its answers from the tabs and Share, even where a host shows them", async ({
  lab,
}) => {
  await lab.open(
    "?student=7&form=dual&mode=practice&show=arithmetic,table,gram,weights,compare,export",
  );
  await expect(lab.element.getByRole("tab")).toHaveText(["Table", "Weights"]);
  await lab.press("Share");
  await expect(lab.element.getByRole("radio", { name: "Export" })).toBeVisible();
  await expect(lab.element.getByRole("radio", { name: "Set work" })).toHaveCount(0);
});

test("Practice takes and gives numbers in the course's notation", async ({ lab }) => {
  await lab.open("?mode=practice&labels=binary&offset=threshold");
  await lab.choose("A misclassified point", "x₃ = (1, 1), t = 0");
  await lab.element.getByRole("textbox", { name: "New w" }).fill("-1 -1");
  await lab.type("New θ", "-1");
  await expect(lab.element.getByText("θ moved the wrong way")).toBeVisible();
  await lab.type("New θ", "1");
  expect(await lab.state()).toMatchObject({ w: [-1, -1], b: -1 });

  await lab.open("?mode=practice&course=lin");
  await lab.element.getByRole("combobox", { name: "A misclassified point" }).selectOption("0");
  await lab.type("New w", "[1, 3, 4]");
  await expect(lab.element.getByText("Work out entry 3 of w again")).toBeVisible();
  await lab.type("New w", "[1, 3, 3]");
  expect(await lab.state()).toMatchObject({ w: [3, 3], b: 1 });
});
