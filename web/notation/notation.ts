import { type Options, relativeIn } from "../engine/options.js";
import { abridged, exactly, type Format, numeral, shortly } from "../strings/notation.js";
import { above, below, liHangSymbols, type Symbols } from "./symbols.js";

export const labelStyles = ["signed", "binary"] as const;
export const offsetStyles = ["bias", "threshold", "weight"] as const;

/** How a run is written down. None of it changes a number of the run. */
export interface Style {
  symbols?: Partial<Symbols>;
  /** Classes as ±1, or as 0 and 1. */
  labels?: (typeof labelStyles)[number];
  /** b as itself, as the threshold θ = −b, or as the weight w₀ on an input of 1. */
  offset?: (typeof offsetStyles)[number];
}

/** The options that decide what there is to write. */
export type Conventions = Omit<Options, "w0" | "b0">;

/** Weights as the engine gives them. A kernel has no w. */
export interface EngineWeights {
  w: ArrayLike<number> | null;
  b: number;
}

/** A course's letters, changed only where a setting would give one letter two meanings. */
function symbolsFor(
  { symbols: own = {}, labels, offset }: Style,
  dual: boolean,
  several: boolean,
): Symbols {
  const symbols = { ...liHangSymbols, ...own };
  if (labels === "binary" && !own.output) {
    Object.assign(symbols, { target: "t", output: "o", index: "", omitsEta: false });
  }
  if (dual && symbols.eta === "α") symbols.eta = liHangSymbols.eta;
  // θ₀ would be both the offset and the weights of class 0.
  if (several && symbols.w === "θ")
    Object.assign(symbols, { w: liHangSymbols.w, b: liHangSymbols.b });
  if (offset === "threshold") {
    if (symbols.w === "θ") symbols.w = liHangSymbols.w;
    Object.assign(symbols, { b: "θ", margin: liHangSymbols.margin });
  }
  if (offset === "weight") Object.assign(symbols, { b: below(symbols.w, 0), brackets: "[]" });
  return symbols;
}

/** Translates between the engine's w, b and ±1 and what a course writes. Views and exports ask it. */
export class Notation {
  readonly symbols: Symbols;
  readonly dual: boolean;
  readonly binary: boolean;
  readonly threshold: boolean;
  /** b is the first entry of w. A b that is not learnt, is beside α, or is spared by λ has to stand apart. */
  readonly folded: boolean;
  /** Whether b, θ or w₀ is written as a number of its own. */
  readonly hasOffset: boolean;
  /** Whether that number also has an update of its own. */
  readonly learnsOffset: boolean;
  readonly format: Format;

  /**
   * `dimensions` counts the features before any lift, and is needed only to name lifted ones. Where
   * there are several classes, `classes` has the number that each is written as.
   */
  constructor(
    readonly style: Style = {},
    readonly options: Conventions = {},
    readonly dimensions = Infinity,
    readonly classes?: readonly number[],
  ) {
    const { bias = true, form, arithmetic } = options;
    this.dual = form === "dual";
    this.symbols = symbolsFor(style, this.dual, classes !== undefined);
    this.binary = style.labels === "binary" && !classes;
    this.threshold = style.offset === "threshold" && bias !== false;
    this.folded = style.offset === "weight" && bias === true && !this.dual && !options.lambda;
    this.hasOffset = bias !== false && !this.folded;
    this.learnsOffset = bias === true && !this.folded;
    // The last digits of a float64 run are what it is there to show.
    this.format = relativeIn(options) ? shortly : arithmetic === "float64" ? exactly : numeral;
  }

  /** The same notation for another run, such as a pinned one. */
  under(options: Conventions): Notation {
    return new Notation(this.style, options, this.dimensions, this.classes);
  }

  /** The same with the class's number on w and b. */
  ofClass(ofClass: number): Notation {
    const { w, b } = this.symbols;
    const number = this.target(ofClass);
    const notation = this.under(this.options);
    // w₀ has no room for a second subscript.
    Object.assign(notation.symbols, {
      w: below(w, number),
      b: (b.length > 1 ? above : below)(b, number),
    });
    return notation;
  }

