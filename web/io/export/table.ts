import type { Language } from "../../base/language.js";
import { type Job, part } from "../../base/slices.js";
import type { Run } from "../../model/run.js";
import { latexMath } from "../../notation/latex.js";
import type { Table, WrittenLine } from "../../notation/tables/table.js";
import { namingColumns, tableOf } from "../../notation/tables/tables.js";
import { latexNotes } from "../../strings/latex.js";
import type { Names } from "../../strings/names.js";
import { exactly } from "../../strings/notation.js";
import { pageError } from "../../strings/page-errors.js";
import { byteOrderMark, csvLine, latexText, markdownText } from "./escape.js";
import { fontsFor } from "./latex/fonts.js";
import { latexTable, type Room, type Row } from "./latex/table.js";

export type TableFormat = "csv" | "md" | "tex";

const mostCells = 20_000_000;
const everyDigit = { format: exactly, mostEntries: Infinity, mostTerms: Infinity, mostAlphas: 12 };
/** A page of LaTeX's article class, at any size of type, with the line spacing of Chinese. */
const article: Room = { width: 32.5, lines: 30 };

interface Content {
  table: Table;
  naming: number;
  /** What `write` makes of each batch of lines. */
  written<Piece>(write: (lines: WrittenLine[]) => Piece): Job<Piece[]>;
  /** Symbols, and the reader's names for them. */
  key: (readonly [symbol: string, name: string])[];
  summary: string;
  lang: Language;
}

function paragraphs(...texts: string[]): string {
  return texts.map((text) => text && `\n${text}\n`).join("");
}

function* asCsv({ table, written }: Content): Job<string[]> {
  const body = yield* written((lines) => lines.map(({ values }) => csvLine(values())).join(""));
  return [byteOrderMark + csvLine(table.fields), ...body];
}

function* asMarkdown({ table, written, key, summary }: Content): Job<string[]> {
  const line = (cells: string[]): string => `| ${cells.join(" | ").replaceAll("*", "\\*")} |\n`;
  const body = yield* written((lines) => lines.map(({ cells }) => line(cells())).join(""));
  return [
    line(table.head.map(({ text }) => text)) + line(table.head.map(() => "---")),
    ...body,
    paragraphs(summary, key.map(([symbol, name]) => `${symbol}: ${markdownText(name)}`).join("; ")),
  ];
}

/** A part of the reader's document, so what it needs in the preamble comes as comments. */
function* asLatex({
  table: { head },
  naming,
  written,
  key,
  summary,
  lang,
}: Content): Job<string[]> {
  const rowOf = ({ cells, opensPass }: WrittenLine): Row => ({ cells: cells(), ruled: opensPass });
  const batches = written((lines) => lines.map(rowOf));
  const rows = (yield* part(0, 0.5, batches)).flat();
  const body = yield* part(0.5, 1, latexTable({ head, rows, naming }, article));
  const notes = paragraphs(
    latexText(summary),
    key.map(([symbol, name]) => `${latexMath(symbol)}: ${latexText(name)}`).join("; "),
  );

  const words = head.flatMap(({ text, words }) => (words ? text : [])).join("") + notes;
  const { program, preamble } = fontsFor(words, lang);
  const needs = [
    ...(program === "xelatex" ? [latexNotes[lang].needsXelatex] : []),
    ...(/[^\0-~…]/.test(words) ? preamble : []),
    ...(body.some((piece) => piece.includes("{longtable}")) ? ["\\usepackage{longtable}"] : []),
  ];
  return [
    needs.map((need) => `% ${need}\n`).join(""),
    ...body,
    notes && `\n\\medskip{\\raggedright${notes}\\par}\n`,
  ];
}

interface Request extends Names {
  lang?: Language;
  /** Whether the reader goes visit by visit, and so may not have seen the clean last pass. */
  everyCheck?: boolean;
}

/** The table on screen, from its first line and with every digit, in pieces for a Blob. */
export function* tableExport(
  run: Run,
  format: TableFormat,
  { features, classes, lang = "en", everyCheck = false }: Request = {},
): Job<string[]> {
  const { notation } = run;
  const table = tableOf(run, run.writing.rows, lang, { ...everyDigit, features });
  const count = run.lineCount(everyCheck);
  const width = table.fields.length;
  if (count * width > mostCells) throw pageError("export-too-large");

  const key = [
    ...(features ?? []).map((name, at) => [notation.feature(at), name] as const),
    ...((notation.classes && classes) ?? []).map((name, at) => [notation.label(at), name] as const),
  ];
  const batch = Math.ceil(2000 / width / (notation.dual ? Math.ceil(run.size / 200) : 1));
  function* written<Piece>(write: (lines: WrittenLine[]) => Piece): Job<Piece[]> {
    const pieces: Piece[] = [];
    for (let from = 0; from < count; from += batch) {
      pieces.push(write(table.lines(from, Math.min(batch, count - from))));
      yield from / count;
    }
    return pieces;
  }
  const naming = namingColumns[run.writing.rows];
  const summary = table.summary?.(count) ?? "";
  const writing = { csv: asCsv, md: asMarkdown, tex: asLatex }[format];
  return yield* writing({ table, naming, written, key, summary, lang });
}
