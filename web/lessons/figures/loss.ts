import { max, pairs, range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import { footOn, heading, origin } from "../../draw/geometry.js";
import { featureAxes, Graph, spanning } from "../../draw/graph.js";
import { drawNormal } from "../../draw/lines.js";
import type { Box } from "../../draw/pen.js";
import { drawPoints, placeOf } from "../../draw/points.js";
import { classTone, rectangle, type XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import { indexed } from "../../strings/notation.js";
import { once } from "./kit/asking.js";
import type { Diagram, Example, Subject } from "./kit/diagram.js";
import { scattered } from "./kit/examples.js";
import { addDial } from "./kit/handles.js";
import { lineOf } from "./kit/marks.js";
import { angleSlider } from "./kit/sliders.js";
import { common, equals, mistakesNow, rounded } from "./kit/words.js";

const words = translated(
  {
    direction: "Direction of $w$",
    across: "direction of w, in degrees",
    stacked: "The distances, end to end",
    staircase:
      "A line that turns about the origin, and a chart of its mistakes against its direction: a staircase of flat steps.",
    distances:
      "Each mistake is joined to the line by its distance. Beside the plot, the same distances are laid end to end.",
    slope:
      "Two charts against the direction of w. The count of mistakes is a staircase; the loss slopes down to the same floor.",
  },
  {
    direction: "$w$ 的方向",
    across: "w 的方向（度）",
    stacked: "把距离首尾相接",
    staircase: "直线绕原点转动；误分类点个数随方向变化的图像是一级级平坦的台阶。",
    distances: "每个误分类点到直线的距离画成线段，旁边把这些线段首尾相接。",
    slope: "两条随 w 的方向变化的曲线：误分类点个数是台阶，损失是斜坡，两者在同一处降到 0。",
  },
);

interface State {
  degrees: number;
}

const example = ({ degrees }: State): Example => ({
  points: scattered.points,
  options: { w0: [...heading(degrees)], bias: false },
});

const everyDirection = once((lab) =>
  range(0, 180.5, 0.5).map((degrees) => {
    const { points, options } = example({ degrees });
    const { errors, loss } = lab.train(points, { ...options, maxUpdates: 0 });
    return { degrees, errors, loss };
  }),
);

/** With ‖w‖ = 1, a mistake's share of the loss is its distance. */
function distancesOf({ run }: Subject<State>): { point: number; distance: number }[] {
  return Array.from(run.now.mistakes, (point) => ({
    point,
    distance: Math.abs(run.now.probe(run.x(point)).distance ?? 0),
  }));
}

function drawTurningLine(sheet: Sheet, pane: Box, subject: Subject<State>, joined: boolean): void {
  const { run, set, lang } = subject;
  const graph = new Graph(sheet, pane, { bounds: scattered.bounds, ...featureAxes });
  const plane = lineOf(run.now);
  drawBoundary(graph, plane);
  for (const point of joined ? run.now.mistakes : []) {
    const place = placeOf(run.points, point);
    graph.line([place, footOn(plane, place)], { stroke: classTone(run.y(point)), width: 3.5 });
    graph.label(indexed("x", point), place, { gap: 13 });
  }
  drawPoints(graph, run.points, { mistakes: run.now.mistakes });
  const tip = drawNormal(graph, plane, origin);
  if (tip)
    addDial(graph, common[lang].tip, origin, tip, (degrees) => degrees <= 180 && set({ degrees }));
}

function drawCurve(sheet: Sheet, pane: Box, subject: Subject<State>, of: "errors" | "loss"): void {
  const { lab, run, state, lang } = subject;
  const curve = everyDirection(lab).map((each): XY => [each.degrees, each[of]]);
  const top = 1.12 * (max(curve, ([, value]) => value) ?? 1);
  const graph = new Graph(sheet, pane, {
    bounds: spanning(0, 180, -0.04 * top, top),
    stretched: true,
    title: common[lang][of === "loss" ? "loss" : "mistakes"],
    across: words[lang].across,
    grain: [45, 1],
  });
  const steps = pairs(curve).flatMap(([from, to]): XY[] => [from, [to[0], from[1]]]);
  const now: XY = [state.degrees, run.now.sample()[of]];
  graph.line([[now[0], 0], now], styles.guide);
  graph.line(of === "loss" ? curve : steps, {
    stroke: of === "loss" ? "second" : "ink",
    width: 2.5,
  });
  graph.dot(now, "accent", 6);
}

function drawStack(sheet: Sheet, pane: Box, subject: Subject<State>): void {
  const { lab, run, lang } = subject;
  const { unit } = sheet;
  const { left, top, width, height } = pane;
  const longest = max(everyDirection(lab), ({ loss }) => loss) ?? 1;
  const scale = (width - 8 * unit) / longest;
  const distances = distancesOf(subject);
  const leading = Math.min(44 * unit, height / 7.6);
  let [x, y] = [left + 4 * unit, top + height / 2 - 2.8 * leading];
  sheet.text(words[lang].stacked, [x, y - 0.4 * leading], { anchor: "start" }, width);
  const foot = y + 5 * leading;
  for (const { point, distance } of distances) {
    y += leading;
    const bar = { left: x, width: distance * scale, height: 10 * unit };
    const style = { fill: classTone(run.y(point)), stroke: "paper" } as const;
    sheet.path(`M${x + bar.width} ${y}V${foot}`, { stroke: "rule" });
    sheet.path(rectangle({ ...bar, top: y - 5 * unit }), style);
    sheet.path(rectangle({ ...bar, top: foot - 5 * unit }), style);
    const early = x + bar.width < left + 0.7 * width;
    sheet.text(
      `${indexed("x", point)}: ${rounded(distance)}`,
      [early ? x + bar.width + 6 * unit : x - 6 * unit, y],
      { anchor: early ? "start" : "end" },
    );
    x += bar.width;
  }
  const total = `L ${equals(run.now.sample().loss)}`;
  sheet.text(total, [left + 4 * unit, foot + 20 * unit], { italic: true, anchor: "start" });
}

const turned = {
  start: { degrees: 145 },
  poses: [{ degrees: 135 }, { degrees: 100 }, { degrees: 55 }],
  example,
  panes: 2,
  controls: ({ state: { degrees }, set, lang }) => [
    angleSlider(words[lang].direction, degrees, [0, 180, 1], (to) => set({ degrees: to })),
  ],
} satisfies Partial<Diagram<State>>;

/** The count of mistakes as the line turns. */
export const staircase: Diagram<State> = {
  ...turned,
  describe: ({ lang }) => words[lang].staircase,
  readout: ({ run, lang }) => [mistakesNow(run, lang)],
  draw(sheet, subject) {
    const [left, right] = sheet.panes(1.15, 1);
    drawTurningLine(sheet, left, subject, false);
    drawCurve(sheet, right, subject, "errors");
  },
};

/** The mistakes' distances, summing to the loss. */
export const summedDistances: Diagram<State> = {
  ...turned,
  describe: ({ lang }) => words[lang].distances,
  readout(subject) {
    const terms = distancesOf(subject).map(({ distance }) => rounded(distance));
    const total = equals(subject.run.now.sample().loss);
    return [terms.length > 1 ? `$L ≈ ${terms.join(" + ")} ${total}$` : `$L ${total}$`];
  },
  draw(sheet, subject) {
    const [left, right] = sheet.panes(1.4, 1);
    drawTurningLine(sheet, left, subject, true);
    drawStack(sheet, right, subject);
  },
};

/** The count as a staircase, beside the loss as a slope. */
export const staircaseAndSlope: Diagram<State> = {
  ...turned,
  describe: ({ lang }) => words[lang].slope,
  readout: ({ run, lang }) => [mistakesNow(run, lang), `$L ${equals(run.now.sample().loss)}$`],
  draw(sheet, subject) {
    const [left, right] = sheet.panes(1, 1);
    drawCurve(sheet, left, subject, "errors");
    drawCurve(sheet, right, subject, "loss");
  },
};
