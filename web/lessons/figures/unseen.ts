import { mean, range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { featureAxes, Graph, spanning, square } from "../../draw/graph.js";
import type { Box } from "../../draw/pen.js";
import { drawPoints, placeOf } from "../../draw/points.js";
import type { XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import type { Recipe } from "../../engine/experiments.js";
import { percent } from "../../strings/notation.js";
import { once } from "./kit/asking.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { swinging } from "./kit/marks.js";

const words = translated(
  {
    show: "Show new points",
    size: "Training points",
    training: (rate: string) => `Training error: ${rate}`,
    test: (rate: string, count: number) => `Test error: ${rate} of ${count} new points`,
    title: "Test error, %",
    across: "training points",
    mean: (runs: number) => `mean of ${runs} runs`,
    here: "this run",
    points:
      "A line that separates the solid training points. New points are hollow, and those that it gets wrong are ringed.",
    curve: " A chart shows the test error falling as the training set grows.",
  },
  {
    show: "显示新的点",
    size: "训练点个数",
    training: (rate) => `训练误差：${rate}`,
    test: (rate, count) => `测试误差：${rate}（共 ${count} 个新点）`,
    title: "测试误差（%）",
    across: "训练点个数",
    mean: (runs) => `${runs} 次的平均`,
    here: "本次",
    points: "直线把实心的训练点全部分对。空心的是新点，其中分错的带圈。",
    curve: "旁边的曲线显示：训练点越多，测试误差越小。",
  },
);

interface Sampling {
  count: number;
  shown: boolean;
}

const recipe: Recipe = { shape: "line", seed: 8, gap: 0 };
const testCount = 200;
const runs = 100;
const sizes = [5, 10, 15, 20, 30, 40, 50, 60, 80, 100];

const meanErrors = once((lab) =>
  sizes.map((count): XY => {
    const plan = { runs, test: testCount };
    const { testErrors = [] } = lab.trials({ ...recipe, count }, { maxUpdates: 5000 }, plan);
    return [count, 100 * (mean(testErrors) ?? 0)];
  }),
);

export function testErrorOf({ run }: Pick<Subject, "run">): number {
  return run.problem.test ? run.now.testError(run.problem.test) : 0;
}

function drawPlot(sheet: Sheet, pane: Box, { run, state }: Subject<Sampling>): void {
  const graph = new Graph(sheet, pane, { bounds: square(1.08), ...featureAxes });
  const { test } = run.problem;
  const alpha = sheet.eased("shown", Number(state.shown), 0);
  drawBoundary(graph, swinging(sheet, run.now));
  if (test && alpha > 0) {
    const isWrong = (point: number): boolean =>
      run.now.probe(placeOf(test, point)).prediction !== test.y[point];
    const mistakes = run.memo.of("unseenWrong", [run.now], () => range(testCount).filter(isWrong));
    drawPoints(graph, test, { hollow: true, mistakes, radiusOf: () => 2.8, alpha });
  }
  drawPoints(graph, run.points);
}

const sampled = {
  start: { count: 10, shown: true },
  example: ({ count }, lab) => ({
    points: lab.generate({ ...recipe, count }),
    test: lab.generateTest(recipe, testCount),
  }),
  playback: "finished",
  readout(subject) {
    const { run, state, lang } = subject;
    const training = words[lang].training(percent(run.now.mistakes.length / run.size));
    if (!state.shown) return [training];
    return [training, words[lang].test(percent(testErrorOf(subject)), testCount)];
  },
} satisfies Partial<Diagram<Sampling>>;

/** A perfect fit, and the new points that it gets wrong. */
export const newPoints: Diagram<Sampling> = {
  ...sampled,
  opening: { shown: false },
  poses: [{ shown: true }],
  describe: ({ lang }) => words[lang].points,
  controls: ({ state, set, lang }) => [
    { name: words[lang].show, on: state.shown, toggle: (shown) => set({ shown }) },
  ],
  draw: (sheet, subject) => drawPlot(sheet, sheet.box, subject),
};

/** The test error against the size of the training set. */
export const learningCurve: Diagram<Sampling> = {
  ...sampled,
  poses: [{ count: 30 }, { count: 100 }],
  panes: 2,
  describe: ({ lang }) => words[lang].points + words[lang].curve,
  controls: ({ state, set, lang }) => [
    {
      name: words[lang].size,
      value: state.count,
      range: [5, 100, 5],
      change: (count) => set({ count }),
    },
  ],
  draw(sheet, subject) {
    const { lab, state, lang } = subject;
    const text = words[lang];
    const [left, right] = sheet.panes(1.15, 1);
    drawPlot(sheet, left, subject);
    const chart = new Graph(sheet, right, {
      bounds: spanning(0, 105, 0, 32),
      stretched: true,
      title: text.title,
      keys: [{ name: text.mean(runs), style: styles.best }],
      across: text.across,
    });
    const here: XY = [state.count, 100 * testErrorOf(subject)];
    chart.line(meanErrors(lab), styles.best);
    chart.dot(here, "accent", 6);
    chart.label(text.here, here, { italic: false, fill: "accent" });
  },
};
