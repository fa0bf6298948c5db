import Papa from "papaparse";
import { expect, test } from "vitest";
import { finish } from "../../../web/base/slices.js";
import { courses } from "../../../web/courses/courses.js";
import { notationOf } from "../../../web/courses/writing.js";
import { pointsOf, rowsOf } from "../../../web/engine/data.js";
import { proposedLayout } from "../../../web/io/coursework/marking/columns.js";
import { marking, settled, tally } from "../../../web/io/coursework/marking/marks.js";
import { marksCsv } from "../../../web/io/coursework/marking/report.js";
import { readResponses } from "../../../web/io/coursework/marking/responses.js";
import { partsOfSheet } from "../../../web/io/coursework/marking/submission.js";
import { seedFor, studentsNumbered } from "../../../web/io/coursework/students.js";
import { classOf, logOf, visited, worked } from "../../support/students.js";
import { workbook } from "../read-workbooks.js";
import { lab, textbook } from "../support/examples.js";

const plain = { options: {}, notation: {} };

function problemOf(id) {
  const points = lab.exercise(seedFor(id));
  return { x: rowsOf(points), y: [...points.y] };
}

const stepsOf = (id, fault) => worked(problemOf(id), fault);

const finalOf = ({ w, b }) => `w = (${w.join(", ")}), b = ${b}`;

const withSlip = (step) => ({ ...step, w: [step.w[0] + 10, step.w[1]] });

const savedRows = (responses, marks) =>
  Papa.parse(marksCsv(responses, marks, notationOf({}, {}), "en").trim(), { header: true }).data;

/**
 * Marks a file by its proposed columns, for all that a sheet asks unless less is named. An outcome
 * is a row's verdict, or else why it is one to look at.
 */
async function marked(file, { encoding, roles, ...given } = {}) {
  const content = Array.isArray(file) ? Papa.unparse(file) : file;
  const responses = await readResponses(new Blob([content]), { encoding });
  const { assignment = plain, asked = partsOfSheet(assignment.options), points } = given;
  const layout = { ...proposedLayout(responses), ...(roles && { roles }) };
  const marks = finish(marking(lab, { assignment, asked, points }, responses.rows, layout));
  const outcomes = marks.map(({ verdict, doubt }) => verdict ?? `? ${doubt}`);
  return { responses, marks, outcomes, rows: savedRows(responses, marks) };
}

/** The outcomes of several answers to problem 7, whose run has seven updates. */
async function outcomesOf(answers, given) {
  const file = answers.map((answer) => ({ id: "7", answer }));
  return (await marked(file, { roles: ["student", "work"], ...given })).outcomes;
}

const seven = stepsOf("7");
const end = seven.at(-1);

