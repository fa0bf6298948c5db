import { html, type TemplateResult } from "lit";
import { clamp } from "../../base/numbers.js";
import { polyline } from "../../draw/shapes.js";
import { className } from "../../model/names.js";
import { pictureWidthOf } from "../../model/pictures.js";
import { type Place, type Scanning, type Stroke, scanned, scanningOf } from "../../model/sketch.js";
import { classText } from "../../strings/classes.js";
import { names } from "../../strings/names.js";
import { roughly } from "../../strings/notation.js";
import type { Needs } from "../context.js";
import { classBadge, picture } from "../picture.js";
import { arrows } from "../tools/handlers.js";
import { button, when } from "../widgets.js";
import type { Panel } from "./panel.js";

type DrawingNeeds = Needs<"run" | "setup">;

/** The pad's side, in the steps that an arrow key takes. */
const side = 10;

/** A pad to draw on, and what the run makes of the drawing. That outlasts a change of options or of classes. */
class Pad {
  #strokes: readonly Stroke[] = [];
  #pen: { at: Place; down: boolean } = { at: [side / 2, side / 2], down: false };

  constructor(private readonly context: DrawingNeeds) {}

  get #scanning(): Scanning {
    const { run, setup } = this.context;
    const width = pictureWidthOf(setup.source) as number;
    return run.memo.of("scanning", [width], () => scanningOf(run.problem.training, width));
  }

  render(): TemplateResult {
    const { run, lang, shell } = this.context;
    const text = classText[lang];
    const [strokes, scanning] = [this.#strokes, this.#scanning];
    const isBlank = strokes.length === 0;
    const pixels = run.memo.of("scanned", [strokes, scanning], () => scanned(strokes, scanning));
    const clear = (): void => {
      this.#strokes = [];
      shell.redraw();
    };
    const [across, down] = this.#pen.at;
    return html`<div class="drawing">
      <div class="stack">
        <div class="pad" role="application" tabindex="0" aria-label=${text.pad}
          @pointerdown=${this.#point} @pointermove=${this.#point} @keydown=${this.#press}>
          <svg viewBox="0 0 ${side} ${side}" aria-hidden="true">
            <path d=${strokes.map((stroke) => polyline(stroke)).join("")} /><circle cx=${across} cy=${down} r="0.4" />
          </svg>
        </div>
        <div class="row spread">
          ${button(text.clear, clear, { disabled: isBlank })}
          <div class="scan" title=${text.asScanned}>${picture(pixels, scanning.width, text.drawing, { peak: scanning.peak })}</div>
        </div>
      </div>
      <div class="stack" aria-live="polite">${isBlank ? html`<p class="note">${text.drawHint}</p>` : this.#reading(pixels)}</div>
    </div>`;
  }

  #reading(pixels: readonly number[]): TemplateResult {
    const { run, setup, lang } = this.context;
    const { sight, now, notation, options, points } = run;
    const text = classText[lang];
    const { scores, prediction } = now.kept.probe(sight.place(pixels));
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

  #moveTo(at: Place, down: boolean): void {
    const strokes = this.#strokes;
    const [before, last] = this.#pen.down ? [strokes.slice(0, -1), strokes.at(-1)] : [strokes];
    if (down) this.#strokes = [...before, [...(last ?? [at]), at]];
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
    this.#moveTo([across * side, down * side], true);
  };

  /** Arrows move the pen, and draw while Shift is held. */
  readonly #press = (event: KeyboardEvent): void => {
    const way = arrows[event.key];
    if (!way) return;
    event.preventDefault();
    const within = (place: number): number => clamp(place, 0.5, side - 0.5);
    const { at, down } = this.#pen;
    if (event.shiftKey && !down) this.#moveTo(at, true);
    this.#moveTo([within(at[0] + way[0]), within(at[1] - way[1])], event.shiftKey);
  };
}

export const drawingPanel: Panel<DrawingNeeds> = {
  name: "draw",
  title: ({ lang }) => classText[lang].tabs.draw,
  render: (context) => context.own(Pad).render(),
  applies: ({ setup }) => pictureWidthOf(setup.source) !== undefined,
};
