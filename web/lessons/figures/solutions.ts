import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { origin, xy } from "../../draw/geometry.js";
import { featureAxes, Graph, spanning, weightAxes } from "../../draw/graph.js";
import type { Key } from "../../draw/legend.js";
import { drawLine, regionOf } from "../../draw/lines.js";
import { drawPoints, drawProbe } from "../../draw/points.js";
import { classTone, type XY } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import type { Inspector } from "../../engine/inspector.js";
import { stepsOf } from "../../engine/trace.js";
import { Notation } from "../../notation/notation.js";
import { label, numeral } from "../../strings/notation.js";
import { asking, once } from "./kit/asking.js";
import type { Diagram } from "./kit/diagram.js";
import { book, turning, twoGroups } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { lineOf } from "./kit/marks.js";
import { common, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    says: (line: string, verdict: string) => `${line} says ${verdict}`,
    disputed: "A and B disagree",
    runs: "Runs",
    found: (count: number) => `Each of these ${count} runs ends with no mistakes.`,
    two: "Two lines that both separate the three points. In the wedges between them they give a new point different classes.",
    many: "A fan of lines, each the end of one run. Every one of them separates the points.",
    rate: "The path of the weights grows and shrinks with the learning rate, while the line stays where it is.",
  },
  {
    says: (line, verdict) => `${line} 判为 ${verdict}`,
    disputed: "A、B 判断不一致",
    runs: "运行次数",
    found: (count) => `这 ${count} 次运行最后都没有误分类点。`,
    two: "两条直线都能分开这三个点；对于夹在它们之间的新点，两者的判断相反。",
    many: "一束直线，每条都是一次运行的结果，每条都能把两类分开。",
    rate: "学习率改变时，权值走过的路径按比例缩放，直线却不动。",
  },
);

/** The book's second order of mistakes, counted from 0. */
const otherOrder = [0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2];
const otherRun = { points: book.points, options: { order: otherOrder } };

/** The book's two solutions at once, and where they disagree. */
export const twoSolutions: Diagram<{ x: XY }> = {
  start: { x: [0, 4] },
  poses: [{ x: [2, 4] }],
  example: () => book,
  playback: "finished",
  describe: ({ lang }) => words[lang].two,
  readout({ lab, state, lang }) {
    const verdict = (name: string, trainer: Inspector): string => {
      const { w, b } = trainer.run();
      const line = `${name}${common[lang].colon}$${new Notation().linearForm({ w, b })} = 0$`;
      return words[lang].says(line, label(trainer.at(Infinity).probe(state.x).prediction));
    };
    return Object.entries({ A: book, B: otherRun }).map(([name, example]) =>
      asking(lab, example, (trainer) => verdict(name, trainer)),
    );
  },
  draw(sheet, { lab, run, state, set, lang }) {
    const keys: Key[] = [
      { name: words[lang].disputed, style: { stroke: "muted", width: 12, alpha: 0.24 } },
    ];
    const graph = new Graph(sheet, sheet.box, { bounds: book.bounds, keys, ...featureAxes });
    const one = lineOf(run.now);
    const other = lineOf(lab.train(otherRun.points, otherRun.options));
    for (const side of [1, -1]) {
      graph.area(regionOf(graph, [one, side], [other, side]), classTone(side), 0.09);
      graph.area(regionOf(graph, [one, side], [other, -side]), "muted", 0.24);
    }
    drawLine(graph, one, styles.boundary, "A");
    drawLine(graph, other, styles.best, "B");
    drawPoints(graph, run.points, { named: true });
    addHandle(graph, common[lang].probe, state.x, 0.25, (x) => set({ x }));
    drawProbe(graph, state.x, "ink");
  },
};

const mostRuns = 24;
const endings = once((lab) =>
  range(mostRuns).map((seed) => {
    const start = { w0: [(seed % 5) - 2, ((3 * seed) % 7) - 3], b0: (seed % 3) - 1 };
    return lineOf(lab.train(twoGroups.points, { ...start, order: "random", seed }));
  }),
);

/** The ends of runs from other initial weights and in other orders. */
export const manySolutions: Diagram<{ runs: number }> = {
  start: { runs: 12 },
  poses: [{ runs: mostRuns }],
  example: () => twoGroups,
  describe: ({ lang }) => words[lang].many,
  readout: ({ state, lang }) => [words[lang].found(state.runs)],
  controls: ({ state, set, lang }) => [
    {
      name: words[lang].runs,
      value: state.runs,
      range: [2, mostRuns, 1],
      change: (runs) => set({ runs }),
    },
  ],
  draw(sheet, { lab, run, state }) {
    const graph = new Graph(sheet, sheet.box, {
      bounds: twoGroups.bounds,
      ...featureAxes,
    });
    for (const [at, plane] of endings(lab).slice(0, state.runs).entries()) {
      const last = at === state.runs - 1;
      drawLine(
        graph,
        plane,
        last ? styles.boundary : { stroke: "accent", width: 1.25, alpha: 0.5 },
      );
    }
    drawPoints(graph, run.points);
  },
};

/** From zero, the learning rate scales the weights and leaves the line alone. */
export const learningRate: Diagram<{ eta: number }> = {
  start: { eta: 0.5 },
  poses: [{ eta: 0.2 }, { eta: 0.8 }],
  example: ({ eta }) => ({ points: turning.points, options: { eta } }),
  playback: "finished",
  panes: 2,
  describe: ({ lang }) => words[lang].rate,
  readout: ({ run }) => [weightsFormula(run.now)],
  controls: ({ state, set }) => [
    { name: "$η$", value: state.eta, range: [0.1, 1, 0.1], change: (eta) => set({ eta }) },
  ],
  draw(sheet, { lab, run, state, lang }) {
    const text = common[lang];
    const [left, right] = sheet.panes(1, 1);
    const moments = range(run.now.updates + 1);
    const keys = [
      { name: `η = ${numeral(state.eta)}`, style: styles.w },
      { name: "η = 1", style: styles.before },
    ];
    const bounds = spanning(-1, 3, -0.5, 4.5);
    const space = new Graph(sheet, left, { bounds, title: text.weights, keys, ...weightAxes });
    const whole = asking(lab, turning, (trainer) => {
      trainer.run();
      return stepsOf(trainer, moments);
    });
    const pathOf = (rows: typeof whole): XY[] => rows.map(({ w }) => xy(w));
    const path = pathOf(stepsOf(run.trace, moments));
    space.line(pathOf(whole), styles.before);
    for (const place of pathOf(whole)) space.dot(place, "muted", 3.5);
    space.line(path, { ...styles.w, width: 2 });
    for (const place of path) space.dot(place, "accent", 3.5);
    space.dot(xy(run.now.w), "accent", 6);
    space.label("w", xy(run.now.w), { fill: "accent" });
    space.dot(origin, "ink", 3.5);

    const plot = new Graph(sheet, right, { ...turning, title: text.data, ...featureAxes });
    drawBoundary(plot, lineOf(run.now));
    drawPoints(plot, run.points);
  },
};
