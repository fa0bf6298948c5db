import { range } from "d3-array";
import { encode } from "uqr";
import { subscripts, superscripts } from "../../../notation/symbols.js";
import { exactly } from "../../../strings/notation.js";
import { sheetText } from "../../../strings/sheets.js";
import { markupText } from "../markup.js";
import {
  type Block,
  type Grid,
  inParts,
  type PaperDocument,
  type Section,
  type Table,
  type XY,
} from "./document.js";

/** In characters. The code of a longer address is too fine to scan at its size. */
const longestScanned = 400;

/** Black on white, and sized so that a sheet fits both A4 and Letter. */
const style = `
@page { margin: 14mm 16mm; }
body { max-width: 178mm; margin: auto; color: #000; background: #fff; font: 11pt/1.4 Cambria, "Times New Roman", "Songti SC", SimSun, serif; font-variant-numeric: tabular-nums; }
@media screen { body { padding: 0 1em; } section { padding: 2em 0; } .paged section + section { border-top: 1px dashed #888; } }
.key { font-size: 9.5pt; line-height: 1.3; }
.key section { margin-top: 5mm; }
.key section + section { break-inside: avoid; }
.paged section + section { break-before: page; }
h1 { font-size: 15pt; margin: 0; }
h2 { display: flex; justify-content: space-between; gap: 2em; margin: 0 0 2mm; border-bottom: 0.8pt solid; font-size: 13pt; }
h2 bdi { font-weight: normal; overflow-wrap: anywhere; }
h3 { margin: 5mm 0 0; font-size: 1em; break-after: avoid; }
h3 + p { break-inside: avoid; break-after: avoid; }
p { margin: 2mm 0; }
a { color: inherit; text-decoration: none; }
.link { display: flex; justify-content: space-between; align-items: center; gap: 4mm; break-inside: avoid; font-size: 9pt; }
.link > svg { flex: none; width: 22mm; }
code { overflow-wrap: anywhere; font-size: 9pt; }
sub, sup { line-height: 0; }
.formula { white-space: nowrap; }
.figure { break-inside: avoid; display: flex; justify-content: space-between; align-items: center; gap: 6mm; }
.figure > svg { flex: none; width: 72mm; }
.key .figure > svg { width: 52mm; }
table { margin: 2mm 0; border-collapse: collapse; border-block: 0.8pt solid; text-align: center; }
th, td { padding: 0.3mm 2.5mm; font-weight: normal; }
th { border-bottom: 0.5pt solid; white-space: nowrap; }
tr { break-inside: avoid; }
.blank td, .blank th { border: 0.5pt solid #666; }
.blank td { min-width: 5mm; height: 6.2mm; padding-block: 0; }
.figure .blank { width: 80mm; }
section > table { width: 100%; }
.blanks { display: flex; gap: 6mm; margin-top: 6mm; }
.blanks > span { display: flex; flex: 1; gap: 2mm; white-space: nowrap; }
.blanks > span::after { content: ""; flex: 1; border-bottom: 0.5pt solid; }
`;

/** Scripts become tags, since few printers' fonts have them all. */
function formula(text: string): string {
  const plain = (script: string): string => script.normalize("NFKC");
  const marked = markupText(text)
    .replace(subscripts, (script) => `_{${plain(script)}}`)
    .replace(superscripts, (script) => `^{${plain(script)}}`)
    .replace(/[a-zA-Zŷα-ω]/g, "<i>$&</i>")
    .replace(/_\{(.*?)\}/g, "<sub>$1</sub>")
    .replace(/\^\{(.*?)\}/g, "<sup>$1</sup>");
  return `<span class="formula">${marked}</span>`;
}

const prose = (text: string): string => inParts(text, markupText, formula);

function table({ head, rows, blank }: Table): string {
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${prose(cell)}</${tag}>`).join("")}</tr>`;
  const body = rows.map((cells) => row("td", cells)).join("\n");
  const widths = blank
    ?.map((share) => `<col style="width: ${(100 * share).toFixed(1)}%">`)
    .join("");
  return `<table${widths ? ` class="blank">${widths}` : ">"}<thead>${row("th", head)}</thead><tbody>${body}</tbody></table>`;
}

