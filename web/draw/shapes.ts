import type { Box, Pen, Style, XY } from "./pen.js";

export type { XY };

const short = (value: number): number => Math.round(value * 100) / 100;

export function polyline(points: readonly XY[], closed = false): string {
  const data = points.map(([x, y], at) => `${at ? "L" : "M"}${short(x)} ${short(y)}`).join("");
  return data && closed ? `${data}Z` : data;
}

export function circle([x, y]: XY, radius: number): string {
  const r = short(radius);
  return `M${short(x - r)} ${short(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

export function rectangle({ left, top, width, height, round }: Box): string {
  if (round) {
    const corner = (dx: number, dy: number): string =>
      `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
    const [across, down] = [short(width - 2 * round), short(height - 2 * round)];
    const right = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`;
    const back = `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
    return `M${short(left + round)} ${short(top)}${right}${back}Z`;
  }
  return `M${short(left)} ${short(top)}h${short(width)}v${short(height)}h${short(-width)}Z`;
}

export function classTone(y: number): "positive" | "negative" {
  return y > 0 ? "positive" : "negative";
}

export function arrow(pen: Pen, from: XY, to: XY, { stroke, width = 2, ...style }: Style): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 1) return;
  const head = Math.min(4 + 3 * width, length);
  const [dx, dy] = [((to[0] - from[0]) / length) * head, ((to[1] - from[1]) / length) * head];
  const neck: XY = [to[0] - dx, to[1] - dy];
  const barb = (side: number): XY => [neck[0] + side * dy, neck[1] - side * dx];
  pen.path(polyline([from, neck]), { ...style, stroke, width });
  pen.path(polyline([to, barb(0.42), barb(-0.42)], true), { fill: stroke, alpha: style.alpha });
}

export function between(from: XY, to: XY, share: number): XY {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

export interface Cut {
  /** The part of the polygon where the function is not negative. */
  kept: XY[];
  /** Where the function is zero on the polygon's edge. */
  crossings: XY[];
}

/** Cuts a convex polygon by a linear function. No slope is taken, so no line is a special case. */
export function cut(polygon: readonly XY[], side: (at: XY) => number): Cut {
  const result: Cut = { kept: [], crossings: [] };
  polygon.forEach((from, at) => {
    const to = polygon[(at + 1) % polygon.length] as XY;
    const [here, there] = [side(from), side(to)];
    if (here >= 0) result.kept.push(from);
    if (here >= 0 === there >= 0) return;
    const crossing = between(from, to, here / (here - there));
    result.kept.push(crossing);
    result.crossings.push(crossing);
  });
  return result;
}
