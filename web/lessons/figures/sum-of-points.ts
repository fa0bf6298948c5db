import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { origin, scaled, xy } from "../../draw/geometry.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import type { Term } from "../../draw/lines.js";
import { drawSum } from "../../draw/lines.js";
import { drawPoints, placeOf } from "../../draw/points.js";
import { stressed, styles } from "../../draw/styles.js";
import { indexed, numeral, vector } from "../../strings/notation.js";
import type { Diagram } from "./kit/diagram.js";
import { turning } from "./kit/examples.js";
import { soFar, term } from "./kit/words.js";

const words = translated(
  {
    description:
      "Each point carries its count of updates. That many copies of its arrow, laid tip to tail, reach the tip of w.",
  },
  { description: "每个点旁标着它被用来更新的次数。把各点的向量按次数首尾相接，终点就是 w。" },
);

/** w as so many copies of each point. */
export const sumOfPoints: Diagram = {
  start: {},
  example: () => ({ points: turning.points, options: { form: "dual" } }),
  playback: "updates",
  describe: ({ lang }) => words[lang].description,
  readout({ run, lang }) {
    const { alpha, w } = run.now;
    const terms = Array.from(
      alpha,
      (count, point) => `${term(count * run.y(point))} x_${point + 1}`,
    );
    const sum = terms.filter((_, point) => alpha[point] !== 0).join(" ");
    const written = sum && `${sum.replace(/^\+ /, "")} = `;
    return [soFar(run, lang, `$α = ${vector(alpha)}$`), `$w = ${written}${vector(w ?? [])}$`];
  },
  draw(sheet, { run }) {
    const graph = new Graph(sheet, sheet.box, { bounds: turning.bounds, ...featureAxes });
    const { alpha, w, updates } = run.now;
    const terms: Term[] = [];
    drawPoints(graph, run.points, { visited: run.moment?.points });
    alpha.forEach((count, point) => {
      const [place, y] = [placeOf(run.points, point), run.y(point)];
      graph.label(`${indexed("α", point)} = ${numeral(count)}`, place, {
        gap: 14,
        toward: [place[0], -place[1]],
      });
      const name = (y > 0 ? "+" : "−") + indexed("x", point);
      terms.push(...range(count).map(() => ({ by: scaled(place, y), y, name })));
    });
    drawSum(graph, origin, terms, 2);
    if (updates > 0) graph.arrow(origin, xy(w), stressed(sheet, "w", styles.w), "w", 0.6);
  },
};
