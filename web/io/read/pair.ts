/** Points in one file and their labels in another. Each tells what the other's first row is. */
import { LabError } from "../../base/errors.js";
import { type Job, part } from "../../base/slices.js";
import { inLabels } from "../../strings/reading.js";
import type { TableOptions } from "./options.js";
import { note } from "./problems.js";
import { labelColumn, labelCount, withLabels } from "./table/join.js";
import {
  markSharedIndex,
  namesLabelColumn,
  numbersColumns,
  opensWithCorner,
} from "./table/pandas.js";
import { columnOf, type Table } from "./table/table.js";
import { labelRank } from "./vocabulary.js";

export type Reader = (options: TableOptions) => Job<Table>;

export function* readPair(first: Reader, second: Reader, options: TableOptions): Job<Table> {
  const { header } = options;
  let [readPoints, readLabels] = [first, second];
  let points = yield* part(0, 0.9, readOne(readPoints, options));
  let labels = yield* part(0.9, 1, namingLabels(readOne(readLabels, {})));
  markSharedIndex(points, labels);

  // Two files that are dropped together come in no order.
  if (!(yield* part(1, 1, labelColumn(labels))) && (yield* part(1, 1, labelColumn(points)))) {
    [readPoints, readLabels] = [second, first];
    points = yield* part(1, 1, readOne(readPoints, { header }));
    labels = yield* part(1, 1, readOne(readLabels, {}));
    markSharedIndex(points, labels);
  }

  const numbered = header === undefined && numbersColumns(points, labels);
  if (numbered) points = yield* part(1, 1, readPoints({ ...options, header: true }));

  // The first label may be a name, or a name may be a label. The number of points tells which.
  const surplus = labelCount(labels) - points.rows;
  const { kind, name } = columnOf(labels, labels.columns.length - 1);
  const inferred = surplus === 1 && points.header && namesLabelColumn(points, labels);
  const turns = labels.header
    ? surplus === -1 && kind === "text" && labelRank(name) === 0
    : surplus === 1 && (header || inferred || kind === "text");
  if (turns) labels = yield* part(1, 1, readLabels({ header: !labels.header }));
  markSharedIndex(points, labels);

  const table = yield* part(1, 1, withLabels(points, labels));
  const notes = [...table.notes, ...labels.notes.filter(({ code }) => code === "encoding")];
  if (numbered || (inferred && !header)) notes.push(note("numbered-header"));
  // Plain ASCII counts as UTF-8, and says nothing about the other file.
  const encoding = table.encoding === "utf-8" ? undefined : table.encoding;
  return { ...table, encoding: encoding ?? labels.encoding ?? table.encoding, notes };
}

function* readOne(read: Reader, options: TableOptions): Job<Table> {
  const table = yield* read(options);
  const headed = options.header === undefined && opensWithCorner(table);
  return headed ? yield* part(1, 1, read({ ...options, header: true })) : table;
}

/** An error that gives a line must say which of the two files it means. */
function* namingLabels(job: Job<Table>): Job<Table> {
  try {
    return yield* job;
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    const { code, details, wording } = error;
    throw new LabError(code, details, { en: inLabels.en(wording.en), zh: inLabels.zh(wording.zh) });
  }
}
