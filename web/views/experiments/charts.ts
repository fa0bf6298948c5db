import { extent, max } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import type { Tone } from "../../draw/palette.js";
import { rectangle } from "../../draw/shapes.js";
import { padded } from "../../draw/viewport.js";
import type { Batch } from "../../model/experiment.js";
import { withPeaks } from "../../model/series.js";
import { type Bar, type Ending, type Measure, type Tally, talliesOf } from "../../model/tallies.js";
import { experimentText } from "../../strings/experiments.js";
import { names } from "../../strings/names.js";
import { roughly } from "../../strings/notation.js";
import { panelText } from "../../strings/panels.js";
import { chart, type Series } from "../chart.js";
import type { Markup } from "../context.js";

const tones = { converged: "muted", stopped: "red" } as const;

/** `among` says which of the batch's runs these are, where that must be said. `kept` names the kept weights, if any. */
export function histogram(
  { measure, ending, bars, mean, standardError }: Tally,
  among: string,
  kept: string | undefined,
  lang: Language,
  open: (run: number) => void,
): TemplateResult {
  const text = experimentText[lang];
  const whole = measure === "updates";
  const spanOf = ({ from, to, pools }: Bar): string =>
    pools
      ? text.orMore(roughly(from, 9))
      : [...new Set([from, to - +whole].map((end) => roughly(end, 9)))].join(" – ");
  const nameOf = (bar: Bar): string => text.bar(spanOf(bar), bar.runs);
  const openBar = (bar?: Bar): void => bar && open(bar.example);
  const barAt = (across = Number.NaN): Bar | undefined =>
    bars.find(({ from, to }) => across >= from && across <= to);

  return html`<div class="stack card">
    <p><b>${text.measures[measure]}${kept && !whole ? names[lang].colon + kept : ""}</b> ${text.summary(roughly(mean), roughly(standardError, 2))}${among}</p>
    ${chart({
      label: text.measures[measure],
      series: [],
      across: text.measures[measure],
      range: [bars[0]?.from ?? 0, bars.at(-1)?.to ?? 1],
      counts: whole,
      height: 210,
      top: max(bars, ({ runs }) => runs),
      cursor: mean,
      pick: (across) => openBar(barAt(across)),
      hover(across) {
        const bar = barAt(across);
        return bar && nameOf(bar);
      },
      marks({ at, sheet }) {
        for (const bar of bars) {
          const [[left, top], [right, bottom]] = [at([bar.from, bar.runs]), at([bar.to, 0])];
          const [width, height] = [right - left - 1.5, Math.max(bottom - top, 1.5)];
          const box = {
            left,
            top: bottom - height,
            width,
            height,
            round: Math.min(2, height / 2, width / 2),
          };
          sheet.path(rectangle(box), { fill: tones[ending], alpha: bar.pools ? 0.35 : 0.7 });
          if (bar.pools)
            sheet.text(spanOf(bar), [right, box.top - 10], { anchor: "end", size: 12 });
        }
      },
    })}
    <details><summary>${text.open}</summary>
      <div class="row">${bars.map((bar) => html`<button type="button" class="chip" @click=${() => openBar(bar)}>${nameOf(bar)}</button>`)}</div>
    </details>
  </div>`;
}

/** The mean against the swept setting, with a bar of one standard error each way. A mean that leaves runs out is ringed. */
export function sweepChart(
  batches: readonly Batch[],
  measure: Measure,
  setting: string,
  lang: Language,
): Markup {
  const text = experimentText[lang];
  const ofRelative = batches[0]?.ofRelative;
  const [least = 0, most = 0] = extent(batches, ({ value }) => value);
  // A relative's η and λ are tried a power of ten at a time.
  const isLogarithmic = ofRelative && least > 0 && most >= 100 * least;
  const placeOf = (value = 0): number => (isLogarithmic ? Math.log10(value) : value);
  const summaries = batches.flatMap((batch) =>
    talliesOf(batch)
      .filter((tally) => tally.measure === measure)
      .map((tally) => ({
        ...tally,
        at: placeOf(batch.value),
        partial: tally.runs < batch.seeds.length,
      })),
  );
  if (summaries.length === 0) return nothing;
  const label = text.meanOf(text.measures[measure]);
  const seriesOf = (ending: Ending): Series => ({
    name: ending === "converged" ? label : ofRelative ? text.statuses.diverged : text.ofStopped,
    points: summaries.filter((each) => each.ending === ending).map(({ at, mean }) => [at, mean]),
    tone: tones[ending],
    dashed: ending === "stopped",
    dots: true,
  });
  const [low, high] = [placeOf(least), placeOf(most)];
  return chart({
    label,
    series: [seriesOf("converged"), seriesOf("stopped")].filter(({ points }) => points.length > 0),
    across: isLogarithmic ? `${setting} (log₁₀)` : setting,
    range: padded(
      [
        [low, high],
        [0, 0],
      ],
      0.05,
    )[0],
    counts: summaries.every(({ at }) => Number.isInteger(at)),
    height: 210,
    top: max(summaries, ({ mean, standardError }) => mean + standardError),
    marks(graph) {
      for (const { at, mean, standardError, partial } of summaries) {
        const ends = [mean - standardError, mean + standardError];
        graph.line(
          ends.map((end) => [at, end]),
          { stroke: "ink", width: 1.5 },
        );
        if (partial) graph.sheet.dot(graph.at([at, mean]), 6, { stroke: "ink", width: 1.5 });
      }
    },
  });
}

/** The errors after each number of updates, averaged over all the runs. `kept` names the kept weights, if any. */
export function curveCharts(
  { curve, testErrors }: Batch,
  kept: string | undefined,
  lang: Language,
): Markup[] {
  const text = experimentText[lang];
  if (!curve) return [];
  const seriesOf = (name: string, field: keyof (typeof curve)[number], tone: Tone): Series => ({
    name,
    points: withPeaks(
      curve.map((errors) => errors[field] ?? 0),
      250,
    ),
    tone,
    dashed: tone === "second",
  });
  const whose = kept ? names[lang].colon + names[lang].keep.last : "";
  const fields = [
    ["training", "keptTraining"],
    ["test", "keptTest"],
  ] as const;
  return fields
    .filter(([last]) => last === "training" || testErrors)
    .map(([last, ofKept]) =>
      chart({
        label: text.curves[last],
        series: [
          seriesOf(text.curves[last] + whose, last, "ink"),
          ...(kept ? [seriesOf(kept, ofKept, "second")] : []),
        ],
        across: panelText[lang].updates,
        range: [0, Math.max(curve.length - 1, 1)],
        height: 210,
      }),
    );
}
