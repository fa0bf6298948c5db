import { html, type TemplateResult } from "lit";
import type { XY } from "../../draw/shapes.js";
import type { Sample } from "../../engine/trace.js";
import { updatesByPass } from "../../model/series.js";
import { lossSymbols } from "../../notation/rule.js";
import { classText } from "../../strings/classes.js";
import { names } from "../../strings/names.js";
import { panelText } from "../../strings/panels.js";
import { relativeText } from "../../strings/relatives.js";
import { variantText } from "../../strings/variants.js";
import { type Chart, chart, type Series } from "../chart.js";
import type { Needs } from "../context.js";
import { when } from "../widgets.js";
import type { Panel } from "./panel.js";

type ProgressNeeds = Needs<"run" | "attention" | "transport" | "layout" | "sampling">;

/** Of the many points of a batch update. */
const mostLit = 12;

/** The updates that a chart may show. */
export function lastShown({ run, layout }: Needs<"run" | "layout">): number {
  return layout.hidesEnding ? run.now.updates : run.extent.updates;
}

/** Makes a chart against updates follow the timeline, and share the highlight. */
export function onTimeline(
  context: ProgressNeeds,
): Pick<Chart, "across" | "cursor" | "pick" | "hover"> {
  const { run, transport, attention, layout, lang } = context;
  const nearest = (across: number): number => Math.min(Math.round(across), lastShown(context));
  return {
    across: panelText[lang].updates,
    cursor: run.now.updates,
    pick: (across) => layout.shows("transport") && transport.seek(nearest(across)),
    hover(across = 0) {
      attention.pointAt(...run.trace.at(nearest(across)).points.slice(0, mostLit));
      return undefined;
    },
  };
}

export function seriesOf(samples: readonly Sample[], field: keyof Sample): XY[] {
  return samples.map((sample) => [sample.updates, sample[field] ?? 0]);
}

function renderProgress(context: ProgressNeeds): TemplateResult {
  const { run, layout, lang } = context;
  const text = panelText[lang];
  const last = lastShown(context);
  if (last === 0) return html`<p class="note">${text.noUpdates}</p>`;

  const samples = context.sampling.samples;
  const dots = last <= 30;
  const against = (
    label: string,
    field: keyof Sample,
    keptField?: keyof Sample,
  ): TemplateResult => {
    const hasKept = keptField && samples[0]?.[keptField] !== undefined;
    const name =
      run.options.keep === "last" ? label : label + names[lang].colon + names[lang].keep.last;
    const series: Series[] = [{ name, points: seriesOf(samples, field), tone: "ink", dots }];
    if (hasKept) {
      series.push({
        name: names[lang].keep[run.options.keep],
        points: seriesOf(samples, keptField),
        tone: "second",
        dashed: true,
      });
    }
    return chart({ label, series, range: [0, last], ...onTimeline(context) });
  };
  const byPass = (): TemplateResult =>
    chart({
      label: text.perPass,
      series: [
        {
          name: text.perPass,
          points: updatesByPass(run),
          tone: "ink",
          dots: run.extent.passes <= 30,
        },
      ],
      across: text.passes,
      range: [0, run.extent.passes],
      cursor: Math.min(run.now.passes, run.extent.passes),
    });
  const lossName = run.classCount ? classText[lang].loss : text.loss(lossSymbols(run.notation));

  // A relative is after its loss, and a perceptron after its mistakes.
  return html`${when(run.relative, () => against(relativeText[lang].meanLoss, "loss"))}
  ${against(run.options.margin > 0 && !run.relative ? variantText[lang].mistakes : text.errors, "errors", "keptErrors")}
  ${when(run.problem.test, () => against(text.testError, "testError", "keptTestError"))}
  ${when(!run.relative, () => against(lossName, "loss"))} ${when(!layout.hidesEnding && run.picksOne, byPass)}
  ${when(samples.length <= last, () => html`<p class="note">${text.sampledRun}</p>`)}`;
}

export const progressPanel: Panel<ProgressNeeds> = {
  name: "progress",
  title: ({ lang }) => panelText[lang].tabs.progress,
  prepare: (context) => context.sampling.request(lastShown(context)),
  render: renderProgress,
};
