import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Language } from "../../base/language.js";
import { featureAxes, Graph, spanning } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { themePalette } from "../../draw/palette.js";
import { drawPoints } from "../../draw/points.js";
import { drawSheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import { SvgPen } from "../../draw/svg-pen.js";
import { pointsOf } from "../../engine/data.js";
import { sample, sampleLines } from "../../io/program/sample.js";
import { programPageText } from "../../strings/program.js";
import { suppositionText } from "../../strings/supposition.js";

const size = [440, 270] as const;

function picture(lang: Language): Element {
  const lines = [
    { name: programPageText[lang].rightLine, line: sample.expected, style: styles.boundary },
    { name: suppositionText[lang].line, line: sample.got, style: styles.supposed },
  ];
  const axes = { ...featureAxes, bounds: spanning(-2, 5, -1, 3), keys: lines, fills: true };
  const pen = new SvgPen(...size, themePalette);
  drawSheet(pen, size, (sheet) => {
    const graph = new Graph(sheet, sheet.box, axes);
    for (const { line, style } of lines) drawLine(graph, line, style);
    drawPoints(graph, pointsOf(sample.data));
  });
  pen.root.setAttribute("aria-hidden", "true");
  return pen.root;
}

/** A failure as the checker prints it, and as its link then draws it. */
export function sampleReport(lang: Language): TemplateResult {
  const text = programPageText[lang];
  return html`<section class="card stack sample" aria-label=${text.sample}>
    <h2>${text.sample}</h2>
    <p class="note">${text.sampleOf}</p>
    <div class="printed">${sampleLines(lang).map((line) => html`<samp>${line}</samp>`)}</div>
    <div class="chart" role="img" aria-label=${text.samplePicture}>${guard([lang], () => picture(lang))}</div>
  </section>`;
}
