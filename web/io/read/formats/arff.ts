/** Weka's ARFF: @attribute lines, and after @data a dense or a sparse row on each line. */
import { type Job, part } from "../../../base/slices.js";
import { checkSize, readError, Tally } from "../problems.js";
import { type Cell, excerpt, parseCell, quotedCell } from "../table/cell.js";
import { Column } from "../table/column.js";
import type { Table } from "../table/table.js";
import { ZeroFilledColumn } from "../table/zero-filled.js";
import { isComment, type Line, type TextFile } from "../text.js";
import { countRows } from "./delimited.js";
import type { Format } from "./format.js";

interface Attribute {
  readonly name: string;
  /** What a sparse row means by leaving it out: the first of its values, or else 0. */
  readonly absent: Cell;
}

const token = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.*|[{},]|[^\s,{}%]+/g;

export const arff: Format<TextFile> = {
  recognises: ({ sample }) => sample.some((line) => /^\s*@(?:relation|attribute)\s/i.test(line)),
  read,
};

function tokensOf(text: string): string[] {
  return (text.match(token) ?? []).filter((each) => each[0] !== "%");
}

function cellOf(text: string): Cell {
  const inner = /^(['"])(.*)\1$/.exec(text)?.[2];
  return inner === undefined ? parseCell(text) : quotedCell(inner.replace(/\\(.)/g, "$1"));
}

/** Commas part the values where there are any, and otherwise spaces do. */
function valuesOf(tokens: readonly string[]): string[] {
  if (!tokens.includes(",")) return [...tokens];
  const values: string[][] = [[]];
  for (const each of tokens) {
    if (each === ",") values.push([]);
    else values.at(-1)?.push(each);
  }
  if (tokens.at(-1) === ",") values.pop();
  return values.map((words) => words.join(" "));
}

function* headerOf({ lines }: TextFile): Job<{ attributes: Attribute[]; dataLine: number }> {
  const attributes: Attribute[] = [];
  let dataLine = 0;
  const declare = ({ number, text }: Line): void => {
    if (dataLine) return;
    const [keyword = "", name = "", type, first = "0"] = tokensOf(text);
    if (/^@data$/i.test(keyword)) dataLine = number;
    if (!/^@attribute$/i.test(keyword)) return;
    attributes.push({ name: cellOf(name).text, absent: cellOf(type === "{" ? first : "0") });
    checkSize(1, attributes.length - 2);
  };
  yield* lines(declare, () => dataLine > 0);
  if (!dataLine || attributes.length === 0) throw readError("bad-arff");
  return { attributes, dataLine };
}

function* read(file: TextFile): Job<Table> {
  const { attributes, dataLine } = yield* part(0, 0, headerOf(file));
  const width = attributes.length;
  const rows = yield* part(0, 0.1, countRows(file, { firstLine: dataLine, features: width - 1 }));

  const columns = attributes.map(({ name, absent }) =>
    absent.value === 0 ? new ZeroFilledColumn(name, rows) : new Column(name, rows),
  );
  const nominal = [...columns.keys()].filter((at) => attributes[at]?.absent.value !== 0);
  const lines: number[] = [];
  const weighted = new Tally();

  const sparseCells = (tokens: readonly string[], line: number): Map<number, Cell> => {
    const given = new Map<number, Cell>();
    const pairs = tokens.slice(1, -1).filter((each) => each !== ",");
    for (let at = 0; at < pairs.length; at += 2) {
      const [index, value] = [Number(pairs[at]), pairs[at + 1]];
      if (!columns[index] || value === undefined || given.has(index) || tokens.at(-1) !== "}") {
        throw readError("bad-sparse-arff", {
          line,
          text: excerpt(pairs.slice(at, at + 2).join(" ")),
        });
      }
      given.set(index, cellOf(value));
    }
    for (const at of nominal)
      if (!given.has(at)) given.set(at, (attributes[at] as Attribute).absent);
    return given;
  };
  const denseCells = (tokens: readonly string[], line: number): Cell[] => {
    const found = valuesOf(tokens).map(cellOf);
    if (found.length === width) return found;
    throw readError("ragged-row", { line, found: found.length, expected: width });
  };

  const store = ({ number, text }: Line): void => {
    if (number <= dataLine || isComment(text)) return;
    const tokens = tokensOf(text);
    if (tokens.length > 3 && tokens.at(-3) === "{" && tokens.at(-1) === "}") {
      tokens.length -= tokens.at(-4) === "," ? 4 : 3;
      weighted.add(number);
    }
    const cells = (tokens[0] === "{" ? sparseCells : denseCells)(tokens, number);
    for (const [index, cell] of cells.entries()) columns[index]?.set(lines.length, cell);
    checkSize(lines.push(number), width - 1);
  };
  yield* part(0.1, 1, file.lines(store));
  if (lines.length === 0) throw readError("no-numbers");
  const notes = weighted.notes("weights");
  return { format: "arff", header: true, columns, rows: lines.length, lines, notes };
}
