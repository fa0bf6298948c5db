// Check, held to every course's own tables and to correct programs of every kind.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish } from "../../web/base/slices.js";
import { courseNames, courses } from "../../web/courses/courses.js";
import { pointsOf, rowsOf } from "../../web/engine/data.js";
import { LabError, readLog } from "../../web/index.js";
import { tableExport } from "../../web/io/export/table.js";
import { tableOf } from "../../web/notation/tables/tables.js";
import { exactly } from "../../web/strings/notation.js";
import { printed as onPaper } from "../support/printing.js";
import { lab, modelOf } from "./support/examples.js";
import { plain, printers } from "./support/printers.js";
import { studentRun } from "./support/student.js";

fc.configureGlobal({ endOnFailure: true, includeErrorInReport: true });

const scale = Number(process.env.RUNS ?? 1);

function check(text, data, options, notation = {}) {
  const { course, offset } = notation;
  try {
    const { answer } = readLog(text, data, { course, threshold: offset === "threshold" });
    return lab.explain(data, answer, options);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { verdict: `refused: ${error.code}` };
  }
}

function problem(seed, options) {
  const points = lab.exercise(seed, options);
  return { x: rowsOf(points), y: [...points.y] };
}

const tabbed = (rows) => rows.map((cells) => cells.join("\t")).join("\n");

function finishedRun(data, options, notation) {
  const { run } = modelOf({
    source: { kind: "own", points: pointsOf(data) },
    options,
    notation,
    position: { step: "end", picks: [] },
  });
  return run;
}

function onScreen(run, lang) {
  const detail = { format: exactly, mostEntries: 9, mostTerms: 9, mostAlphas: 12 };
  const table = tableOf(run, run.writing.rows, lang, detail);
  const lines = table.lines(0, run.lineCount(false));
  return [table.head.map(({ text }) => text), ...lines.map(({ cells }) => cells())];
}

const writings = fc.record({
  seed: fc.noBias(fc.integer({ min: 1, max: 1e6 })),
  form: fc.constantFrom("primal", "dual"),
  rows: fc.constantFrom("updates", "visits"),
  offset: fc.constantFrom(undefined, undefined, "bias", "threshold", "weight"),
  lang: fc.constantFrom("en", "zh"),
});

describe.each(courseNames)("in the course %s", (course) => {
  const setUp = ({ seed, form, rows, offset }) => {
    const options = { ...courses[course].options, form };
    const notation = { course, rows, ...(offset && { offset }) };
    const data = problem(seed, options);
    return { data, options, notation, run: finishedRun(data, options, notation) };
  };

  test("its table is right, in each form that we print", () => {
    const isRight = (writing) => {
      const { data, options, notation, run } = setUp(writing);
      const { lang } = writing;
      const files = ["csv", "md", "tex"].map((format) =>
        finish(tableExport(run, format, { lang })).join(""),
      );
      for (const text of [tabbed(onScreen(run, lang)), ...files])
        expect(check(text, data, options, notation).verdict, text).toBe("right");
    };
    fc.assert(fc.property(writings, isRight), { seed: 1, numRuns: 8 * scale });
  });

  test.each(["primal", "dual"])("the %s key of a sheet is right", (form) => {
    const options = { ...courses[course].options, form };
    const students = [{ id: "1" }, { id: "2" }];
    const key = onPaper("key")(lab, { options, notation: { course } }, students, "en");
    for (const [at, { blocks }] of key.sections.entries()) {
      const tables = [...blocks[1].beside.slice(1), ...blocks].filter(({ rows }) => rows);
      const text = tables.map(({ head, rows }) => tabbed([head, ...rows])).join("\n");
      expect(check(text, problem(at + 1, options), options, { course }).verdict, text).toBe(
        "right",
      );
    }
  });

  test("its table is never right with one weight, point or count changed", () => {
    const isCaught = (writing, place, change) => {
      const { data, options, notation, run } = setUp(writing);
      const [head, ...rows] = onScreen(run, "en");
      const { w, b, x } = run.notation.symbols;
      const isChecked = (title) =>
        ["k", "pass", "i", "point", w, b, x].includes(title) || /^α/.test(title);
      const numbers = rows.flatMap((cells) =>
        cells.flatMap((cell, column) =>
          [...(isChecked(head[column]) ? cell.normalize("NFKC").matchAll(/−?[\d.]+/g) : [])].map(
            (match) => ({ cells, column, match }),
          ),
        ),
      );
      const { cells, column, match } = numbers[place % numbers.length];
      const value = Number(match[0].replace("−", "-")) + change;
      const { input, index } = match;
      cells[column] = input.slice(0, index) + value + input.slice(index + match[0].length);
      const text = tabbed([head, ...rows]);
      expect(check(text, data, options, notation).verdict, text).not.toBe("right");
    };
    const changes = fc.constantFrom(1, -1, 2);
    fc.assert(fc.property(writings, fc.noBias(fc.nat(9999)), changes, isCaught), {
      seed: 2,
      numRuns: 12 * scale,
    });
  });

  test("a correct program with any start, order and η is never given a fault", () => {
    const weight = fc.noBias(fc.integer({ min: -9999, max: 9999 })).map((digits) => digits / 1e4);
    const programs = fc.record({
      seed: fc.noBias(fc.integer({ min: 1, max: 1e6 })),
      start: fc.oneof(fc.constant([0, 0, 0]), fc.tuple(weight, weight, weight)),
      eta: fc.constantFrom(1, 0.5, 0.1, 0.3, 0.25),
      shuffles: fc.boolean(),
      isMistake: fc.constantFrom(
        (score, label) => label * score <= 0,
        (score, label) => (score >= 0 ? 1 : -1) !== label,
      ),
      layout: fc.constantFrom(
        "a line for each update",
        "print(w, b)",
        "b first in w",
        "a line for each visit",
        "the weights before each visit",
        "a line for each pass",
        "scikit-learn",
      ),
    });
    const isSpared = ({ seed, start: [b0, ...w0], eta, shuffles, isMistake, layout }) => {
      const { options } = courses[course];
      const data = problem(seed, options);
      const places = [...data.y.keys()];
      const everyPlace = fc.shuffledSubarray(places, { minLength: places.length });
      const orderOf = (pass) =>
        shuffles ? fc.sample(everyPlace, { seed: seed + pass, numRuns: 1 })[0] : places;
      const run = studentRun(data, { eta, w0, b0, orderOf, isMistake });
      fc.pre(run.updates.length > 0);
      const text = printers[layout](run, plain);
      const { verdict, fault, closest, untraced } = check(text, data, options, { course });
      expect([undefined, "rounding"], text).toContain(fault);
      if (verdict === "unmatched" && !untraced) expect(closest.firstDifference, text).toBeNull();
    };
    fc.assert(fc.property(programs, isSpared), { seed: 3, numRuns: 10 * scale });
  });
});
