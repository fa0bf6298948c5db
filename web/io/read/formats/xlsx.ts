/** Excel's workbooks: a zip of XML parts, which name each other through relationships. */
import { LabError } from "../../../base/errors.js";
import { type Job, part } from "../../../base/slices.js";
import type { TableOptions } from "../options.js";
import { note, readError } from "../problems.js";
import type { Source } from "../progress.js";
import { buildTable } from "../table/builder.js";
import { type Cell, emptyCell, parseCell, quotedCell, type Row } from "../table/cell.js";
import { Form } from "../table/form.js";
import { type Layout, layoutOf } from "../table/layout.js";
import { upright } from "../table/sideways.js";
import type { Table } from "../table/table.js";
import { isComment } from "../text.js";
import { readXml } from "../xml.js";
import { guarded, isZip, Zip } from "../zip.js";
import type { Format } from "./format.js";

/** What the cells of every sheet refer to by number. */
interface Shared {
  readonly strings: readonly string[];
  readonly dateStyles: readonly boolean[];
}

interface Relationship {
  readonly id?: string;
  readonly role: string;
  readonly path: string;
}

const widestSheet = 16_384;
const dayOf1970 = 25_569;

export const xlsx: Format<Uint8Array> = { recognises: isZip, read };

/** Reads the sheet asked for, or else the first visible one with a table of numbers, or of words. */
function* read(bytes: Uint8Array, { sheet, header }: TableOptions): Job<Table> {
  const all = yield* part(0, 0.1, sheetsOf(bytes));
  const sheets = [...all.keys()];
  if (sheet !== undefined && !all.has(sheet)) throw readError("unknown-sheet", { sheet, sheets });

  let best: { name: string; rows: Source<Row>; layout: Layout; rank: number } | undefined;
  let refusal: LabError | undefined;
  for (const name of sheet === undefined ? sheets : [sheet]) {
    try {
      const rows = yield* part(0.1, 0.1, upright(all.get(name) as Source<Row>));
      const layout = yield* part(0.1, 0.1, layoutOf(rows, { header, grid: true }));
      const rank = (layout.filled > 1 ? 2 : 0) + Number(layout.hasNumbers);
      if (!best || rank > best.rank) best = { name, rows, layout, rank };
      if (rank === 3) break;
    } catch (error) {
      if (!(error instanceof LabError && /^(?:empty-file|no-numbers)$/.test(error.code)))
        throw error;
      refusal ??= error;
    }
  }
  if (!best) throw refusal ?? readError("empty-file");

  const table = yield* part(0.1, 1, buildTable(best.rows, best.layout));
  const chosen = sheets.length > 1 ? [note("sheet", { sheet: best.name, sheets })] : [];
  return { ...table, format: "xlsx", sheets, sheet: best.name, notes: [...chosen, ...table.notes] };
}

/** The rows of each visible sheet, by its name. */
export function* sheetsOf(bytes: Uint8Array): Job<Map<string, Source<Row>>> {
  const zip = new Zip(bytes);
  const pathOf = (links: readonly Relationship[], wanted: string): string | undefined =>
    links.find(({ role, path }) => role === wanted && zip.find(path))?.path;
  const book = pathOf(yield* relationshipsOf(zip, ""), "officeDocument") ?? "xl/workbook.xml";
  const links = yield* relationshipsOf(zip, book);
  if (!/\.xml$/i.test(book) || !links.some(({ role }) => role === "worksheet")) {
    if (zip.find("xl/workbook.xml")) throw readError("bad-workbook");
    const office = ["[Content_Types].xml", "mimetype", "Index/Document.iwa"];
    throw readError("not-a-table", {
      kind: office.some((path) => zip.find(path)) ? "document" : "archive",
    });
  }
  zip.refuseOversized();

  const [strings, styles] = [pathOf(links, "sharedStrings"), pathOf(links, "styles")];
  const shared = {
    dateStyles: styles ? yield* part(0, 0, dateStyles(zip.pieces(styles))) : [],
    strings: strings ? yield* sharedStrings(zip.pieces(strings)) : [],
  };
  const sheets = new Map<string, Source<Row>>();
  const listing = readXml(zip.pieces(book), {
    open(tag, attribute) {
      if (tag !== "sheet" || (attribute("state") ?? "visible") !== "visible") return;
      const link = links.find(({ id, role }) => role === "worksheet" && id === attribute("id"));
      if (link) sheets.set(attribute("name") ?? "", sheetRows(zip.pieces(link.path), shared));
    },
  });
  yield* part(1, 1, listing);
  return sheets;
}

