// Marks for weights. A `line` is a hyperplane in a graph's two coordinates.

import { greatest, mean } from "d3-array";
import type { Hyperplane } from "../engine/state.js";
import { lengthOf, moved, sideOf, unitOf, xy } from "./geometry.js";
import type { Graph } from "./graph.js";
import type { Tone } from "./palette.js";
import type { Style } from "./pen.js";
import { between, classTone, cut, polyline, type XY } from "./shapes.js";
import { stressed, styles } from "./styles.js";
import { cornersOf, padded } from "./viewport.js";

/** The two ends of the part of a line that is in view, or none. */
export function endsOf(graph: Graph, line: Hyperplane): XY[] {
  return cut(graph.viewport.corners, sideOf(line)).crossings;
}

/** A place part of the way down an outline, from its highest corner. */
export function downFromTop(outline: readonly XY[], share: number): XY | undefined {
  const top = greatest(outline, ([, v]) => v);
  const middle = xy([0, 1].map((axis) => mean(outline, (at) => at[axis]) ?? 0));
  return top && between(top, middle, 2 * share);
}

export function drawLine(graph: Graph, line: Hyperplane, style: Style, name?: string): void {
  const ends = endsOf(graph, line);
  graph.line(ends, style);
  const place = downFromTop(ends, 0.14);
  if (name && place) graph.label(name, place, { fill: style.stroke, italic: false, gap: 5 });
}

/**
 * What lies on the given side of every line, where +1 is the side that w points to. It reaches past
 * the view, whose edge is no border.
 */
export function regionOf(graph: Graph, ...sides: [line: Hyperplane, side: number][]): XY[] {
  return sides.reduce(
    (region, [line, side]) => cut(region, (at) => side * sideOf(line)(at)).kept,
    cornersOf(padded(graph.viewport.bounds, 0.05)),
  );
}

/** An arrow of which only the direction is to scale, shortened where it would leave the view. Returns its tip. */
export function drawDirection(
  graph: Graph,
  [tail, direction]: [XY, XY],
  length: number,
  style: Style,
  name: string,
): XY | undefined {
  const { sheet, viewport } = graph;
  const pixels = lengthOf([direction[0] * viewport.scale[0], direction[1] * viewport.scale[1]]);
  if (!(pixels > 0 && pixels < Infinity)) return undefined;
  const times = ([0, 1] as const).map((axis) => {
    const edge = viewport.bounds[axis][direction[axis] > 0 ? 1 : 0];
    return 0.9 * Math.abs((edge - tail[axis]) / direction[axis]) || Infinity;
  });
  const tip = moved(tail, direction, Math.min((length * sheet.unit) / pixels, ...times));
  graph.arrow(tail, tip, style, name);
  return tip;
}

export const normalLength = 54;

/** An arrow for w that stands on its line, off the middle, where points crowd. Returns its tip. */
export function drawNormal(graph: Graph, line: Hyperplane, foot?: XY): XY | undefined {
  const usual = downFromTop(endsOf(graph, line), 0.25);
  const style = stressed(graph.sheet, "w", styles.w);
  return usual && drawDirection(graph, [foot ?? usual, xy(line.w)], normalLength, style, "w");
}

/** One term of a sum of points: a vector, the class that it came from, and its name. */
export interface Term {
  by: XY;
  y: number;
  name?: string;
}

/** Arrows laid tip to tail. */
export function drawSum(graph: Graph, from: XY, terms: readonly Term[], width = 1.5): void {
  let tail = from;
  for (const { by, y, name } of terms) {
    const tip = moved(tail, by);
    graph.arrow(tail, tip, { stroke: classTone(y), width }, name, 0.5);
    tail = tip;
  }
}

/** A bar from one place to another, with a tick at each end. */
export function drawMeasure(graph: Graph, from: XY, to: XY, tone: Tone, name: string): void {
  const { sheet } = graph;
  const [tail, tip] = [graph.at(from), graph.at(to)];
  const across = unitOf([tip[1] - tail[1], tail[0] - tip[0]]);
  const tick = (end: XY): string =>
    polyline([moved(end, across, -4 * sheet.unit), moved(end, across, 4 * sheet.unit)]);
  sheet.line([tail, tip], { stroke: tone, width: 2.5 });
  sheet.path(tick(tail) + tick(tip), { stroke: tone, width: 2 });
  graph.label(name, between(from, to, 0.5), { fill: tone, toward: across, gap: 6 });
}
