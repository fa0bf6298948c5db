import { sum } from "d3-array";
import type { Palette, Tone } from "./palette.js";
import { mathFont, textFont } from "./type.js";

export type XY = readonly [number, number];

export interface Style {
  fill?: Tone;
  stroke?: Tone;
  width?: number;
  dash?: readonly number[];
  alpha?: number;
  /** The fill is paper at the first place, and its own colour from the second on. */
  fade?: readonly [from: XY, to: XY];
}

export interface TextStyle {
  fill?: Tone;
  size?: number;
  anchor?: "start" | "middle" | "end";
  /** Set as mathematics. */
  italic?: boolean;
  /** Reads upwards. */
  upright?: boolean;
  /** For text on a fill of its own, where a rim of paper would show. */
  rimless?: boolean;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The radius of its corners. */
  round?: number;
}

/** Where figures are drawn. Shapes are SVG path data, so the screen and an export share all the code. */
export interface Pen {
  readonly palette: Palette;
  path(data: string, style: Style): void;
  /** Centred on `y`, over a rim of paper that keeps it legible on anything. */
  text(text: string, x: number, y: number, style?: TextStyle): void;
  image(pixels: HTMLCanvasElement, box: Box): void;
  clipped(box: Box, draw: () => void): void;
}

export const defaultTextSize = 13;
export const rimWidth = 3;
export const rimAlpha = 0.6;

export function fontFamily(italic?: boolean): string {
  return italic ? mathFont : textFont;
}

/** Close enough to lay out a legend, and the same on every pen. */
export function textWidth(text: string, size: number): number {
  const ems = (letter: string): number =>
    letter > "\u2e80" ? 1 : /[ijlfrt.,:;'’ ()⁽⁾]/.test(letter) ? 0.34 : 0.61;
  return size * sum(text, ems);
}

/** Breaks text into lines no wider than `width`: at spaces, or after a Chinese stop. */
export function wrapped(text: string, size: number, width: number): string[] {
  const lines = [""];
  for (const word of text.split(/(?<=[ ，：])/)) {
    const line = lines.pop() as string;
    const fits = line === "" || textWidth((line + word).trimEnd(), size) <= width;
    lines.push(...(fits ? [line + word] : [line, word]));
  }
  return lines.map((line) => line.trimEnd());
}

export class CanvasPen implements Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly palette: Palette,
  ) {
    context.lineJoin = "round";
    context.textBaseline = "middle";
  }

  path(data: string, { fill, stroke, width = 1, dash = [], alpha = 1, fade }: Style): void {
    const { context, palette } = this;
    const path = new Path2D(data);
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fade ? this.#gradient(fill, fade) : palette[fill];
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = palette[stroke];
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke(path);
    }
    context.globalAlpha = 1;
  }

  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { fill = "muted", size = defaultTextSize, anchor = "middle", italic, upright } = style;
    const { context, palette } = this;
    context.save();
    context.translate(x, y);
    if (upright) context.rotate(-Math.PI / 2);
    context.font = `${italic ? "italic " : ""}${size}px ${fontFamily(italic)}`;
    context.textAlign = anchor === "middle" ? "center" : anchor;
    context.setLineDash([]);
    context.lineWidth = rimWidth;
    context.strokeStyle = palette.paper;
    context.globalAlpha = rimAlpha;
    if (!style.rimless) context.strokeText(text, 0, 0);
    context.globalAlpha = 1;
    context.fillStyle = palette[fill];
    context.fillText(text, 0, 0);
    context.restore();
  }

  image(pixels: HTMLCanvasElement, { left, top, width, height }: Box): void {
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(pixels, left, top, width, height);
  }

  clipped({ left, top, width, height, round = 0 }: Box, draw: () => void): void {
    this.context.save();
    this.context.beginPath();
    this.context.roundRect(left, top, width, height, round);
    this.context.clip();
    draw();
    this.context.restore();
  }

  #gradient(tone: Tone, [from, to]: readonly [XY, XY]): CanvasGradient {
    const gradient = this.context.createLinearGradient(...from, ...to);
    gradient.addColorStop(0, this.palette.paper);
    gradient.addColorStop(1, this.palette[tone]);
    return gradient;
  }
}
