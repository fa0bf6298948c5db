import type { Points } from "../engine/data.js";

const known = new WeakMap<Points, number>();

/** Tells points from other points, in any tab and on any visit. It is stored, so it never changes. */
export function fingerprintOf(points: Points): number {
  let hash = known.get(points);
  if (hash !== undefined) return hash;
  const { x, y } = points;
  hash = 0;
  for (const words of [new Int32Array(x.buffer, x.byteOffset, 2 * x.length), y]) {
    for (let at = 0; at < words.length; at++) {
      hash = Math.imul(hash ^ (words[at] as number), 0x9e3779b1) + 1;
      hash ^= hash >>> 15;
    }
  }
  known.set(points, hash);
  return hash;
}
