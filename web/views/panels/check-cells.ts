// A reading as cells of text that the reader may edit, and the answer that those cells make.

import { LabError } from "../../base/errors.js";
import type { Answer, Printed, PrintedWeights, Reading, Step } from "../../engine/answer.js";
import type { Account } from "../../io/log/index.js";
import { typedNumber } from "../../io/typed.js";
import type { Run } from "../../model/run.js";
import type { Notation } from "../../notation/notation.js";
import { cellError } from "../../strings/check.js";

/** A longer vector shares one cell, so that a row has few however large the data is. */
const mostEntriesApart = 12;

export const totals = ["updates", "passes", "iterations", "lastPoint"] as const;
export type Total = (typeof totals)[number];

export interface Column {
  field: "pass" | "count" | "point" | "w" | "alpha" | "b";
  /** Absent where the heading is a word, and so depends on the language. */
  symbol?: string;
  /** How many numbers one cell holds. */
  width: number;
}

export interface Row {
  cells: string[];
  /** The line of the text that it came from, from 1. */
  line?: number;
  skips?: boolean;
}

/** Where text can be typed. */
export type Place = { row: Row; column: number } | Total | "gram";

export class BadCell extends Error {
  constructor(
    readonly place: Place,
    readonly reason: LabError,
  ) {
    super(reason.message);
  }
}

function at<Value>(place: Place, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof LabError ? new BadCell(place, error) : error;
  }
}

const isBlank = (text: string): boolean => text.trim() === "";
const shown = (value?: Printed): string => String(value ?? "").replace(/^-/, "−");
const plain = (text: string): string => text.normalize("NFKC").replace(/[−–]/g, "-").trim();

function negated(value: Printed): string {
  const digits = String(value).replace(/^[-+]/, "");
  return Number(value) > 0 ? `-${digits}` : digits;
}

/** A decimal stays text, because its last digit says how far it was rounded. */
function printed(text: string): string {
  const value = typedNumber(text);
  const decimal = plain(text).replace(/[,。]/, ".");
  return Number(decimal) === value ? decimal : String(value);
}

function printedList(text: string, count: number): string[] {
  const values = plain(text)
    .split(/[\s,、;()[\]]+/)
    .filter(Boolean);
  if (values.length !== count) throw cellError("cell-length", { count });
  return values.map(printed);
}

function whole(text: string): number {
  const value = typedNumber(text);
  if (!Number.isSafeInteger(value) || value < 0) throw cellError("cell-count");
  return value;
}

/** 3, x3, x₃ and x⁽³⁾ are all the point that the API numbers 2. */
function pointOf(text: string, points: number): number {
  const number = Number(/^[a-z]?\(?(\d+)\)?$/i.exec(plain(text))?.[1]);
  if (!(number >= 1 && number <= points)) throw cellError("cell-point", { points });
  return number - 1;
}

function columnsFor(reading: Reading, { notation, points, size, options }: Run): Column[] {
  const rows: Step[] = [reading, ...(reading.steps ?? [])];
  const has = (field: Column["field"]): boolean => rows.some((row) => row[field] !== undefined);
  const vector = (
    field: "w" | "alpha",
    symbol: string,
    length: number,
    entry: (index: number) => string,
  ): Column[] =>
    length > mostEntriesApart
      ? [{ field, symbol, width: length }]
      : Array.from({ length }, (_, index) => ({ field, symbol: entry(index), width: 1 }));
  const hasAlpha = has("alpha") || (notation.dual && !has("w"));
  const hasW = has("w") || !hasAlpha;
  const b: Column[] =
    has("b") || options.bias !== false
      ? [{ field: "b", symbol: notation.symbols.b, width: 1 }]
      : [];
  return [
    ...(["pass", "count"] as const).filter(has).map((field) => ({ field, width: 1 })),
    { field: "point", width: 1 },
    ...(notation.folded ? b : []),
    ...(hasW ? vector("w", notation.symbols.w, points.dimensions, (j) => notation.weight(j)) : []),
    ...(hasAlpha ? vector("alpha", "α", size, (i) => notation.at("α", i)) : []),
    ...(notation.folded ? [] : b),
  ];
}

export class Cells {
  readonly columns: Column[];
  steps: Row[];
  readonly result: Row;
  /** The text that stands outside the rows. A field that the reading lacks may be absent. */
  readonly fields: Partial<Record<Total | "gram", string>> = { updates: "", passes: "" };
  converged: boolean;
  readonly unread: Printed[];
  /** The notation of the headings, which the cells keep even if the course is changed. */
  readonly #notation: Notation;
  readonly #library: Answer["library"];
  readonly #points: number;
  readonly #dimensions: number;

