import { execFileSync } from "node:child_process";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { finish } from "../../web/base/slices.js";
import { pointsOf, rowsOf } from "../../web/engine/data.js";
import { readData } from "../../web/index.js";
import { dataExport } from "../../web/io/export/data.js";
import { csvLine } from "../../web/io/export/escape.js";
import { exercisesExport } from "../../web/io/export/exercises.js";
import { modelExport } from "../../web/io/export/model.js";
import { numpyExport } from "../../web/io/export/numpy.js";
import { tableExport } from "../../web/io/export/table.js";
import { Run } from "../../web/model/run.js";
import { sourceNamed } from "../../web/model/setup.js";
import { asciiName } from "../../web/notation/ascii.js";
import { python } from "../support/python.js";
import { lab, modelOf, textbook } from "./support/examples.js";

const written = (job) => finish(job).join("");
const awkward = ['=cmd|"a",b', "\\input{x}_%<b>*\n'''\"\"\""];

function runAt(step, options = {}) {
  return modelOf({ options, position: { step, picks: [] } }).run;
}

test("the table is the book's in each format", () => {
  expect(written(tableExport(runAt(2), "csv"))).toBe(
    "\ufeffk,point,w_1,w_2,b\r\n0,,0,0,0\r\n1,1,3,3,1\r\n2,3,2,2,0\r\n",
  );
  expect(written(tableExport(runAt(7), "md"))).toContain(
    "| 7 | x₃ | (1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3 |",
  );
  expect(written(tableExport(runAt(7), "tex"))).toContain(
    "$7$ & $x_{3}$ & $(1, 1)$ & $-3$ & $x^{(1)} + x^{(2)} - 3$ \\\\",
  );
  expect(written(tableExport(runAt(7, { form: "dual" }), "md"))).toContain(
    "| 7 | x₃ | 2 | 0 | 5 | −3 |",
  );
});

test("the table of visits exports like the other, in the course's notation", () => {
  const { run } = modelOf({
    source: { kind: "example", name: "cs188" },
    options: { tie: "positive", b0: -1, maxPasses: 1 },
    notation: { course: "cs188" },
    position: { step: "end", picks: [] },
  });
  const csv = written(tableExport(run, "csv")).split("\r\n");
  expect(csv[0]).toBe(
    "\ufeffpass,updates_in_pass,point,f_0,f_1,f_2,target,net,output,delta_w_0,delta_w_1,delta_w_2,w_0,w_1,w_2",
  );
  expect(csv.slice(5)).toEqual([
    "1,1,4,1,3,4,1,17,1,,,,0,3,2",
    "1,2,5,1,2,3,-1,12,1,-1,-2,-3,-1,1,-1",
    "",
  ]);
  expect(written(tableExport(run, "md"))).toContain("| pass | i | f | y\\* | w·f | y | Δw | w |");
  const latex = written(tableExport(run, "tex"));
  expect(latex).toContain("pass & $i$ & $f$ & $y^{*}$ & $w\\cdot f$ & $y$ & $\\Delta w$ & $w$");
  expect(latex).toMatch(/^[ -~\n]+Updates in each pass: 2\.\n\\par\}\n$/);
});

test.each([
  ["密度", /^% Compile with XeLaTeX.*\n% \\usepackage.*\{ctex\}\n%.*Noto Serif CJK/],
  ["θ", /^% Compile with XeLaTeX.*\n% \\usepackage\{fontspec\}\n%.*DejaVu/],
  ["Größe", /^% \\usepackage\[T1\]\{fontenc\}/],
  ["width", /^[^%]+$/],
])("LaTeX with the name %s starts with what it needs", (name, needs) => {
  expect(written(tableExport(runAt(1), "tex", { features: [name, "b"] }))).toMatch(needs);
});

