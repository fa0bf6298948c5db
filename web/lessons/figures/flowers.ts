import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { heading, moved } from "../../draw/geometry.js";
import { Graph, spanning } from "../../draw/graph.js";
import type { Tone } from "../../draw/palette.js";
import type { Box } from "../../draw/pen.js";
import { drawPoints, drawProbe } from "../../draw/points.js";
import { circle, classTone, polyline, type XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { irisPoints } from "../../model/iris.js";
import { names } from "../../strings/names.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { addHandle } from "./kit/handles.js";

const words = translated(
  {
    found: "a new flower",
    inCentimetres: (feature: string) => `${feature}, cm`,
    guess: (length: number, width: number, species: string) =>
      `Petals of ${length} by ${width} cm: the line says ${species}.`,
    description:
      "Flowers of two species, placed by the length and width of their petals. A line passes between the two groups, and names a new flower by its side.",
  },
  {
    found: "一朵新的花",
    inCentimetres: (feature) => `${feature}（厘米）`,
    guess: (length, width, species) => `花瓣长 ${length}、宽 ${width} 厘米：直线判为${species}。`,
    description:
      "两种花按花瓣的长和宽画在图上。一条直线从两群花之间穿过；新的花落在哪一侧，就判为哪一种。",
  },
);

const kinds = ["setosa", "versicolor"] as const;
const points = irisPoints(kinds, [2, 3]);
const plane = { w: [1, 1.5], b: -3.7 };
/** The median petal of each species, and the longest that a reader can make. */
const typical = { setosa: [1.5, 0.2], versicolor: [4.35, 1.3] } as const;
const longest = 5.6;

interface State {
  petal: XY;
}

function drawFlower(
  sheet: Sheet,
  centre: XY,
  [length, width]: XY,
  scale: number,
  tone: Tone,
): void {
  const outline = (degrees: number): string => {
    const [along, aside] = [heading(degrees), heading(degrees + 90)];
    const rim = range(0, 360, 15)
      .map(heading)
      .map(([cosine, sine]) =>
        moved(
          moved(centre, along, (scale * length * (1 + cosine)) / 2),
          aside,
          (scale * width * sine) / 2,
        ),
      );
    return polyline(rim, true);
  };
  sheet.path(range(30, 390, 60).map(outline).join(""), { fill: tone, stroke: tone, alpha: 0.7 });
  sheet.path(circle(centre, 2.5 * sheet.unit), { fill: "ink" });
}

const sideOf = ({ run, state }: Subject<State>): number => run.now.probe(state.petal).prediction;

/** A flower of each species, and the new one between them, all to one scale. */
function drawBouquet(sheet: Sheet, pane: Box, subject: Subject<State>): void {
  const { state, lang } = subject;
  const { species } = names[lang];
  const isRow = pane.width > pane.height;
  const [width, height] = isRow ? [pane.width / 3, pane.height] : [pane.width, pane.height / 3];
  const caption = 20 * sheet.unit;
  const scale = Math.min(width, height - caption) / 2 / longest;
  const flowers = [
    [species.setosa, typical.setosa, -1],
    [words[lang].found, state.petal, sideOf(subject)],
    [species.versicolor, typical.versicolor, 1],
  ] as const;
  flowers.forEach(([name, petal, y], at) => {
    const x = pane.left + (isRow ? at + 0.5 : 0.5) * width;
    const middle = pane.top + (isRow ? 0.5 : at + 0.5) * height - caption / 2;
    drawFlower(sheet, [x, middle], petal, scale, classTone(y));
    sheet.text(name, [x, middle + longest * scale + caption / 2], {}, width - 4);
  });
}

/** The problem before any symbol: two kinds of iris, and a new one to name. */
export const flowers: Diagram<State> = {
  start: { petal: [3.2, 1] },
  poses: [{ petal: [2, 0.5] }],
  panes: 2,
  example: () => ({ points, options: { w0: plane.w, b0: plane.b } }),
  describe: ({ lang }) => words[lang].description,
  readout(subject) {
    const { state, lang } = subject;
    return [
      words[lang].guess(...state.petal, names[lang].species[kinds[sideOf(subject) > 0 ? 1 : 0]]),
    ];
  },
  draw(sheet, subject) {
    const { state, set, lang } = subject;
    const [left, right] = sheet.panes(2.6, 1);
    const [across, up] = names[lang].irisFeatures.slice(2).map(words[lang].inCentimetres);
    const graph = new Graph(sheet, left, {
      bounds: spanning(0.4, longest, -0.1, 2.3),
      across,
      up,
      stretched: true,
      bleeds: { corner: 0 },
    });
    drawBoundary(graph, plane);
    drawPoints(graph, points);
    addHandle(graph, words[lang].found, state.petal, 0.1, (petal) => set({ petal }));
    drawProbe(graph, state.petal, classTone(sideOf(subject)), "?");
    drawBouquet(sheet, right, subject);
  },
};
