// The line that a student hands in. docs/coursework.md has the format, and it is kept for good.
import { base32crockford, hex } from "@scure/base";
import { hash } from "../../base/hash.js";
import type { Cells } from "../../engine/questions.js";

export interface HandIn {
  /** The identity of the assignment. */
  assignment: number;
  student: string;
  /** One for each of its questions. */
  answers: Cells[];
}

export const longestId = 60;

const version = "1";
/** Crockford's base 32 has no L and no U, so a line's start and end cannot occur within it. */
const [opening, closing] = ["PLHW", "U"];
const anyLine = /PLHW\d(?:(?!PLHW)[^U])*U?/g;
/** A cell's characters are hexadecimal digits. The last fills up a byte. */
const signs = { "-": "a", ".": "b", ",": "c", ";": "d", " ": "f" };

const inHex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");

function cellsText(cells: Cells): string {
  const texts = cells.map((cell) => (Number.isNaN(cell) ? "" : String(cell).replace("+", "")));
  return texts.join().replace(/,+$/, "");
}

export function lineOf({ assignment, student, answers }: HandIn): string {
  const id = new TextEncoder().encode(student);
  const text = answers.map(cellsText).join(";");
  const cells = Object.entries(signs).reduce(
    (digits, [sign, digit]) => digits.replaceAll(sign, digit),
    text.padEnd(text.length + (text.length % 2)),
  );
  const body = inHex(assignment, 8) + inHex(id.length, 2) + hex.encode(id) + cells;
  const letters = base32crockford.encode(hex.decode(body + inHex(hash(body), 8)));
  // The hyphens let it wrap anywhere, and mean nothing.
  return [opening + version, ...((letters + closing).match(/.{1,10}/g) ?? [])].join("-");
}

/** Whatever looks like a line in a text, in a plain form, however it was wrapped, spaced or cased. */
export function linesIn(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[^0-9A-Z]/g, "")
      .match(anyLine) ?? []
  );
}

function digitsIn(line: string): string | undefined {
  if (!line.endsWith(closing)) return undefined;
  try {
    return hex.encode(base32crockford.decode(line.slice(opening.length + 1, -1)));
  } catch {
    // It has lost or gained a letter.
    return undefined;
  }
}

/** Reads one of `linesIn`. */
export function handInFrom(line: string): HandIn | "damaged" | "newer" {
  if (line.charAt(opening.length) > version) return "newer";
  const digits = digitsIn(line) ?? "";
  const body = digits.slice(0, -8);
  if (digits.slice(-8) !== inHex(hash(body), 8)) return "damaged";
  const idEnd = 10 + 2 * Number.parseInt(body.slice(8, 10), 16);
  const text = Object.entries(signs).reduce(
    (cells, [sign, digit]) => cells.replaceAll(digit, sign),
    body.slice(idEnd),
  );
  return {
    assignment: Number.parseInt(body.slice(0, 8), 16),
    student: new TextDecoder().decode(hex.decode(body.slice(10, idEnd))),
    answers: text.split(";").map((cells) => cells.split(",").map(Number.parseFloat)),
  };
}
