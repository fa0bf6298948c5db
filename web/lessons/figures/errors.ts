import { max, range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import type { Axes } from "../../draw/graph.js";
import { Graph, spanning } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import type { Box, Style } from "../../draw/pen.js";
import { drawPoints } from "../../draw/points.js";
import type { XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import type { Lab } from "../../engine/lab.js";
import type { Sample } from "../../engine/trace.js";
import type { Run } from "../../model/run.js";
import { percent } from "../../strings/notation.js";
import type { Diagram, Example, Subject } from "./kit/diagram.js";
import { swinging } from "./kit/marks.js";
import { common, soFar } from "./kit/words.js";

const words = translated(
  {
    names: { last: "present", pocket: "pocket", averaged: "average" },
    training: "training",
    test: "test",
    rate: "Error, %",
    testRate: "Test error, %",
    wrong: (name: string, count: number) => `${count} wrong with the ${name} weights`,
    both: (training: string, test: string) => `training error ${training}, test error ${test}`,
    kept: (name: string, test: string) => `Test error of the ${name}: ${test}`,
    description:
      "Two classes that no line separates, and a chart of the error after each update. The error of the present weights keeps jumping.",
    steadier: " A second line, for the weights that are kept, settles low.",
  },
  {
    names: { last: "当前权值", pocket: "口袋权值", averaged: "平均权值" },
    training: "训练误差",
    test: "测试误差",
    rate: "误差（%）",
    testRate: "测试误差（%）",
    wrong: (name, count) => `${name}分错 ${count} 个点`,
    both: (training, test) => `训练误差 ${training}，测试误差 ${test}`,
    kept: (name, test) => `${name}的测试误差：${test}`,
    description: "两类点无法用直线分开；旁边是每次更新后的误差曲线。当前权值的误差一直在跳动。",
    steadier: "另一条曲线属于留下的权值，它稳定在低处。",
  },
);

interface Series {
  name: string;
  style: Style;
  of(sample: Sample): number;
}

const present: Style = { stroke: "ink", width: 1, alpha: 0.7 };
const kept: Style = { ...styles.best, width: 2.75 };

const keeps = (run: Run): boolean => run.options.keep !== "last";

function nameOfKept({ run, lang }: Subject): string {
  return words[lang].names[run.options.keep === "pocket" ? "pocket" : "averaged"];
}

function seriesOf(subject: Subject): { title: string; series: Series[] } {
  const { run, lang } = subject;
  const text = words[lang];
  const pair = (now: Series["of"], best: Series["of"]): Series[] => [
    { name: text.names.last, style: present, of: now },
    { name: nameOfKept(subject), style: kept, of: best },
  ];
  const tested: Series["of"] = ({ testError = 0 }) => 100 * testError;
  if (!run.problem.test) {
    const series = pair(
      ({ errors }) => errors,
      ({ keptErrors = 0 }) => keptErrors,
    );
    return { title: common[lang].mistakes, series };
  }
  if (keeps(run)) {
    const series = pair(tested, ({ keptTestError = 0 }) => 100 * keptTestError);
    return { title: text.testRate, series };
  }
  const series: Series[] = [
    { name: text.test, style: { stroke: "accent", width: 3, alpha: 0.5 }, of: tested },
    { name: text.training, style: present, of: ({ errors }) => (100 * errors) / run.size },
  ];
  return { title: text.rate, series };
}

/** From the first update on, since before it nothing has been learnt. */
function samplesOf(run: Run): Sample[] {
  return run.memo.of("everySample", [run.extent.updates], () =>
    range(1, run.extent.updates + 1).map((updates) => run.trace.at(updates).sample(run.problem)),
  );
}

function drawChart(sheet: Sheet, pane: Box, subject: Subject): void {
  const { run, lang } = subject;
  const { title, series } = seriesOf(subject);
  const samples = samplesOf(run);
  const highest = max(samples, (sample) => max(series, ({ of }) => of(sample))) ?? 1;
  const chart = new Graph(sheet, pane, {
    bounds: spanning(0, 1.04 * (run.options.maxUpdates ?? 1), 0, 1.08 * highest),
    stretched: true,
    title,
    keys: series,
    across: common[lang].updates,
  });
  for (const { style, of } of series) {
    const places = samples.slice(0, run.now.updates).map((each): XY => [each.updates, of(each)]);
    chart.line(places, style);
    for (const place of places.slice(-1)) chart.dot(place, style.stroke ?? "ink");
  }
}

function readout(subject: Subject): string[] {
  const { run, lang } = subject;
  const text = words[lang];
  const { mistakes, kept } = run.now;
  const { test } = run.problem;
  if (!test) {
    const pocket = text.wrong(nameOfKept(subject), kept.mistakes.length);
    return [soFar(run, lang, text.wrong(text.names.last, mistakes.length)), pocket];
  }
  const { testError = 0, keptTestError = 0 } = run.now.sample({ test });
  const now = soFar(run, lang, text.both(percent(mistakes.length / run.size), percent(testError)));
  return keeps(run) ? [now, text.kept(nameOfKept(subject), percent(keptTestError))] : [now];
}

/** A run that cannot converge, beside its errors. Its options say which weights are kept. */
export function errorsOf(example: (lab: Lab) => Example, axes: Axes): Diagram {
  return {
    start: {},
    example: (_, lab) => example(lab),
    playback: "updates",
    stops: [1, 2, 10, 30],
    panes: 2,
    describe: ({ run, lang }) => words[lang].description + (keeps(run) ? words[lang].steadier : ""),
    readout,
    draw(sheet, subject) {
      const { run } = subject;
      const [left, right] = sheet.panes(1, 1.1);
      const graph = new Graph(sheet, left, axes);
      drawBoundary(graph, swinging(sheet, run.now));
      if (keeps(run)) {
        const plane = swinging(sheet, run.now.kept, "kept");
        drawLine(graph, plane, kept, nameOfKept(subject));
      }
      drawPoints(graph, run.points, { visited: run.moment?.points });
      drawChart(sheet, right, subject);
    },
  };
}
