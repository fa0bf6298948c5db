import { strToU8, zipSync } from "fflate";
import type { Job } from "../../base/slices.js";
import { notationOf } from "../../courses/writing.js";
import type { Lab } from "../../engine/lab.js";
import type { OptionName, Options } from "../../engine/options.js";
import type { Notation } from "../../notation/notation.js";
import {
  comparesOutput,
  firingCondition,
  mistakeCondition,
  ruleFormulas,
} from "../../notation/rule.js";
import { programText } from "../../strings/program.js";
import { checkerName, checkerOf } from "./checker.js";
import { valueWords } from "./conventions.js";
import { type CheckerRequest, examFor } from "./request.js";
import cppStarter from "./solution.cpp?raw";
import pythonStarter from "./solution.py?raw";
import tests from "./test_solution.py?raw";
import { usageLines } from "./usage.js";

export interface TaskRequest extends CheckerRequest {
  form: "primal" | "dual";
}

export interface ProgrammingTask {
  zip: Uint8Array<ArrayBuffer>;
  /** As for the checker. */
  leftOut: OptionName[];
}

const gradescopeLine =
  "python3 /autograder/source/perceptron_check.py /autograder/submission/solution.py --results /autograder/results/results.json";

const fenced = (...lines: string[]): string => ["```sh", ...lines, "```"].join("\n");

function ruleSteps(notation: Notation, options: Options, { lang }: TaskRequest): string[] {
  const text = programText[lang];
  const { output, b, undecided } = notation.symbols;
  const firing = firingCondition(notation);
  const outputs =
    undecided && !options.tie
      ? text.undecided(output, firing)
      : text.output(output, firing, notation.label(1), notation.label(-1));
  const offset = options.bias === false ? "0" : notation.threshold ? `−${b}` : b;
  return [
    text.sentences(valueWords(notation, options, lang)),
    notation.folded && text.folded(b),
    notation.dual && text.gram,
    text.orders[(options.order ?? "cyclic") as keyof typeof text.orders],
    comparesOutput(notation) && outputs,
    text.update(
      mistakeCondition(notation).replace("_{ji}", "ⱼᵢ"),
      ruleFormulas(notation).join(", "),
    ),
    text.stop,
    text.returns + (offset === "b" ? "" : text.offset(offset)),
  ].filter((step) => step !== false);
}

function taskText(options: Options, request: TaskRequest): string {
  const text = programText[request.lang];
  const notation = notationOf(request.notation, options);
  const paragraphs = [
    `# ${text.title[request.form]}`,
    text.goal(`${notation.label(-1)} / ${notation.label(1)}`),
    `## ${text.rule}`,
    ruleSteps(notation, options, request)
      .map((step, at) => `${at + 1}. ${step}`)
      .join("\n"),
    `## ${text.testing}`,
    fenced(usageLines.terminal, "python -m pytest"),
    fenced("g++ -std=c++17 solution.cpp", usageLines.command),
    request.strict ? text.exact(options.w0 === undefined) : text.lenient,
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

/** The instructor's zip: the task, two starters, the checker, a file for pytest, and notes. */
export function* taskJob(lab: Lab, request: TaskRequest): Job<ProgrammingTask> {
  const { form, options, lang } = request;
  // The dual form has no initial weights.
  const start = form === "dual" && { w0: undefined, ...(options.bias !== "fixed" && { b0: 0 }) };
  const exam = yield* examFor(lab, { ...request, options: { ...options, ...start, form } });
  const { text, leftOut } = checkerOf(exam, request);
  const files = {
    "task.md": taskText(exam.entries[0].options, request),
    "solution.py": pythonStarter,
    "solution.cpp": cppStarter,
    [checkerName]: text,
    "test_solution.py": tests,
    "instructor.md": `${programText[lang].notes}\n${fenced(gradescopeLine)}\n`,
  };
  const entries = Object.entries(files).map(([name, content]) => [name, strToU8(content)]);
  return {
    zip: zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>,
    leftOut: leftOut.filter((name) => name !== "form"),
  };
}
