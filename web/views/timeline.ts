import { max, pairs } from "d3-array";
import { html, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { tally } from "../base/language.js";
import { controlText } from "../strings/controls.js";
import type { Needs } from "./context.js";
import { slid } from "./widgets.js";

export type TimelineNeeds = Needs<"run" | "transport" | "comparison" | "motion" | "outline">;

/** Of the height, so that a step with no mistakes has a bar too. */
const lowestBar = 0.08;

/** A bar for each update, or each stretch of a long run, as high as its mistakes are many. */
function bars({ run, outline }: TimelineNeeds, last: number): TemplateResult[] {
  const { samples } = outline;
  // Zero weights get everything wrong, and would dwarf the rest.
  const most = 1.3 * (max(samples.slice(1), ({ errors }) => errors) || 1);
  const stretches = pairs([...samples.map(({ updates }) => updates), last + 1]);
  const known = samples.at(-1)?.updates === last ? stretches : stretches.slice(0, -1);
  return known.map(([from, to], at) => {
    const height = Math.min(lowestBar + (samples[at]?.errors ?? 0) / most, 1);
    const { updates } = run.now;
    const when = updates < from ? "ahead" : updates < to ? "here" : "past";
    const share = (steps: number): string => `${(100 * steps) / (last + 1)}%`;
    return svg`<rect class=${when} x=${share(from)} width=${share(0.86 * (to - from))} y="${100 * (1 - height)}%" height="${100 * height}%" rx="2" />`;
  });
}

/** The cycle as a band, and where each pinned run parts from this one. */
function landmarks({ run, comparison }: TimelineNeeds, last: number): TemplateResult {
  const { cycle } = run.extent;
  const at = (updates: number): string => `${(100 * updates) / (last + 1)}%`;
  const partings = comparison.pinned.flatMap((pinned) => comparison.parting(pinned)?.update ?? []);
  return svg`${cycle && svg`<rect class="cycle" x=${at(cycle.start)} width=${at(cycle.length + 1)} y="108%" height="3" rx="1.5" />`}
    ${partings.map((updates) => svg`<line class="parting" x1=${at(updates)} x2=${at(updates)} y2="100%" />`)}`;
}

/** The mistakes over the run, as a slider. */
export function timeline(context: TimelineNeeds): TemplateResult {
  const { transport, run, motion, lang } = context;
  const text = controlText[lang];
  const { updates } = run.now;
  const last = run.extent.updates;
  const scrub = (event: Event): void => {
    motion.stir();
    transport.seek(slid(event));
  };
  const known = run.extent.ending === "running" ? "…" : tally(last);
  // The unseen thumb is as wide as a bar, so that a click lands on the bar under it.
  return html`<div class="timeline" .style=${`--thumb:${100 / (last + 1)}%`}>
      <svg aria-hidden="true">${bars(context, last)} ${landmarks(context, last)}</svg>
      <input type="range" title=${text.mistakesOverRun} aria-label=${text.timeline} aria-valuetext=${text.position(updates, last)}
        min="0" max=${Math.max(last, 1)} .value=${live(String(updates))} @input=${scrub}>
    </div>
    <span class="counter" aria-hidden="true" .style=${`min-width:${2 * known.length + 9}ch`}>${text.counter(tally(updates), known)}</span>`;
}
