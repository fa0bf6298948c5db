// A loss against y·score, with points sitting on it.
import { range } from "d3-array";
import { classStyle } from "./classes.js";
import type { Graph } from "./graph.js";
import type { XY } from "./shapes.js";
import { styles } from "./styles.js";

/** The loss at each y·score. */
export type Loss = (margins: number[]) => ArrayLike<number>;

function onCurve(loss: Loss, margins: number[]): XY[] {
  const losses = loss(margins);
  return margins.map((margin, at) => [margin, losses[at] as number]);
}

/** From one side of the graph to the other. */
export function curveOver({ viewport }: Graph, loss: Loss): XY[] {
  const [low, high] = viewport.bounds[0];
  return onCurve(
    loss,
    range(241).map((step) => low + ((high - low) * step) / 240),
  );
}

/** Shades the side of the mistakes, and sets each point on the curve at its y·score. */
export function drawLoss(graph: Graph, loss: Loss, margins: number[], y: ArrayLike<number>): void {
  const [[left], [bottom, top]] = graph.viewport.bounds;
  graph.area(
    [
      [left, bottom],
      [0, bottom],
      [0, top],
      [left, top],
    ],
    "muted",
    0.1,
  );
  graph.line(curveOver(graph, loss), styles.w);
  // Without rims, which would blot one another out where the points crowd.
  const radius = (y.length > 40 ? 3.5 : 5) * graph.sheet.unit;
  for (const [point, place] of onCurve(loss, margins).entries()) {
    const { tone, shape } = classStyle({}, y[point] as number);
    graph.sheet.path(shape(graph.at(place), radius), { fill: tone, alpha: 0.8 });
  }
}
