import { range } from "d3-array";
import { component } from "../strings/notation.js";
import type { AxisNames } from "./axes.js";
import { drawAxes, drawGrid, insideAxes } from "./axes.js";
import { degreesOf, heading, minus, moved, turnBetween, unitOf } from "./geometry.js";
import type { Key } from "./legend.js";
import { Legend } from "./legend.js";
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
  /** The plane runs to the pane's edges, under its numbers and its legend. */
  bleeds?: {
    /** The top left corner is taken, this far across. */
    corner: number;
    /** The bounds keep this far from the top, where something lies over the plane. */
    head?: number;
  };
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

function inset(box: Box, by: number): Box {
  return boxAround(centreOf(box), box.width - 2 * by, box.height - 2 * by);
}

/** Axes on a sheet, and marks in their coordinates. */
export class Graph {
  readonly viewport: Viewport;
  /** The part of it that is clear of the numbers and the legend. */
  readonly framed: Viewport;
  readonly at: (place: XY) => XY;
  #isClipped = false;

  constructor(
    readonly sheet: Sheet,
    pane: Box,
    readonly axes: Axes,
  ) {
    const { bounds, title, keys = [], stretched, fills, bare, bleeds, grain } = axes;
    const { unit } = sheet;
    const shape = (bounds[0][1] - bounds[0][0]) / (bounds[1][1] - bounds[1][0]);
    // A wide plane is mostly empty, but a small one needs the width for its labels.
    const widest = Math.max(stretched ? 2.2 : 1.4 * shape, 340 / pane.height);
    const room = bleeds ? inset(pane, 8 * unit) : fills ? pane : sheet.fitted(pane, 0.6, widest);
    const inner = bare
      ? inset(room, 1)
      : insideAxes(new Viewport(bounds, room, !stretched), axes, unit);
    const legendRoom = bleeds ? room.width - bleeds.corner - 20 * unit : inner.width;
    const legend = new Legend(sheet, title ? [{ name: title }, ...keys] : keys, legendRoom);
    const taken = bleeds?.head ?? (bleeds?.corner ? 40 : 8 * unit);
    const head = Math.max(legend.height + (bleeds ? 12 : 4) * unit, taken);
    const box = { ...inner, top: inner.top + head, height: Math.max(inner.height - head, 1) };

    const isPlane = !stretched || !!bleeds;
    const round = isPlane ? Math.min(12 * unit, box.height / 4, box.width / 4) : 0;
    const framed = new Viewport(bounds, { ...box, round }, !stretched);
    this.viewport = bleeds ? framed.through({ ...pane, round }) : framed;
    this.framed = framed;
    this.at = this.viewport.toPixels;
    if (isPlane) sheet.path(rectangle(this.viewport.box), { fill: "paper", stroke: "rule" });
    if (!bare) {
      drawGrid(sheet, this.viewport, isPlane, grain);
      drawAxes(sheet, framed, axes, room.left);
    }
    if (bleeds) legend.float(room);
    else legend.draw([inner.left, inner.top]);
  }

  /** A second clip within the first would only cost time. */
  clipped(draw: () => void): void {
    const wasClipped = this.#isClipped;
    this.#isClipped = true;
    if (wasClipped) draw();
    else this.sheet.pen.clipped(this.viewport.box, draw);
    this.#isClipped = wasClipped;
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

  fill(shape: Shape, fill: Tone, alpha: number, fade?: Style["fade"]): void {
    const path = shape.map((places) => polyline(places.map(this.at), true)).join("");
    this.clipped(() => this.sheet.path(path, { fill, alpha, fade }));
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
