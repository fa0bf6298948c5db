// The table of what Check read, which the reader can edit and confirm.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Answer } from "../../engine/answer.js";
import type { Explanation } from "../../engine/explain.js";
import { checkText } from "../../strings/check.js";
import { abridged } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { heading } from "../math.js";
import { button, checkbox, when } from "../widgets.js";
import { BadCell, type Cells, type Place, type Row, totals } from "./check-cells.js";

const rowsOnPage = 20;

function isSame(one: Place, other?: Place): boolean {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  return one.row === other.row && one.column === other.column;
}

export class ReadTable {
  /** Whether it holds work of the reader's own, which the text would not give again. */
  isEdited = false;
  isConfirmed = false;
  /** Whether it has changed since the last verdict. */
  isAhead = false;
  #page = 0;
  #wrong?: Row;
  #bad?: BadCell;
  #marksGaps: boolean;

  constructor(
    private readonly context: Needs,
    readonly cells: Cells,
    private readonly judge: (answer: Answer) => void,
  ) {
    this.#marksGaps = cells.steps.some(({ skips }) => skips);
  }

  get #text(): (typeof checkText)["en"] {
    return checkText[this.context.lang];
  }

  /** Turns to the row at which a verdict on these cells finds them wrong. */
  follow({ blame, closest, doubt }: Explanation): void {
    const step = blame === "work" && !this.isAhead ? closest.step : undefined;
    this.#wrong = step === undefined ? undefined : this.cells.steps[step];
    if (step !== undefined) this.#turnTo(step);
    this.#marksGaps ||= doubt === "gaps";
  }

  readonly confirm = (): void => {
    try {
      const answer = this.cells.answer();
      [this.isConfirmed, this.isAhead, this.#bad] = [true, false, undefined];
      this.judge(answer);
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      this.#bad = error;
      const step = typeof error.place === "object" ? this.cells.steps.indexOf(error.place.row) : -1;
      if (step >= 0) this.#turnTo(step);
      this.#focus('[aria-invalid="true"]');
    }
  };

  /** `isAsked` when there is no verdict until the reader has looked at the table. */
  render(isAsked: boolean): TemplateResult {
    const text = this.#text;
    const { cells } = this;
    const { steps, result, columns, unread } = cells;
    this.#page = Math.min(this.#page, Math.max(Math.ceil(steps.length / rowsOnPage) - 1, 0));
    const first = this.#page * rowsOnPage;
    const kind = isAsked || this.isAhead ? "primary" : undefined;
    return html`<section class="read stack" aria-label=${text.reading}>
      <div class="row">
        <h3>${text.reading}</h3>
        ${button(text.confirm, this.confirm, { kind })}
        <span class="note" aria-live="polite">${this.isAhead ? text.edited : nothing}</span>
      </div>
      ${when(unread.length > 0, () => html`<p class="unread">${text.unread(abridged(unread, 30, String).join(", "))}</p>`)}
      ${this.#bad && html`<p class="notice" id="bad-cell" role="alert">${text.badCell(this.#name(this.#bad.place), this.#bad.reason.wording[this.context.lang])}</p>`}
      <div class="cells">
        <table class="minor" aria-label=${text.reading}>
          <thead><tr>
            <th scope="col">${text.row}</th>
            ${columns.map(({ symbol }, column) => html`<th scope="col">${symbol ? heading(symbol) : this.#columnName(column)}</th>`)}
            ${when(this.#marksGaps, () => html`<th scope="col">${text.afterGap}</th>`)}
            <th scope="col">${text.lineNumber}</th>
            <th scope="col"><span class="unseen">${text.rowActions}</span></th>
          </tr></thead>
          <tbody>
            ${steps.slice(first, first + rowsOnPage).map((row, k) => this.#row(row, first + k))}
            ${this.#row(result)}
          </tbody>
        </table>
      </div>
      <div class="row minor">
        ${button(text.addRow, () => this.#insert(steps.length))} ${this.#pages(first)}
      </div>
      <div class="row minor">
        ${totals.map((total) => when(total in cells.fields, () => html`<label><span>${text.totals[total]}</span>${this.#input(total, text.totals[total])}</label>`))}
        ${checkbox(text.converged, cells.converged, (converged) => this.#edit(() => Object.assign(cells, { converged })))}
      </div>
      ${when("gram" in cells.fields, () => this.#gram())}
    </section>`;
  }

  /** The result has no `step`. */
  #row(row: Row, step?: number): TemplateResult {
    const text = this.#text;
    const name = step === undefined ? text.result : text.rowName(step + 1);
    const cells = this.cells.columns.map(({ symbol }, column) => {
      const isVoid = step === undefined && !symbol;
      const label = text.cellName(name, this.#columnName(column));
      return html`<td class="typed">${when(!isVoid, () => this.#input({ row, column }, label))}</td>`;
    });
    const toggle = (): void => this.#edit(() => Object.assign(row, { skips: !row.skips }));
    const gap = (): TemplateResult =>
      html`<input type="checkbox" aria-label=${text.cellName(name, text.afterGap)} .checked=${live(Boolean(row.skips))} @change=${toggle}>`;
    const isWrong = row === this.#wrong;
    return html`<tr class=${isWrong ? "wrong" : nothing} data-step=${step ?? nothing}>
      <th scope="row">${step === undefined ? text.result : step + 1}${when(isWrong, () => html`<span class="unseen">${text.wrongRow}</span>`)}</th>
      ${cells}
      ${when(this.#marksGaps, () => html`<td>${when(step !== undefined, gap)}</td>`)}
      <td class="note">${row.line}</td>
      <td class="typed">${step === undefined ? nothing : this.#actions(step)}</td>
    </tr>`;
  }

  #actions(step: number): TemplateResult {
    const action = (sign: string, name: string, act: () => void): TemplateResult =>
      button(sign, act, { kind: "quiet", name, title: name });
    return html`${action("+", this.#text.insertRow(step + 1), () => this.#insert(step))}${action("×", this.#text.removeRow(step + 1), () => this.#remove(step))}`;
  }

  #pages(first: number): Markup {
    const text = this.#text;
    const { length } = this.cells.steps;
    if (length <= rowsOnPage) return nothing;
    const end = Math.min(first + rowsOnPage, length);
    const turn = (sign: string, name: string, step: number, disabled: boolean): TemplateResult => {
      const act = (): void => {
        this.#turnTo(step);
        this.context.shell.redraw();
      };
      return button(sign, act, { kind: "quiet", name, title: name, disabled });
    };
    return html`<span>
      ${turn("«", text.pages.first, 0, first === 0)}${turn("‹", text.pages.previous, first - 1, first === 0)}
      <span aria-live="polite">${text.rowsShown(first + 1, end, length)}</span>
      ${turn("›", text.pages.next, end, end === length)}${turn("»", text.pages.last, length - 1, end === length)}
    </span>`;
  }

  /** Enter confirms. There is no form, because a sandboxed frame would block it. */
  #input(place: Place, label: string): TemplateResult {
    const entered = (event: KeyboardEvent): unknown =>
      event.key === "Enter" && !event.isComposing && this.confirm();
    const value =
      typeof place === "object" ? place.row.cells[place.column] : this.cells.fields[place];
    const isBad = isSame(place, this.#bad?.place);
    return html`<input type="text" aria-label=${label} autocomplete="off" spellcheck="false"
      aria-invalid=${isBad || nothing} aria-describedby=${isBad ? "bad-cell" : nothing}
      size=${Math.min(Math.max(value?.length ?? 0, 1), 22)}
      .value=${live(value ?? "")} @input=${this.#record(place)} @keydown=${entered}>`;
  }

  #gram(): TemplateResult {
    const isBad = this.#bad?.place === "gram";
    return html`<label class="gram minor"><span>${this.#text.meanings.gram}</span>
      <textarea rows="3" wrap="off" spellcheck="false" aria-invalid=${isBad || nothing} aria-describedby=${isBad ? "bad-cell" : nothing}
        .value=${live(this.cells.fields.gram ?? "")} @input=${this.#record("gram")}></textarea>
    </label>`;
  }

  #columnName(column: number): string {
    const { field, symbol } = this.cells.columns[column] ?? {};
    return symbol ?? this.#text.headings[field as "pass" | "count" | "point"];
  }

  #name(place: Place): string {
    const text = this.#text;
    if (place === "gram") return text.meanings.gram;
    if (typeof place === "string") return text.totals[place];
    const step = this.cells.steps.indexOf(place.row);
    const row = step < 0 ? text.result : text.rowName(step + 1);
    return text.cellName(row, this.#columnName(place.column));
  }

  #record(place: Place): (event: Event) => void {
    return (event) =>
      this.#edit(() => {
        const { value } = event.target as HTMLInputElement;
        if (typeof place === "object") place.row.cells[place.column] = value;
        else this.cells.fields[place] = value;
      });
  }

  #insert(step: number): void {
    this.#edit(() => this.cells.insert(step));
    this.#turnTo(step);
    this.#focus(`[data-step="${step}"] input`);
  }

  #remove(step: number): void {
    const { steps } = this.cells;
    const place = this.#bad?.place;
    if (typeof place === "object" && place.row === steps[step]) this.#bad = undefined;
    this.#edit(() => steps.splice(step, 1));
    // Any other row's button is taken over by the next row, and keeps the focus.
    if (step === steps.length) this.#focus("tbody tr:last-child input");
  }

  #edit(change: () => unknown): void {
    change();
    [this.isEdited, this.isAhead] = [true, true];
    this.context.shell.redraw();
  }

  #turnTo(step: number): void {
    this.#page = Math.floor(step / rowsOnPage);
  }

  #focus(selector: string): void {
    const { shell } = this.context;
    shell.afterRender(() => shell.root.querySelector<HTMLElement>(`.read ${selector}`)?.focus());
    shell.redraw();
  }
}
