import type { Needs } from "../context.js";
import { manyPoints } from "../marks/points.js";
import type { Scene } from "../scene/scene.js";
import { dragging } from "./edit.js";
import type { Handlers } from "./handlers.js";
import { turning } from "./turn.js";

type PickNeeds = Needs<"run" | "attention" | "work" | "layout">;

export function canPick({ run, layout }: PickNeeds, point: number): boolean {
  const free = layout.shows("transport") && !layout.locks("order");
  return free && run.picksOne && run.isMistake(point);
}

/** Updates on a misclassified point. In practice, it only chooses the point to work on. */
export function pickPoint(context: PickNeeds, point?: number): void {
  if (point === undefined) return;
  if (context.layout.practising) context.attention.set({ selected: point });
  else if (canPick(context, point)) context.work.pick(point);
}

export function picking(
  context: PickNeeds & Needs<"view" | "look" | "sets">,
  scene: Scene,
): Handlers {
  const { layout, run } = context;
  // In a cloud every press is near some point, and a finger could no longer scroll the page.
  const drags =
    layout.allows("edit") &&
    layout.screen === "lab" &&
    !layout.practising &&
    run.size <= manyPoints;
  return {
    ...(drags && dragging(context, scene)),
    ...turning(context, scene.space),
    tap: ({ point }) => pickPoint(context, point),
    keys: { Enter: () => pickPoint(context, context.attention.selected) },
  };
}
