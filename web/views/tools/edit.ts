import { tickStep } from "d3-array";
import { snapped } from "../../base/numbers.js";
import { fewPoints } from "../../draw/points.js";
import type { XY } from "../../draw/shapes.js";
import { type Points, rowOf } from "../../engine/data.js";
import { added, moved, relabelled, removed } from "../../model/edits.js";
import type { Needs } from "../context.js";
import type { Scene } from "../scene/scene.js";
import type { Handlers } from "./handlers.js";
import { turning } from "./turn.js";

type EditingNeeds = Needs<"run" | "view" | "look" | "attention" | "sets">;

/** Round steps along each axis, in the units of the data as it was given. */
function stepsOf({ run, graph: { viewport }, space }: Scene): number[] {
  const pixels = run.size <= fewPoints ? 40 : 10;
  return space.features.map((feature, axis) =>
    tickStep(
      0,
      (pixels / (viewport.scale[axis] as number)) * (run.scaling?.deviations[feature] || 1),
      1,
    ),
  );
}

/** A place on screen as a point with round coordinates. Features off the axes come from `rest`. */
function roundPoint(scene: Scene, at: XY, rest?: number[]): number[] | undefined {
  const { run, space } = scene;
  const steps = stepsOf(scene);
  const seen = space.pointAt?.(at);
  return (
    seen &&
    run.asGiven(seen).map((value, feature) => {
      const axis = space.features.indexOf(feature);
      if (axis < 0 && rest) return rest[feature] as number;
      return axis < 0 ? Number(value.toPrecision(3)) : snapped(value, steps[axis] as number);
    })
  );
}

function pointAt({ x, dimensions, y }: Points, place: readonly number[]): number | undefined {
  const point = y.findIndex((_, point) =>
    place.every((value, feature) => x[point * dimensions + feature] === value),
  );
  return point < 0 ? undefined : point;
}

export function editActions({
  attention,
  sets,
}: EditingNeeds): Record<"relabel" | "remove", () => void> {
  const onSelected = (change: typeof removed) => (): void => {
    if (attention.selected !== undefined) sets.edit(change(attention.selected));
  };
  return { relabel: onSelected(relabelled), remove: onSelected(removed) };
}

/** Moves a point with the pointer, where a place in the picture is enough to tell where it goes. */
export function dragging(context: EditingNeeds, scene: Scene): Handlers {
  const { sets, attention } = context;
  const { viewport } = scene.graph;
  if (!scene.space.pointAt) return {};
  return {
    grab({ point }) {
      if (point === undefined) return undefined;
      const gesture = {};
      return (at) => {
        const from = rowOf(context.run.problem.training, point);
        const to = roundPoint(scene, viewport.fromPixels(viewport.clamp(at)), from);
        if (attention.tool === "edit") attention.set({ selected: point });
        if (to && String(to) !== String(from)) sets.edit(moved(point, to), gesture);
      };
    },
  };
}

export function editing(context: EditingNeeds, scene: Scene): Handlers {
  const { sets, attention } = context;
  const { space } = scene;
  const { viewport } = scene.graph;
  const { relabel, remove } = editActions(context);
  const given = (point: number): number[] => rowOf(context.run.problem.training, point);
  const add = (at: XY): void => {
    const x = roundPoint(scene, viewport.fromPixels(at));
    if (!x) return;
    // Rounding can lead to a point that is there already, though the click was beside it.
    const there = sets.blank ? undefined : pointAt(context.run.problem.training, x);
    if (there === undefined) sets.edit(added(x, attention.drawnClass));
    attention.set({ selected: there ?? context.run.size - 1 });
  };
  const { left, top, width, height } = viewport.box;
  const addInTheMiddle = (): void => add([left + width / 2, top + height / 2]);
  if (sets.blank) return { tap: ({ at }) => add(at), keys: { a: addInTheMiddle } };

  const handlers: Handlers = {
    tap: ({ at, point }) => (point === undefined ? add(at) : attention.set({ selected: point })),
    // A double click on empty plot has made a point, and that is all that it does.
    doubleTap: (first) => first.point !== undefined && relabel(),
    keys: { r: relabel, Delete: remove, Backspace: remove, a: addInTheMiddle },
  };
  if (!space.pointAt) return { ...turning(context, space), ...handlers };
  return {
    ...handlers,
    ...dragging(context, scene),
    nudge(by) {
      const point = attention.selected;
      if (point === undefined) return;
      const x = given(point);
      stepsOf(scene).forEach((step, axis) => {
        const feature = space.features[axis] as number;
        if (by[axis]) x[feature] = snapped((x[feature] as number) + by[axis] * step, step);
      });
      sets.edit(moved(point, x));
    },
  };
}
