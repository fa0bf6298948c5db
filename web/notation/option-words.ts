import type { Language, Translated } from "../base/language.js";
import type { OptionName, Options } from "../engine/options.js";
import { courseText } from "../strings/courses.js";
import { describeOption, wordsFor } from "../strings/describe-options.js";
import { names } from "../strings/names.js";
import { exactly } from "../strings/notation.js";
import { setText } from "../strings/sets.js";
import type { Notation } from "./notation.js";

/** What a score of 0 may be, with the classes as they are written. */
function tieWords(notation: Notation, lang: Language): typeof names.en.tie {
  const { predicts } = courseText[lang];
  const [negative, positive] = [predicts(notation.label(-1)), predicts(notation.label(1))];
  return { ...names[lang].tie, negative, positive };
}

function stepWords({ symbols: { eta, target, output }, binary }: Notation): typeof names.en.rule {
  const difference = `${eta}·(${target} − ${output})`;
  return { label: binary ? difference : `${eta}·${target}`, difference };
}

/** What each of an option's named values is called, in the reader's notation. */
export function valueWords(
  notation: Notation,
  option: OptionName,
  lang: Language,
): Partial<Record<string, string>> {
  if (option === "tie") return tieWords(notation, lang);
  return option === "rule" ? stepWords(notation) : wordsFor(option, lang);
}

/** `describeOption`, with any weight, point or class in the reader's notation. */
export function optionWords(
  notation: Notation,
  option: keyof Options,
  options: Options,
  lang: Language,
): string {
  const { w0, b0 = 0, start = 0, tie = "mistake", rule = "label" } = options;
  const { colon, comma, option: titles, tie: ties } = names[lang];
  const { initial } = courseText[lang];
  const { w, b } = notation.symbols;
  const plain = describeOption(option, options, lang);
  if (option === "tie") return plain.replace(ties[tie], tieWords(notation, lang)[tie]);
  if (option === "lift" && options.lift) {
    const products = options.lift.map((factors) =>
      factors.map((at) => notation.feature(at)).join(""),
    );
    return titles.lift + colon + products.join(", ");
  }
  if (option === "rule") return titles.rule + colon + stepWords(notation)[rule];
  if (option === "start") return titles.start + colon + notation.point(start);
  // Among several classes there is an offset, and a row of weights, for each.
  const offsets = [b0].flat();
  if (option === "b0")
    return initial(b) + colon + offsets.map((each) => exactly(notation.offset(each))).join(comma);
  if (option !== "w0" || !w0) return plain;
  const rows = typeof w0[0] === "number" ? [w0] : (w0 as unknown as number[][]);
  const vectors = rows.map((row, at) =>
    notation.vector(notation.entries({ w: row, b: offsets[at] ?? 0 })),
  );
  return initial(w) + colon + vectors.join(comma);
}

/** The ways of writing that a reader can choose. */
type Ways = { [Name in "labels" | "offset" | "rows"]?: string };

/** "Labels: 1 and 0". */
export function writingWords(way: keyof Ways, ways: Ways, lang: Language): string {
  const text = courseText[lang];
  const styles: Partial<Record<string, string>> = {
    ...text.labelStyles,
    ...text.offsetStyles,
    ...text.rowStyles,
  };
  return text[way] + names[lang].colon + styles[ways[way] ?? ""];
}

/** Some of the options, and any ways of writing, in words for a message. */
export function listedOptions(
  notation: Notation,
  some: readonly OptionName[],
  options: Options,
  ways: Ways = {},
): Translated<string> {
  const listed = (lang: Language): string =>
    [
      ...some.map((option) => optionWords(notation, option, options, lang)),
      ...(Object.keys(ways) as (keyof Ways)[]).map((way) => writingWords(way, ways, lang)),
    ].join(setText[lang].semicolon);
  return { en: listed("en"), zh: listed("zh") };
}
