import { extent, max, range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { drawLoss, type Loss } from "../../draw/loss-curve.js";
import { names } from "../../strings/names.js";
import { relativeText } from "../../strings/relatives.js";
import { chart } from "../chart.js";
import type { Needs } from "../context.js";
import type { Panel } from "./panel.js";

type LossNeeds = Needs<"lab" | "run">;

const mostShown = 200;

/** The least power of two that reaches a value, so that the axes seldom move. */
const roomFor = (value: number): number => 2 ** Math.ceil(Math.log2(Math.max(value, 2)));

function renderLoss({ lab, run, lang }: LossNeeds): TemplateResult {
  const text = relativeText[lang];
  const { x, y } = run.memo.of("on the loss", [], () => {
    const shown = range(0, run.size, Math.ceil(run.size / mostShown));
    return { x: shown.flatMap((point) => run.x(point)), y: shown.map((point) => run.y(point)) };
  });
  const margins = Array.from(run.now.estimates(x), (score, at) => score * (y[at] as number));
  const loss: Loss = (some) => lab.lossCurve(run.options, some);
  const [low = 0, high = 0] = extent(margins);
  const left = -roomFor(-low);
  return html`${chart({
    label: text.lossChart(names[lang].learner[run.learner]),
    series: [],
    across: text.across,
    range: [left, roomFor(Math.max(high, run.options.margin + 2))],
    counts: false,
    height: 170,
    top: max(Array.from(loss([left, high]))),
    marks: (graph) => drawLoss(graph, loss, margins, y),
  })}
    <p class="note">${text.lossNote} ${y.length < run.size ? text.someShown(y.length) : ""}</p>`;
}

export const lossPanel: Panel<LossNeeds> = {
  name: "loss",
  title: ({ lang }) => relativeText[lang].lossTab,
  render: renderLoss,
  applies: ({ run }) => run.relative !== undefined,
};
