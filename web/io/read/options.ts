import type { Supervision } from "../../base/slices.js";
import { readError } from "./problems.js";

/** A file's bytes, or pasted text. */
export type Input = Uint8Array | ArrayBuffer | string;

export interface TableOptions {
  /** Any name that TextDecoder knows. */
  encoding?: string;
  /** Whether the first row holds the columns' names. */
  header?: boolean;
  /** The name of a workbook's sheet, or of the arrays to read, as in "X_test + y_test". */
  sheet?: string;
  /** A second file or text, with a label for each row. */
  labels?: Input;
}

/** A column's name, or its number counted from 0. */
export type ColumnChoice = string | number;

export type ClassChoice = string | number | boolean;

export type DecimalMark = "." | ",";

export interface Choices {
  label?: ColumnChoice;
  features?: readonly ColumnChoice[];
  /** When only one class is given, every other class is its opposite. */
  negative?: ClassChoice;
  positive?: ClassChoice;
  /** Keeps every class, and counts them from 0 in `y`. */
  classes?: "all";
  /** Whether columns of words are features. By default they are only where no feature is numeric. */
  words?: boolean;
  /** Settles numbers such as 1,234. */
  decimal?: DecimalMark;
}

export type ReadOptions = TableOptions & Choices & Supervision;

const isColumn = (value: unknown): boolean => typeof value === "string" || Number.isInteger(value);
const isClass = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);

export function contentOf(input: unknown): Uint8Array | string | undefined {
  if (typeof input === "string") return input;
  if (ArrayBuffer.isView(input))
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // Not instanceof, which fails for a buffer from another frame.
  const isBuffer = Object.prototype.toString.call(input) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(input as ArrayBuffer) : undefined;
}

function isEncoding(value: unknown): boolean {
  try {
    return typeof value === "string" && Boolean(new TextDecoder(value));
  } catch {
    return false;
  }
}

const checks: Record<keyof ReadOptions, (value: unknown) => boolean> = {
  encoding: isEncoding,
  header: (value) => typeof value === "boolean",
  sheet: (value) => typeof value === "string",
  labels: (value) => contentOf(value) !== undefined,
  label: isColumn,
  features: (value) => Array.isArray(value) && value.length > 0 && [...value].every(isColumn),
  negative: isClass,
  positive: isClass,
  classes: (value) => value === "all",
  words: (value) => typeof value === "boolean",
  decimal: (value) => value === "." || value === ",",
  signal: (value) => typeof (value as AbortSignal | null)?.throwIfAborted === "function",
  onProgress: (value) => typeof value === "function",
};

export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null) {
    throw readError("bad-read-option", { name: "options" });
  }
  const known = Object.keys(checks);
  for (const [name, value] of Object.entries(options)) {
    if (!known.includes(name)) throw readError("unknown-read-option", { name, known });
    const check = checks[name as keyof ReadOptions];
    if (value !== undefined && !check(value)) throw readError("bad-read-option", { name });
  }
}
