/** Columns that list only some of their cells, and cost only what those cost. */
import { Column, type ColumnKind } from "./column.js";
import { Form } from "./form.js";

const none = -1;

/** The cells of a table's sparse columns, as they came. Thousands of growing lists would be slow. */
export class CellPool {
  values = new Float64Array(0);
  forms = new Uint8Array(0);
  rows = new Int32Array(0);
  /** The next cell of the same column. */
  next = new Int32Array(0);
  private length = 0;

  add(row: number, form: Form, value: number): number {
    if (this.length === this.rows.length) this.grow(2 * this.length + 1024);
    this.values[this.length] = value;
    this.forms[this.length] = form;
    this.rows[this.length] = row;
    this.next[this.length] = none;
    return this.length++;
  }

  private grow(length: number): void {
    const longer = <List extends Float64Array | Int32Array | Uint8Array>(
      list: List,
      old: List,
    ): List => {
      list.set(old);
      return list;
    };
    this.values = longer(new Float64Array(length), this.values);
    this.forms = longer(new Uint8Array(length), this.forms);
    this.rows = longer(new Int32Array(length), this.rows);
    this.next = longer(new Int32Array(length), this.next);
  }
}

/** A column in which a row that is skipped holds 0. */
export class SparseColumn extends Column {
  lastRow = -1;
  private length = 0;
  private first = none;
  private last = none;
  /** Rows are nearly always looked up in order, so a search goes on from the cell before. */
  private passed = none;

  constructor(
    name: string,
    private readonly pool = new CellPool(),
  ) {
    super(name);
  }

  override numbers(rows: number): number {
    return super.numbers(rows) + Math.max(rows - this.length, 0);
  }

  override get kind(): ColumnKind {
    return super.kind === "text" ? "text" : "number";
  }

  override form(row: number): Form {
    const at = this.find(row);
    return at === none ? Form.number : (this.pool.forms[at] as Form);
  }

  override value(row: number): number {
    const at = this.find(row);
    return at === none ? 0 : (this.pool.values[at] as number);
  }

  override eachNonZero(
    count: number,
    visit: (row: number, value: number, form: Form) => void,
  ): void {
    const { values, forms, rows, next } = this.pool;
    for (
      let at = this.first;
      at !== none && (rows[at] as number) < count;
      at = next[at] as number
    ) {
      const value = values[at] as number;
      const form = forms[at] as Form;
      if (value !== 0 || form === Form.word) visit(rows[at] as number, value, form);
    }
  }

  protected override keep(row: number, form: Form, value: number): void {
    const at = this.pool.add(row, form, value);
    if (this.length++ === 0) this.first = at;
    else this.pool.next[this.last] = at;
    this.last = at;
    this.lastRow = row;
  }

  private find(row: number): number {
    const { rows, next } = this.pool;
    if (this.passed !== none && (rows[this.passed] as number) >= row) this.passed = none;
    let at = this.passed === none ? this.first : (next[this.passed] as number);
    for (; at !== none && (rows[at] as number) < row; at = next[at] as number) this.passed = at;
    return at !== none && rows[at] === row ? at : none;
  }
}
