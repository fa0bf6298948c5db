import { classStyle } from "../../draw/classes.js";
import { labelsOf, placeOfLabel } from "../../model/labels.js";
import type { Scene } from "../scene/scene.js";
import { pictureKey } from "../scene/scene.js";
import type { Mark } from "./mark.js";
import { manyPoints } from "./points.js";

type Stamp = readonly (readonly [number, number])[];

const plus: Stamp = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const square: Stamp = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const ring: Stamp = [
  [-2, 0],
  [2, 0],
  [0, -2],
  [0, 2],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const margin = 2;

function rasterize({
  run,
  space: { coordinates },
  graph: { viewport, sheet },
  raster,
}: Scene): HTMLCanvasElement {
  const { pen, hidesMistakes } = sheet;
  const [width, height] = [Math.ceil(viewport.box.width), Math.ceil(viewport.box.height)];
  const [[left], [, top]] = viewport.bounds;
  const [across, up] = viewport.scale;
  const { y: labels } = run.points;
  const ink = raster.ink(pen.palette, "ink");
  const colours = labelsOf(run.points).map((y) =>
    raster.ink(pen.palette, classStyle(run.points, y).tone),
  );
  const [plusAt, squareAt, ringAt] = [plus, square, ring].map((stamp) =>
    Int32Array.from(stamp, ([dx, dy]) => dy * width + dx),
  ) as [Int32Array, Int32Array, Int32Array];

  return raster.fill(width, height, (pixels) => {
    const put = (point: number, offsets: Int32Array, colour: number): void => {
      const x = ((coordinates[2 * point] as number) - left) * across;
      const y = (top - (coordinates[2 * point + 1] as number)) * up;
      if (!(x >= margin && y >= margin && x < width - margin && y < height - margin)) return;
      const centre = (y | 0) * width + (x | 0);
      for (let at = 0; at < offsets.length; at++) pixels[centre + (offsets[at] as number)] = colour;
    };

    for (let point = 0; point < labels.length; point++) {
      const place = placeOfLabel(run.points, labels[point] as number);
      put(point, place % 2 ? plusAt : squareAt, colours[place] as number);
    }
    // More rings than can be told apart would bury the cloud, so past that an even sample is ringed.
    const { mistakes } = run.now;
    if (hidesMistakes) return;
    const stride = Math.ceil(mistakes.length / 4000);
    for (let at = 0; at < mistakes.length; at += stride) put(mistakes[at] as number, ringAt, ink);
  });
}

function drawCloud(scene: Scene): void {
  const { run, graph, raster } = scene;
  const { pen, hidesMistakes } = graph.sheet;
  if (run.size <= manyPoints) return;
  const { box } = graph.viewport;
  const inputs = [
    ...pictureKey(scene),
    run.now,
    raster,
    JSON.stringify(pen.palette),
    hidesMistakes,
  ];
  const image = run.memo.of("cloud", inputs, () => rasterize(scene));
  pen.image(image, { ...box, width: image.width, height: image.height });
}

/** Thousands of points, as one image. */
export const cloud: Mark = { layer: "behind", draw: drawCloud };
