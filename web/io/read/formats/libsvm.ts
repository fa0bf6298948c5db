/** LIBSVM and SVMlight: a label, and then index:value for each feature that is not 0. */
import { type Job, part } from "../../../base/slices.js";
import { checkSize, readError, Tally } from "../problems.js";
import { type Cell, excerpt, isNumber, parseCell } from "../table/cell.js";
import { Column } from "../table/column.js";
import { DecimalScanner } from "../table/decimal.js";
import type { Table } from "../table/table.js";
import { ZeroFilledColumn } from "../table/zero-filled.js";
import { isComment, type Line, type TextFile } from "../text.js";
import type { Format } from "./format.js";

const startsAsRow = /^\s*[^\s,;:]+\s+(?:qid|\d+):[^\s:]+(?:\s|$)/;
const [spaceCode, colonCode] = [32, 58];
const bareLabel = /^\s*[-+]?\d\s*$/;

function withoutComment(text: string): string {
  const start = text.indexOf("#");
  return (start < 0 ? text : text.slice(0, start)).trim();
}

function tokensOf(text: string): string[] {
  return withoutComment(text).split(/\s+/);
}

export const libsvm: Format<TextFile> = {
  /** A row of a table may start with a time of day, but is not made of such pairs alone. */
  recognises({ sample }) {
    if (!sample.some((line) => startsAsRow.test(line))) return false;
    const wide = sample.map(tokensOf).filter((tokens) => tokens.length > 1);
    const paired = wide.filter((tokens) => tokens.slice(1).every((token) => token.includes(":")));
    return 2 * paired.length >= wide.length;
  },
  read,
};

/** The label becomes the first column, and the features follow in the order of their indices. */
function* read(file: TextFile): Job<Table> {
  const titles = new Tally();
  const comments = new Tally();
  const lines: number[] = [];

  // Indices rise along a line, so the last one gives the size before anything is stored.
  let highest = 0;
  const measure = ({ number, text }: Line): void => {
    if (isComment(text)) comments.add(number);
    else if (lines.length === 0 && !startsAsRow.test(text) && !bareLabel.test(text)) {
      titles.add(number);
    } else {
      const row = withoutComment(text);
      const last = row.slice(Math.max(row.lastIndexOf(" "), row.lastIndexOf("\t")) + 1);
      if (last.includes(":")) highest = Math.max(highest, Number.parseInt(last, 10) || 0);
      checkSize(lines.push(number), highest);
    }
  };
  yield* part(0, 0.2, file.lines(measure));

  const label = new Column("label", lines.length);
  const features = new Array<Column | undefined>(highest + 1).fill(undefined);
  const scanner = new DecimalScanner();
  let row = 0;
  const add = (index: number, { form, value }: Pick<Cell, "form" | "value">): boolean => {
    if (index < 0 || !Number.isInteger(index)) return false;
    if (index > highest) checkSize(lines.length, index);
    features[index] ??= new ZeroFilledColumn(`x${index}`, lines.length);
    const column = features[index];
    if (column.isSet(row)) return false;
    column.store(row, form, value);
    return true;
  };
  /** Nearly every entry is like " 7:0.25". Returns where it ends, or nothing for any other. */
  const addPlain = (text: string, start: number): number | undefined => {
    if (text.charCodeAt(start) !== spaceCode || !scanner.readField(text, start + 1, colonCode))
      return;
    const index = scanner.value;
    const read = scanner.readField(text, scanner.end + 1, spaceCode) && add(index, scanner);
    return read ? scanner.end : undefined;
  };
  const addWritten = (entry: string): boolean => {
    // A query's number groups rows for ranking, and is no feature.
    if (entry.startsWith("qid:")) return true;
    if (!scanner.readField(entry, 0, colonCode)) return false;
    const index = scanner.value;
    const cell = parseCell(entry.slice(scanner.end + 1));
    return isNumber(cell) && add(index, cell);
  };

  const tokens = /\S+/g;
  const store = ({ number, text: written }: Line): void => {
    if (number !== lines[row]) return;
    const text = withoutComment(written);
    const take = (start: number, use: (token: string) => boolean): number => {
      tokens.lastIndex = start;
      const [token = ""] = tokens.exec(text) ?? [];
      if (!use(token)) throw readError("bad-libsvm", { line: number, text: excerpt(token) });
      return tokens.lastIndex;
    };
    let at = take(0, (token) => !token.includes(":"));
    label.set(row, parseCell(text.slice(0, at)));
    while (at < text.length) at = addPlain(text, at) ?? take(at, addWritten);
    row++;
  };
  yield* part(0.2, 1, file.lines(store));

  // Index 0 exists only in files that count from 0, as scikit-learn's do.
  const all = Array.from(features, (column, index) => column ?? new ZeroFilledColumn(`x${index}`));
  const columns = [label, ...all.slice(features[0] ? 0 : 1)];
  const notes = [...titles.notes("titles"), ...comments.notes("comments")];
  return { format: "libsvm", header: true, columns, label: 0, rows: row, lines, notes };
}
