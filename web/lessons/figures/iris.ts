import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { origin } from "../../draw/geometry.js";
import { Graph, spanning } from "../../draw/graph.js";
import { drawPoint, placeOf, placesOf } from "../../draw/points.js";
import { boxAround } from "../../draw/room.js";
import { between, classTone, rectangle, type XY } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import type { Parting } from "../../engine/inspector.js";
import { stepsOf } from "../../engine/trace.js";
import { spread } from "../../model/series.js";
import { indexed, roughly } from "../../strings/notation.js";
import { asking, once, separatorOf } from "./kit/asking.js";
import type { Diagram, Example } from "./kit/diagram.js";
import { sepals } from "./kit/examples.js";
import { drawRunPoints, swinging } from "./kit/marks.js";
import { apart, common, mistakesNow, soFar, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    axes: { across: "sepal length, cm", up: "sepal width, cm" },
    standardized: { across: "sepal length, standardised", up: "sepal width, standardised" },
    raw: "as measured",
    bias: "The bias b",
    standardize: "Standardise",
    exact: "Exact arithmetic",
    float: "Floating point",
    update: "Update",
    inAll: (updates: number) => `${updates} in all`,
    tie: (point: string, exact: string, float: string) => [
      `Exactly, the score of $${point}$ is $${exact}$: a mistake.`,
      `In floating point it is $${float}$: correct, by a hair.`,
    ],
    creeping:
      "A hundred irises lie far from the origin. The line swings about, while a chart shows the bias creeping down.",
    moving: "The cloud of irises moves onto the origin, and gets the same spread along both axes.",
    converging: "The standardised irises, and the line of the run on them.",
    parting: "Two rows list the points that two runs update on. They agree, and then part.",
  },
  {
    axes: { across: "萼片长（厘米）", up: "萼片宽（厘米）" },
    standardized: { across: "萼片长（标准化）", up: "萼片宽（标准化）" },
    raw: "原始数据",
    bias: "偏置 b",
    standardize: "标准化",
    exact: "精确计算",
    float: "浮点计算",
    update: "第几次更新",
    inAll: (updates) => `共 ${updates} 次`,
    tie: (point, exact, float) => [
      `精确计算时，$${point}$ 的得分是 $${exact}$，算误分类。`,
      `浮点计算得到 $${float}$，勉强算对。`,
    ],
    creeping: "一百朵鸢尾花远离原点。直线来回摆动，旁边的曲线显示偏置在缓慢下降。",
    moving: "这团点被移到原点，两个方向上的分散程度也变得相同。",
    converging: "标准化之后的鸢尾花数据，以及当前的直线。",
    parting: "两行分别列出两次运行用来更新的点：起初相同，随后分岔。",
  },
);

/** The long run on Iris, beside its bias. */
export const creepingBias: Diagram = {
  start: {},
  example: () => sepals,
  playback: "updates",
  stops: [1, 2, 3, 100, 600],
  panes: 2,
  describe: ({ lang }) => words[lang].creeping,
  readout: ({ run, lang }) => [soFar(run, lang, weightsFormula(run.now)), mistakesNow(run, lang)],
  draw(sheet, { run, lang }) {
    const [left, right] = sheet.panes(1.4, 1);
    const graph = new Graph(sheet, left, { bounds: sepals.bounds, ...words[lang].axes });
    drawBoundary(graph, swinging(sheet, run.now));
    if (run.moment) {
      const { point } = run.moment;
      const style = { stroke: classTone(run.y(point)), width: 1.5 };
      graph.arrow(origin, placeOf(run.points, point), style, indexed("x", point), 0.5);
    }
    drawRunPoints(graph, run);

    // The axes grow with the run, so that they do not say where it ends.
    const [updates, b] = [Math.max(run.now.updates, 10), Math.min(run.now.b, -10)];
    const chart = new Graph(sheet, right, {
      bounds: spanning(0, 1.05 * updates, 1.1 * b, -0.06 * b),
      stretched: true,
      title: words[lang].bias,
      across: common[lang].updates,
      grain: [1, 1],
    });
    const rows = stepsOf(run.trace, spread(run.now.updates, 200));
    chart.line(
      rows.map((row): XY => [row.updates, row.b]),
      { ...styles.w, width: 2 },
    );
    chart.dot([run.now.updates, run.now.b], "accent");
  },
};

const standardizedSepals = { points: sepals.points, options: { standardize: true } };

