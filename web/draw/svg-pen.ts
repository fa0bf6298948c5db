import type { Palette } from "./palette.js";
import {
  type Box,
  defaultTextSize,
  fontFamily,
  type Pen,
  rimWidth,
  type Style,
  type TextStyle,
} from "./pen.js";

type Attributes = Record<string, string | number | false | undefined>;

function element(name: string, attributes: Attributes): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) node.setAttribute(key, String(value));
  }
  return node;
}

const rectangle = ({ left, top, width, height }: Box): Attributes => ({
  x: left,
  y: top,
  width,
  height,
});

/** Builds a document through the DOM, whose serialiser keeps a reader's names as text. */
export class SvgPen implements Pen {
  readonly root: SVGElement;
  #parent: SVGElement;
  readonly #clips = new Set<string>();

  constructor(
    width: number,
    height: number,
    readonly palette: Palette,
  ) {
    const viewBox = `0 0 ${width} ${height}`;
    this.root = element("svg", { width, height, viewBox, "stroke-linejoin": "round" });
    this.#parent = this.root;
  }

  path(d: string, { fill, stroke, width, dash, alpha }: Style): void {
    if (d === "") return;
    this.#parent.append(
      element("path", {
        d,
        fill: fill ? this.palette[fill] : "none",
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
    // Named by its box, so that figures in one document cannot take each other's.
    const id = `clip-${[box.left, box.top, box.width, box.height].map(Math.round).join("-")}`;
    if (!this.#clips.has(id)) {
      this.#clips.add(id);
      this.root.appendChild(element("clipPath", { id })).append(element("rect", rectangle(box)));
    }
    const outer = this.#parent;
    this.#parent = element("g", { "clip-path": `url(#${id})` });
    outer.append(this.#parent);
    draw();
    this.#parent = outer;
  }

  toString(): string {
    return new XMLSerializer().serializeToString(this.root);
  }
}
