import type { Job } from "../../base/slices.js";
import { notationOf } from "../../courses/writing.js";
import type { Ending, Exam, ExamEntry } from "../../engine/grading.js";
import type { Lab } from "../../engine/lab.js";
import type { OptionName } from "../../engine/options.js";
import { without } from "../../model/options.js";
import { openingSnapshot } from "../../model/snapshot.js";
import { optionWords } from "../../notation/option-words.js";
import { checkerWords, faultHint, programText } from "../../strings/program.js";
import { settingsOf } from "../settings/write.js";
import { pageAt } from "./address.js";
import { choiceWords, valueWords } from "./conventions.js";
import source from "./perceptron_check.py?raw";
import { type CheckerRequest, examFor, labelsOf, leftOutOf, writingFor } from "./request.js";

/** Python imports it by this name. */
export const checkerName = "perceptron_check.py";

export interface Checker {
  text: string;
  /** The options that it does not ask for, since no case can. The page has to name them. */
  leftOut: OptionName[];
}

/** The settings that open a right run at its end, on whatever points stand before them. */
function settingsFor({ options, scaling }: ExamEntry, request: CheckerRequest): string {
  const settings = settingsOf({
    ...openingSnapshot,
    // A line is drawn from w and b only in the primal form.
    options: without(options, ["form"]),
    notation: writingFor(request, options),
    position: { step: "end", picks: [] },
    view: { tab: "weights" },
  });
  const filledIn = scaling === "all" ? ["data", "eta"] : ["data"];
  return Object.entries(settings ?? {})
    .filter(([name]) => !filledIn.includes(name))
    .map(([name, value]) => `${name}=${value.replaceAll("+", "")}`)
    .join("&");
}

function conventionsFor({ options }: ExamEntry, { notation, lang }: CheckerRequest): string {
  const { sentences, step } = programText[lang];
  return sentences([step, ...choiceWords(notationOf(notation, options), options, lang)]);
}

function wordsFor(exam: Exam, request: CheckerRequest): object {
  const { notation: writing, lang } = request;
  const { sentences, strict, onePass } = programText[lang];
  const { options } = exam.entries[0];
  const notation = notationOf(writing, options);
  const [low] = labelsOf(request, options);
  const conventions = [
    ...valueWords(notation, options, lang),
    optionWords(notation, "rule", options, lang),
    ...choiceWords(notation, options, lang),
  ];
  const faults = exam.entries.flatMap(({ fault }) => fault ?? []);
  // The checker may be the one that gave the labels 0 and 1.
  const relabel = `\n    ${checkerWords[lang].labels.replaceAll("{low}", "-1")}`;
  const hints = faults.map((fault) => [
    fault,
    faultHint(fault, lang) + (fault === "zero-one-labels" && low === 0 ? relabel : ""),
  ]);
  const groups = Object.entries(checkerWords[lang].groups).filter(([group]) =>
    exam.cases.some((each) => each.group === group),
  );
  return {
    ...checkerWords[lang],
    groups: Object.fromEntries(groups),
    strict: strict(sentences(conventions)),
    flaws: { ...Object.fromEntries(hints), "one-pass": onePass },
  };
}

/** Without the tails that doubles leave. */
function endingText({ weights, drift }: Ending): string {
  const short = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toPrecision(10)) : value;
  return JSON.stringify([weights, drift], short);
}

/** The rows of Python's `Case` and `Run`. A case lists each of its endings once. */
function tablesFor(exam: Exam, request: CheckerRequest): { cases: string[]; runs: string[] } {
  const pools = exam.cases.map(() => new Map<string, number>());
  const placeOf = (ending: Ending, number: number): number | null => {
    if (ending.weights.length === 0) return null;
    const [pool, text] = [pools[number] as Map<string, number>, endingText(ending)];
    if (!pool.has(text)) pool.set(text, pool.size);
    return pool.get(text) as number;
  };
  const runs = exam.entries.map((entry) => {
    const { fault, onePass, scaling, options, anyOrder, twin, endings } = entry;
    const flaw = onePass ? "one-pass" : (fault ?? null);
    const row = [flaw, scaling, anyOrder, twin, endings.map(placeOf), options.eta ?? 1];
    const words = flaw ? [] : [settingsFor(entry, request), conventionsFor(entry, request)];
    return JSON.stringify([...row, ...words]);
  });
  const cases = exam.cases.map(({ group, purpose, rows }, number) => {
    const endings = [...(pools[number]?.keys() ?? [])];
    return `["${group}","${purpose}",${JSON.stringify(rows)},[${endings}]]`;
  });
  return { cases, runs };
}

export function checkerOf(exam: Exam, request: CheckerRequest): Checker {
  const course = exam.entries[0].options;
  const { cases, runs } = tablesFor(exam, request);
  const data = `{
"seed": ${request.seed},
"strict": ${request.strict},
"labels": ${JSON.stringify(labelsOf(request, course))},
"bias": ${course.bias !== false},
"page": ${JSON.stringify(pageAt(request.address))},
"words": ${JSON.stringify(wordsFor(exam, request), null, 1)},
"cases": [\n${cases.join(",\n")}\n],
"runs": [\n${runs.join(",\n")}\n]
}`;
  // JSON never has three quotes in a row, so nothing in it can end Python's string.
  const text = source.replace('r"""{}"""', () => `r"""${data}"""`);
  return { text, leftOut: leftOutOf(exam, request) };
}

/** perceptron_check.py, for a course and its options. */
export function* checkerJob(lab: Lab, request: CheckerRequest): Job<Checker> {
  return checkerOf(yield* examFor(lab, request), request);
}
