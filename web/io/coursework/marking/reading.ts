import type { Language } from "../../../base/language.js";
import type { Reading, Step } from "../../../engine/answer.js";
import type { Notation } from "../../../notation/notation.js";
import { markingText } from "../../../strings/marking.js";

const mostStepsWritten = 40;

/** Only what was given, so that a b which is missing is not written as 0. */
function stepInWords(notation: Notation, { point, w, b, alpha }: Step): string[] {
  const { symbols, folded, format } = notation;
  const holdsB = folded && w && b !== undefined;
  const vector = (name: string, entries: readonly unknown[]): string =>
    `${name} = ${notation.vector(entries.map(Number))}`;
  const parts = [
    point !== undefined && notation.point(point),
    alpha && vector("α", alpha),
    w && vector(symbols.w, holdsB ? [b, ...w] : w),
    b !== undefined && !holdsB && `${symbols.b} = ${format(notation.offset(Number(b)))}`,
  ];
  return parts.flatMap((part) => part || []);
}

/** How an answer was read, in the course's notation: a line for each step, and then the rest. */
export function readingInWords(reading: Reading, notation: Notation, lang: Language): string {
  const text = markingText[lang].read;
  const { steps = [], gram, unread } = reading;
  const counts = (["updates", "iterations", "passes"] as const).flatMap((name) =>
    reading[name] === undefined ? [] : text[name](reading[name]),
  );
  const result = [...stepInWords(notation, reading), ...counts].join(", ");
  const lines = [
    gram && text.gram,
    ...steps.slice(0, mostStepsWritten).map((step) => stepInWords(notation, step).join(", ")),
    steps.length > mostStepsWritten && "…",
    result && text.result(result),
    unread && text.unread(notation.vector(unread.map(Number))),
  ];
  return lines.filter(Boolean).join("\n");
}
