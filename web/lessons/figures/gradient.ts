import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawLevels, Grid, levelsOf } from "../../draw/contours.js";
import { drawBoundary } from "../../draw/divisions.js";
import { heading, minus, moved, origin, xy } from "../../draw/geometry.js";
import { featureAxes, Graph, spanning, square, weightAxes } from "../../draw/graph.js";
import { drawLine, drawSum } from "../../draw/lines.js";
import type { Box } from "../../draw/pen.js";
import { drawPoints } from "../../draw/points.js";
import type { XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import type { Bounds } from "../../draw/viewport.js";
import type { Run } from "../../model/run.js";
import { indexed, vector } from "../../strings/notation.js";
import { asking } from "./kit/asking.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { labelled } from "./kit/examples.js";
import { addDial } from "./kit/handles.js";
import { drawRunPoints, lineOf } from "./kit/marks.js";
import { angleSlider, pointSlider } from "./kit/sliders.js";
import { common, equals } from "./kit/words.js";

const words = translated(
  {
    ground: "The weights, shaded by loss",
    direction: "Direction $u$",
    tip: "The tip of u",
    slope: "Slope of the loss",
    which: "Mistake",
    one: "one point",
    all: "batch",
    gradient:
      "The plane of all weights, shaded by loss. From the present w, an arrow u can be turned to any direction.",
    steps:
      "In the plane of weights, one mistake's step is a short arrow. The batch step is the arrows of all the mistakes, tip to tail.",
  },
  {
    ground: "权值空间（阴影表示损失）",
    direction: "方向 $u$",
    tip: "u 的箭头",
    slope: "损失的变化率",
    which: "误分类点",
    one: "单点更新",
    all: "批量更新",
    gradient: "权值平面按损失大小涂色。从当前的 w 出发有一个可以转动的箭头 u。",
    steps: "权值平面上，单点更新是一个短箭头；批量更新是所有误分类点的箭头首尾相接。",
  },
);

/** The plane of weights, shaded by the loss. */
function lossGround(sheet: Sheet, pane: Box, bounds: Bounds, { run, lang }: Subject): Graph {
  const graph = new Graph(sheet, pane, { bounds, title: words[lang].ground, ...weightAxes });
  const levels = run.memo.of("lossLevels", [JSON.stringify(graph.viewport)], () => {
    const grid = new Grid(graph.viewport, 90);
    return levelsOf(grid, run.sight.losses(grid.centres.flatMap((w) => [...w, 0])));
  });
  drawLevels(graph, levels);
  return graph;
}

/** How fast the loss changes as the weights move off in a direction. */
export function slopeAlong(run: Run, degrees: number): number {
  const w = xy(run.now.w);
  const nudge = 1e-6;
  const nudged = moved(w, heading(degrees), nudge);
  const [here = 0, there = 0] = run.sight.losses([...w, 0, ...nudged, 0]);
  return (there - here) / nudge;
}

export interface Bearing {
  degrees: number;
}

/** A direction to turn in the plane of weights. `shown` draws the gradient, which a task hides. */
export function gradient(w0: XY, { shown }: { shown: boolean }): Diagram<Bearing> {
  const points = labelled([3, 1, 1], [-1, -3, -1]);
  return {
    start: { degrees: 160 },
    poses: [{ degrees: 250 }, { degrees: 70 }],
    example: () => ({ points, options: { bias: false, w0: [...w0] } }),
    panes: 2,
    describe: ({ lang }) => words[lang].gradient,
    readout({ run, state, lang }) {
      const slope = Number(slopeAlong(run, state.degrees).toFixed(6));
      return [`${words[lang].slope}${common[lang].colon}$∇L·u ${equals(slope)}$`];
    },
    controls: ({ state: { degrees }, set, lang }) => [
      angleSlider(words[lang].direction, degrees, [0, 355, 5], (to) => set({ degrees: to })),
    ],
    draw(sheet, subject) {
      const { run, state, set, lang } = subject;
      const [left, right] = sheet.panes(1, 1.3);
      const title = common[lang].data;
      const plot = new Graph(sheet, left, { bounds: square(4.2), title, ...featureAxes });
      drawBoundary(plot, lineOf(run.now));
      plot.arrow(origin, w0, styles.w, "w");
      drawRunPoints(plot, run);

      const around = spanning(w0[0] - 3.9, w0[0] + 3.9, w0[1] - 3.6, w0[1] + 3.6);
      const ground = lossGround(sheet, right, around, subject);
      const uphill: XY = [slopeAlong(run, 0), slopeAlong(run, 90)];
      if (shown) {
        ground.arrow(w0, moved(w0, uphill), { stroke: "muted", width: 2 }, "∇L");
        ground.arrow(w0, minus(w0, uphill), { stroke: "second" }, "−∇L");
      }
      // Longer than 1, so that there is room to grip it.
      const rim = (degrees: number): XY => moved(w0, heading(degrees), 1.6);
      ground.line(range(0, 361, 6).map(rim), styles.guide);
      addDial(ground, words[lang].tip, w0, rim(state.degrees), (degrees) => set({ degrees }));
      ground.arrow(w0, rim(state.degrees), { stroke: "ink" }, "u");
      ground.dot(w0, "accent", 5.5);
      ground.label("w", w0, { fill: "accent", toward: [0, 1] });
    },
  };
}

const descent = {
  points: labelled([3, -1, 1], [-1, -2, -1], [2, 2, 1], [-3, 3, -1]),
  options: { bias: false, w0: [-2, -1], eta: 0.5 },
};

/** The weights after a step on each mistake alone, and after the batch step. */
function stepsFrom({ lab, run }: Subject): { single: Map<number, XY>; batch: XY } {
  return run.memo.of("steps", [], () => {
    const after = (point: number): XY => xy(asking(lab, descent, (it) => it.step(point)?.w ?? []));
    const single = new Map(Array.from(run.now.mistakes, (point) => [point, after(point)]));
    const batch = lab.train(descent.points, { ...descent.options, order: "batch", maxUpdates: 1 });
    return { single, batch: xy(batch.w) };
  });
}

/** One point's step against the batch step. */
export const stochasticStep: Diagram<{ point: number }> = {
  start: { point: 0 },
  poses: [{ point: 1 }, { point: 2 }, { point: 3 }],
  example: () => descent,
  panes: 2,
  describe: ({ lang }) => words[lang].steps,
  readout(subject) {
    const { state, lang } = subject;
    const { single, batch } = stepsFrom(subject);
    const { colon } = common[lang];
    const own = `y_${state.point + 1} x_${state.point + 1}`;
    return [
      `${words[lang].one}${colon}$w + η ${own} = ${vector(single.get(state.point) ?? [])}$`,
      `${words[lang].all}${colon}$w + η Σ y_i x_i = ${vector(batch)}$`,
    ];
  },
  controls: ({ run, state: { point }, set, lang }) => [
    pointSlider(words[lang].which, point, run, (to) => set({ point: to })),
  ],
  draw(sheet, subject) {
    const { run, state, lang } = subject;
    const text = words[lang];
    const { single, batch } = stepsFrom(subject);
    const w = xy(run.now.w);
    const chosen = single.get(state.point) ?? w;
    const [left, right] = sheet.panes(1, 1.15);
    const keys = [
      { name: common[lang].before, style: styles.before },
      { name: text.one, style: styles.w },
      { name: text.all, style: styles.best },
    ];
    const plot = new Graph(sheet, left, { bounds: square(4.2), keys, ...featureAxes });
    drawLine(plot, lineOf(run.now), styles.before);
    drawLine(plot, { w: [...chosen], b: 0 }, styles.w);
    drawLine(plot, { w: [...batch], b: 0 }, styles.best);
    drawPoints(plot, run.points, { named: true, mistakes: single.keys(), visited: [state.point] });

    const ground = lossGround(sheet, right, spanning(-2.8, 3.2, -3, 1.6), subject);
    const terms = Array.from(single, ([point, after]) => ({
      by: minus(after, w),
      y: run.y(point),
      name: indexed("x", point),
    }));
    drawSum(ground, w, terms);
    ground.arrow(w, batch, { ...styles.best, width: 3 });
    ground.arrow(w, chosen, { ...styles.w, width: 3.5 });
    ground.dot(w, "ink");
    ground.label("w", w, { toward: [-1, 0] });
    ground.label(text.all, batch, { fill: "second", italic: false, toward: [0, 1] });
    ground.label(text.one, chosen, { fill: "accent", italic: false, toward: [0, 1] });
  },
};
