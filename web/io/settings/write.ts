import { defined } from "../../base/objects.js";
import { conventionNames, conventionsOf } from "../../courses/conventions.js";
import { allowsBinary } from "../../courses/writing.js";
import { rowsOf } from "../../engine/data.js";
import { type OptionName, type Options, relativeIn } from "../../engine/options.js";
import { allDigits } from "../../model/digits.js";
import { type GeneratedSource, isExercise, isFittedByDefault } from "../../model/exercise.js";
import { agreeOn, valueIn } from "../../model/options.js";
import { openingTab } from "../../model/pictures.js";
import { keyOf, type Source } from "../../model/setup.js";
import type { Snapshot } from "../../model/snapshot.js";
import { seedFor } from "../coursework/students.js";
import { textOf } from "./values.js";

/** Readable settings that give this snapshot again, if it holds nothing that they cannot say. */
export function settingsOf(snapshot: Snapshot): Record<string, string> | undefined {
  const { source, test, position, pins } = snapshot;
  const { tab, supposed, ...view } = snapshot.view;
  if (supposed && "alpha" in supposed) return undefined;
  const { kernel, ...options } = snapshot.options;
  const labels = allowsBinary(options) ? snapshot.notation.labels : undefined;
  const notation = { ...snapshot.notation, labels };
  const named = source.kind === "own" && (source.features || source.classes || source.width);
  const long = source.kind === "own" && source.points.x.length > 200;
  const plainTest = !test || (test.kind === "split" && test.seed === 1);
  const extras = position.picks.length + pins.length + Object.keys(defined(view)).length;
  if (named || long || !plainTest || extras > 0) return undefined;
  const data = isExercise(source) ? exerciseSettings(source, snapshot) : sourceSettings(source);
  if (!data) return undefined;

  const { type, ...kernelFields } = kernel ?? {};
  const fields = defined({
    ...data,
    split: test?.kind === "split" ? test.fraction : undefined,
    ...notation,
    ...options,
    ...(!relativeIn(options) && departures(options, conventionsOf(notation))),
    kernel: type,
    ...kernelFields,
    step: position.step || undefined,
    tab: tab === openingTab(source) && !supposed ? undefined : tab,
    line: supposed && [...supposed.w, supposed.b],
  });
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, textOf(value)]));
}

/** Beside a course, its own options go without saying, and a default that it changes has to be said. */
function departures(options: Options, implied: Options): object {
  const said = (name: OptionName): unknown =>
    agreeOn(name, options, implied) ? undefined : valueIn(options, name);
  return Object.fromEntries(conventionNames.map((name) => [name, said(name)]));
}

/** Where a seed alone would give the plain points, `student` asks for the fitted ones. */
function exerciseSettings(
  source: GeneratedSource,
  { options, notation }: Snapshot,
): object | undefined {
  const { seed = 1 } = source.recipe;
  // Beside a relative, a seed alone gives the exercise for the plain perceptron.
  if (relativeIn(options))
    return Object.keys(source.fitFor ?? {}).length === 0 ? sourceSettings(source) : undefined;
  const byDefault = isFittedByDefault(options, notation);
  if (byDefault === (source.fitFor !== undefined) || Object.keys(options).length === 0)
    return sourceSettings(source);
  return source.fitFor && seedFor(String(seed)) === seed
    ? { data: "exercise", student: seed }
    : undefined;
}

function sourceSettings(source: Source): object {
  const data = keyOf(source);
  if (source.kind === "own") {
    const { y, classCount: classes } = source.points;
    return { points: rowsOf(source.points).map((row, point) => [...row, y[point]]), classes };
  }
  if (source.kind === "digits")
    return { data, digits: String(source.digits) === String(allDigits) ? "all" : source.digits };
  if (source.kind === "iris") {
    return {
      data,
      species: source.species,
      features: source.features.map((feature) => feature + 1),
    };
  }
  if (source.kind !== "generated") return { data };
  const { shape: _, seed, ...recipe } = source.recipe;
  return { data, dataSeed: seed, ...recipe };
}