function grid({ low, high, axes, marks, line }: Grid): string {
  const side = 240;
  const place = ([u, v]: XY): XY => [
    ((u - low) / (high - low)) * side,
    ((high - v) / (high - low)) * side,
  ];
  const segment = (from: XY, to: XY, stroke: string, width: number): string =>
    `<path d="M${place(from)}L${place(to)}" stroke="${stroke}" stroke-width="${width}"/>`;
  const text = ([x, y]: XY, content: string, anchor: string, size = 10): string =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}" font-size="${size}">${markupText(content)}</text>`;
  const rules = range(low, high + 1).map((at) => {
    const pen: [string, number] = at === 0 ? ["#000", 0.9] : ["#bbb", 0.5];
    const [x, y] = place([at, at]);
    return (
      segment([at, low], [at, high], ...pen) +
      segment([low, at], [high, at], ...pen) +
      text([x, side + 13], exactly(at), "middle") +
      text([-5, y + 3.5], exactly(at), "end")
    );
  });
  const points = marks.map(({ at, positive, name }) => {
    const [x, y] = place(at);
    const mark = positive
      ? `<circle cx="${x}" cy="${y}" r="4.5"/>`
      : `<rect x="${x - 4}" y="${y - 4}" width="8" height="8" fill="#fff" stroke="#000" stroke-width="1.3"/>`;
    return mark + text([x + 6, y - 5], name, "start", 13);
  });
  const [originX, originY] = place([0, 0]);
  // An inner picture cuts the line off at the edge of the grid.
  const boundary = line
    ? `<svg width="${side}" height="${side}">${segment(...line, "#000", 1.8)}</svg>`
    : "";
  return `<svg viewBox="-20 -20 ${side + 48} ${side + 38}" aria-hidden="true">${rules.join("")}${boundary}${points.join("")}${text([side + 4, originY + 4], axes[0], "start", 13)}${text([originX, -6], axes[1], "middle", 13)}</svg>`;
}

/** Only a whole address is any use to a camera. */
function link(words: string, address: string): string {
  const canScan = address.startsWith("http") && address.length <= longestScanned;
  const code = canScan ? qrCode(address) : "";
  return `<div class="link"><p>${markupText(words)}<br><a href="${markupText(address)}"><code>${markupText(address)}</code></a></p>${code}</div>`;
}

function qrCode(text: string): string {
  const { data, size } = encode(text, { border: 2 });
  const runs = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      ({ index, 0: run }) => `M${index} ${y}.5h${run.length}`,
    ),
  );
  return `<svg viewBox="0 0 ${size} ${size}" aria-hidden="true"><path d="${runs.join("")}" stroke="#000"/></svg>`;
}

function block(content: Block): string {
  switch (content.kind) {
    case "prose":
      return `<p>${prose(content.text)}</p>`;
    case "heading":
      return `<h3>${markupText(content.text)}</h3>`;
    case "link":
      return link(content.words, content.address);
    case "blanks":
      return `<p class="blanks">${content.labels.map((label) => `<span><span>${prose(label)}</span></span>`).join("")}</p>`;
    case "figure":
      return `<div class="figure"><div>${content.beside.map(block).join("")}</div>${grid(content.grid)}</div>`;
    case "table":
      return table(content);
  }
}

function section({ title, name = "", blocks }: Section): string {
  const heading = `<h2><span>${markupText(title)}</span> <bdi>${markupText(name)}</bdi></h2>`;
  return `<section>${heading}\n${blocks.map(block).join("\n")}</section>\n`;
}

/** A page with no script, to print from a browser. */
export function paperHtml({ lang, title, pageEach, settings, sections }: PaperDocument): string[] {
  return [
    `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markupText(title)}</title>
<style>${style}</style>
<body class="${pageEach ? "paged" : "key"}">
${settings ? `<h1>${markupText(title)}</h1><p>${sheetText[lang].settings} <code>${markupText(settings)}</code></p>` : ""}
`,
    ...sections.map(section),
  ];
}
