import { translated } from "../../base/language.js";
import { snapped } from "../../base/numbers.js";
import { drawBoundary } from "../../draw/divisions.js";
import { heading } from "../../draw/geometry.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawNormal } from "../../draw/lines.js";
import type { XY } from "../../draw/shapes.js";
import type { Diagram } from "./kit/diagram.js";
import { book } from "./kit/examples.js";
import { addDial, addHandle } from "./kit/handles.js";
import { drawRunPoints, lineOf } from "./kit/marks.js";
import { common, mistakesNow, ringedNow, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    line: "The line",
    description: "Three points, and a line that can be moved and turned. Mistakes are ringed.",
  },
  { line: "直线", description: "三个点和一条可以平移、旋转的直线。误分类点带圈。" },
);

/** A line to place by hand. */
export const steering: Diagram<{ through: XY; degrees: number }> = {
  start: { through: [2, 2.5], degrees: 315 },
  example({ through: [u, v], degrees }) {
    const [a, c] = heading(degrees).map((value) => snapped(2 * value, 0.1)) as [number, number];
    return { points: book.points, options: { w0: [a, c], b0: snapped(-a * u - c * v, 0.01) } };
  },
  describe: ({ run, lang }) => words[lang].description + ringedNow(run, lang),
  readout: ({ run, lang }) => [weightsFormula(run.now), mistakesNow(run, lang)],
  draw(sheet, { run, state: { through }, set, lang }) {
    const graph = new Graph(sheet, sheet.box, { bounds: book.bounds, ...featureAxes });
    const plane = lineOf(run.now);
    drawBoundary(graph, plane);
    drawRunPoints(graph, run);
    addHandle(graph, words[lang].line, through, 0.1, (to) => set({ through: to }));
    const tip = drawNormal(graph, plane, through);
    if (tip) addDial(graph, common[lang].tip, through, tip, (degrees) => set({ degrees }));
    graph.dot(through, "ink");
  },
};
