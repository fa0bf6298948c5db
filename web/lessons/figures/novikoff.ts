import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { origin, scaled, turnBetween, xy } from "../../draw/geometry.js";
import { featureAxes, Graph, spanning } from "../../draw/graph.js";
import type { XY } from "../../draw/shapes.js";
import { stressed, styles } from "../../draw/styles.js";
import type { Separable } from "../../engine/analysis.js";
import type { NovikoffLimits } from "../../engine/inspector.js";
import type { Sample } from "../../engine/trace.js";
import { stepsOf } from "../../engine/trace.js";
import { separatorOf } from "./kit/asking.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { wellApart } from "./kit/examples.js";
import { drawRunPoints, lineOf, swinging } from "./kit/marks.js";
import { apart, common, equals, soFar } from "./kit/words.js";
import { bestName } from "./margin.js";

const words = translated(
  {
    angle: "Angle θ, in degrees",
    allowed: "the most allowed",
    impossible: "impossible",
    closing:
      "The arrow ŵ swings towards the best separator's. A chart shows the angle between them falling, under a ceiling that comes down with each update.",
    squeeze:
      "A chart against updates: a straight floor and a square-root ceiling, with the run between them. They cross at the bound.",
  },
  {
    angle: "夹角 θ（度）",
    allowed: "允许的最大值",
    impossible: "不可能",
    closing: "向量 ŵ 逐步转向最优权值。旁边的曲线是两者的夹角，它的上限随更新次数不断降低。",
    squeeze:
      "横轴是更新次数：下界是直线，上界是平方根曲线，实际的运行夹在中间；两条线的交点就是定理给出的次数。",
  },
);

const proved = {
  start: {},
  example: () => ({ points: wellApart.points, options: { bias: false } }),
  playback: "updates",
} satisfies Partial<Diagram>;

interface Proof extends Separable {
  /** One for each update so far, and one for the start. */
  samples: Sample[];
  limitsAt(updates: number): NovikoffLimits;
}

function proofOf(subject: Subject): Proof {
  const { run } = subject;
  const found = separatorOf(subject) as Separable;
  const { best } = found;
  return {
    ...found,
    samples: range(run.now.updates + 1).map((updates) => run.trace.at(updates).sample({ best })),
    limitsAt: (updates) => run.inspector.novikoffLimits(found, updates),
  };
}

const angleOf = (along: number, length: number): number =>
  (Math.acos(Math.min(along / length, 1)) * 180) / Math.PI;

/** The angle between ŵ and the best separator, closing. */
export const closingAngle: Diagram = {
  ...proved,
  panes: 2,
  describe: ({ lang }) => words[lang].closing,
  readout(subject) {
    const { run, lang } = subject;
    if (run.now.updates === 0) return [soFar(run, lang, "$ŵ = 0$")];
    const turn = turnBetween(xy(run.now.w), xy(proofOf(subject).best.w));
    return [soFar(run, lang, `$θ ${equals(Math.abs(turn), 0)}°$`)];
  },
  draw(sheet, subject) {
    const { run, lang } = subject;
    const { best, bound, samples, limitsAt } = proofOf(subject);
    const [left, right] = sheet.panes(1.25, 1);
    const graph = new Graph(sheet, left, { bounds: wellApart.bounds, ...featureAxes });
    const plane = swinging(sheet, run.now);
    drawBoundary(graph, plane, { ...styles.boundary, width: 1.25 });
    for (const row of stepsOf(run.trace, range(run.now.updates)))
      graph.arrow(origin, xy(lineOf(row).w), { stroke: "accent", width: 1.25, alpha: 0.3 });
    drawRunPoints(graph, run);
    graph.arrow(origin, scaled(xy(best.w), 5.2), { ...styles.best, dash: [7, 4] }, bestName);
    if (run.now.updates > 0) {
      graph.angle(origin, xy(plane.w), xy(best.w), "θ", "accent", 44);
      graph.arrow(origin, xy(plane.w), stressed(sheet, "w", styles.w), "ŵ");
    }

    const ceiling = range(1, 61).map((step): XY => {
      const updates = (bound * step) / 60;
      const { leastAlignment, greatestNorm } = limitsAt(updates);
      return [updates, angleOf(leastAlignment, greatestNorm)];
    });
    const chart = new Graph(sheet, right, {
      bounds: spanning(0, 1.08 * bound, 0, 95),
      stretched: true,
      title: words[lang].angle,
      across: common[lang].updates,
      grain: [1, 15],
    });
    const angles = samples
      .slice(1)
      .map(({ updates, alignment, norm }): XY => [updates, angleOf(alignment, norm)]);
    chart.area([origin, [0, 90], ...ceiling], "second", 0.1);
    chart.line([[0, 90], ...ceiling], { ...styles.best, width: 1.5 });
    chart.label(words[lang].allowed, ceiling[26] as XY, { italic: false, fill: "second" });
    chart.line(angles, { ...styles.w, width: 2 });
    for (const place of angles) chart.dot(place, "accent");
  },
};

