import { indexed, vector } from "../../strings/notation.js";
import { circle, classMark, classTone } from "../draw/shapes.js";
import { pixelOf, type Scene } from "./scene.js";

/** Up to this many, points carry their names, as in the book. */
export const fewPoints = 12;
/** Past this many, points are written as pixels. */
export const manyPoints = 1200;

function radiusOf({ model, unit }: Scene): number {
  const { size } = model.run;
  // A crowd grows less on a projector, or its points would merge.
  return size <= fewPoints ? 7 * unit : (size <= 200 ? 4.5 : 3) * Math.sqrt(unit);
}

/** Under the Gram matrix, a point's area shows its α. */
function radiiOf(scene: Scene): (point: number) => number {
  const { view, run } = scene.model;
  const radius = radiusOf(scene);
  if (view.tab !== "gram") return () => radius;
  const { alpha } = run.frame;
  const largest = alpha.reduce((most, value) => Math.max(most, value), 0);
  if (largest === 0) return () => radius;
  return (point) =>
    Math.max(0.55 * radius, 14 * scene.unit * Math.sqrt((alpha[point] as number) / largest));
}

/** Draws those of the points that `wanted` accepts, each ringed if it is a mistake. */
export function drawPoints(scene: Scene, wanted: (point: number) => boolean): void {
  const { pen, model, unit } = scene;
  const { run } = model;
  const radii = radiiOf(scene);
  const points = Array.from(run.points.y, (_, point) => point).filter(wanted);
  // Large marks first, so that they hide none of the small ones.
  const [large, small] = [true, false].map((big) =>
    points.filter((point) => radii(point) > radiusOf(scene) === big),
  );
  for (const group of [large, small]) {
    for (const y of [-1, 1]) {
      const marks = group
        ?.filter((point) => run.y(point) === y)
        .map((point) => classMark(y, pixelOf(scene, point), radii(point)));
      pen.path(marks?.join("") ?? "", { fill: classTone(y), stroke: "paper", width: 0.75 });
    }
  }
  if (scene.hidesMistakes) return;
  const gap = unit * (run.size <= fewPoints ? 5.5 : 3);
  const rings = Array.from(run.frame.mistakes)
    .filter(wanted)
    .map((point) => circle(pixelOf(scene, point), radii(point) + gap));
  const width = model.highlight.feature === "mistakes" ? 3.5 : run.size <= fewPoints ? 1.5 : 1;
  pen.path(rings.join(""), {
    stroke: "ink",
    width: width * unit,
    alpha: run.size <= fewPoints ? 1 : 0.6,
  });
}

/** The halo of the point that was just visited, beneath the points. */
export function drawPicked(scene: Scene): void {
  const { moment } = scene.model.run;
  if (!moment) return;
  const halo = circle(pixelOf(scene, moment.point), radiusOf(scene) + 12 * scene.unit);
  scene.pen.path(halo, { fill: "accent", alpha: moment.mistake ? 0.3 : 0.14 });
}

/** The points' names, and the ring and coordinates of any that are pointed at. */
export function drawNames(scene: Scene): void {
  const { pen, model, unit, viewport } = scene;
  const { run, highlight, selected } = model;
  const radius = radiusOf(scene);
  const lit = new Set(
    scene.interactive ? [...highlight.points, ...(selected === undefined ? [] : [selected])] : [],
  );
  const named = run.size <= fewPoints ? run.points.y.keys() : run.moment ? [run.moment.point] : [];

  for (const point of new Set([...named, ...lit])) {
    if (point >= run.size) continue;
    const [x, y] = pixelOf(scene, point);
    if (lit.has(point))
      pen.path(circle([x, y], radius + 9 * unit), { stroke: "accent", width: 2.5 * unit });
    const detail = lit.has(point) && run.points.dimensions <= 4 ? ` ${vector(run.x(point))}` : "";
    const side = x > viewport.box.left + (detail ? 0.7 : 0.92) * viewport.box.width ? -1 : 1;
    const away = radius + 9 * unit;
    pen.text(indexed("x", point) + detail, x + side * away, y - away, {
      fill: "ink",
      italic: true,
      size: 18 * unit,
      anchor: side > 0 ? "start" : "end",
    });
  }
}