  /** The number that stands for a class. */
  target(y: number): number {
    return this.classes?.[y] ?? (this.binary ? Math.max(y, 0) : y);
  }

  /** "+1" and "−1", or "1" and "0". */
  label(y: number): string {
    return y > 0 && !this.binary && !this.classes ? "+1" : exactly(this.target(y));
  }

  /** A symbol with the number of a point, or a letter in its place: x₃, y⁽ⁱ⁾. */
  at(symbol: string, point: number | string): string {
    const index = typeof point === "number" ? point + 1 : point;
    return (this.symbols.pointNumber === "below" ? below : above)(symbol, index);
  }

  /** x₃, for the point that the API numbers 2. */
  point(point: number): string {
    return this.at(this.symbols.x, point);
  }

  /** x⁽²⁾, for the feature that the API numbers 1. A lifted feature is named as its product. */
  feature(feature: number): string {
    const factors = this.options.lift?.[feature - this.dimensions];
    if (factors) return factors.map((factor) => this.feature(factor)).join("");
    return this.#entry(this.symbols.x, feature);
  }

  /** The weight on a feature. */
  weight(feature: number): string {
    const { w } = this.symbols;
    return this.style.offset === "weight" ? below(w, feature + 1) : this.#entry(w, feature);
  }

  vector(values: ArrayLike<number>, format = this.format, most = 6): string {
    const [open, close] = this.symbols.brackets;
    return `${open}${abridged(values, most, format).join(", ")}${close}`;
  }

  /** The entries of a point as it is written: (1, x) where b is a weight. */
  input(x: ArrayLike<number>): number[] {
    return this.folded ? [1, ...Array.from(x)] : Array.from(x);
  }

  /** The entries of w as it is written. */
  entries({ w, b }: EngineWeights): number[] {
    return this.folded ? [b, ...Array.from(w ?? [])] : Array.from(w ?? []);
  }

  /** b as it is written, or a written offset as b: θ = −b goes both ways. */
  offset(b: number): number {
    return this.threshold ? 0 - b : b;
  }

  /** The engine's weights from those that a reader wrote. */
  read(entries: readonly number[], offset = 0): { w: number[]; b: number } {
    return this.folded
      ? { w: entries.slice(1), b: entries[0] ?? 0 }
      : { w: [...entries], b: this.offset(offset) };
  }

  /** "w = (1, 1), b = −3". In the dual form α, where it is given, stands in place of w. */
  weights(weights: EngineWeights & { alpha?: ArrayLike<number> }): string {
    const { w, b } = this.symbols;
    const vector =
      this.dual && weights.alpha
        ? `α = ${this.vector(weights.alpha)}`
        : weights.w && `${w} = ${this.vector(this.entries(weights))}`;
    const offset = this.hasOffset && `${b} = ${this.format(this.offset(weights.b))}`;
    return [vector, offset].filter(Boolean).join(", ");
  }

  /** The score as a function of the features: 3x⁽¹⁾ + 3x⁽²⁾ + 1. */
  linearForm({ w, b }: EngineWeights, format = this.format, most = 4): string {
    const terms = [...Array.from(w ?? []).entries()].filter(([, weight]) => weight !== 0);
    const written = abridged(terms, most, ([feature, weight]) => {
      const factor = Math.abs(weight) === 1 ? format(weight).slice(0, -1) : format(weight);
      return factor + this.feature(feature);
    });
    if (b !== 0 || written.length === 0) written[this.folded ? "unshift" : "push"](format(b));
    return written.join(" + ").replaceAll("+ −", "− ");
  }

  #entry(symbol: string, feature: number): string {
    return (this.symbols.pointNumber === "below" ? above : below)(symbol, feature + 1);
  }
}

/** Classes count from 0, unless their names are numbers already, which another number would belie. */
export function classNumbers(count: number, names: readonly string[] = []): number[] {
  const numbered = names.length === count && names.every((name) => /^(0|[1-9]\d{0,3})$/.test(name));
  return Array.from({ length: count }, (_, at) => (numbered ? Number(names[at]) : at));
}
