import Papa from "papaparse";
import type { Job } from "../../../base/slices.js";
import { type Cell, isNumber, parseCell, quotedCell } from "./cell.js";

/** Splits a record into cells. Returns nothing while a quote is still open. */
export type Splitter = (record: string) => Cell[] | undefined;

/** In order of preference. The full-width marks stand for themselves and their ASCII twins. */
const delimiters = ["\t", ";", ",", "；", "，", "、", "|"];

export function splitterFor(delimiter: string): Splitter {
  const plain = delimiter === " " ? "\t" : delimiter.replace("、", ",").normalize("NFKC");
  const parser = new Papa.Parser({ delimiter: plain, newline: "\n" });
  const marks = plain === delimiter ? `[${plain}]` : `[${plain}，；、]`;
  const between = delimiter === " " ? "\\s+" : `(?:(?<! ) +)?${marks} *`;
  const outsideQuotes = new RegExp(`"[^"]*"|${between}`, "g");

  return (record) => {
    if (!record.includes('"')) {
      if (delimiter === " ") return record.trim().split(/\s+/).map(parseCell);
      if (plain === delimiter) return record.split(plain).map(parseCell);
    }
    // Papa Parse sees a quote only at the very start of a field, and an end only at a delimiter.
    const tight = (delimiter === "\t" ? record : record.trim()).replace(outsideQuotes, (found) =>
      found[0] === '"' ? found : plain,
    );
    const { data, errors }: Papa.ParseResult<string[]> = parser.parse(tight + plain, 0, false);
    return errors.length > 0 ? undefined : data[0]?.slice(0, -1).map(quotedCell);
  };
}

interface Trial {
  delimiter: string;
  /** The digits that end up in numbers. The right delimiter leaves the fewest stuck in words. */
  digits: number;
  /** The lines that split into the commonest number of fields. */
  agreeing: number;
  /** Whether some field is several numbers with spaces between them. */
  packed: boolean;
}

function* trial(delimiter: string, lines: readonly string[]): Job<Trial> {
  const split = splitterFor(delimiter);
  const result = { delimiter, digits: 0, agreeing: 0, packed: false };
  const widths: number[] = [];
  for (const line of lines) {
    const fields = split(line) ?? [];
    if (fields.length < 2) continue;
    const agreeing = (widths[fields.length] ?? 0) + 1;
    widths[fields.length] = agreeing;
    result.agreeing = Math.max(result.agreeing, agreeing);
    for (const cell of fields.slice(0, 100)) {
      if (isNumber(cell)) result.digits += cell.text.replace(/\P{Nd}/gu, "").length;
      else result.packed ||= /^[-+−.,\de]+ +[-+−]?[.,\d][-+−.,\de]*(?: |$)/i.test(cell.text);
    }
    yield 0;
  }
  return result;
}

/** A space in the result stands for runs of spaces and tabs. */
export function* delimiterOf(lines: readonly string[]): Job<string> {
  const trials: Trial[] = [];
  for (const delimiter of delimiters) {
    if (lines.some((line) => line.includes(delimiter))) trials.push(yield* trial(delimiter, lines));
  }
  const [best] = trials.sort((a, b) => b.digits - a.digits || b.agreeing - a.agreeing);
  const spaces = yield* trial(" ", lines);
  // Lines of one word or two, as "spam" and "not spam" are, make one column.
  if (!best) return spaces.digits === 0 && 3 * spaces.agreeing <= 2 * lines.length ? "\t" : " ";
  if (best.delimiter === "\t") {
    // Typed tables mix tabs with spaces, and line up their columns with several tabs.
    const typed = lines.filter((line) => /^[-+.\de\s]+$/.test(line));
    if ((yield* trial(" ", typed)).agreeing > (yield* trial("\t", typed)).agreeing) return " ";
  }
  // Spaces also occur inside words, as in "class 1", so they win only where a mark clearly fails.
  const idle = best.digits === 0 && best.agreeing <= spaces.agreeing;
  const fails = best.packed || idle || 2 * best.agreeing <= spaces.agreeing;
  return fails && spaces.digits > best.digits ? " " : best.delimiter;
}
