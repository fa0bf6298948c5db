import { transpose } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import { encodings } from "../../io/read/encoding.js";
import { type Table, textsOf } from "../../io/read/table/table.js";
import { controlText } from "../../strings/controls.js";
import { importText } from "../../strings/import.js";
import { shortened } from "../../strings/notation.js";
import type { Markup } from "../context.js";
import { checkbox, select, when } from "../widgets.js";
import type { ImportDraft } from "./draft.js";

/** Columns in the preview at a time. */
export const pageOfColumns = 40;

/** Offered even when the file could not be read, since another encoding or sheet may be the cure. */
export function tableChoices(draft: ImportDraft, lang: Language): TemplateResult {
  const text = importText[lang];
  const { table, tableOptions, sheets, error } = draft;
  const named = (values: readonly string[]): (readonly [string, string])[] =>
    values.map((value) => [value, shortened(value, 40) || text.auto]);
  const encoding = tableOptions.encoding ?? table?.encoding ?? "";
  const sheet = tableOptions.sheet ?? table?.sheet ?? "";
  const hasGrid = table?.format === "delimited" || table?.format === "xlsx";
  // Two files that differ in length by a header give no table.
  const mayHaveHeader = hasGrid || (draft.labels && error?.code !== "ambiguous-header");
  const hasHeader = hasGrid ? table.header : tableOptions.header;
  const marks = { "": text.auto, ".": "1,234.5", ",": "1.234,5" };
  return html`<div class="row">
    ${when(encoding || draft.doubtsEncoding, () =>
      select(text.encoding, encoding, named([...new Set([encoding, ...encodings])]), (chosen) =>
        draft.reread({ encoding: chosen || undefined }),
      ),
    )}
    ${when(sheets.length > 1, () =>
      select(table && !hasGrid ? text.arrays : text.sheet, sheet, named(sheets), (chosen) =>
        draft.reread({ sheet: chosen }),
      ),
    )}
    ${when(mayHaveHeader, () => checkbox(text.header, hasHeader === true, (header) => draft.reread({ header })))}
    ${when(draft.choices.decimal || error?.code === "ambiguous-number", () =>
      select(text.decimal, draft.choices.decimal ?? "", marks, (mark) =>
        draft.choose({ decimal: mark || undefined }),
      ),
    )}
  </div>`;
}

/** The first columns, and the two at which a label is looked for. Thousands would stall the page. */
function shownColumns({ proposal }: ImportDraft, table: Table, count: number): number[] {
  const last = table.columns.length - 1;
  return [...table.columns.keys()].filter(
    (at) => at < count || at === last || at === proposal?.label,
  );
}

function columnNames({ proposal, precedent }: ImportDraft, table: Table): readonly string[] {
  return (
    (!precedent && proposal?.names) || table.columns.map(({ name }, at) => name || String(at + 1))
  );
}

export function labelChoices(
  draft: ImportDraft,
  table: Table,
  lang: Language,
  count: number,
): Markup {
  if (draft.precedent) return nothing;
  const text = importText[lang];
  const { proposal, points, choices } = draft;
  const names = columnNames(draft, table);
  const columns = shownColumns(draft, table, count).map(
    (at) => [String(at), shortened(names[at] ?? "", 30)] as const,
  );
  const wordColumns = proposal?.wordColumns ?? [];
  const usesWords = wordColumns.some((at) => proposal?.features.includes(at));
  const setWords = (words: boolean): void => draft.choose({ words, features: undefined });
  const hasNumbers = proposal?.features.some((at) => !wordColumns.includes(at));
  const setLabel = (label: string): void =>
    draft.choose({
      label: label ? Number(label) : undefined,
      features: undefined,
      classes: undefined,
      negative: undefined,
      positive: undefined,
    });

  const classes = (proposal?.labels.classes ?? []).map(
    ({ name, count }) => [name, `${shortened(name, 30)} (${count})`] as const,
  );
  const keepAll = (all: boolean): void => draft.choose({ classes: all ? "all" : undefined });
  const sides = points?.choices ?? choices;
  const side = (own: "negative" | "positive", other: "negative" | "positive"): TemplateResult => {
    const choose = (name: string): void => {
      const chosen = name || undefined;
      draft.choose({ [own]: chosen, [other]: sides[other] === chosen ? sides[own] : sides[other] });
    };
    const rest = classes.length === 2 && sides[own] !== undefined ? [] : [["", text.rest] as const];
    return select(
      controlText[lang][`${own}Class`],
      String(sides[own] ?? ""),
      [...classes, ...rest],
      choose,
    );
  };
  return html`<div class="row">
    ${select(text.label, String(choices.label ?? proposal?.label ?? ""), proposal ? columns : [["", text.auto], ...columns], setLabel)}
    ${when(proposal && !draft.keepsAll, () => html`${side("positive", "negative")} ${side("negative", "positive")}`)}
    ${when(classes.length > 2 && draft.purpose === "training", () => checkbox(text.keepAll(classes.length), draft.keepsAll, keepAll))}
    ${when(wordColumns.length > 0 && hasNumbers, () => checkbox(text.words, usesWords, setWords))}
  </div>`;
}

/** The first rows, with a box over each column that can be a feature. */
export function rowsPreview(
  draft: ImportDraft,
  table: Table,
  lang: Language,
  count: number,
): TemplateResult {
  const text = importText[lang];
  const { proposal, precedent } = draft;
  const settled = precedent ? draft.points?.choices : proposal;
  const features = settled?.features ?? [];
  const names = columnNames(draft, table);
  const shown = shownColumns(draft, table, count);
  const rows = transpose<string>(shown.map((column) => textsOf(table, column, 5)));
  const gap = (place: number): Markup =>
    when(
      (shown[place - 1] ?? -1) < (shown[place] as number) - 1,
      () => html`<td class="note">…</td>`,
    );
  const roleOf = (column: number): string =>
    column === settled?.label ? "current" : features.includes(column) ? "" : "note";

  const head = (column: number, place: number): TemplateResult => {
    const name = names[column] ?? "";
    const used = features.includes(column);
    const others = used
      ? features.filter((other) => other !== column)
      : [...features, column].sort((a, b) => a - b);
    const toggle = (): void => draft.choose({ label: settled?.label, features: others });
    const fixed = precedent || !proposal || column === settled?.label;
    return html`${gap(place)}<th scope="col" class=${roleOf(column)}>${fixed ? shortened(name, 30) : checkbox(shortened(name, 30), used, toggle, others.length === 0)}</th>`;
  };
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${text.preview}>
    <table>
      <thead><tr>${shown.map(head)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.map((cell, place) => html`${gap(place)}<td class=${roleOf(shown[place] as number)}>${shortened(cell, 30)}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;
}
