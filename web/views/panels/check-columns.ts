// What Check left out of its table, and the controls that read a whole column of the text anew.

import { html, type TemplateResult } from "lit";
import {
  type Account,
  type LogColumn,
  type LogLine,
  type LogOptions,
  lengthOf,
  type Meaning,
  meanings,
} from "../../io/log/index.js";
import { checkText } from "../../strings/check.js";
import { abridged, shortened } from "../../strings/notation.js";
import type { Needs } from "../context.js";
import { checkbox, select, when } from "../widgets.js";

type ReadingNeeds = Needs<"run">;

const mostColumnsShown = 40;

/** "2, 5–7", numbered from 1. */
function passedOver(lines: LogLine[]): string {
  const spans: [number, number][] = [];
  for (const [at, { role, text }] of lines.entries()) {
    if (role !== "ignored" || !text.trim()) continue;
    const before = spans.at(-1);
    if (before?.[1] === at) before[1] = at + 1;
    else spans.push([at + 1, at + 1]);
  }
  return abridged(spans, 12, ([from, to]) => (from === to ? `${from}` : `${from}–${to}`)).join(
    ", ",
  );
}

/** A vector can be only what is as long as it is. One number can be anything, or a part of it. */
function meaningsFor({ sample: { length }, meaning }: LogColumn, { run }: ReadingNeeds): Meaning[] {
  const sizes = { dimensions: run.points.dimensions, points: run.size };
  const fits = (name: Meaning): boolean =>
    name === "other" || name === "unread" || lengthOf(name, sizes) === length;
  return meanings.filter(
    (name) => name === meaning || fits(name) || (length === 1 && name !== "gram"),
  );
}

export function columnMeanings(
  context: ReadingNeeds,
  { lines, columns, unchecked, base, biasFirst }: Account,
  corrections: LogOptions,
  correct: (patch: LogOptions) => void,
): TemplateResult {
  const text = checkText[context.lang];
  const { symbols, threshold } = context.run.notation;
  const words = { ...text.meanings, w: symbols.w, b: threshold ? "b" : symbols.b, alpha: "α" };
  const control = ([id, column]: [number, LogColumn]): TemplateResult =>
    select(
      text.column(
        column.line + 1,
        shortened(`${column.title} ${column.sample.join(" ")}`.trim(), 28),
      ),
      column.meaning,
      meaningsFor(column, context).map((name) => [name, words[name]] as const),
      (meaning) => correct({ columns: { ...corrections.columns, [id]: meaning } }),
    );
  // Those that hold up the verdict come first, and stay there once they are corrected.
  const isUrgent = ([id, { meaning }]: [number, LogColumn]): number =>
    Number(meaning === "unread" || id in (corrections.columns ?? {}));
  const shown = [...columns.entries()].sort((one, other) => isUrgent(other) - isUrgent(one));
  const isAsked = shown.some(isUrgent) || Object.keys(corrections).length > 0;
  const ignored = passedOver(lines);
  return html`${when(ignored, () => html`<p class="note">${text.passedOver}${ignored}</p>`)}
    ${when(unchecked.length > 0, () => html`<p class="note">${text.unchecked}${shortened(unchecked.slice(0, 30).join(", "), 60)}</p>`)}
    <details ?open=${isAsked}><summary>${text.columns}</summary>
      <div class="row">
        ${shown.slice(0, mostColumnsShown).map(control)}
        ${when(base !== undefined, () => checkbox(text.fromZero, base === 0, (on) => correct({ base: on ? 0 : 1 })))}
        ${when(biasFirst !== undefined, () => checkbox(text.biasFirst, biasFirst === true, (on) => correct({ biasFirst: on })))}
      </div>
    </details>`;
}
