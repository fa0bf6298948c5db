import { max } from "d3-array";
import { html, type TemplateResult } from "lit";
import { Graph } from "../draw/graph.js";
import { themePalette } from "../draw/palette.js";
import type { Style } from "../draw/pen.js";
import type { XY } from "../draw/shapes.js";
import { circle } from "../draw/shapes.js";
import { drawSheet, type Sheet } from "../draw/sheet.js";
import { SvgPen } from "../draw/svg-pen.js";
import type { Range } from "../draw/viewport.js";
import { roughly } from "../strings/notation.js";

export interface Series {
  name: string;
  points: readonly XY[];
  tone: Style["stroke"];
  dashed?: boolean;
  /** Draws each point, as well as the line through them. */
  dots?: boolean;
}

export interface Chart {
  /** For a reader who cannot see it. */
  label: string;
  series: readonly Series[];
  across: string;
  range: Range;
  /** Whether only whole numbers are ticked across. */
  counts?: boolean;
  height?: number;
  /** The top of the vertical axis, if not the largest value. */
  top?: number;
  cursor?: number;
  /** Hears of clicks. */
  pick?(across: number): void;
  /** Hears of the pointer's place or its leaving, and may return a tooltip. */
  hover?(across?: number): string | undefined;
  /** More marks, beneath the series. */
  marks?(graph: Graph): void;
}

const width = 420;

function styleOf({ tone, dashed }: Series): Style {
  return { stroke: tone, width: 1.5, dash: dashed ? [5, 3] : undefined };
}

function drawChart(
  sheet: Sheet,
  { series, across, range, counts = true, top, cursor, marks }: Chart,
): Graph {
  const values = series.flatMap(({ points }) => points.map(([, value]) => value));
  const vertical: Range = [Math.min(0, ...values), 1.06 * (top ?? max(values) ?? 0) || 1];
  const graph = new Graph(sheet, sheet.box, {
    bounds: [range, vertical],
    across,
    keys: series.map((each) => ({ name: each.name, style: styleOf(each) })),
    grain: [Number(counts), Number(values.every(Number.isInteger))],
    stretched: true,
    fills: true,
  });
  marks?.(graph);
  if (cursor !== undefined)
    graph.line(
      vertical.map((value) => [cursor, value]),
      { stroke: "muted" },
    );
  for (const each of series) {
    const { points, tone, dots } = each;
    graph.line(points, styleOf(each));
    const marked = dots || points.length === 1 ? points : [];
    sheet.path(marked.map((point) => circle(graph.at(point), 2.5)).join(""), { fill: tone });
  }
  return graph;
}

/** A small chart from 0 upwards, as SVG that scales with its panel. */
export function chart(content: Chart): TemplateResult {
  const { label, series, height = 160, pick, hover } = content;
  const pen = new SvgPen(width, height, themePalette);
  const { viewport } = drawSheet(pen, [width, height], (sheet) => drawChart(sheet, content));

  pen.root.setAttribute("aria-hidden", "true");

  const placeOf = ({ currentTarget, clientX }: MouseEvent): number => {
    const { left, width: shown } = (currentTarget as Element).getBoundingClientRect();
    return viewport.fromPixels(viewport.clamp([((clientX - left) * width) / shown, 0]))[0];
  };
  const point = (event: MouseEvent): void => {
    (event.currentTarget as HTMLElement).title = hover?.(placeOf(event)) ?? "";
  };
  const summary = series.map(({ points }) =>
    [points[0], points.at(-1)].map((end) => roughly(end?.[1] ?? 0)).join(" → "),
  );
  return html`<div class="chart ${pick ? "picks" : ""}" role="img" aria-label="${label}: ${summary.join("; ")}"
    @click=${(event: MouseEvent) => pick?.(placeOf(event))} @pointermove=${point} @pointerleave=${() => hover?.()}>${pen.root}</div>`;
}
