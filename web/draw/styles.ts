import type { Style } from "./pen.js";
import type { Sheet } from "./sheet.js";

export const styles = {
  boundary: { stroke: "ink", width: 2.25 },
  before: { stroke: "muted", width: 1.25, dash: [5, 5] },
  trail: { stroke: "muted", width: 1.25, alpha: 0.2 },
  w: { stroke: "accent", width: 2.5 },
  /** The best separator, and the weights that are kept. */
  best: { stroke: "second", width: 2.5 },
  /** The reader's own weights. */
  supposed: { stroke: "accent", width: 2.5, dash: [9, 5] },
  guide: { stroke: "muted", width: 1.25, dash: [3, 4] },
  mistake: { stroke: "ink", width: 1.4 },
} as const satisfies Record<string, Style>;

/** A style, made heavier while the text points at the mark of this name. */
export function stressed({ lit }: Sheet, name: string, style: Style): Style {
  return lit === name ? { ...style, width: 2 * (style.width ?? 1) } : style;
}
