// What printing and pasting put around the numbers of a log, taken away.

import { sum } from "d3-array";
import type { Job } from "../../base/slices.js";
import { minusSigns, unsigned } from "../../base/written-number.js";
import { liHangSymbols, type Symbols } from "../../notation/symbols.js";
import { withAsciiMarks } from "../literals.js";
import { withDigits } from "./spelled.js";

export const number = String.raw`(?:-?${unsigned}|-?\b(?:nan|inf(?:inity)?)\b)`;
const numbers = new RegExp(number, "g");

export const numbersOf = (text: string): string[] => text.match(numbers) ?? [];

/** Whether a line has numbers and no words. */
export const isBare = (text: string): boolean =>
  /\d/.test(text) && !/\p{L}/u.test(text.replace(/\de/g, ""));

type Rewriting = [pattern: RegExp, replacement: string];

/** Each is applied in turn, to text in lower case. */
const decorations: Rewriting[] = [
  // Colours, addresses, dates, times of day, file positions and a notebook's prompts.
  [/\p{Cc}\[[\d;]*m|\(0x[\da-f]+\)|\bat 0x[\da-f]+/gu, ""],
  [/\b\d{4}[-/]\d\d?[-/]\d\d?t?|(?<![\d.])\d\d?:\d\d:\d\d(?:[.,]\d+)?z?/g, " "],
  [/\.(?:py|m|r|c|cpp|java):\d+|^\s*(?:in|out) ?\[\d+\]:|\bcolumns? \d+(?: \w+ \d+)?$/g, " "],
  // Arithmetic that we do not do.
  [/--(?=\d)(?<!---)|√|(?<=\d)π/g, " nan "],
  // The letter of a part of the question, which is not α or b.
  [/^\s*\(?[a-h]\)(?! ?=)/g, " "],
  // LaTeX, and the escapes of Markdown.
  [/^.{0,200}\\(?:begin|end|usepackage)\{.*|\\(?:left|right|hline|mathbf)|\\\\/g, " "],
  [/\\cdot ?/g, "·"],
  [/\\delta ?/g, "δ"],
  [/\\hat\{y\}/g, "ŷ"],
  [/[$\\]|[_^]\{(in?|\*)\}/g, "$1"],
  // Python's types, R's column and row marks, transposes, and the endings of 1st and 2nd.
  [/(?:np|numpy)\.[a-z]{1,7}\d{0,3}\(([^()]{0,40})\)/g, " $1 "],
  [/fraction\((-?\d+), ?(\d+)\)/g, " $1/$2 "],
  [/,? ?(?:dtype|requires_grad|grad_fn|device)=[^\s,)]+|\[,\d+\]|\[\d+,\]/g, " "],
  [/(?:np\.)?\b(?:array|tensor|matrix|list|c)(?=\()/g, " "],
  [/(?<=[\])])\^?\{?t\b\}?|(?<=\d)(?:st|nd|rd|th)\b/g, " "],
  [/(?<=\d) \/ (?=\d)/g, "/"],
  // The suffix of a float in C and Java.
  [/(?<=\d\.\d{1,20})f\b/g, ""],
  // The limit in "epoch 3/50".
  [/(?<=(?:epoch|pass|iter|iteration)[ :[]{1,3}\d{1,9})\/\d+/g, ""],
];

/** A course's own letters, as the words that mean the same in every course. */
function lettersOf(symbols: Partial<Symbols>): Rewriting[] {
  return (["net", "target", "output", "x"] as const).flatMap((name): Rewriting[] => {
    const letter = symbols[name]?.normalize("NFKC").replace("*", "\\*");
    if (!letter || letter === liHangSymbols[name]) return [];
    return [[new RegExp(`(?<![a-z^])${letter}(?![a-z])`, "g"), name]];
  });
}

const rewritings: Rewriting[] = [
  // w[0], x^(1) and α_{2} are w0, x1 and α2.
  [/(?<![a-z])([wxabαθ]|weights?|theta|alpha)[_^]?[[({]{1,2}(\d+)[\])}]{1,2}/g, "$1$2"],
  // w1 = w2 = 1 gives both their value.
  [/(?<![a-z])([wα]\d+) ?= ?(?=(?:[wα]\d+ ?= ?){1,20}(-?[\d./]+))/g, "$1 = $2, "],
  // An expression for the score names neither w nor b.
  [
    /(?:np\.)?dot\(\w{1,8}, ?\w{1,8}\)(?: ?\+ ?b\b)?|(?<![a-z])(?:w|θ|theta)(?:\^?t)? ?[·⋅*._@]? ?x(?:_?i)?(?![a-z\d])(?: ?[-+] ?(?:b|(?:θ|theta)0?)(?![a-z]))?/g,
    " score ",
  ],
  [/(?<=[\])]) ?[·⋅*] ?x ?(?:\+|(-)) ?/g, " b = $1"],
  // Nor does a line that is solved for its second coordinate.
  [
    /(?<![a-z])(?:x2|y) ?= ?(-?[\d.]*) ?[·*]? ?x1? ?[-+] ?(-?[\d.]+)(?![\d.]| ?[·*]? ?[xy])/g,
    " slope $1 slope $2 ",
  ],
  // Commas group the digits of a count: alone on its line, or beside its name.
  [
    /(?<=(?:^|updates|iterations|steps|count|次数)[ :=为]{0,4})(\d{1,3}),(\d{3})(?:,(\d{3}))?(?=\s*$|[.;,]\s|\.$)|(?<![\d.,])(\d{1,3}),(\d{3})(?= ?(?:updates|iterations|steps|mistakes|次))/g,
    "$1$2$3$4$5",
  ],
];

