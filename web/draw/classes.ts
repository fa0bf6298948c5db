import { placeOfLabel } from "../model/labels.js";
import type { Tone } from "./palette.js";
import { boxAround } from "./room.js";
import { circle, polyline, rectangle, type XY } from "./shapes.js";

/** How a class's points are drawn. */
export interface ClassStyle {
  tone: Tone;
  shape(at: XY, radius: number): string;
}

/** A polygon with a corner straight up, unless it is turned. With two reaches it is a star. */
function polygon(corners: number, reaches: readonly number[], turn = 0): ClassStyle["shape"] {
  return ([x, y], radius) =>
    polyline(
      Array.from({ length: corners }, (_, corner): XY => {
        const angle = 2 * Math.PI * (corner / corners + turn);
        const reach = radius * (reaches[corner % reaches.length] as number);
        return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
      }),
      true,
    );
}

// Ten colours and seven shapes, so that no pair comes round again until the seventy-first class.
const tones: readonly Tone[] = [
  ...(["negative", "positive", "second", "rose", "olive"] as const),
  ...(["teal", "brown", "slate", "red", "violet"] as const),
];
const shapes: readonly ClassStyle["shape"][] = [
  // Of about a disc's area.
  (at, radius) => rectangle(boxAround(at, 1.8 * radius)),
  circle,
  polygon(3, [1.4]),
  polygon(4, [1.3]),
  polygon(3, [1.4], 1 / 2),
  polygon(10, [1.5, 0.7]),
  polygon(8, [1.5, 0.6], 1 / 8),
];

/** The tone of a class by its place: −1 and then +1, or the classes in turn. */
export function toneAt(place: number): Tone {
  return tones[place % tones.length] as Tone;
}

/** The style of a label: ±1 or, if the points have a `classCount`, a class counted from 0. */
export function classStyle({ classCount }: { classCount?: number }, y: number): ClassStyle {
  const place = placeOfLabel({ classCount }, y);
  return { tone: toneAt(place), shape: shapes[place % shapes.length] as ClassStyle["shape"] };
}
