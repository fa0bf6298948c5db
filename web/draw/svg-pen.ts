import { hash } from "../base/hash.js";
import type { Palette, Tone } from "./palette.js";
import {
  type Box,
  defaultTextSize,
  fontFamily,
  type Pen,
  rimAlpha,
  rimWidth,
  type Style,
  type TextStyle,
  type XY,
} from "./pen.js";

type Attributes = Record<string, string | number | false | undefined>;

function element(name: string, attributes: Attributes): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) node.setAttribute(key, String(value));
  }
  return node;
}

const rectangle = ({ left, top, width, height, round }: Box): Attributes => ({
  rx: round,
  x: left,
  y: top,
  width,
  height,
});

/** Builds a document through the DOM, whose serialiser keeps a reader's names as text. */
export class SvgPen implements Pen {
  readonly root: SVGElement;
  #parent: SVGElement;
  readonly #defined = new Set<string>();

  constructor(
    width: number,
    height: number,
    readonly palette: Palette,
  ) {
    const viewBox = `0 0 ${width} ${height}`;
    this.root = element("svg", { width, height, viewBox, "stroke-linejoin": "round" });
    this.#parent = this.root;
  }

  path(d: string, { fill, stroke, width, dash, alpha, fade }: Style): void {
    if (d === "") return;
    this.#parent.append(
      element("path", {
        d,
        fill: fill ? this.#paint(fill, fade) : "none",
        stroke: stroke && this.palette[stroke],
        "stroke-width": width,
        "stroke-dasharray": dash?.join(" "),
        opacity: alpha,
      }),
    );
  }

  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const node = element("text", {
      transform: `translate(${x} ${y})${style.upright ? " rotate(-90)" : ""}`,
      fill: this.palette[style.fill ?? "muted"],
      stroke: !style.rimless && this.palette.paper,
      "stroke-width": rimWidth,
      "stroke-opacity": rimAlpha,
      "paint-order": "stroke",
      "font-family": fontFamily(style.italic),
      "font-size": style.size ?? defaultTextSize,
      "font-style": style.italic && "italic",
      "text-anchor": style.anchor ?? "middle",
      // Office programs ignore dominant-baseline.
      dy: "0.35em",
    });
    // XML cannot hold these at all.
    node.textContent = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
    this.#parent.append(node);
  }

  image(pixels: HTMLCanvasElement, box: Box): void {
    this.#parent.append(element("image", { ...rectangle(box), href: pixels.toDataURL() }));
  }

  clipped(box: Box, draw: () => void): void {
    const clip = this.#define("clipPath", rectangle(box), {}, [element("rect", rectangle(box))]);
    const outer = this.#parent;
    this.#parent = element("g", { "clip-path": clip });
    outer.append(this.#parent);
    draw();
    this.#parent = outer;
  }

  toString(): string {
    return new XMLSerializer().serializeToString(this.root);
  }

  #paint(tone: Tone, fade?: readonly [XY, XY]): string {
    if (!fade) return this.palette[tone];
    const [[x1, y1], [x2, y2]] = fade;
    const line = { x1, y1, x2, y2, gradientUnits: "userSpaceOnUse" };
    const stops = [this.palette.paper, this.palette[tone]].map((colour, offset) =>
      element("stop", { offset, "stop-color": colour }),
    );
    return this.#define("linearGradient", { ...line, tone }, line, stops);
  }

  /** Named by what it is, so that figures in one document cannot take each other's. */
  #define(name: string, identity: object, attributes: Attributes, parts: SVGElement[]): string {
    const id = `${name}-${hash(JSON.stringify(identity)).toString(36)}`;
    if (!this.#defined.has(id))
      this.root.appendChild(element(name, { id, ...attributes })).append(...parts);
    this.#defined.add(id);
    return `url(#${id})`;
  }
}
