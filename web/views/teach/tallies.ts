import { html, type TemplateResult } from "lit";
import { count } from "../../base/language.js";

/** Counts of students, each with a bar for its share of them all. */
export function tallies(
  counts: readonly [label: string, students: number][],
  all: number,
): TemplateResult {
  return html`<ul class="tallies">${counts.map(
    ([label, students]) =>
      html`<li><b>${count(students)}</b><i .style=${`width:${(100 * students) / all}%`}></i><span>${label}</span></li>`,
  )}</ul>`;
}
