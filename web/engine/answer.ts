/** A number, or its text where the digits matter: "3.10" says more than 3.1. */
export type Printed = number | string;

export interface PrintedWeights {
  w?: Printed[];
  b?: Printed;
  alpha?: Printed[];
}

/** One row of a log: after an update, a visit or a pass. */
export interface Step extends PrintedWeights {
  point?: number;
  /** The number printed with the row, where the rows are not numbered one by one. */
  count?: number;
  /** The pass that it is in, from 0 or from 1. */
  pass?: number;
  /** Rows were left out before this one. */
  skips?: boolean;
}

/** One way to read what a student gave. */
export interface Reading extends PrintedWeights {
  updates?: number;
  /** A count that may be of updates, of visits or of passes. */
  iterations?: number;
  passes?: number;
  /** The point of the last update, numbered from 0 or from 1. */
  lastPoint?: number;
  /** The program says that it has converged. */
  converged?: boolean;
  gram?: Printed[][];
  steps?: Step[];
  /** Numbers that could be weights, a bias or α, and have no place in this reading. */
  unread?: Printed[];
  /** No name says what the weights are, so that only a run can bear this reading out. */
  guessed?: boolean;
}

/** The likeliest reading, and the others that the text allows. */
export interface Answer extends Reading {
  alternatives?: Reading[];
  /** The library whose output this looks like. */
  library?: "scikit-learn";
}
