import { html, type TemplateResult } from "lit";

/** A small table that scrolls by itself. */
export function textTable(
  label: string,
  heads: readonly string[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  const row = (cells: readonly unknown[]): TemplateResult =>
    html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="scroller text-table" tabindex="0" role="group" aria-label=${label}><table aria-label=${label}>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table></div>`;
}
