// A run to trace on paper, and its key.
import { range, sum } from "d3-array";
import type { Language } from "../../../base/language.js";
import { finish } from "../../../base/slices.js";
import {
  constantsSentence,
  inline,
  orderIsPlain,
  orderSentence,
  outputSentence,
  ruleSentence,
} from "../../../model/instructions.js";
import type { Position, Run } from "../../../model/run.js";
import { namingColumns, tableOf } from "../../../notation/tables/tables.js";
import { sheetText } from "../../../strings/sheets.js";
import type { Block, Table } from "./document.js";
import { figureOf, hasLine } from "./figure.js";

/** Every sheet has as many rows as the longest exercise, so that its table gives nothing away. */
const blankRows = { updates: 12, visits: 36 };

const cell = (formula: string): string => formula && inline(formula);

/** The run's table, from its first line to where the run now is. */
function workedTable(run: Run, lang: Language): Table {
  const { rows } = run.writing;
  const table = tableOf(run, rows, lang);
  return {
    kind: "table",
    head: table.head.map(({ text, words }) => (words ? text : inline(text))),
    rows: table.lines(0, run.lineCount(false)).map(({ cells }) => cells().map(cell)),
    naming: namingColumns[rows],
  };
}

function goTo(run: Run, step: Position["step"]): void {
  finish(run.reaching({ step, picks: [] }));
  run.refresh();
}

/** The initial weights, and room for the rest: more of it where a vector or a sum goes. */
function blankTable(run: Run, lang: Language): Table {
  goTo(run, "end");
  const { head, rows } = workedTable(run, lang);
  goTo(run, 0);
  const style = run.writing.rows;
  const empty = range(Math.max(blankRows[style], rows.length - 1)).map((row) =>
    head.map((_, at) => (at === 0 && style === "updates" ? inline(`${row + 1}`) : "")),
  );
  const needs = head.map((_, at) => (rows.some((cells) => cells[at]?.includes(" ")) ? 2.2 : 1));
  const blank = needs.map((need) => need / sum(needs));
  return { kind: "table", head, rows: [...rows.slice(0, 1), ...empty], blank };
}

function gramTable(run: Run, blank: boolean): Table {
  const all = range(run.size);
  const entries = run.sight.gram(all, all);
  const entry = (row: number, column: number): string =>
    blank ? "" : inline(run.notation.format(entries[row * run.size + column] as number));
  const name = (point: number): string => inline(run.notation.point(point));
  return {
    kind: "table",
    head: [inline(run.options.kernel ? "K" : "G"), ...all.map(name)],
    rows: all.map((row) => [name(row), ...all.map((column) => entry(row, column))]),
    blank: blank ? range(run.size + 1).map(() => 1 / (run.size + 1)) : undefined,
  };
}

export function weightsOf({ notation, now: { w, b, alpha } }: Run): string {
  return inline(notation.weights({ w, b, alpha: notation.dual ? alpha : undefined }));
}

/** All that a student needs to know of the algorithm, once they know where it starts. */
export function ruleSentences(run: Run, lang: Language): (string | false)[] {
  const text = sheetText[lang];
  const { notation, options } = run;
  const { maxUpdates, maxPasses, kernel } = options;
  const limits = [
    ...(maxUpdates === undefined ? [] : [text.updates(maxUpdates)]),
    ...(maxPasses === undefined ? [] : [text.passes(maxPasses)]),
  ];
  const polynomial =
    kernel?.type === "polynomial" &&
    `K(x, z) = (x·z + ${kernel.constant ?? 1})^{${kernel.degree ?? 2}}`;
  return [
    options.standardize && text.standardised,
    polynomial && text.given(inline(polynomial)),
    constantsSentence(notation, lang),
    orderSentence(notation, options.start, lang),
    outputSentence(notation, lang),
    ruleSentence(notation, lang),
    text.stop(limits),
  ];
}

export function tracingSheet(run: Run, lang: Language): Block[] {
  const text = sheetText[lang];
  const { notation, options } = run;
  const { w, b } = notation.symbols;
  const asked = [notation.dual && "α", !options.kernel && w, notation.learnsOffset && b];
  const results = asked.flatMap((symbol) => (symbol ? [inline(`${symbol} =`)] : []));
  const sentences = [
    (notation.dual ? text.startDual : text.start)(weightsOf(run)),
    ...ruleSentences(run, lang),
    hasLine(run) && text.draw,
    text.spareRows,
  ];
  return [
    { kind: "prose", text: sentences.filter(Boolean).join(text.space) },
    ...figureOf(run, lang, notation.dual ? [gramTable(run, true)] : []),
    blankTable(run, lang),
    { kind: "blanks", labels: [...results, text.updateCount] },
  ];
}

export function tracingKey(run: Run, lang: Language): Block[] {
  goTo(run, "end");
  const text = sheetText[lang];
  const { notation, now } = run;
  const alsoW =
    notation.dual && now.w
      ? `${inline(`${notation.symbols.w} = ${notation.vector(now.w)}`)}${text.and}`
      : "";
  const sentences = [
    (now.status === "converged" ? text.converged : text.stopped)(
      now.updates,
      alsoW + weightsOf(run),
    ),
    now.w?.some(Boolean) &&
      text.boundary(inline(`${notation.linearForm(now, notation.format, Infinity)} = 0`)),
    !orderIsPlain(notation) && text.otherPicks,
  ];
  return [
    { kind: "prose", text: sentences.filter(Boolean).join(text.space) },
    ...figureOf(run, lang, notation.dual ? [gramTable(run, false)] : []),
    workedTable(run, lang),
  ];
}
