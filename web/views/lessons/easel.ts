import { html, nothing, render, type TemplateResult } from "lit";
import { clamp } from "../../base/numbers.js";
import { Figure } from "../../draw/figure.js";
import type { Pen } from "../../draw/pen.js";
import type { Handle } from "../../draw/sheet.js";
import { drawSheet, type Sheet } from "../../draw/sheet.js";
import { arrows } from "../tools/handlers.js";
import { Tweens } from "./tweens.js";

export interface Picture {
  description: string;
  /** How to move a handle, for a reader who cannot see that it is one. */
  keys?: string;
  lit?: string;
  hidesMistakes?: boolean;
  /** Whether it must be read from the back of a room. */
  projected?: boolean;
  draw(sheet: Sheet): void;
}

/** Text grows with the picture: a little on a desk, and a lot on a projector. */
export function unitFor(width: number, height: number, projected = false): number {
  const fitting = Math.sqrt(width * height) / (projected ? 460 : 580);
  return clamp(fitting, 1, projected ? 2.4 : 1.3);
}

/** Puts a lesson's figure on screen. Its handles are elements over the canvas, so keys reach them. */
export class Easel {
  readonly #figure = new Figure();
  readonly #grips = document.createElement("div");
  readonly #tweens = new Tweens();
  #handles: readonly Handle[] = [];
  #dragging = false;

  /** The next figure is another one, and does not move there from this. */
  clear(): void {
    this.#tweens.clear();
    this.#dragging = false;
  }

  show(picture: Picture): TemplateResult {
    const canvas = this.#figure.show(picture.description, (pen, width, height) =>
      this.#paint(picture, pen, width, height),
    );
    return html`<div class="figure easel">${canvas}${this.#grips}</div>`;
  }

  dispose(): void {
    this.#figure.dispose();
  }

  #paint(picture: Picture, pen: Pen, width: number, height: number): void {
    const still = this.#dragging || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const now = performance.now();
    const draw = (sheet: Sheet): Handle[] => {
      picture.draw(sheet);
      return sheet.handles;
    };
    this.#handles = drawSheet(pen, [width, height], draw, {
      unit: unitFor(width, height, picture.projected),
      lit: picture.lit,
      hidesMistakes: picture.hidesMistakes,
      eased: (name, target, from) => this.#tweens.at(now, name, target, { from, still }),
    });
    render(
      this.#handles.map((handle, at) => this.#grip(handle, at, picture.keys)),
      this.#grips,
    );
    if (this.#tweens.movingAt(now)) this.#figure.repaint();
  }

  #grip({ name, at, drag, press }: Handle, index: number, keys = ""): TemplateResult {
    // Properties, since a strict content policy forbids a style attribute.
    const place = `left:${at[0]}px;top:${at[1]}px`;
    if (!drag) {
      return html`<button type="button" class="grip" .style=${place} aria-label=${name}
        aria-disabled=${press ? nothing : "true"} @click=${() => press?.()}></button>`;
    }
    const grab = (event: PointerEvent): void => {
      // The focus stays where it was, so the arrow keys go on stepping.
      event.preventDefault();
      (event.target as Element).setPointerCapture(event.pointerId);
      this.#dragging = true;
    };
    const move = (event: PointerEvent): void => {
      if (this.#dragging) this.#handles[index]?.drag?.(this.#figure.pixelOf(event));
    };
    const drop = (): void => {
      this.#dragging = false;
    };
    const nudge = (event: KeyboardEvent): void => {
      const by = arrows[event.key];
      if (!by) return;
      event.preventDefault();
      // A held key can outrun the frames, and a handle knows only where it was last painted.
      this.#figure.paint();
      this.#handles[index]?.nudge?.(by);
    };
    return html`<div class="grip" role="application" tabindex="0" .style=${place} aria-label=${name} title=${keys}
      @pointerdown=${grab} @pointermove=${move} @lostpointercapture=${drop} @keydown=${nudge}></div>`;
  }
}
