import type { Example } from "../courses/course.js";
import { exampleNames, exampleSets } from "../courses/examples.js";
import { type Data, type Points, pointsOf } from "../engine/data.js";
import { shapes } from "../engine/experiments.js";
import type { Lab } from "../engine/lab.js";
import type { Options } from "../engine/options.js";
import type { Hyperplane } from "../engine/state.js";
import { digitPoints } from "./digits.js";
import { type GeneratedSource, generatedPoints } from "./exercise.js";
import { firstLook } from "./first-look.js";
import { irisPoints, type Species } from "./iris.js";
import type { Notation } from "./notation.js";

const corners = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];

const fixedSets = {
  "first-look": firstLook,
  textbook: {
    x: [
      [3, 3],
      [4, 3],
      [1, 1],
    ],
    y: [1, 1, -1],
  },
  and: { x: corners, y: [-1, -1, -1, 1] },
  or: { x: corners, y: [-1, 1, 1, 1] },
  xor: { x: corners, y: [-1, 1, 1, -1] },
  // A run needs points. These are never shown, and only set the axes of the empty plot.
  empty: {
    x: [
      [-3, -3],
      [3, 3],
    ],
    y: [-1, 1],
  },
};

export const fixedNames = ["first-look", "textbook", "and", "or", "xor", "empty"] as const;
const dataNames = [
  "first-look",
  "textbook",
  "iris",
  "digits",
  "and",
  "or",
  "xor",
  ...shapes,
  "empty",
] as const;
export type DataName = (typeof dataNames)[number];
/** The keys of all the built-in data, the examples' own points included. */
export const builtInNames: readonly string[] = [...dataNames, ...exampleNames];

export interface IrisSource {
  kind: "iris";
  /** The classes −1 and +1, or all three. */
  species: Species[];
  /** With all three, the two to go back to. */
  pair?: Species[];
  features: number[];
}

export interface DigitsSource {
  kind: "digits";
  /** The classes −1 and +1, or several. */
  digits: number[];
  /** With all ten, the two to go back to. */
  pair?: number[];
}

/** Points that the reader drew, typed or imported. */
export interface OwnSource {
  kind: "own";
  /** Which of the reader's sets this is. Points from a link or the host have none. */
  id?: string;
  /** What the page calls them. */
  name?: string;
  points: Points;
  features?: string[];
  /** The names of −1 and +1 or, where the points have a `classCount`, of each class. */
  classes?: string[];
  /** How many pixels make a row, if the points are pictures. */
  width?: number;
  /** For an edited copy of an example's points, the `originOf` those. */
  origin?: string;
  /** How their file was read, so that a test file can be read the same way. */
  reading?: object;
}

export type Source =
  | { kind: (typeof fixedNames)[number] }
  | { kind: "example"; name: string }
  | IrisSource
  | DigitsSource
  | GeneratedSource
  | OwnSource;

export type TestSource =
  | { kind: "split"; fraction: number; seed: number }
  | { kind: "fresh"; count: number }
  /** `heldOut` points came from a split of the training data, which an edit has since fixed. */
  | { kind: "own"; points: Points; heldOut?: boolean };

/** Everything that decides a run and how it is written. Never changed in place, so undo only has to keep the old one. */
export interface Setup {
  source: Source;
  options: Options;
  notation: Notation;
  test?: TestSource;
}

export type DataChoice = Pick<Setup, "source" | "test">;

/** The points that a set-up stands for. */
export interface Problem {
  training: Points;
  test?: Points;
  /** The hidden line that labelled them, where it is part of the exercise. */
  target?: Hyperplane;
}

export const openingSetup: Setup = { source: { kind: "textbook" }, options: {}, notation: {} };

/** Built-in data by its key. */
export function sourceNamed(name: string): Source {
  if (exampleSets.has(name)) return { kind: "example", name };
  if (name === "iris") return { kind: name, species: ["setosa", "versicolor"], features: [0, 1] };
  if (name === "digits") return { kind: name, digits: [3, 8] };
  const shape = shapes.find((candidate) => candidate === name);
  return shape ? { kind: "generated", recipe: { shape } } : ({ kind: name } as Source);
}

export function sourceOfExample({ data }: Example): Source {
  if (data !== "iris-lengths") return sourceNamed(typeof data === "string" ? data : data.name);
  return { kind: "iris", species: ["setosa", "versicolor"], features: [0, 2] };
}

/** Which data a source is, whatever its settings: a set's identity, or a built-in name. */
export function keyOf(source: Source): string {
  if (source.kind === "own") return source.id ?? source.kind;
  if (source.kind === "generated") return source.recipe.shape;
  return source.kind === "example" ? source.name : source.kind;
}

/** Whether built-in data can be other points under the same key. */
export function hasSettings({ kind }: Source): boolean {
  return kind === "iris" || kind === "digits" || kind === "generated";
}

/** The data that an example's settings go with. Other flowers or features are other data. */
export function originOf(source: Source): string {
  if (source.kind === "iris") return [source.kind, ...source.species, ...source.features].join(" ");
  return (source.kind === "own" && source.origin) || keyOf(source);
}

function pointsFrom(lab: Lab, source: Source): Points {
  switch (source.kind) {
    case "own":
      return source.points;
    case "example":
      return pointsOf(exampleSets.get(source.name) as Data);
    case "iris":
      return irisPoints(source.species, source.features);
    case "digits":
      return digitPoints(source.digits);
    case "generated":
      return generatedPoints(lab, source);
    default:
      return pointsOf(fixedSets[source.kind]);
  }
}

export function problemOf(lab: Lab, setup: DataChoice): Problem {
  const { source } = setup;
  const hasTarget = source.kind === "generated" && source.recipe.shape === "line";
  return { ...setsOf(lab, setup), ...(hasTarget && { target: lab.target(source.recipe) }) };
}

function setsOf(lab: Lab, { source, test }: DataChoice): Problem {
  const training = pointsFrom(lab, source);
  if (test?.kind === "split")
    return lab.split(training, { fraction: test.fraction, seed: test.seed });
  if (test?.kind === "fresh" && source.kind === "generated") {
    return { training, test: lab.generateTest(source.recipe, test.count) };
  }
  const fits =
    test?.kind === "own" &&
    test.points.dimensions === training.dimensions &&
    !test.points.classCount === !training.classCount;
  return fits ? { training, test: test.points } : { training };
}

/** Whether two set-ups have the very same points, whatever they are called. */
export function sameData(one: DataChoice, other: DataChoice): boolean {
  const held = ({ source }: DataChoice): object => (source.kind === "own" ? source.points : source);
  return held(one) === held(other) && one.test === other.test;
}