  constructor(reading: Answer, { lines }: Account, run: Run) {
    [this.#notation, this.#points, this.#dimensions] = [
      run.notation,
      run.size,
      run.points.dimensions,
    ];
    this.#library = reading.library;
    this.columns = columnsFor(reading, run);
    const firstLines = new Map<number | string, number>();
    for (const [index, { role, step }] of lines.entries()) {
      if (!firstLines.has(step ?? role)) firstLines.set(step ?? role, index + 1);
    }
    this.steps = (reading.steps ?? []).map((step, k) => this.#row(step, firstLines.get(k)));
    this.result = this.#row(reading, firstLines.get("result"));
    for (const total of totals) {
      if (reading[total] !== undefined) this.fields[total] = String(reading[total]);
    }
    if (reading.gram) this.fields.gram = reading.gram.map((row) => row.join(" ")).join("\n");
    this.converged = Boolean(reading.converged);
    this.unread = reading.unread ?? [];
  }

  fits({ size, points }: Run): boolean {
    return size === this.#points && points.dimensions === this.#dimensions;
  }

  insert(index: number): void {
    this.steps.splice(index, 0, this.#row({}));
  }

  /** Throws a `BadCell`. Blank rows go, so that the answer's steps are numbered as the rows are. */
  answer(): Answer {
    const rows = this.steps.filter(({ cells, skips }) => skips || !cells.every(isBlank));
    let isCounted = false;
    const steps = rows.map((row) => {
      const step = this.#step(row);
      // Only the starting weights may come before the counting begins.
      if (isCounted && step.count === undefined)
        throw new BadCell({ row, column: this.#first("count") }, cellError("cell-count"));
      isCounted = step.count !== undefined;
      return step;
    });
    const answer: Answer = { ...this.#weights(this.result), ...(steps[0] && { steps }) };
    for (const total of totals) {
      const text = this.fields[total] ?? "";
      if (!isBlank(text)) answer[total] = at(total, () => whole(text));
    }
    const { gram = "" } = this.fields;
    if (!isBlank(gram)) {
      const size = this.#points;
      const entries = at("gram", () => printedList(gram, size * size));
      answer.gram = Array.from({ length: size }, (_, i) => entries.slice(i * size, (i + 1) * size));
    }
    if (Object.keys(answer).length === 0)
      throw new BadCell({ row: this.result, column: this.#first("b", "w") }, cellError("no-cells"));
    this.steps = rows;
    return {
      ...answer,
      ...(this.converged && { converged: true }),
      ...(this.#library && { library: this.#library }),
    };
  }

  #first(...fields: Column["field"][]): number {
    return this.columns.findIndex(({ field }) => fields.includes(field));
  }

  #row(step: Step, line?: number): Row {
    const { point, b } = step;
    const notation = this.#notation;
    const cells = this.columns.map(({ field, width }, column) => {
      if (field === "pass" || field === "count") return shown(step[field]);
      if (field === "point") return point === undefined ? "" : notation.point(point);
      if (field === "b") return shown(b !== undefined && notation.threshold ? negated(b) : b);
      const entry = column - this.#first(field);
      return (step[field] ?? [])
        .slice(entry, entry + width)
        .map(shown)
        .join(" ");
    });
    return { cells, line, skips: step.skips };
  }

  #step(row: Row): Step {
    const step: Step = row.skips ? { skips: true } : {};
    for (const field of ["pass", "count", "point"] as const) {
      const column = this.#first(field);
      const text = row.cells[column] ?? "";
      if (isBlank(text)) continue;
      step[field] = at({ row, column }, () =>
        field === "point" ? pointOf(text, this.#points) : whole(text),
      );
    }
    return { ...step, ...this.#weights(row) };
  }

  #weights(row: Row): PrintedWeights {
    const [w, alpha, [b] = []] = (["w", "alpha", "b"] as const).map((field) =>
      this.#numbers(row, field),
    );
    return {
      ...(w && { w }),
      ...(alpha && { alpha }),
      ...(b !== undefined && { b: this.#notation.threshold ? negated(b) : b }),
    };
  }

  /** A vector is given whole or not at all. */
  #numbers(row: Row, field: Column["field"]): string[] | undefined {
    const cells = this.columns.flatMap((each, column) =>
      each.field === field ? [{ column, width: each.width, text: row.cells[column] ?? "" }] : [],
    );
    if (cells.every(({ text }) => isBlank(text))) return undefined;
    return cells.flatMap(({ column, width, text }) =>
      at({ row, column }, () => {
        if (isBlank(text)) throw cellError("cell-blank");
        return width === 1 ? [printed(text)] : printedList(text, width);
      }),
    );
  }
}
