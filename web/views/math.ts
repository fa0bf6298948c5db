import { html, mathml, type TemplateResult } from "lit";
import { subscripts, superscripts } from "../notation/symbols.js";

const tokens = /⟦[^|]*\||(?:−|(?<=^|= )\+)?\d+(?:\.\d+)?…?(?:e−?\d+)?|"[^"]*"|− |\S\p{M}*/gu;
const breaksBefore = /^(?:[=←≤≥≠<>+≈]|− )$/;
/** In atoms. Keeps "b = 1" on one line. */
const shortestPiece = 3;
/** In atoms. Any more would push a result off the line of a phone. */
const longestPiece = 14;
/** In characters. A longer vector would not fit the line of a phone, so it alone may wrap. */
const longestVector = 26;
/** In characters. Keeps (w·x + b) on one line, and lets a worked sum wrap. */
const longestFactor = 12;
/** What may not begin a line. */
const closing = /^[,.:;?)，。：；、？）]*/;

/** In ems. Products sit closer than sums, so that the eye groups them. */
const spacing: Record<string, [number, number]> = {
  ",": [0, 0.25],
  Σ: [0.12, 0.12],
  "×": [0.08, 0.08],
  "·": [0.1, 0.1],
};

/** Reads one atom with its scripts from the front of `rest`. */
function scripted(rest: string[]): TemplateResult {
  const descends = /^[yŷpf]$/.test(rest[0] ?? "") ? "descends" : "";
  const base = atom(rest);
  const [below, above] = ["_", "^"].map((mark) => rest[0] === mark && rest.shift() && atom(rest));
  if (below && above) return mathml`<msubsup>${base}${below}${above}</msubsup>`;
  if (below) return mathml`<msub class=${descends}>${base}${below}</msub>`;
  return above ? mathml`<msup>${base}${above}</msup>` : base;
}

function atom(rest: string[]): TemplateResult {
  const token = rest.shift() ?? "";
  if (token === "{") {
    const inner: TemplateResult[] = [];
    while (rest.length > 0 && rest[0] !== "}") inner.push(scripted(rest));
    rest.shift();
    return mathml`<mrow>${inner}</mrow>`;
  }
  if (/^[−+]?\d/.test(token)) return mathml`<mn>${token}</mn>`;
  if (token.startsWith('"'))
    return mathml`<mtext>${token.slice(1, -1).replaceAll(" ", "\u00a0")}</mtext>`;
  if (/\p{Ll}|[A-Z]/u.test(token)) return mathml`<mi>${token}</mi>`;
  // WebKit draws nothing for an arrow that may stretch.
  if (breaksBefore.test(token))
    return mathml`<mo form="infix" stretchy="false">${token.trim()}</mo>`;
  const [before, after] = spacing[token] ?? [0, 0];
  return mathml`<mo stretchy="false" lspace="${before}em" rspace="${after}em">${token}</mo>`;
}

/** Unicode's scripts as `_{…}` and `^{…}`. */
function withMarkedScripts(formula: string): string {
  return formula
    .replace(subscripts, (script) => `_{${script.normalize("NFKC")}}`)
    .replace(superscripts, (script) => `^{${script.normalize("NFKC")}}`);
}

const isTag = (token: string): boolean => /^[⟦⟧]/.test(token);

/** What stands in the brackets that the tokens begin with, if they do. */
function bracketed(rest: readonly string[]): string[] | undefined {
  const plain = rest.filter((token) => !isTag(token));
  if (!/^[([]$/.test(plain[0] ?? "")) return undefined;
  return plain.slice(
    0,
    plain.findIndex((token) => /^[)\]]$/.test(token)),
  );
}

const opensVector = (rest: readonly string[]): boolean => !!bracketed(rest)?.includes(",");

/** Whether the tokens begin with brackets whose contents are short enough to keep on one line. */
function opensGroup(rest: readonly string[]): boolean {
  const inside = bracketed(rest)
    ?.join("")
    .replace(/[_^{}]/g, "");
  return !!inside && inside.length <= (inside.includes(",") ? longestVector : longestFactor);
}

/** Marks a part of a formula with classes, and with the name of what it came from. */
export function tagged(text: string, source: string, ...classes: string[]): string {
  return `⟦${[source, ...classes].join(" ")}|${text}⟧`;
}

interface Atom {
  markup: TemplateResult;
  tag?: string;
}

function withTags(atoms: readonly Atom[]): TemplateResult[] {
  const starts = [...atoms.keys()].filter(
    (at) => at === 0 || atoms[at]?.tag !== atoms[at - 1]?.tag,
  );
  return starts.map((start, at) => {
    const run = atoms.slice(start, starts[at + 1]).map(({ markup }) => markup);
    const [source, ...classes] = atoms[start]?.tag?.split(" ") ?? [];
    return source
      ? mathml`<mrow class=${classes.join(" ")} data-source=${source}>${run}</mrow>`
      : mathml`${run}`;
  });
}

/**
 * MathML from a terse notation: scripts in Unicode or after `_` and `^`, braces to group, quotes for
 * upright words, and `tagged` parts. A minus with no space after it is a sign. Browsers do not wrap
 * MathML, so a formula comes in pieces that may wrap between them, though not within a vector or
 * before its `punctuation`.
 */
export function math(formula: string, punctuation = ""): TemplateResult {
  const rest: string[] = withMarkedScripts(formula).match(tokens) ?? [];
  const sides: Atom[][][] = [[[]]];
  let inGroup = false;
  let tag: string | undefined;
  const piece = (): Atom[] => sides.at(-1)?.at(-1) ?? [];
  const wrapHere = (opensSide = false): void => {
    if (inGroup || piece().length <= shortestPiece) return;
    if (opensSide) sides.push([[]]);
    else sides.at(-1)?.push([]);
  };
  while (rest.length > 0) {
    const token = rest[0] as string;
    if (isTag(token)) {
      tag = rest.shift()?.slice(1, -1) || undefined;
      continue;
    }
    // "≤ 0" stays with its number, if there is room.
    const mayBreak = rest.length > 2 || piece().length > longestPiece;
    if (breaksBefore.test(token) && mayBreak) wrapHere(token === "=");
    inGroup = opensGroup(rest) || (inGroup && !/^[)\]]$/.test(token));
    piece().push({ markup: scripted(rest), tag });
    if (token === "," || (token === "×" && opensVector(rest))) wrapHere();
  }
  const drawn = (atoms: Atom[]): TemplateResult =>
    html`<span><math>${withTags(atoms)}</math>${atoms === piece() ? punctuation : ""}</span><wbr>`;
  return html`<span class="math">${sides.map((side) => html`<span>${side.map(drawn)}</span>`)}</span>`;
}

/** Text with formulas between dollar signs. */
export function prose(text: string): (string | TemplateResult)[] {
  return text.split("$").map((part, at, parts) => {
    if (at % 2 === 1) return math(part, parts[at + 1]?.match(closing)?.[0]);
    return at === 0 ? part : part.replace(closing, "");
  });
}

/** A column's heading. Not MathML, which gives a screen reader no name for the column. */
export function heading(symbols: string): TemplateResult {
  return html`<var>${symbols}</var>`;
}
