/** CSV and its kin: a row on each line, with a mark or spaces between the fields. */
import { type Job, part } from "../../../base/slices.js";
import type { TableOptions } from "../options.js";
import { checkSize, readError, readLimits } from "../problems.js";
import { buildTable, mostFooterLines, type RowSource } from "../table/builder.js";
import { delimiterOf, splitterFor } from "../table/fields.js";
import { type Layout, layoutOf } from "../table/layout.js";
import { upright } from "../table/sideways.js";
import type { Table } from "../table/table.js";
import {
  isComment,
  mayBeId,
  rewritten,
  singleSpaced,
  type TextFile,
  withoutCommentMark,
} from "../text.js";
import { namesId, suggestsId } from "../vocabulary.js";
import type { Format } from "./format.js";

const mostLinesInAField = 200;
/** Excel's hint, as in sep=; */
const separatorHint = /^\s*"?sep=([,;|\t ])"?[,;]*\s*$/i;
/** The line under a Markdown header, and rules like it. */
const rule = /^(?=[-=+:| ]+$).*[-=]{3}/;
/** What pandas prints below a table. */
const shape = /^\[\d+ rows x \d+ columns\]/;
const startsWithNumber = /^[\s"]*[-+.]?\d/;

export const delimited: Format<TextFile> = { recognises: () => true, read };

/** A format that is delimited text once each of its lines has been rewritten as rows. */
export function dialect(
  recognises: (sample: readonly string[]) => boolean,
  rowsIn: (line: string) => string[],
): Format<TextFile> {
  return {
    recognises: ({ sample }) => recognises(sample),
    *read(file, options) {
      return yield* read(yield* rewritten(file, rowsIn), options);
    },
  };
}

function* read(file: TextFile, { header }: TableOptions): Job<Table> {
  const { rows: written, delimiter } = yield* delimitedRows(file);
  const rows = yield* upright(written);
  const layout = yield* layoutOf(rows, { header, spaces: delimiter === " " });
  const expected = yield* part(0, 0.1, countRows(file, layout));
  const table = yield* part(0.1, 1, buildTable(rows, layout, expected));
  return { format: "delimited", delimiter, ...table };
}

/** About how many rows there are. Counting is far quicker than reading, so limits are met here. */
export function* countRows(
  { lines }: TextFile,
  { firstLine, features }: Pick<Layout, "firstLine" | "features">,
): Job<number> {
  let rows = 0;
  let doubtful = 0;
  yield* lines(({ number, text }) => {
    if (number < firstLine) return;
    const sure = startsWithNumber.test(text);
    if (sure || (/\d/.test(text) && !isComment(text) && ++doubtful > mostFooterLines)) {
      checkSize(++rows, features);
    }
  });
  return rows + Math.min(doubtful, mostFooterLines);
}

function* delimitedRows(file: TextFile): Job<{ rows: RowSource; delimiter: string }> {
  const { lines, sample } = file;
  const delimiter = separatorHint.exec(sample[0] ?? "")?.[1] ?? (yield* delimiterOf(sample));
  const split = splitterFor(delimiter);
  // Among rows that start with a number, #9,9,1 was commented out, unless that column is an id.
  const [{ text: firstName = "" } = {}] =
    split(sample[0]?.slice(0, 100).replaceAll('"', "") ?? "") ?? [];
  const hashedIds =
    namesId(firstName) ||
    suggestsId(firstName) ||
    !sample.some((text) => startsWithNumber.test(text));

  const rows: RowSource = function* (visit, done, shortcut) {
    let open: { line: number; text: string; blanks: number } | undefined;
    let previous = 0;
    yield* lines(({ number, text }) => {
      const gap = Math.max(number - previous, 1);
      previous = number;
      if (
        !open &&
        gap === 1 &&
        shortcut?.(number, delimiter === " " ? singleSpaced(text) : text, delimiter)
      )
        return;
      if (!open && !startsWithNumber.test(text)) {
        if (rule.test(text) || separatorHint.test(text) || shape.test(text)) return;
        if (isComment(text) && !(hashedIds && mayBeId(text))) {
          const cells = split(withoutCommentMark(text)) ?? [];
          return visit({ line: number, cells, text, comment: true });
        }
      }
      const { line, blanks } = open ?? { line: number, blanks: gap - 1 };
      if (number - line > mostLinesInAField) throw readError("bad-quotes", { line });
      const record = open ? open.text + "\n".repeat(gap) + text : withoutRemark(text);
      if (record.length > readLimits.lineLength) throw readError("bad-quotes", { line });
      // Only a line with a quotation mark can close the field that is open.
      const cells = open && !text.includes('"') ? undefined : split(record);
      open = cells ? undefined : { line, blanks, text: record };
      if (cells) visit({ line, cells, text: record, blanks });
    }, done);
    if (open && !done?.()) throw readError("bad-quotes", { line: open.line });
  };
  return { rows, delimiter };
}

/** Drops a remark that follows a row of numbers, as in: 3 3 1  # the first point */
function withoutRemark(text: string): string {
  const start = text.includes("#") ? text.search(/\s# /) : -1;
  return start > 0 && /^\s*[-+.]?\d[^"]*$/.test(text) ? text.slice(0, start) : text;
}
