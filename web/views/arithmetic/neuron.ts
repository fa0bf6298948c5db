import { html, nothing } from "lit";
import { classStyle } from "../../draw/classes.js";
import { drawNeuron } from "../../draw/neuron.js";
import { themePalette } from "../../draw/palette.js";
import { drawSheet } from "../../draw/sheet.js";
import { SvgPen } from "../../draw/svg-pen.js";
import { arithmeticText } from "../../strings/arithmetic.js";
import type { Markup, Needs } from "../context.js";
import { iconButton } from "../widgets.js";

const mostFeatures = 4;
const [width, rowHeight] = [380, 50];

/** The last test as a neuron makes it, for whoever asks to see that. */
export class NeuronView {
  #isShown = false;

  constructor(private readonly context: Needs<"run" | "attention">) {}

  get #applies(): boolean {
    const { now, points } = this.context.run;
    return now.w !== null && points.dimensions <= mostFeatures;
  }

  toggle(): Markup {
    const { shell, lang } = this.context;
    const toggle = (): void => {
      this.#isShown = !this.#isShown;
      shell.redraw();
    };
    const pressed = this.#isShown;
    return this.#applies
      ? iconButton("neuron", arithmeticText[lang].neuron, toggle, { pressed })
      : nothing;
  }

  /** The formulas' point under the weights that tested it, or one that is pointed at under the present ones. */
  render(): Markup {
    if (!this.#isShown || !this.#applies) return nothing;
    const { run, attention, lang } = this.context;
    const { moment, notation, points } = run;
    const [point = moment?.point ?? 0] = attention.highlight.points;
    const weights = point === moment?.point ? moment.before : run.now;
    const x = run.x(point);
    const { score, prediction } = weights.probe(x);
    const inputs = [
      ...x.map((value, at) => ({
        name: notation.feature(at),
        value,
        weight: weights.w?.[at] ?? 0,
      })),
      ...(run.options.bias ? [{ name: "", value: 1, weight: weights.b }] : []),
    ];
    const text = arithmeticText[lang];
    const height = Math.max(inputs.length, 3) * rowHeight;
    const pen = new SvgPen(width, height, themePalette);
    drawSheet(pen, [width, height], (sheet) =>
      drawNeuron(sheet, sheet.box, {
        inputs,
        score,
        tone: classStyle(points, run.y(point)).tone,
        output: { label: notation.label(prediction), tone: classStyle(points, prediction).tone },
        words: text.neuronWords,
      }),
    );
    pen.root.setAttribute("aria-hidden", "true");
    return html`<div class="chart" role="img" aria-label=${text.neuronOn(point + 1)}>${pen.root}</div>`;
  }
}
