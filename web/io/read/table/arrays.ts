/** Finds the data among a program's or an archive's arrays, by their names and their shapes. */
import { sum } from "d3-array";
import { LabError } from "../../../base/errors.js";
import { type Job, part } from "../../../base/slices.js";
import { note, readError } from "../problems.js";
import { classIn, roleOfArray } from "../vocabulary.js";
import { stacked, transposed, withLabels } from "./join.js";
import { columnOf, type Table, textsOf } from "./table.js";

export interface NamedArray {
  /** Empty when it has none. */
  readonly name: string;
  /** A flat list is a column: its width is 1. */
  readonly rows: number;
  readonly width: number;
  /** Where a program writes it out. */
  readonly line?: number;
  /** Whether it is a field of a record, where any name may be a column's. */
  readonly field?: boolean;
  /** Throws if the array is not written out in full. */
  read(): Job<Table>;
}

/** One way to take data from the arrays. */
interface Candidate {
  readonly arrays: readonly NamedArray[];
  read(): Job<Table>;
}

const mostCandidates = 50;
const judgedLabels = 2000;

const roleOf = ({ name }: NamedArray) => roleOfArray(name);
/** A matrix called D, T or class_a holds points, though a list of that name holds labels. */
function isLabels(array: NamedArray): boolean {
  const { name, rows, width } = array;
  const ofPoints = /^class(?!es|_?label)./i.test(name) || (/^[dt]\d*$/i.test(name) && rows > 1);
  return roleOf(array).role === "labels" && !(ofPoints && width > 1);
}
const lengthOf = ({ rows, width }: NamedArray): number => (rows === 1 ? width : rows);

/** Reads the candidate that `sheet` names, or else the likeliest. `changes` has the last line that changes each name. */
export function* tableFromArrays(
  all: readonly NamedArray[],
  sheet?: string,
  changes?: ReadonlyMap<string, number>,
): Job<Table> {
  const flat = all.every(({ width }) => width === 1);
  const useful = all.filter(
    (array) => (flat && array.field) || !/^(?:other|headings)$/.test(roleOf(array).role),
  );
  const candidates = new Map<string, Candidate>();
  for (const candidate of yield* candidatesAmong(useful.length > 0 ? useful : all)) {
    const names = candidate.arrays.slice(0, 6).map(({ name }) => name || "[…]");
    const title = names.join(" + ");
    candidates.set(candidates.has(title) ? `${title} (${candidates.size + 1})` : title, candidate);
  }
  const sheets = [...candidates.keys()];
  const chosen = sheet ?? sheets[0];
  if (chosen === undefined) throw readError("no-arrays");
  const candidate = candidates.get(chosen);
  if (!candidate) throw readError("unknown-sheet", { sheet: chosen, sheets });

  const table = yield* candidate.read();
  const headings = all.find((array) => roleOf(array).role === "headings");
  const named = headings ? withNames(table, yield* part(1, 1, headings.read())) : table;
  const notes = sheets.length > 1 ? [note("arrays", { sheet: chosen, sheets })] : [];
  for (const { name, line: written = 0 } of candidate.arrays) {
    const line = changes?.get(name) ?? 0;
    if (line > written) notes.push(note("changed", { line, text: name }));
  }
  return { ...named, sheets, sheet: chosen, notes };
}

function* candidatesAmong(arrays: readonly NamedArray[]): Job<Candidate[]> {
  const matrices = arrays.filter((array) => array.width > 1 && !isLabels(array));
  const lists = arrays.filter((array) => !matrices.includes(array));
  if (matrices.length === 0) return lists.length > 0 ? [ofLists(lists)] : [];
  const classes = new Set(matrices.map(({ name }) => classIn(name)));
  if (classes.size === matrices.length && classes.size > 1 && !classes.has(undefined)) {
    return [ofClasses(matrices, [])];
  }

  const candidates = matrices.slice(0, mostCandidates).flatMap((points) => {
    const found = labelsFor(points, matrices, lists).slice(0, mostCandidates);
    if (found.length === 0) return [{ arrays: [points], read: () => alone(points, lists) }];
    return found.map((labels) => ({
      arrays: [points, labels],
      read: () => paired(points, labels),
    }));
  });
  // Training data before test data; then what has labels, and what is named as data.
  const rank = ({ arrays: [points, labels] }: Candidate): number => {
    const { role, test } = roleOf(points as NamedArray);
    if (points?.rows === 0) return -1;
    return (
      (test ? 0 : 8) + (role === "unknown" ? 0 : 4) + (labels ? 2 + Number(isLabels(labels)) : 0)
    );
  };
  candidates.sort((a, b) => rank(b) - rank(a));

  const peers = matrices.filter((array) => array.rows > 0 && !roleOf(array).test);
  const labelled = candidates.some(({ arrays: [, labels] }) => labels?.rows);
  if (labelled || !peers.every(mayBeClass) || !areAlike(peers)) return candidates;
  const stack = ofClasses(peers, lists);
  return (yield* holdOwnLabels(peers)) ? [...candidates, stack] : [stack, ...candidates];
}

