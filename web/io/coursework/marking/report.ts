import type { Language } from "../../../base/language.js";
import type { Notation } from "../../../notation/notation.js";
import { byteOrderMark, csvLine } from "../../export/escape.js";
import { type Mark, tally } from "./marks.js";
import { readingInWords } from "./reading.js";
import type { Responses } from "./responses.js";

const added = [
  "seed",
  "verdict",
  "first_wrong_update",
  "fault",
  "fault_count",
  "mistakes",
  "note",
  "marked_by",
  "read_as",
];

/** The class's own file, with each row's mark after its cells. */
export function marksCsv(
  { head, rows }: Responses,
  marks: readonly Mark[],
  notation: Notation,
  lang: Language,
): string {
  const counts = new Map(tally(marks, ({ fault }) => fault));
  const last = head.length - 1;
  const lines = marks.map((mark, at) => {
    const { seed, verdict, firstWrongUpdate, fault, mistakes, note, byHand, doubt, reading } = mark;
    const { cells = [], broken } = rows[at] ?? {};
    // A broken row keeps its extra cells, but must not push its mark into another column.
    const own = head.map((_, column) =>
      broken && column === last ? cells.slice(last).join(",") : cells[column],
    );
    const count = fault && counts.get(fault);
    const found = [seed, verdict ?? "to-look-at", firstWrongUpdate, fault, count, mistakes];
    const markedBy = verdict && (byHand ? "instructor" : "lab");
    const readAs = doubt && reading && readingInWords(reading, notation, lang);
    return csvLine([...own, ...found, note(lang), markedBy, readAs].map((cell) => cell ?? ""));
  });
  return byteOrderMark + csvLine([...head, ...added]) + lines.join("");
}
