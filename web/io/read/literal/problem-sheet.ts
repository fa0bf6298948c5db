/** Points as a problem sheet lists them: (3, 3) +, or "positive: (3, 3), (4, 3)". */
import type { Job } from "../../../base/slices.js";
import { isList, type List, type Literal } from "../../literals.js";
import { readError } from "../problems.js";
import { eachIndex } from "../progress.js";
import { parseCell } from "../table/cell.js";
import { Column } from "../table/column.js";
import type { Table } from "../table/table.js";
import { classIn, pairOf, roleOfArray } from "../vocabulary.js";
import { isSubscript } from "./program.js";
import { tableOf, unwrapped } from "./rows.js";

type Labels = (string | undefined)[];

const longestGap = 200;
/** As in A(3, 3) and 正例(3, 3). Anything else before a parenthesis is a function. */
const pointName = /^(?:[A-Z]\d*|[xp]_?\d+|\p{sc=Han}+)$/u;
const nameBefore = /([a-z][\w^{}()]{0,12}) ?= ?$/i;
/** The words that may stand in a list of one class's points. Any others begin another subject. */
const listWords = /\b(?:and|point|example|sample)\b|以及|[和及与点]|样本|实例/gi;
const weightsBefore =
  /(?:weights?|weight vector|初值|权[重值]|权值?向量)\s?(?:is|are|[为是取:])?\s?$/i;
const bareRow = /\n ?[-+]?[\d.]+[,\t ]+[-+]?\d/;
const label = String.raw`([-+]?\d+(?:\.\d+)?|[-+]|\p{L}[\p{L}\d_-]*)`;
/** The rest of a point's line, as in "→ +1", ", y1 = 1" or " is positive". */
const labelAfter = new RegExp(
  String.raw`^(?:[\s,:→=>|&]|->)*(?:(?:with|has|is|in|为|是|属于|标签为?|类别|label|class|target|[a-z][\w^{}()]{0,12} ?=)[\s:=]*){0,3}["']?${label}["']?[\s,;.。]*$`,
  "iu",
);
/** The start of a point's line, as in "+1: " or "cat ". */
const labelBefore = new RegExp(String.raw`^\s*${label}[\s,:]*$`, "u");

/** The lists that could each be a point: those outside any other, with two values or more. */
export function* pointsAmong(items: readonly Literal[], text: string): Job<List[]> {
  const points: List[] = [];
  yield* eachIndex(items.length, 16, (at) => {
    const item = items[at] as List;
    const list = unwrapped(item);
    if (!isList(list) || list.items.length < 2 || (list.call && !pointName.test(list.call))) return;
    if (items[at - 1]?.kind === "word" && isSubscript(items, at)) return;
    const before = text.slice(Math.max(0, item.start - 20), item.start);
    const name = nameBefore.exec(before)?.[1] ?? "";
    const isWeights = roleOfArray(name).role === "other" || weightsBefore.test(list.call ?? before);
    if (!isWeights && list.items.some(({ kind }) => kind !== "word")) points.push(item);
  });
  return points;
}

export function* readProblemSheet(lists: readonly List[], text: string): Job<Table> {
  const points = lists.slice(0, endsWithLabels(lists) ? -1 : undefined);
  // What stands before each point, and after the last.
  const gaps: string[] = [];
  yield* eachIndex(points.length + 1, 64, (at) => {
    const next = points[at];
    const end = next
      ? next.start + (unwrapped(next) === next ? (next.call?.length ?? 0) : 0)
      : text.length;
    const gap = text.slice(points[at - 1]?.end ?? 0, end).replace(/(?:#|%|\/\/).*/g, "");
    gaps.push(
      gap
        .replace(/^(?:\^?\{?(?:T|\\top)\}?|ᵀ|⊤|')(?![a-z])/, "")
        .replace(/\\\w*|[$|]/g, "")
        .replace(/ +/g, " "),
    );
  });
  const table = yield* tableOf(
    points.map((point) => (unwrapped(point) === point ? { ...point, call: undefined } : point)),
  );

  const stray = gaps
    .slice(1, listed(gaps).length > 0 ? -1 : undefined)
    .findIndex((gap) => bareRow.test(gap));
  if (stray >= 0) throw readError("unbracketed-point", { line: (points[stray] as List).line });

  const readings: Labels[] = [];
  for (const read of [listed, trailing, headed, leading, closing]) {
    yield 1;
    const labels = read(gaps);
    readings.push(labels);
    if (labels.length !== points.length || labels.includes(undefined)) continue;
    const column = new Column("", labels.length);
    for (const [row, each] of labels.entries()) column.set(row, parseCell(each as string));
    return { ...table, columns: [...table.columns, column], label: table.columns.length };
  }
  // With no label outside the brackets, the labels are inside them or in another file.
  const partial = readings.find((each) => each.some((one) => one && (pairOf(one) || classIn(one))));
  if (partial) {
    throw readError("unlabelled-point", {
      line: points[Math.max(0, partial.indexOf(undefined))]?.line ?? 1,
    });
  }
  return table;
}

/** (3, 3), (4, 3), (1, 1), and then [1, 1, -1]. */
function endsWithLabels(points: readonly List[]): boolean {
  const [first, last] = [points[0], points.at(-1)] as [List, List];
  const unlike = last.bracket !== first.bracket || last.items.length !== first.items.length;
  return unlike && last.items.length === points.length - 1;
}

/** All the labels, after the last point. */
function listed(gaps: readonly string[]): Labels {
  const list = (gaps.at(-1) ?? "").replace(/^[^\d+-]{0,40}[=:]/, "");
  const labels = list.split(/[\s,;()[\]{}"']+/).filter(Boolean);
  const alike = new Set(labels.map((each) => /\p{L}/u.test(each))).size === 1;
  const fits =
    alike && labels.length === gaps.length - 1 && new Set(labels).size < Math.max(labels.length, 3);
  return fits && gaps.slice(1, -1).every((gap) => !following(gap)) ? labels : [];
}

/** Each point has its own label after it. */
function trailing(gaps: readonly string[]): Labels {
  return gaps.slice(1).map(following);
}

function following(gap: string): string | undefined {
  const [line = ""] = gap.slice(0, longestGap).split("\n", 1);
  const found = labelAfter.exec(line.replace(nameBefore, ""))?.[1];
  return /^(?:and|和|及)$/.test(found ?? "") ? undefined : found;
}

/** Each point takes the last class that was named before it. */
function headed(gaps: readonly string[]): Labels {
  let current: string | undefined;
  const labels = gaps.slice(0, -1).map((gap) => {
    const words = gap.slice(-longestGap);
    const goesOn = !/\p{L}{2}/u.test(words.replace(listWords, " "));
    current = classIn(words) ?? (goesOn ? current : undefined);
    return current;
  });
  return new Set(labels).size > 1 ? labels : [];
}

/** Or the next after it: "(3, 3) and (4, 3) are positive". */
function closing(gaps: readonly string[]): Labels {
  return headed([...gaps].reverse()).reverse();
}

/** A label that opens a line holds for the points on it. Names and numbers, which never repeat, are none. */
function leading(gaps: readonly string[]): Labels {
  let current: string | undefined;
  const labels = gaps.slice(0, -1).map((gap, at) => {
    const start = gap.lastIndexOf("\n") + 1;
    if (start > 0 || at === 0)
      current = labelBefore.exec(gap.slice(start, start + longestGap))?.[1];
    return current;
  });
  const { size } = new Set(labels);
  return size > 1 && (size < labels.length || labels.every((each) => pairOf(each ?? "")))
    ? labels
    : [];
}
