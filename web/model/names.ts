import type { Language } from "../base/language.js";
import { exampleSets } from "../courses/examples.js";
import { Notation } from "../notation/notation.js";
import { type Names, names } from "../strings/names.js";
import { shortened } from "../strings/notation.js";
import { placeOfLabel } from "./labels.js";
import { type DataName, keyOf, type Source } from "./setup.js";

export function dataName(source: Source, lang: Language): string {
  if (source.kind === "example") return exampleSets.get(source.name)?.title[lang] as string;
  if (source.kind === "own") return source.name || names[lang].data.own;
  return names[lang].data[keyOf(source) as DataName];
}

/** The names of a source's features and classes, where it has any. */
export function namesOf(source: Source, lang: Language): Names {
  if (source.kind === "digits") return { classes: source.digits.map(String) };
  if (source.kind !== "iris") return source.kind === "own" ? source : {};
  const { irisFeatures, species } = names[lang];
  return {
    features: source.features.map((feature) => irisFeatures[feature] as string),
    classes: source.species.map((name) => species[name]),
  };
}

/** A class's name, or else its label as the notation writes it. */
export function className(source: Source, lang: Language, y: number, notation: Notation): string {
  const place = placeOfLabel({ classCount: notation.classes?.length }, y);
  return shortened(namesOf(source, lang).classes?.[place] ?? notation.label(y), 18);
}

/** A feature's name, or else its symbol, short enough for an axis. */
export function featureName(
  source: Source,
  lang: Language,
  feature: number,
  notation = new Notation(),
): string {
  return shortened(namesOf(source, lang).features?.[feature] ?? notation.feature(feature), 32);
}
