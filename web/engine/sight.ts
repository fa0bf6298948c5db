import type { CheckedData, Data, Points } from "./data.js";
import type * as native from "./generated/bindings.js";

export type Scaling = native.Scaling;
export type Merit = native.Merit;

type Numbers = ArrayLike<number>;

const doubles = (numbers: Numbers): Float64Array => Float64Array.from(numbers);

/** The points as a run sees them, lifted and standardised, and what follows from them alone. */
export class Sight {
  constructor(
    private readonly ask: <Answer>(question: (run: native.Run) => Answer) => Answer,
    private readonly labelledAlike: (points: Data) => CheckedData,
  ) {}

  points(): Points {
    return this.ask((run) => run.points());
  }

  point(point: number): number[] {
    return this.ask((run) => run.point(point));
  }

  /** Of each feature, for placing a picture. */
  mean(asGiven = false): number[] {
    return this.ask((run) => run.mean(asGiven));
  }

  /** Places in the data's own units as the run sees them, row after row. */
  places(places: readonly (readonly number[])[]): Float64Array {
    const others = this.labelledAlike({ x: places, y: places.map(() => 1) });
    return this.ask((run) => run.asSeen(others)).x;
  }

  place(x: readonly number[]): number[] {
    return Array.from(this.places([x]));
  }

  scaling(): Scaling | undefined {
    return this.ask((run) => run.scaling());
  }

  gram(rows: Numbers, columns: Numbers): Float64Array {
    return this.ask((run) => run.gram(Uint32Array.from(rows), Uint32Array.from(columns)));
  }

  widestDirection(normal: Numbers): number[] {
    return this.ask((run) => run.widestDirection(doubles(normal)));
  }

  project(across: Numbers, up: Numbers): Float64Array {
    return this.ask((run) => run.project(doubles(across), doubles(up)));
  }

  /** The perceptron's loss under each row (w, b). */
  losses(weights: Numbers): Float64Array {
    return this.ask((run) => run.losses(doubles(weights)));
  }

  /** How any hyperplane does. The test points are in the data's own units. */
  merit(plane: native.Hyperplane, test?: Data): Merit {
    const points = test && this.labelledAlike(test);
    return this.ask((run) => run.merit(plane, points));
  }

  /** The place that a witness shows to be in both classes' hulls. */
  sharedPlace(witness: native.WitnessTerm[]): number[] {
    return this.ask((run) => run.sharedPlace(witness));
  }
}
