import { range } from "d3-array";
import { html, nothing } from "lit";
import { drawBoundary } from "../../draw/divisions.js";
import { Graph } from "../../draw/graph.js";
import type { Key } from "../../draw/legend.js";
import { drawLine } from "../../draw/lines.js";
import { themePalette } from "../../draw/palette.js";
import { drawPoints, placeOf } from "../../draw/points.js";
import { drawSheet, type Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import { SvgPen } from "../../draw/svg-pen.js";
import { boundsOf, padded } from "../../draw/viewport.js";
import type { Hyperplane } from "../../engine/state.js";
import type { Problem } from "../../io/coursework/questions/problem.js";
import type { Markup } from "../context.js";

/** A student's line and a right one, with their names. */
export interface Lines {
  theirs?: Hyperplane;
  right?: Hyperplane;
  names: [theirs: string, right: string];
}

const size = [340, 290] as const;
const rightStyle = { ...styles.best, dash: [7, 5] };

function draw(sheet: Sheet, { points, notation }: Problem, lines?: Lines): void {
  const [theirs, right] = [lines?.theirs, lines?.right].map((line) =>
    line?.w.length ? line : undefined,
  );
  const keys: Key[] = [
    ...(theirs ? [{ name: lines?.names[0] ?? "", style: styles.boundary }] : []),
    ...(right ? [{ name: lines?.names[1] ?? "", style: rightStyle }] : []),
  ];
  const bounds = padded(boundsOf([0, 0, ...points.x]), 0.2);
  const axes = { bounds, across: notation.feature(0), up: notation.feature(1), keys, fills: true };
  const graph = new Graph(sheet, sheet.box, axes);
  if (theirs) drawBoundary(graph, theirs);
  if (right) drawLine(graph, right, rightStyle);
  drawPoints(graph, points);
  for (const point of range(points.y.length))
    graph.label(notation.point(point), placeOf(points, point), { gap: 12 });
}

/** A problem's points, if they lie in a plane. Their table says the same for a screen reader. */
export function problemFigure(problem: Problem, lines?: Lines): Markup {
  if (problem.points.dimensions !== 2) return nothing;
  const pen = new SvgPen(...size, themePalette);
  drawSheet(pen, size, (sheet) => draw(sheet, problem, lines));
  return html`<div class="chart" aria-hidden="true">${pen.root}</div>`;
}
