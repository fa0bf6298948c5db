import { dot } from "../../draw/geometry.js";
import type { XY } from "../../draw/shapes.js";
import { boundsOf } from "../../draw/viewport.js";
import type { Hyperplane } from "../../engine/state.js";
import type { Model } from "../../model/model.js";
import type { Run } from "../../model/run.js";
import { cubeSpace } from "./cube.js";
import type { Space } from "./space.js";

type Viewing = Pick<Model, "run" | "view" | "layout">;

/** One or two of the run's features as the axes, with any others held at their means. */
function featureSpace(
  run: Run,
  features: readonly number[],
): Space & Required<Pick<Space, "pointAt">> {
  const { dimensions } = run.points;
  const [across = 0, up = -1] = features;
  const axis = (feature: number): number[] =>
    Array.from({ length: dimensions }, (_, at) => +(at === feature));
  const coordinates =
    dimensions === 2 && up === 1 ? run.points.x : run.sight.project(axis(across), axis(up));
  const held = dimensions > 2 ? run.mean : new Array<number>(dimensions).fill(0);
  const pointAt = ([u, v]: XY): number[] =>
    held.map((value, feature) => (feature === across ? u : feature === up ? v : value));
  return {
    kind: up < 0 ? "line" : run.problem.training.dimensions > 2 ? "slice" : "plane",
    features,
    coordinates,
    bounds: boundsOf(coordinates),
    place: (point) => [point[across] as number, point[up] ?? 0],
    pointAt,
    through: (places) => places.flatMap(pointAt),
    line: ({ w, b }) => ({ w: [w[across] as number, w[up] ?? 0], b: b + dot(w, pointAt([0, 0])) }),
  };
}

/** The features that were given, under a lift. Their products follow from them, and bend the boundary. */
function unliftedSpace(run: Run, features: readonly number[]): Space {
  const flat = featureSpace(run, features);
  const given = (at: XY): number[] => run.asGiven(flat.pointAt(at));
  return {
    ...flat,
    curved: true,
    pointAt: (at) => run.sight.place(given(at)),
    through: (places) => run.sight.places(places.map(given)),
    line: () => undefined,
  };
}

/** Two directions at right angles as the axes. The picture is the plane through the mean point. */
function slantedSpace(run: Run, across: number[], up: number[], offset = 0): Omit<Space, "kind"> {
  const coordinates = run.sight.project(across, up);
  for (let at = 0; at < coordinates.length; at += 2) (coordinates[at] as number) += offset;
  const place = (x: readonly number[]): XY => [dot(x, across) + offset, dot(x, up)];
  const pointAt = ([u, v]: XY): number[] => {
    const { mean } = run;
    const [fromU, fromV] = place(mean);
    return mean.map(
      (value, at) =>
        value + (u - fromU) * (across[at] as number) + (v - fromV) * (up[at] as number),
    );
  };
  return {
    features: [],
    coordinates,
    bounds: boundsOf(coordinates),
    place,
    through: (places) => places.flatMap(pointAt),
    line: ({ w, b }) => ({ w: [dot(w, across), dot(w, up)], b: b + dot(w, pointAt([0, 0])) }),
  };
}

/** Signed distance from the hyperplane, against the widest direction within it. Seen edge on, the boundary is true. */
function alongSpace(run: Run, { w, b }: Hyperplane): Space {
  const length = Math.hypot(...w);
  const across = length > 0 ? w.map((weight) => weight / length) : run.sight.widestDirection(w);
  const widest = run.sight.widestDirection(across);
  // A direction has no sign of its own. Keeping the last one stops the picture from flipping.
  const last = run.memo.of("up", [], () => ({ up: widest }));
  last.up = dot(widest, last.up) < 0 ? widest.map((value) => -value) : widest;
  const space = slantedSpace(run, across, last.up, length > 0 ? b / length : 0);
  const [[low, high], vertical] = space.bounds;
  // The boundary is in view, with room on its positive side for the arrow of w.
  return {
    ...space,
    kind: "along",
    bounds: [[Math.min(low, 0), Math.max(high, -low / 4)], vertical],
  };
}

/** Several classes have no one boundary to look along, so the points are spread as widely as can be. */
function widestSpace(run: Run): Space {
  const across = run.sight.widestDirection(new Array<number>(run.points.dimensions).fill(0));
  return { ...slantedSpace(run, across, run.sight.widestDirection(across)), kind: "widest" };
}

/** All the features that the run sees, lifted ones included. */
function wholeSpace({ run, view, layout: { hidesEnding } }: Viewing): Space {
  const { dimensions } = run.points;
  const { w, b } = run.now;
  // A place off the curve of the products is no point that could be given.
  if (dimensions === 2)
    return run.memo.of("liftedPlane", [], () => ({
      ...featureSpace(run, [0, 1]),
      pointAt: undefined,
    }));
  if (!w) return run.memo.of("widestSpace", [], () => widestSpace(run));
  if (dimensions === 3)
    return run.memo.of("cubeSpace", [view.turn, view.equalScale, hidesEnding], () =>
      cubeSpace(run, view, hidesEnding),
    );
  return run.memo.of("alongSpace", [w], () => alongSpace(run, { w, b }));
}

export function spaceOf(model: Viewing): Space {
  const { run, view } = model;
  const { dimensions } = run.problem.training;
  const whole = dimensions > 2 ? !view.pair : run.lifted && view.lifted;
  if (whole && !run.options.kernel) return wholeSpace(model);
  const features = dimensions === 1 ? [0] : (dimensions > 2 && view.pair) || [0, 1];
  return run.memo.of("featureSpace", [String(features)], () =>
    (run.lifted ? unliftedSpace : featureSpace)(run, features),
  );
}
