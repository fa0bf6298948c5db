import { least, range, sum } from "d3-array";
import { type Box, textWidth } from "./pen.js";
import { between, type XY } from "./shapes.js";

export function boxAround([x, y]: XY, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export function centreOf({ left, top, width, height }: Box): XY {
  return [left + width / 2, top + height / 2];
}

/** The area that two boxes share. */
export function overlap(one: Box, other: Box): number {
  const across =
    Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left);
  const down =
    Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** How much it matters to cover each kind of thing. */
const costs = { text: 40, outside: 40, mark: 6, line: 1.5, detour: 0.12, distance: 2.5 };

export interface Wish {
  text: string;
  size: number;
  near: XY;
  /** The side that suits it best. */
  toward: XY;
  /** The room that it leaves around `near`. */
  gap: number;
  within: Box;
}

/** Finds each label a free place, wherever the marks happen to be. */
export class Room {
  readonly #taken: { box: Box; cost: number }[] = [];

  take(box: Box, kind: "text" | "mark" | "line"): void {
    this.#taken.push({ box, cost: costs[kind] });
  }

  takeLine(from: XY, to: XY): void {
    const pieces = Math.min(Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 7), 200);
    for (const piece of range(pieces))
      this.take(boxAround(between(from, to, (piece + 0.5) / pieces), 7), "line");
  }

  /** The centre of the best place. */
  find({ text, size, near, toward, gap, within }: Wish): XY {
    const [width, height] = [textWidth(text, size), 1.15 * size];
    const reach = boxAround(near, 2 * (width + gap + 3 * size));
    const nearby = this.#taken.filter(({ box }) => overlap(box, reach) > 0);
    const candidates = [0, size, 2.2 * size].flatMap((further) =>
      range(-180, 180, 22.5).map((detour) => {
        const angle = Math.atan2(toward[1], toward[0]) + (detour * Math.PI) / 180;
        const way = [Math.cos(angle), Math.sin(angle)] as const;
        const clear = Math.min(width / 2 / Math.abs(way[0]), height / 2 / Math.abs(way[1]));
        const away = gap + further + clear;
        const box = boxAround([near[0] + away * way[0], near[1] + away * way[1]], width, height);
        const cost =
          sum(nearby, (taken) => taken.cost * overlap(taken.box, box)) +
          costs.outside * (width * height - overlap(box, within)) +
          (costs.detour * Math.abs(detour) + costs.distance * further) * (size / 4);
        return { box, cost };
      }),
    );
    return centreOf(least(candidates, ({ cost }) => cost)?.box ?? reach);
  }
}
