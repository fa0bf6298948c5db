import { html, type TemplateResult } from "lit";
import { clamp } from "../../base/numbers.js";
import { peakOf } from "../../draw/picture.js";
import type { XY } from "../../draw/shapes.js";
import { className } from "../../model/names.js";
import { pictureWidthOf } from "../../model/pictures.js";
import { Sketch } from "../../model/sketch.js";
import { classText } from "../../strings/classes.js";
import { names } from "../../strings/names.js";
import { roughly } from "../../strings/notation.js";
import type { Needs } from "../context.js";
import { classBadge, picture } from "../picture.js";
import { arrows } from "../tools/handlers.js";
import { button, when } from "../widgets.js";
import type { Panel } from "./panel.js";

type DrawingNeeds = Needs<"run" | "setup">;

/** A pad to draw on, and what the run makes of the drawing. */
class Pad {
  #sketch?: Sketch;
  /** Where the pen is, in the picture's pixels, and whether it is down. */
  #pen: { at: XY; down: boolean } = { at: [0.5, 0.5], down: false };

  constructor(private readonly context: DrawingNeeds) {}

  /** The drawing outlasts a change of options or of classes, so that they can be compared on it. */
  get sketch(): Sketch {
    const { run, setup } = this.context;
    const { x, dimensions } = run.problem.training;
    const peak = run.memo.of("peak", [], () => peakOf(x));
    const width = pictureWidthOf(setup.source) as number;
    const old = this.#sketch;
    const fits = old?.width === width && old.size === dimensions && old.peak === peak;
    this.#sketch = fits ? old : new Sketch(width, dimensions, peak);
    return this.#sketch;
  }

  render(): TemplateResult {
    const { sketch } = this;
    const { lang, shell } = this.context;
    const text = classText[lang];
    const [across, down] = this.#pen.at;
    const clear = (): void => {
      sketch.clear();
      shell.redraw();
    };
    return html`<div class="drawing">
      <div class="stack">
        <div class="pad" role="application" tabindex="0" aria-label=${text.pad}
          @pointerdown=${this.#point} @pointermove=${this.#point} @keydown=${this.#press}>
          ${picture(sketch.pixels, sketch.width, text.drawing, { peak: sketch.peak })}
          <div class="guide" aria-hidden="true">${this.#guide()}</div>
          <svg class="pen" viewBox="0 0 ${sketch.width} ${this.#height}" aria-hidden="true"><circle cx=${across} cy=${down} r="0.4" /></svg>
        </div>
        <div>${button(text.clear, clear, { disabled: sketch.blank })}</div>
      </div>
      <div class="stack" aria-live="polite">${sketch.blank ? html`<p class="note">${text.drawHint}</p>` : this.#reading()}</div>
    </div>`;
  }

  /** The mean of the data's pictures. A drawing that is much smaller, or off to one side, is misread. */
  #guide(): TemplateResult {
    const { run } = this.context;
    const { width } = this.sketch;
    return run.memo.of("guide", [width], () =>
      picture(
        run.memo.of("givenMean", [], () => run.sight.mean(true)),
        width,
        "",
        { tone: "accent" },
      ),
    );
  }

  get #height(): number {
    return Math.ceil(this.sketch.size / this.sketch.width);
  }

  #reading(): TemplateResult {
    const { run, setup, lang } = this.context;
    const { sight, now, notation, options, points } = run;
    const text = classText[lang];
    const { scores, prediction } = now.kept.probe(sight.place(Array.from(this.sketch.pixels)));
    const nameOf = (y: number): string => className(setup.source, lang, y, notation);
    const [low, high] = [Math.min(0, ...scores), Math.max(0, ...scores)];
    const line = (score: number, y: number): TemplateResult =>
      html`<tr class=${y === prediction ? "current" : ""}>
        <th scope="row">${classBadge(points, y)} ${nameOf(y)}</th>
        <td><meter min=${low} max=${high} value=${score} aria-hidden="true"></meter></td>
        <td>${roughly(score, 5)}</td>
      </tr>`;
    const votes = run.classCount ? text.votes : text.netVotes;
    const measure = options.keep === "voted" ? votes : text.scores;
    return html`<p><b>${text.predicted(nameOf(prediction))}</b>
        ${when(options.keep !== "last", () => html`<span class="note">${names[lang].keep[options.keep]}</span>`)}</p>
      ${
        run.classCount
          ? html`<table class="scores" aria-label=${measure}><tbody>${scores.map(line)}</tbody></table>`
          : html`<p>${measure}${names[lang].colon}${roughly(scores[0] as number, 5)}</p>`
      }`;
  }

  #moveTo(at: XY, down: boolean): void {
    if (down) this.sketch.stroke(this.#pen.down ? this.#pen.at : at, at);
    this.#pen = { at, down };
    this.context.shell.redraw();
  }

  readonly #point = (event: PointerEvent): void => {
    const pad = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") {
      pad.setPointerCapture(event.pointerId);
      this.#pen.down = false;
    }
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
    this.#moveTo([across * this.sketch.width, down * this.#height], true);
  };

  /** Arrows move the pen, and draw while Shift is held. */
  readonly #press = (event: KeyboardEvent): void => {
    const way = arrows[event.key];
    if (!way) return;
    event.preventDefault();
    const within = (place: number, size: number): number => clamp(place, 0.5, size - 0.5);
    const [across, down] = this.#pen.at;
    this.#pen.down = event.shiftKey;
    this.#moveTo(
      [within(across + way[0], this.sketch.width), within(down - way[1], this.#height)],
      event.shiftKey,
    );
  };
}

export const drawingPanel: Panel<DrawingNeeds> = {
  name: "draw",
  title: ({ lang }) => classText[lang].tabs.draw,
  render: (context) => context.own(Pad).render(),
  applies: ({ setup }) => pictureWidthOf(setup.source) !== undefined,
};
