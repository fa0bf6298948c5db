import type { XY } from "../../draw/shapes.js";
import type { Bounds } from "../../draw/viewport.js";
import type { Hyperplane } from "../../engine/state.js";

/** The box around points with three features. */
interface Cube {
  /** Each edge by its two ends, and the feature that it runs along. */
  edges: { from: number[]; to: number[]; feature: number }[];
  /** The outline of a plane inside the box, on screen. */
  section(plane: Hyperplane): XY[];
  /** The direction to the viewer. */
  toViewer: number[];
  /** A turn from which a plane is seen edge on. */
  edgeOn(plane: Hyperplane): Turn;
  turn: Turn;
}

export type Turn = [yaw: number, pitch: number];

/** A way to show points with any number of features on a flat screen. */
export interface Space {
  kind: "line" | "plane" | "slice" | "along" | "widest" | "cube";
  /** The features on the axes, where the axes are features. */
  features: readonly number[];
  /** Two coordinates for each training point. */
  coordinates: Float64Array;
  bounds: Bounds;
  place(x: readonly number[]): XY;
  /** The point at a place, where a place is enough to tell. Hidden features are at their means. */
  pointAt?(at: XY): number[];
  /** The points that places stand for, row after row. A place in a box stands for none. */
  through?: (places: readonly XY[]) => ArrayLike<number>;
  /** Whether products of the features are out of sight, so that a hyperplane shows as a curve. */
  curved?: boolean;
  /** Where a hyperplane meets the picture, if that is a line. */
  line(plane: Hyperplane): Hyperplane | undefined;
  cube?: Cube;
}
