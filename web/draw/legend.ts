import { type Box, type Style, textWidth } from "./pen.js";
import type { XY } from "./shapes.js";
import type { Sheet } from "./sheet.js";

/** An entry of a legend. Without a style it is a title or a note. */
export interface Key {
  name: string;
  style?: Style;
  /** The sample's path about a place. Left out, it is a line. */
  shape?(at: XY, unit: number): string;
}

const [size, leading, sampleWidth, gap] = [13, 20, 25, 14];

const line = ([x, y]: XY, unit: number): string => `M${x - 10 * unit} ${y}h${20 * unit}`;

/** Draws a legend, wrapped to the width, and returns its height. An exported figure has it too. */
export function drawLegend(sheet: Sheet, keys: readonly Key[], { left, top, width }: Box): number {
  const { unit } = sheet;
  let [x, y] = [left, top + (leading / 2) * unit];
  for (const { name, style, shape = line } of keys) {
    const sample = style ? sampleWidth * unit : 0;
    const needs = sample + textWidth(name, size * unit);
    if (x > left && x + needs > left + width) [x, y] = [left, y + leading * unit];
    if (style) sheet.path(shape([x + 10 * unit, y], unit), style);
    const fill = style ? "muted" : "ink";
    sheet.text(name, [x + sample, y], { anchor: "start", size, fill }, width - sample);
    x += needs + gap * unit;
  }
  return keys.length > 0 ? y - top + (leading / 2 - 4) * unit : 0;
}
