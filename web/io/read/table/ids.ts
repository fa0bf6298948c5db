import { namesId, roleOfArray, suggestsId } from "../vocabulary.js";
import { columnOf, rowsJudged, type Table } from "./table.js";

const fewestForCodes = 10;

/** The first values of a column of integers that never repeat. */
function distinctIntegers(table: Table, index: number): number[] | undefined {
  const column = columnOf(table, index);
  if (!column.whole || column.words.length > 0 || column.gaps(table.rows) > 0) return undefined;
  const length = Math.min(table.rows, rowsJudged);
  const values = Array.from({ length }, (_, row) => column.value(row));
  return new Set(values).size === length ? values : undefined;
}

function countsUp(values: readonly number[]): boolean {
  return values.every((value, row) => value === (values[0] as number) + row);
}

/**
 * Serial numbers, by digits that measurements would not have. Quantities that differ a hundredfold
 * start with all sorts of digits, and those in the millions seldom agree in their first three.
 */
function areCodes(values: readonly number[]): boolean {
  const spelled = values.map(String);
  const lengths = spelled.map(({ length }) => length);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  const starts = (digits: number): number =>
    new Set(spelled.map((each) => each.slice(0, digits))).size;
  if (values.length < fewestForCodes || shortest < 4) return false;
  return (longest - shortest >= 2 && starts(1) <= 2) || (shortest >= 7 && starts(3) === 1);
}

/** An array whose labels stand apart, or that is called X, holds what a program trains on. */
function holdsOnlyFeatures({ format, label, columns, sheet = "" }: Table): boolean {
  if (format !== "literal" && format !== "numpy") return false;
  const labelledApart = label !== undefined || columns.some(({ name }) => name === "label");
  return labelledApart || roleOfArray(sheet).role === "points";
}

/** An id makes sorted data separable. But ages are distinct too, and a small table may begin 1, 2, 3. */
export function isId(table: Table, index: number): boolean {
  const column = columnOf(table, index);
  if (column.isIndex || namesId(column.name)) return true;
  const unnamed =
    column.name === "" && table.columns.findIndex(({ kind }) => kind !== "empty") === index;
  const values = (unnamed || suggestsId(column.name)) && distinctIntegers(table, index);
  if (!values) return false;
  if (table.header) return true;
  if (holdsOnlyFeatures(table)) return false;

  const others = table.columns.filter((other) => other !== column && other.kind !== "empty");
  if (others.length < 2) return false;
  // Nobody puts the label among the features: what stands before it names the row.
  const labelNext = others[0]?.words.length === 2 && others.at(-1)?.whole === false;
  if (labelNext && values.length >= fewestForCodes && values.every((value) => value >= 1000))
    return true;
  // Counting from 18 or from 1990 is what ages and years do.
  if (!countsUp(values) || !/^(?:0|1|10+1|\d{5,})$/.test(String(values[0])))
    return areCodes(values);
  const fractions = others.some((other) => !other.whole);
  return table.rows >= (others.length > 2 ? (fractions ? 3 : 5) : 10);
}

/** Whether a column runs 0, 1, 2… or 1, 2, 3… */
export function numbersRows(table: Table, index: number): boolean {
  const values = table.rows > 2 && distinctIntegers(table, index);
  return Boolean(values && countsUp(values) && (values[0] === 0 || values[0] === 1));
}

/** Whether a column that was kept is enough like an id to be worth a remark. */
export function resemblesId(table: Table, index: number): boolean {
  const values = table.rows >= 5 && distinctIntegers(table, index);
  if (!values) return false;
  const large = values.length >= fewestForCodes && values.every((value) => value >= 1000);
  return countsUp(values) || (large && columnOf(table, index).name === "");
}
