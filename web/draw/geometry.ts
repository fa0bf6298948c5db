import type { Hyperplane } from "../engine/state.js";
import type { XY } from "./shapes.js";

export function dot(left: readonly number[], right: ArrayLike<number>): number {
  return left.reduce((sum, value, at) => sum + value * (right[at] as number), 0);
}

export const origin: XY = [0, 0];

export function xy(values: ArrayLike<number> | null): XY {
  return [values?.[0] ?? 0, values?.[1] ?? 0];
}

/** `from`, moved along `by` so many times. */
export function moved(from: XY, by: XY, times = 1): XY {
  return [from[0] + times * by[0], from[1] + times * by[1]];
}

export function scaled(vector: XY, times: number): XY {
  return moved(origin, vector, times);
}

export function minus(to: XY, from: XY): XY {
  return moved(to, from, -1);
}

export function lengthOf(vector: XY): number {
  return Math.hypot(...vector);
}

export function unitOf(vector: XY): XY {
  return scaled(vector, 1 / (lengthOf(vector) || 1));
}

export function quarterTurn([u, v]: XY): XY {
  return [-v, u];
}

export function heading(degrees: number): XY {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians)];
}

export function degreesOf([u, v]: XY): number {
  return (Math.atan2(v, u) * 180) / Math.PI;
}

/** The shorter turn from one direction to another, from −180° to 180°. */
export function turnBetween(from: XY, to: XY): number {
  return ((degreesOf(to) - degreesOf(from) + 540) % 360) - 180;
}

/** Which side of a line a place is on, and how far. For cutting shapes; scores come from the engine. */
export function sideOf({ w, b }: Hyperplane): (at: XY) => number {
  const [a, c] = xy(w);
  const length = Math.hypot(a, c) || 1;
  return ([u, v]) => (a * u + c * v + b) / length;
}

/** The place on a line that is nearest to another place. */
export function footOn(plane: Hyperplane, at: XY): XY {
  return moved(at, unitOf(xy(plane.w)), -sideOf(plane)(at));
}
