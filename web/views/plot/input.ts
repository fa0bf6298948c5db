import { clamp } from "../../base/numbers.js";
import type { Figure } from "../../draw/figure.js";
import { dot, lengthOf, minus } from "../../draw/geometry.js";
import { between, type XY } from "../../draw/shapes.js";
import type { Needs } from "../context.js";
import { arrowsOf } from "../marks/arrows.js";
import type { Scene } from "../scene/scene.js";
import { editing } from "../tools/edit.js";
import { arrows, type Handlers, type Press } from "../tools/handlers.js";
import { canPick, picking } from "../tools/pick.js";
import { probing } from "../tools/probe.js";

export type InputNeeds = Needs<
  "run" | "setup" | "view" | "look" | "attention" | "work" | "sets" | "layout"
>;

const tools = { pick: picking, edit: editing, probe: probing };

/** How near a point must be to count as hit, and how far a press must move to be a drag, in pixels. */
const reach = { mouse: 14, finger: 24, drag: 4 };

/** The nearest point within reach. Of points in one place, a mistake is preferred. */
function pointNear(
  { space: { coordinates }, graph: { viewport }, run }: Scene,
  at: XY,
  within: number,
): number | undefined {
  const [u, v] = viewport.fromPixels(at);
  const [across, up] = viewport.scale;
  const { size } = run;
  let nearest: number | undefined;
  let least = within * within;
  for (let point = 0; point < size; point++) {
    const dx = ((coordinates[2 * point] as number) - u) * across;
    const dy = ((coordinates[2 * point + 1] as number) - v) * up;
    const distance = dx * dx + dy * dy;
    if (distance < least || (distance === least && run.isMistake(point)))
      [nearest, least] = [point, distance];
  }
  return nearest;
}

/** Whether a pixel is on the arrow of w. */
function isOnWeights(scene: Scene, at: XY): boolean {
  const w = arrowsOf(scene);
  if (!w) return false;
  const [tail, tip] = [scene.graph.at(w.tail), scene.graph.at(w.to)];
  const shaft = minus(tip, tail);
  const along = clamp(dot(minus(at, tail), shaft) / dot(shaft, shaft), 0, 1);
  return lengthOf(minus(at, between(tail, tip, along))) < reach.mouse;
}

/** Turns pointer and key events on the plot into calls on the tool in use. */
export function listenTo(
  figure: Figure,
  painted: () => Scene | undefined,
  context: InputNeeds,
): void {
  const { attention, layout } = context;
  const { canvas } = figure;
  const handlers = (): Handlers => {
    const scene = painted();
    const usable = scene && (!context.sets.blank || attention.tool === "edit");
    return usable ? tools[attention.tool](context, scene) : {};
  };
  let held: { press: Press; drag?: (at: XY) => void; moved: boolean; second?: boolean } | undefined;

  const pressOf = (event: PointerEvent): Press | undefined => {
    const at = figure.pixelOf(event);
    const scene = painted();
    if (!scene || String(scene.graph.viewport.clamp(at)) !== String(at)) return undefined;
    const within = event.pointerType === "touch" ? reach.finger : reach.mouse;
    return { at, point: context.sets.blank ? undefined : pointNear(scene, at, within) };
  };

  canvas.addEventListener("pointerdown", (event) => {
    const press = event.button === 0 && event.isPrimary ? pressOf(event) : undefined;
    held = press && { press, drag: handlers().grab?.(press), moved: false };
    if (held?.drag) canvas.setPointerCapture(event.pointerId);
  });

  // Pointer events cannot stop a scroll. This keeps the touches that grab something, and leaves the
  // rest to the page. A view that turns keeps only sideways drags, through touch-action.
  canvas.addEventListener(
    "touchmove",
    (event) => {
      if (held?.drag && !painted()?.space.cube && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  canvas.addEventListener("pointermove", (event) => {
    if (held) {
      const at = figure.pixelOf(event);
      held.moved ||= Math.hypot(at[0] - held.press.at[0], at[1] - held.press.at[1]) > reach.drag;
      if (held.moved) held.drag?.(at);
      return;
    }
    const press = pressOf(event);
    const { hover, grab } = handlers();
    const scene = painted();
    if (press?.point !== undefined) attention.pointAt(press.point);
    else if (press && scene && isOnWeights(scene, press.at)) attention.pointAtWeights();
    else attention.pointAt();
    if (press) hover?.(press.at);
    const picks =
      press?.point !== undefined &&
      attention.tool === "pick" &&
      (layout.practising || canPick(context, press.point));
    canvas.style.cursor = picks
      ? "pointer"
      : press && grab?.(press)
        ? "grab"
        : attention.tool === "pick"
          ? ""
          : "crosshair";
  });

  // Only mouse events count clicks. The second of two is no tap for a tool that takes them as one.
  let lastTap: Press | undefined;
  let firstTap: Press | undefined;
  canvas.addEventListener("mousedown", ({ detail }) => {
    if (detail > 1 && held && handlers().doubleTap) held.second = true;
  });
  canvas.addEventListener("pointerup", () => {
    lastTap = held && !held.moved && !held.second ? held.press : undefined;
    held = undefined;
    if (lastTap) handlers().tap?.(lastTap);
  });
  canvas.addEventListener("click", ({ detail }) => {
    if (detail === 1) firstTap = lastTap;
  });
  canvas.addEventListener("dblclick", () => firstTap && handlers().doubleTap?.(firstTap));
  for (const type of ["pointercancel", "pointerleave"]) {
    canvas.addEventListener(type, () => {
      held = undefined;
      attention.pointAt();
    });
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { nudge, keys } = handlers();
    const { size } = context.run;
    const select = (by: number) => (): void =>
      attention.set({ selected: ((attention.selected ?? (by > 0 ? -1 : 0)) + by + size) % size });
    const arrow = arrows[event.key];
    const actions: Handlers["keys"] = context.sets.blank
      ? { ...keys }
      : { n: select(1), p: select(-1), ...keys };
    const action =
      arrow && nudge
        ? () => nudge(arrow)
        : actions[event.key.length > 1 ? event.key : event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
