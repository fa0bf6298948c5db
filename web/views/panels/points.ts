import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { rowOf } from "../../engine/data.js";
import { added, type Edit, moved, relabelled, removed } from "../../model/edits.js";
import { featureName } from "../../model/names.js";
import { panelText } from "../../strings/panels.js";
import type { Needs } from "../context.js";
import { LongTable } from "../long-table.js";
import { heading } from "../math.js";
import { button, iconButton, numberField, when } from "../widgets.js";
import type { Panel } from "./panel.js";

type PointsNeeds = Needs<"run" | "setup" | "attention" | "sets">;

const mostColumns = 30;

class PointsTable extends LongTable {}

/** The points as they were given, for typing exact numbers. */
function renderPoints(context: PointsNeeds): TemplateResult {
  const { run, setup, sets, attention, lang } = context;
  const text = panelText[lang];
  const { training } = run.problem;
  const features = range(Math.min(training.dimensions, mostColumns)).map((feature) =>
    featureName(setup.source, lang, feature, run.notation),
  );
  const apply = (change: Edit): void => sets.edit(change);

  const row = (point: number): TemplateResult => {
    const x = rowOf(training, point);
    const y = run.notation.label(training.y[point] as number);
    const cell = (name: string, feature: number): TemplateResult =>
      html`<td class="typed">${numberField(
        context,
        text.cell(point + 1, name),
        x[feature],
        (value) =>
          value !== undefined &&
          apply(
            moved(
              point,
              x.map((old, at) => (at === feature ? value : old)),
            ),
          ),
        { caption: "" },
      )}</td>`;
    return html`<tr aria-rowindex=${point + 2} class="${point === attention.selected ? "current" : ""} ${attention.highlight.points.includes(point) ? "lit" : ""}"
      @pointerenter=${() => attention.pointAt(point)} @pointerleave=${() => attention.pointAt()}>
      <th scope="row">${run.notation.point(point)}</th>
      ${features.map(cell)}
      <td>
        ${button(y, () => apply(relabelled(point)), { name: text.relabel(point + 1, y) })}
        ${iconButton("close", text.remove(point + 1), () => apply(removed(point)))}
      </td>
    </tr>`;
  };
  const add = (): void => {
    apply(added(new Array<number>(training.dimensions).fill(0), attention.drawnClass));
    attention.set({ selected: context.run.size - 1 });
  };

  const head = [heading("i"), ...features, heading(run.notation.symbols.target)];
  return html`${context.own(PointsTable).render({ label: text.pointsTable, head, count: training.y.length, rows: (numbers) => numbers.map(row), follow: attention.selected })}
    <div class="row">
      ${button(text.addPoint, add)}
      ${when(training.dimensions > mostColumns, () => html`<span class="note">${text.firstFeatures(mostColumns)}</span>`)}
    </div>`;
}

export const pointsPanel: Panel<PointsNeeds> = {
  name: "points",
  title: ({ lang }) => panelText[lang].tabs.points,
  render: renderPoints,
  applies: ({ attention }) => attention.tool === "edit",
  followsTool: true,
};