/** Red and X_red may be the points of one class. X and X_train are of all. */
function mayBeClass(array: NamedArray): boolean {
  const { suffix, numbered } = roleOf(array);
  return (suffix !== "" || numbered) && !suffix.startsWith("train");
}

function areAlike(matrices: readonly NamedArray[]): boolean {
  const names = new Set(matrices.map(({ name }) => name));
  const widths = new Set(matrices.map(({ width }) => width));
  return names.size > 1 && names.size === matrices.length && widths.size === 1;
}

/** Whether the matrices are data sets, as AND and OR are: words or a few codes stand at one end. */
function* holdOwnLabels(matrices: readonly NamedArray[]): Job<boolean> {
  const tables: Table[] = [];
  try {
    for (const array of matrices.slice(0, 2)) tables.push(yield* part(0, 0, array.read()));
  } catch (error) {
    // It matters only if that array is read in the end.
    if (!(error instanceof LabError)) throw error;
  }
  const [top] = tables;
  if (!top) return true;
  return [0, -1].some((end) => {
    if (top.columns.at(end)?.kind === "text") return true;
    const [own = [], other = own] = tables.map((table) => textsOf(table, end, judgedLabels));
    const codes = new Set([...own, ...other]);
    const repeat = codes.size <= Math.min(3, (own.length + other.length) / 2);
    return top.columns.length > 2 && new Set(own).size > 1 && repeat;
  });
}

function labelsFor(
  points: NamedArray,
  matrices: readonly NamedArray[],
  lists: readonly NamedArray[],
): NamedArray[] {
  const own = roleOf(points);
  const eligible = lists.filter(
    (list) => roleOf(list).test === own.test && roleOf(list).role !== "points",
  );
  const upright = eligible.filter((list) => lengthOf(list) === points.rows);
  const sized =
    upright.length > 0
      ? upright
      : eligible.filter(
          (list) =>
            lengthOf(list) === points.width && points.width > points.rows && own.role !== "data",
        );
  const fitting = sized.some(isLabels) ? sized.filter(isLabels) : sized;
  // X_and goes with y_and, and of several X and as many y, each with its own.
  const akin = fitting.filter((list) => own.suffix && roleOf(list).suffix === own.suffix);
  const peers = matrices.filter(
    ({ rows, name }) => rows === points.rows && roleOfArray(name).test === own.test,
  );
  const choice = akin.length > 0 ? akin : fitting;
  const rivals =
    akin.length > 0 ? peers.filter((peer) => roleOf(peer).suffix === own.suffix) : peers;
  return rivals.length === choice.length
    ? choice.slice(rivals.indexOf(points)).slice(0, 1)
    : choice;
}

function* paired(points: NamedArray, labels: NamedArray): Job<Table> {
  const labelTable = yield* part(0, 0, labels.read());
  // A list whose name says nothing must show by its values that it holds classes.
  const inOneRow = () => labelTable.columns.slice(0, judgedLabels).map((column) => column.text(0));
  const values = new Set(labelTable.rows > 1 ? textsOf(labelTable, 0, judgedLabels) : inOneRow());
  const few =
    values.size > 1 && values.size < Math.max(Math.min(lengthOf(labels), judgedLabels), 3);
  if (!few && !isLabels(labels)) return yield* alone(points, []);
  const table = yield* part(0, 0.9, points.read());
  return yield* part(0.9, 1, withLabels(table, labelTable));
}

