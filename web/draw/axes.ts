import { cross, ticks } from "d3-array";
import { roughly } from "../strings/notation.js";
import { type Box, type TextStyle, textWidth } from "./pen.js";
import { boxAround } from "./room.js";
import { rectangle, type XY } from "./shapes.js";
import type { Sheet } from "./sheet.js";
import type { Viewport } from "./viewport.js";

export interface AxisNames {
  across?: string;
  up?: string;
  /** The least step between ticks, across and up: 1 for an axis that counts, Infinity for none. */
  grain?: XY;
}

const numberSize = 12;
const symbolSize = 16;
const tickSpacing = 76;
/** The height of a line of numbers, or of a name. */
const leading = 19;

/** A symbol stands at the end of its axis, among the numbers. Words get a line of their own. */
const isSymbol = (name = ""): boolean => /^−?\p{Ll}[\P{L}\p{Lm}]{0,4}$/u.test(name);
const isWords = (name?: string): boolean => !!name && !isSymbol(name);

/** Large round numbers are shorter in exponent form. */
function tickText(value: number): string {
  const text = roughly(value, 12);
  return /0{5}/.test(text) ? value.toExponential().replace("+", "").replaceAll("-", "−") : text;
}

function ticksOf({ bounds, box }: Viewport, axis: 0 | 1, spacing: number, grain?: XY): number[] {
  const [low, high] = bounds[axis];
  const fitting = Math.max((axis ? box.height : box.width) / spacing, 2.5);
  return ticks(low, high, Math.min(fitting, (high - low) / (grain?.[axis] ?? 0)));
}

/** What is left of a viewport's box once the axes have their room. */
export function insideAxes(viewport: Viewport, names: AxisNames, unit: number): Box {
  const { left, top, width, height } = viewport.box;
  const { across, up = "", grain } = names;
  const numbers = ticksOf(viewport, 1, tickSpacing * unit, grain).map(tickText);
  // The room for short numbers is always there, so that a moving picture keeps its place.
  const widths = [...numbers, "−0.5"].map((text) => textWidth(text, numberSize));
  const widest = Math.max(...widths, isSymbol(up) ? textWidth(up, symbolSize) : 0);
  const gutter = (widest + 8 + (isWords(up) ? leading : 0)) * unit;
  const foot = (2 + (isWords(across) ? 2 : 1) * leading) * unit;
  return {
    left: left + gutter,
    top,
    width: Math.max(width - gutter - 8 * unit, 1),
    height: Math.max(height - foot, 1),
  };
}

/** Dots on a plane, where both ways count alike, or level lines on a chart. Both have their zeros. */
export function drawGrid(sheet: Sheet, viewport: Viewport, isPlane: boolean, grain?: XY): void {
  const { box, bounds, toPixels } = viewport;
  const spacing = tickSpacing * sheet.unit;
  const level = (value: number): string => `M${box.left} ${toPixels([0, value])[1]}h${box.width}`;
  if (isPlane) {
    const [across, up] = ([0, 1] as const).map((axis) =>
      ticksOf(viewport, axis, 0.6 * spacing, grain),
    ) as [number[], number[]];
    const dots = cross(across, up).map((at) => rectangle(boxAround(toPixels(at), 2 * sheet.unit)));
    sheet.path(dots.join(""), { fill: "muted", alpha: 0.25 });
  } else {
    sheet.path(ticksOf(viewport, 1, spacing, grain).map(level).join(""), { stroke: "rule" });
  }
  const zeros = [`M${toPixels([0, 0])[0]} ${box.top}v${box.height}`, level(0)];
  const inView = zeros.filter((_, axis) => (bounds[axis] ?? []).reduce((a, b) => a * b) <= 0);
  sheet.path(inView.join(""), { stroke: "muted", alpha: 0.3 });
}

/** The numbers and names, along the left and the foot of `viewport`. `edge` is the left of their room. */
export function drawAxes(sheet: Sheet, viewport: Viewport, names: AxisNames, edge: number): void {
  const { unit } = sheet;
  const { box, toPixels } = viewport;
  const { across = "", up = "", grain } = names;
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  const [below, beside] = [bottom + 12 * unit, box.left - 6 * unit];
  const number: TextStyle = { size: numberSize, fill: "muted", rimless: true };
  const symbol: TextStyle = { italic: true, size: symbolSize, anchor: "end", rimless: true };
  const words: TextStyle = { size: 13, rimless: true };

  // A number is left out where it would touch the one before it, or the symbol.
  const end = right + (isSymbol(across) ? -textWidth(across, 14) : 8) * unit;
  let free = -Infinity;
  for (const value of ticksOf(viewport, 0, tickSpacing * unit, grain)) {
    const [x] = toPixels([value, 0]);
    const half = textWidth(tickText(value), numberSize * unit) / 2;
    if (x - half < free || x + half > end) continue;
    sheet.text(tickText(value), [x, below], number);
    free = x + half + 4 * unit;
  }
  for (const value of ticksOf(viewport, 1, tickSpacing * unit, grain)) {
    const [, y] = toPixels([0, value]);
    if (isSymbol(up) && y < box.top + 24 * unit) continue;
    sheet.text(tickText(value), [beside, y], { ...number, anchor: "end" });
  }

  if (isSymbol(across)) sheet.text(across, [right + 4 * unit, below], symbol);
  if (isSymbol(up)) sheet.text(up, [beside + 2 * unit, box.top + 8 * unit], symbol);
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  if (isWords(across)) sheet.text(across, [x, below + 18 * unit], words, box.width);
  if (isWords(up)) sheet.text(up, [edge + 9 * unit, y], { ...words, upright: true }, box.height);
}