test("a class's logs get their verdicts, first wrong updates and faults, with a count of each", async () => {
  const students = classOf(120);
  const { marks, rows } = await marked(
    students.map(({ id, fault }) => ({
      "Student ID": id,
      Answer: logOf(stepsOf(id, fault)),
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
  const slipped = seven.map((step, at) => (at < 2 ? step : withSlip(step)));
  const { rows } = await marked(
    [slipped, seven.slice(0, 2)].map((work) => ({ id: "7", answer: logOf(work) })),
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
  const { outcomes } = await marked(file, { asked: ["weights", "updates"] });
  expect(outcomes.slice(0, 20)).toEqual(Array(20).fill("right"));
  expect(outcomes.slice(20)).not.toContain("right");
});

test.each([[["table", "weights", "updates"]], [["weights"]], [["updates"]]])(
  "a remark, or a piece of the weights, gets no mark where %j is asked for",
  async (asked) => {
    const pieces = ["I got stuck after 7 steps", "I gave up after 7 updates", `b = ${end.b}`];
    const { marks } = await marked(
      [...pieces, `w = (${end.w})`].map((answer) => ({ id: "7", answer })),
      { asked, roles: ["student", "work"] },
    );
    expect(marks.map(({ verdict }) => verdict)).toEqual(Array(4).fill(undefined));
  },
);

test("a table is whole only if it has every update, with its b", async () => {
  const closing = `\nfinal: ${finalOf(end)}`;
  const whole = [
    logOf(seven),
    `${finalOf({ w: [0, 0], b: 0 })}\n${seven.map(finalOf).join("\n")}`,
    logOf(seven.slice(0, -1)) + closing,
  ];
  const partial = [
    `${finalOf(end)}, updates = 7`,
    logOf(seven.slice(0, -2)) + closing,
    `${logOf(seven.slice(0, 2))}\n...\n${logOf([end])}`,
    logOf(seven).replace(/, b = .*/g, "") + closing,
  ];
  expect(await outcomesOf(whole)).toEqual(whole.map(() => "right"));
  expect(await outcomesOf(partial)).toEqual(partial.map(() => "? missing"));
  expect(await outcomesOf(partial, { asked: ["weights"] })).toEqual(partial.map(() => "right"));
});

test("the last line of a table that stops short is not taken for the final weights", async () => {
  const answers = [seven, seven.slice(0, 3)].map((steps) => `${logOf(steps)}\nupdates = 7`);
  const outcomes = await outcomesOf(answers, { asked: ["weights", "updates"] });
  expect(outcomes).toEqual(["right", "? missing"]);
});

test("a table with a line for each visit is whole only if it reaches the last update", async () => {
  const visits = visited(problemOf("7"));
  const closing = `\nfinal: ${finalOf(end)}`;
  const answers = [visits, visits.slice(0, 8)].map((lines) => logOf(lines) + closing);
  expect(await outcomesOf(answers)).toEqual(["right", "? missing"]);
});

test("a slip costs the mark only where that part was asked for", async () => {
  const wrongCount = `${finalOf(end)}, updates = 9`;
  const wrongLine = `${logOf(seven.with(3, withSlip(seven[3])))}\nfinal: ${finalOf(end)}`;
  expect(await outcomesOf([wrongCount, wrongLine], { asked: ["weights"] })).toEqual([
    "right",
    "right",
  ]);
  expect(await outcomesOf([wrongCount], { asked: ["weights", "updates"] })).toEqual(["unmatched"]);
  expect(await outcomesOf([wrongLine])).toEqual(["unmatched"]);
});

test("two tries at the final weights get no mark, though the second is right", async () => {
  const hedged = `${finalOf(withSlip(end))}\n${finalOf(end)}`;
  expect(await outcomesOf([hedged], { asked: ["weights"] })).toEqual(["? unclear"]);
});

test("a value that has a column of its own must be in it", async () => {
  const file = ["7", ""].map((count) => ({ id: "7", Table: logOf(seven), Updates: count }));
  const { rows } = await marked(file);
  expect(rows).toMatchObject([
    { verdict: "right" },
    { verdict: "to-look-at", note: expect.stringContaining("not found: the number of updates") },
  ]);
  expect(
    (await marked(file, { asked: ["updates"], roles: ["student", "unused", "updates"] })).outcomes,
  ).toEqual(["right", "? noAnswer"]);
});

test("the dual form asks for the Gram matrix, α and w, as its sheet does", async () => {
  const assignment = { options: { form: "dual" }, notation: {} };
  const { x } = problemOf("7");
  const gram = x.map(([p, q]) => x.map(([r, s]) => p * r + q * s));
  const alphaAfter = (steps) => x.map((_, at) => steps.filter(({ point }) => point === at).length);
  const table = seven
    .map(({ b }, at) => `α = (${alphaAfter(seven.slice(0, at + 1))}), b = ${b}`)
    .join("\n");
  const [matrix, closing] = [`Gram = ${JSON.stringify(gram)}`, `final: ${finalOf(end)}`];
  const answers = [
    [matrix, table, closing],
    [table, closing],
    [matrix, table],
  ];
  expect(
    await outcomesOf(
      answers.map((lines) => lines.join("\n")),
      { assignment },
    ),
  ).toEqual(["right", "? missing", "? missing"]);
});

test("weights that are right for the middle of the run may be chance, and get no mark", async () => {
  expect(await outcomesOf([finalOf(seven[1])], { asked: ["weights"] })).toEqual(["? chance"]);
});

test("final weights that another random order could give get no mark", async () => {
  const assignment = { options: { order: "random" }, notation: {} };
  // With so many points, not every order is tried.
  const x = Array.from({ length: 12 }, (_, at) => [at + 1, (5 * at) % 7]);
  const data = { x, y: x.map(([p, q]) => (p > q + 3 ? 1 : -1)) };
  const { w, b } = lab.train(data, { order: "random", seed: 99 });
  const given = { assignment, asked: ["weights"], points: pointsOf(data) };
  expect(await outcomesOf([finalOf({ w, b })], given)).toEqual(["? untraced"]);
});

test("a class that wrote each update in a column of its own is right, however few needed the last", async () => {
  const file = studentsNumbered(1, 30).map(({ id }) => {
    const steps = stepsOf(id);
    const updates = Array.from({ length: 10 }, (_, at) => [
      `Update ${at + 1}`,
      steps[at] ? finalOf(steps[at]) : "",
    ]);
    return { "Problem number": id, ...Object.fromEntries(updates), "Hours of work": "2" };
  });
  expect(file.filter((row) => row["Update 9"]).length).toBeGreaterThan(0);
  expect((await marked(file)).outcomes).toEqual(Array(30).fill("right"));
});

test("work under another student's id gets no mark, and is said to fit no problem", async () => {
  const file = studentsNumbered(1, 60).map(({ id }) => ({
    id: `${Number(id) + 1000}`,
    answer: logOf(stepsOf(id)),
  }));
  const { marks, outcomes } = await marked(file);
  expect(marks.filter(({ verdict }) => verdict)).toEqual([]);
  expect(outcomes).toContain("? fitsNoProblem");
});

test("where an id can pick two problems, the work says which", async () => {
  const { marks } = await marked([
    { id: "No. 2023001", answer: logOf(stepsOf("2023001")) },
    { id: "No.2023002", answer: logOf(stepsOf("2023002", "wrong-sign")) },
    { id: "PB 2100007", answer: logOf(stepsOf("pb2100007")) },
  ]);
  expect(marks).toMatchObject([
    { seed: 2023001, verdict: "right" },
    { seed: 2023002, verdict: "fault" },
    { seed: seedFor("pb2100007"), verdict: "right" },
  ]);
  const countAlone = await marked([{ id: "No. 7", Updates: "7" }], { asked: ["updates"] });
  expect(countAlone.outcomes).toEqual(["? whichProblem"]);
});

test("Moodle's lines are put back, and what it may have cut off gets no mark", async () => {
  const flattened = (steps) => steps.map(finalOf).join("    ");
  const slipped = seven.with(3, withSlip(seven[3]));
  const answers = [stepsOf("Ada Lovelace"), seven.slice(0, 3), slipped].map(flattened);
  const file = answers.map((answer, at) => ({
    "Last name": at === 0 ? "Lovelace" : "",
    "First name": at === 0 ? "Ada" : "7",
    "Response 1": answer,
  }));
  const { marks, outcomes } = await marked(file, { roles: ["student", "student", "work"] });
  expect(outcomes).toEqual(["right", "? cutOff", "unmatched"]);
  expect(marks[0].answer).toBe(stepsOf("Ada Lovelace").map(finalOf).join("\n"));
});

test("tables in two columns are right if they make one run, and otherwise get no mark", async () => {
  const halves = { id: "7", First: logOf(seven.slice(0, 4)), Second: logOf(seven.slice(4)) };
  const twice = { id: "7", First: logOf(seven), Second: logOf(seven) };
  expect((await marked([halves, twice])).outcomes).toEqual(["right", "? joinedTables"]);
});

test("a text that breaks off in the middle of a line is not called unfinished", async () => {
  expect(await outcomesOf([`${logOf(seven.slice(0, 3))}\nw =`])).toEqual(["? cutOff"]);
});

test("the saved file says whose each mark is, and how a row to look at was read", async () => {
  const file = [logOf(seven), finalOf(end), finalOf(end)].map((answer) => ({ id: "7", answer }));
  const { responses, marks } = await marked(file);
  const read_as = "Result: w = (4, 3), b = −1";
  expect(savedRows(responses, marks.with(2, settled(marks[2], "wrong")))).toMatchObject([
    { verdict: "right", marked_by: "lab", read_as: "" },
    { verdict: "to-look-at", marked_by: "", read_as },
    { verdict: "wrong", marked_by: "instructor", read_as },
  ]);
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
    const assignment = { options, notation };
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
    for (const [file, asked] of [
      [inOneCell, [written.dual ? "alpha" : "weights"]],
      [inColumns, ["weights", "updates"]],
    ]) {
      expect((await marked(file, { assignment, asked })).outcomes).toEqual(ends.map(() => "right"));
    }
  },
);

test("a class that had the same points is marked against those", async () => {
  const question = { asked: ["weights"], points: pointsOf(textbook) };
  const { rows } = await marked(
    'name,answer\nAda,"w = (1, 1), b = -3"\n,"w = (9, 8), b = 1"',
    question,
  );
  expect(rows).toMatchObject([
    { verdict: "right", seed: "" },
    { verdict: "unmatched", mistakes: "1" },
  ]);
});

test("a row that cannot be read says why, and spoils no other", async () => {
  const right = JSON.stringify(logOf(stepsOf("5")).split("\n").at(-1).slice(4));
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
    { asked: ["weights"] },
  );
  expect(rows.map(({ verdict }) => verdict)).toEqual([...Array(6).fill("to-look-at"), "right"]);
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

test("a name that is decoded wrongly gets no mark until the encoding is chosen", async () => {
  const gbk = Buffer.from(`Name,Answer\n\xcd\xf5\xb7\xbc,"${logOf(stepsOf("王芳"))}"\n`, "latin1");
  expect((await marked(gbk)).outcomes).toEqual(["? fitsNoProblem"]);
  expect((await marked(gbk, { encoding: "gb18030" })).rows).toMatchObject([
    { Name: "王芳", verdict: "right" },
  ]);
});

test("an id that a program has damaged is not marked, and one beside a name is", async () => {
  const answer = logOf(stepsOf("2023001"));
  const ids = ["??", "\ufffd\ufffd", "2E+06", "2023001 张三", "2023001.0"];
  const { outcomes } = await marked(ids.map((id) => ({ id, answer })));
  expect(outcomes).toEqual(["? lostLetters", "? lostLetters", "? roundedId", "right", "right"]);
});

test("a GBK export is read, names and all", async () => {
  // 序号,姓名,最终答案 and then 1,张三.
  const start = Buffer.from("d0f2bac52cd0d5c3fb2cd7eed6d5b4f0b0b80d0a312cd5c5c8fd2c", "hex");
  const { rows } = await marked(Buffer.concat([start, Buffer.from(`"${logOf(stepsOf("张三"))}"`)]));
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
    logOf(stepsOf("202300100200")),
  ];
  const { rows } = await marked(workbook({ Sheet1: [head, row] }));
  expect(rows).toMatchObject([{ seed: "202300100200", verdict: "right", "Your steps": row[6] }]);
});
