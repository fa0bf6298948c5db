import type { Language } from "../../base/language.js";
import type { Options } from "../../engine/options.js";
import type { Notation } from "../../notation/notation.js";
import { optionWords } from "../../notation/option-words.js";
import { marginValue, writesEta } from "../../notation/rule.js";
import { exactly } from "../../strings/notation.js";
import { programText } from "../../strings/program.js";

/** The values that a rule's formulas leave open: its start, η and any margin. */
export function valueWords(notation: Notation, options: Options, lang: Language): string[] {
  const given = (["w0", "b0"] as const).filter((name) => options[name]);
  return [
    ...(options.w0 ? [] : [programText[lang].zeroStart]),
    ...given.map((name) => optionWords(notation, name, options, lang)),
    writesEta(notation) && `${notation.symbols.eta} = ${exactly(options.eta ?? 1)}`,
    marginValue(notation),
  ].filter((words) => typeof words === "string");
}

/** Which mistake is updated on next. */
export function choiceWords(notation: Notation, options: Options, lang: Language): string[] {
  return (["order", "tie"] as const).map((name) => optionWords(notation, name, options, lang));
}
