import { range } from "d3-array";
import type { RunStep } from "../../engine/trace.js";
import { asciiName } from "../ascii.js";
import type { EngineWeights, Notation } from "../notation.js";
import { below } from "../symbols.js";
import type { Traced } from "../traced.js";
import { classWeights, fewClasses } from "../worked-classes.js";
import type { Column, Detail, Line } from "./table.js";

export function numberColumn<Of>(
  symbol: string,
  { format }: Pick<Detail, "format">,
  numberOf: (line: Of) => number | undefined,
  field = asciiName(symbol),
): Column<Of> {
  const cell = (line: Of): string => {
    const value = numberOf(line);
    return value === undefined ? "" : format(value);
  };
  return {
    printed: { heading: { text: symbol }, cell },
    spread: { fields: [field], values: (line) => [numberOf(line) ?? ""] },
  };
}

/** One cell in print, and a field for each entry in a spreadsheet. */
export function vectorColumn<Of>(
  symbol: string,
  entryNames: readonly (string | number)[],
  { format, mostEntries }: Detail,
  notation: Notation,
  vectorOf: (line: Of) => number[] | undefined,
): Column<Of> {
  const cell = (line: Of): string => {
    const values = vectorOf(line);
    return values ? notation.vector(values, format, mostEntries) : "";
  };
  return {
    printed: { heading: { text: symbol }, cell },
    spread: {
      fields: entryNames.map((name) => `${asciiName(symbol)}_${name}`),
      values: (line) => vectorOf(line) ?? entryNames.map(() => ""),
    },
  };
}

/** The names of the entries of w and x: the reader's, or else their numbers. */
export function entryNames({ notation, points }: Traced, { features }: Detail): string[] {
  const nameOf = (feature: number): string =>
    notation.options.lift?.[feature - notation.dimensions]?.map(nameOf).join("*") ??
    features?.[feature] ??
    String(feature + 1);
  return [...(notation.folded ? ["0"] : []), ...range(points.dimensions).map(nameOf)];
}

/** w, and the offset if it stands apart. `mark` goes before their symbols. */
export function planeColumns<Of>(
  run: Traced,
  detail: Detail,
  weightsOf: (line: Of) => EngineWeights | undefined,
  { symbols = run.notation.symbols, mark = "" } = {},
): [w: Column<Of>, b: Column<Of>] {
  const { notation } = run;
  const w = vectorColumn(
    mark + symbols.w,
    entryNames(run, detail),
    detail,
    notation,
    (line: Of) => {
      const weights = weightsOf(line);
      return weights && notation.entries(weights);
    },
  );
  const b = numberColumn(mark + symbols.b, detail, (line: Of) => {
    const weights = weightsOf(line);
    return weights && notation.offset(weights.b);
  });
  // A spreadsheet has the same fields with and without a bias.
  return [w, notation.hasOffset ? b : notation.folded ? {} : { spread: b.spread }];
}

export function listsEveryAlpha({ notation, points }: Traced, { mostAlphas }: Detail): boolean {
  return notation.dual && points.y.length <= mostAlphas;
}

function dualColumns(run: Traced, detail: Detail): Column[] {
  const [w, b] = planeColumns(run, detail, ({ row }: Line) => row);
  const hasW = !run.notation.options.kernel;
  if (!listsEveryAlpha(run, detail)) {
    const picked = ({ row, points }: Line): number | undefined =>
      points.length === 1 && points[0] === row.points[0] ? row.pointAlpha : undefined;
    return [numberColumn("αᵢ", detail, picked, "alpha_point"), hasW ? w : {}, b];
  }
  const alphas = range(run.points.y.length).map((point) =>
    numberColumn(below("α", point + 1), detail, ({ row }: Line) => row.alpha[point]),
  );
  return [...alphas, hasW ? { spread: w.spread } : {}, b];
}

/** Every class's weights. Where there are many, print has room only for the two that changed. */
function classColumns(run: Traced, detail: Detail, classes: readonly number[]): Column[] {
  const { notation, points } = run;
  const all = classes.flatMap((_, ofClass) =>
    planeColumns(
      run,
      detail,
      ({ row }: Line) => classWeights(row, ofClass),
      notation.ofClass(ofClass),
    ),
  );
  if (classes.length <= fewClasses) return all;
  const changed = (whose: string, classOf: (row: RunStep) => number | undefined): Column[] => {
    const weightsOf = ({ row, points: visited }: Line): EngineWeights | undefined =>
      visited.includes(row.points[0] ?? -1) ? classWeights(row, classOf(row) as number) : undefined;
    const { w, b } = notation.symbols;
    const symbols = { ...notation.symbols, w: `${w}(${whose})`, b: `${b}(${whose})` };
    return planeColumns(run, detail, weightsOf, { symbols }).map(({ printed }) => ({ printed }));
  };
  return [
    ...changed(notation.symbols.target, ({ points: [point = 0] }) => points.y[point]),
    ...changed(notation.symbols.output, ({ predicted }) => predicted),
    ...all.map(({ spread }) => ({ spread })),
  ];
}

/** The weights as they stand after a line. */
export function weightColumns(run: Traced, detail: Detail): Column[] {
  const { classes, dual } = run.notation;
  if (classes) return classColumns(run, detail, classes);
  return dual ? dualColumns(run, detail) : planeColumns(run, detail, ({ row }: Line) => row);
}

/** A class as it is written. Of two classes, 0 is neither. */
export function classColumn<Of>(
  { notation }: Traced,
  symbol: string,
  field: string,
  classOf: (line: Of) => number | undefined,
): Column<Of> {
  const written = <Text>(line: Of, write: (y: number) => Text): Text | "" => {
    const y = classOf(line);
    return y === undefined ? "" : write(y);
  };
  return {
    printed: { heading: { text: symbol }, cell: (line) => written(line, (y) => notation.label(y)) },
    spread: { fields: [field], values: (line) => [written(line, (y) => notation.target(y))] },
  };
}
