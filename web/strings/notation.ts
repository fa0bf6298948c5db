// Numbers and formulas as text. They read the same in both languages.

/** With a true minus sign, and every digit that the number has. */
export function exactly(value: number): string {
  return String(value).replaceAll("-", "−").replace("e+", "e");
}

/** To a few digits, for a measurement that nobody will check on paper. */
export function roughly(value: number, digits = 4): string {
  return exactly(Number(value.toPrecision(digits)));
}

/** Every digit of a number that could have been typed. A longer one is cut, and shows that it was. */
export function numeral(value: number): string {
  if (Number.isSafeInteger(value) || Number(value.toPrecision(11)) === value) return exactly(value);
  const [digits = "", exponent] = exactly(value).split("e");
  const kept = digits.match(/^−?(?:0\.0*\d{1,6}|\d+\.\d{1,5}|\d+)/)?.[0];
  return `${kept}…${exponent ? `e${exponent}` : ""}`;
}

/** A result in floating point: as it would be on paper if that is short, and otherwise roughly. */
export function shortly(value: number): string {
  return roughly(value, roughly(value, 12) === roughly(value, 6) ? 6 : 4);
}

export type Format = (value: number) => string;

export function percent(fraction: number): string {
  return `${roughly(100 * fraction, 3)}%`;
}

export function label(y: number): string {
  return y > 0 ? "+1" : "−1";
}

/** The first few items, an ellipsis and the last, once there are more than `most`. */
export function abridged<Item>(
  items: ArrayLike<Item>,
  most: number,
  write: (item: Item) => string,
): string[] {
  const first = (length: number): string[] =>
    Array.from({ length }, (_, at) => write(items[at] as Item));
  if (items.length <= most) return first(items.length);
  return [...first(most - 2), "…", write(items[items.length - 1] as Item)];
}

export function vector(values: ArrayLike<number>, format: Format = numeral): string {
  return `(${abridged(values, 6, format).join(", ")})`;
}

function inDigits(alphabet: string, value: number): string {
  return String(value).replace(/\d/g, (digit) => alphabet[Number(digit)] as string);
}

/** x₃ or α₃, for the point that the API numbers 2. */
export function indexed(symbol: string, point: number): string {
  return symbol + inDigits("₀₁₂₃₄₅₆₇₈₉", point + 1);
}

/** x⁽²⁾, for the feature that the API numbers 1. */
export function component(symbol: string, feature: number): string {
  return `${symbol}⁽${inDigits("⁰¹²³⁴⁵⁶⁷⁸⁹", feature + 1)}⁾`;
}

export function shortened(name: string, most: number): string {
  return name.length > most ? `${name.slice(0, most - 1)}…` : name;
}
