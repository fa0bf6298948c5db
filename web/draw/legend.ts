import { max } from "d3-array";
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

const [size, leading, gap] = [13, 20, 10];

const line = ([x, y]: XY, unit: number): string => `M${x - 10 * unit} ${y}h${20 * unit}`;
const sampleWidth = ({ style, shape }: Key): number => (style ? (shape ? 19 : 26) : 0);

/** Keys wrapped to a width. An exported figure has them too. */
export class Legend {
  readonly width: number;
  readonly height: number;
  readonly #placed: { key: Key; x: number; y: number; right: number }[];

  constructor(
    private readonly sheet: Sheet,
    keys: readonly Key[],
    private readonly room: number,
  ) {
    const { unit } = sheet;
    let [next, y] = [0, (leading / 2) * unit];
    this.#placed = keys.map((key) => {
      const needs = Math.min((sampleWidth(key) + textWidth(key.name, size)) * unit, room);
      if (next > 0 && next + needs > room) [next, y] = [0, y + leading * unit];
      const x = next;
      next += needs + gap * unit;
      return { key, x, y, right: x + needs };
    });
    this.width = max(this.#placed, ({ right }) => right) ?? 0;
    this.height = keys.length > 0 ? y + (leading / 2) * unit : 0;
  }

  draw([left, top]: XY): void {
    const { sheet, room } = this;
    const { unit } = sheet;
    for (const { key, x, y } of this.#placed) {
      const { name, style, shape = line } = key;
      const sample = sampleWidth(key) * unit;
      if (style) sheet.cover(shape([left + x + sample / 2 - 3 * unit, top + y], unit), style);
      const type = { anchor: "start", size, fill: style ? "muted" : "ink", rimless: true } as const;
      sheet.text(name, [left + x + sample, top + y], type, room - sample);
    }
  }

  /** On a card, in the top right corner of a box. */
  float({ left, top, width }: Box): void {
    const [across, down] = [10 * this.sheet.unit, 5 * this.sheet.unit];
    const card = { width: this.width + 2 * across, height: this.height + 2 * down };
    if (this.height > 0) this.sheet.card({ ...card, left: left + width - card.width, top });
    this.draw([left + width - card.width + across, top + down]);
  }
}
