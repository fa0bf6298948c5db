import { range } from "d3-array";
import { classStyle } from "../../draw/classes.js";
import type { Box, Style } from "../../draw/pen.js";
import { picturePaths } from "../../draw/picture.js";
import { boxAround, overlap } from "../../draw/room.js";
import { rectangle } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import { rowOf } from "../../engine/data.js";
import { pictureWidthOf } from "../../model/pictures.js";
import { pictureKey, pixelOf, type Scene } from "../scene/scene.js";
import type { Mark } from "./mark.js";

/** How many points are tried for a free place, and how many pixels may be drawn in all. */
const most = { tried: 600, pixels: 12_000 };

function boxOf(scene: Scene, point: number, width: number, side: number): Box {
  const rows = Math.ceil(scene.run.problem.training.dimensions / width);
  const cell = (side * scene.unit) / Math.max(width, rows);
  return boxAround(pixelOf(scene, point), cell * width, cell * rows);
}

function pathsOf({ run }: Scene, point: number, width: number, box: Box): [string, Style][] {
  const { tone } = classStyle(run.points, run.y(point));
  return picturePaths(rowOf(run.problem.training, point), width, box, { tone });
}

/** As many points as have room, with enough left between them for the others to show. */
function spacedOut(scene: Scene, width: number): { point: number; box: Box }[] {
  const { size, problem } = scene.run;
  const side = scene.graph.viewport.box.width < 420 ? 16 : 24;
  const placed: { point: number; box: Box }[] = [];
  for (const point of range(0, size, Math.ceil(size / most.tried))) {
    if (placed.length * problem.training.dimensions > most.pixels) break;
    const berth = boxOf(scene, point, width, 1.9 * side);
    if (placed.every(({ box }) => overlap(box, berth) === 0))
      placed.push({ point, box: boxOf(scene, point, width, side) });
  }
  return placed;
}

function drawThumbnails(scene: Scene): void {
  const { run, setup, graph, lit } = scene;
  const { sheet } = graph;
  const width = pictureWidthOf(setup.source);
  if (!width) return;
  const thumbnails = run.memo.of("thumbnails", [...pictureKey(scene), width], () =>
    spacedOut(scene, width).map(({ point, box }) => ({
      point,
      box,
      paths: pathsOf(scene, point, width, box),
    })),
  );
  for (const { point, box, paths } of thumbnails) {
    for (const [path, style] of paths) sheet.pen.path(path, style);
    if (!sheet.hidesMistakes && run.isMistake(point)) sheet.path(rectangle(box), styles.mistake);
  }

  const visited = run.moment?.points.length === 1 ? run.moment.points : [];
  for (const point of [...visited, ...lit]) {
    const box = boxOf(scene, point, width, 40);
    for (const [path, style] of pathsOf(scene, point, width, box)) sheet.pen.path(path, style);
    sheet.path(rectangle(box), styles.w);
  }
}

/** Points that are pictures, shown as such. A mistake is framed, and the point in hand is larger. */
export const thumbnails: Mark = { layer: "notes", draw: drawThumbnails };