/** A matrix without labels that fit has them in a column, unless the text means them to be elsewhere. */
function* alone(points: NamedArray, lists: readonly NamedArray[]): Job<Table> {
  const { role, test } = roleOf(points);
  const table = yield* points.read();
  const meant = (list: NamedArray): boolean =>
    (isLabels(list) || (!list.name && !points.name && lists.length === 1)) &&
    roleOf(list).test === test &&
    // As in y = data[:, -1]
    !(role === "data" && list.rows === 0);
  const labels = lists.find(meant);
  try {
    if (labels) {
      const labelTable = yield* part(1, 1, labels.read());
      // Some books call the features' names "labels".
      const names = labelTable.columns[0]?.words.length === points.width - 1 && role === "data";
      if (names && labels.rows === points.width - 1)
        return withNames({ ...table, label: labels.rows }, labelTable);
      return yield* part(1, 1, withLabels(table, labelTable));
    }
    const last = new Set(textsOf(table, -1, judgedLabels));
    const unlabelled = (role === "points" || role === "other") && !table.header;
    if (unlabelled && (points.width < 3 || last.size === 1)) throw readError("no-label-column");
    return table;
  } catch (error) {
    if (error instanceof LabError) return { ...table, label: error };
    throw error;
  }
}

/** A matrix for each class, whose name is the label unless a list has one for every point. */
function ofClasses(matrices: readonly NamedArray[], lists: readonly NamedArray[]): Candidate {
  const points = sum(matrices, ({ rows }) => rows);
  const labels = lists.find((list) => isLabels(list) && lengthOf(list) === points);

  function* read(): Job<Table> {
    const classes: [string, Table][] = [];
    for (const { name, read } of matrices)
      classes.push([classIn(name) ?? name, yield* part(0, 0, read())]);
    const table = yield* part(0, 0, stacked(classes));
    if (!labels) return table;
    return yield* part(0, 0, withLabels(table, yield* part(0, 0, labels.read())));
  }
  return { arrays: labels ? [...matrices, labels] : matrices, read };
}

/** Flat lists are the columns of a table or, if there is one for each label, its points. */
function ofLists(lists: readonly NamedArray[]): Candidate {
  const labels = lists.findLast(isLabels);
  const named = lists.filter((list) => list !== labels && list.rows > 0);
  const first = named[0];
  if (!first) return { arrays: lists, read: () => (labels ?? (lists[0] as NamedArray)).read() };
  const others = named.filter(
    (list) => lengthOf(list) === lengthOf(first) || roleOf(list).role === "points",
  );

  function* read(): Job<Table> {
    const tables: Table[] = [];
    for (const list of others) {
      const table = yield* part(0, 0, list.read());
      const [found, expected] = [table.rows, tables[0]?.rows ?? table.rows];
      if (found !== expected)
        throw readError("ragged-row", { line: table.lines[0] as number, found, expected });
      columnOf(table, 0).name = list.name;
      tables.push(table);
    }
    const columns = tables.map((table) => columnOf(table, 0));
    const table = { ...(tables[0] as Table), header: columns.some(({ name }) => name), columns };
    if (!labels) return table;

    const labelTable = yield* part(0, 0, labels.read());
    const [asPoints, asColumns] = [others.length, table.rows].map(
      (count) => count === lengthOf(labels),
    );
    if (asPoints && asColumns && others.every((list) => roleOf(list).numbered)) {
      throw readError("ambiguous-arrays", { names: others.map(({ name }) => name) });
    }
    const turn = asPoints && (!asColumns || !table.header);
    return yield* part(0, 0, withLabels(turn ? yield* transposed(table) : table, labelTable));
  }
  return { arrays: labels ? [...others, labels] : others, read };
}

/** pandas and scikit-learn keep the columns' names in a list of their own. */
function withNames(table: Table, headings: Table): Table {
  const { length } = table.columns;
  const fits =
    headings.rows === length || (headings.rows === length - 1 && table.label === length - 1);
  if (!fits || table.header) return table;
  for (const [at, column] of table.columns.entries()) column.name = columnOf(headings, 0).text(at);
  return { ...table, header: true };
}
