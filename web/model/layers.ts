// A run's options are never edited. They are derived from three layers: the course, the example,
// and the reader's own settings. What does not fit is left out, and so comes back by itself.
import { conventionNames, conventionsOf } from "../courses/conventions.js";
import { type CourseName, courses } from "../courses/courses.js";
import { allowsBinary } from "../courses/writing.js";
import type { Points } from "../engine/data.js";
import type { Lab } from "../engine/lab.js";
import { nonDefault, type OptionName, type Options, relativeIn } from "../engine/options.js";
import { courseError } from "../strings/courses.js";
import { type Derived, derive, type Judge } from "./derive.js";
import type { Notation } from "./notation.js";
import { agreeOn, inConflict, namesIn, only, optionNames, valueIn, without } from "./options.js";
import { originOf, type Setup, type Source, sourceOfExample } from "./setup.js";

/** The settings of the example that was last opened. They count only in its course, on its data. */
export interface ExampleLayer {
  course: CourseName;
  /** As `originOf` names it. */
  data: string;
  options: Options;
}

/** The course's layer is named by the notation. */
export interface Layers {
  example?: ExampleLayer;
  /** In the order in which they were set. */
  own: Options;
  /** While homework is set or done, a relative waits. */
  onPaper?: boolean;
}

/** All that the reader chooses. */
export interface Chosen extends Omit<Setup, "options"> {
  layers: Layers;
}

/** A set-up, with the layers that its options come from. */
export interface Layered extends Chosen, Setup {}

const courseIn = ({ course = "li-hang" }: Notation): CourseName => course;

export function exampleLayer(notation: Notation, source: Source, options: Options): ExampleLayer {
  return { course: courseIn(notation), data: originOf(source), options };
}

/** The example's settings, if it is the example that is on screen. */
export function exampleIn({ layers: { example }, notation, source }: Chosen): Options | undefined {
  const applies = example?.course === courseIn(notation) && example.data === originOf(source);
  return applies ? example.options : undefined;
}

/** What a choice gives on these points. A stricter `judge` may look at their values too. */
export function optionsOf(
  lab: Lab,
  chosen: Chosen,
  points: Points,
  judge: Judge = (options) => lab.checkFit(points, options),
): Derived {
  const conventions = conventionsOf(chosen.notation);
  const given = [chosen.layers.own, exampleIn(chosen) ?? {}];
  const asRelative = given.some(relativeIn) && !chosen.layers.onPaper && derive(given, judge);
  if (asRelative && relativeIn(asRelative.options)) return asRelative;

  // Labels of 0 and 1 that the reader asked for are not overruled by a setting.
  const asBinary: Judge = (options) => {
    const whole = { tie: conventions.tie, ...options };
    if (!allowsBinary(whole)) throw courseError("binary-needs-prediction");
    judge(whole);
  };
  const isBinary = chosen.notation.labels === "binary" && !points.classCount;
  const asPerceptron: Judge = (options) => {
    if (relativeIn(options) && chosen.layers.onPaper) throw courseError("perceptron-only");
    (isBinary ? asBinary : judge)(options);
  };
  const { options, waiting } = derive([...given, conventions], asPerceptron);
  return { options, waiting: waiting.filter(({ layer }) => layer !== conventions) };
}

/**
 * The layers with these as the reader's latest settings. A value that would be in force anyway is
 * no setting, so a control that is put back leaves nothing behind.
 */
export function withOwn(lab: Lab, chosen: Chosen, points: Points, patch: Options): Layers {
  let own = without(chosen.layers.own, namesIn(patch));
  for (const name of namesIn(patch)) {
    const anyway = optionsOf(lab, { ...chosen, layers: { ...chosen.layers, own } }, points).options;
    const meant = { learner: anyway.learner, ...patch };
    const value = valueIn(nonDefault(meant), name);
    if (value !== undefined && !agreeOn(name, meant, anyway)) own = { ...own, [name]: value };
  }
  return { ...chosen.layers, own };
}

/** The layers for a screen that is, or is not, about homework. Only a relative is affected. */
export function withPaper(layers: Layers, isOnPaper: boolean): Layers {
  const { onPaper = false, ...others } = layers;
  const waits = isOnPaper && [layers.own, layers.example?.options ?? {}].some(relativeIn);
  if (waits === onPaper) return layers;
  return waits ? { ...others, onPaper: true } : others;
}

/** The layers without these of the example's settings. */
export function withoutInExample(chosen: Chosen, names: readonly string[]): Layers {
  const { layers } = chosen;
  const options = exampleIn(chosen);
  if (!options) return layers;
  return {
    ...layers,
    example: exampleLayer(chosen.notation, chosen.source, without(options, names)),
  };
}

/** The layers of a set-up that is one of its course's examples, for formats that did not record them. */
export function layersIfExample({ source, notation, options }: Setup): Layers | undefined {
  const ofExample = courses[courseIn(notation)].examples
    .filter((example) => originOf(sourceOfExample(example)) === originOf(source))
    .map((example) => example.options as Options | undefined)
    .find((some) => some && namesIn(some).every((name) => agreeOn(name, some, options)));
  if (!ofExample) return undefined;
  const given = { ...conventionsOf(notation), ...ofExample };
  const own = only(
    options,
    namesIn(options).filter((name) => !agreeOn(name, options, given)),
  );
  return { example: exampleLayer(notation, source, ofExample), own };
}

/**
 * The choice that gives a set-up of which only the options are known, as from a link. What is not
 * the course's is the reader's own, and of two that clash, the first in the engine's table wins.
 */
export function chosenFor(lab: Lab, { options, ...setup }: Setup, points: Points): Chosen {
  const { labels, ...written } = setup.notation;
  const holdsBinary = allowsBinary(options) || points.classCount;
  const notation = labels === "binary" && !holdsBinary ? written : setup.notation;
  const conventions = conventionsOf(notation, options);
  // One that clashes is kept even if the course has it too, so that the clash is reported.
  const isOwn = (name: OptionName): boolean =>
    !agreeOn(name, options, conventions) || inConflict(lab, options);
  const differing = optionNames.filter((name) => name in nonDefault(options) && isOwn(name));
  const chosen = { ...setup, notation, layers: { own: only(options, differing.reverse()) } };
  // A default must be said where a course or a kernel would change it.
  const usual = [...conventionNames, "form" as const].filter((name) => agreeOn(name, options, {}));
  return { ...chosen, layers: withOwn(lab, chosen, points, only(options, usual)) };
}
