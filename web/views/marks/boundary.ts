import { range } from "d3-array";
import { drawBand, drawDivision } from "../../draw/divisions.js";
import { classTone } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import { tieRule } from "../../engine/options.js";
import { type Divider, stepsOf } from "../../engine/trace.js";
import { exactly } from "../../strings/notation.js";
import { variantText } from "../../strings/variants.js";
import { bandOf, divisionOf } from "../scene/dividing.js";
import type { Scene } from "../scene/scene.js";
import type { Mark } from "./mark.js";

/** The weights before the last update. Several classes' borders would be too many to draw twice. */
function ghostOf({ run: { moment } }: Scene): Divider | undefined {
  return moment?.mistake && !moment.before.classes ? moment.before : undefined;
}

/** The weights on screen. Mid-swing they lie between the old and the new, as the update's vector is added. */
export function swung(scene: Scene): Divider {
  const { run, swing, space } = scene;
  const [from, to] = [ghostOf(scene), run.now];
  if (!from?.w || !to.w || swing >= 1 || space.kind === "along") return to;
  const { w } = from;
  const mix = (old: number, now: number): number => old + swing * (now - old);
  return { w: to.w.map((weight, at) => mix(w[at] as number, weight)), b: mix(from.b, to.b) };
}

function drawWeights(scene: Scene): void {
  const { run, space, graph } = scene;
  const [ghost, weights] = [ghostOf(scene), swung(scene)];
  const division = divisionOf(scene, weights);
  // Zero weights divide nothing, but some rules still predict.
  const { predicts, prediction } = tieRule(run.options);
  if (predicts && !space.cube && weights.b === 0 && weights.w?.every((weight) => weight === 0))
    graph.area(graph.viewport.corners, classTone(prediction), 0.1);

  if (space.cube) graph.fill(division.edge, "muted", 0.22);
  if (ghost) graph.stroke(divisionOf(scene, ghost).edge, styles.before);
  // Borders in a slice are not those that the points beside them meet.
  const isFaint = weights.classes && (space.kind === "slice" || space.kind === "widest");
  // Logistic regression shades its own regions.
  const shown = run.learner === "logistic" ? { ...division, regions: [] } : division;
  drawDivision(graph, shown, isFaint ? { stroke: "muted" } : styles.boundary);
}

/** Each class's region, the boundary, and where that was before the last update. */
export const boundary: Mark = { layer: "lines", draw: drawWeights };

const longestTrail = 10;

/** The lines of the updates before that one. */
export const trail: Mark = {
  layer: "ground",
  draw(scene) {
    const { run, space, graph, moving } = scene;
    const { updates, w } = run.now;
    if (moving || !w || run.points.dimensions !== 2 || space.curved) return;
    const earlier = run.memo.of("trail", [run.now], () =>
      stepsOf(run.trace, range(Math.max(updates - longestTrail, 0), updates - 1)),
    );
    for (const step of earlier) graph.stroke(divisionOf(scene, step).edge, styles.trail);
  },
};

/** The margin: a point inside this band is a mistake, whichever side it is on. */
export const band: Mark = {
  layer: "ground",
  draw(scene) {
    const { options, now } = scene.run;
    const hasBoundary = now.w?.some(Boolean) ?? now.updates > 0;
    if (options.margin > 0 && hasBoundary)
      drawBand(scene.graph, bandOf(scene, swung(scene), options.margin), "ink");
  },
  legend({ run: { options }, lang }) {
    const name = variantText[lang].band(exactly(options.margin));
    return options.margin > 0 ? [{ name, style: { stroke: "ink", width: 10, alpha: 0.2 } }] : [];
  },
};
