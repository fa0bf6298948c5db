import { subscripts, superscripts } from "./symbols.js";

const commands: Record<string, string> = {
  α: "\\alpha",
  γ: "\\gamma",
  δ: "\\delta",
  η: "\\eta",
  θ: "\\theta",
  Δ: "\\Delta",
  Σ: "\\sum",
  ŷ: "\\hat{y}",
  "·": "\\cdot",
  "×": "\\times",
  "←": "\\leftarrow",
  "≤": "\\le",
  "≥": "\\ge",
  "≠": "\\ne",
  "…": "\\dots",
  "⋯": "\\cdots",
};

/** A formula of this folder as LaTeX, between dollar signs. Not for a reader's own text. */
export function latexMath(formula: string): string {
  const latex = formula
    .replace(/(?<=[\d…])e(−?\d+)/g, "×10^{$1}")
    .replace(subscripts, (script) => `_{${script.normalize("NFKC")}}`)
    .replace(superscripts, (script) => `^{${script.normalize("NFKC")}}`)
    .replaceAll("−", "-")
    .replace(/([^ -~])([a-zA-Z]?)/g, (_, sign: string, letter: string) =>
      [commands[sign] ?? sign, letter].join(letter && " "),
    );
  return latex && `$${latex}$`;
}
