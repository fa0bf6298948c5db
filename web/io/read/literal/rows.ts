/** From lists in brackets to a table. */
import type { LabError } from "../../../base/errors.js";
import type { Job } from "../../../base/slices.js";
import { type Atom, isList, type List, type Literal } from "../../literals.js";
import { checkSize, readError } from "../problems.js";
import { eachIndex } from "../progress.js";
import {
  type Cell,
  emptyCell,
  excerpt,
  isNumber,
  numberCell,
  parseCell,
  quotedCell,
} from "../table/cell.js";
import { Column } from "../table/column.js";
import { Form } from "../table/form.js";
import type { Table } from "../table/table.js";
import { marksOmission } from "../vocabulary.js";

/** Calls that only give their first argument another type. */
const converters =
  /(?:^|\.)(?:(?:as_?|nd)?array|as_?matrix|mat|\w*tensor|constant|series|dataframe|factor|list|tuple|(?:float|u?int|str|bool)_?\d*|double|single|logical|categorical)$/i;
/** Calls whose arguments are the items. */
const collectors = /(?:^|\.)(?:c|[rc]bind|list|dict|of|asList)$/i;

/** np.array([1, 2], dtype=int) is [1, 2]. */
export function unwrapped(literal: Literal): Literal {
  if (!isList(literal) || !literal.call || !converters.test(literal.call)) return literal;
  const [first, second] = literal.items;
  const alone = !second || (second.after === "," && (second.key || second.kind !== "list"));
  if (!first || !alone || (first.key ?? "data") !== "data") return literal;
  return { ...unwrapped(first), key: literal.key };
}

/** Whether a list is just its items, and not the arguments of something to be computed. */
export function isPlain({ call }: List): boolean {
  return call === undefined || collectors.test(call);
}

export function computed({ line }: Literal): LabError {
  return readError("computed", { line });
}

function cellOf(atom: Atom): Cell {
  const { kind, text, line } = atom;
  // A number in code has one reading: 1.234 is never a thousand.
  if (kind === "number") return numberCell(parseCell(text).value);
  if (kind === "string") return quotedCell(text);
  if (kind === "word") return /^(?:None|\w+\.nan)$/.test(text) ? emptyCell : parseCell(text);
  if (marksOmission(text)) throw readError("incomplete", { line });
  if (text === "+" || text === "-" || text === "?") return parseCell(text);
  throw computed(atom);
}

/** Refuses 2*3, 1 - 2 and [x for x in y]: where commas part the items, they part them all. */
export function checkItems(list: List): void {
  const { items, line } = list;
  const dots = items.find((item) => item.kind === "mark" && marksOmission(item.text));
  if (dots) throw readError("incomplete", { line: dots.line });
  if (!list.closed) throw readError("unclosed-bracket", { line });
  if (!isPlain(list)) throw computed(list);
  const spaced = (item: Literal, at: number): boolean => {
    const before = items[at - 1];
    if (!before || (item.after !== "" && item.after !== " ")) return false;
    if (isList(item) || isList(before)) return false;
    return (
      item.after === "" || before.kind === "mark" || (item.kind === "word" && item.text === "for")
    );
  };
  const joined = items.find(spaced);
  if (joined) throw computed(joined);
}

interface Field {
  readonly name: string;
  readonly cell: Cell;
}

/** A row's values in order. In a pair such as ((3, 3), 1), the one apart from the point is its label. */
function addFields(fields: Field[], literal: Literal, name = ""): void {
  const value = unwrapped(literal);
  if (!isList(value)) {
    fields.push({ name, cell: cellOf(value) });
    return;
  }
  checkItems(value);
  const { items } = value;
  const sizes = items.length === 2 ? items.map(itemCount) : [];
  const label = sizes.some((size) => size > 1) ? sizes.indexOf(1) : -1;
  for (const [at, item] of items.entries()) {
    const numbered = name && items.length > 1 ? `${name}${at + 1}` : name;
    const key = name && item.key ? `${name}.${item.key}` : item.key;
    addFields(fields, item, key ?? (at === label ? "label" : numbered));
  }
}

function itemCount(literal: Literal): number {
  const value = unwrapped(literal);
  return isList(value) ? value.items.length : 1;
}

function fieldsOf(row: Literal): Field[] {
  const fields: Field[] = [];
  addFields(fields, row);
  return fields;
}

/** A row for each literal. Records are matched by their keys, and all else by position. */
export function* tableOf(rows: readonly Literal[]): Job<Table> {
  const [top, second] = rows.slice(0, 2).map(fieldsOf);
  if (!top?.length) throw readError("no-arrays");
  const first = unwrapped(rows[0] as Literal);
  const records = isList(first) && first.items.every((item) => item.key !== undefined);
  const headed =
    top.length > 1 &&
    top.every(({ name, cell }) => !name && cell.form === Form.word) &&
    second?.some(({ cell }) => isNumber(cell)) === true;
  const body = headed ? rows.slice(1) : rows;
  checkSize(body.length, top.length - 2);

  const columns = top.map(({ name, cell }) => new Column(headed ? cell.text : name, body.length));
  const byName = new Map(columns.map((column) => [column.name, column]));
  const columnNamed = (name: string): Column => {
    if (!byName.has(name)) {
      checkSize(body.length, columns.length - 1);
      byName.set(name, columns[columns.push(new Column(name)) - 1] as Column);
    }
    return byName.get(name) as Column;
  };
  yield* eachIndex(body.length, 8 * top.length, (row) => {
    const literal = body[row] as Literal;
    const fields = fieldsOf(literal);
    if (!records && fields.length !== top.length) {
      throw readError("ragged-row", {
        line: literal.line,
        found: fields.length,
        expected: top.length,
      });
    }
    const seen = records ? new Set<string>() : undefined;
    for (const [at, { name, cell }] of fields.entries()) {
      if (seen?.has(name)) throw readError("repeated-name", { text: excerpt(name) });
      seen?.add(name);
      (records ? columnNamed(name) : (columns[at] as Column)).set(row, cell);
    }
  });
  const lines = body.map(({ line }) => line);
  return {
    format: "literal",
    header: headed || records,
    columns,
    rows: body.length,
    lines,
    notes: [],
  };
}
