/** A course's letters. All notation is Unicode text, so one string serves a formula, a canvas and a file. */
export interface Symbols {
  w: string;
  b: string;
  x: string;
  /** The class that a point has. */
  target: string;
  /** The class that the weights give it. */
  output: string;
  /** The score's own letter, where it has one. */
  net?: string;
  eta: string;
  margin: string;
  /** The letter for "some point" in the rule, or none. */
  index: "i" | "n" | "";
  /** Where a point's number goes. A feature's takes the other place, so the two never look alike. */
  pointNumber: "below" | "above";
  brackets: "()" | "[]";
  /** The rule has no learning rate, so none is written while it is 1. */
  omitsEta?: boolean;
  /** The test is written as an output that may be 0, and not as y·score ≤ margin. */
  undecided?: boolean;
}

export const liHangSymbols: Symbols = {
  w: "w",
  b: "b",
  x: "x",
  target: "y",
  output: "ŷ",
  eta: "η",
  margin: "δ",
  index: "i",
  pointNumber: "below",
  brackets: "()",
};

const plain = "0123456789ijnt";

function inAlphabet(alphabet: string, text: string | number): string {
  return Array.from(String(text), (sign) => alphabet[plain.indexOf(sign)] ?? sign).join("");
}

/** x₃ */
export function below(symbol: string, index: string | number): string {
  return symbol + inAlphabet("₀₁₂₃₄₅₆₇₈₉ᵢⱼₙₜ", index);
}

/** x⁽³⁾ */
export function above(symbol: string, index: string | number): string {
  return index === "" ? symbol : `${symbol}⁽${inAlphabet("⁰¹²³⁴⁵⁶⁷⁸⁹ⁱʲⁿ", index)}⁾`;
}

/** Finds the scripts that `below` and `above` write, and squares. `normalize("NFKC")` gives their plain text. */
export const subscripts = /[₀-₉ᵢⱼₙₜ]+/gu;
export const superscripts = /\*?⁽[⁰¹²³⁴-⁹ⁱʲⁿ]+⁾|[*²]/gu;
