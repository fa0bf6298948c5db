import Papa from "papaparse";
import { classListOf, classOf, forms, rules, solvers } from "../support/homework.js";
import { expectAccessible } from "./accessible.js";
import { expect, LabPage, test } from "./lab.js";

const titles = ["Is it separable?", "Bound the updates", "Classify some points", "The Gram matrix"];
const worths = { trace: 10, separable: 3, bound: 2, classify: 3, gram: 3 };
const kinds = Object.keys(worths);

/** Sets every kind of question for a class, and returns the settings of the students' link. */
async function setWork(lab, students, settings = "?theme=light") {
  await lab.open(settings);
  await lab.go("Teach");
  await lab.type("Name", "Week 3");
  for (const name of titles) await lab.element.getByRole("checkbox", { name }).check();
  await lab.type("Marks for Trace the run", "10");
  await lab.go("Give out");
  await lab.field("Class list").fill(classListOf(students));
  await lab.press("Copy");
  return (await lab.field("Link for students").inputValue()).replace("index.html", "");
}

/** Each question's words without their spaces, and the points that it lists. */
async function questionsOn({ element }) {
  const cards = await element.locator(".worksheet section").evaluateAll((all) => {
    const plain = ({ textContent }) => textContent.replace(/\s/g, "").replaceAll("−", "-");
    return all.map((card) => ({
      text: plain(card),
      rows: [...card.querySelector("tbody").rows].map(plain),
    }));
  });
  return cards.map(({ text, rows }) => {
    const numbers = rows.map((row) => /[([](-?\d),(-?\d)[)\]](.*)/.exec(row).slice(1).map(Number));
    return {
      text,
      x: numbers.map((row) => row.slice(0, 2)),
      y: numbers.map((row) => (row[2] > 0 ? 1 : -1)),
    };
  });
}

/** Fills in each question's boxes in turn. Sixty students' keystrokes, one by one, would take too long. */
function fillIn({ element }, answers) {
  return element.evaluate(async (lab, answers) => {
    for (const [at, values] of answers.entries()) {
      const card = lab.shadowRoot.querySelectorAll(".worksheet section")[at];
      const boxAt = (place) => card.querySelectorAll("input, select")[place];
      for (const [place, value] of values.entries()) {
        if (!boxAt(place)) await lab.updateComplete;
        const box = boxAt(place);
        if (value === true) box.click();
        if (value === "" || typeof value === "boolean") continue;
        box.value = value;
        box.dispatchEvent(new Event(box.localName === "select" ? "change" : "input"));
      }
    }
  }, answers);
}

/** Does a student's homework on the page, and returns their line and the mark that it deserves. */
async function doHomework(desk, { id }, rule, turn = 0) {
  await desk.type("Student number", id);
  const solved = (await questionsOn(desk)).map(({ text, ...points }, at) =>
    solvers[kinds[at]](points, text, rule, turn === 0 ? 0 : (turn + at * Math.ceil(turn / 3)) % 3),
  );
  await fillIn(
    desk,
    solved.map(([boxes]) => boxes),
  );
  await desk.press("Hand in");
  const marks = solved.map(([, share], at) => Math.round(100 * share * worths[kinds[at]]));
  return {
    line: await desk.field("Your line").inputValue(),
    mark: marks.reduce((sum, each) => sum + each) / 100,
  };
}

async function studentAt(browser, link) {
  const desk = new LabPage(await browser.newPage({ reducedMotion: "reduce" }));
  await desk.open(link);
  return desk;
}

async function drop(lab, name, rows) {
  await lab.go("Mark");
  const file = {
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(forms[name](rows)),
  };
  await lab.element.getByLabel("Choose a file").setInputFiles(file);
  await expect(lab.element.getByText(name)).toBeVisible();
}

const rowsIn = (bytes) => Papa.parse(bytes.toString().trim()).data;

for (const [course, rule] of Object.entries(rules)) {
  test(`thirty students of ${course} get the marks that their slips deserve, through every form`, async ({
    lab,
    browser,
  }) => {
    test.slow();
    const students = classOf(30);
    const link = await setWork(lab, students, `?course=${course}`);
    expect(link).not.toMatch(/2026001|Alder/);
    const desk = await studentAt(browser, link);
    const rows = [];
    for (const [turn, student] of students.entries())
      rows.push({ ...student, ...(await doHomework(desk, student, rule, turn)) });
    await desk.page.close();
    expect(rows[0].mark).toBe(21);
    expect(new Set(rows.map(({ mark }) => mark)).size).toBeGreaterThan(8);

    // What is on screen by now has no say in the marks.
    await lab.open("?course=raschka&form=dual&data=iris");
    await lab.go("Teach");
    for (const form of Object.keys(forms)) {
      await drop(lab, form, rows.toReversed());
      const [, ...grades] = rowsIn(await lab.saved("Grades for Moodle"));
      expect(grades.map(([id, email, , mark]) => [id, email, Number(mark)])).toEqual(
        rows.map(({ id, email, mark }) => [id, email, mark]),
      );
      await expect(lab.element.getByText(/To look at|Nothing says whose/)).toHaveCount(0);
    }
    expect(rowsIn(await lab.saved("Grades for Canvas")).slice(0, 3)).toEqual([
      ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 3"],
      ["Points Possible", "", "", "", "", "21"],
      ["Ana Alder", "", "2026001", "s0@example.org", "", "21"],
    ]);
  });
}

