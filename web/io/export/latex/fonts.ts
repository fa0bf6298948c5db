// Which program and fonts can print a text.
import type { Language } from "../../../base/language.js";
import { latexNotes } from "../../../strings/latex.js";

/** Chinese, Japanese and Korean, with their punctuation. */
const eastAsian = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff00-\uffef]/gu;
/** What pdfLaTeX has no glyph for. It lacks a few Latin letters too. */
const beyondLatin = /[^\0-ž–—‘’“”…]|[ĦħĸĿŀŉŦŧ]/u;

export interface Fonts {
  program: "pdflatex" | "xelatex";
  preamble: string[];
}

/** ctex's own choice on Linux has no 喆, 玥 or 堃, which are common in names. */
const eastAsianFonts = [
  "\\usepackage[scheme=plain]{ctex}",
  "\\IfFontExistsTF{Noto Serif CJK SC}{\\setCJKmainfont{Noto Serif CJK SC}}{}",
];

/** For Greek, Cyrillic, Vietnamese and signs. It comes with TeX Live and MiKTeX. */
const widerFonts = [
  "\\usepackage{fontspec}",
  "\\setmainfont{DejaVuSerif.ttf}[BoldFont=DejaVuSerif-Bold.ttf, Scale=MatchLowercase]",
];

export function fontsFor(latex: string, lang: Language): Fonts {
  const rest = latex.replace(eastAsian, "");
  const fonts = [
    ...(rest === latex ? [] : eastAsianFonts),
    ...(beyondLatin.test(rest) ? widerFonts : []),
  ];
  // XeLaTeX would otherwise leave a gap in a name, and go on.
  const noGaps = `\\tracinglostchars=3 % ${latexNotes[lang].noGaps}`;
  return fonts.length > 0
    ? { program: "xelatex", preamble: [...fonts, noGaps] }
    : { program: "pdflatex", preamble: ["\\usepackage[T1]{fontenc}", "\\usepackage{lmodern}"] };
}
