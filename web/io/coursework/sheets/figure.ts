import { range } from "d3-array";
import type { Language } from "../../../base/language.js";
import { rowOf } from "../../../engine/data.js";
import { inline } from "../../../model/instructions.js";
import type { Run } from "../../../model/run.js";
import { sheetText } from "../../../strings/sheets.js";
import type { Block, Grid, Table, XY } from "./document.js";

/** With lifted features or a kernel, the boundary is a curve, which nobody is asked to draw. */
export function hasLine({ options, points }: Run): boolean {
  return !options.kernel && points.dimensions === 2;
}

/** Two points of the boundary, `reach` either side of where it comes nearest to the origin. */
function lineOf({ now: { w, b } }: Run, reach: number): Grid["line"] {
  const [across = 0, up = 0] = w ?? [];
  const norm = Math.hypot(across, up);
  if (norm === 0 || Math.abs(b) > reach * norm) return undefined;
  const at = (along: number): XY => [
    ((-b / norm) * across - along * up) / norm,
    ((-b / norm) * up + along * across) / norm,
  ];
  return [at(-reach), at(reach)];
}

function gridOf(run: Run): Grid {
  const { notation } = run;
  const marks = range(run.size).map((point) => ({
    at: run.x(point).slice(0, 2) as [number, number],
    positive: run.y(point) > 0,
    name: notation.point(point),
  }));
  const values = [0, ...marks.flatMap(({ at }) => at)];
  const [low, high] = [Math.floor(Math.min(...values)) - 1, Math.ceil(Math.max(...values)) + 1];
  const line = run.over && hasLine(run) ? lineOf(run, 2 * (high - low)) : undefined;
  return { kind: "grid", low, high, axes: [notation.feature(0), notation.feature(1)], marks, line };
}

/** The points as the run sees them and, where they were standardised, as they were given too. */
export function pointsTable(run: Run, lang: Language): Table {
  const { notation, options, problem } = run;
  const text = sheetText[lang];
  const ifScaled = (cell: string): string[] => (options.standardize ? [cell] : []);
  const entries = [
    ...(notation.folded ? ["1"] : []),
    ...range(run.points.dimensions).map((at) => notation.feature(at)),
  ];
  const [open, close] = notation.symbols.brackets;
  return {
    kind: "table",
    head: [
      text.point,
      ...ifScaled(text.asGiven),
      inline(open + entries.join(", ") + close),
      inline(notation.symbols.target),
    ],
    rows: range(run.size).map((point) =>
      [
        notation.point(point),
        ...ifScaled(notation.vector(rowOf(problem.training, point))),
        notation.vector(notation.input(run.x(point)), notation.format, Infinity),
        notation.label(run.y(point)),
      ].map(inline),
    ),
  };
}

/** Squared paper has a line at each whole number, and room for so many. */
const mostSquares = 24;

/** The problem: its points in a table and, if they fit, on a grid, which has the line once the run is over. */
export function figureOf(run: Run, lang: Language, others: Block[] = []): Block[] {
  const [table, grid] = [pointsTable(run, lang), gridOf(run)];
  if (run.problem.training.dimensions !== 2 || grid.high - grid.low > mostSquares)
    return [table, ...others];
  const [positive = "", negative = ""] = [1, -1].map((y) => inline(run.notation.label(y)));
  const legend: Block = { kind: "prose", text: sheetText[lang].legend(positive, negative) };
  return [{ kind: "figure", beside: [table, legend, ...others], grid }];
}
