import type { Language } from "../../base/language.js";
import type { Graph } from "../../draw/graph.js";
import { placeOf } from "../../draw/points.js";
import type { Raster } from "../../draw/raster.js";
import type { XY } from "../../draw/shapes.js";
import type { FlatData } from "../../engine/data.js";
import type { Model } from "../../model/model.js";
import type { Space } from "./space.js";

/** The parts of the model that the plot shows. */
export type Subject = Pick<
  Model,
  "run" | "setup" | "view" | "attention" | "comparison" | "separability" | "widest"
>;

/** What the legend is made from. It is laid out first, since its height decides the graph's. */
export interface Setting extends Subject {
  lang: Language;
  space: Space;
  /** The training points at their places in that space. */
  dots: FlatData;
  raster: Raster;
  /** 1 on a desk, and more on a projector. */
  unit: number;
  /** How far the boundary has swung from its last place, from 0 to 1. */
  swing: number;
  /** The reader is to find the mistakes, and no other run may give them away. */
  practising: boolean;
  /** Whether a room is still to see how the run ends. */
  hidesEnding: boolean;
  /** Whether the next frame is already on its way, so that what is faint can be left out. */
  moving: boolean;
  /** The points that are being pointed at. An export has none. */
  lit: readonly number[];
  /** A number for each point, to be shown by its area. */
  sizes?: Float64Array;
}

/** What every mark of the plot is drawn from. */
export interface Scene extends Setting {
  graph: Graph;
}

export function pixelOf({ graph, dots }: Scene, point: number): XY {
  return graph.at(placeOf(dots, point));
}

/** What a picture in pixels depends on, besides the weights. */
export function pictureKey({ space, graph }: Scene): unknown[] {
  return [space, JSON.stringify(graph.viewport)];
}
