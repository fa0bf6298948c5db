import { fewPoints } from "../../draw/points.js";
import { type Bounds, boundsOf, padded, type Range } from "../../draw/viewport.js";
import type { Model } from "../../model/model.js";
import { flatRatio } from "./cube.js";
import type { Space } from "./space.js";
import { shownTestPoints } from "./test-points.js";

/** The part of the space to show, and whether its axes have equal scale. */
export interface Framing {
  bounds: Bounds;
  equal: boolean;
}

export function framingOf(subject: Pick<Model, "run" | "setup" | "view">, space: Space): Framing {
  const { run, view } = subject;
  if (space.cube) return { bounds: space.bounds, equal: true };
  const [wide, tall] = space.bounds;
  const tested = shownTestPoints(subject).flatMap(({ x }) => space.place(x));
  const held = boundsOf([wide[0], tall[0], wide[1], tall[1], ...tested]);
  const [across, up] = held.map(([low, high]) => high - low) as [number, number];
  const flat = across > 0 && up > 0 && Math.max(across / up, up / across) > flatRatio;
  const equal = space.kind !== "line" && (view.equalScale ?? (!flat && space.features.length > 0));

  // The first boundary passes close to the origin, so the origin is shown when it is not far off.
  const reach = (run.size <= fewPoints ? 0.8 : 0.2) * (equal ? Math.max(across, up) : 0);
  const withOrigin = ([low, high]: Range): Range => [
    low < reach ? Math.min(low, 0) : low,
    high > -reach ? Math.max(high, 0) : high,
  ];
  const bounds = padded(
    [withOrigin(held[0]), withOrigin(held[1])],
    run.size <= fewPoints ? 0.28 : 0.1,
  );
  return { bounds, equal };
}
