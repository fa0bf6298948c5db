import { max, range } from "d3-array";
import { html, noChange, type TemplateResult } from "lit";
import { className } from "../../model/names.js";
import { classText } from "../../strings/classes.js";
import { names } from "../../strings/names.js";
import type { Markup, Needs } from "../context.js";
import { classBadge } from "../picture.js";
import { segmented, when } from "../widgets.js";
import type { Panel } from "./panel.js";

type ConfusionNeeds = Needs<"run" | "setup" | "motion">;

/** How many points of each class are taken for each class. */
class Confusion {
  #judged: "test" | "training" = "test";

  constructor(private readonly context: ConfusionNeeds) {}

  render(): Markup {
    const { run, motion, lang, shell } = this.context;
    if (!motion.admits(this)) return noChange;
    const text = classText[lang];
    const { keep } = run.options;
    const test = this.#judged === "test" ? run.problem.test : undefined;
    const counts = run.memo.of("confusion", [run.now, test], () =>
      run.inspector.confusion(run.now.updates, test),
    );
    const choose = (judged: "test" | "training"): void => {
      this.#judged = judged;
      shell.redraw();
    };
    return html`${when(run.problem.test, () => html`<div>${segmented(text.judged, "judged", this.#judged, text.sets, choose)}</div>`)}
      ${this.#table(counts)}
      <p class="note">${text.confusionHint} ${keep === "last" ? "" : text.judgedBy(names[lang].keep[keep])}</p>`;
  }

  #table(counts: Uint32Array): TemplateResult {
    const { run, setup, lang } = this.context;
    const text = classText[lang];
    const classes = range(Math.sqrt(counts.length));
    const nameOf = (y: number): string => className(setup.source, lang, y, run.notation);
    const isRight = (at: number): boolean => at % (classes.length + 1) === 0;
    const worst = max(counts, (count, at) => (isRight(at) ? 0 : count)) ?? 0;
    const cell = (at: number): TemplateResult => {
      const count = counts[at] as number;
      const kind =
        count === 0 ? "none" : isRight(at) ? "right" : 2 * count > worst ? "often" : "seldom";
      return html`<td class=${kind}>${count}</td>`;
    };
    return html`<table class="confusion" aria-label=${text.confusion}>
      <thead><tr><td>${text.corner}</td>${classes.map((y) => html`<th scope="col">${nameOf(y)}</th>`)}</tr></thead>
      <tbody>${classes.map(
        (y) => html`<tr><th scope="row">${classBadge(run.points, y)} ${nameOf(y)}</th>
          ${classes.map((predicted) => cell(y * classes.length + predicted))}</tr>`,
      )}</tbody>
    </table>`;
  }
}

export const confusionPanel: Panel<ConfusionNeeds> = {
  name: "confusion",
  title: ({ lang }) => classText[lang].tabs.confusion,
  render: (context) => context.own(Confusion).render(),
  applies: ({ run }) => run.classCount !== undefined,
};