/** The points moving to where standardising puts them. */
export const standardizing: Diagram<{ on: boolean }> = {
  start: { on: true },
  opening: { on: false },
  poses: [{ on: true }],
  example: ({ on }) => (on ? standardizedSepals : sepals),
  describe: ({ lang }) => words[lang].moving,
  readout(subject) {
    const { radius = 0, margin = 0 } = separatorOf(subject) ?? {};
    return [`$R ≈ ${roughly(radius, 3)}${apart}γ ≈ ${roughly(margin, 2)}$`];
  },
  controls: ({ state, set, lang }) => [
    { name: words[lang].standardize, on: state.on, toggle: (on) => set({ on }) },
  ],
  draw(sheet, { lab, state, lang }) {
    const axes = words[lang][state.on ? "standardized" : "axes"];
    const graph = new Graph(sheet, sheet.box, { bounds: spanning(-2.8, 7.6, -2.9, 5.2), ...axes });
    const raw = placesOf(sepals.points);
    const scaled = placesOf(asking(lab, standardizedSepals, (trainer) => trainer.sight.points()));
    const share = sheet.eased("standardized", Number(state.on), 0);
    for (const place of raw) sheet.dot(graph.at(place), 2.5, { fill: "muted", alpha: 0.3 });
    if (state.on)
      graph.label(words[lang].raw, [5.8, 1.9], { italic: false, fill: "muted", toward: [0, 1] });
    raw.forEach((place, point) => {
      const now = between(place, scaled[point] as XY, share);
      drawPoint(sheet, graph.at(now), sepals.points.y[point] as number, 3.5);
    });
  },
};

/** The run on the standardised points. */
export const standardizedRun: Diagram = {
  start: {},
  example: () => standardizedSepals,
  playback: "updates",
  stops: [1, 2, 3],
  describe: ({ lang }) => words[lang].converging,
  readout: ({ run, lang }) => [soFar(run, lang, mistakesNow(run, lang))],
  draw(sheet, { run, lang }) {
    const bounds = spanning(-2.6, 3, -2.8, 3.2);
    const graph = new Graph(sheet, sheet.box, { bounds, ...words[lang].standardized });
    drawBoundary(graph, swinging(sheet, run.now));
    drawRunPoints(graph, run);
  },
};

const [before, after] = [3, 3];

/** The first update at which rounding changes the run, and both runs' updates around it. */
export const partingOf = once((lab) => {
  const under = (arithmetic: "exact" | "float64"): Example => ({
    ...sepals,
    options: { arithmetic },
  });
  return asking(lab, under("exact"), (exact) =>
    asking(lab, under("float64"), (plain) => {
      const both = [exact, plain];
      const lengths = both.map((trainer) => trainer.run().updates);
      const { update, rounding: { point = 0, score = 0 } = {} } = exact.parting(plain) as Parting;
      const rows = both.map((trainer) => stepsOf(trainer, range(update - before, update + after)));
      return { update, point, scores: [0, score], rows, lengths };
    }),
  );
});

/** Where a run in floating point leaves the exact one. */
export const parting: Diagram = {
  start: {},
  example: () => sepals,
  describe: ({ lang }) => words[lang].parting,
  readout({ lab, lang }) {
    const { point, scores } = partingOf(lab);
    const [exact = "", float = ""] = scores.map((score) => roughly(score, 2));
    return words[lang].tie(`x_{${point + 1}}`, exact, float);
  },
  draw(sheet, { lab, lang }) {
    const text = words[lang];
    const { unit } = sheet;
    const { update, rows, lengths } = partingOf(lab);
    const { left, top, width, height } = sheet.fitted(sheet.box, 1.2, 2.2);
    const cell = width / (before + after);
    const xOf = (k: number): number => left + (k - update + before + 0.5) * cell;
    const lit = boxAround([xOf(update), top + height / 2], 0.96 * cell, 0.9 * height);
    sheet.path(rectangle(lit), { fill: "accent", alpha: 0.1 });
    sheet.text(text.update, [left, top + 0.07 * height], { anchor: "start", fill: "muted" });
    rows.forEach((track, which) => {
      const y = top + height * (0.45 + 0.33 * which);
      const above = y - 26 * unit;
      const name = which === 0 ? text.exact : text.float;
      sheet.text(name, [left, above], { anchor: "start", size: 15 }, before * cell - 4);
      sheet.text(text.inAll(lengths[which] ?? 0), [left + width, above], { anchor: "end" });
      sheet.arrow([left, y], [left + width, y], { stroke: "muted", width: 1.25 });
      for (const {
        updates,
        points: [point = 0],
      } of track) {
        const x = xOf(updates);
        if (which === 0) sheet.text(String(updates), [x, top + 0.17 * height], { fill: "muted" });
        drawPoint(sheet, [x, y], sepals.points.y[point] as number, updates === update ? 10 : 7);
        sheet.text(indexed("x", point), [x, y + 22 * unit], { italic: true });
      }
    });
  },
};
