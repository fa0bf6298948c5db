// Where the vectors of a line are. Its brackets are parsed as those of a data file are.

import { LabError, resultOf } from "../../base/errors.js";
import { finish } from "../../base/slices.js";
import { isList, type Literal, parseLiterals } from "../literals.js";

export interface Span {
  start: number;
  end: number;
}

/** One number, in brackets of any depth. */
const isSingle = (item: Literal): boolean =>
  isList(item) &&
  item.items.length === 1 &&
  item.items.every((inner) => inner.kind === "number" || isSingle(inner));

const onlyNumbers = /^(?:[-+\d\s.,;e/'"]|nan|inf)*$/;

/** The innermost lists that hold only numbers. A column, such as [[3], [3]], is one vector. */
function vectorsAmong(items: Literal[], text: string): Span[] {
  return items.filter(isList).flatMap((list) => {
    const span = { start: list.start + (list.call?.length ?? 0), end: list.end };
    const isColumn = list.bracket === "[" && list.items.length > 1 && list.items.every(isSingle);
    const isRow = onlyNumbers.test(text.slice(span.start + 1, span.end - 1));
    return list.closed && (isColumn || isRow) ? [span] : vectorsAmong(list.items, text);
  });
}

export function vectorsOf(text: string): Span[] {
  if (!/[[({]/.test(text)) return [];
  // A log has no comments or strings to skip: "#3", "95%" and R's quoted lines are all to be read.
  const code = text.replace(/[#%/'"]/g, " ");
  const items = resultOf(() => finish(parseLiterals(code)));
  // Brackets nested past the parser's limit are a decoration, and no vector.
  return items instanceof LabError ? [] : vectorsAmong(items, text);
}
