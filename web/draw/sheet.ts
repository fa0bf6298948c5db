import { max, pairs, sum } from "d3-array";
import { type Box, type Pen, type Style, type TextStyle, textWidth } from "./pen.js";
import { boxAround, Room } from "./room.js";
import { arrow, circle, polyline, rectangle, type XY } from "./shapes.js";

/** Something in a figure that can be dragged or pressed, by pointer or by key. Places are in pixels. */
export interface Handle {
  name: string;
  at: XY;
  drag?(to: XY): void;
  /** An arrow key, as one step across or up. */
  nudge?(by: XY): void;
  press?(): void;
}

export interface LabelStyle extends TextStyle {
  toward?: XY;
  gap?: number;
  within?: Box;
}

export interface Manner {
  /** 1 on a phone, and more on a desk or a projector. */
  unit: number;
  /** The mark that the text is pointing at. */
  lit?: string;
  /** While a room is asked which point is next. */
  hidesMistakes?: boolean;
  /** A named number on its way to a target. It sets out from `from`, or else from its first target. */
  eased?(name: string, target: number, from?: number): number;
}

/** A pen for figures: sizes follow the screen, and labels keep out of each other's way. */
export class Sheet {
  readonly handles: Handle[] = [];
  readonly unit: number;
  readonly lit?: string;
  readonly hidesMistakes?: boolean;
  readonly eased: Required<Manner>["eased"];
  readonly #room = new Room();
  readonly #labels: (() => void)[] = [];
  readonly #texts: (() => void)[] = [];

  constructor(
    readonly pen: Pen,
    readonly box: Box,
    manner: Manner = { unit: 1 },
  ) {
    this.unit = manner.unit;
    this.lit = manner.lit;
    this.hidesMistakes = manner.hidesMistakes;
    this.eased = manner.eased ?? ((_, target) => target);
  }

  /** Divides the sheet by shares: side by side if it is wide, and else one above another. */
  panes<Shares extends number[]>(...shares: Shares): { [At in keyof Shares]: Box } {
    const wide = this.box.width > 1.1 * this.box.height;
    const tallest = Math.max((1.1 * (max(shares) ?? 1)) / sum(shares), 0.45);
    const box = wide ? this.fitted(this.box, 1 / tallest, 3.2) : this.box;
    const gap = (wide ? 20 : 8) * this.unit;
    const room = (wide ? box.width : box.height) - gap * (shares.length - 1);
    return shares.map((share, at) => {
      const begins = (room * sum(shares.slice(0, at))) / sum(shares) + at * gap;
      const size = (room * share) / sum(shares);
      return wide
        ? { ...box, left: box.left + begins, width: size }
        : { ...box, top: box.top + begins, height: size };
    }) as { [At in keyof Shares]: Box };
  }

  /** The largest box in the middle of another whose width is between two multiples of its height. */
  fitted(box: Box, narrowest: number, widest = narrowest): Box {
    const width = Math.min(box.width, widest * box.height);
    const height = Math.min(box.height, box.width / narrowest);
    return boxAround([box.left + box.width / 2, box.top + box.height / 2], width, height);
  }

  path(data: string, { width = 1, dash, ...style }: Style): void {
    const { unit } = this;
    this.pen.path(data, { ...style, width: width * unit, dash: dash?.map((each) => each * unit) });
  }

  /** A line that labels keep off. */
  line(places: readonly XY[], style: Style): void {
    this.path(polyline(places), style);
    for (const [from, to] of pairs(places)) this.#room.takeLine(from, to);
  }

  arrow(from: XY, to: XY, { width = 2.5, dash, ...style }: Style): void {
    const { unit } = this;
    arrow(this.pen, from, to, {
      ...style,
      width: width * unit,
      dash: dash?.map((each) => each * unit),
    });
    this.#room.takeLine(from, to);
    this.keepClear(to, 7);
  }

  dot(at: XY, radius: number, style: Style): void {
    this.path(circle(at, radius * this.unit), style);
    this.keepClear(at, radius);
  }

  keepClear(at: XY, radius: number): void {
    this.#room.take(boxAround(at, 2 * radius * this.unit), "mark");
  }

  /** Room that no label may have. */
  reserve(box: Box): void {
    this.#room.take(box, "text");
  }

  /** Text in a place of its own, made smaller if it is wider than `most` pixels. */
  text(text: string, [x, y]: XY, style: TextStyle = {}, most = Infinity): void {
    const size = Math.min(this.#sizeOf(style), most / textWidth(text, 1));
    const width = textWidth(text, size);
    const shift = { start: width / 2, middle: 0, end: -width / 2 }[style.anchor ?? "middle"];
    const sides = [width, 1.15 * size] as const;
    this.reserve(
      boxAround([x + shift, y], sides[style.upright ? 1 : 0], sides[style.upright ? 0 : 1]),
    );
    this.#texts.push(() => this.pen.text(text, x, y, { fill: "ink", ...style, size }));
  }

  /** Text beside a mark. It is placed last, once all that it must avoid is known. */
  label(text: string, near: XY, { toward, gap = 8, within, ...style }: LabelStyle = {}): void {
    this.#labels.push(() => {
      const place = this.#room.find({
        text,
        near,
        size: this.#sizeOf(style),
        toward: toward ?? [1, -1],
        gap: gap * this.unit,
        within: within ?? this.box,
      });
      this.text(text, place, style);
    });
  }

  /** A card that lies over every mark, and under the words that are written after it. */
  card(box: Box): void {
    this.reserve(box);
    this.cover(rectangle({ ...box, round: 8 * this.unit }), { fill: "paper", alpha: 0.85 });
  }

  /** A path that is drawn with the words, over the marks. */
  cover(data: string, style: Style): void {
    this.#texts.push(() => this.path(data, style));
  }

  /** Places the labels, and writes every word over the marks. */
  finish(): void {
    for (const place of this.#labels.splice(0)) place();
    for (const write of this.#texts.splice(0)) write();
  }

  #sizeOf({ size, italic }: TextStyle): number {
    return (size ?? (italic ? 17 : 13.5)) * this.unit;
  }
}

/** Draws a figure that has all of a pen's surface, and returns what `draw` does. */
export function drawSheet<Result>(
  pen: Pen,
  [width, height]: XY,
  draw: (sheet: Sheet) => Result,
  manner?: Manner,
): Result {
  const sheet = new Sheet(pen, { left: 0, top: 0, width, height }, manner);
  const result = draw(sheet);
  sheet.finish();
  return result;
}
