import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { finish } from "../../web/base/slices.js";
import { courses } from "../../web/courses/courses.js";
import { questionKinds, usually } from "../../web/io/coursework/questions/questions.js";
import { paperLatex } from "../../web/io/coursework/sheets/latex.js";
import { studentsNumbered } from "../../web/io/coursework/students.js";
import { tableExport } from "../../web/io/export/table.js";
import { Run } from "../../web/model/run.js";
import { printed as onPaper } from "../support/printing.js";
import { lab } from "../web/support/examples.js";

/** Runs the program twice, as long tables need, or until it fails. */
function typeset(name, program, source) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, `${name}.tex`), source);
  const succeeds = () =>
    spawnSync(program, ["-interaction=batchmode", "-halt-on-error", name], { cwd }).status === 0;
  const compiled = succeeds() && succeeds();
  const log = readFileSync(join(cwd, `${name}.log`), "utf8");
  return { compiled, log, pdf: join(cwd, `${name}.pdf`) };
}

/** The text of each page, of a document that must have nothing amiss. */
function pagesOf(name, program, source) {
  const { compiled, log, pdf } = typeset(name, program, source);
  expect(log.match(/^(!|Overfull|Missing character).*/gm), name).toBeNull();
  expect(compiled, name).toBe(true);
  const text = execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8" });
  return text.normalize().split("\f").slice(0, -1);
}

/** Does what the table's first lines say. */
function pagesOfTable(latex, { name = "table", documentClass = "{article}" } = {}) {
  const preamble = latex.match(/(?<=^% )\\.*/gm) ?? [];
  return pagesOf(
    name,
    /^%.*XeLaTeX/.test(latex) ? "xelatex" : "pdflatex",
    `\\documentclass${documentClass}\n${preamble.join("\n")}\n\\begin{document}\n${latex}\\end{document}\n`,
  );
}

function pagesOfPaper(name, paper) {
  const latex = paperLatex(paper).join("");
  return pagesOf(name, latex.match(/^% !TeX program = (\w+)/)[1], latex);
}

const decimalsIn = (text) => text.match(/\d+\.\d+/g)?.sort() ?? [];
const unspaced = (text) => text.replace(/\s/g, "");

/** Points of five decimals, as in a course's data file, with labels that no line gives. */
function cloud(count, dimensions, { classCount, unit = 1 } = {}) {
  const value = (_, at) => Number(`${(Math.sin(at * at + 1) * unit).toPrecision(5)}`);
  return {
    x: Float64Array.from({ length: count * dimensions }, value),
    dimensions,
    y: Int8Array.from({ length: count }, (_, at) =>
      classCount ? at % classCount : 2 * (at % 2) - 1,
    ),
    classCount,
  };
}

function finished(training, options, writing = {}) {
  const run = new Run(lab, { training }, options);
  run.writeAs(writing);
  finish(run.reaching({ step: "end", picks: [] }));
  run.refresh();
  return run;
}

const exported = (run, format, request) => finish(tableExport(run, format, request)).join("");

const visits = { rows: "visits" };
const few = { maxUpdates: 12 };
const allDigits = { ...few, standardize: true };
const tables = {
  "a few updates": [cloud(3, 2), { maxUpdates: 3 }],
  "four features": [cloud(400, 4), { maxUpdates: 45 }],
  "visits with four features": [cloud(30, 4), { maxPasses: 3 }, visits],
  "visits with seventeen digits": [cloud(10, 4), allDigits, { ...visits, course: "hagan" }],
  "a row that is longer than a page": [cloud(5, 400), { maxUpdates: 2 }],
  "tiny numbers in float64": [cloud(9, 3, { unit: 1e-40 }), { ...few, arithmetic: "float64" }],
  "products of features": [
    cloud(9, 2),
    {
      ...allDigits,
      lift: [
        [0, 0],
        [0, 1],
        [1, 1, 1],
      ],
    },
  ],
  "batches of hundreds of points": [cloud(400, 2), { order: "batch", maxUpdates: 3 }],
  "visits in the dual form": [cloud(12, 3), { ...allDigits, form: "dual", eta: 0.123456 }, visits],
  "a kernel": [cloud(40, 2), { ...few, form: "dual", kernel: { type: "rbf" } }, visits],
  "three classes": [cloud(9, 4, { classCount: 3 }), few, { ...visits, course: "cs188" }],
  "ten classes": [cloud(20, 8, { classCount: 10 }), allDigits, { ...visits, offset: "weight" }],
};

for (const [name, [points, options, writing]] of Object.entries(tables)) {
  test(`a table of ${name} stays on the page, with every digit`, () => {
    const run = finished(points, options, writing);
    const decimals = decimalsIn(exported(run, "md"));
    expect(decimals).not.toEqual([]);
    for (const size of ["10pt", "11pt", "12pt"]) {
      const setting = { name: size, documentClass: `[${size}]{article}` };
      expect(decimalsIn(pagesOfTable(exported(run, "tex"), setting).join(""))).toEqual(decimals);
    }
  });
}

