import { expect, test } from "vitest";
import { courses } from "../../../web/courses/courses.js";
import { questionKinds, usually } from "../../../web/io/coursework/questions/questions.js";
import { paperHtml } from "../../../web/io/coursework/sheets/html.js";
import { paperLatex } from "../../../web/io/coursework/sheets/latex.js";
import { studentsNumbered } from "../../../web/io/coursework/students.js";
import { printed as onPaper } from "../../support/printing.js";
import { worked } from "../../support/students.js";
import { lab, refusal } from "../support/examples.js";

const seeds = studentsNumbered(1, 12);
const under = (options = {}, notation = {}) => ({ options, notation });
const sheets = (assignment, students = seeds, lang = "en") =>
  onPaper("sheets")(lab, assignment, students, lang);
const key = (assignment, students = seeds, lang = "en") =>
  onPaper("key")(lab, assignment, students, lang);

const numbers = (cell) =>
  cell
    .replaceAll("−", "-")
    .match(/-?[\d.]+/g)
    .map(Number);
const block = ({ blocks }, kind) => blocks.find((each) => each.kind === kind);

/** The points that a student is told to use, read off the page. */
function printedPoints(section) {
  const { rows } = block(section, "figure").beside[0];
  return {
    x: rows.map((row) => numbers(row.at(-2))),
    y: rows.map((row) => numbers(row.at(-1))[0]),
  };
}

test.each([{}, { standardize: true }])(
  "under %j the key has what the sheet's points give by hand",
  (options) => {
    const keys = key(under(options)).sections;
    for (const [at, section] of sheets(under(options)).sections.entries()) {
      const { x, y } = printedPoints(section);
      const { w, b, updates } = lab.train({ x, y });
      const rows = block(keys[at], "table").rows;
      expect([rows.length - 1, numbers(rows.at(-1)[2]), ...numbers(rows.at(-1)[3])]).toEqual([
        updates,
        w,
        b,
      ]);
      for (const [u, v] of block(keys[at], "figure").grid.line)
        expect(w[0] * u + w[1] * v + b).toBeCloseTo(0);
    }
  },
);

test("the key's table is the book's", () => {
  const [section] = key(under()).sections;
  const steps = worked(printedPoints(section)).map(({ w, b }) => [...w, b]);
  const rows = block(section, "table").rows.slice(1);
  expect(rows.map((row) => [...numbers(row[2]), ...numbers(row[3])])).toEqual(steps);
});

test.each(Object.keys(courses))(
  "sheets for %s give nothing away, and LaTeX can set every sign",
  (course) => {
    for (const form of ["primal", "dual"]) {
      const assignment = under({ ...courses[course].options, form }, { course });
      const paper = sheets(assignment);
      const tables = paper.sections.map((section) => block(section, "table").rows);
      expect(new Set(tables.map((rows) => rows.length)).size).toBe(1);
      expect(tables.flatMap((rows) => rows.slice(1).flatMap((row) => row.slice(1))).join("")).toBe(
        "",
      );
      expect(paper.sections.filter((section) => block(section, "figure").grid.line)).toEqual([]);
      const everything = { ...assignment, questions: questionKinds.map(usually) };
      for (const each of [paper, key(assignment), sheets(everything), key(everything)])
        expect(paperLatex(each).join("")).not.toMatch(/[^\n -~·]/);
    }
  },
);

test("a sheet is in the course's notation and the reader's language", () => {
  const assignment = under({ tie: "positive" }, { labels: "binary", offset: "threshold" });
  const [english, chinese] = ["en", "zh"].map((lang) => sheets(assignment, seeds, lang));
  expect(block(english.sections[0], "prose").text).toMatch(
    /is \$1\$ if \$w·x ≥ θ\$, and \$0\$.*θ ← θ − η\(t − o\)/,
  );
  expect(block(chinese.sections[0], "prose").text).toContain("误分类");
  expect(paperLatex(chinese)[0]).toMatch(/xelatex.*ctex/s);
});

test("the key records the settings that give its problems", () => {
  const { settings } = key(under({ eta: 0.5, standardize: true }, { offset: "weight" }));
  expect(Object.fromEntries(new URLSearchParams(settings))).toEqual({
    data: "exercise",
    eta: "0.5",
    standardize: "true",
    offset: "weight",
    student: "ID",
  });
});

test("a student's name stays text", () => {
  const paper = sheets(under(), [{ id: "7", name: "<img src=x> $a_b$ \\input{x} 100% & ~" }]);
  expect(paperHtml(paper).join("")).toContain("&#60;img src=x&#62; $a_b$ \\input{x} 100% &#38; ~");
  expect(paperLatex(paper).join("")).toContain(
    "\\$a\\_b\\$ \\textbackslash{}input\\{x\\} 100\\% \\&",
  );
});

test("a range that is no range, an empty class and unfit options are refused", () => {
  for (const [first, last] of [
    [5, 4],
    [-1, 3],
    [1.5, 3],
    [1, 10_001],
  ]) {
    expect(refusal(() => studentsNumbered(first, last)).code).toBe("seed-range");
  }
  expect(refusal(() => sheets(under(), [])).code).toBe("class-size");
  expect(refusal(() => sheets(under({ margin: 1000 }))).code).toBe("no-exercise");
});
