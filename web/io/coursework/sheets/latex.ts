import { max, sum } from "d3-array";
import { finish } from "../../../base/slices.js";
import { latexMath } from "../../../notation/latex.js";
import type { Heading } from "../../../notation/tables/table.js";
import { sheetText } from "../../../strings/sheets.js";
import { latexText } from "../../export/escape.js";
import { fontsFor } from "../../export/latex/fonts.js";
import { latexTable, type Room } from "../../export/latex/table.js";
import { headingWidth, widestTerm } from "../../export/latex/width.js";
import {
  type Block,
  type Grid,
  inParts,
  type PaperDocument,
  type Section,
  type Table,
  type XY,
} from "./document.js";

/** TeX breaks a formula after an operator, but not of its own accord within a vector. */
const breakable = (formula: string): string =>
  latexMath(formula).replaceAll(", ", ",\\allowbreak ");
const prose = (text: string): string => inParts(text, latexText, breakable);

/** A4 within the margins, and the part of it that a grid leaves, where nothing can break. */
const acrossPage: Room = { width: 50, lines: 40 };
const besideGrid: Room = { width: 27.5, lines: Infinity };

const formulaIn = (cell: string): string => cell.replaceAll("$", "");
const headingIn = (cell: string): Heading => ({
  text: formulaIn(cell),
  words: !cell.includes("$"),
});

function printedTable({ head, rows, naming = 1 }: Table, room: Room): string {
  const contents = {
    head: head.map(headingIn),
    rows: rows.map((cells) => ({ cells: cells.map(formulaIn) })),
    naming,
  };
  return finish(latexTable(contents, room)).join("");
}

/** Each column has room for what is printed in it, and its share of the rest of the line. */
function blankTable({ head, rows }: Table, shares: number[], room: Room): string {
  const leasts = head.map((heading, at) => {
    const printed = max(rows, (cells) => widestTerm(formulaIn(cells[at] ?? ""))) ?? 0;
    return Math.max(headingWidth(headingIn(heading)), printed);
  });
  const columns = shares.map((share, at) => {
    // Each also has a rule, and padding on both sides.
    const ems = (leasts[at] as number) - share * sum(leasts, (least) => least + 0.5);
    const width = `${share.toFixed(4)}\\linewidth+${ems.toFixed(2)}em`;
    return `>{\\centering\\arraybackslash}p{\\dimexpr${width}}|`;
  });
  const line = (cells: string[]): string =>
    `\\rule[-2mm]{0pt}{6.4mm}${cells.map(prose).join(" & ")} \\\\ \\hline`;
  const breaks = room === acrossPage;
  const environment = breaks ? "longtable" : "tabular";
  return [
    `{\\setlength{\\tabcolsep}{0.2em}\\begin{${environment}}{|${columns.join("")}}`,
    `\\hline ${head.map(prose).join(" & ")} \\\\ \\hline${breaks ? " \\endhead" : ""}`,
    ...rows.map(line),
    `\\end{${environment}}}`,
  ].join("\n");
}

function grid({ low, high, axes, marks, line }: Grid): string {
  const at = ([u, v]: XY): string => `(${Number(u.toFixed(3))},${Number(v.toFixed(3))})`;
  const [corner, opposite] = [at([low, low]), at([high, high])];
  const unit = `${(56 / (high - low)).toFixed(2)}mm`;
  const points = marks.map(
    ({ at: place, positive, name }) =>
      `\\node[${positive ? "circle, fill" : "draw, thick, fill=white"}, inner sep=0pt, minimum size=2mm, label={[inner sep=1pt]45:${latexMath(name)}}] at ${at(place)} {};`,
  );
  return [
    `\\begin{tikzpicture}[x=${unit}, y=${unit}]`,
    `\\draw[black!25, step=1] ${corner} grid ${opposite};`,
    `\\draw (${low},0) -- (${high},0) node[right] {${latexMath(axes[0])}} (0,${low}) -- (0,${high}) node[above] {${latexMath(axes[1])}};`,
    `\\foreach \\n in {${low},...,${high}} \\path[font=\\scriptsize] (\\n,${low}) node[below] {$\\n$} (${low},\\n) node[left] {$\\n$};`,
    ...(line
      ? [
          `\\begin{scope} \\clip ${corner} rectangle ${opposite}; \\draw[very thick] ${line.map(at).join(" -- ")}; \\end{scope}`,
        ]
      : []),
    ...points,
    "\\end{tikzpicture}",
  ].join("\n");
}

function addressed(words: string, address: string): string {
  const breakingAddress = latexText(address).replaceAll("\\&", "\\&\\allowbreak ");
  return `{\\small\\raggedright ${latexText(words)} \\ttfamily ${breakingAddress}\\par}`;
}

function block(content: Block, room = acrossPage): string {
  switch (content.kind) {
    case "prose":
      return prose(content.text);
    case "heading":
      return `\\filbreak\\medskip\\textbf{${latexText(content.text)}}\\nopagebreak`;
    case "link":
      return addressed(content.words, content.address);
    case "blanks":
      return `\\bigskip ${content.labels.map((label) => `${prose(label)} \\hrulefill`).join("\\quad ")}`;
    case "figure":
      return `\\begin{minipage}{\\dimexpr\\linewidth-80mm}\\setlength{\\parskip}{2mm}
${content.beside.map((each) => block(each, besideGrid)).join("\n\n")}
\\end{minipage}\\hfill\\begin{minipage}{76mm}\\raggedleft
${grid(content.grid)}
\\end{minipage}`;
    case "table":
      return content.blank ? blankTable(content, content.blank, room) : printedTable(content, room);
  }
}

function section({ title, name = "", blocks }: Section): string {
  const heading = `{\\large\\raggedleft\\textbf{${latexText(title)}}\\hfill\\mbox{}${latexText(name)}\\par}\\nobreak\\smallskip\\hrule\\nobreak`;
  return [heading, ...blocks.map((each) => block(each))].join("\n\n");
}

/** A whole document. It is for pdfLaTeX, unless its words or names need XeLaTeX. */
export function paperLatex({ lang, title, pageEach, settings, sections }: PaperDocument): string[] {
  const bodies = sections.map(section);
  const { program, preamble } = fontsFor(bodies.join(""), lang);
  const heading = (given: string): string =>
    `{\\Large\\textbf{${latexText(title)}}\\par}\n${addressed(sheetText[lang].settings, given)}\\bigskip\n\n`;
  return [
    `% !TeX program = ${program}
\\documentclass[a4paper]{article}
${preamble.join("\n")}
\\usepackage[margin=16mm]{geometry}
\\usepackage{array, longtable, tikz}
\\setlength{\\parindent}{0pt}
\\setlength{\\parskip}{2mm}
\\setlength{\\emergencystretch}{6em}
\\setlength{\\LTpre}{3mm}
\\setlength{\\LTpost}{1mm}
\\renewcommand{\\arraystretch}{1.2}
\\pagestyle{empty}
\\begin{document}

${settings ? heading(settings) : ""}`,
    ...bodies.map((body) => `${body}\n\n${pageEach ? "\\newpage" : "\\bigskip\\filbreak"}\n\n`),
    "\\end{document}\n",
  ];
}
