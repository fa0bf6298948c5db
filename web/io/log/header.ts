// A table's header, which names the numbers of the rows below it.

import { type Cell, cellsOf, gathered, laidOut, type Sizes, split, titled } from "./cells.js";
import { isWeightName, type Word, wordsOf } from "./vocabulary.js";

type Title = Partial<Word>;

const longestLine = 4000;

/** What may part the fields of a row, from the surest to the least sure. */
const separators = [
  /\t/,
  /[|│&]/,
  /[,;](?![^([]*[)\]])/,
  / {2,}(?![^([]*[)\]])/,
  / +(?![^([]*[)\]])/,
];

function titleOf(field: string): Title {
  const words = wordsOf(field);
  const word = words.findLast(({ name }) => isWeightName(name)) ?? words.at(-1);
  // In a table, t is as often the target as the time.
  return { ...word, name: word?.text === "t" ? undefined : word?.name, text: field.trim() };
}

export class Header {
  private constructor(
    private readonly separator: RegExp,
    private readonly titles: Title[],
    private readonly sizes: Sizes,
  ) {}

  /** A line of names with no numbers, among them the name of some weights. */
  static of(line: string, sizes: Sizes): Header | undefined {
    if (line.length > longestLine || /[:=]\s*$/.test(line)) return undefined;
    if (/(?<![\p{L}\d_])\d/u.test(line)) return undefined;
    let best: { header?: Header; known: number } = { known: 1 };
    for (const separator of separators) {
      const titles = line
        .replace(/^ +| +$/g, "")
        .split(separator)
        .map(titleOf);
      const known = titles.filter(({ name }) => name);
      const isHeader =
        known.some(({ name }) => isWeightName(name)) &&
        2 * known.length >= titles.filter(({ text }) => text).length;
      if (isHeader && known.length > best.known)
        best = { header: new Header(separator, titles, sizes), known: known.length };
      // Spaces may also be within a title, so they are tried only for want of a surer separator.
      if (best.header && !separator.test("  ")) break;
    }
    return best.header;
  }

  /** Undefined if the line is no row of this table. */
  cellsOf(line: string): Cell[] | undefined {
    if (line.length > longestLine) return undefined;
    if (!/^\W*(?:x_?)?\d/.test(line) && !/^[|│]/.test(line)) return undefined;
    const cells = this.#byFields(line) ?? this.#byCount(split(line).cells);
    return cells && gathered(cells, this.sizes);
  }

  #byFields(line: string): Cell[] | undefined {
    const fields = line.replace(/^ +| +$/g, "").split(this.separator);
    if (fields.length !== this.titles.length) return undefined;
    const titledCells = fields.flatMap((field, k) => {
      const title = this.titles[k] as Title;
      const cells = cellsOf(field, this.sizes);
      // A field may name its own numbers, as the equation of a line does.
      if (cells.some(({ name }) => isWeightName(name))) return cells;
      const values = cells.flatMap((cell) => cell.values);
      return values[0] ? [titled({ values, isList: values.length > 1, label: "" }, title)] : [];
    });
    // Columns that are lined up with spaces run together where a number is wide.
    const isOverfull = (cell: Cell): boolean =>
      cell.isList && (cell.name === "b" || cell.subscript !== undefined);
    return titledCells.some(isOverfull) ? undefined : titledCells;
  }

  #byCount(all: Cell[]): Cell[] | undefined {
    const equation = all.findIndex(({ label }) => /\bw = $/.test(label));
    const cells = equation < 0 ? all : all.slice(0, equation);
    const restated = all.slice(cells.length).map((cell) => titled(cell, titleOf(cell.label)));
    const titles = this.titles.filter(({ text }) => text);
    const weights = titles.filter(({ name }) => isWeightName(name));
    // The opening row of the book's table is all zeros, with 0 for the vector w.
    if (cells.length > 1 && cells.every(({ values }) => values.every((value) => value === "0"))) {
      return weights.map((title) => titled({ values: ["0"], isList: false, label: "" }, title));
    }
    const known = titles.filter(({ name }) => name);
    const lastWeight = titles.lastIndexOf(weights.at(-1) as Title);
    const spread = (title: Title): Title[] =>
      title.name === "point" ? Array(this.sizes.dimensions).fill(title) : [title];
    // A row may lack its point or its last columns, hold words, or begin with its own number.
    const layouts = [titles, titles.slice(0, lastWeight + 1), known].flatMap((layout) => [
      layout,
      layout.filter(({ name }) => name !== "point"),
      layout.flatMap(spread),
    ]);
    for (const layout of [...layouts, [{}, ...titles]]) {
      const named = laidOut(layout, cells, this.sizes);
      if (named) return [...named, ...restated];
    }
    return undefined;
  }
}
