import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { clamp } from "../../base/numbers.js";
import { drawBoundary } from "../../draw/divisions.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawLine, drawNormal } from "../../draw/lines.js";
import type { Box } from "../../draw/pen.js";
import { placeOf } from "../../draw/points.js";
import { rectangle } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import type { Bounds } from "../../draw/viewport.js";
import type { Points } from "../../engine/data.js";
import { stepsOf } from "../../engine/trace.js";
import { indexed, numeral, vector } from "../../strings/notation.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { drawRunPoints, lineOf, swinging } from "./kit/marks.js";
import { mistakesNow, ringedNow, soFar, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    point: "point",
    choose: (point: number) => `Update on point ${point + 1}`,
    again: ([first, second]: number[]) => `Rows ${first} and ${second} have the same weights`,
    description: "The points and the line, beside a table of the weights after each update.",
  },
  {
    point: "误分类点",
    choose: (point) => `用点 ${point + 1} 更新`,
    again: ([first, second]) => `第 ${first} 行与第 ${second} 行的权值相同`,
    description: "各点和当前的直线；旁边的表列出每次更新后的权值。",
  },
);

/** The two updates with the same weights, once a run has gone round. */
function repeatedIn({ now, extent: { cycle } }: Subject["run"]): number[] | undefined {
  return cycle && now.status === "cycle" ? [cycle.start, cycle.start + cycle.length] : undefined;
}

function drawTable(sheet: Sheet, pane: Box, { run, lang }: Subject): void {
  const { unit } = sheet;
  const { left, top, width, height } = sheet.fitted(pane, 0.7, 2);
  const leading = clamp(height / 9.5, 20 * unit, 30 * unit);
  const fits = Math.floor(height / leading) - 1;
  const { updates } = run.now;
  const rows = stepsOf(run.trace, range(Math.max(0, updates + 1 - fits), updates + 1));
  const yOf = (line: number): number => top + (line + 0.5) * leading;
  const write = (cells: string[], line: number, head = false): void =>
    cells.forEach((cell, column) => {
      const x = left + width * ([0.08, 0.32, 0.63, 0.88][column] as number);
      const italic = head && cell.length === 1;
      sheet.text(cell, [x, yOf(line)], { italic, size: italic ? 17 : 14 }, 0.3 * width);
    });

  write(["k", words[lang].point, "w", "b"], 0, true);
  sheet.path(`M${left} ${top + leading}h${width}`, { stroke: "muted" });
  rows.forEach(({ updates: k, points: [point], w, b }, at) => {
    const band = rectangle({ left, top: top + (at + 1) * leading, width, height: leading });
    if (repeatedIn(run)?.includes(k)) sheet.path(band, { stroke: "second", width: 2 });
    else if (k === updates) sheet.path(band, { stroke: "accent", width: 1.5 });
    const chosen = point === undefined ? "" : indexed("x", point);
    write([String(k), chosen, vector(w ?? []), numeral(b)], at + 1);
  });
}

/** A run beside its table, as the book prints it. With `choosing`, a mistake can be pressed to update on it. */
export function tabulated(
  { points, bounds }: { points: Points; bounds: Bounds },
  { choosing = false } = {},
): Diagram {
  return {
    start: {},
    example: () => ({ points }),
    playback: "updates",
    panes: 2,
    describe: ({ run, lang }) => words[lang].description + ringedNow(run, lang),
    readout({ run, lang }) {
      const repeated = repeatedIn(run);
      const remark = repeated ? words[lang].again(repeated) : mistakesNow(run, lang);
      return [soFar(run, lang, weightsFormula(run.now)), remark];
    },
    draw(sheet, subject) {
      const { run, lang, pick } = subject;
      const [left, right] = sheet.panes(1.35, 1);
      const graph = new Graph(sheet, left, { bounds, ...featureAxes });
      const plane = swinging(sheet, run.now);
      drawBoundary(graph, plane);
      if (run.moment) drawLine(graph, lineOf(run.moment.before), styles.before);
      drawNormal(graph, plane);
      drawRunPoints(graph, run);
      // Every point is a handle, so that the focus stays when a mistake is put right.
      for (const point of choosing ? range(run.size) : []) {
        sheet.handles.push({
          name: words[lang].choose(point),
          at: graph.at(placeOf(points, point)),
          press: run.isMistake(point) ? () => pick(point) : undefined,
        });
      }
      drawTable(sheet, right, subject);
    },
  };
}
