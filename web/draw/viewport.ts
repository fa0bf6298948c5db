import { clamp } from "../base/numbers.js";
import type { Box } from "./pen.js";
import type { XY } from "./shapes.js";

export type Range = readonly [low: number, high: number];
export type Bounds = readonly [across: Range, up: Range];

const span = ([low, high]: Range): number => high - low;

/** The bounds of interleaved coordinates. */
export function boundsOf(coordinates: ArrayLike<number>): Bounds {
  const range = (axis: number): Range => {
    let [low, high] = [Infinity, -Infinity];
    for (let at = axis; at < coordinates.length; at += 2) {
      const value = coordinates[at] as number;
      if (value < low) low = value;
      if (value > high) high = value;
    }
    return [low, high];
  };
  return [range(0), range(1)];
}

/** Adds a margin, as a share of the extent. An axis with no extent borrows one. */
export function padded(bounds: Bounds, share: number): Bounds {
  const widest = Math.max(...bounds.map(span)) || Math.max(...bounds.flat().map(Math.abs)) || 1;
  const pad = (range: Range): Range => {
    const least = Math.abs(range[0]) * 1e-12;
    const margin = Math.max(span(range) > 0 ? share * span(range) : widest / 2, least);
    return [range[0] - margin, range[1] + margin];
  };
  return [pad(bounds[0]), pad(bounds[1])];
}

export function cornersOf([[left, right], [bottom, top]]: Bounds): XY[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

/** The one mapping between a figure's coordinates and its pixels. */
export class Viewport {
  readonly bounds: Bounds;
  /** Pixels a unit, across and up. */
  readonly scale: XY;

  /** With `equal`, the bounds grow until a unit is as long across as up. */
  constructor(
    bounds: Bounds,
    readonly box: Box,
    equal: boolean,
  ) {
    const fitted: XY = [box.width / span(bounds[0]), box.height / span(bounds[1])];
    const least = Math.min(...fitted);
    this.scale = equal ? [least, least] : fitted;
    const around = ([low, high]: Range, size: number): Range => [
      (low + high - size) / 2,
      (low + high + size) / 2,
    ];
    this.bounds = [
      around(bounds[0], box.width / this.scale[0]),
      around(bounds[1], box.height / this.scale[1]),
    ];
  }

  get corners(): XY[] {
    return cornersOf(this.bounds);
  }

  /** The same mapping, seen through another box. */
  through(box: Box): Viewport {
    const [left, top] = this.fromPixels([box.left, box.top]);
    const [right, bottom] = this.fromPixels([box.left + box.width, box.top + box.height]);
    const bounds: Bounds = [
      [left, right],
      [bottom, top],
    ];
    return new Viewport(bounds, box, false);
  }

  readonly toPixels = ([u, v]: XY): XY => [
    this.box.left + (u - this.bounds[0][0]) * this.scale[0],
    this.box.top + (this.bounds[1][1] - v) * this.scale[1],
  ];

  fromPixels([x, y]: XY): XY {
    return [
      this.bounds[0][0] + (x - this.box.left) / this.scale[0],
      this.bounds[1][1] - (y - this.box.top) / this.scale[1],
    ];
  }

  /** The nearest pixel inside the box. */
  clamp([x, y]: XY): XY {
    const { left, top, width, height } = this.box;
    return [clamp(x, left, left + width), clamp(y, top, top + height)];
  }

  contains(bounds: Bounds): boolean {
    return this.bounds.every(([low, high], axis) =>
      bounds[axis]?.every((end) => end >= low && end <= high),
    );
  }
}
