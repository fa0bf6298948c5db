import Papa from "papaparse";
import { answer, share, teach } from "../support/coursework.js";
import { configure, expect, tag, test } from "../support/hosting.js";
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

/** Gives Marking a form's export, and returns that part of the page. */
async function upload(lab, buffer) {
  const marking = await teach(lab, "Mark");
  await marking
    .getByLabel("Choose a file")
    .setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer });
  return marking;
}

/** The same, with an answer for each of these students. */
function handIn(lab, answers) {
  const rows = Object.entries(answers).map(([Name, Answer]) => ({ Name, Answer }));
  return upload(lab, Buffer.from(Papa.unparse(rows)));
}

test("thirty students get the right marks from a form's export", async ({ lab, page }) => {
  test.slow();
  const students = classOf(30);
  await lab.open("?data=exercise");
  await teach(lab, "Give out");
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
  const marking = await upload(lab, Buffer.from(responses));
  await lab.press("Confirm and mark");
  await expect(marking).toContainText(/30 rows marked.*commonest faults\s*9/s);
  const marks = Papa.parse(String(await lab.saved("Save the marks")).trim(), { header: true }).data;
  expect(
    marks.map((row) => [row["Student number"], row.verdict, row.fault, row.first_wrong_update]),
  ).toEqual(
    students.map(({ id, fault }) => (fault ? [id, "fault", fault, "1"] : [id, "right", "", ""])),
  );
});

test("marking offers another encoding for garbled names, and a typed name stays in sight", async ({
  lab,
}) => {
  await lab.open();
  await lab.go("Homework");
  await lab.type("Student number or name", "王芳");
  await expect(lab.element.getByRole("textbox", { name: "Student number" })).toHaveValue("王芳");
  const text = `Name,Answer\n\xcd\xf5\xb7\xbc,"${logOf(worked(await lab.data()))}"`;
  await upload(lab, Buffer.from(text, "latin1"));
  const marks = lab.element.getByRole("table", { name: "Students' answers" });
  await lab.press("Confirm and mark");
  await expect(marks).toContainText("To look at");
  await lab.press("Change");
  await lab.choose("Encoding", "gb18030");
  await expect(lab.element.getByText("王芳", { exact: true })).toBeVisible();
  await lab.press("Confirm and mark");
  await expect(marks).toContainText(/王芳\s*Right/);

  await share(lab, "Embed");
  const boxes = lab.element.getByRole("group", { name: "Show" });
  await expect(boxes).toContainText("Gram");
  await expect(boxes).not.toContainText("Confusion");
});

test("nothing is marked until the columns and the question are confirmed, for each file", async ({
  lab,
}) => {
  await lab.open();
  const answers = { Ada: "w = (1, 1), b = -3" };
  const marking = await handIn(lab, answers);
  await expect(marking.getByText(answers.Ada)).toBeVisible();
  await expect(lab.button("Save the marks")).toHaveCount(0);

  await lab.choose("Problem", "The data on screen");
  await lab.press("Confirm and mark");
  await expect(marking).toContainText("0 rows marked, 1 to look at");
  await lab.press("Change");
  for (const name of ["the whole table", "the number of updates"])
    await marking.getByRole("checkbox", { name }).uncheck();
  await lab.choose("Answer", "Not used");
  await expect(lab.button("Confirm and mark")).toBeDisabled();
  await lab.choose("Answer", "Answer or table");
  await lab.press("Confirm and mark");
  expect(await lab.cells("Students' answers")).toEqual([["Ada", "Right", "", ""]]);

  await handIn(lab, answers);
  await expect(lab.button("Confirm and mark")).toBeVisible();
  await expect(lab.button("Save the marks")).toHaveCount(0);
});

test("a mark given by hand outlasts another tab, language and export, and is saved as such", async ({
  lab,
  page,
}) => {
  await lab.open();
  const answers = { Ada: "<b>w = (9, 8), b = 1</b>", Alan: "I got stuck after 6 steps" };
  await handIn(lab, answers);
  await lab.press("Confirm and mark");
  await expect(lab.element.getByRole("list", { name: "To look at" })).toContainText(answers.Ada);
  await lab.element
    .getByRole("radiogroup", { name: "Your mark for Row 2: Alan" })
    .getByRole("radio", { name: "Wrong" })
    .check();

  await share(lab, "Export");
  await page.keyboard.press("Escape");
  await lab.go("Learn", "Lab");
  await teach(lab, "Mark");
  await configure(lab, { lang: "zh" });
  await expect(lab.element).toContainText("已批改 1 行，1 行待查看");
  await configure(lab, { lang: "en" });
  await handIn(lab, { Grace: "", ...answers });
  await lab.press("Confirm and mark");
  const saved = Papa.parse(String(await lab.saved("Save the marks")).trim(), { header: true }).data;
  expect(saved.map(({ verdict, marked_by }) => [verdict, marked_by])).toEqual([
    ["to-look-at", ""],
    ["to-look-at", ""],
    ["wrong", "instructor"],
  ]);
});

test("a class list with two columns of numbers gives sheets for the one that is chosen", async ({
  lab,
}) => {
  await lab.open();
  await teach(lab, "Give out");
  await lab.element
    .getByRole("textbox", { name: "Class list" })
    .fill("Ada\t13800138000\t1001\nAlan\t13800138001\t1002");
  await expect(lab.button("Sheets: HTML")).toBeDisabled();
  await lab.choose("Hands in as", "Column 3: 1001");
  expect(await lab.cells("The first students")).toEqual([
    ["Ada 1001", "1001", "1001"],
    ["Alan 1002", "1002", "1002"],
  ]);
  expect(String(await lab.saved("Sheets: HTML")).match(/Problem \d+/g)).toEqual([
    "Problem 1001",
    "Problem 1002",
  ]);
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
  await teach(lab, "Give out");
  await lab.type("Last seed", "2");
  await lab.press("Sheets: Print");
  await expect
    .poll(() => page.evaluate(() => window.printed))
    .toEqual(["Homework 1 · Problem 1", "Homework 1 · Problem 2"]);
});

test("work in Practice survives Learn, the Lab and a reload", async ({ lab, page, rest }) => {
  await lab.open();
  await lab.go("Homework");
  const steps = worked(await lab.data());
  for (const step of steps.slice(0, 3)) await answer(lab, step);
  await lab.element.getByRole("textbox", { name: "New w" }).fill("0, 0");
  const isKept = async () => {
    await expect(lab.element.getByRole("heading", { name: "Your turn: update 4" })).toBeVisible();
    expect(await lab.state()).toMatchObject({ updates: 3, w: steps[2].w });
  };

  await lab.lesson(1);
  await lab.go("Homework");
  await isKept();
  await expect(lab.element.getByRole("textbox", { name: "New w" })).toHaveValue("0, 0");
  await lab.go("Lab");
  await lab.press("Run to end");
  await lab.go("Homework");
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
  await expect(lab.button("Teach")).toHaveCount(0);
  await share(lab, "Export");
  await expect(lab.button("Data: CSV")).toBeVisible();
  await expect(lab.button(/answer/i)).toHaveCount(0);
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
