import { max, range } from "d3-array";
import { translated } from "../../base/language.js";
import { clamp } from "../../base/numbers.js";
import { drawBoundary } from "../../draw/divisions.js";
import { origin } from "../../draw/geometry.js";
import { featureAxes, Graph, square } from "../../draw/graph.js";
import type { Box } from "../../draw/pen.js";
import { drawPoints, placeOf } from "../../draw/points.js";
import { boxAround } from "../../draw/room.js";
import { classTone, rectangle, type XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import type { Run } from "../../model/run.js";
import { indexed, numeral, vector } from "../../strings/notation.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { book, labelled } from "./kit/examples.js";
import { swinging } from "./kit/marks.js";
import { pointSlider } from "./kit/sliders.js";
import { apart, factor, soFar, term } from "./kit/words.js";

const words = translated(
  {
    row: "Row",
    column: "Column",
    scoreOf: "Score of",
    updatedOn: (update: number, point: number) => `Update ${update} was on $x_${point}$`,
    likeness:
      "Six points as arrows, and their Gram matrix. An entry is strongly positive for arrows that point the same way, and negative for opposed ones.",
    entries:
      "The Gram matrix of the three points. One point's row is outlined, and each of its entries is weighed by the α and the label of its column.",
  },
  {
    row: "行",
    column: "列",
    scoreOf: "计算得分的点",
    updatedOn: (update, point) => `第 ${update} 次更新用的是 $x_${point}$`,
    likeness: "六个点的向量及其 Gram 矩阵。两个向量同向，对应的元素是较大的正数；反向则是负数。",
    entries: "三个点的 Gram 矩阵。框出的一行属于要算得分的点，行中每个元素乘以所在列的 α 和标记。",
  },
);

function entriesOf(run: Run): (row: number, column: number) => number {
  const all = range(run.size);
  const gram = run.memo.of("wholeGram", [], () => run.sight.gram(all, all));
  return (row, column) => gram[row * run.size + column] as number;
}

interface Matrix {
  cell: number;
  /** A cell's centre. Row and column −1 hold the names. */
  at(row: number, column: number): XY;
}

/** The matrix with its names, and room for `below` more rows. Entries that are not `used` are faint. */
function drawMatrix(
  sheet: Sheet,
  pane: Box,
  run: Run,
  used: (row: number, column: number) => boolean,
  below = 0,
): Matrix {
  const all = range(run.size);
  const entry = entriesOf(run);
  const [across, down] = [run.size + 1.1, run.size + 0.8 + below];
  const cell = Math.min(pane.width / across, pane.height / down, 64 * sheet.unit);
  const left = pane.left + (pane.width - across * cell) / 2 + 1.5 * cell;
  const top = pane.top + (pane.height - down * cell) / 2 + 1.25 * cell;
  const at = (row: number, column: number): XY => [left + column * cell, top + row * cell];
  const largest = max(all, (point) => entry(point, point)) ?? 1;
  for (const row of all) {
    const name = { italic: true, fill: classTone(run.y(row)) } as const;
    sheet.text(indexed("x", row), at(row, -0.95), name);
    sheet.text(indexed("x", row), at(-0.85, row), name);
    for (const column of all) {
      const value = entry(row, column);
      const strength = used(row, column) ? 0.1 + (0.5 * Math.abs(value)) / largest : 0.04;
      const fill = value < 0 ? "muted" : "accent";
      sheet.path(rectangle(boxAround(at(row, column), cell - 2)), { fill, alpha: strength });
      const ink = { size: 14, fill: used(row, column) ? "ink" : "muted", rimless: true } as const;
      sheet.text(numeral(value), at(row, column), ink, 0.9 * cell);
    }
  }
  return { cell, at };
}

const ring = labelled([3, 1, 1], [2, 2, 1], [1, 3, 1], [-2, 2, -1], [-3, -1, -1], [-1, -3, -1]);

/** The matrix as likeness between points. */
export const likeness: Diagram<{ row: number; column: number }> = {
  start: { row: 0, column: 1 },
  poses: [
    { row: 1, column: 3 },
    { row: 0, column: 4 },
  ],
  example: () => ({ points: ring, options: { form: "dual" } }),
  panes: 2,
  describe: ({ lang }) => words[lang].likeness,
  readout({ run, state: { row, column } }) {
    const product = `${vector(run.x(row))}·${vector(run.x(column))}`;
    return [
      `$x_${row + 1}·x_${column + 1} = ${product} = ${numeral(entriesOf(run)(row, column))}$`,
    ];
  },
  controls: ({ run, state, set, lang }) => [
    pointSlider(words[lang].row, state.row, run, (row) => set({ row })),
    pointSlider(words[lang].column, state.column, run, (column) => set({ column })),
  ],
  draw(sheet, { run, state, set, lang }) {
    const [left, right] = sheet.panes(1, 1);
    const graph = new Graph(sheet, left, { bounds: square(4.3), ...featureAxes });
    const [one, other] = [placeOf(ring, state.row), placeOf(ring, state.column)];
    graph.angle(origin, one, other, "", "accent");
    drawPoints(graph, ring, { named: true });
    for (const place of [one, other]) graph.arrow(origin, place, { stroke: "ink", width: 2 });

    const { at, cell } = drawMatrix(sheet, right, run, () => true);
    const chosen = at(state.row, state.column);
    const within = (index: number): number => clamp(Math.round(index), 0, run.size - 1);
    const move = (down: number, across: number): void =>
      set({ row: within(state.row + down), column: within(state.column + across) });
    sheet.path(rectangle(boxAround(chosen, cell)), { stroke: "ink", width: 2.5 });
    sheet.handles.push({
      name: `${words[lang].row}, ${words[lang].column}`,
      at: chosen,
      drag: ([x, y]) => move((y - chosen[1]) / cell, (x - chosen[0]) / cell),
      nudge: ([across, up]) => move(-up, across),
    });
  },
};

function scoreFormula({ run, state: { point } }: Subject<{ point: number }>): string {
  const { alpha, b } = run.now;
  const products = range(run.size)
    .filter((other) => alpha[other] !== 0)
    .map((other) => {
      const entry = factor(entriesOf(run)(point, other));
      return `${term((alpha[other] as number) * run.y(other))}×${entry}`;
    });
  const sum = [...products, term(b)].join(" ").replace(/^\+ /, "");
  const score = numeral(run.now.probe(run.x(point)).score);
  return `$Σ_j α_j y_j (x_j·x_${point + 1}) + b = ${products.length > 0 ? `${sum} = ` : ""}${score}$`;
}

/** Which entries of the matrix one score uses. A task hides α, which it asks for. */
export function scoreEntries({ showsAlpha }: { showsAlpha: boolean }): Diagram<{ point: number }> {
  return {
    start: { point: 2 },
    example: () => ({ points: book.points, options: { form: "dual" } }),
    playback: "updates",
    panes: 2,
    describe: ({ lang }) => words[lang].entries,
    readout(subject) {
      const { run, lang } = subject;
      const { alpha, b } = run.now;
      const state = `$α = ${vector(alpha)}${apart}b = ${numeral(b)}$`;
      if (showsAlpha) return [soFar(run, lang, state), scoreFormula(subject)];
      const { moment, now } = run;
      return [
        moment ? words[lang].updatedOn(now.updates, moment.point + 1) : soFar(run, lang, state),
      ];
    },
    controls: ({ run, state, set, lang }) =>
      showsAlpha
        ? [pointSlider(words[lang].scoreOf, state.point, run, (point) => set({ point }))]
        : [],
    draw(sheet, { run, state: { point } }) {
      const [left, right] = sheet.panes(1.1, 1);
      const { alpha, mistakes } = run.now;
      const graph = new Graph(sheet, left, { bounds: book.bounds, ...featureAxes });
      drawBoundary(graph, swinging(sheet, run.now));
      drawPoints(graph, run.points, { named: true, mistakes, visited: run.moment?.points });

      const used = (row: number, column: number): boolean => row === point && alpha[column] !== 0;
      const { at, cell } = drawMatrix(sheet, right, run, used, 1);
      const middle = (run.size - 1) / 2;
      const outline = boxAround(at(point, middle), run.size * cell, cell);
      sheet.path(rectangle(outline), { stroke: "ink", width: 2.5 });
      if (!showsAlpha) return;
      sheet.text("αy", at(run.size, -0.95), { italic: true });
      alpha.forEach((count, column) => {
        const fill = count === 0 ? "muted" : classTone(run.y(column));
        const weight = `×${factor(count * run.y(column) + 0)}`;
        sheet.text(weight, at(run.size, column), { size: 15, fill }, 0.95 * cell);
      });
    },
  };
}
