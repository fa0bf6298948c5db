import type { Language } from "../../../base/language.js";
import { byteOrderMark, csvLine } from "../../export/escape.js";
import { type Mark, tally } from "./marks.js";
import type { Responses } from "./responses.js";

const added = ["seed", "verdict", "first_wrong_update", "fault", "fault_count", "mistakes", "note"];

/** The class's own file, with each row's mark after its cells. */
export function marksCsv(
  { head, rows }: Responses,
  marks: readonly Mark[],
  lang: Language,
): string {
  const counts = new Map(tally(marks, ({ fault }) => fault));
  const last = head.length - 1;
  const lines = marks.map(({ seed, verdict, firstWrongUpdate, fault, mistakes, note }, at) => {
    const { cells = [], broken } = rows[at] ?? {};
    // A broken row keeps its extra cells, but must not push its mark into another column.
    const own = head.map((_, column) =>
      broken && column === last ? cells.slice(last).join(",") : cells[column],
    );
    const count = fault && counts.get(fault);
    const mark = [seed, verdict, firstWrongUpdate, fault, count, mistakes, note(lang)];
    return csvLine([...own, ...mark].map((cell) => cell ?? ""));
  });
  return byteOrderMark + csvLine([...head, ...added]) + lines.join("");
}
