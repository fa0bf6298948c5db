import { clamp, snapped } from "../../../base/numbers.js";
import { degreesOf, minus, moved } from "../../../draw/geometry.js";
import type { Graph } from "../../../draw/graph.js";
import type { XY } from "../../../draw/shapes.js";
import { circle } from "../../../draw/shapes.js";
import { vector } from "../../../strings/notation.js";
import { rounded } from "./words.js";

/** Lets the reader move a place, in steps, within the bounds that were asked for. Its name says where it is. */
export function addHandle(
  graph: Graph,
  name: string,
  place: XY,
  step: number,
  move: (to: XY) => void,
): void {
  const settle = (to: XY): void => {
    const inside = (axis: 0 | 1): number => {
      const [low, high] = graph.axes.bounds[axis];
      const margin = 0.06 * (high - low);
      return snapped(clamp(to[axis], low + margin, high - margin), step);
    };
    move([inside(0), inside(1)]);
  };
  addGrip(graph, `${name} ${vector(place, rounded)}`, place, settle, (by) =>
    settle(moved(place, by, step)),
  );
}

/** Lets the reader turn an arrow about its tail, by 5° at a time. */
export function addDial(
  graph: Graph,
  name: string,
  tail: XY,
  tip: XY,
  turn: (degrees: number) => void,
): void {
  const settle = (degrees: number): void => turn((snapped(degrees, 5) + 360) % 360);
  const towards = (place: XY): number => degreesOf(minus(place, tail));
  addGrip(
    graph,
    name,
    tip,
    (to) => settle(towards(to)),
    ([across, up]) => settle(towards(tip) + 5 * (across + up)),
  );
}

/** A handle that decides for itself what a drag and an arrow key mean. */
export function addGrip(
  graph: Graph,
  name: string,
  place: XY,
  drag: (to: XY) => void,
  nudge: (by: XY) => void,
): void {
  const { sheet, viewport } = graph;
  const at = graph.at(place);
  sheet.path(circle(at, 14 * sheet.unit), { fill: "accent", alpha: 0.16 });
  sheet.keepClear(at, 11);
  sheet.handles.push({ name, at, nudge, drag: (to) => drag(viewport.fromPixels(to)) });
}
