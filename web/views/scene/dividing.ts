// Any weights as they show in any space: by straight lines where they can, and else through a grid.

import { Grid } from "../../draw/contours.js";
import type { Band, Division } from "../../draw/divisions.js";
import {
  straightBand,
  straightDivision,
  tracedBand,
  tracedDivision,
} from "../../draw/divisions.js";
import { xy } from "../../draw/geometry.js";
import type { Shape } from "../../draw/graph.js";
import { endsOf } from "../../draw/lines.js";
import type { XY } from "../../draw/shapes.js";
import type { Hyperplane } from "../../engine/state.js";
import { type Divider, planeOf, planesOf } from "../../engine/trace.js";
import { Memo } from "../../model/memo.js";
import type { Scene } from "./scene.js";
import { pictureKey } from "./scene.js";

/** Products for one picture. The grid grows coarser to stay within this. */
const affordable = 500_000;
const sides = [90, 60, 36, 20];
const coarsestSide = 12;

const nothingDivided: Division = { regions: [], edge: [] };

const memos = new WeakMap<Divider, Memo>();

function remembered<Answer>(
  scene: Scene,
  divider: Divider,
  name: string,
  compute: () => Answer,
): Answer {
  if (!memos.has(divider)) memos.set(divider, new Memo());
  return (memos.get(divider) as Memo).of(name, pictureKey(scene), compute);
}

/** The hyperplanes as lines of the picture, if they are that. */
function linesOf({ space }: Scene, divider: Divider): Hyperplane[] {
  return planesOf(divider).flatMap((plane) => space.line(plane) ?? []);
}

function estimatesOf(planes: readonly Hyperplane[], x: ArrayLike<number>): Float64Array {
  const dimensions = planes[0]?.w.length ?? 1;
  return Float64Array.from({ length: (x.length / dimensions) * planes.length }, (_, at) => {
    const { w, b } = planes[at % planes.length] as Hyperplane;
    const first = Math.floor(at / planes.length) * dimensions;
    return w.reduce((sum, weight, feature) => sum + weight * (x[first + feature] as number), b);
  });
}

/** A grid over the plot with the scores of its cells, if places in the picture stand for points. */
function scoresOver(scene: Scene, divider: Divider): [Grid, Float64Array] | undefined {
  const { run, space, graph } = scene;
  const { through } = space;
  const planes = planesOf(divider);
  if (!through || (planes.length === 0 && !divider.estimates)) return undefined;
  return remembered(scene, divider, "scores", () => {
    const cost = (divider.terms ?? planes.length) * run.points.dimensions;
    const side = sides.find((cells) => cells ** 2 * cost <= affordable) ?? coarsestSide;
    const grid = new Grid(graph.viewport, side);
    const x = run.memo.of(`cells ${side}`, pictureKey(scene), () => through(grid.centres));
    return [grid, divider.estimates?.(x) ?? estimatesOf(planes, x)];
  });
}

export function divisionOf(scene: Scene, divider: Divider): Division {
  const { run, space, graph } = scene;
  return remembered(scene, divider, "division", () => {
    const plane = planeOf(divider);
    if (space.cube) {
      const outline = plane ? space.cube.section(plane) : [];
      return { regions: [], edge: [[...outline, ...outline.slice(0, 1)]] };
    }
    const lines = linesOf(scene, divider);
    if (lines.length > 0) return straightDivision(graph, lines);
    const field = scoresOver(scene, divider);
    return field ? tracedDivision(...field, run.classCount) : nothingDivided;
  });
}

/** A box shows only the band's two faces. */
export function bandOf(scene: Scene, divider: Divider, margin: number): Band {
  const [line] = linesOf(scene, divider);
  if (line) return straightBand(scene.graph, line, margin);
  const field = scoresOver(scene, divider);
  if (field) return remembered(scene, divider, "band", () => tracedBand(...field, margin));
  const face = (level: number): Shape =>
    divisionOf(scene, { w: divider.w, b: divider.b + level }).edge;
  return { area: [], edge: [margin, -margin].flatMap(face) };
}

/** The corners of a flat boundary's visible part: two ends, a polygon in a box, or none. */
export function outlineOf({ space, graph }: Scene, plane: Hyperplane): XY[] {
  const line = space.line(plane);
  return line ? endsOf(graph, line) : (space.cube?.section(plane) ?? []);
}

/** The way in which a vector of weights points in the picture. */
export function directionOf({ space }: Scene, w: number[]): XY {
  return xy(space.line({ w, b: 0 })?.w ?? space.place(w));
}
