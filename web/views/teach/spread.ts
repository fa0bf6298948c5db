// A class's marks at a glance.
import { max, mean, range, rollup } from "d3-array";
import { html, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import { rectangle } from "../../draw/shapes.js";
import { commonestCauses, type Grade } from "../../io/coursework/gradebook/grades.js";
import { gradebookText } from "../../strings/gradebook.js";
import { lapseText } from "../../strings/lapses.js";
import { markingText } from "../../strings/marking.js";
import { roughly } from "../../strings/notation.js";
import { chart } from "../chart.js";
import { when } from "../widgets.js";
import { tallies } from "./tallies.js";

const bars = 10;
const mostCauses = 6;

function histogram(totals: readonly number[], full: number, lang: Language): TemplateResult {
  const text = gradebookText[lang];
  const width = (full || 1) / bars;
  const counts = rollup(
    totals,
    (same) => same.length,
    (total) => Math.min(Math.floor(total / width + 1e-9), bars - 1),
  );
  return chart({
    label: text.spread,
    series: [],
    across: text.mark,
    range: [0, full || 1],
    counts: false,
    height: 190,
    top: max(counts.values()),
    cursor: mean(totals),
    marks({ at, sheet }) {
      for (const bar of range(bars).filter((each) => counts.has(each))) {
        const [[left, top], [right, bottom]] = [
          at([bar * width, counts.get(bar) ?? 0]),
          at([(bar + 1) * width, 0]),
        ];
        sheet.path(rectangle({ left, top, width: right - left - 1.5, height: bottom - top }), {
          fill: "muted",
          alpha: 0.7,
        });
      }
    },
  });
}

export function spread(grades: readonly Grade[], full: number, lang: Language): TemplateResult {
  const text = gradebookText[lang];
  const totals = grades.flatMap(({ total }) => total ?? []);
  if (totals.length === 0) return html`<p role="status">${text.noneGraded}</p>`;
  const causes = commonestCauses(grades)
    .slice(0, mostCauses)
    .map(([cause, students]): [string, number] => [lapseText[lang][cause], students]);
  return html`<p role="status"><b>${text.summary(totals.length, grades.length, roughly(mean(totals) ?? 0, 3), full)}</b></p>
    <div class="givens">
      ${histogram(totals, full, lang)}
      ${when(causes.length > 0, () => html`<div class="stack"><h3>${markingText[lang].commonest}</h3>${tallies(causes, totals.length)}</div>`)}
    </div>`;
}
