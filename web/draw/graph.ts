import { range } from "d3-array";
import { component } from "../strings/notation.js";
import type { AxisNames } from "./axes.js";
import { drawAxes, insideAxes } from "./axes.js";
import { degreesOf, heading, minus, moved, turnBetween, unitOf } from "./geometry.js";
import type { Key } from "./legend.js";
import { drawLegend } from "./legend.js";
import type { Tone } from "./palette.js";
import type { Box, Style } from "./pen.js";
import { boxAround, centreOf } from "./room.js";
import { between, polyline, rectangle, type XY } from "./shapes.js";
import type { LabelStyle, Sheet } from "./sheet.js";
import { type Bounds, Viewport } from "./viewport.js";

export interface Axes extends AxisNames {
  bounds: Bounds;
  /** Written above it, after which come the `keys`. */
  title?: string;
  keys?: readonly Key[];
  /** Gives each axis a scale of its own. Otherwise angles and lengths are true. */
  stretched?: boolean;
  /** Takes all of its pane, and not the part that suits its bounds. */
  fills?: boolean;
  /** Leaves out the grid and the numbers. */
  bare?: boolean;
}

/** Outlines, or separate lines, in a graph's coordinates. */
export type Shape = readonly (readonly XY[])[];

export const featureAxes = { across: component("x", 0), up: component("x", 1) };
export const weightAxes = { across: component("w", 0), up: component("w", 1) };

export function square(reach: number): Bounds {
  return [
    [-reach, reach],
    [-reach, reach],
  ];
}

export function spanning(left: number, right: number, bottom: number, top: number): Bounds {
  return [
    [left, right],
    [bottom, top],
  ];
}

/** Axes on a sheet, and marks in their coordinates. */
export class Graph {
  readonly viewport: Viewport;
  readonly at: (place: XY) => XY;

  constructor(
    readonly sheet: Sheet,
    pane: Box,
    readonly axes: Axes,
  ) {
    const { bounds, title, keys = [], stretched, fills, bare } = axes;
    const shape = (bounds[0][1] - bounds[0][0]) / (bounds[1][1] - bounds[1][0]);
    // A wide plane is mostly empty, but a small one needs the width for its labels.
    const widest = Math.max(stretched ? 2.2 : 1.4 * shape, 340 / pane.height);
    const room = fills ? pane : sheet.fitted(pane, 0.6, widest);
    const inner = bare
      ? boxAround(centreOf(room), room.width - 2, room.height - 2)
      : insideAxes(new Viewport(bounds, room, !stretched), axes, sheet.unit);
    const head =
      drawLegend(sheet, title ? [{ name: title }, ...keys] : keys, inner) + 8 * sheet.unit;
    const box = { ...inner, top: inner.top + head, height: Math.max(inner.height - head, 1) };

    this.viewport = new Viewport(bounds, box, !stretched);
    this.at = this.viewport.toPixels;
    if (!bare) drawAxes(sheet, this.viewport, axes, room.left);
    sheet.path(rectangle(box), { stroke: "rule" });
  }

  clipped(draw: () => void): void {
    this.sheet.pen.clipped(this.viewport.box, draw);
  }

  line(places: readonly XY[], style: Style): void {
    if (places.length > 1) this.clipped(() => this.sheet.line(places.map(this.at), style));
  }

  stroke(shape: Shape, style: Style): void {
    for (const places of shape) this.line(places, style);
  }

  area(places: readonly XY[], fill: Tone, alpha: number): void {
    this.fill([places], fill, alpha);
  }

  fill(shape: Shape, fill: Tone, alpha: number): void {
    const path = shape.map((places) => polyline(places.map(this.at), true)).join("");
    this.clipped(() => this.sheet.path(path, { fill, alpha }));
  }

  dot(place: XY, fill: Tone, radius = 4.5): void {
    this.sheet.dot(this.at(place), radius, { fill, stroke: "paper" });
  }

  /** An arrow, named at its tip, or at a share of the way along it. */
  arrow(from: XY, to: XY, style: Style, name?: string, share = 1): void {
    const [tail, tip] = [this.at(from), this.at(to)];
    this.clipped(() => this.sheet.arrow(tail, tip, style));
    const [dx, dy] = minus(tip, tail);
    const toward: XY = share < 1 ? [dy, -dx] : [dx, dy];
    if (name) this.label(name, between(from, to, share), { fill: style.stroke, toward });
  }

  /** Set as mathematics, unless `italic` is false. */
  label(text: string, near: XY, style: LabelStyle = {}): void {
    const { viewport, sheet } = this;
    sheet.label(text, viewport.clamp(this.at(near)), {
      italic: true,
      within: viewport.box,
      ...style,
    });
  }

  /** Shades the angle between two directions from a corner, out to a radius in pixels. */
  angle(corner: XY, from: XY, to: XY, name: string, tone: Tone = "ink", radius = 34): void {
    const { sheet } = this;
    const centre = this.at(corner);
    const turn = turnBetween(from, to);
    const way = (share: number): XY => heading(-degreesOf(from) - share * turn);
    const rim = (share: number): XY => moved(centre, way(share), radius * sheet.unit);
    const arc = range(25).map((step) => rim(step / 24));
    sheet.path(polyline([centre, ...arc], true), { fill: tone, alpha: 0.14 });
    sheet.line(arc, { stroke: tone, width: 1.25 });
    sheet.label(name, rim(0.5), { italic: true, fill: tone, toward: way(0.5), gap: 4 });
  }

  /** The small square of a right angle, between two directions from a corner. */
  rightAngle(corner: XY, one: XY, other: XY): void {
    const side = 10 * this.sheet.unit;
    const along = (from: XY, [u, v]: XY): XY => moved(from, unitOf([u, -v]), side);
    const [centre, first] = [this.at(corner), along(this.at(corner), one)];
    this.sheet.line([first, along(first, other), along(centre, other)], { stroke: "ink" });
  }
}
