/**
 * What a written number is, in a file, a program, a log, an answer or a field. What only one of
 * them has, such as a decimal comma or the suffix of 3.0f, it takes away first.
 */

/** What typesetting gives for a minus, as the inside of a character class. */
export const minusSigns = "−–‐";
const typesetMinus = new RegExp(`[${minusSigns}]`, "g");

/** Evens out what keyboards and PDFs give: full-width characters, and other dashes for a minus. */
export function evenedOut(text: string): string {
  return text.normalize("NFKC").replace(typesetMinus, "-");
}

// These are parts of patterns, for text that is evened out. In 1..9 the dots are no decimal point.
const mantissa = String.raw`(?:\d+(?:\.(?!\.)\d*)?|\.\d+)`;
const exponent = String.raw`[eE][-+]?\d+`;
/** -1.5e3. `Number` reads whatever this matches. */
export const decimal = `[-+]?${mantissa}(?:${exponent})?`;
/** A decimal or a fraction, without its sign. */
export const unsigned = String.raw`${mantissa}(?:${exponent}|/\d+)?`;
/** 1,234,567 with any of these separators, and without its sign. */
export const thousands = (separators: string): string =>
  String.raw`\d{1,3}(?:[${separators}]\d{3})+`;

/** A pattern that a whole text must fit. */
export const anchored = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

const wholeDecimal = anchored(decimal);
const wholeNumber = anchored(`[-+]?${unsigned}`);

export const isDecimal = (text: string): boolean => wholeDecimal.test(text);

/** 1,234 and 1.234 are a little over 1, or over a thousand, as the decimal mark has it. */
export const hasTwoReadings = (text: string): boolean => /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);

/** The digits as they were written, which say more than the value: 0.50 is closer than 0.5. */
export interface Written {
  /** With the sign. */
  whole: string;
  decimals: string;
  exponent: number;
  denominator?: string;
}

export function partsOf(text: string): Written | undefined {
  if (!wholeNumber.test(text)) return undefined;
  const [numerator = "", denominator] = text.split("/");
  const [digits = "", power = 0] = numerator.split(/e/i);
  const [whole = "", decimals = ""] = digits.split(".");
  return { whole, decimals, exponent: Number(power), denominator };
}
