/** The arrays that a program writes out, with the names that it gives them. */
import type { Job } from "../../../base/slices.js";
import { isList, type List, type Literal } from "../../literals.js";
import { eachIndex } from "../progress.js";
import type { NamedArray } from "../table/arrays.js";
import { roleOfArray } from "../vocabulary.js";
import { arrayOf, rowOf, type Suffix, textOf } from "./layout.js";
import { computed, isPlain, unwrapped } from "./rows.js";

/** Methods that change no value and no order. */
const harmless =
  /^(?:astype|float|double|long|int|to|cuda|tolist|copy|flatten|ravel|squeeze|unsqueeze)$/;
const mostArrays = 10_000;

const onSameLine = (item?: Literal): item is Literal => item?.after === "" || item?.after === " ";

export function* arraysIn(items: readonly Literal[], found: NamedArray[] = []): Job<NamedArray[]> {
  for (const [at, item] of items.entries()) {
    if (at % 1024 === 0) yield 0;
    if (found.length > mostArrays) break;
    const assigned = assignedName(items, at);
    const name = item.key ?? assigned ?? "";
    const value = unwrapped(bareLabels(items, at, name) ?? item);
    const array =
      isList(value) && !isSubscript(items, at) && arrayOf(value, name, suffixOf(items, at));
    if (array) {
      const before = onSameLine(item) && !item.key ? textOf(items[at - 1]) : "";
      const operand = /^[-*/+^@]$/.test(before);
      found.push({
        ...array,
        line: item.line,
        field: item.key !== undefined,
        read: operand ? refusing(item) : array.read,
      });
      const options = isList(item) && item !== value ? item.items : [];
      yield* arraysIn(
        options.filter(({ key }) => key === "columns"),
        found,
      );
    } else if (assigned && textOf(items[at - 1]) !== ":" && isComputedData(name, value)) {
      const width = roleOfArray(name).role === "labels" ? 1 : 2;
      found.push({ name, rows: 0, width, read: refusing(item) });
    } else if (isList(value) && !isSubscript(items, at)) yield* arraysIn(value.items, found);
  }
  return found;
}

/** For each name, the last line that assigns to it or adds to it: X = …, X /= 2, X[0] = …, X.append(…). */
export function* lastChanges(items: readonly Literal[]): Job<Map<string, number>> {
  const lines = new Map<string, number>();
  yield* eachIndex(items.length, 4, (at) => {
    const item = items[at] as Literal;
    if (item.after !== "\n" && item.after !== ";") return;
    if (isList(item)) {
      const name = item.call?.match(/^(.+)\.(?:append|extend|insert|pop|remove|push|push_back)$/);
      if (name) lines.set(name[1] as string, item.line);
      return;
    }
    const rest = items.slice(at + 1, at + 6).filter((each) => each.line === item.line);
    const [sign, value, more] = rest;
    // X = np.array(X) changes no value.
    const converts = sign && value && !more && textOf(unwrapped(value)) === item.text;
    const written = rest.map((each) => (isList(each) ? "[]" : each.text)).join("");
    if (!converts && /^(?:\[\])*(?:[-+*/]?=(?!=)|<-)/.test(written))
      lines.set(item.text, item.line);
  });
  return lines;
}

/** Labels need no brackets: y = 1, 1, -1, or the same on a line of their own below the points. */
function bareLabels(items: readonly Literal[], at: number, name: string): List | undefined {
  if (items[at]?.kind !== "number") return undefined;
  const opensLine = items[at]?.after === "\n" && isList(items[at - 1]);
  if (items[at]?.key !== undefined || !(opensLine || roleOfArray(name).role === "labels"))
    return undefined;
  let end = at;
  while (items[end]?.kind === "number" && (end === at || items[end]?.line === items[at]?.line))
    end++;
  const endsLine = items[end]?.line !== items[at]?.line;
  return end > at + 1 && endsLine ? rowOf(items.slice(at, end)) : undefined;
}

/** y = np.ones(3) or X = scale([[…]]): what the text means is not what it shows. */
function isComputedData(name: string, value: Literal): boolean {
  const { role } = roleOfArray(name);
  if (!isList(value)) return role === "labels" && value.kind === "word";
  return (
    (role === "labels" || role === "points") && !isPlain(value) && !/frame$/i.test(value.call ?? "")
  );
}

function refusing(literal: Literal): NamedArray["read"] {
  return () => {
    throw computed(literal);
  };
}

export function isSubscript(items: readonly Literal[], at: number): boolean {
  const [before, item] = [items[at - 1], items[at] as List];
  const follows = before?.kind === "word" || isList(before);
  return follows && item.bracket === "[" && item.after === "" && item.key === undefined;
}

/** X in X = …, X <- …, X: …, double X[3][2] = … and X: list = …. */
function assignedName(items: readonly Literal[], at: number): string | undefined {
  let place = at - 1;
  const skipSubscripts = (): void => {
    while (at - place < 8 && isList(items[place]) && isSubscript(items, place)) place--;
  };
  skipSubscripts();
  // C++ needs no sign: vector<int> y{1, 1, -1}
  const braces = (items[at] as List).bracket === "{" && items[place]?.kind === "word";
  const sign = braces ? "" : textOf(items[place--]);
  if (!braces && !/^(?:=|<-|:)$/.test(sign)) return undefined;
  skipSubscripts();
  if (sign === "=" && textOf(items[place - 1]) === ":" && onSameLine(items[place])) place -= 2;
  const name = items[place];
  // In X, y = …, … the order says which is which.
  if (name?.after === "," && name.kind === "word" && items[place - 1]?.kind === "word") return "";
  // A class may be named by a number: {1: […], -1: […]}, class 1: […]
  if (name?.kind === "number") return sign === ":" ? `class ${name.text}` : undefined;
  return name?.kind === "mark" ? undefined : textOf(name);
}

/** What follows an array: .T or ' transposes it, .reshape(…) folds it. */
function suffixOf(items: readonly Literal[], at: number): Suffix {
  const suffix: Suffix = { turned: false };
  for (let next = at + 1; ; next++) {
    const item = items[next];
    if (!onSameLine(item)) return suffix;
    const text = textOf(item);
    if (text === "'") suffix.turned = !suffix.turned;
    else if (text === "." && items[next + 1]?.after === "" && textOf(items[next + 1]) !== "'") {
      const member = items[++next] as Literal;
      const name = isList(member) ? (member.call ?? "") : member.text;
      if (/^(?:T|t|transpose)$/.test(name)) suffix.turned = !suffix.turned;
      else if (isList(member) && /^(?:reshape|view)$/.test(name) && !suffix.turned) {
        suffix.shape = (isList(member.items[0]) ? member.items[0] : member).items.map((each) =>
          Number(textOf(each)),
        );
      } else if (!harmless.test(name)) return { ...suffix, computed: member };
    } else if (text !== ".") {
      const operates = /^[-+*/^@]/.test(text) || (isList(item) && isSubscript(items, next));
      return operates ? { ...suffix, computed: item } : suffix;
    }
  }
}
