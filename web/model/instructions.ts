// What a student is told before working a run by hand, with formulas between dollar signs.

import type { Language } from "../base/language.js";
import { tieRule } from "../engine/options.js";
import type { Notation } from "../notation/notation.js";
import {
  comparesOutput,
  firingCondition,
  marginValue,
  mistakeCondition,
  netSymbols,
  ruleFormulas,
  writesEta,
} from "../notation/rule.js";
import { exactly } from "../strings/notation.js";
import { sheetText } from "../strings/sheets.js";

export const inline = (formula: string): string => `$${formula}$`;

/** Whether a student can tell, with no random numbers, which point the order takes next. */
export function orderIsPlain({ options: { order = "cyclic" } }: Notation): boolean {
  return order === "cyclic" || order === "first" || order === "batch";
}

export function orderSentence(notation: Notation, start: number, lang: Language): string {
  const { order = "cyclic" } = notation.options;
  const kind = order === "cyclic" || order === "first" || order === "batch" ? order : "any";
  return sheetText[lang].orders[kind](inline(notation.point(start)));
}

/** "Take η = 0.1", or nothing where the rule has no constants. */
export function constantsSentence(notation: Notation, lang: Language): string {
  const { symbols, options } = notation;
  const eta = writesEta(notation) && `${symbols.eta} = ${exactly(options.eta ?? 1)}`;
  const values = [eta, marginValue(notation)].flatMap((value) => (value ? [inline(value)] : []));
  return values.length > 0 ? sheetText[lang].given(values.join(sheetText[lang].and)) : "";
}

/** How the output is decided, or nothing where the test needs no output. */
export function outputSentence(notation: Notation, lang: Language): string {
  if (!comparesOutput(notation)) return "";
  const text = sheetText[lang];
  const { symbols, options, threshold } = notation;
  const [output, fires] = [inline(symbols.output), inline(firingCondition(notation))];
  if (tieRule(options).predicts) {
    return text.output(output, inline(notation.label(1)), fires, inline(notation.label(-1)));
  }
  const band = options.margin ? `${threshold ? " − " : "−"}${symbols.margin}` : "";
  const bar = `${threshold ? symbols.b : ""}${band}` || "0";
  return text.undecidedOutput(output, fires, inline(`${netSymbols(notation)} < ${bar}`));
}

export function ruleSentence(notation: Notation, lang: Language): string {
  const text = sheetText[lang];
  return text.rule(
    inline(mistakeCondition(notation)),
    ruleFormulas(notation).map(inline).join(text.and),
  );
}
