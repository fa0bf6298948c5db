import { html, type TemplateResult } from "lit";
import { listsEveryAlpha } from "../../notation/tables/columns.js";
import { onScreen, type WrittenLine } from "../../notation/tables/table.js";
import { tableOf } from "../../notation/tables/tables.js";
import { panelText } from "../../strings/panels.js";
import { tableText } from "../../strings/tables.js";
import type { Needs } from "../context.js";
import { LongTable } from "../long-table.js";
import { heading } from "../math.js";
import { classBadge } from "../picture.js";
import { when } from "../widgets.js";
import { gramMatrix } from "./gram.js";
import type { Panel } from "./panel.js";

type TableNeeds = Needs<"run" | "attention" | "transport" | "layout">;

/** One row for each update or visit so far, after that of the initial weights. */
class RunTable extends LongTable {}

function renderTable(context: TableNeeds): TemplateResult {
  const { run, attention, transport, layout, lang } = context;
  const { notation } = run;
  const { rows: kind } = run.writing;
  const table = run.memo.of("table", [notation, lang], () => tableOf(run, kind, lang));
  const count = run.lineCount(transport.everyCheck);
  const current = kind === "visits" ? run.extent.atVisit : run.now.updates;

  const row = ({ points, opensPass, cells }: WrittenLine, number: number): TemplateResult => {
    const lit = points.some((point) => attention.highlight.points.includes(point));
    const seek = (): unknown =>
      layout.shows("transport") &&
      getSelection()?.isCollapsed &&
      (kind === "visits" ? transport.seekVisit(number) : transport.seek(number));
    const [first, ...rest] = cells();
    const [point = 0] = points;
    const named = points.length === 1 && notation.point(point);
    const badge = (): TemplateResult => classBadge(run.points, run.y(point));
    return html`<tr aria-rowindex=${number + 2} class="${number === current ? "current" : ""} ${lit ? "lit" : ""} ${opensPass ? "opens" : ""}"
      @pointerenter=${() => attention.pointAt(...points)} @pointerleave=${() => attention.pointAt()} @click=${seek}>
      <th scope="row">${first}</th>${rest.map((cell) => html`<td>${when(cell === named, badge)}${cell}</td>`)}
    </tr>`;
  };
  const rows = ([from = 0, ...others]: number[]): TemplateResult[] =>
    run.memo
      .of("rows", [table, run.branch, from, others.length], () =>
        table.lines(from, others.length + 1),
      )
      .map((line, at) => row(line, from + at));

  const head = table.head.map(({ text, words }) => (words ? text : heading(text)));
  const summary = run.memo.of("summary", [table, run.branch, count], () => table.summary?.(count));
  return html`<div class="beside ${kind === "visits" || run.relative ? "dense" : ""} ${run.size <= 4 && kind === "updates" ? "few" : ""}">
      ${when(listsEveryAlpha(run, onScreen(notation)) && layout.shows("gram"), () => gramMatrix(context))}
      ${context.own(RunTable).render({ label: tableText[lang].title[kind], head, count, rows, follow: current })}
    </div>
    ${when(summary, () => html`<p class="note">${summary}</p>`)}`;
}

export const tablePanel: Panel<TableNeeds> = {
  name: "table",
  title: ({ lang }) => panelText[lang].tabs.table,
  render: renderTable,
};
