import { tickStep } from "d3-array";
import { snapped } from "../../base/numbers.js";
import { placeOf } from "../../draw/points.js";
import type { XY } from "../../draw/shapes.js";
import type { Needs } from "../context.js";
import type { Scene } from "../scene/scene.js";
import type { Handlers } from "./handlers.js";
import { turning } from "./turn.js";

type ProbingNeeds = Needs<"run" | "view" | "look" | "attention">;

export function probing(context: ProbingNeeds, scene: Scene): Handlers {
  const { attention, run } = context;
  const { space, dots } = scene;
  const { viewport } = scene.graph;
  const steps = viewport.scale.map((scale) => tickStep(0, 8 / scale, 1)) as [number, number];
  const probeAt = ([u, v]: XY): void =>
    attention.set({
      probe: space.pointAt?.([snapped(u, steps[0]), snapped(v, steps[1])]) ?? attention.probe,
    });
  const follow = (at: XY): void => probeAt(viewport.fromPixels(at));
  const onPoint = (point?: number): void =>
    attention.set({ probe: point === undefined ? attention.probe : run.x(point) });
  const keys = { Enter: () => onPoint(attention.selected) };
  if (!space.pointAt)
    return { ...turning(context, space), tap: ({ point }) => onPoint(point), keys };
  return {
    hover: (at) => attention.probeTyped || follow(at),
    tap({ at }) {
      attention.set({ probeTyped: false });
      follow(at);
    },
    nudge([across, up]) {
      const [u, v] = attention.probe ? space.place(attention.probe) : placeOf(dots, 0);
      probeAt([u + across * steps[0], v + up * steps[1]]);
    },
    keys,
  };
}
