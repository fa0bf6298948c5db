// How weights divide a graph among the classes, with straight lines or through a grid of scores.

import { range } from "d3-array";
import type { Hyperplane } from "../engine/state.js";
import { toneAt } from "./classes.js";
import type { Grid } from "./contours.js";
import { minus, moved, unitOf, xy } from "./geometry.js";
import type { Graph, Shape } from "./graph.js";
import { endsOf, regionOf } from "./lines.js";
import type { Tone } from "./palette.js";
import type { Style, XY } from "./pen.js";
import { stressed, styles } from "./styles.js";

export interface Division {
  /** That of −1 and then of +1, or that of each class in turn. */
  regions: readonly Shape[];
  edge: Shape;
  /** Of one straight edge: the way to the positive side. */
  normal?: XY;
}

/** Where the score is within a margin of 0. */
export interface Band {
  area: Shape;
  edge: Shape;
}

const isZero = ({ w, b }: Hyperplane): boolean => b === 0 && !w.some(Boolean);

/** By the sign of one line's score, or by the highest of several. A tie goes to the lowest class. */
export function straightDivision(graph: Graph, lines: readonly Hyperplane[]): Division {
  const [only] = lines;
  if (only && lines.length === 1) {
    // At the very start nothing has been learnt, and a tint would claim that something had.
    const regions = isZero(only) ? [] : [-1, 1].map((y) => [regionOf(graph, [only, y])]);
    return { regions, edge: [endsOf(graph, only)], normal: xy(only.w) };
  }
  const regions = lines.map((own, ofClass) => {
    const leads = lines.map(({ w, b }) => ({ w: [...minus(xy(own.w), xy(w))], b: own.b - b }));
    if (leads.slice(0, ofClass).some(isZero)) return [];
    const region = regionOf(graph, ...leads.map((lead): [Hyperplane, number] => [lead, 1]));
    return [[...region, ...region.slice(0, 1)]];
  });
  return { regions, edge: regions.flat() };
}

/** The same from the scores of each cell in turn, of which it has `width`. */
export function tracedDivision(grid: Grid, scores: Float64Array, width = 1): Division {
  if (width === 1) {
    const positive = grid.region(scores);
    return { regions: [grid.region(scores.map((score) => -score)), positive], edge: positive };
  }
  const leads = range(width).map(() => new Float64Array(scores.length / width));
  for (let cell = 0; cell * width < scores.length; cell++) {
    const own = scores.subarray(cell * width, (cell + 1) * width);
    const best = Math.max(...own);
    const winner = own.indexOf(best);
    const runnerUp = Math.max(...own.filter((_, ofClass) => ofClass !== winner));
    leads.forEach((lead, ofClass) => {
      lead[cell] =
        ofClass === winner ? best - runnerUp + Number.MIN_VALUE : (own[ofClass] as number) - best;
    });
  }
  const regions = leads.map((lead) => grid.region(lead));
  return { regions, edge: regions.flat() };
}

export function straightBand(graph: Graph, { w, b }: Hyperplane, margin: number): Band {
  const [lower, upper] = [
    { w, b: b + margin },
    { w, b: b - margin },
  ];
  const area = [regionOf(graph, [lower, 1], [upper, -1])];
  return { area, edge: [endsOf(graph, lower), endsOf(graph, upper)] };
}

export function tracedBand(grid: Grid, scores: Float64Array, margin: number): Band {
  const nearness = scores.map((score) => -Math.abs(score));
  const area = grid.region(nearness, -margin);
  return { area, edge: area };
}

export function drawBand(graph: Graph, { area, edge }: Band, tone: Tone): void {
  graph.fill(area, tone, 0.12);
  graph.stroke(edge, { stroke: tone, alpha: 0.6 });
}

/** A tint that deepens away from a straight edge, as the score grows. */
function fadeOf({ viewport, at }: Graph, { edge, normal }: Division, side: number): Style["fade"] {
  const start = edge[0]?.[0];
  if (!normal || !start) return undefined;
  const way = unitOf([normal[0] / viewport.scale[0], -normal[1] / viewport.scale[1]]);
  const reach = side * Math.min(viewport.box.width, viewport.box.height);
  return [moved(at(start), way, -0.25 * reach), moved(at(start), way, 0.7 * reach)];
}

/** Tints each class's region, and draws the boundary. */
export function drawDivision(
  graph: Graph,
  division: Division,
  style: Style = styles.boundary,
): void {
  const { sheet } = graph;
  division.regions.forEach((region, place) => {
    const fade = fadeOf(graph, division, place ? 1 : -1);
    const alpha = (fade ? 0.22 : 0.12) + (sheet.lit === toneAt(place) ? 0.17 : 0);
    graph.fill(region, toneAt(place), alpha, fade);
  });
  graph.stroke(division.edge, stressed(sheet, "boundary", style));
}

export function drawBoundary(graph: Graph, line: Hyperplane, style?: Style): void {
  drawDivision(graph, straightDivision(graph, [line]), style);
}
