import { max } from "d3-array";
import { lengthOf, minus, moved } from "../../draw/geometry.js";
import { downFromTop, drawDirection, normalLength } from "../../draw/lines.js";
import { between, classTone, type XY } from "../../draw/shapes.js";
import { stressed, styles } from "../../draw/styles.js";
import { planeOf } from "../../engine/trace.js";
import { stepSymbols } from "../../notation/rule.js";
import { exactly } from "../../strings/notation.js";
import { plotText } from "../../strings/plot.js";
import { directionOf, outlineOf } from "../scene/dividing.js";
import type { Scene } from "../scene/scene.js";
import { swung } from "./boundary.js";
import type { Mark } from "./mark.js";

/** In pixels. Shorter arrows are enlarged. */
const shortest = 36;

/** w before and after the last update, from one tail, in the picture's coordinates. */
export interface Arrows {
  tail: XY;
  from: XY;
  to: XY;
  /** 1 wherever the true lengths fit. */
  scale: number;
}

/** The round factor that is nearest to 1, and keeps within both limits if it can. */
function roundScale(least: number, most: number): number {
  const wanted = Math.min(Math.max(least, 1), most);
  const power = 10 ** Math.floor(Math.log10(wanted));
  const factors = [1, 2, 5, 10].map((digit) => Number((digit * power).toPrecision(1)));
  const enough = factors.find((factor) => factor >= wanted && factor <= most);
  return enough ?? factors.findLast((factor) => factor <= wanted) ?? power;
}

/** Only where the picture has all of w. They start at the origin, or on the line if that is out of view. */
export function arrowsOf(scene: Scene): Arrows | undefined {
  const { run, space, graph } = scene;
  const { viewport } = graph;
  const [plane, before] = [planeOf(run.now), run.moment?.before ?? run.now];
  if (!plane || !before.w || space.curved || run.points.dimensions !== 2) return undefined;
  const hasOrigin = viewport.bounds.every(
    ([low, high]) => Math.min(-low, high) > (high - low) / 12,
  );
  const middle = viewport.bounds.map(([low, high]) => (low + high) / 2) as [number, number];
  const tail: XY = hasOrigin ? [0, 0] : (downFromTop(outlineOf(scene, plane), 0.35) ?? middle);
  const vectors = [before.w, plane.w].map((w) => directionOf(scene, w)) as [XY, XY];
  const longest = max(vectors, (by) => lengthOf(minus(graph.at(moved(tail, by)), graph.at(tail))));
  if (!longest || longest === Infinity) return undefined;
  const room = vectors.flatMap((by) =>
    viewport.bounds.map((ends, axis) => {
      const [start = 0, step = 0] = [tail[axis], by[axis]];
      return 0.94 * Math.abs((ends[step > 0 ? 1 : 0] - start) / step) || Infinity;
    }),
  );
  const scale = roundScale((shortest * graph.sheet.unit) / longest, Math.min(...room));
  const [from, to] = vectors.map((by) => moved(tail, by, scale)) as [XY, XY];
  return { tail, from, to, scale };
}

/** The update as vector addition: the step is laid on the old w, whose tip then slides along it. */
function drawAddition(scene: Scene, { tail, from, to, scale }: Arrows): void {
  const { run, graph, swing, lang } = scene;
  const { moment, notation } = run;
  const tip = between(from, to, swing);
  if (moment?.mistake) {
    const isOne = moment.points.length === 1;
    const stroke = isOne ? classTone(run.y(moment.point)) : "second";
    graph.arrow(tail, from, { ...styles.w, width: 2, alpha: 0.4 });
    // The first step is all of w, and would hide under it. A relative's is often too short to see.
    const isFirst = String(from) === String(tail);
    const isSlight = run.relative && lengthOf(minus(graph.at(to), graph.at(from))) < shortest / 3;
    if (!isFirst && !isSlight)
      graph.arrow(
        from,
        to,
        { stroke, width: 2 },
        run.relative ? `Δ${notation.symbols.w}` : stepSymbols(notation, isOne ? moment.point : "i"),
        0.5,
      );
  }
  graph.arrow(
    tail,
    tip,
    stressed(graph.sheet, "w", { ...styles.w, width: 3 }),
    run.now.w?.some(Boolean) ? notation.symbols.w : undefined,
    0.6,
  );
  if (scale !== 1) {
    const note = plotText[lang].arrowScale(exactly(scale));
    graph.label(note, tail, {
      italic: false,
      size: 11,
      fill: "muted",
      toward: minus(graph.at(tail), graph.at(to)),
    });
  }
}

function drawNormal(scene: Scene): void {
  const { run, space, graph } = scene;
  const plane = planeOf(swung(scene));
  const foot = plane && !space.curved && downFromTop(outlineOf(scene, plane), 0.25);
  if (!foot) return;
  const style = stressed(graph.sheet, "w", styles.w);
  drawDirection(
    graph,
    [foot, directionOf(scene, plane.w)],
    normalLength,
    style,
    run.notation.symbols.w,
  );
}

/** In the plane, w and how it came about. Elsewhere, its direction. */
export const arrows: Mark = {
  layer: "arrows",
  draw(scene) {
    const addition = arrowsOf(scene);
    if (addition) drawAddition(scene, addition);
    else drawNormal(scene);
  },
};
