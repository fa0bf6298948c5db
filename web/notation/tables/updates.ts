import { range } from "d3-array";
import type { Language } from "../../base/language.js";
import { relativeIn } from "../../engine/options.js";
import { stepsOf } from "../../engine/trace.js";
import { abridged } from "../../strings/notation.js";
import { relativeText } from "../../strings/relatives.js";
import { tableText } from "../../strings/tables.js";
import { isBatched, rateSymbol, rateVaries } from "../descent.js";
import { scoreSymbols } from "../rule.js";
import type { Traced } from "../traced.js";
import { classColumn, numberColumn, weightColumns } from "./columns.js";
import { type Column, type Detail, type Line, type Table, tableFrom } from "./table.js";

function pointColumn({ notation }: Traced, { mostEntries }: Detail, lang: Language): Column {
  const numbers = (points: readonly number[]): number[] => points.map((point) => point + 1);
  const text = relativeIn(notation.options) ? relativeText[lang] : tableText[lang];
  const isMany = notation.options.order === "batch" || isBatched(notation);
  return {
    printed: {
      heading: { text: isMany ? text.points : text.point, words: true },
      cell: ({ points }) =>
        abridged(points, mostEntries, (point) => notation.point(point)).join(", "),
    },
    spread: {
      fields: ["point"],
      values: ({ points }) => [numbers(points).join(" ")],
    },
  };
}

/** What follows the point: the two classes that an update is between, if there are several. */
function rivalColumns(run: Traced): Column[] {
  const { classes, symbols } = run.notation;
  if (!classes) return [];
  const target = ({ row }: Line): number | undefined => run.points.y[row.points[0] ?? -1];
  return [
    classColumn(run, symbols.target, "target", target),
    classColumn(run, symbols.output, "output", ({ row }: Line) => row.predicted),
  ];
}

/** For a relative: one point's score and pull, and a rate that varies. */
function descentColumns({ notation }: Traced, detail: Detail): Column[] {
  if (!relativeIn(notation.options)) return [];
  const ofPoint = [
    numberColumn("s", detail, ({ row }: Line) => row.working?.scores[0]),
    numberColumn("g", detail, ({ row }: Line) => row.working?.g[0]),
  ];
  const rate = numberColumn(
    rateSymbol(notation),
    detail,
    ({ row }: Line) => row.working?.eta,
    "eta",
  );
  return [...(isBatched(notation) ? [] : ofPoint), rateVaries(notation) ? rate : {}];
}

function scoreColumn({ notation }: Traced, { format, mostTerms }: Detail): Column {
  if (notation.dual || notation.classes || relativeIn(notation.options)) return {};
  const cell = ({ row }: Line): string => notation.linearForm(row, format, mostTerms);
  return { printed: { heading: { text: scoreSymbols(notation, "") }, cell } };
}

/** Li Hang's tables 2.1 and 2.2. Line k has the weights after k updates. */
export function updateTable(run: Traced, detail: Detail, lang: Language): Table {
  const columns = [
    numberColumn("k", { format: String }, ({ row }: Line) => row.updates),
    pointColumn(run, detail, lang),
    ...rivalColumns(run),
    ...descentColumns(run, detail),
    ...weightColumns(run, detail),
    scoreColumn(run, detail),
  ];
  return tableFrom(columns, (from, count) =>
    stepsOf(run.trace, range(from, from + count)).map((row) => ({ row, points: row.points })),
  );
}
