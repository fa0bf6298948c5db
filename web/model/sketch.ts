import { extent, max, mean, median, range } from "d3-array";
import { clamp } from "../base/numbers.js";
import { type Points, rowOf } from "../engine/data.js";

/** A pixel's value is the share of it that is inked, as the digits were scanned: 4 × 4 dots each. */
const dots = 4;
const mostMeasured = 200;

/** In pixels, from a picture's top left corner. */
export type Place = readonly [across: number, down: number];
export type Stroke = readonly Place[];

/** How the pictures of a data set were made, as far as they show it. */
export interface Scanning {
  width: number;
  size: number;
  /** The value of a pixel that is all ink. */
  peak: number;
  /** Where the ink's centre of mass usually is, and how far the ink usually reaches across and down. */
  centre: Place;
  span: Place;
}

const placeOf = (pixel: number, width: number): Place => [
  (pixel % width) + 0.5,
  Math.floor(pixel / width) + 0.5,
];

const eachAxis = (measure: (axis: 0 | 1) => number | undefined): Place => [
  measure(0) ?? 0,
  measure(1) ?? 0,
];

function spanOf(places: readonly Place[]): Place {
  return eachAxis((axis) => {
    const [low = 0, high = 0] = extent(places, (place) => place[axis]);
    return high - low;
  });
}

export function scanningOf(points: Points, width: number): Scanning {
  const { length } = points.y;
  const pictures = range(0, length, Math.ceil(length / mostMeasured)).map((at) =>
    rowOf(points, at),
  );
  const peak = max(pictures.flat()) ?? 1;
  const inks = pictures.map((values) =>
    values.flatMap((value, pixel) => (value > peak / 3 ? [placeOf(pixel, width)] : [])),
  );
  return {
    width,
    size: points.dimensions,
    peak,
    centre: eachAxis((axis) => mean(inks.flat(), (place) => place[axis])),
    span: eachAxis((axis) => median(inks, (ink) => spanOf(ink)[axis] + 1)),
  };
}

/** Places along the strokes, evenly spaced, so that a slow hand weighs no more than a quick one. */
function traced(strokes: readonly Stroke[], spacing: number): Place[] {
  return strokes.flatMap((stroke) => {
    const places = stroke.slice(0, 1);
    for (const to of stroke) {
      const from = places.at(-1) as Place;
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      for (const along of range(spacing, length, spacing))
        places.push(eachAxis((axis) => from[axis] + ((to[axis] - from[axis]) * along) / length));
    }
    return places;
  });
}

/** The picture that these strokes would have made: scaled to the usual size, and centred. */
export function scanned(strokes: readonly Stroke[], scanning: Scanning): number[] {
  const { width, size, peak, centre, span } = scanning;
  // As thick as a digit's stroke, in a picture of 8 × 8 or of 28 × 28.
  const radius = Math.max(0.62, width / 22);
  const drawn = spanOf(strokes.flat());
  const places = traced(strokes, Math.max(...drawn, 0.1) / 100);
  const [across, down] = eachAxis(
    (axis) => (span[axis] - 2 * radius) / Math.max(drawn[axis], 0.01),
  );
  // The height decides, but a wide hand is narrowed to fit and a slim one widened a little.
  const tall = Math.min(down, 2 * across);
  const scale = [clamp(across, 0.5 * tall, 1.2 * tall), tall] as const;
  const [top = 0, bottom = 0] = extent(places, ([, y]) => y);
  const middle = [mean(places, ([x]) => x) ?? 0, (top + bottom) / 2] as const;
  const ink = places.map((place) =>
    eachAxis((axis) => centre[axis] + scale[axis] * (place[axis] - middle[axis])),
  );

  const offsets = range(dots * dots).map((dot) => placeOf(dot, dots).map((at) => at / dots - 0.5));
  return range(size).map((pixel) => {
    const [x, y] = placeOf(pixel, width);
    const near = ink.filter(([u, v]) => Math.hypot(u - x, v - y) < radius + 1);
    const inked = offsets.filter(([dx = 0, dy = 0]) =>
      near.some(([u, v]) => Math.hypot(u - x - dx, v - y - dy) <= radius),
    );
    return (peak * inked.length) / offsets.length;
  });
}
