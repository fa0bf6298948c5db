import { range } from "d3-array";
import { defined } from "../../base/objects.js";
import { conventionsOf } from "../../courses/conventions.js";
import { allowsBinary } from "../../courses/writing.js";
import { type Points, pointsOf } from "../../engine/data.js";
import type { Lab } from "../../engine/lab.js";
import { limits } from "../../engine/limits.js";
import { type Kernel, type Options, relativeIn } from "../../engine/options.js";
import type { Hyperplane } from "../../engine/state.js";
import { derive, type Judge } from "../../model/derive.js";
import { allDigits } from "../../model/digits.js";
import { exerciseSource, isFittedByDefault } from "../../model/exercise.js";
import { species } from "../../model/iris.js";
import { chosenClasses } from "../../model/labels.js";
import { type Notation, notationSchema } from "../../model/notation.js";
import { namesIn, only, optionSchemas, without } from "../../model/options.js";
import { openingTab } from "../../model/pictures.js";
import { builtInNames, type Source, sourceNamed } from "../../model/setup.js";
import { openingSnapshot, type Snapshot } from "../../model/snapshot.js";
import { courseError } from "../../strings/courses.js";
import { isBlank, seedFor } from "../coursework/students.js";
import { typedNumbers } from "../typed.js";
import type { SettingsReader } from "./reader.js";
import { namesFrom, rowsFrom } from "./values.js";

/** With `classCount`, labels are classes from 0. */
function inlinePoints(text: string, classCount?: number): Points | undefined {
  const rows = rowsFrom(text);
  const labels = rows.map((row) => row.pop() as number);
  const known = classCount ? range(classCount) : [labels.includes(-1) ? -1 : 0, 1];
  const places = labels.map((label) => known.indexOf(label));
  if (!rows[0]?.length || places.includes(-1)) return undefined;
  return pointsOf({ x: rows, ...chosenClasses(places, known.length) });
}

function inlineSource(reader: SettingsReader): Source | undefined {
  const classes = reader.whole("classes", 2, limits.classes);
  const points = reader.read("points", (text) => inlinePoints(text, classes), "3,3,1;4,3,1;1,1,-1");
  return points && { kind: "own", points };
}

/** Two or more different classes by their names, or all of them. */
function someOf<Name>(text: string, all: readonly Name[]): Name[] | undefined {
  const chosen = text.toLowerCase() === "all" ? [...all] : (namesFrom(text, all) ?? []);
  return chosen.length > 1 && new Set(chosen).size === chosen.length ? chosen : undefined;
}

function sourceFrom(reader: SettingsReader, options: Options, notation: Notation): Source {
  const student = reader.read("student", (id) => (isBlank(id) ? undefined : seedFor(id)));
  if (student !== undefined) return exerciseSource(student, options);

  const source =
    inlineSource(reader) ?? sourceNamed(reader.choice("data", builtInNames) ?? "textbook");

  if (source.kind === "generated") {
    const { shape } = source.recipe;
    const recipe = defined({
      shape,
      seed: reader.whole("dataSeed"),
      count: reader.whole("count", 1, 1_000_000),
      dimensions: reader.whole("dimensions", ...(/blobs|line/.test(shape) ? [1, 5000] : [2, 2])),
      gap: reader.number("gap", shape === "semicircles" ? -10 : 0, shape === "line" ? 1 : 10),
      noise: reader.number("noise", 0, 1),
    });
    const fitted = shape === "exercise" && isFittedByDefault(options, notation);
    return { ...source, recipe, ...(fitted && { fitFor: options }) };
  }
  if (source.kind === "digits") {
    const digits = reader.read("digits", (text) => someOf(text, allDigits), "3,8; all");
    return { ...source, digits: digits ?? source.digits };
  }
  if (source.kind !== "iris") return source;

  const someFeatures = (text: string): number[] | undefined => {
    const numbers = [...new Set(typedNumbers(text))];
    const known = numbers.length > 0 && numbers.every((number) => [1, 2, 3, 4].includes(number));
    return known ? numbers.map((number) => number - 1) : undefined;
  };
  return {
    kind: "iris",
    species:
      reader.read("species", (text) => someOf(text, species), "setosa,versicolor; all") ??
      source.species,
    features: reader.read("features", someFeatures, "1,2,3,4") ?? source.features,
  };
}

function kernelFrom(reader: SettingsReader): Kernel | undefined {
  const type = reader.choice("kernel", ["none", "polynomial", "rbf"]);
  if (type === "rbf") return defined({ type, gamma: reader.number("gamma") });
  if (type !== "polynomial") return undefined;
  return defined({
    type,
    degree: reader.whole("degree", 1, 20),
    constant: reader.number("constant"),
  });
}

export function givenOptions(reader: SettingsReader): Options {
  const { kernel: _, ...plain } = optionSchemas;
  return defined({ kernel: kernelFrom(reader), ...reader.fields(plain) });
}

/** The options that are given, over the course's. Of two that clash the first counts, but both are passed on. */
function optionsFrom(lab: Lab, reader: SettingsReader): Options {
  const given = givenOptions(reader);
  const conventions = conventionsOf(reader.quietly().fields(notationSchema.entries), given);
  const judge: Judge = (options) => {
    const conflict = lab.conflictIn(without(options, ["w0", "b0"]));
    if (conflict) throw conflict;
  };
  const firstLast = only(given, namesIn(given).reverse());
  return { ...derive([firstLast, conventions], judge).options, ...given };
}

export function notationFrom(lab: Lab, reader: SettingsReader): Notation {
  const { labels, ...others } = reader.fields(notationSchema.entries);
  if (labels !== "binary" || allowsBinary(optionsFrom(lab, reader.quietly())))
    return defined({ ...others, labels });
  reader.report(courseError("binary-needs-prediction"));
  return others;
}

export function stepFrom(reader: SettingsReader): Snapshot["position"]["step"] | undefined {
  const parse = (text: string): number | "end" | undefined =>
    text === "end" ? text : reader.quietly().whole("step");
  return reader.read("step", parse, "0, 1, …, end");
}

/** Weights to draw beside the run's: w, and then b. */
export function lineFrom(reader: SettingsReader): Snapshot["view"]["supposed"] {
  const isAllowed = (value: number): boolean =>
    value === 0 ||
    (Math.abs(value) >= limits.smallestMagnitude && Math.abs(value) <= limits.largestMagnitude);
  const parse = (text: string): Hyperplane | undefined => {
    const numbers = typedNumbers(text);
    if (numbers.length < 2 || !numbers.every(isAllowed)) return undefined;
    return { w: numbers.slice(0, -1), b: numbers.at(-1) as number };
  };
  return reader.read("line", parse, "1,1,-3");
}

/** `tabs` names the panels that there are. */
export function snapshotFrom(lab: Lab, reader: SettingsReader, tabs: readonly string[]): Snapshot {
  const fraction = reader.number("split", 0, 1);
  const [options, notation] = [optionsFrom(lab, reader), notationFrom(lab, reader)];
  // An exercise is drawn for the perceptron.
  const source = sourceFrom(reader, relativeIn(options) ? {} : options, notation);
  const supposed = lineFrom(reader);
  // The line is drawn while the tab that has its fields is open.
  const tab = reader.choice("tab", tabs) ?? (supposed ? "weights" : openingTab(source));
  return {
    ...openingSnapshot,
    source,
    options,
    notation,
    test: fraction ? { kind: "split", fraction, seed: 1 } : undefined,
    position: { step: stepFrom(reader) ?? 0, picks: [] },
    view: defined({ tab, supposed }),
  };
}
