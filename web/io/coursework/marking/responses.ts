import Papa from "papaparse";
import { inSlices, type Job } from "../../../base/slices.js";
import { markingError } from "../../../strings/marking.js";
import { readRows, readText } from "../../read/index.js";
import { isZip, Zip } from "../../read/zip.js";
import { namesStudents } from "../headings.js";

export interface Response {
  cells: string[];
  /** Its cells cannot be matched to the columns: a quote is left open, or there are too many. */
  broken?: true;
}

/** A form's export, with every cell as the text that it is. */
export interface Responses {
  /** Empty texts if the file has no header. */
  head: string[];
  rows: Response[];
  hasHeader: boolean;
  /** It came as text with more than ASCII in it, so its letters depend on the encoding. */
  isEncoded: boolean;
}

/** What the instructor has said of a file. The rest is proposed. */
export interface FileChoices {
  encoding?: string;
  hasHeader?: boolean;
}

/** Moodle writes "-" where nothing was answered, and 问卷星 "(空)" or "(跳过)". */
export function cellText(cell = ""): string {
  return /^(?:-|[(（](?:空|跳过)[)）]|anonymous)$/.test(cell.trim()) ? "" : cell.trim();
}

/** The cells of a column that have something in them. */
export function filledCells({ rows }: Responses, column: number): string[] {
  return rows.map(({ cells }) => cellText(cells[column])).filter(Boolean);
}

const responseLimits = { rows: 10_000, columns: 500, bytes: 20_000_000 };

/** Answers are full of commas, so only the header is asked. */
function delimiterOf(text: string): string {
  const width = (delimiter: string): number =>
    Papa.parse<string[]>(text, { delimiter, preview: 1 }).data[0]?.length ?? 0;
  if (width("\t") > 1) return "\t";
  return width(";") >= Math.max(width(","), 2) ? ";" : ",";
}

/** A stray quote would swallow every row after it, so reading starts again on the next line. */
function* rowsIn(text: string): Job<Response[]> {
  const delimiter = delimiterOf(text);
  const rows: Response[] = [];
  for (let rest = text; rest; yield 1 - rest.length / text.length) {
    let [read, stray] = [0, false];
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: "\n",
      step({ data: cells, errors, meta }, parser) {
        stray = errors.length > 0;
        if (stray) return parser.abort();
        read = meta.cursor;
        if (cells.some((cell) => cell.trim())) rows.push({ cells });
      },
    });
    if (!stray || rows.length > responseLimits.rows + 1) break;
    const [line = ""] = rest.slice(read).split("\n", 1);
    rows.push({ cells: line.split(delimiter), broken: true });
    rest = rest.slice(read + line.length + 1);
  }
  return rows;
}

/** A first row with numbers in brackets or after "=" is already someone's answer. */
function isHeader({ cells }: Response): boolean {
  return namesStudents(cells) || !cells.some((cell) => /[=([（]\s*[-−]?\d/.test(cell));
}

function responsesOf(all: Response[], choices: FileChoices, isEncoded: boolean): Responses {
  const [first] = all;
  if (!first) throw markingError("no-responses");
  const { hasHeader = isHeader(first) } = choices;
  const rows = all.slice(Number(hasHeader));
  if (rows.length === 0) throw markingError("no-responses");
  if (rows.length > responseLimits.rows || first.cells.length > responseLimits.columns) {
    throw markingError("responses-too-large", responseLimits);
  }
  const head = first.cells.map((cell) => (hasHeader ? cell : ""));
  const checked = (row: Response): Response =>
    row.cells.slice(head.length).some((cell) => cell.trim()) ? { ...row, broken: true } : row;
  return { head, rows: rows.map(checked), hasHeader, isEncoded };
}

/** Google Forms downloads its CSV alone in a zip. Any other file is given back as it is. */
function* unpacking(bytes: Uint8Array): Job<Uint8Array> {
  if (!isZip(bytes)) return bytes;
  const zip = new Zip(bytes);
  const [only, second] = zip.entries;
  if (!only || second || !/\.csv$/i.test(only.name)) return bytes;
  if (only.size > responseLimits.bytes) throw markingError("responses-too-large", responseLimits);
  return yield* zip.whole(only);
}

/** Reads delimited text, zipped or not, or a workbook's first sheet. */
export async function readResponses(file: Blob, choices: FileChoices = {}): Promise<Responses> {
  if (file.size > responseLimits.bytes) throw markingError("responses-too-large", responseLimits);
  const bytes = await inSlices(unpacking(new Uint8Array(await file.arrayBuffer())));
  if (isZip(bytes)) {
    const rows = (await readRows(bytes)).flatMap((cells) => (cells.some(Boolean) ? { cells } : []));
    return responsesOf(rows, choices, false);
  }
  // Excel's hint at the delimiter is no row.
  const text = (await readText(bytes, choices)).replace(/^(?:sep=.\n)?\n*/, "");
  return responsesOf(await inSlices(rowsIn(text)), choices, /\P{ASCII}/u.test(text));
}
