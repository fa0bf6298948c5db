import { max, range } from "d3-array";
import { contours } from "d3-contour";
import type { Graph, Shape } from "./graph.js";
import type { XY } from "./shapes.js";
import type { Viewport } from "./viewport.js";

/** A square grid over a viewport. It reaches past the edges, so contours close out of sight. */
export class Grid {
  constructor(
    private readonly viewport: Viewport,
    private readonly side: number,
  ) {}

  /** The centre of every cell. */
  get centres(): XY[] {
    return Array.from({ length: this.side ** 2 }, (_, cell) =>
      this.#placeOf([(cell % this.side) + 0.5, Math.floor(cell / this.side) + 0.5]),
    );
  }

  /** Where the cells' values reach a level. Left out, that is any value above 0. */
  region(values: ArrayLike<number>, level = Number.MIN_VALUE): Shape {
    const { coordinates } = contours()
      .size([this.side, this.side])
      .contour(Array.from(values), level);
    return coordinates.flat().map((ring) => ring.map((at) => this.#placeOf(at)));
  }

  #placeOf([column = 0, row = 0]: readonly number[]): XY {
    const [[left, right], [bottom, top]] = this.viewport.bounds;
    const inner = this.side - 2;
    return [
      left + ((column - 1) / inner) * (right - left),
      top + ((row - 1) / inner) * (bottom - top),
    ];
  }
}

const levelCount = 9;

/** Nested regions that shade a plane by its values, such as the plane of weights by the loss. */
export function levelsOf(grid: Grid, values: Float64Array): Shape[] {
  const highest = max(values) ?? 0;
  return range(levelCount).map((at) => grid.region(values, (highest * (at + 0.08)) / levelCount));
}

export function drawLevels(graph: Graph, levels: readonly Shape[]): void {
  for (const level of levels) graph.fill(level, "muted", 0.06);
}
