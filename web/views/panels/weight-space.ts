import { html, type TemplateResult } from "lit";
import { clamp } from "../../base/numbers.js";
import { drawLevels, Grid, levelsOf } from "../../draw/contours.js";
import { Figure } from "../../draw/figure.js";
import { moved, origin } from "../../draw/geometry.js";
import type { Shape } from "../../draw/graph.js";
import { Graph } from "../../draw/graph.js";
import type { Term } from "../../draw/lines.js";
import { drawSum } from "../../draw/lines.js";
import type { XY } from "../../draw/shapes.js";
import { classTone, cut } from "../../draw/shapes.js";
import { drawSheet, type Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import { boundsOf, padded } from "../../draw/viewport.js";
import type { Weights } from "../../engine/state.js";
import { stepsOf } from "../../engine/trace.js";
import type { Run } from "../../model/run.js";
import { spread } from "../../model/series.js";
import { stepSymbols } from "../../notation/rule.js";
import { panelText } from "../../strings/panels.js";
import type { Needs } from "../context.js";
import { pinName, pinStyle } from "../marks/overlays.js";
import { lastShown } from "./progress.js";

export type WeightSpaceNeeds = Needs<"run" | "attention" | "comparison" | "layout">;

/** Past this many, the terms that make up an update cannot be told apart. */
const mostTerms = 30;

/** With one feature the second axis is b, which is −θ for a threshold. */
function axisNames({ points, notation }: Run): [string, string] {
  const offset = (notation.threshold ? "−" : "") + notation.symbols.b;
  return [notation.weight(0), points.dimensions > 1 ? notation.weight(1) : offset];
}

/** Whether the plane of the figure is all of weight space. */
export function hasTwoParameters({ points, options }: Run): boolean {
  return points.dimensions + Number(options.bias === true) === 2;
}

/** The first two parameters: two weights, or one weight and b. */
function parametersOf({ w, b }: Weights): XY {
  return [w?.[0] ?? 0, w?.[1] ?? b];
}

function pathOf(run: Run, last: number): { updates: number; place: XY }[] {
  return run.memo.of("path", [run.branch, last], () =>
    stepsOf(run.trace, spread(last, run.points.dimensions > 50 ? 8 : 200)).map((step) => ({
      updates: step.updates,
      place: parametersOf(step),
    })),
  );
}

/** What each point of the last update added, where there were several. */
function termsOf(run: Run): Term[] {
  const { now, moment } = run;
  const points = moment?.points ?? [];
  if (points.length < 2 || points.length > mostTerms) return [];
  return run.memo.of("terms", [now], () =>
    points.map((point, nth) => ({ by: parametersOf(now.change(nth)), y: run.y(point) })),
  );
}

/** The loss, and the weights that are solutions. */
function groundOf(run: Run, graph: Graph): { levels: Shape[]; solutions: XY[] } {
  const { bias, b0, margin } = run.options;
  const learnsBias = bias === true;
  const fixedBias = learnsBias ? 0 : b0;
  const grid = new Grid(graph.viewport, Math.round(clamp(Math.sqrt(4e6 / run.size), 6, 60)));
  const losses = run.sight.losses(
    grid.centres.flatMap((at) => (learnsBias ? at : [...at, fixedBias])),
  );

  // Each point allows one half of the plane. What all of them allow is a cone, unless a margin
  // or a fixed bias moves their edges off the origin.
  let solutions = graph.viewport.corners;
  for (let point = 0; point < run.size && solutions.length > 0; point++) {
    const [first = 0, second = 1] = run.x(point);
    const excess = ([u, v]: XY): number =>
      run.y(point) * (u * first + v * second + fixedBias) - margin;
    solutions = cut(solutions, excess).kept;
  }
  return { levels: levelsOf(grid, losses), solutions };
}

/** The way that the weights take, with the last update as one arrow added to another. */
export class WeightSpace extends Figure {
  constructor(private readonly context: WeightSpaceNeeds) {
    super();
  }

  render(): TemplateResult {
    const canvas = this.show(panelText[this.context.lang].weightSpace, (pen, ...size) =>
      drawSheet(pen, size, (sheet) => this.#draw(sheet)),
    );
    return html`<div class="figure">${canvas}</div>`;
  }

  #draw(sheet: Sheet): void {
    const { run } = this.context;
    const path = pathOf(run, lastShown(this.context));
    const pinned = this.#pinnedPaths();
    const [before, now] = [run.moment?.before ?? run.now, run.now].map(parametersOf) as [XY, XY];
    const joints = [before];
    for (const { by } of termsOf(run)) joints.push(moved(joints.at(-1) as XY, by));
    const shown = [origin, now, ...joints, ...path.map(({ place }) => place), ...pinned.flat()];
    const [across, up] = axisNames(run);
    const bounds = padded(boundsOf(shown.flat()), 0.2);
    const graph = new Graph(sheet, sheet.box, { bounds, across, up, fills: true });

    if (hasTwoParameters(run)) {
      const key = [JSON.stringify(graph.viewport)];
      const { levels, solutions } = run.memo.of("ground", key, () => groundOf(run, graph));
      drawLevels(graph, levels);
      graph.area(solutions, "second", 0.28);
    }
    pinned.forEach((places, at) => {
      graph.line(places, { ...pinStyle(at), width: 1.25 });
      for (const end of places.slice(-1))
        graph.label(pinName(at), end, { fill: "accent", italic: false });
    });
    const earlier = path
      .filter(({ updates }) => updates < run.now.updates)
      .map(({ place }) => place);
    graph.line([...earlier, now], { stroke: "muted", alpha: 0.6 });
    for (const place of earlier.length < 60 ? earlier : []) graph.dot(place, "muted", 2.5);
    this.#drawAddition(graph, before, now);
  }

  /** The way that each pinned run takes through these same axes. */
  #pinnedPaths(): XY[][] {
    const { run: shown, comparison, layout } = this.context;
    return comparison.pinned.map(({ run }) =>
      run.hasSameAxes(shown) && run.now.w && !layout.practising
        ? pathOf(run, run.extent.updates).map(({ place }) => place)
        : [],
    );
  }

  #drawAddition(graph: Graph, before: XY, now: XY): void {
    const { run, attention } = this.context;
    const { moment, notation } = run;
    const isWhole = run.points.dimensions > 1 && !notation.folded;
    graph.arrow(
      origin,
      now,
      styles.w,
      isWhole ? notation.symbols.w : `(${axisNames(run).join(", ")})`,
    );
    graph.dot(now, "accent", 3.5);
    if (!moment?.mistake) return;

    graph.arrow(origin, before, styles.before);
    drawSum(graph, before, termsOf(run), 1.25);
    const { point, points } = moment;
    const stroke = points.length > 1 ? "second" : classTone(run.y(point));
    const width = attention.highlight.points.includes(point) ? 4.5 : 2.5;
    graph.arrow(
      before,
      now,
      { stroke, width },
      stepSymbols(notation, points.length > 1 ? "i" : point),
      0.6,
    );
  }
}