/** A part's relationships lie beside it, in _rels. Those of the whole zip are in _rels/.rels. */
function* relationshipsOf(zip: Zip, source: string): Job<Relationship[]> {
  const listing = source.replace(/[^/]*$/, (name) => `_rels/${name}.rels`);
  const links: Relationship[] = [];
  if (!zip.find(listing)) return links;
  const reading = readXml(zip.pieces(listing), {
    open(_, attribute) {
      const target = attribute("Target");
      if (!target || attribute("TargetMode") === "External") return;
      const path = guarded(() => decodeURI(new URL(target, `file:///${source}`).pathname.slice(1)));
      links.push({ id: attribute("Id"), role: attribute("Type")?.split("/").at(-1) ?? "", path });
    },
  });
  yield* part(0, 0, reading);
  return links;
}

/** Rich text comes in runs, which are joined. One that is a pronunciation guide is dropped. */
class Runs {
  private readonly texts: string[] = [];

  close(tag: string, text: string): void {
    if (tag === "t" || tag === "v") this.texts.push(text);
    else if (tag === "rPh") this.texts.pop();
  }

  take(): string {
    const text = this.texts.splice(0).join("");
    return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number(`0x${code}`)));
  }
}

function* sharedStrings(xml: Source<Uint8Array>): Job<string[]> {
  const strings: string[] = [];
  const runs = new Runs();
  yield* readXml(xml, {
    close: (tag, text) => (tag === "si" ? strings.push(runs.take()) : runs.close(tag, text)),
  });
  return strings;
}

/** A date is stored as a number. Only its style tells it from a measurement. */
function* dateStyles(xml: Source<Uint8Array>): Job<boolean[]> {
  const custom = new Map<number, boolean>();
  const styles: boolean[] = [];
  let inCellStyles = false;
  yield* readXml(xml, {
    open(tag, attribute) {
      const id = Number(attribute("numFmtId"));
      if (tag === "numFmt") {
        const code = attribute("formatCode")?.slice(0, 255) ?? "";
        custom.set(id, /[dhmy]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "")));
      }
      inCellStyles ||= tag === "cellXfs";
      const builtIn =
        (id >= 14 && id <= 22) ||
        (id >= 27 && id <= 36) ||
        (id >= 45 && id <= 58 && id !== 48 && id !== 49);
      if (tag === "xf" && inCellStyles) styles.push(custom.get(id) ?? builtIn);
    },
    close(tag) {
      if (tag === "cellXfs") inCellStyles = false;
    },
  });
  return styles;
}

function sheetRows(xml: Source<Uint8Array>, shared: Shared): Source<Row> {
  return (visit, done) => {
    const runs = new Runs();
    let line = 0;
    let cells: Cell[] = [];
    let index = -1;
    let type = "";
    let date = false;
    return readXml(
      xml,
      {
        open(tag, attribute) {
          if (tag === "row") {
            line = Number(attribute("r")) || line + 1;
            cells = [];
            index = -1;
          } else if (tag === "c") {
            index = columnIndex(attribute("r")) ?? index + 1;
            if (index >= widestSheet) throw readError("bad-workbook");
            type = attribute("t") ?? "n";
            date = shared.dateStyles[Number(attribute("s") ?? 0)] === true;
          }
        },
        close(tag, text) {
          if (tag === "row") {
            const first = cells[0]?.text ?? "";
            visit({ line, cells, comment: cells.length === 1 && isComment(first) });
          } else if (tag === "c") {
            const content = runs.take();
            if (content === "") return;
            while (cells.length < index) cells.push(emptyCell);
            cells[index] = cellOf(content, type, date, shared);
          } else runs.close(tag, text);
        },
      },
      done,
    );
  };
}

/** "AB12" lies in column 27. */
function columnIndex(address = ""): number | undefined {
  const letters = /^[A-Z]+/.exec(address)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellOf(content: string, type: string, date: boolean, { strings }: Shared): Cell {
  if (type === "b") return parseCell(content === "1" ? "TRUE" : "FALSE");
  if (type === "e") return { ...emptyCell, text: content };
  if (type !== "n") {
    const text = type === "s" ? strings[Number(content)] : content;
    if (text === undefined) throw readError("bad-workbook");
    return quotedCell(text.trim());
  }
  const value = Number(content);
  if (Number.isNaN(value)) return parseCell(content);
  if (!date) return { form: Form.number, value: value + 0, text: content };
  const day = new Date((value - dayOf1970) * 86_400_000).toJSON()?.slice(0, 10);
  return { ...emptyCell, form: Form.word, text: day ?? "…" };
}
