// Marks for points. Their first two coordinates are those of the graph.

import { group, range } from "d3-array";
import { polygonHull } from "d3-polygon";
import type { FlatData } from "../engine/data.js";
import { indexed } from "../strings/notation.js";
import { classStyle, toneAt } from "./classes.js";
import type { Graph } from "./graph.js";
import type { Key } from "./legend.js";
import type { Tone } from "./palette.js";
import type { Style } from "./pen.js";
import { circle, type XY } from "./shapes.js";
import type { Sheet } from "./sheet.js";
import { stressed, styles } from "./styles.js";

/** Up to this many, points may carry their names, as in the book. */
export const fewPoints = 12;
/** Up to this many, they are large. */
const handful = 30;
/** Past this many, labels no longer try to keep off them. */
const crowd = 200;

export function placeOf({ x, dimensions }: FlatData, point: number): XY {
  return [x[dimensions * point] as number, x[dimensions * point + 1] as number];
}

export function placesOf(points: FlatData): XY[] {
  return Array.from(points.y, (_, point) => placeOf(points, point));
}

/** A crowd grows less on a projector, or its points would merge. */
export function radiusAmong({ y: { length } }: FlatData, { unit }: Sheet): number {
  return length <= handful ? 7 : (length <= crowd ? 4.75 : 3) / Math.sqrt(unit);
}

/** One point of two classes, at a place in pixels. */
export function drawPoint(sheet: Sheet, at: XY, y: number, radius = 7): void {
  const { tone, shape } = classStyle({}, y);
  sheet.path(shape(at, radius * sheet.unit), { fill: tone, stroke: "paper", width: 1.25 });
  sheet.keepClear(at, radius + 2);
}

/** A circle about each of some points, so far beyond its mark. */
function around(
  graph: Graph,
  points: FlatData,
  some: Iterable<number>,
  gap: (point: number) => number,
): string {
  const { unit } = graph.sheet;
  const radius = radiusAmong(points, graph.sheet);
  return Array.from(some, (point) =>
    circle(graph.at(placeOf(points, point)), (radius + gap(point)) * unit),
  ).join("");
}

/** Behind the points that were just visited. A visit that changed nothing is fainter. */
export function drawHalos(
  graph: Graph,
  points: FlatData,
  visited: readonly number[],
  updated = true,
): void {
  const gap = visited.length > 1 && points.y.length > fewPoints ? 5 : 12;
  for (const [y, ofClass] of group(visited, (point) => points.y[point] as number)) {
    graph.sheet.path(
      around(graph, points, ofClass, () => gap),
      { fill: classStyle(points, y).tone, alpha: updated ? 0.25 : 0.12 },
    );
  }
}

/** Around the points that are being pointed at. */
export function drawHighlights(graph: Graph, points: FlatData, lit: Iterable<number>): void {
  graph.sheet.path(
    around(graph, points, lit, () => 9),
    { stroke: "ink", width: 2.5 },
  );
}

const supportStyle: Style = { stroke: "second", width: 2 };

/** Around the points that hold a line in place. */
export function drawSupport(graph: Graph, points: FlatData, support: Iterable<number>): void {
  const gap = points.y.length <= handful ? 8.5 : 5;
  graph.sheet.path(
    around(graph, points, support, () => gap),
    supportStyle,
  );
}

export function supportKey(name: string): Key {
  return { name, shape: (at, unit) => circle(at, 6.5 * unit), style: supportStyle };
}

interface Traits {
  /** The points to ring. */
  mistakes?: Iterable<number>;
  visited?: readonly number[];
  named?: boolean;
  /** Left out, all are drawn. */
  among?(point: number): boolean;
  /** In place of the radius that suits their number. */
  radiusOf?(point: number): number;
  /** For points that take no part in training. */
  hollow?: boolean;
  alpha?: number;
}