test("a table of many pages has its headings on each", () => {
  const pages = pagesOfTable(exported(finished(cloud(50, 2), { maxUpdates: 500 }), "tex"));
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) expect(page).toMatch(/^k point w b/);
});

test("a Chinese table fits a Chinese document, whose lines are further apart", () => {
  for (const maxUpdates of [14, 29]) {
    const run = finished(cloud(50, 2), { maxUpdates, form: "dual" });
    const latex = exported(run, "tex", { lang: "zh", features: ["密度", "含糖率"] });
    const pages = pagesOfTable(latex, { documentClass: "{ctexart}" });
    expect(unspaced(pages.join(""))).toMatch(/误分类点.*密度.*含糖率/);
  }
});

const names = {
  Chinese: ["王喆", "李玥堃"],
  "Greek and Cyrillic": ["Αλέξης θ", "Дмитрий"],
  "mixed scripts": ["温度 ≥ 30°", "김민수 さくら Nguyễn"],
  "European languages": ["Þórður Wałęsa", "Zoe\u0308 Dvořák"],
  "LaTeX's own signs": ["\\input{x}#$%&", "a--b<c>|"],
  "very long identifiers": ["meanRadiusOfTheNucleus".repeat(6), "0123456789".repeat(12)],
};

for (const [kind, pair] of Object.entries(names)) {
  test(`names in ${kind} are printed whole, beneath a table and on a sheet`, () => {
    const latex = exported(finished(cloud(3, 2), few), "tex", { features: pair });
    const students = pair.map((name) => ({ id: name, name }));
    const paper = onPaper("sheets")(lab, { options: {}, notation: {} }, students, "en");
    for (const pages of [pagesOfTable(latex), pagesOfPaper("sheets", paper)]) {
      for (const name of pair)
        expect(unspaced(pages.join(""))).toContain(unspaced(name.normalize()));
    }
  });
}

test("every Latin letter is printed by the program that is named for it", () => {
  const letters = Array.from({ length: 0x180 - 0xa1 }, (_, at) => String.fromCodePoint(0xa1 + at));
  const run = finished(cloud(3, 1), few);
  const latexOf = (some) => exported(run, "tex", { features: [some.join(" ")] });
  const forPdflatex = letters.filter((letter) => !latexOf([letter]).includes("XeLaTeX"));
  expect(forPdflatex.length).toBeGreaterThan(200);
  for (const some of [forPdflatex, [...forPdflatex, "王"], letters])
    expect(pagesOfTable(latexOf(some)).join("")).toContain("ß");
});

test("a name that no font has stops the compiler, and leaves no silent gap", () => {
  const students = [{ id: "1", name: "สมชาย" }];
  const paper = onPaper("sheets")(lab, { options: {}, notation: {} }, students, "en");
  const { compiled, log } = typeset("sheets", "xelatex", paperLatex(paper).join(""));
  expect(compiled).toBe(false);
  expect(log).toContain("Missing character: There is no ส");
});

const assignments = Object.entries(courses).flatMap(([course, { options }]) =>
  [
    {},
    { form: "dual" },
    { standardize: true },
    { form: "dual", standardize: true, eta: 0.125, arithmetic: "float64" },
    { form: "dual", kernel: { type: "polynomial" } },
    { lift: [[0, 1]] },
    { order: "batch" },
  ].flatMap((own) =>
    ["updates", "visits"].map((rows) => ({
      options: { ...options, ...own },
      notation: { course, rows },
    })),
  ),
);

for (const lang of ["en", "zh"]) {
  /** One document with a section for every assignment, which spares a start of TeX for each. */
  const together = (writing) => {
    const papers = assignments.map((each, at) =>
      writing(lab, each, studentsNumbered(at + 1, at + 1), lang),
    );
    return { ...papers.at(-1), sections: papers.flatMap(({ sections }) => sections) };
  };

  test(`sheets in ${lang} stay on the page under every course and form`, () => {
    const pages = pagesOfPaper("sheets", together(onPaper("sheets")));
    const firsts = pages.filter((page) => page.startsWith("Week 1"));
    expect(firsts).toHaveLength(assignments.length);
  });

  test(`every kind of question in ${lang} stays on the page, on a sheet and in its key`, () => {
    const questions = questionKinds.map(usually);
    const handouts = assignments.slice(0, 4).map((terms) => ({ ...terms, questions }));
    for (const what of ["sheets", "key"]) {
      const papers = handouts.map((each) => onPaper(what)(lab, each, studentsNumbered(1, 1), lang));
      const paper = { ...papers[0], sections: papers.flatMap(({ sections }) => sections) };
      expect(
        pagesOfPaper(what, paper)
          .join("")
          .match(/^5\. ?(The )?Gram/gm),
      ).toHaveLength(4);
    }
  });

  test(`keys in ${lang} stay on the page under every course and form, with every digit`, () => {
    const paper = together(onPaper("key"));
    const printed = pagesOfPaper("key", paper).join("");
    const rows = paper.sections.flatMap(({ blocks }) => blocks.at(-1).rows);
    const decimals = new Set(decimalsIn(printed));
    expect(decimalsIn(rows.flat().join(" ")).filter((each) => !decimals.has(each))).toEqual([]);
  });
}
