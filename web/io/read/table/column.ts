import { readLimits } from "../problems.js";
import { marksGap, resemblesNumber } from "../vocabulary.js";
import type { Cell } from "./cell.js";
import { Form } from "./form.js";

/** Room for several spellings of every class. A column of names stores no more than this. */
const mostWords = 2 * readLimits.classes;

const [noValues, noForms] = [new Float64Array(0), new Uint8Array(0)];

export type ColumnKind = "number" | "text" | "empty";

type Role = "text" | "gap" | "nearNumber";

function roleOf(word: string): Role {
  if (marksGap(word)) return "gap";
  return resemblesNumber(word) ? "nearNumber" : "text";
}

/** A column at nine bytes a cell: its form, and a number or the place of a word in `words`. */
export class Column {
  readonly words: string[] = [];
  /** How many cells were set, of each form. */
  readonly counts = [0, 0, 0, 0, 0, 0, 0];
  /** Whether every number is an integer. */
  whole = true;
  /** Whether the file shows that it only names the rows, as a printed DataFrame's index does. */
  isIndex = false;

  private values = noValues;
  private forms = noForms;
  private numberCount = 0;
  private places?: Map<string, number>;
  private readonly roles: Role[] = [];
  private readonly roleCounts = { text: 0, gap: 0, nearNumber: 0 };

  /** `name` is from the header, and empty when there is none. The column grows past `rows`. */
  constructor(
    public name = "",
    rows = 0,
  ) {
    if (rows > 0) this.grow(rows);
  }

  /** How many of the first `rows` cells are missing. */
  gaps(rows: number): number {
    return rows - this.numberCount - this.roleCounts.text - this.roleCounts.nearNumber;
  }

  /** A few words among numbers are slips, which must not turn the column into text. */
  get kind(): ColumnKind {
    const numbers = this.numberCount + this.roleCounts.nearNumber;
    if (numbers > 0 && numbers >= this.roleCounts.text) return "number";
    return this.counts[Form.word] ? "text" : "empty";
  }

  placeOf(word: string): number | undefined {
    return this.places?.get(word);
  }

  /** Rows are set in order, each once. One that is skipped is missing. */
  set(row: number, { form, value, text }: Cell): void {
    const place = form === Form.word ? (this.placeOf(text) ?? this.addWord(text)) : 0;
    if (place < 0) this.roleCounts[roleOf(text)]++;
    this.store(row, form, form === Form.word ? place : value);
  }

  /** The same for a number, or for a known word by its place. */
  store(row: number, form: Form, value: number): void {
    if (row >= this.values.length) this.grow(2 * row + 64);
    this.values[row] = value;
    this.forms[row] = form;
    (this.counts[form] as number)++;
    if (form >= Form.number) {
      this.numberCount++;
      this.whole &&= Number.isInteger(value);
    } else if (form === Form.word && value >= 0) this.roleCounts[this.roles[value] as Role]++;
  }

  /** Unlike a row that was skipped, one that was set as missing holds NaN. */
  isSet(row: number): boolean {
    return Boolean(this.forms[row]) || Number.isNaN(this.values[row]);
  }

  form(row: number): Form {
    return (this.forms[row] ?? Form.missing) as Form;
  }

  value(row: number): number {
    return this.values[row] ?? Number.NaN;
  }

  /** Visits every one of the first `rows` cells that is not the number 0. */
  eachNonZero(rows: number, visit: (row: number, value: number, form: Form) => void): void {
    const { values, forms } = this;
    for (let row = 0; row < Math.min(rows, values.length); row++) {
      const value = values[row] as number;
      const form = forms[row] as Form;
      if (value !== 0 || form === Form.word) visit(row, value, form);
    }
  }

  isGap(row: number): boolean {
    const form = this.form(row);
    return form === Form.word ? this.roles[this.value(row)] === "gap" : form === Form.missing;
  }

  text(row: number): string {
    const form = this.form(row);
    const value = this.value(row);
    if (form === Form.word) return this.words[value] ?? "…";
    if (form === Form.pointOrGroup) return value.toFixed(3);
    if (form === Form.commaOrGroup) return value.toFixed(3).replace(".", ",");
    return form === Form.missing ? "" : String(value);
  }

  cell(row: number): Cell {
    return { form: this.form(row), value: this.value(row), text: this.text(row) };
  }

  private grow(rows: number): void {
    const { values, forms } = this;
    const buffer = new ArrayBuffer(9 * rows);
    this.values = new Float64Array(buffer, 0, rows);
    this.forms = new Uint8Array(buffer, 8 * rows);
    this.values.set(values);
    this.forms.set(forms);
  }

  /** Returns the word's place, or −1 when there is no room for it. */
  private addWord(word: string): number {
    if (this.words.length === mostWords) return -1;
    this.places ??= new Map();
    this.places.set(word, this.words.length);
    this.roles.push(roleOf(word));
    return this.words.push(word) - 1;
  }
}