export function drawPoints(graph: Graph, points: FlatData, traits: Traits = {}): void {
  const { sheet } = graph;
  const size = points.y.length;
  const usual = radiusAmong(points, sheet);
  const {
    mistakes = [],
    visited = [],
    among = () => true,
    radiusOf = () => usual,
    alpha = 1,
  } = traits;
  const drawn = range(size).filter(among);
  const pixelOf = (point: number): XY => graph.at(placeOf(points, point));

  drawHalos(graph, points, visited);
  // Large marks first, so that they hide none of the small ones.
  for (const large of [true, false]) {
    const some = drawn.filter((point) => radiusOf(point) > usual === large);
    for (const [y, ofClass] of group(some, (point) => points.y[point] as number)) {
      const { tone, shape } = classStyle(points, y);
      const marks = ofClass.map((point) => shape(pixelOf(point), radiusOf(point) * sheet.unit));
      const look: Style = traits.hollow
        ? { stroke: tone, width: 1.25 }
        : { fill: tone, stroke: "paper", width: size <= crowd ? 1.25 : 0.5 };
      sheet.path(marks.join(""), { ...look, alpha });
    }
  }

  const few = size <= handful;
  const ringed = sheet.hidesMistakes ? [] : [...mistakes].filter(among);
  const rings = around(graph, points, ringed, (point) => radiusOf(point) - usual + (few ? 5.5 : 3));
  const ring = few
    ? { ...styles.mistake, alpha }
    : { ...styles.mistake, width: 1, alpha: 0.6 * alpha };
  sheet.path(rings, stressed(sheet, "mistakes", ring));
  drawHighlights(
    graph,
    points,
    drawn.filter((point) => sheet.lit === String(point + 1)),
  );

  for (const point of size <= crowd ? drawn : []) {
    sheet.keepClear(pixelOf(point), radiusOf(point) + (few ? 6 : 1));
    if (traits.named) graph.label(indexed("x", point), placeOf(points, point), { gap: 14 });
  }
}

/** A place that belongs to no class until the model says so. */
export function drawProbe(graph: Graph, place: XY, tone: Tone, name = "x"): void {
  const { sheet } = graph;
  const [x, y] = graph.at(place);
  const reach = 8 * sheet.unit;
  const diamond = `M${x} ${y - reach}L${x + reach} ${y}L${x} ${y + reach}L${x - reach} ${y}Z`;
  sheet.path(diamond, { fill: "paper", stroke: tone, width: 2.5 });
  graph.label(name, place, { gap: 15 });
}

/** The convex hull of some of the points. Only the ends of each column of pixels can be on it. */
export function hullOf(graph: Graph, points: FlatData, among = (_point: number) => true): XY[] {
  const columns = new Map<number, [low: XY, high: XY]>();
  for (let point = 0; point < points.y.length; point++) {
    if (!among(point)) continue;
    const place = placeOf(points, point);
    const column = Math.round(graph.at(place)[0]);
    const [low, high] = columns.get(column) ?? [place, place];
    columns.set(column, [place[1] < low[1] ? place : low, place[1] > high[1] ? place : high]);
  }
  const ends = [...columns.values()].flat() as [number, number][];
  return polygonHull(ends) ?? ends;
}

export function drawHull(graph: Graph, hull: readonly XY[], tone: Tone): void {
  graph.area(hull, tone, 0.14);
  graph.line([...hull, ...hull.slice(0, 1)], { stroke: tone, width: 2 });
}

/** Those of −1 and of +1. */
export function classHulls(graph: Graph, points: FlatData): XY[][] {
  return [-1, 1].map((y) => hullOf(graph, points, (point) => points.y[point] === y));
}

export function drawClassHulls(graph: Graph, hulls: readonly XY[][]): void {
  for (const [place, hull] of hulls.entries()) drawHull(graph, hull, toneAt(place));
}

/** A place that is a mean of some points. It is often one of them, so it is a ring. */
export function drawWitness(
  graph: Graph,
  points: FlatData,
  witness: readonly { point: number }[],
  place: XY,
  name: string,
): void {
  const spokes = witness.map(({ point }) => [placeOf(points, point), place]);
  graph.stroke(spokes, { ...styles.guide, stroke: "ink" });
  graph.sheet.dot(graph.at(place), 9, { stroke: "ink", width: 2.5 });
  graph.dot(place, "ink", 3.5);
  graph.label(name, place, { italic: false, toward: [0, 1], gap: 14 });
}