/** The floor and the ceiling of the proof, which cross at the bound. */
export const squeeze: Diagram = {
  ...proved,
  describe: ({ lang }) => words[lang].squeeze,
  readout(subject) {
    const { samples, limitsAt } = proofOf(subject);
    const { updates, alignment, norm } = samples.at(-1) as Sample;
    const { leastAlignment, greatestNorm } = limitsAt(updates);
    return [
      `$k = ${updates}${apart}k η γ ${equals(leastAlignment)}${apart}ŵ·ŵ_"opt" ${equals(alignment)}$`,
      `$‖ŵ‖ ${equals(norm)}${apart}η R √k ${equals(greatestNorm)}$`,
    ];
  },
  draw(sheet, subject) {
    const { lang } = subject;
    const { bound, samples, limitsAt } = proofOf(subject);
    const end = 1.3 * bound;
    const chart = new Graph(sheet, sheet.box, {
      bounds: spanning(0, end, 0, 1.04 * limitsAt(end).leastAlignment),
      stretched: true,
      across: `${common[lang].updates} k`,
      grain: [1, 1],
      keys: [
        { name: "‖ŵ‖", style: styles.w },
        { name: `ŵ·${bestName}`, style: styles.best },
      ],
    });
    // Closer together near 0, where the square root bends.
    const curve = (limit: "leastAlignment" | "greatestNorm", last: number): XY[] =>
      range(41)
        .map((step) => last * (step / 40) ** 2)
        .map((k): XY => [k, limitsAt(k)[limit]]);
    const crossing: XY = [bound, limitsAt(bound).greatestNorm];
    const [ceiling, floor] = [curve("greatestNorm", end), curve("leastAlignment", end)];
    chart.area(curve("greatestNorm", bound), "accent", 0.09);
    chart.area(regionPast(chart, bound), "muted", 0.12);
    chart.line(ceiling, { stroke: "accent", width: 2, dash: [7, 4] });
    chart.line(floor, { stroke: "second", width: 2, dash: [7, 4] });
    chart.label("ηR√k", ceiling[22] as XY, { fill: "accent", toward: [-1, -1] });
    chart.label("kηγ", floor[25] as XY, { fill: "second", toward: [1, 1] });
    chart.line([[bound, 0], crossing], styles.guide);
    chart.dot(crossing, "ink", 5.5);
    chart.label(`k = (R/γ)² ${equals(bound, 1)}`, crossing, { toward: [-1, -0.7] });
    const past: XY = [(bound + end) / 2, crossing[1] / 3];
    chart.label(words[lang].impossible, past, { italic: false, toward: [0, 1], gap: -6 });
    for (const [field, tone] of [
      ["norm", "accent"],
      ["alignment", "second"],
    ] as const) {
      const places = samples.map((sample): XY => [sample.updates, sample[field]]);
      chart.line(places, { stroke: tone, width: 2.25 });
      for (const place of places) chart.dot(place, tone, 3.5);
    }
  },
};

function regionPast({ viewport }: Graph, across: number): XY[] {
  return viewport.corners.map(([u, v]) => [Math.max(u, across), v]);
}
