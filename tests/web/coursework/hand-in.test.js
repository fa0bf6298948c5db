import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../../web/base/slices.js";
import { courseNames, courses } from "../../../web/courses/courses.js";
import { rowsOf } from "../../../web/engine/data.js";
import { assignmentOf } from "../../../web/io/coursework/assignment.js";
import { judgingLines } from "../../../web/io/coursework/gradebook/grades.js";
import { handInFrom, lineOf, linesIn } from "../../../web/io/coursework/hand-in.js";
import {
  homeworkLink,
  homeworkSettings,
  homeworkTerms,
  identityOf,
} from "../../../web/io/coursework/homework.js";
import {
  answerFrom,
  boxesOf,
  cellText,
  problemsOf,
  settingOf,
} from "../../../web/io/coursework/questions/problem.js";
import {
  askedFrom,
  questionKinds,
  usually,
} from "../../../web/io/coursework/questions/questions.js";
import { snapshotFrom } from "../../../web/io/settings/parse.js";
import { SettingsReader } from "../../../web/io/settings/reader.js";
import { fixture, lab, modelOf, refusal } from "../support/examples.js";

const questions = questionKinds.map(usually);
const read = (text) => linesIn(text).map(handInFrom);

const cell = fc.oneof(
  fc.integer(),
  fc.double({ noDefaultInfinity: true }).map((value) => value + 0),
  fc.constant(Number.NaN),
);
const handIns = fc.record({
  assignment: fc.nat(2 ** 32 - 1),
  student: fc.string({ unit: "grapheme", maxLength: 8 }),
  answers: fc.array(
    fc.array(cell).map((cells) => [...cells, 1]),
    { minLength: 1, maxLength: 5 },
  ),
});
const seeded = { seed: 28, numRuns: 200 };

test("a line survives wrapping, quoting, spaces, case and the words around it", () => {
  const between = fc.constantFrom("\n", "\r\n> ", "   ", "\u00a0", "\u00ad", "–");
  fc.assert(
    fc.property(handIns, between, fc.integer({ min: 1, max: 40 }), (handIn, gap, width) => {
      const line = lineOf(handIn);
      expect(line).toMatch(/^[A-Z][A-Z\d-]+$/);
      const wrapped = line
        .toLowerCase()
        .match(new RegExp(`.{1,${width}}`, "g"))
        .join(gap);
      expect(read(`Here is my line: "${wrapped}". Thank you!`)).toEqual([handIn]);
    }),
    seeded,
  );
});

test("a line that loses, gains or changes a character is damaged, and never another answer", () => {
  fc.assert(
    fc.property(handIns, fc.nat(), fc.constantFrom("", "77", "X"), (handIn, place, instead) => {
      const [line] = linesIn(lineOf(handIn));
      const at = 5 + (place % (line.length - 5));
      fc.pre(line[at] !== instead);
      expect(read(line.slice(0, at) + instead + line.slice(at + 1))).toEqual(["damaged"]);
    }),
    seeded,
  );
});

test("a cut line does not swallow the next, and a later version is told apart", () => {
  const handIn = { assignment: 1, student: "7", answers: [[1]] };
  const line = lineOf(handIn);
  expect(read(`${line.slice(0, 14)} sorry: ${line}`)).toEqual(["damaged", handIn]);
  expect(read(line.replace("PLHW1", "PLHW2"))).toEqual(["newer"]);
});

test("version 1 keeps its link, its problems, its line and its marks", () => {
  for (const { saved, link, student, problems, line, earned } of JSON.parse(
    fixture("homework-1.json"),
  )) {
    const assignment = assignmentOf(saved);
    expect(homeworkLink(assignment)).toBe(link);
    const posed = assignment.questions.map(({ kind }) =>
      lab.questions.pose(settingOf(assignment, kind, student)),
    );
    expect(posed.map(({ points, given }) => [rowsOf(points), [...points.y], given])).toEqual(
      problems,
    );
    const [marks] = finish(judgingLines(lab, assignment, [{ lines: linesIn(line) }])).values();
    expect(marks.map(({ earned, steps }) => `${earned}/${steps}`)).toEqual(earned);
  }
});

const variants = [
  {},
  { form: "dual" },
  { bias: false, start: 1 },
  { w0: [1, 0], b0: -1, order: "first" },
  { form: "dual", kernel: { type: "polynomial", degree: 2 } },
  { arithmetic: "float64", keep: "pocket", standardize: true },
];

test.each(courseNames)(
  "under %s, a key typed as the course writes it earns full marks",
  (course) => {
    for (const [at, variant] of variants.entries()) {
      const notation = { course, ...(at === 3 && { offset: "threshold" }) };
      const options = { ...courses[course].options, ...variant };
      const homework = { ...homeworkTerms({ options, notation }), name: "1", questions };
      for (const problem of problemsOf(lab, homework, at, "en")) {
        const typed = boxesOf(problem).map((box) => {
          const text = cellText(problem, box, problem.key, "en");
          return [box.at, { "×": "1", Yes: "1", No: "0" }[text] ?? text];
        });
        const answer = answerFrom(problem, Object.fromEntries(typed));
        const { earned, steps } = lab.questions.judge(
          settingOf(homework, problem.kind, at),
          answer,
        );
        expect([problem.kind, at, earned]).toEqual([problem.kind, at, steps]);
      }
    }
  },
);

test.each(courseNames)(
  "under %s, the student's page finds the instructor's identity in the link",
  (course) => {
    const shared = {
      x: [
        [0.5, -3],
        [1e-3, 2],
      ],
      y: [1, -1],
    };
    for (const [at, variant] of variants.entries()) {
      const { setup } = modelOf({
        options: { ...courses[course].options, ...variant },
        notation: { course },
      });
      const points = at % 2 ? shared : undefined;
      const homework = { ...homeworkTerms(setup), name: "第 3 周 & more", questions, points };
      const settings = Object.fromEntries(
        new URLSearchParams(homeworkLink(homework).split("#")[1]),
      );
      expect(settings).toEqual(homeworkSettings(homework));
      const opened = modelOf(snapshotFrom(lab, new SettingsReader(settings, expect.fail), []));
      const { training } = opened.run.problem;
      const found = {
        ...homeworkTerms(opened.setup),
        name: settings.assignment,
        questions: askedFrom(settings.questions),
        points: points && { x: rowsOf(training), y: [...training.y] },
      };
      expect(identityOf(found)).toBe(identityOf(homework));
    }
  },
);

test("an identity changes with what is asked, and not with the marks", () => {
  const homework = { options: {}, notation: {}, name: "A", questions };
  const others = [
    { name: "B" },
    { options: { eta: 2 } },
    { notation: { course: "mitx" } },
    { questions: questions.slice(1) },
  ];
  const identities = others.map((patch) => identityOf({ ...homework, ...patch }));
  expect(new Set([identityOf(homework), ...identities]).size).toBe(5);
  const reweighed = questions.map(({ kind }) => ({ kind, worth: 1 }));
  expect(identityOf({ ...homework, questions: reweighed, options: { eta: 1 } })).toBe(
    identityOf(homework),
  );
});

test("a file of another kind, of a later version, or with a part missing is refused by name", () => {
  const [{ saved }] = JSON.parse(fixture("homework-1.json"));
  const codes = [
    { format: "perceptron-lab" },
    { version: 2 },
    { questions: [] },
    { address: "javascript:1" },
  ].map((patch) => refusal(() => assignmentOf({ ...saved, ...patch })).code);
  expect(codes).toEqual([
    "not-an-assignment",
    "newer-assignment",
    "damaged-assignment",
    "damaged-assignment",
  ]);
});
