import Papa from "papaparse";
import { expect, test } from "vitest";
import { finish } from "../../../web/base/slices.js";
import { readClassList } from "../../../web/io/coursework/class-list.js";
import { collectionOf } from "../../../web/io/coursework/gradebook/collection.js";
import { entriesOf } from "../../../web/io/coursework/gradebook/entries.js";
import { gradesCsv } from "../../../web/io/coursework/gradebook/exports.js";
import { gradesOf, judgingLines } from "../../../web/io/coursework/gradebook/grades.js";
import { Roll } from "../../../web/io/coursework/gradebook/roll.js";
import { lineOf } from "../../../web/io/coursework/hand-in.js";
import { identityOf } from "../../../web/io/coursework/homework.js";
import { lab, textbook } from "../support/examples.js";

const homework = {
  options: {},
  notation: {},
  name: "=Week 1",
  questions: [{ kind: "bound", worth: 5 }],
  points: { x: textbook.x, y: textbook.y },
};
const identity = identityOf(homework);
const [right, half] = [
  [5.1, 117],
  [5, 112.7],
];
const line = (student, cells = right, assignment = identity) =>
  lineOf({ assignment, student, answers: [cells] });

function marked(list, [head, ...rows], decisions = {}) {
  const collection = {
    ...collectionOf("f.csv", { head, rows: rows.map((cells) => ({ cells })) }),
    ...decisions,
  };
  const roll = new Roll(readClassList(list).students);
  const who = roll.columnsIn(collection);
  const entries = entriesOf(collection, { roll, identity, who });
  const judged = finish(judgingLines(lab, homework, collection.rows));
  const grades = gradesOf(homework, roll.people, entries, judged, collection.marks);
  return {
    who,
    entries,
    grades,
    troubles: entries.map(({ trouble }) => trouble),
    totals: Object.fromEntries(grades.map(({ person, total }) => [person.id, total])),
  };
}

const list = "学号,姓名,班级\n0071,张三,一班\n0072,李四,一班\n0073,王五,一班";

test("a row is matched by a name that only the class list ties to the id", () => {
  const rows = [
    ["班级", "姓", "名", "答案"],
    ["一班", "张", "三", line("71")],
    ["一班", "李", "四", line("0071")],
    ["一班", "王", "五", line("0073", half)],
  ];
  const { who, troubles, totals } = marked(list, rows);
  expect(who).toEqual([1, 2]);
  expect(troubles).toEqual([undefined, "other-id", undefined]);
  expect(totals).toEqual({ "0071": 5, "0072": undefined, "0073": 2.5 });
});

test("a line under a mistyped id can be counted for its row's student, on the problem that it was for", () => {
  const rows = [
    ["学号", "答案"],
    ["71", line("71")],
    ["72", line("27", half)],
  ];
  const { key } = marked(list, rows).entries[1];
  expect(marked(list, rows, { counted: { [key]: "0072" } }).totals["0072"]).toBe(2.5);
});

test("different lines wait for a choice, and the same line twice counts once", () => {
  const rows = [
    ["id", "a"],
    ["71", line("71", half)],
    ["71", line("71")],
    ["72", line("72")],
    ["72", line("72")],
  ];
  const { troubles, totals, entries } = marked(list, rows);
  expect(troubles).toEqual(["repeat", "repeat", undefined, "copy"]);
  expect(totals).toEqual({ "0071": undefined, "0072": 5, "0073": undefined });
  expect(marked(list, rows, { counted: { [entries[0].key]: "0071" } }).totals["0071"]).toBe(2.5);
});

test("a stranger, another assignment's line and a row with no line get no mark", () => {
  const rows = [
    ["id", "a"],
    ["99", line("99")],
    ["71", line("71", right, 5)],
    ["72", "I was ill"],
    ["Average", ""],
  ];
  const { troubles, totals } = marked(list, rows);
  expect(troubles).toEqual(["not-listed", "other-assignment", "no-line"]);
  expect(Object.values(totals)).toEqual([undefined, undefined, undefined]);
});

test("with no class list and no header, each line's own id and its row's address are used", () => {
  const { who, grades } = marked("", [
    ["a@example.org", line("7")],
    ["b@example.org", line("8", half)],
  ]);
  expect(who).toEqual([]);
  expect(grades.map(({ person, total }) => [person.id, person.email, total])).toEqual([
    ["7", "a@example.org", 5],
    ["8", "b@example.org", 2.5],
  ]);
});

test("with no class list, one line from two addresses waits for a choice", () => {
  const rows = ["eve@example.org", "zhang@example.org"].map((from) => [from, line("７ 张三")]);
  const { troubles, entries } = marked("", rows);
  expect(troubles).toEqual(["repeat", "repeat"]);
  const { grades } = marked("", rows, { counted: { [entries[1].key]: "7" } });
  expect(grades.map(({ person }) => [person.id, person.email])).toEqual([
    ["7", "zhang@example.org"],
  ]);
});

test("a choice outlasts an export with other columns", () => {
  const rows = [
    ["id", "a"],
    ["71", line("71", half)],
    ["71", line("71")],
  ];
  const counted = { [marked(list, rows).entries[0].key]: "0071" };
  const later = rows.map((row, at) => [at === 0 ? "Time" : `9:0${at}`, ...row]);
  expect(marked(list, later, { counted }).totals["0071"]).toBe(2.5);
});

test("a mark by hand is never more than the questions now carry", () => {
  expect(marked(list, [["71", line("71")]], { marks: { 71: 8 } }).totals["0071"]).toBe(5);
});

test("numbers that no page would write leave one student unmarked, and not the class", () => {
  const trace = { ...homework, questions: [{ kind: "trace", worth: 1 }] };
  const lines = [1e300, 3].map((w) =>
    line("7", [1, Number.NaN, Number.NaN, w, 3, 1], identityOf(trace)),
  );
  const { rows } = collectionOf("f", {
    head: ["a"],
    rows: lines.map((each) => ({ cells: [each] })),
  });
  expect([...finish(judgingLines(lab, trace, rows)).keys()]).toEqual(rows[1].lines);
});

test("the export has a number and a line of feedback, keeps text as text, and leaves out the unmarked", () => {
  const rows = [
    ["id", "a"],
    ["71", line("71", half)],
  ];
  const { grades } = marked(list.replace("李四", "=李四"), rows, { marks: { 72: 1 } });
  expect(Papa.parse(gradesCsv("moodle", homework, grades, "en").trim()).data).toEqual([
    ["ID number", "Email address", "Full name", "'=Week 1", "Feedback"],
    ["0071", "", "张三", "2.5", "Bound the updates 2.5/5 (R leaves out the input of 1)."],
    ["0072", "", "'=李四", "1", "Your instructor set the mark to 1."],
  ]);
});
