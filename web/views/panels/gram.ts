import { extent, range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { LabError } from "../../base/errors.js";
import type { Language } from "../../base/language.js";
import { Figure } from "../../draw/figure.js";
import type { Box, Pen } from "../../draw/pen.js";
import { Raster } from "../../draw/raster.js";
import { rectangle } from "../../draw/shapes.js";
import type { Run } from "../../model/run.js";
import { numeral, roughly } from "../../strings/notation.js";
import { panelText } from "../../strings/panels.js";
import type { Markup, Needs } from "../context.js";
import { math, prose } from "../math.js";
import { when } from "../widgets.js";
import type { Panel } from "./panel.js";

type GramNeeds = Needs<"run" | "attention">;

/** Up to this many points the matrix is written out. */
const writtenOut = 12;
/** Products that a heat map may cost, which sets how many points it samples. */
const affordable = 40_000;

interface Block {
  points: number[];
  entries?: Float64Array;
  /** Why there are no entries: a kernel's values can be too large for a double. */
  refusal?: LabError;
}

function blockOf(run: Run): Block {
  return run.memo.of("gram", [], () => {
    const most = Math.max(
      writtenOut,
      Math.min(120, Math.floor(Math.sqrt(affordable / run.points.dimensions))),
    );
    const shown = Math.min(run.size, most);
    const points = range(shown).map((at) => Math.floor((at * run.size) / shown));
    try {
      return { points, entries: run.sight.gram(points, points) };
    } catch (refusal) {
      if (!(refusal instanceof LabError)) throw refusal;
      return { points, refusal };
    }
  });
}

function refusalNote({ refusal }: Block, lang: Language): Markup {
  return refusal ? html`<p class="notice" role="alert">${refusal.wording[lang]}</p>` : nothing;
}

function definition({ options, notation }: Run): TemplateResult {
  const [one, other] = ["i", "j"].map((index) => notation.at(notation.symbols.x, index));
  return math(options.kernel ? `K = [K(${one}, ${other})]` : `G = [${one}·${other}]`);
}

/** The matrix in numbers, with α beneath it. The row in use is picked out. */
export function gramMatrix(context: GramNeeds): Markup {
  const { run, attention, lang } = context;
  const { points, entries } = blockOf(run);
  if (!entries) return refusalNote(blockOf(run), lang);
  const lit = (...of: number[]): string =>
    of.every((point) => attention.highlight.points.includes(point)) ? "lit" : "";
  const cell = (row: number, column: number): TemplateResult =>
    html`<td class=${attention.highlight.points.length === 1 ? lit(row) || lit(column) : row !== column && lit(row, column)} @pointerenter=${() => attention.pointAt(...new Set([row, column]))}>${numeral(entries[row * points.length + column] as number)}</td>`;
  return html`<div class="scroller matrix" tabindex="0" role="group" aria-label=${panelText[lang].gram} @pointerleave=${() => attention.pointAt()}>
    <table aria-label=${panelText[lang].gram}>
      <caption>${definition(run)}</caption>
      <thead><tr><td></td>${points.map((point) => html`<th scope="col">${run.notation.point(point)}</th>`)}</tr></thead>
      <tbody>
        ${points.map(
          (row) => html`<tr class=${row === run.moment?.point ? "current" : ""}>
          <th scope="row">${run.notation.point(row)}</th>${points.map((column) => cell(row, column))}
        </tr>`,
        )}
      </tbody>
      <tfoot><tr><th scope="row">α</th>${Array.from(run.now.alpha, (alpha) => html`<td>${run.notation.format(alpha)}</td>`)}</tr></tfoot>
    </table>
  </div>`;
}

class HeatMap extends Figure {
  readonly #raster = new Raster();
  #box?: Box;

  constructor(private readonly context: GramNeeds) {
    super();
    this.canvas.addEventListener("pointermove", (event) => this.#pointAt(event));
    this.canvas.addEventListener("pointerleave", () => context.attention.pointAt());
  }

  render(): Markup {
    const { run, attention, lang } = this.context;
    const text = panelText[lang];
    const { points, entries } = blockOf(run);
    if (!entries) return refusalNote(blockOf(run), lang);
    const [low = 0, high = 0] = run.memo.of("gramExtent", [], () => extent(entries));
    const [row, column = row] = attention.highlight.points;
    const reading = (i: number, j: number): TemplateResult =>
      math(
        `${run.options.kernel ? "K" : "G"}_{${i + 1},${j + 1}} = ${numeral(entries[points.indexOf(i) * points.length + points.indexOf(j)] as number)}`,
      );
    const readable =
      row !== undefined && column !== undefined && points.includes(row) && points.includes(column);
    return html`<p>${readable ? reading(row, column) : definition(run)}</p>
      <div class="figure">${this.show(text.heatMap(run.size), (pen, width, height) => this.#paint(pen, width, height, entries, low, high))}</div>
      <p class="note">${text.heatScale(roughly(low), roughly(high))} ${when(points.length < run.size, () => html`${text.sampled(points.length)}`)}</p>`;
  }

  #paint(
    pen: Pen,
    width: number,
    height: number,
    entries: Float64Array,
    low: number,
    high: number,
  ): void {
    const { run } = this.context;
    const { highlight } = this.context.attention;
    const count = Math.sqrt(entries.length);
    const side = Math.min(width - 44, height - 4);
    const box = { left: (width - side + 40) / 2, top: 2, width: side, height: side };
    this.#box = box;
    const colour = this.#raster.ink(pen.palette, "accent") & 0xffffff;
    const shade = (entry: number): number =>
      colour | (Math.round((255 * (entry - low)) / (high - low || 1)) << 24);
    pen.image(
      this.#raster.fill(count, count, (pixels) => pixels.set(Array.from(entries, shade))),
      box,
    );
    pen.path(rectangle(box), { stroke: "rule" });

    const cell = side / count;
    const offset = (point: number): number =>
      cell * Math.min(Math.round((point * count) / run.size), count - 1);
    const outline = (point: number, stroke: "ink" | "second"): void => {
      pen.path(rectangle({ ...box, top: box.top + offset(point), height: cell }), {
        stroke,
        width: 1.5,
      });
      pen.text(run.notation.point(point), box.left - 4, box.top + Math.max(offset(point), 6), {
        anchor: "end",
        fill: stroke,
        italic: true,
        size: 16,
      });
    };
    if (run.moment) outline(run.moment.point, "ink");
    const [row, column = row] = highlight.points;
    if (row === undefined || column === undefined) return;
    outline(row, "second");
    pen.path(rectangle({ ...box, left: box.left + offset(column), width: cell }), {
      stroke: "second",
      width: 1.5,
    });
  }

  #pointAt(event: PointerEvent): void {
    if (!this.#box) return;
    const { points } = blockOf(this.context.run);
    const [x, y] = this.pixelOf(event);
    const { left, top, width } = this.#box;
    const found = [y - top, x - left].flatMap(
      (offset) => points[Math.floor((offset / width) * points.length)] ?? [],
    );
    this.context.attention.pointAt(...(found.length === 2 ? found : []));
  }
}

function renderGram(context: GramNeeds): TemplateResult {
  const text = panelText[context.lang];
  return html`${context.run.size <= writtenOut ? gramMatrix(context) : context.own(HeatMap).render()}
    <p class="note">${when(context.run.notation.folded, () => html`${text.withoutOne}`)} ${prose(text.alphaSizes)}</p>`;
}

export const gramPanel: Panel<GramNeeds & Needs<"layout" | "practice">> = {
  name: "gram",
  title: ({ lang }) => panelText[lang].tabs.gram,
  render: renderGram,
  sizes: ({ run }) => run.now.alpha,
  isAside: ({ run }) => run.options.form === "primal",
  perceptronOnly: true,
  applies: ({ run, layout, practice }) =>
    !run.classCount && !(layout.practising && practice.question === "gram"),
};
