import { spanning, square } from "../../../draw/graph.js";
import type { XY } from "../../../draw/shapes.js";
import { type Points, pointsOf } from "../../../engine/data.js";
import { irisPoints } from "../../../model/iris.js";

/** Points from rows of x⁽¹⁾, x⁽²⁾ and y. */
export function labelled(...rows: [number, number, number][]): Points {
  return pointsOf({ x: rows.map(([u, v]) => [u, v]), y: rows.map(([, , y]) => y) });
}

export function withPointAt(points: Points, point: number, place: XY): Points {
  const x = points.x.slice();
  x.set(place, 2 * point);
  return { ...points, x };
}

/** Li Hang's example 2.1. */
export const book = {
  points: labelled([3, 3, 1], [4, 3, 1], [1, 1, -1]),
  bounds: spanning(-1.5, 5.5, -1.5, 5),
};

/** Four points on which every update turns the line. On the book's three it only slides. */
export const turning = {
  points: labelled([0, 2, 1], [-2, 1, -1], [3, 1, 1], [2, -3, -1]),
  bounds: spanning(-3.4, 4.8, -3.8, 4.8),
};

/** Eight points that a line through the origin separates. None is on an axis, where rounding would decide. */
export const scattered = {
  points: labelled(
    [2.5, -1, 1],
    [1, -1.5, -1],
    [-0.2, 3, 1],
    [0.5, 2, 1],
    [-1, 2.5, 1],
    [-3.5, 0.5, -1],
    [1.5, -3.5, -1],
    [-2.5, -1.5, -1],
  ),
  bounds: square(4.4),
};

/** Eight with a wide margin, on which each update turns w nearer to the best one. */
export const wellApart = {
  points: labelled(
    [1, -2.5, -1],
    [4, -0.5, 1],
    [1.5, -4, -1],
    [-3, 3, 1],
    [-2.5, -3.5, -1],
    [0, 3.5, 1],
    [0, -4, -1],
    [3, 0, 1],
  ),
  bounds: spanning(-5, 5, -4.8, 5.6),
};

/** Ten with room between the classes for many lines. */
export const twoGroups = {
  points: labelled(
    [2, 3, 1],
    [3.5, 1, 1],
    [1, 2.2, 1],
    [3, 2.5, 1],
    [2.4, 0.2, 1],
    [-2, -1, -1],
    [-0.5, -2.5, -1],
    [-3, 1, -1],
    [-1, 0.2, -1],
    [-2.5, -2.5, -1],
  ),
  bounds: spanning(-4, 4.4, -3.5, 4),
};

export const xor = {
  points: labelled([0, 0, -1], [0, 1, 1], [1, 0, 1], [1, 1, -1]),
  bounds: spanning(-0.6, 1.6, -0.6, 1.6),
};

/** The sepals of setosa and versicolor, with the origin in view. */
export const sepals = {
  points: irisPoints(["setosa", "versicolor"], [0, 1]),
  bounds: spanning(-0.8, 7.6, -0.8, 5.2),
};

/** The petals of versicolor and virginica, which overlap. */
export const petals = {
  points: irisPoints(["versicolor", "virginica"], [2, 3]),
  bounds: spanning(2.7, 7.2, 0.5, 3),
};
