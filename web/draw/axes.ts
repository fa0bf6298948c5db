import { ticks } from "d3-array";
import { roughly } from "../strings/notation.js";
import { type Box, type Style, type TextStyle, textWidth } from "./pen.js";
import type { XY } from "./shapes.js";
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
const tickSpacing = 64;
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

function ticksOf({ bounds, box }: Viewport, axis: 0 | 1, unit: number, grain?: XY): number[] {
  const [low, high] = bounds[axis];
  const fitting = Math.max((axis ? box.height : box.width) / tickSpacing / unit, 2.5);
  return ticks(low, high, Math.min(fitting, (high - low) / (grain?.[axis] ?? 0)));
}

/** What is left of a viewport's box once the axes have their room. */
export function insideAxes(viewport: Viewport, names: AxisNames, unit: number): Box {
  const { left, top, width, height } = viewport.box;
  const numbers = ticksOf(viewport, 1, unit, names.grain).map(tickText);
  // The room for short numbers is always there, so that a moving picture keeps its place.
  const widths = [...numbers, "−0.5"].map((text) => textWidth(text, numberSize));
  const widest = Math.max(
    ...widths,
    isSymbol(names.up) ? textWidth(names.up ?? "", symbolSize) : 0,
  );
  const gutter = (widest + 8 + (isWords(names.up) ? leading : 0)) * unit;
  const foot = (2 + (isWords(names.across) ? 2 : 1) * leading) * unit;
  return {
    left: left + gutter,
    top,
    width: Math.max(width - gutter - 8 * unit, 1),
    height: Math.max(height - foot, 1),
  };
}

/** A grid with numbered ticks and named axes. `edge` is the left edge of the room that they have. */
export function drawAxes(sheet: Sheet, viewport: Viewport, names: AxisNames, edge: number): void {
  const { pen, unit } = sheet;
  const { box, toPixels } = viewport;
  const { across = "", up = "", grain } = names;
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  const [size, below, beside] = [numberSize * unit, bottom + 12 * unit, box.left - 6 * unit];
  const symbol: TextStyle = { italic: true, size: symbolSize * unit, fill: "ink", anchor: "end" };
  const words = (name: string, room: number): TextStyle => ({
    size: Math.min(13 * unit, room / textWidth(name, 1)),
    fill: "ink",
  });
  const rule = (value: number): Style =>
    value === 0 ? { stroke: "muted", alpha: 0.6 } : { stroke: "rule", alpha: 0.8 };

  // A number is left out where it would touch the one before it, or the symbol.
  const end = right + (isSymbol(across) ? -textWidth(across, 14) : 8) * unit;
  let free = -Infinity;
  for (const value of ticksOf(viewport, 0, unit, grain)) {
    const [x] = toPixels([value, 0]);
    const half = textWidth(tickText(value), size) / 2;
    sheet.path(`M${x} ${box.top}V${bottom}`, rule(value));
    if (x - half < free || x + half > end) continue;
    pen.text(tickText(value), x, below, { size });
    free = x + half + 4 * unit;
  }
  const numbered = ticksOf(viewport, 1, unit, grain);
  for (const value of numbered.length > 0 ? numbered : [0]) {
    const [, y] = toPixels([0, value]);
    sheet.path(`M${box.left} ${y}H${right}`, rule(value));
    const isFree = numbered.length > 0 && !(isSymbol(up) && y < box.top + 24 * unit);
    if (isFree) pen.text(tickText(value), beside, y, { size, anchor: "end" });
  }

  if (isSymbol(across)) pen.text(across, right + 4 * unit, below, symbol);
  if (isSymbol(up)) pen.text(up, beside + 2 * unit, box.top + 8 * unit, symbol);
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  if (isWords(across)) pen.text(across, x, below + 18 * unit, words(across, box.width));
  if (isWords(up)) pen.text(up, edge + 9 * unit, y, { ...words(up, box.height), upright: true });
}
