import type * as native from "./generated/bindings.js";

export type Status = native.State["status"];
export type Hyperplane = native.Hyperplane;
/** In updates: the state after `start` is the state after `start + length`. */
export type Cycle = native.Cycle;

export interface Weights {
  /** Null with a kernel, which has no w. */
  w: number[] | null;
  b: number;
  /** With `standardize`: the same hyperplane in the data's own units. */
  original?: Hyperplane;
}

/** A row, and an entry, for each class. */
export interface ClassWeights {
  w: number[][];
  b: number[];
  original?: { w: number[][]; b: number[] };
}

export type State<Held = Weights> = Held & {
  status: Status;
  updates: number;
  /** Passes begun, the clean last one included. */
  passes: number;
  cycle?: Cycle;
  kept?: Held & { errors: number };
  alpha: number[];
  /** How many points are mistakes now. */
  errors: number;
  /** −Σ y·score over the mistakes. */
  loss: number;
};

/** The scores are from before the update, and the weights from after it. */
export type Update<Held = Weights> = Held & {
  point: number;
  /** Among several classes, that of the point's own. */
  score: number;
  /** In batch descent: all the points that were updated on. `point` is the first. */
  points?: number[];
  /** Among several classes: the score of each, and the class that a mistake was taken for. */
  scores?: number[];
  predicted?: number;
};

export type Visit<Held = Weights> = Update<Held> & { mistake: boolean };

/** How a trainer reports the engine's list of hyperplanes. */
export type Reporter<Held> = (planes: (Hyperplane & Pick<Weights, "original">)[]) => Held;

export const asWeights: Reporter<Weights> = ([plane]) => {
  const { w, b, original } = plane as native.Weights;
  return { w: w.length > 0 ? w : null, b, ...(original && { original }) };
};

export const asClassWeights: Reporter<ClassWeights> = (planes) => {
  const originals = planes.flatMap(({ original }) => original ?? []);
  return {
    w: planes.map(({ w }) => w),
    b: planes.map(({ b }) => b),
    ...(originals.length > 0 && { original: asClassWeights(originals) }),
  };
};

/** An array that began with a fraction is laid out for doubles, and is not copied when one comes. */
export function plainZeros(length: number): number[] {
  const array = [0.5];
  array.length = length;
  return array.fill(0);
}

/** Writes the values of α that are not zero into a list of zeros. */
export function filled<List extends number[] | Float64Array>(
  zeros: List,
  { points, values }: native.Alpha,
): List {
  for (let at = 0; at < points.length; at++) zeros[points[at] as number] = values[at] as number;
  return zeros;
}
