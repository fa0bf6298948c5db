import { sort } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { typedVector } from "../../io/typed.js";
import type { Tool } from "../../model/attention.js";
import { swapped } from "../../model/edits.js";
import { labelsOf } from "../../model/labels.js";
import { className } from "../../model/names.js";
import { openingTab } from "../../model/pictures.js";
import { classText } from "../../strings/classes.js";
import { names } from "../../strings/names.js";
import { numeral, roughly } from "../../strings/notation.js";
import { plotText } from "../../strings/plot.js";
import { setText } from "../../strings/sets.js";
import type { Markup, Needs } from "../context.js";
import { math } from "../math.js";
import { classBadge } from "../picture.js";
import { spaceOf } from "../scene/spaces.js";
import { editActions } from "../tools/edit.js";
import { button, iconButton, segmented, select, textField, when } from "../widgets.js";

type ToolbarNeeds = Needs<
  "run" | "setup" | "view" | "look" | "attention" | "work" | "sets" | "layout"
>;

const mostScores = 3;

/** Turns a tool on, or off again. Editing brings its table with it. */
function toolButton(
  { attention, setup, view, look, shell }: ToolbarNeeds,
  tool: Exclude<Tool, "pick">,
  text: string,
  disabled = false,
): TemplateResult {
  const toggle = (): void => {
    const next = attention.tool === tool ? "pick" : tool;
    attention.set({ tool: next, selected: undefined, probeTyped: false });
    if (next === "edit" && view.tab === openingTab(setup.source)) look({ tab: "points" });
    if (next !== "edit" && view.tab === "points") look({ tab: openingTab(setup.source) });
    // On a phone this button is below the plot, which may have been scrolled away to reach it.
    const plot = shell.root.querySelector(".plot");
    if (next !== "pick") shell.afterRender(() => plot?.scrollIntoView({ block: "nearest" }));
  };
  return iconButton(tool, text, toggle, { pressed: attention.tool === tool, disabled });
}

/** The buttons in the plot's corner. */
export function toolButtons(context: ToolbarNeeds): Markup {
  const { work, attention, layout, lang } = context;
  const text = plotText[lang];
  const { canUndo, canRedo } = work;
  if (!layout.shows("edit")) return nothing;
  // Locking the data stops editing too, but a probe changes no data.
  const probes =
    layout.shows("plot") && !layout.presentation.lock.includes("edit") && !context.sets.blank;
  const travels = layout.allows("edit") && (canUndo || canRedo || attention.tool === "edit");
  const history = (): Markup => html`
    ${iconButton("undo", text.undo, () => work.undo(), { disabled: !canUndo, key: "Ctrl+Z" })}
    ${iconButton("redo", text.redo, () => work.redo(), { disabled: !canRedo })}`;
  return html`<div class="plot-tools">
    ${toolButton(context, "edit", text.edit, layout.locks("edit"))}
    ${when(probes, () => toolButton(context, "probe", text.probe))} ${when(travels, history)}
  </div>`;
}

function editBar(context: ToolbarNeeds): TemplateResult {
  const { run, setup, attention, sets, lang } = context;
  const text = plotText[lang];
  const { relabel, remove } = editActions(context);
  const disabled = attention.selected === undefined;
  const draws = (label: string): void => attention.set({ drawnClass: Number(label) });
  const drawn = String(attention.drawnClass);
  const sample = (y: number): TemplateResult =>
    html`${classBadge(run.points, y)} ${run.notation.label(y)}`;
  const named = (y: number) => [String(y), className(setup.source, lang, y, run.notation)] as const;
  return html`<div class="row">
    ${
      run.classCount
        ? select(text.draws, drawn, labelsOf(run.points).map(named), draws)
        : segmented(
            text.draws,
            "draws",
            attention.drawnClass > 0 ? "+1" : "-1",
            { "+1": sample(1), "-1": sample(-1) },
            draws,
          )
    }
    ${button(text.relabel, relabel, { disabled })} ${button(text.remove, remove, { disabled })}
    ${when(!run.classCount, () => button(text.swap, () => sets.edit(swapped), { disabled: sets.blank }))}
    <span class="note">${spaceOf(context).pointAt ? text.editHint : text.editInTable}</span>
  </div>`;
}

/** One score, or among several classes the highest few. Under a vote they are votes. */
function scoresInWords({ run, setup, lang }: ToolbarNeeds, scores: readonly number[]): string {
  const votes = classText[lang][run.classCount ? "votes" : "netVotes"];
  const measure = run.options.keep === "voted" ? votes : plotText[lang].score;
  if (!run.classCount) return `${measure} ${numeral(scores[0] as number)}`;
  const highest = sort(scores.keys(), (y) => -(scores[y] as number)).slice(0, mostScores);
  const listed = highest.map(
    (y) => `${numeral(scores[y] as number)} (${className(setup.source, lang, y, run.notation)})`,
  );
  return `${measure} ${listed.join(names[lang].comma)}${scores.length > mostScores ? "…" : ""}`;
}

function probeReading(context: ToolbarNeeds): Markup {
  const { run, setup, attention, lang } = context;
  const text = plotText[lang];
  const { comma } = names[lang];
  if (!attention.probe) return html`<span class="note">${text.probeHint}</span>`;
  const { keep } = run.options;
  const { scores, prediction, distance } = run.now.kept.probe(attention.probe);
  const predicted = run.classCount
    ? className(setup.source, lang, prediction, run.notation)
    : run.notation.label(prediction);
  return html`<span>${keep === "last" ? "" : setText[lang].keptPredict(names[lang].keep[keep])}${scoresInWords(context, scores)}${comma}${text.prediction} ${predicted}${when(
    distance !== undefined,
    () => html`${comma}${text.distance} ${math(`|w·x + b|/‖w‖ ≈ ${roughly(distance ?? 0)}`)}`,
  )}</span>`;
}

/** Points are typed and shown in the data's own units, as in the table of points. */
function probeBar(context: ToolbarNeeds): TemplateResult {
  const { run, attention, lang } = context;
  const { sight, problem, scaling } = run;
  const commit = (typed: string): void =>
    attention.set({
      probe: sight.place(typedVector(typed, problem.training.dimensions)),
      probeTyped: true,
    });
  const shown = run
    .asGiven(attention.probe ?? [])
    .map((value) => Number(value.toPrecision(scaling ? 6 : 15)))
    .join(", ");
  return html`<div class="row">
    ${textField(context, plotText[lang].probeAt, shown, commit, { caption: math(`${context.run.notation.symbols.x} =`), wide: true })}
    <span aria-live="polite">${probeReading(context)}</span>
  </div>`;
}

/** What the tool in hand needs. */
export function toolBar(context: ToolbarNeeds): TemplateResult {
  const { attention } = context;
  return html`${when(attention.tool === "edit", () => editBar(context))}
  ${when(attention.tool === "probe", () => probeBar(context))}`;
}
