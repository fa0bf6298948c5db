import {
  anchored,
  evenedOut,
  hasTwoReadings,
  isDecimal,
  thousands,
} from "../../../base/written-number.js";
import { DecimalScanner } from "./decimal.js";
import { Form } from "./form.js";

export interface Cell {
  readonly form: Form;
  /** A number that could be read two ways holds its decimal reading. */
  readonly value: number;
  readonly text: string;
}

/** A record of the file. `line` counts from 1. */
export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
  readonly comment?: boolean;
  /** In a text file: the record as written, and how many blank lines precede it. */
  readonly text?: string;
  readonly blanks?: number;
}

export const emptyCell: Cell = { form: Form.missing, value: Number.NaN, text: "" };

const groupedWithPoint = anchored(String.raw`[-+]?(?!0)${thousands(",' ")}(?:\.\d*)?`);
const groupedWithComma = anchored(String.raw`[-+]?(?!0)${thousands(".' ")}(?:,\d*)?`);
const missing = /^(?:\?|\.|n\/?a|-?nan|null|<na>|#n\/a|#[a-z/0]+[!?])?$/i;
/** The apostrophe that keeps a spreadsheet from taking text for a formula. */
const formulaGuard = /(?<=^|[;\t\r\n])'(?=(?:['"]|[^\S\t\r\n])*[-=+@＝＋－＠])/g;
const scanner = new DecimalScanner();

export function isNumber(cell: Cell): boolean {
  return cell.form >= Form.number;
}

/** A number whose spelling does not matter. Adding 0 turns −0 into 0. */
export function numberCell(value: number): Cell {
  return Number.isNaN(value) ? emptyCell : { form: Form.number, value: value + 0, text: "" };
}

export function parseCell(field: string): Cell {
  if (field === "") return emptyCell;
  if (!scanner.read(field, 0) || scanner.end < field.length) return anyCell(field);
  return { form: scanner.form, value: scanner.value, text: field };
}

/** A word in quotes keeps its spaces and line breaks. */
export function quotedCell(field: string): Cell {
  const cell = parseCell(field);
  return cell.form === Form.word ? { ...cell, text: field.replace(formulaGuard, "") } : cell;
}

function anyCell(field: string): Cell {
  if (isDecimal(field)) return plainCell(field, field);
  const text = field
    .replace(/\p{Cc}|\s/gu, " ")
    .replace(/[\u200b\u200e\u200f]/g, "")
    .trim()
    .replace(formulaGuard, "");
  const spelling = /[^ -~]/.test(text) ? evenedOut(text) : text;
  if (isDecimal(spelling)) return plainCell(spelling, text);
  if (missing.test(spelling)) return { ...emptyCell, text };

  if (hasTwoReadings(spelling)) {
    return { form: Form.commaOrGroup, value: Number(spelling.replace(",", ".")), text };
  }
  if (groupedWithPoint.test(spelling)) {
    const form = /[.,]/.test(spelling) ? Form.point : Form.number;
    return { form, value: Number(spelling.replace(/[,' ]/g, "")), text };
  }
  const ungrouped = groupedWithComma.test(spelling) ? spelling.replace(/[.' ]/g, "") : spelling;
  const digits = ungrouped.replace(",", ".");
  if (isDecimal(digits)) return { form: Form.comma, value: toNumber(digits), text };
  return { form: Form.word, value: Number.NaN, text };
}

function plainCell(digits: string, text: string): Cell {
  const value = toNumber(digits);
  if (!digits.includes(".")) return { form: Form.number, value, text };
  return { form: hasTwoReadings(digits) ? Form.pointOrGroup : Form.point, value, text };
}

/** 1e-400 must be refused as too small later on, so it may not become 0 here. */
function toNumber(digits: string): number {
  const value = Number(digits);
  if (value !== 0) return value;
  return /^[-+0.]*[1-9]/.test(digits) ? Number.MIN_VALUE : 0;
}

function isEmpty(cell: Cell): boolean {
  return cell.form === Form.missing && cell.text === "";
}

/** The number of cells up to the last one that holds something. */
export function filledLength(cells: readonly Cell[]): number {
  let length = cells.length;
  while (length > 0 && isEmpty(cells[length - 1] as Cell)) length--;
  return length;
}

/** The start of a text, short enough for a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
