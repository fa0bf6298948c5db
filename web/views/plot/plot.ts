import { sort } from "d3-array";
import { html, noChange, type TemplateResult } from "lit";
import { clamp } from "../../base/numbers.js";
import { Figure } from "../../draw/figure.js";
import { Graph } from "../../draw/graph.js";
import type { Pen } from "../../draw/pen.js";
import { Raster } from "../../draw/raster.js";
import type { XY } from "../../draw/shapes.js";
import { drawSheet, type Sheet } from "../../draw/sheet.js";
import type { Run } from "../../model/run.js";
import { speeds } from "../../model/transport.js";
import { names } from "../../strings/names.js";
import { setText } from "../../strings/sets.js";
import type { Needs } from "../context.js";
import { describePlot } from "../describe.js";
import { axisNamesOf } from "../marks/frame.js";
import type { Mark } from "../marks/mark.js";
import { layers } from "../marks/mark.js";
import { marks } from "../marks/marks.js";
import { type Framing, framingOf } from "../scene/framing.js";
import type { Scene, Setting, Subject } from "../scene/scene.js";
import type { Space } from "../scene/space.js";
import { spaceOf } from "../scene/spaces.js";
import { type InputNeeds, listenTo } from "./input.js";

const swingMilliseconds = 600;
/** The room that the tools take, where they lie on the plot. */
const toolsWidth = 160;

type PlotNeeds = InputNeeds & Subject & Needs<"transport" | "motion" | "work" | "layout">;

/** What the plot draws beyond its usual marks. */
export interface Additions {
  marks: readonly Mark[];
  sizes?: Setting["sizes"];
}

interface Manner extends Partial<Pick<Setting, "unit" | "swing" | "raster">> {
  /** An export leaves out what only follows the pointer. */
  interactive?: boolean;
}

/** In pixels. A plot this high keeps its points clear of the outcome, which reaches this far down. */
const [roomy, outcomeFoot] = [480, 64];

/** The plot on screen: its canvas, its animation, and the scene that it last painted. */
export class Plot {
  readonly #figure = new Figure();
  readonly #raster = new Raster();
  #scene?: Scene;
  #framing?: Framing & { of: string };
  #shown?: { run: Run; updates: number };
  #swing = { began: -Infinity, lasts: swingMilliseconds };

  constructor(private readonly context: PlotNeeds) {
    const { canvas } = this.#figure;
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-describedby", "plot-text");
    listenTo(this.#figure, () => this.#scene, context);
  }

  render(additions: Additions): TemplateResult {
    const { layout, motion, sets, transport, lang } = this.context;
    this.#noticeStep();
    const { summary, details } = sets.blank
      ? { summary: names[lang].data.empty, details: setText[lang].blank }
      : describePlot(this.context, lang, layout.practising || transport.asking);
    const canvas = this.#figure.show(summary, (pen, width, height) => {
      const elapsed = Math.min((performance.now() - this.#swing.began) / this.#swing.lasts, 1);
      // A slide's plot is smaller than the page's, and is then enlarged with its slide.
      const projected = layout.page || height > 500 ? clamp(width / 380, 1.4, 2) : 1.4;
      this.#scene = this.paint(pen, [width, height], additions, {
        unit: width < 420 ? 0.88 : layout.presenting ? projected : 1,
        swing: elapsed ** 2 * (3 - 2 * elapsed),
        raster: this.#raster,
        interactive: true,
      });
      if (elapsed < 1) this.#figure.repaint();
    });
    return html`<div class="figure plot" part="plot">${canvas}</div>
      <p id="plot-text" class="unseen">${motion.admits(this) ? details : noChange}</p>`;
  }

  /** The screen and the exports both come through here. */
  paint(
    pen: Pen,
    size: XY,
    additions: Additions,
    { unit = 1, swing = 1, raster = new Raster(), interactive = false }: Manner = {},
  ): Scene {
    const { run, setup, view, attention, comparison, separability, widest, layout, lang } =
      this.context;
    const { highlight, selected = [] } = attention;
    const space = spaceOf(this.context);
    const { y, classCount } = run.points;
    const subject = { run, setup, view, attention, comparison, separability, widest };
    const setting: Setting = {
      ...{ ...subject, lang, space, raster, unit, swing },
      dots: { x: space.coordinates, dimensions: 2, y, classCount },
      practising: layout.practising,
      hidesEnding: layout.hidesEnding,
      moving: this.context.motion.moving,
      lit: interactive ? highlight.points.concat(selected).filter((point) => point < run.size) : [],
      sizes: additions.sizes,
    };
    const corner =
      interactive && layout.shows("edit") && layout.width !== "narrow" ? toolsWidth : 0;
    const hidesMistakes = layout.practising || this.context.transport.asking;
    const all = [...marks, ...additions.marks];
    return drawSheet(pen, size, (sheet) => this.#draw(sheet, setting, all, corner), {
      unit,
      lit: interactive && highlight.weights ? "w" : undefined,
      hidesMistakes,
    });
  }

  dispose(): void {
    this.#figure.dispose();
  }

  /** Draws layer over layer, and returns the scene so that a pointer can be read against it. */
  #draw(sheet: Sheet, setting: Setting, all: readonly Mark[], corner: number): Scene {
    const { bounds, equal } = this.#frame(setting.space);
    const graph = new Graph(sheet, sheet.box, {
      bounds,
      ...axisNamesOf(setting),
      keys: all.flatMap((mark) => mark.legend?.(setting) ?? []),
      stretched: !equal,
      bleeds: { corner, head: corner > 0 && sheet.box.height > roomy ? outcomeFoot : undefined },
      bare: setting.space.kind === "cube",
    });
    const scene = { ...setting, graph };
    // An empty plot keeps its legend, so that the first point moves nothing.
    const drawn = this.context.sets.blank ? [] : sort(all, ({ layer }) => layers.indexOf(layer));
    graph.clipped(() => {
      for (const mark of drawn) mark.draw(scene);
    });
    return scene;
  }

  /** While points are moved, the axes hold still for as long as all of them are in view. */
  #frame(space: Space): Framing {
    const { work, view, run } = this.context;
    const of = `${work.loads} ${space.kind} ${space.features} ${view.equalScale} ${!run.scaling} ${view.lifted} ${run.problem.test?.y.length}`;
    const holds =
      space.pointAt &&
      this.#framing?.of === of &&
      this.#scene?.graph.viewport.contains(space.bounds);
    if (!holds || !this.#framing) this.#framing = { ...framingOf(this.context, space), of };
    return this.#framing;
  }

  #noticeStep(): void {
    const { run, transport } = this.context;
    const { updates } = run.now;
    if (run === this.#shown?.run && updates === this.#shown.updates) return;
    const stepped = run === this.#shown?.run && updates === this.#shown.updates + 1;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const lasts = Math.min(
      swingMilliseconds,
      transport.playing ? 800 / (speeds[transport.speed] ?? 1) : Infinity,
    );
    this.#swing = { began: stepped && !calm ? performance.now() : -Infinity, lasts };
    this.#shown = { run, updates };
  }
}
