import { range } from "d3-array";
import type { Language } from "../../base/language.js";
import { rowOf } from "../../engine/data.js";
import type { VisitRow } from "../../engine/inspector.js";
import type { Weights } from "../../engine/state.js";
import { abridged } from "../../strings/notation.js";
import { tableText } from "../../strings/tables.js";
import { netSymbols } from "../rule.js";
import { outputOf, type Traced } from "../traced.js";
import {
  classColumn,
  entryNames,
  numberColumn,
  planeColumns,
  vectorColumn,
  weightColumns,
} from "./columns.js";
import { type Column, type Detail, type Line, type Table, tableFrom } from "./table.js";

/** The passes whose updates are listed beneath the table. */
const mostPasses = 30;

interface VisitLine extends Line {
  /** Line 0 has none. */
  visit?: VisitRow;
}

function linesOf(run: Traced, from: number, count: number): VisitLine[] {
  // The visit before the first tells whether that one opens a pass.
  const start = Math.max(from - 2, 0);
  const visits = run.inspector.visits(start, from + count - 1 - start);
  const lines = visits.map((visit, at) => ({
    visit,
    row: run.trace.at(visit.updates),
    points: [visit.point],
    opensPass: visit.pass !== visits[at - 1]?.pass,
  }));
  if (from === 0) return [{ row: run.trace.at(0), points: [] }, ...lines];
  return lines.filter(({ visit }) => visit.visit >= from);
}

/** The updates of one pass, of the first `made`. */
function updatesIn({ inspector }: Traced, pass: number, made: number): number {
  return Math.min(inspector.updatesWithin(pass), made) - inspector.updatesWithin(pass - 1);
}

function passColumn(run: Traced, lang: Language): Column<VisitLine> {
  return {
    printed: {
      heading: { text: tableText[lang].pass, words: true },
      cell: ({ visit }) => String(visit?.pass ?? ""),
    },
    spread: {
      fields: ["pass", "updates_in_pass"],
      values: ({ visit }) =>
        visit ? [visit.pass, updatesIn(run, visit.pass, visit.updates)] : ["", ""],
    },
  };
}

function netColumn({ notation }: Traced, detail: Detail): Column<VisitLine> {
  const { classes, symbols, threshold, dual } = notation;
  if (classes)
    return vectorColumn(
      "s",
      classes,
      { ...detail, mostEntries: Math.max(detail.mostEntries, 10) },
      notation,
      ({ visit }) => visit?.scores,
    );
  const symbol = symbols.net ?? (dual ? "s" : netSymbols(notation, ""));
  return numberColumn(
    symbol,
    detail,
    ({ visit }) => (threshold ? visit?.net : visit?.score),
    "net",
  );
}

/** What a mistake added. Among several classes, the true class gained it and the other lost it. */
function changeColumns(run: Traced, detail: Detail): Column<VisitLine>[] {
  const { notation, points } = run;
  const changeOf = ({ visit, row }: VisitLine): Weights | undefined => {
    if (!visit?.mistake) return undefined;
    const change = row.change();
    return change.classes?.[points.y[visit.point] as number] ?? change;
  };
  const [w, b] = planeColumns(run, detail, changeOf, { mark: "Δ" });
  const gain = ({ visit }: VisitLine): number | undefined =>
    visit?.mistake ? run.rate : undefined;
  return [notation.dual ? numberColumn("Δα", detail, gain) : w, notation.learnsOffset ? b : {}];
}

/** The table of a problem sheet. Line v has the vth visit, and the weights after it. */
export function visitTable(run: Traced, detail: Detail, lang: Language): Table {
  const { inspector, notation, points } = run;
  const { x, target, output } = notation.symbols;
  const columns: Column<VisitLine>[] = [
    passColumn(run, lang),
    numberColumn("i", { format: String }, ({ visit }) => visit && visit.point + 1, "point"),
    vectorColumn(
      x,
      entryNames(run, detail),
      detail,
      notation,
      ({ visit }) => visit && notation.input(rowOf(points, visit.point)),
    ),
    classColumn(run, target, "target", ({ visit }) => visit && points.y[visit.point]),
    netColumn(run, detail),
    classColumn(run, output, "output", ({ visit }) => visit && outputOf(run, visit)),
    ...changeColumns(run, detail),
    ...weightColumns(run, detail),
  ];
  const summary = (count: number): string => {
    const [last] = count > 1 ? inspector.visits(count - 2, 1) : [];
    if (!last) return "";
    const counts = abridged(range(1, last.pass + 1), mostPasses, (pass) =>
      String(updatesIn(run, pass, last.updates)),
    );
    return tableText[lang].byPass(counts.join(", "));
  };
  return { ...tableFrom(columns, (from, count) => linesOf(run, from, count)), summary };
}
