import Papa from "papaparse";
import { expect, test } from "vitest";
import { finish } from "../../../web/base/slices.js";
import { courses } from "../../../web/courses/courses.js";
import { notationOf } from "../../../web/courses/writing.js";
import { pointsOf, rowsOf } from "../../../web/engine/data.js";
import { guessRoles } from "../../../web/io/coursework/marking/columns.js";
import { marking, tally } from "../../../web/io/coursework/marking/marks.js";
import { marksCsv } from "../../../web/io/coursework/marking/report.js";
import { readResponses } from "../../../web/io/coursework/marking/responses.js";
import { seedFor, studentsNumbered } from "../../../web/io/coursework/students.js";
import { classOf, logOf, worked } from "../../support/students.js";
import { workbook } from "../read-workbooks.js";
import { lab, textbook } from "../support/examples.js";

const plain = { options: {}, notation: {} };

function problemOf(id) {
  const points = lab.exercise(seedFor(id));
  return { x: rowsOf(points), y: [...points.y] };
}

/** The marks, and the rows of the file that is given back. */
async function marked(file, question = { assignment: plain }, encoding = undefined) {
  const responses = await readResponses(
    new Blob([Array.isArray(file) ? Papa.unparse(file) : file]),
    encoding,
  );
  const marks = finish(marking(lab, question, responses, guessRoles(responses)));
  const { data: rows } = Papa.parse(marksCsv(responses, marks, "en").trim(), { header: true });
  return { marks, rows, verdicts: marks.map(({ verdict }) => verdict) };
}

test("a class's logs get their verdicts, first wrong updates and faults, with a count of each", async () => {
  const students = classOf(120);
  const { marks, rows } = await marked(
    students.map(({ id, fault }) => ({
      "Student ID": id,
      Answer: logOf(worked(problemOf(id), fault)),
    })),
  );
  expect(
    marks.map(({ verdict, fault, firstWrongUpdate }) => [verdict, fault, firstWrongUpdate]),
  ).toEqual(
    students.map(({ fault }) => (fault ? ["fault", fault, 1] : ["right", undefined, undefined])),
  );
  expect(tally(marks, ({ fault }) => fault)[0]).toEqual(["wrong-sign", 36]);
  expect(rows[1]).toMatchObject({ seed: "2023001", fault: "wrong-sign", fault_count: "36" });
});

test("a slip is placed at its update, and work that stops short is unfinished", async () => {
  const steps = worked(problemOf("7"));
  const slipped = steps.map((step, at) =>
    at < 2 ? step : { ...step, w: [step.w[0] + 10, step.w[1]] },
  );
  const { rows } = await marked(
    [slipped, steps.slice(0, 2)].map((work) => ({ id: "7", answer: logOf(work) })),
  );
  expect(rows).toMatchObject([
    { verdict: "unmatched", first_wrong_update: "3" },
    { verdict: "unfinished" },
  ]);
  expect(rows[0].note).toContain("same student");
});

test("final values are read from columns of their own, however they are typed", async () => {
  const writings = [
    (w) => `(${w})`,
    (w) => w.join(" "),
    (w) => `（${w.join("，")}）`,
    (w) => `w = [${w.join(", ")}]`,
  ];
  const file = studentsNumbered(1, 40).map(({ id }, at) => {
    const { w, b, updates } = lab.train(problemOf(id));
    return {
      "1、学号": id,
      "2、最终的w": writings[at % 4](w),
      "3、b": b + (at >= 20),
      "4、更新次数": updates,
    };
  });
  const { verdicts } = await marked(file);
  expect(verdicts.slice(0, 20)).toEqual(Array(20).fill("right"));
  expect(verdicts.slice(20)).not.toContain("right");
});

const assignments = [
  ...Object.entries(courses).map(([course, { options }]) => [course, options, { course }]),
  ["a threshold", { tie: "positive" }, { labels: "binary", offset: "threshold" }],
  ["the dual form", { form: "dual" }, {}],
  ["no bias", { bias: false }, {}],
  ["standardising", { standardize: true }, {}],
  ["a lift", { lift: [[0, 1]] }, {}],
  ["batch descent", { order: "batch" }, {}],
];

test.each(assignments)(
  "under %s the key's own answer is right, as a sheet asks for it",
  async (_, options, notation) => {
    const written = notationOf(notation, options);
    const question = { assignment: { options, notation } };
    const ends = studentsNumbered(1, 15).map(({ id }) => ({
      id,
      ...lab.train(lab.exercise(Number(id), options), options),
    }));
    const inOneCell = ends.map(({ id, w, b, alpha }) => ({
      id,
      answer: written.weights({ w, b, alpha: written.dual ? alpha : undefined }),
    }));
    const inColumns = ends.map(({ id, w, b, updates }) => ({
      id,
      [written.symbols.w]: written.vector(written.entries({ w, b })),
      ...(written.learnsOffset && { [written.symbols.b]: written.offset(b) }),
      Updates: updates,
    }));
    for (const file of [inOneCell, inColumns]) {
      expect((await marked(file, question)).verdicts).toEqual(ends.map(() => "right"));
    }
  },
);

