import { translated } from "../base/language.js";

/** Comments in exported LaTeX. */
export const latexNotes = translated(
  {
    needsXelatex: "Compile with XeLaTeX, with these lines in the preamble:",
    noGaps: "Stop at a character that these fonts lack. Then name a font that has it.",
  },
  {
    needsXelatex: "请用 XeLaTeX 编译，并在导言区加入以下几行：",
    noGaps: "字体缺字时报错。此时请改用含有该字的字体。",
  },
);
