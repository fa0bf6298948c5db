import { isDebian, isRoot, provide } from "./debian.mjs";
import { findProgram, stop } from "./shell.mjs";

/** conda-forge's TeX has no LaTeX, and Debian's works only once it is installed, which takes root. */
const packages = [
  "texlive-xetex",
  "texlive-pictures",
  "texlive-lang-chinese",
  "lmodern",
  "fonts-dejavu-core",
  "fonts-noto-cjk",
  "poppler-utils",
];

/** What compiles the exported LaTeX, and reads the PDF. */
export function ensureTex() {
  if (isDebian() && isRoot()) provide(packages);
  if (["pdflatex", "xelatex", "pdftotext"].every((program) => findProgram(program))) return;
  stop(`The tests need TeX Live and Poppler. On Debian or Ubuntu, install ${packages.join(" ")}.`);
}
