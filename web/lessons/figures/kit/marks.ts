// A run's points and weights, for figures whose graph is the plane of its two features.

import type { Graph } from "../../../draw/graph.js";
import { drawPoints } from "../../../draw/points.js";
import type { Sheet } from "../../../draw/sheet.js";
import type { Hyperplane, Weights } from "../../../engine/state.js";
import type { Run } from "../../../model/run.js";

export function lineOf({ w, b }: Weights): Hyperplane {
  return { w: w ?? [], b };
}

/** The run's boundary, on its way from where it last was. */
export function swinging(sheet: Sheet, weights: Weights, name = "w"): Hyperplane {
  const { w, b } = lineOf(weights);
  return {
    w: w.map((weight, at) => sheet.eased(name + at, weight)),
    b: sheet.eased(`${name}b`, b),
  };
}

/** The run's points, with its mistakes ringed and its last visit lit. */
export function drawRunPoints(graph: Graph, run: Run, named = run.size <= 4): void {
  const { mistakes } = run.now;
  drawPoints(graph, run.points, { named, mistakes, visited: run.moment?.points });
}