const variable = String.raw`(?:x_?\d+|[xy])\b`;
const factor = String.raw`\(?-?${unsigned}\)?`;
const constant = String.raw`${factor}(?![\d.]| ?[·*]? ?[xy])`;
// In "-1 x1 + x2" the -1 is a column of its own, since the second term has no such space.
const sums = [`(?:${factor}(?: ?[·*] ?)?|-)?${variable}`, `${factor} ${variable}`].map(
  (term) => `${term}(?: ?[-+] ?${term}){1,200}`,
);
const linearForm = new RegExp(
  String.raw`(?<![\w.])(?:${constant}(?: ?\+ ?| - )|(?<=(?:^|[\t|&=(]) ?)${constant} (?=-))?(?:${sums.join("|")})(?: ?[-+] ?${constant})?(?: ?= ?-?${unsigned}(?![\d.]| ?[·*]? ?[xy]))?`,
  "g",
);

export const negated = (text: string): string =>
  text.startsWith("-") ? text.slice(1) : +text === 0 ? text : `-${text}`;

/** 3x1 + 3x2 - 1, or 3x1 + 3x2 = 1, as the weights that it shows. */
function weightsOfForm(form: string, dimensions: number): string {
  const [left = "", right = "0"] = form.replace(/[ ()·*_]/g, "").split("=");
  const terms = left
    .replaceAll("--", "+")
    .split(/(?<![e+])(?=[-+])/)
    .map((part) => part.replace("+", "").split(/(?=[xy])/));
  const w = new Map<number, string>();
  for (const parts of terms.filter((term) => /[xy]/.test(term.join()))) {
    const [factor = ""] = parts.slice(0, -1);
    const name = parts.at(-1) as string;
    w.set(name === "y" ? 2 : Number(name.slice(1) || 1), /\d/.test(factor) ? factor : `${factor}1`);
  }
  const from = w.has(0) ? 0 : 1;
  const coefficients = Array.from({ length: dimensions }, (_, j) => w.get(from + j) ?? "0");
  const isWhole =
    w.size === form.match(/[xy]/g)?.length && [...w.keys()].every((j) => j < from + dimensions);
  const own = terms.find((parts) => !/[xy]/.test(parts.join()))?.[0];
  // A sum that has its constant and equals something more is a score.
  const rest = own && +right !== 0 ? `score ${right} ` : "";
  const b = own ?? negated(right);
  return isWhole ? ` w = [${coefficients.join(" ")}] constant = ${b} ${rest}` : form;
}

/** w = -(1, 1) is w = (-1, -1). */
const negatedVector = /(?<== ?)- ?[[(]([-\d\s.,/]+)[\])]/g;

/** The line beneath our own tables. Its sum can be checked. */
const updatesByPass = /(?:updates in each pass|各轮的更新次数): ?([\d, ]+)(\.{3}.*)?/;

/** A typeset minus may stand apart from its number. A long dash is one only there. */
const minusBeforeNumber = new RegExp(String.raw`[${minusSigns}—] ?(?=[\d.])`, "g");

function plain(line: string, dimensions: number, letters: Rewriting[]): string {
  // Past two spaces a gap says no more, and patterns would go back over it again and again.
  let text = line.normalize("NFKC").replace(/\s{200,}| {3,}/g, "  ");
  text = withAsciiMarks(text.replace(minusBeforeNumber, "-"));
  text = withDigits(text.toLowerCase());
  text = text.replace(negatedVector, (_, entries) => `(${entries.replace(numbers, negated)})`);
  text = text.replace(updatesByPass, (_, counts: string, isCut) =>
    isCut ? "" : `total ${sum(numbersOf(counts), Number)} updates`,
  );
  for (const [pattern, replacement] of [...decorations, ...letters, ...rewritings])
    text = text.replace(pattern, replacement);
  // R begins a line with the place of its first entry. With one feature, that could be w.
  if (dimensions > 1) text = text.replace(/^\s*\[\d+\](?= +\S)/, " ");
  return text.replace(linearForm, (form) => weightsOfForm(form, dimensions));
}

/** The Gram matrix of our own sheets has a point at the head of each row and column. */
function withGramUntitled(texts: string[]): string[] {
  const at = texts.findIndex((text) => /^\W*g(?:\W+x\d+)+\W*$/.test(text));
  const rows = numbersOf(texts[at] ?? "").length;
  return texts.map((text, k) =>
    k === at ? "gram" : k > at && k <= at + rows ? text.replace(/^\W*x\d+/, "") : text,
  );
}

/** The lines, with only their names and numbers. */
export function* plainLines(
  lines: string[],
  dimensions: number,
  symbols: Partial<Symbols> = {},
): Job<string[]> {
  const letters = lettersOf(symbols);
  const texts: string[] = [];
  // MATLAB prints a common factor above the numbers that it scales.
  let exponent = "";
  for (const line of lines) {
    const text = line.trim() && plain(line, dimensions, letters);
    const scale = /^\s*1\.0(e[-+]\d+) \*\s*$/.exec(text);
    exponent = scale?.[1] ?? (/\p{L}/u.test(text) ? "" : exponent);
    texts.push(scale ? "" : exponent ? text.replace(numbers, `$&${exponent}`) : text);
    yield texts.length / lines.length;
  }
  return withGramUntitled(texts);
}
