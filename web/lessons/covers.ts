// A small picture for each lesson, for the contents.

import { cross, range } from "d3-array";
import { drawBand, drawBoundary, straightBand } from "../draw/divisions.js";
import { heading, moved } from "../draw/geometry.js";
import { Graph, spanning } from "../draw/graph.js";
import { drawLine, drawMeasure, drawSum } from "../draw/lines.js";
import { curveOver } from "../draw/loss-curve.js";
import { drawPicture } from "../draw/picture.js";
import { classHulls, drawClassHulls, drawPoints, drawProbe, drawSupport } from "../draw/points.js";
import { boxAround } from "../draw/room.js";
import { rectangle, type XY } from "../draw/shapes.js";
import type { Sheet } from "../draw/sheet.js";
import { styles } from "../draw/styles.js";
import type { Bounds } from "../draw/viewport.js";
import { type Points, rowOf } from "../engine/data.js";
import type { Lab } from "../engine/lab.js";
import { digitPoints, digitWidth } from "../model/digits.js";
import { labelled, sepals, xor } from "./figures/kit/examples.js";
import { type Drawn, lineStyles } from "./figures/relatives.js";

const few = labelled(
  [1, 2, 1],
  [3, 0.5, 1],
  [4, 2, 1],
  [-1.5, -1.5, -1],
  [-3, 0.5, -1],
  [-4, -1.5, -1],
);
const line = { w: [1, 0.8], b: 0 };

const ring = (radius: number, count: number, y: number): [number, number, number][] =>
  range(count).map((at) => [...moved([0, 0], heading((360 * at) / count + 15), radius), y]);

function plane(sheet: Sheet, bounds: Bounds = spanning(-5, 5, -3, 3)): Graph {
  return new Graph(sheet, sheet.box, { bounds, bare: true, bleeds: { corner: 0 } });
}

/** A cover of points, with something drawn beneath them. */
const under =
  (draw: (graph: Graph) => void, points: Points = few, bounds?: Bounds) =>
  (sheet: Sheet): void => {
    const graph = plane(sheet, bounds);
    draw(graph);
    drawPoints(graph, points);
  };

const covers: ((sheet: Sheet, lab: Lab) => void)[] = [
  under((graph) => drawBoundary(graph, line)),
  under((graph) => {
    drawBoundary(graph, line);
    graph.arrow([0, 0], [2, 1.6], styles.w, "w");
    drawMeasure(graph, [-1.41, 1.77], [-3, 0.5], "second", "");
  }),
  under((graph) => {
    drawBoundary(graph, { w: [-0.25, 1], b: 0 });
    drawMeasure(graph, [2.94, 0.74], [3, 0.5], "ink", "");
    drawMeasure(graph, [-2.71, -0.68], [-3, 0.5], "ink", "");
    drawPoints(graph, few, { mistakes: [1, 4] });
  }),
  under((graph) => {
    drawLine(graph, { w: [-1, 1.5], b: 0 }, styles.before);
    drawBoundary(graph, { w: [2, 2], b: 0 });
    graph.arrow([0, 0], [-1, 1.5], { ...styles.w, alpha: 0.4 });
    drawSum(graph, [-1, 1.5], [{ by: [3, 0.5], y: 1 }], 2);
    graph.arrow([0, 0], [2, 2], styles.w);
  }),
  under((graph) => {
    for (const [slope, b] of cross([-0.2, 0.6, 1.6, 3], [-0.6, 0.6]))
      drawLine(graph, { w: [1, slope], b }, { stroke: "ink", alpha: 0.4, width: 1.5 });
  }),
  under((graph) => {
    drawBand(graph, straightBand(graph, line, 2.4), "second");
    drawLine(graph, line, styles.best);
  }),
  (sheet) => {
    plane(sheet);
    const x = range(4).map((point) => rowOf(few, point));
    for (const [i, j] of cross(range(4), range(4))) {
      const [[a = 0, b = 0] = [], [c = 0, d = 0] = []] = [x[i], x[j]];
      const box = { ...boxAround([96 + 36 * j, 31 + 36 * i], 32), round: 5 };
      sheet.path(rectangle(box), { fill: "accent", alpha: 0.1 + Math.abs(a * c + b * d) / 24 });
    }
  },
  under(
    (graph) => drawBoundary(graph, { w: [1.2, -1], b: -3.3 }),
    sepals.points,
    spanning(4.1, 7.2, 1.9, 4.5),
  ),
  under(
    (graph) => drawClassHulls(graph, classHulls(graph, xor.points)),
    xor.points,
    spanning(0, 1, -0.15, 1.15),
  ),
  under(
    (graph) => {
      const edge = ring(1.8, 48, 0).map(([u, v]): XY => [u, v]);
      graph.area(graph.viewport.corners, "negative", 0.12);
      graph.area(edge, "paper", 1);
      graph.area(edge, "positive", 0.15);
      graph.line([...edge, ...edge.slice(0, 1)], styles.boundary);
    },
    labelled(...ring(0.9, 4, 1), ...ring(2.8, 10, -1)),
  ),
  under((graph) => {
    drawBoundary(graph, line);
    drawPoints(
      graph,
      labelled([2, -1, 1], [-1, 2.4, 1], [4.5, -1, 1], [1, -2.3, -1], [-4.5, 2, -1]),
      { hollow: true },
    );
    drawProbe(graph, [-0.8, 0.2], "ink", "?");
  }),
  (sheet) => {
    plane(sheet);
    const digits = digitPoints([3, 8]);
    for (const [place, y] of [-1, 1].entries()) {
      const box = boxAround([90 + 120 * place, 85], 104);
      drawPicture(sheet.pen, rowOf(digits, digits.y.indexOf(y)), digitWidth, box, {
        tone: y > 0 ? "positive" : "negative",
      });
    }
  },
  under((graph) => {
    drawBand(graph, straightBand(graph, line, 2.6), "second");
    drawBoundary(graph, line);
    drawSupport(graph, few, [0, 3, 4]);
  }),
  (sheet, lab) => {
    const graph = plane(sheet, spanning(-2.2, 3.4, -0.5, 2.8));
    for (const learner of (Object.keys(lineStyles) as Drawn[]).reverse()) {
      const curve = curveOver(graph, (margins) => lab.lossCurve({ learner }, margins));
      graph.line(curve, { ...lineStyles[learner], dash: undefined });
    }
  },
];

export function drawCover(sheet: Sheet, lab: Lab, lesson: number): void {
  covers[lesson - 1]?.(sheet, lab);
}
