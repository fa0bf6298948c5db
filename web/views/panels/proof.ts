import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import type { Tone } from "../../draw/palette.js";
import type { XY } from "../../draw/shapes.js";
import type { Separable } from "../../engine/analysis.js";
import type { NovikoffLimits, Theorem } from "../../engine/inspector.js";
import type { Run } from "../../model/run.js";
import { proofSymbols } from "../../notation/rule.js";
import { roughly } from "../../strings/notation.js";
import { outcomeText } from "../../strings/outcome.js";
import { panelText } from "../../strings/panels.js";
import { variantText } from "../../strings/variants.js";
import { chart, type Series } from "../chart.js";
import type { Markup, Needs } from "../context.js";
import { hullMarks } from "../marks/hulls.js";
import { math, prose } from "../math.js";
import { analysisProgress } from "../status.js";
import { checkbox, when } from "../widgets.js";
import type { Panel } from "./panel.js";
import { lastShown, onTimeline, seriesOf } from "./progress.js";
import { whyNot } from "./why-not.js";

type ProofNeeds = Needs<
  | "sampling"
  | "run"
  | "view"
  | "look"
  | "attention"
  | "transport"
  | "separability"
  | "motion"
  | "layout"
>;

/** One of the engine's formulas, in the course's letters. */
function lettered({ notation }: Run, formula: Theorem["bound"]): string {
  const { eta, margin } = notation.symbols;
  return String(formula).replace(/[ηδ]/g, (letter) => (letter === "η" ? eta : margin));
}

function boundValue(bound: number): string {
  if (Number.isInteger(bound) && bound < 1e15) return `= ${bound}`;
  return `≈ ${bound < 1e6 ? roughly(bound, 6) : bound.toPrecision(6).replace("+", "")}`;
}

/** Why the bound holds for this run's variant of the rule, or why there is none. */
function argument({ run, lang }: ProofNeeds): string[] {
  const { options, theorem } = run;
  const variant = variantText[lang];
  if (theorem.obstacle) return [panelText[lang].obstacles[theorem.obstacle]];
  const symbols = proofSymbols(run.notation);
  return [
    run.notation.learnsOffset && variant.withOffset(symbols),
    theorem.greatestNorm ? variant.squeeze(symbols) : variant.batchBound(run.size, symbols),
    options.margin > 0 && variant.marginBound(symbols),
    options.rule === "difference" && variant.doubledStep(symbols),
    run.lifted && variant.liftedBound,
  ].filter((sentence) => sentence !== false);
}

/** Novikoff's argument, with the run drawn between those of its two limits that hold. */
class Proof {
  #zoomed = false;

  constructor(private readonly context: ProofNeeds) {}

  render(verdict: Separable): TemplateResult {
    const { run, view, look, lang, shell } = this.context;
    const text = panelText[lang];
    const { radius, margin } = verdict;
    const bound = run.inspector.updateBound(verdict);
    const zoom = (on: boolean): void => {
      this.#zoomed = on;
      shell.redraw();
    };
    const facts = [`R ≈ ${roughly(radius, 6)}`, `γ ≈ ${roughly(margin, 6)}`];
    if (bound !== undefined)
      facts.push(`k ≤ ${lettered(run, run.theorem.bound)} ${boundValue(bound)}`);
    const words = prose(argument(this.context).join(outcomeText[lang].space));
    return html`${when(bound === undefined, () => html`<p class="notice">${words}</p>`)}
      <p class="formula">${math(facts.join(', "\u2002" '))}</p>
      ${this.#chart(verdict, bound)}
      <div class="row">
        ${checkbox(text.best, view.best ?? false, (best) => look({ best }))}
        ${when(bound !== undefined && run.theorem.greatestNorm, () => checkbox(text.zoom, this.#zoomed, zoom))}
      </div>
      ${when(bound !== undefined, () => html`<p class="note">${words}</p>`)}`;
  }

  #chart(verdict: Separable, bound?: number): TemplateResult {
    const { context } = this;
    const { run, lang } = context;
    const last = lastShown(context);
    const zoomed = this.#zoomed || bound === undefined || !run.theorem.greatestNorm;
    const end = zoomed ? Math.max(last, 1) : Math.max(1.1 * bound, last);
    const samples = context.sampling.samples.filter(({ updates }) => updates <= run.now.updates);
    // Closer together near 0, where the square root bends.
    const limits = run.memo.of("limits", [end, verdict], () =>
      range(41).map((step) => {
        const updates = end * (step / 40) ** 2;
        return { updates, ...run.inspector.novikoffLimits(verdict, updates) };
      }),
    );
    const limit = (field: keyof NovikoffLimits, tone: Tone): Series[] => {
      const name = lettered(run, run.theorem[field]);
      const points = limits.map((at): XY => [at.updates, at[field]]);
      return name && bound !== undefined ? [{ name, points, tone, dashed: true }] : [];
    };
    const { w } = proofSymbols(run.notation);
    const dots = zoomed && last <= 30;
    return chart({
      label: panelText[lang].proofChart,
      series: [
        ...limit("greatestNorm", "accent"),
        { name: `‖${w}ₖ‖`, points: seriesOf(samples, "norm"), tone: "accent", dots },
        { name: `${w}ₖ·${w}ₒₚₜ`, points: seriesOf(samples, "alignment"), tone: "second", dots },
        ...limit("leastAlignment", "second"),
      ],
      range: [0, end],
      height: 220,
      ...onTimeline(context),
    });
  }
}

function renderProof(context: ProofNeeds): Markup {
  const { run, separability } = context;
  if (!run.theorem.turnsOnSeparability) return html`<p class="note">${argument(context)}</p>`;
  const verdict = separability.verdict;
  if (verdict?.separable === false) return whyNot(context, verdict);
  return verdict?.separable ? context.own(Proof).render(verdict) : analysisProgress(context);
}

export const proofPanel: Panel<ProofNeeds> = {
  name: "proof",
  title: ({ layout, separability, lang }) =>
    !layout.practising && separability.verdict?.separable === false
      ? panelText[lang].whyNot
      : panelText[lang].tabs.proof,
  prepare(context) {
    const { separability, sampling } = context;
    separability.request();
    const { verdict } = separability;
    if (verdict?.separable) sampling.request(lastShown(context), verdict.best);
  },
  render: renderProof,
  isAside: ({ run }) => run.theorem.obstacle === "kernel",
  perceptronOnly: true,
  applies: ({ run }) => run.theorem.obstacle !== "several-classes",
  marks: hullMarks,
};
