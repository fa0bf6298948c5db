import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { footOn, lengthOf, minus, quarterTurn, xy } from "../../draw/geometry.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawMeasure, drawNormal } from "../../draw/lines.js";
import { drawPoints, drawProbe, placeOf } from "../../draw/points.js";
import { classTone, type XY } from "../../draw/shapes.js";
import type { Hyperplane } from "../../engine/state.js";
import { numeral } from "../../strings/notation.js";
import type { Diagram, Example } from "./kit/diagram.js";
import { book } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { lineOf } from "./kit/marks.js";
import { common, equals, rounded, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    scale: "Multiply $w$ and $b$ by",
    description: "A line, and the perpendicular from a point to it, whose length is the distance.",
  },
  { scale: "$w$ 和 $b$ 同乘", description: "从一点向直线作垂线，垂线段的长就是距离。" },
);

const example = (scale: number): Example => ({
  points: book.points,
  options: { w0: [3 * scale, 4 * scale], b0: -12 * scale },
});

function drawDistance(graph: Graph, plane: Hyperplane, place: XY, name: string): void {
  const foot = footOn(plane, place);
  drawBoundary(graph, plane);
  drawNormal(graph, plane, footOn(plane, [0, 3.2]));
  graph.rightAngle(foot, minus(place, foot), quarterTurn(xy(plane.w)));
  drawMeasure(graph, foot, place, "second", name);
}

/** A point's distance from the line, which no scaling of the weights changes. */
export const distance: Diagram<{ x: XY; scale: number }> = {
  start: { x: [4.5, 2.5], scale: 1 },
  poses: [{ scale: 2 }, { x: [0.5, 0.5] }],
  example: ({ scale }) => example(scale),
  describe: ({ lang }) => words[lang].description,
  readout({ run, state }) {
    const { score, distance = 0 } = run.now.probe(state.x);
    const quotient = `${numeral(Math.abs(score))}/${rounded(lengthOf(xy(run.now.w)))}`;
    return [
      weightsFormula(run.now),
      `$d = |w·x + b|/‖w‖ = ${quotient} ${equals(Math.abs(distance))}$`,
    ];
  },
  controls: ({ state, set, lang }) => [
    {
      name: words[lang].scale,
      value: state.scale,
      range: [1, 5, 1],
      change: (scale) => set({ scale }),
    },
  ],
  draw(sheet, { run, state: { x }, set, lang }) {
    const graph = new Graph(sheet, sheet.box, { bounds: book.bounds, ...featureAxes });
    const { distance = 0, prediction } = run.now.probe(x);
    drawDistance(graph, lineOf(run.now), x, `d ${equals(Math.abs(distance))}`);
    addHandle(graph, common[lang].probe, x, 0.5, (to) => set({ x: to }));
    drawProbe(graph, x, classTone(prediction));
  },
};

/** The same line, with the distance of x₂ left for the reader to find. */
export const unknownDistance: Diagram = {
  start: {},
  example: () => example(1),
  describe: ({ lang }) => words[lang].description,
  readout: ({ run }) => [weightsFormula(run.now)],
  draw(sheet, { run }) {
    const graph = new Graph(sheet, sheet.box, { bounds: book.bounds, ...featureAxes });
    drawDistance(graph, lineOf(run.now), placeOf(run.points, 1), "d = ?");
    drawPoints(graph, run.points, { named: true });
  },
};
