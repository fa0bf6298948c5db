// A loss against y·score, with points sitting on it.
import { range } from "d3-array";
import type { Graph } from "./graph.js";
import { drawPoints } from "./points.js";
import type { XY } from "./shapes.js";
import { styles } from "./styles.js";

/** The loss at each y·score. */
export type Loss = (margins: number[]) => ArrayLike<number>;

export function onCurve(loss: Loss, margins: number[]): XY[] {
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
  const x = Float64Array.from(onCurve(loss, margins).flat());
  drawPoints(graph, { x, dimensions: 2, y }, { radiusOf: () => (y.length > 40 ? 3.5 : 5) });
}