test("a class that had the same points is marked against those", async () => {
  const question = { assignment: plain, points: pointsOf(textbook) };
  const { rows } = await marked(
    'name,answer\nAda,"w = (1, 1), b = -3"\n,"w = (3, 3), b = 1"',
    question,
  );
  expect(rows).toMatchObject([
    { verdict: "right", seed: "" },
    { verdict: "unfinished", mistakes: "1" },
  ]);
});

test("a row that cannot be read says why, and spoils no other", async () => {
  const right = JSON.stringify(
    logOf(worked(problemOf("5")))
      .split("\n")
      .at(-1)
      .slice(4),
  );
  const { rows } = await marked(
    [
      "id,answer",
      "1,no idea",
      "2,(空)",
      ',"b = 1"',
      '2.02301E+11,"b = 1"',
      "3,w=(1,2)",
      '4,"w = (1, 2, 3, 4, 5)',
      `5,${right}`,
    ].join("\n"),
  );
  expect(rows.map(({ verdict }) => verdict)).toEqual([...Array(6).fill("unreadable"), "right"]);
  expect(rows.map(({ note }) => note).join("|")).toMatch(
    /No answer found.*no answer.*number is empty.*rounded.*too many cells.*stray quote/,
  );
  expect(rows[4].answer).toBe("w=(1,2)");
});

test("students' text comes back as text, with its lines", async () => {
  const cells = [
    ['=HYPERLINK("x")', `'=HYPERLINK("x")`],
    ["+1+1", "'+1+1"],
    ["-2+3", "'-2+3"],
    ["@SUM(A1)", "'@SUM(A1)"],
    [" \t=1", " \t'=1"],
    ["＝1", "'＝1"],
    ["a;=1", "a;'=1"],
    ['a; "=1"', `a;' "=1"`],
    ["b = 1\n=2", "b = 1\n'=2"],
    ["-3", "-3"],
    ["1;-2.5\n-3", "1;-2.5\n-3"],
  ];
  const { rows } = await marked(cells.map(([given]) => ({ name: given, "=answer": given })));
  expect(rows.map((row) => [row.name, row["'=answer"]])).toEqual(
    cells.map(([, safe]) => [safe, safe]),
  );
});

test("a name whose encoding is a guess is never marked against another student's problem", async () => {
  const file = (bytes, id, fault) =>
    Buffer.from(`Name,Answer\n${bytes},"${logOf(worked(problemOf(id), fault))}"\n`, "latin1");
  const gbk = file("\xcd\xf5\xb7\xbc", "王芳");
  expect((await marked(gbk)).rows).toMatchObject([
    { verdict: "unreadable", seed: "", note: expect.stringContaining("Choose the encoding") },
  ]);
  expect((await marked(gbk, undefined, "gb18030")).rows).toMatchObject([
    { Name: "王芳", verdict: "right" },
  ]);
  // Work that fits the name's problem needs no choice.
  expect((await marked(file("José", "José"))).verdicts).toEqual(["right"]);
  expect((await marked(file("José", "José", "wrong-sign"))).verdicts).toEqual(["fault"]);
});

test("an id that a program has damaged is not marked, and one beside a name is", async () => {
  const answer = logOf(worked(problemOf("2023001")));
  const ids = ["??", "\ufffd\ufffd", "2E+06", "2023001 张三", "2023001.0"];
  const { verdicts } = await marked(ids.map((id) => ({ id, answer })));
  expect(verdicts).toEqual(["unreadable", "unreadable", "unreadable", "right", "right"]);
});

test("a GBK export is read, names and all", async () => {
  // 序号,姓名,最终答案 and then 1,张三.
  const start = Buffer.from("d0f2bac52cd0d5c3fb2cd7eed6d5b4f0b0b80d0a312cd5c5c8fd2c", "hex");
  const { rows } = await marked(
    Buffer.concat([start, Buffer.from(`"${logOf(worked(problemOf("张三")))}"`)]),
  );
  expect(rows).toMatchObject([{ 姓名: "张三", verdict: "right" }]);
});

test("a workbook is marked as its CSV is, with student numbers stored as numbers", async () => {
  const head = [
    "ID",
    "Start time",
    "Completion time",
    "Email",
    "Name",
    "Student number",
    "Your steps",
  ];
  const row = [
    1,
    46083.4,
    46083.5,
    "anonymous",
    null,
    202300100200,
    logOf(worked(problemOf("202300100200"))),
  ];
  const { rows } = await marked(workbook({ Sheet1: [head, row] }));
  expect(rows).toMatchObject([{ seed: "202300100200", verdict: "right", "Your steps": row[6] }]);
});
