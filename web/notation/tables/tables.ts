import type { Language } from "../../base/language.js";
import type { Traced } from "../traced.js";
import { onScreen, type Table } from "./table.js";
import { updateTable } from "./updates.js";
import { visitTable } from "./visits.js";

export type Rows = "updates" | "visits";

/** How many columns, from the left, tell which line is which: k, or the pass and the point. */
export const namingColumns: Record<Rows, number> = { updates: 1, visits: 2 };

export function tableOf(
  run: Traced,
  rows: Rows,
  lang: Language,
  detail = onScreen(run.notation),
): Table {
  return (rows === "visits" ? visitTable : updateTable)(run, detail, lang);
}
