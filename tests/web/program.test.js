import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { runTool } from "../../scripts/lib/conda.mjs";
import { finish } from "../../web/base/slices.js";
import { courses } from "../../web/courses/courses.js";
import { load } from "../../web/engine/lab.js";
import { pageAt } from "../../web/io/program/address.js";
import { checkerJob } from "../../web/io/program/checker.js";
import { defaultRequest } from "../../web/io/program/request.js";
import { sampleLines } from "../../web/io/program/sample.js";
import { taskJob } from "../../web/io/program/task.js";
import { folderWith, pythonIn, pythonTests, reportOf } from "../support/checker.js";
import { oldestPython } from "../support/python.js";

const lab = await load();
const checker = (request) => finish(checkerJob(lab, { ...defaultRequest, ...request }));
const pytest = ["-m", "pytest", "-q", "-p", "no:cacheprovider"];

// The first call installs it.
beforeAll(oldestPython, 900_000);

test.each(["test_verdicts.py", "test_manners.py"])(
  "the checker passes %s",
  (file) => {
    const folder = folderWith({ "perceptron_check.py": checker().text });
    const { status, output } = pythonIn(folder, [...pytest, join(pythonTests, file)]);
    expect(status, output).toBe(0);
  },
  180_000,
);

test("the build's checker is the page's for Li Hang", () => {
  const built = new URL("../../dist/perceptron_check.py", import.meta.url);
  expect(readFileSync(built, "utf8")).toBe(checker().text);
});

test.each(["en", "zh"])("the sample report is what the checker prints, in %s", (lang) => {
  const { status, output } = reportOf(checker({ lang }).text, 'fault="bias-not-updated"');
  expect([status, output.trimEnd().split("\n")]).toEqual([1, sampleLines(lang)]);
});

test.each(Object.keys(courses))("%s's strict checker passes its own rule alone", (course) => {
  const { options } = courses[course];
  const { eta = 1, tie = "mistake", margin = 0, rule } = options;
  const { text, leftOut } = checker({ options, notation: { course }, strict: true, seed: 7 });
  const traits = `tie="${tie}", margin=${margin}, doubles=${rule === "difference" ? 1 : 0}`;
  expect(leftOut).toEqual([]);
  expect(reportOf(text, `eta=${eta}, ${traits}`).status).toBe(0);
  expect(reportOf(text, `eta=${eta / 2}, ${traits}`).status).toBe(1);
});

test("a course's initial weights are asked for, unless they are for several classes", () => {
  const { text, leftOut } = checker({ options: { w0: [1, 1], b0: 1 }, strict: true });
  expect(leftOut).toEqual([]);
  expect([reportOf(text, 'start="ones"').status, reportOf(text, "").status]).toEqual([0, 1]);
  expect(checker({ options: { b0: [1, 2, 3] } }).leftOut).toEqual(["b0"]);
});

test("options that no case can ask for are named", () => {
  const options = { eta: 0.5, order: "random", standardize: true };
  expect(checker({ options }).leftOut).toEqual(["order", "standardize"]);
});

test.each([
  ["https://example.edu/ml/lab.html?student=7#secret", "https://example.edu/ml/lab.html"],
  ["https://name:word@example.edu/", "https://example.edu/"],
  ["file:///home/ada/lab.html", "index.html"],
  ["http://localhost:8000/lab.html", "index.html"],
  ["http://192.168.0.2/lab.html", "index.html"],
  ["http://[::1]/lab.html", "index.html"],
  ["http://adas-laptop.local/lab.html", "index.html"],
  [undefined, "index.html"],
])("a page at %s is linked to as %s", (address, page) => {
  expect(pageAt(address)).toBe(page);
});

describe("the instructor's task", () => {
  function unpacked(request) {
    const { zip } = finish(taskJob(lab, { ...defaultRequest, form: "primal", ...request }));
    const files = Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]);
    return Object.fromEntries(files);
  }

  function fillIn(folder, name, gap, body) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(gap, body));
  }

  test("is in the course's notation and form", () => {
    const { options } = courses.hagan;
    expect(unpacked({ options, notation: { course: "hagan" } })["task.md"]).toContain("0 / 1");
    expect(unpacked({ form: "dual" })["task.md"]).toMatch(/Gram.*α/s);
  });

  test("has a Python starter that fails under pytest, and passes once it is filled in", () => {
    const folder = folderWith(unpacked({ strict: true }));
    expect(pythonIn(folder, pytest).output).toMatch(/\n6 failed in/);
    const body = "from students import Student; return Student(dual=True)(X, y)";
    fillIn(folder, "solution.py", "raise NotImplementedError", body);
    expect(pythonIn(folder, pytest).output).toMatch(/\n6 passed in/);
  });

  test("has a C++ starter that fails, and passes once it is filled in", () => {
    const folder = folderWith(unpacked({ strict: true }));
    const program = join(folder, "a.out");
    const status = () => {
      runTool(
        "clang++",
        "-std=c++17",
        "-static-libstdc++",
        "-o",
        program,
        join(folder, "solution.cpp"),
      );
      return pythonIn(folder, ["perceptron_check.py", "--command", "./a.out"]).status;
    };
    expect(status()).toBe(1);
    const body = `Weights v{std::vector<double>(x[0].size())};
      for (size_t visit = 0; visit < 10 * x.size(); ++visit) {
        const size_t i = visit % x.size();
        double score = v.b;
        for (size_t j = 0; j < v.w.size(); ++j) score += v.w[j] * x[i][j];
        if (y[i] * score > 0) continue;
        for (size_t j = 0; j < v.w.size(); ++j) v.w[j] += y[i] * x[i][j];
        v.b += y[i];
      }
      return v;`;
    fillIn(folder, "solution.cpp", /throw .*/, body);
    expect(status()).toBe(0);
    expect(pythonIn(folder, pytest, { PERCEPTRON_COMMAND: program }).status).toBe(0);
  });

  // https://gradescope-autograders.readthedocs.io/en/latest/specs/ asks for a score on every test.
  test("gives Gradescope the report, and a score for each group", () => {
    const solution = 'from students import Student\nfit = Student(fault="bias-not-updated")';
    const folder = folderWith({ ...unpacked(), "solution.py": solution });
    const args = ["perceptron_check.py", "solution.py", "--results", "results.json"];
    const { output } = pythonIn(folder, args);
    const scores = {
      "the bias": 0,
      "each weight": 1,
      "negative values": 1,
      fractions: 0,
      "the updates": 0,
    };
    expect(JSON.parse(readFileSync(join(folder, "results.json"), "utf8"))).toEqual({
      output: output.trimEnd(),
      tests: Object.entries(scores).map(([name, score]) => ({ name, score, max_score: 1 })),
    });
  });
});