test("a student's work outlasts a reload, gets no feedback, and is not handed in unread", async ({
  lab,
  page,
}) => {
  await lab.open("?mode=homework&student=7");
  await lab.field("Line 1, point").fill("9");
  await lab.field("Line 1, b").fill("-1");
  await lab.press("Hand in");
  await expect(lab.field("Line 1, point")).toBeFocused();
  await expect(lab.element.getByText("Type a point's number, from 1 to 4.")).toBeVisible();
  await expect(lab.field("Your line")).toHaveCount(0);

  await lab.field("Line 1, point").fill("1");
  await lab.press("Hand in");
  const line = await lab.field("Your line").inputValue();
  await page.reload();
  await expect(lab.field("Line 1, b")).toHaveValue("-1");
  await lab.press("Hand in");
  await expect(lab.field("Your line")).toHaveValue(line);
  await expect(lab.element.getByText(/right|wrong|Converged/)).toHaveText([/will not say/]);

  await lab.field("Line 3, b").fill("2");
  await expect(lab.field("Line 5, b")).toBeVisible();
  await expect(lab.element.getByText("Press Hand in again")).toBeVisible();
  await expect(lab.field("Your line")).toHaveCount(0);
  await expectAccessible(lab, "homework");
});

test("an instructor settles what is doubtful, changes a mark, and can delete it all", async ({
  lab,
  page,
  browser,
}) => {
  const students = classOf(6);
  const desk = await studentAt(browser, await setWork(lab, students));
  await expectAccessible(lab, "giving out");
  const rows = [];
  for (const [turn, student] of students.slice(0, 5).entries())
    rows.push({ ...student, ...(await doHomework(desk, student, rules["li-hang"], turn)) });
  const again = await doHomework(desk, students[1], rules["li-hang"], 2);
  await desk.page.close();
  const [first, second, third, fourth, fifth] = rows;
  await drop(lab, "moodle.csv", [
    first,
    second,
    { ...second, line: again.line },
    { ...third, line: first.line },
    { ...fourth, line: fourth.line.slice(0, -9) },
    fifth,
  ]);
  await expect(
    lab.element.getByRole("list", { name: "To look at" }).getByRole("listitem"),
  ).toHaveText([
    /Nothing from 1 student: 2026006 Fay Alder/,
    /Row 2.*more than one line/s,
    /Row 3.*more than one line/s,
    /Row 4, 2026003 Cem Alder.*another id: 2026001/s,
    /Row 5, 2026004 Dara Alder.*damaged/s,
  ]);
  await lab.button("Count it for 2026002 Bo Alder").first().click();
  await expect(lab.element.getByRole("heading", { name: "To look at (3)" })).toBeVisible();
  await expectAccessible(lab, "marks");

  await lab.press("2026002 Bo Alder");
  await expect(lab.dialog.getByText(/^line \d+: only the bias is wrong/)).toBeVisible();
  await expect(lab.dialog.locator("mark").first()).toBeVisible();
  await expectAccessible(lab, "a student's work");
  await lab.type("Your own mark", "20.5");
  await page.reload();
  const marks = async () => rowsIn(await lab.saved("Grades for Moodle")).map((row) => row[3]);
  expect(await marks()).toEqual(["Week 3", "21", "20.5", String(fifth.mark)]);

  await lab.press("Delete names and marks");
  await lab.press("Take this back");
  expect(await marks()).toHaveLength(4);
  await lab.go("Choose");
  await lab.press("Change a copy");
  await lab.go("Mark");
  await lab.press("Delete them from every assignment");
  const stored = () =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
      return JSON.stringify(
        await result(database.transaction("records").objectStore("records").getAll()),
      );
    });
  await expect.poll(stored).not.toMatch(/Alder|2026001|PLHW/);
  expect(await stored()).toContain("Week 3");
});

test("an assignment is fixed once given out, and comes back whole from its file", async ({
  lab,
  page,
  browser,
}) => {
  const link = await setWork(lab, classOf(3), "?course=hagan&form=dual");
  await lab.go("Choose");
  await expect(lab.field("Name")).toBeDisabled();
  await expectAccessible(lab, "choosing");
  const buffer = await lab.saved("Save as a file");
  await lab.press("Change a copy");
  await expect(lab.field("Name")).toHaveValue("Week 3 (2)");
  await lab.choose("Course", "Li Hang");
  await expect(lab.element.getByText("Hagan · Dual")).toBeVisible();
  await lab.press("Use what is on screen");
  await page.reload();
  await expect(lab.element.getByText("Li Hang · Dual")).toBeVisible();

  const elsewhere = await studentAt(browser, "?theme=light");
  await elsewhere.go("Teach");
  const open = (bytes) =>
    elsewhere.element
      .getByLabel("Open a file")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: bytes });
  await open(buffer.subarray(0, 80));
  await expect(elsewhere.alert).toContainText("not an assignment");
  await open(buffer);
  await elsewhere.go("Give out");
  await expect(elsewhere.field("Link for students")).toHaveValue(`index.html${link}`);
  await expect(elsewhere.field("Class list")).toHaveValue(/Cem,Alder/);
  await elsewhere.page.close();
});
