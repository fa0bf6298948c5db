import { sum } from "d3-array";
import { Column, type ColumnKind } from "./column.js";
import { Form } from "./form.js";

/** A column in which a row that is skipped holds 0, as LIBSVM and sparse ARFF mean it. */
export class ZeroFilledColumn extends Column {
  override gaps(): number {
    return super.gaps(sum(this.counts));
  }

  override get kind(): ColumnKind {
    return super.kind === "text" ? "text" : "number";
  }

  override form(row: number): Form {
    return this.isSet(row) ? super.form(row) : Form.number;
  }

  override value(row: number): number {
    return this.isSet(row) ? super.value(row) : 0;
  }
}
