import {
  anchored,
  evenedOut,
  hasTwoReadings,
  isDecimal,
  partsOf,
  thousands,
  type Written,
} from "../base/written-number.js";
import { experimentError } from "../strings/experiments.js";
import { pageError } from "../strings/page-errors.js";

/** A Chinese keyboard gives its own full stop for the decimal point. */
const plain = (text: string): string => evenedOut(text).replaceAll("。", ".").trim();

/** Only commas group thousands here, since spaces part the entries of a list. */
const inThousands = anchored(`[-+]?${thousands(",")}`);

/** The engine takes each number as the decimal that it prints as, so 1/3 would quietly be 0.333…3. */
function decimalOf(top: string, bottom: string, value: string): number {
  const quotient = Number(top) / Number(bottom);
  if (!Number.isFinite(quotient)) throw pageError("not-a-number", { value });
  const { whole, decimals, exponent } = partsOf(String(quotient)) as Written;
  const places = decimals.length - exponent;
  const scaled = (digits: string, by: number): bigint =>
    BigInt(digits) * 10n ** BigInt(Math.max(by, 0));
  if (scaled(whole + decimals, -places) * BigInt(bottom) !== scaled(top, places))
    throw pageError("not-a-decimal", { value });
  return quotient;
}

/** One typed number or fraction. A comma is a decimal mark, unless it could as well group thousands. */
export function typedNumber(text: string): number {
  const typed = plain(text).replace(/(?<=\d)\s*[/⁄]\s*/, "/");
  const value = text.slice(0, 40);
  const { whole = "", decimals, denominator } = partsOf(typed) ?? {};
  if (denominator && !decimals) return decimalOf(whole, denominator, value);
  if (typed.includes(",") && hasTwoReadings(typed)) throw pageError("ambiguous-comma", { value });
  const ungrouped = inThousands.test(typed) ? typed.replaceAll(",", "") : typed;
  const number = Number([typed.replace(",", "."), ungrouped].find(isDecimal));
  if (!Number.isFinite(number)) throw pageError("not-a-number", { value });
  return number;
}

/** Typed numbers, with commas or spaces between them and any brackets around. */
export function typedNumbers(text: string): number[] {
  return plain(text)
    .split(/[\s,、;()[\]]+/)
    .filter(Boolean)
    .map(typedNumber);
}

export function typedVector(text: string, count: number): number[] {
  const values = count === 1 ? [typedNumber(text.replace(/[()[\]（）]/g, ""))] : typedNumbers(text);
  if (values.length !== count) throw pageError("value-count", { count });
  return values;
}

/**
 * A list in which a comma may also group thousands, as in "10, 100, 1,000". Where it could be
 * either, as in "10,100" alone, the reader is asked.
 */
export function typedSeries(text: string): number[] {
  const words = plain(text.replaceAll("，", ", "))
    .split(/,?[\s、;()[\]]+/)
    .filter(Boolean);
  return words.flatMap((word) => {
    const grouped = inThousands.test(word) && !/^[-+]?0/.test(word);
    // No value of a list would begin 00 or 05.
    const leadingZero = /,0\d/.test(word);
    if (grouped && (leadingZero || words.length > 1)) return typedNumber(word.replaceAll(",", ""));
    if (grouped || leadingZero)
      throw experimentError("ambiguous-list", { value: word.slice(0, 40) });
    return typedNumbers(word);
  });
}
