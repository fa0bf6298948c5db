import { dot } from "../../draw/geometry.js";
import { sectionOf } from "../../draw/section.js";
import type { XY } from "../../draw/shapes.js";
import { boundsOf, padded, type Range } from "../../draw/viewport.js";
import type { Hyperplane } from "../../engine/state.js";
import type { Run } from "../../model/run.js";
import type { ViewState } from "../../model/view-state.js";
import type { Space, Turn } from "./space.js";

/** Solves normal·toViewer = 0 for the yaw, lowering the pitch if the plane lies too flat for that. */
function edgeOnTurn(w: readonly number[], units: readonly number[]): Turn {
  const [a = 0, b = 0, c = 0] = w.map((weight, at) => weight * (units[at] as number));
  const level = Math.hypot(a, b);
  const pitch = Math.min(0.35, Math.atan2(level, Math.abs(c)) / 2);
  return [Math.atan2(b, a) - Math.asin((c * Math.tan(pitch)) / (level || 1)), pitch];
}

/** Just off the edge of the last plane known, so that its two sides are apart and it still looks like a plane. */
function openingTurn(run: Run, units: readonly number[]): Turn {
  const [yaw, pitch] = edgeOnTurn(run.trace.at(Infinity).w ?? [], units);
  return [yaw + 0.12, pitch + 0.1];
}

/** For when the ending is to be kept back, which the angle of its plane would give away. */
const plainTurn: Turn = [0.55, 0.35];

/** Past this ratio of extents, equal scale would flatten the data. */
export const flatRatio = 12;

function rangesOf(run: Run): Range[] {
  const flat = padded(boundsOf(run.sight.project([1, 0, 0], [0, 1, 0])), 0.1);
  return [...flat, padded(boundsOf(run.sight.project([1, 0, 0], [0, 0, 1])), 0.1)[1]];
}

/** An orthographic view, so parallel lines stay parallel and a plane seen edge on is a line. */
export function cubeSpace(run: Run, view: ViewState, hidesEnding: boolean): Space {
  const ranges = run.memo.of("ranges", [], () => rangesOf(run));
  const sizes = ranges.map(([low, high]) => high - low);
  const equal = view.equalScale ?? Math.max(...sizes) < flatRatio * Math.min(...sizes);
  const units = sizes.map((size) => (equal ? Math.max(...sizes) : size));

  const turn = view.turn ?? (hidesEnding ? plainTurn : openingTurn(run, units));
  const [yaw, pitch] = turn;
  const { sin, cos } = Math;
  const across = [cos(yaw), sin(yaw), 0].map((value, at) => value / (units[at] as number));
  const up = [-sin(yaw) * sin(pitch), cos(yaw) * sin(pitch), cos(pitch)].map(
    (value, at) => value / (units[at] as number),
  );
  const toViewer = [sin(yaw) * cos(pitch), -cos(yaw) * cos(pitch), sin(pitch)].map(
    (value, at) => value * (units[at] as number),
  );
  const place = (x: readonly number[]): XY => [dot(x, across), dot(x, up)];

  const corner = (bits: number): number[] =>
    ranges.map((range, feature) => range[(bits >> feature) & 1] as number);
  const edges = [0, 1, 2].flatMap((feature) =>
    [0, 1, 2, 3, 4, 5, 6, 7]
      .filter((bits) => !((bits >> feature) & 1))
      .map((bits) => ({ from: corner(bits), to: corner(bits | (1 << feature)), feature })),
  );

  const section = ({ w, b }: Hyperplane): XY[] => sectionOf(edges, (x) => dot(w, x) + b, place);

  // The bounding sphere, so that the picture keeps its size while it turns.
  const [u, v] = place(ranges.map(([low, high]) => (low + high) / 2));
  const radius = 0.54 * Math.hypot(...sizes.map((size, at) => size / (units[at] as number)));
  return {
    kind: "cube",
    features: [0, 1, 2],
    coordinates: run.sight.project(across, up),
    bounds: [
      [u - radius, u + radius],
      [v - radius, v + radius],
    ],
    place,
    line: () => undefined,
    cube: { edges, section, toViewer, turn, edgeOn: ({ w }) => edgeOnTurn(w, units) },
  };
}