test("a reader's names stay text in CSV, Markdown and LaTeX", () => {
  expect(written(dataExport(pointsOf(textbook), { features: awkward }))).toMatch(
    /^\ufeff"'=cmd\|""a"",b",/,
  );
  const key = (format) =>
    written(tableExport(runAt(0), format, { features: awkward }))
      .split("\n")
      .find((line) => line.includes("cmd"));
  expect(key("md")).not.toMatch(/[<>|*_\\"]/);
  expect(key("tex")).toContain("\\textbackslash{}input\\{x\\}\\_\\%\\textless{}b\\textgreater{}");
});

test("exported data reads back as the same points", async () => {
  const points = pointsOf({
    x: [
      [1 / 3, -1e-40],
      [1234.567, 0],
    ],
    y: [-1, 1],
  });
  const read = await readData(
    new TextEncoder().encode(written(dataExport(points, { features: ["=密度", "b;c"] }))),
  );
  expect(read).toMatchObject({ x: rowsOf(points), y: [-1, 1], features: ["=密度", "b;c"] });
});

/** Names of two or more signs, most of which mean something to a spreadsheet. */
const signs = fc.string({
  unit: fc.constantFrom(..."=+-@＝;;\t\n\r,\"' \0(|a密"),
  minLength: 2,
  maxLength: 8,
});

test("no text starts a formula, wherever a spreadsheet splits the line", () => {
  fc.assert(
    fc.property(fc.array(signs, { minLength: 1, maxLength: 3 }), (texts) => {
      const line = csvLine(texts);
      const [byCommas] = Papa.parse(line, { delimiter: ",", newline: "\r\n" }).data;
      expect(byCommas).toHaveLength(texts.length);
      for (const cell of [...byCommas, ...line.split(/[;\t\r\n]/)])
        expect(cell.replaceAll("\0", "")).not.toMatch(/^["\s]*[=+\-@＝]/);
    }),
    { numRuns: 2000 },
  );
});

test("a call cannot join the negative number that starts its line", () => {
  expect(csvLine([-1, "5+SUM(A1)", "5+cmd|x"])).toBe('-1,"5+SUM(A1)","5+cmd|x"\r\n');
});

test.each([
  "a;=1+1",
  "a; -b;@c",
  'a;"=1"',
  "a\t=1",
  "a\n+b",
  "'=a",
  "a;'=b",
  "a;-1",
  "a;'b",
  "length (cm)",
])("the name %j reads back from exported data, as a feature and as a class", async (name) => {
  const points = pointsOf({ x: textbook.x, y: [0, 1, 2], classCount: 3 });
  const names = { features: [name, "other"], classes: [name, "x", "z"] };
  const read = await readData(new TextEncoder().encode(written(dataExport(points, names))), {
    classes: "all",
  });
  expect(read).toMatchObject({ x: textbook.x, ...names });
});

test("data has the labels of the notation, and several classes have their names", () => {
  const { run } = modelOf({ options: { tie: "positive" }, notation: { labels: "binary" } });
  expect(written(dataExport(run.points, {}, run.notation))).toMatch(/\r\n4,3,1\r\n1,1,0\r\n$/);
  const points = pointsOf({ x: [[1], [2]], y: [2, 0], classCount: 3 });
  expect(written(dataExport(points, { classes: ["a", "b", "=c"] }))).toMatch(/1,'=c\r\n2,a\r\n$/);
});

test("a model of several classes has a row of w for each", () => {
  const { run } = modelOf({
    source: { kind: "example", name: "cs188-classes" },
    position: { step: 1, picks: [] },
  });
  expect(JSON.parse(modelExport(run, {}))).toMatchObject({
    w: [
      [2, -3, -1],
      [0, 0, 0],
      [-2, 3, 1],
    ],
    b: [-1, 0, 1],
  });
});

test("a kernel model holds the points that it needs", () => {
  const model = JSON.parse(modelExport(runAt(1, { form: "dual", kernel: { type: "rbf" } }), {}));
  expect(model).toMatchObject({
    w: null,
    b: 1,
    support: [{ point: 0, x: [3, 3], y: 1, alpha: 1 }],
  });
});

test("exercises come with the engine's answers", () => {
  const lines = written(exercisesExport(lab, modelOf().setup, 5, 7))
    .trim()
    .split("\r\n");
  const { updates, w, b } = lab.train(lab.generate({ shape: "exercise", seed: 6 }));
  expect(lines).toHaveLength(4);
  expect(lines[2]).toMatch(
    new RegExp(`^6,.*,converged,${updates},.*"\\(${w.join(", ")}\\)",${b},`),
  );
});

const noisy = { kind: "generated", recipe: { shape: "blobs", count: 12, noise: 0.2 } };

/** What the script prints, and then what it predicts at these places. */
function printedBy(script, places) {
  const asked = `print("predictions =", [predict(x) for x in ${JSON.stringify(places)}])`;
  const output = execFileSync(python(), ["-"], { input: `${script}\n${asked}`, encoding: "utf8" });
  const lines = output.trim().split("\n");
  return Object.fromEntries(
    lines.map((line) => line.split(" = ")).map(([name, value]) => [name, JSON.parse(value)]),
  );
}

function predictionsOf({ trace, sight, notation }, places) {
  return places.map((x) =>
    notation.target(trace.at(Infinity).kept.probe(sight.place(x)).prediction),
  );
}

const binary = { tie: "positive", eta: 0.5 };

test.each([
  [sourceNamed("iris"), { eta: 0.1 }],
  [sourceNamed("iris"), { arithmetic: "float64" }],
  [sourceNamed("iris"), { standardize: true, order: "first", keep: "averaged" }],
  [{ kind: "and" }, { form: "dual", eta: 0.1, arithmetic: "float64" }],
  [{ kind: "and" }, { eta: 0.1, arithmetic: "float64", keep: "averaged" }],
  [{ kind: "and" }, { tie: "negative", start: 2, w0: [0.5, -1], b0: 0.25, keep: "averaged" }],
  [{ kind: "xor" }, { keep: "averaged" }],
  [{ kind: "xor" }, { form: "dual", kernel: { type: "polynomial" }, tie: "positive" }],
  [{ kind: "xor" }, { form: "dual", kernel: { type: "rbf" }, eta: 0.1 }],
  [{ kind: "textbook" }, { keep: "averaged" }, {}, [[4, 1]]],
  [{ kind: "textbook" }, { order: [0, 2, 2], bias: false }],
  [noisy, { order: "random", seed: 9, maxUpdates: 30, keep: "pocket" }],
  [noisy, { form: "dual", order: "shuffled", seed: 4, maxPasses: 5, keep: "averaged" }],
  [{ kind: "and" }, { margin: 0.2, eta: 0.1, keep: "averaged" }],
  [noisy, { margin: 1, maxPasses: 6, keep: "pocket" }],
  [{ kind: "and" }, { form: "dual", bias: "fixed", b0: -1.5, eta: 0.2, tie: "positive" }],
  [noisy, { form: "dual", rule: "difference", tie: "negative", maxUpdates: 9, keep: "averaged" }],
  [noisy, { order: "reshuffled", seed: 3, maxPasses: 6, keep: "voted" }],
  [{ kind: "textbook" }, { order: "reshuffled", keep: "averaged" }, {}, [[0, 2]]],
  [{ kind: "textbook" }, { order: "batch", keep: "averaged" }],
  [noisy, { order: "batch", arithmetic: "float64", eta: 0.1, maxUpdates: 12, keep: "voted" }],
  [
    noisy,
    {
      lift: [
        [0, 1],
        [0, 0],
      ],
      standardize: true,
      maxPasses: 4,
    },
  ],
  [{ kind: "or" }, { ...binary, keep: "voted" }, { labels: "binary", offset: "threshold" }],
  [{ kind: "or" }, { ...binary, form: "dual", order: "batch" }, { course: "hagan" }],
  [
    noisy,
    { ...binary, rule: "difference", b0: 1, maxPasses: 3, keep: "averaged" },
    { course: "raschka" },
  ],
  [{ kind: "textbook" }, { keep: "pocket" }, { course: "mitx" }],
])(
  "the NumPy script gives the page's numbers for %j with %j",
  (source, options, notation = {}, picks = []) => {
    const { run } = modelOf({ source, options, notation, position: { step: 0, picks } });
    const script = written(numpyExport(lab, run, options, { features: awkward, classes: awkward }));
    const state = run.inspector.run();
    const places = [...rowsOf(run.problem.training), [0.3, -0.7], [2, 1.1]];
    const { folded, symbols } = run.notation;
    const named = (weights, prefix = "") => ({
      ...(weights.w && { [prefix + asciiName(symbols.w)]: run.notation.entries(weights) }),
      ...(!folded && { [prefix + asciiName(symbols.b)]: run.notation.offset(weights.b) }),
    });

    expect(printedBy(script, places)).toMatchObject({
      updates: state.updates,
      predictions: predictionsOf(run, places),
      ...named(state),
      ...(options.form === "dual" && { alpha: state.alpha }),
      ...(state.kept && named(state.kept, "kept ")),
    });
  },
);

test.each([
  [{ eta: 0.1, keep: "averaged" }, {}],
  [{ order: "reshuffled", keep: "voted" }, { offset: "threshold" }],
  [{ order: "batch", keep: "pocket" }, { course: "cs188" }],
])("the NumPy script trains several classes with %j", (given, writing) => {
  const x = [
    [0, 0.5],
    [1, 2],
    [3, 1],
    [2, 2.5],
    [-1, 1],
    [0.5, -2],
    [1, 1],
  ];
  const training = pointsOf({ x, y: [0, 1, 2, 1, 0, 2, 2], classCount: 3 });
  const options = { ...given, maxPasses: 4 };
  const run = new Run(lab, { training }, options);
  run.writeAs(writing);
  const script = written(numpyExport(lab, run, options, {}));
  const { updates, classes, kept } = run.inspector.run();
  const rows = (planes) => planes.map((plane) => run.notation.entries(plane));
  expect(printedBy(script, x)).toMatchObject({
    updates,
    w: rows(classes),
    ...(kept && { "kept w": rows(kept.classes) }),
    predictions: predictionsOf(run, x),
  });
});
