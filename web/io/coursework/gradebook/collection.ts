// What is kept of a form's export, with what the instructor has decided about it.
import * as v from "valibot";
import { index, number } from "../../../engine/checked.js";
import { linesIn } from "../hand-in.js";
import { cellText, type Responses } from "../marking/responses.js";

export const collectionSchema = v.object({
  version: v.literal(1),
  file: v.string(),
  head: v.array(v.string()),
  /** Each row's lines, and those of its cells that are short enough to say whose it is. */
  rows: v.array(v.object({ cells: v.array(v.string()), lines: v.array(v.string()) })),
  /** The columns that say whose a row is, once the instructor has chosen. */
  who: v.optional(v.array(index)),
  /** By an entry's key: the id of the student that it is to count for. */
  counted: v.record(v.string(), v.string()),
  /** By a student's seed: the instructor's own mark. */
  marks: v.record(v.string(), number),
});

export type Collection = v.InferOutput<typeof collectionSchema>;
export type Row = Collection["rows"][number];

const longestCell = 100;

function rowOf(cells: readonly string[]): Row {
  const lines = cells.map(linesIn);
  const isKept = (cell: string, at: number): boolean =>
    cell.length <= longestCell && lines[at]?.length === 0;
  return {
    cells: cells.map((cell, at) => (isKept(cell, at) ? cellText(cell) : "")),
    lines: [...new Set(lines.flat())],
  };
}

/** Undefined if the file has no line in it. Decisions about an `earlier` export still stand. */
export function collectionOf(
  file: string,
  { head, rows }: Responses,
  earlier?: Collection,
): Collection | undefined {
  // A first row with a line in it is no header.
  const isHeaded = head.flatMap(linesIn).length === 0;
  const all = [...(isHeaded ? [] : [head]), ...rows.map(({ cells }) => cells)].map(rowOf);
  if (!all.some(({ lines }) => lines.length > 0)) return undefined;
  const { counted = {}, marks = {} } = earlier ?? {};
  return {
    version: 1,
    file,
    head: isHeaded ? head : head.map(() => ""),
    rows: all,
    counted,
    marks,
  };
}
