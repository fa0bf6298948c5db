import { translated } from "../../base/language.js";
import { Grid } from "../../draw/contours.js";
import { drawDivision, tracedDivision } from "../../draw/divisions.js";
import { featureAxes, Graph, square } from "../../draw/graph.js";
import { drawPoints } from "../../draw/points.js";
import type { Run } from "../../model/run.js";
import type { Diagram } from "./kit/diagram.js";
import { xor } from "./kit/examples.js";
import { mistakesNow, soFar } from "./kit/words.js";

const words = translated(
  {
    degree: "Degree $d$",
    description: "Two classes, and the boundary that a polynomial kernel draws between them.",
  },
  { degree: "次数 $d$", description: "两类点，以及多项式核在它们之间画出的分界线。" },
);

/** The two sides of a boundary that may be curved. */
export function drawScoreRegions(graph: Graph, run: Run): void {
  const division = run.memo.of("division", [run.now, JSON.stringify(graph.viewport)], () => {
    const grid = new Grid(graph.viewport, 70);
    const scores = run.now.estimates(run.sight.places(grid.centres));
    return tracedDivision(grid, scores);
  });
  drawDivision(graph, division);
}

/** A polynomial kernel whose degree the reader chooses. */
export function kernel(data: "xor" | "circles", degree: number): Diagram<{ degree: number }> {
  return {
    start: { degree },
    example: (state, lab) => ({
      points: data === "xor" ? xor.points : lab.generate({ shape: data }),
      options: { form: "dual", kernel: { type: "polynomial", ...state }, maxUpdates: 200 },
    }),
    playback: "updates",
    stops: [1, 4],
    describe: ({ lang }) => words[lang].description,
    readout: ({ run, state, lang }) => [
      `$K(x, z) = (x·z + 1)^${state.degree}$`,
      soFar(run, lang, mistakesNow(run, lang)),
    ],
    controls: ({ state, set, lang }) => [
      {
        name: words[lang].degree,
        value: state.degree,
        range: [1, 4, 1],
        change: (to) => set({ degree: to }),
      },
    ],
    draw(sheet, { run }) {
      const bounds = data === "xor" ? xor.bounds : square(2.3);
      const graph = new Graph(sheet, sheet.box, { bounds, ...featureAxes });
      drawScoreRegions(graph, run);
      drawPoints(graph, run.points, { mistakes: run.now.mistakes });
    },
  };
}
