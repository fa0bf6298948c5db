import { translated } from "../../base/language.js";
import { clamp, snapped } from "../../base/numbers.js";
import { drawBoundary } from "../../draw/divisions.js";
import { footOn, lengthOf, minus, moved, scaled, unitOf, xy } from "../../draw/geometry.js";
import { featureAxes, Graph, square } from "../../draw/graph.js";
import type { XY } from "../../draw/shapes.js";
import { stressed, styles } from "../../draw/styles.js";
import { numeral, vector } from "../../strings/notation.js";
import type { Diagram } from "./kit/diagram.js";
import { book } from "./kit/examples.js";
import { addGrip } from "./kit/handles.js";
import { lineOf } from "./kit/marks.js";
import { common, rounded, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    description:
      "Two places p and q on the boundary, the arrow from q to p, and w standing at a right angle to it.",
  },
  { description: "直线上有 p、q 两点。从 q 指向 p 的向量躺在直线上，w 与它成直角。" },
);

const along = ([a, c]: XY): XY => [c, -a];

/** w at right angles to a vector that lies in the boundary. */
export const normal: Diagram<{ w: XY; b: number }> = {
  start: { w: [1, 2], b: -2 },
  poses: [{ w: [2, 1] }, { b: 3 }],
  example: ({ w, b }) => ({ points: book.points, options: { w0: [...w], b0: b } }),
  describe: ({ lang }) => words[lang].description,
  readout({ run, state: { w, b } }) {
    const product = snapped(run.now.probe(along(w)).score - b, 0.01);
    return [
      weightsFormula(run.now),
      `$w·(p − q) = ${vector(w)}·${vector(along(w), rounded)} = ${numeral(product)}$`,
    ];
  },
  controls: ({ state, set }) => [
    { name: "$b$", value: state.b, range: [-4, 4, 0.5], change: (b) => set({ b }) },
  ],
  draw(sheet, { run, state: { w }, set, lang }) {
    const graph = new Graph(sheet, sheet.box, { bounds: square(4.7), ...featureAxes });
    const plane = lineOf(run.now);
    const q = footOn(plane, [0, 0]);
    const [p, tip] = [moved(q, along(w)), moved(q, w)];
    const turn = (to: XY): void => {
      // It follows the pointer's direction from any distance, at a length that keeps it all in view.
      const length = clamp(lengthOf(to), 1.6, 2.9);
      if (lengthOf(to) > 0)
        set({ w: xy(scaled(unitOf(to), length).map((value) => snapped(value, 0.5))) });
    };
    drawBoundary(graph, plane);
    graph.rightAngle(q, w, along(w));
    addGrip(
      graph,
      common[lang].tip,
      tip,
      (to) => turn(minus(to, q)),
      (by) => turn(moved(w, by, 0.5)),
    );
    graph.arrow(q, p, { stroke: "second", width: 4 }, "p − q", 0.6);
    graph.arrow(q, tip, stressed(sheet, "w", styles.w), "w");
    for (const [name, place] of Object.entries({ p, q })) {
      graph.dot(place, "ink", 4);
      graph.label(name, place, { toward: [-w[0], w[1]] });
    }
  },
};
