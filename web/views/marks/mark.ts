import type { Key } from "../../draw/legend.js";
import type { Scene, Setting } from "../scene/scene.js";

/** From the back to the front. Within a layer, marks are drawn in the order of their list. */
export const layers = ["behind", "ground", "lines", "arrows", "points", "notes"] as const;

/** Says what of the model goes on the plot, with the marks of `draw/`. It draws nothing where it does not apply. */
export interface Mark {
  layer: (typeof layers)[number];
  draw(scene: Scene): void;
  legend?(setting: Setting): Key[];
}
