import { greatest, least } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBand, straightBand } from "../../draw/divisions.js";
import { footOn, lengthOf, origin, sideOf, xy } from "../../draw/geometry.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawLine, drawMeasure } from "../../draw/lines.js";
import { drawPoints, placesOf } from "../../draw/points.js";
import { circle, type XY } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import type { Separable } from "../../engine/analysis.js";
import type { Points } from "../../engine/data.js";
import { separatorOf } from "./kit/asking.js";
import type { Diagram } from "./kit/diagram.js";
import { wellApart, withPointAt } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { apart, common, equals } from "./kit/words.js";

const words = translated(
  {
    none: "No line through the origin separates these points, so there is no margin.",
    radius: "A circle about the origin, just large enough to hold every point.",
    band: "The points lie inside a circle of radius R, and outside a band that reaches γ to each side of the best line through the origin.",
  },
  {
    none: "过原点的直线分不开这些点，间隔也就不存在。",
    radius: "以原点为圆心、恰好包住所有点的圆。",
    band: "所有点都在半径为 R 的圆内，又都在一条带子之外；带子从过原点的最优直线向两侧各延伸 γ。",
  },
);

export const bestName = "ŵₒₚₜ";

const furthestOf = (points: Points): XY => greatest(placesOf(points), lengthOf) ?? origin;

function drawRadius(graph: Graph, points: Points): void {
  const { sheet, viewport } = graph;
  const furthest = furthestOf(points);
  const rim = circle(graph.at(origin), lengthOf(furthest) * viewport.scale[0]);
  graph.clipped(() => {
    sheet.path(rim, { fill: "accent", alpha: 0.05 });
    sheet.path(rim, { stroke: "accent", width: 1.5 });
  });
  drawMeasure(graph, origin, furthest, "accent", "R");
}

function drawMargin(graph: Graph, points: Points, { best, margin }: Separable): void {
  drawBand(graph, straightBand(graph, best, margin), "second");
  drawLine(graph, best, styles.best);
  graph.arrow(origin, xy(best.w), styles.best, bestName);
  const nearest = least(placesOf(points), (place) => Math.abs(sideOf(best)(place))) ?? origin;
  drawMeasure(graph, footOn(best, nearest), nearest, "ink", "γ");
}

/** The circle of radius R; then the band of γ; then the bound that the two give. */
export function margin(upTo: "radius" | "band" | "bound"): Diagram<{ points: Points }> {
  return {
    start: { points: wellApart.points },
    poses: [
      { points: withPointAt(wellApart.points, 0, upTo === "radius" ? [3.5, -3.2] : [1, -1]) },
    ],
    example: ({ points }) => ({ points, options: { bias: false } }),
    describe: ({ lang }) => words[lang][upTo === "radius" ? "radius" : "band"],
    readout(subject) {
      const radius = `R ${equals(lengthOf(furthestOf(subject.state.points)))}`;
      if (upTo === "radius") return [`$${radius}$`];
      const found = separatorOf(subject);
      if (!found) return [`$${radius}$`, words[subject.lang].none];
      const both = `$${radius}${apart}γ ${equals(found.margin, 3)}$`;
      return upTo === "band" ? [both] : [both, `$(R/γ)^2 ${equals(found.bound, 1)}$`];
    },
    draw(sheet, subject) {
      const { state, set, lang } = subject;
      const { points } = state;
      const graph = new Graph(sheet, sheet.box, { bounds: wellApart.bounds, ...featureAxes });
      const found = separatorOf(subject);
      drawRadius(graph, points);
      if (found && upTo !== "radius") drawMargin(graph, points, found);
      placesOf(points).forEach((place, point) => {
        addHandle(graph, common[lang].point(point), place, 0.1, (to) =>
          set({ points: withPointAt(points, point, to) }),
        );
      });
      drawPoints(graph, points);
    },
  };
}
