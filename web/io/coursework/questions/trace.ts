import { range } from "d3-array";
import { type Language, translated } from "../../../base/language.js";
import type { Writing } from "../../../courses/writing.js";
import type { Options } from "../../../engine/options.js";
import { inline } from "../../../model/instructions.js";
import type { Run } from "../../../model/run.js";
import { comparesOutput, netSymbols } from "../../../notation/rule.js";
import { below } from "../../../notation/symbols.js";
import { sheetText } from "../../../strings/sheets.js";
import { tableText } from "../../../strings/tables.js";
import { ruleSentences, tracingKey, tracingSheet, weightsOf } from "../sheets/tracing.js";
import { type Blanks, type Box, type Column, type Question, weightColumns } from "./question.js";

const words = translated(
  {
    title: "Trace the run",
    summary: "Every update, in the course's table.",
    dual: (weights: string) => `Train a perceptron in the dual form, starting from ${weights}.`,
    byUpdate: "Write a line for each update, with the number of its point and the new weights.",
    byBatch: "Write a line for each update.",
    byVisit: "Write a line for each visit.",
    blanks: "A weight that you leave blank is unchanged.",
    point: "point",
    box: (line: number, name: string) => `Line ${line}, ${name}`,
  },
  {
    title: "手算训练过程",
    summary: "按课程的表格写出每一次更新。",
    dual: (weights) => `用对偶形式训练感知机，初值为 ${weights}。`,
    byUpdate: "每次更新写一行，填所用点的序号和更新后的权值。",
    byBatch: "每次更新写一行。",
    byVisit: "每检查一个点写一行。",
    blanks: "权值留空表示不变。",
    point: "点的序号",
    box: (line, name) => `第 ${line} 行，${name}`,
  },
);

/** Half as long again as the longest run that can be set, since a slip may lengthen it. */
const mostLines = { updates: 30, visits: 99 };
/** A line's cells begin with its point, its net input and its output. */
const [pointAt, netAt, outputAt, firstWeight] = [0, 1, 2, 3];

/** Only in the cyclic order can the points of a table's visits be printed beforehand. */
export function listsVisits({ rows }: Writing, { order = "cyclic" }: Options): boolean {
  return rows === "visits" && order === "cyclic";
}

const byVisit = ({ writing, options }: Run): boolean => listsVisits(writing, options);

function parameterColumns(run: Run): Column[] {
  const { notation, size } = run;
  if (!notation.dual) return weightColumns(run);
  const alphas = range(size).map(
    (at): Column => ({ symbol: below("α", at + 1), holds: "number", at }),
  );
  const b: Column = { symbol: notation.symbols.b, holds: "offset", at: size };
  return notation.learnsOffset ? [...alphas, b] : alphas;
}

/** What comes before the weights: the columns that are printed, and those to fill in. */
function leadOf(
  run: Run,
  lang: Language,
): { head: string[]; printed(line: number): string[]; asked: Column[] } {
  const { notation, options, size } = run;
  const { x, target, output, net } = notation.symbols;
  if (!byVisit(run)) {
    const point: Column = { symbol: words[lang].point, holds: "point", at: pointAt };
    const asked = run.picksOne ? [point] : [];
    return { head: [inline("k")], printed: (line) => [String(line + 1)], asked };
  }
  const printed = (line: number): string[] => {
    const point = (options.start + line) % size;
    const entries = notation.vector(notation.input(run.x(point)));
    return [String(line + 1), inline(entries), inline(notation.label(run.y(point)))];
  };
  const asked: Column[] = [
    { symbol: net ?? (notation.dual ? "s" : netSymbols(notation, "")), holds: "number", at: netAt },
    { symbol: output, holds: "output", at: outputAt },
  ];
  const head = ["#", inline(x), inline(target)];
  return { head, printed, asked: comparesOutput(notation) ? asked : asked.slice(0, 1) };
}

function tableOf(run: Run, lang: Language): Blanks {
  const { notation, now, points, size } = run;
  const lead = leadOf(run, lang);
  const parameters = parameterColumns(run);
  const start = [...(notation.dual ? now.alpha : (now.w ?? [])), notation.offset(now.b)];
  const columns = [
    ...lead.asked,
    ...parameters.map((each) => ({ ...each, at: firstWeight + each.at })),
  ];
  const width = firstWeight + (notation.dual ? size : points.dimensions) + 1;
  const boxes = (line: number): Box[] =>
    columns.map(({ symbol, holds, at }) => ({
      at: line * width + at,
      name: words[lang].box(line + 1, symbol),
      holds,
    }));
  const heading = ({ symbol, holds }: Column): string =>
    holds === "point" ? tableText[lang].point : inline(symbol);
  return {
    head: [...lead.head, ...columns.map(heading)],
    rows: [
      [
        "0",
        ...[...lead.head.slice(1), ...lead.asked].map(() => ""),
        ...parameters.map(({ at }) => inline(notation.format(start[at] as number))),
      ],
      ...range(mostLines[byVisit(run) ? "visits" : "updates"]).map((line) => [
        ...lead.printed(line),
        ...boxes(line),
      ]),
    ],
    rowsAtFirst: 1 + (byVisit(run) ? size : 3),
  };
}

export const trace: Question = {
  words,
  worth: 4,
  optionsFrom: (all) => all,
  form(run, _, lang) {
    const text = words[lang];
    const byUpdate = run.picksOne ? text.byUpdate : text.byBatch;
    return {
      sentences: [
        (run.notation.dual ? text.dual : sheetText[lang].start)(weightsOf(run)),
        ...ruleSentences(run, lang),
        byVisit(run) ? text.byVisit : byUpdate,
        text.blanks,
      ],
      hasFigure: true,
      tables: [tableOf(run, lang)],
    };
  },
  onPaper: { sheets: tracingSheet, key: tracingKey },
};
