import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import {
  lengthOf,
  minus,
  origin,
  quarterTurn,
  sideOf,
  turnBetween,
  xy,
} from "../../draw/geometry.js";
import { featureAxes, Graph, spanning } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { drawPoint, drawPoints, placesOf } from "../../draw/points.js";
import { between, classTone, type XY } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import { type Points, pointsOf } from "../../engine/data.js";
import { separatorOf } from "./kit/asking.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { labelled, withPointAt } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { common, equals, rounded } from "./kit/words.js";

const words = translated(
  {
    threshold: "threshold",
    line: "the number line",
    ours: "best separator",
    machine: "support vector machine",
    apart: (degrees: string) => `The angle between the two lines is $θ ${degrees}°$`,
    raised:
      "Two points on a number line are raised to height 1. A line through the origin passes between them, at their threshold.",
    different:
      "Two points and two lines between them: the perpendicular bisector, and the best separator, which leans towards the origin.",
  },
  {
    threshold: "分界点",
    line: "原来的数轴",
    ours: "最优超平面",
    machine: "最大间隔超平面",
    apart: (degrees) => `两条直线的夹角 $θ ${degrees}°$`,
    raised: "数轴上的两个点被抬到高度 1。一条过原点的直线从它们之间穿过，穿过的位置就是分界点。",
    different: "两个点之间有两条直线：一条是垂直平分线，另一条是偏向原点的最优超平面。",
  },
);

/** ŵ for points with one feature. */
function bestOf(subject: Subject): XY {
  const { w: [slope = 1] = [], b = 0 } = separatorOf(subject)?.best ?? {};
  return [slope, b];
}

/** Points with one feature as (x, 1), where a threshold is a line through the origin. */
export const augmented: Diagram<{ places: XY }> = {
  start: { places: [0.5, 2.5] },
  poses: [{ places: [-0.5, 1] }],
  example: ({ places }) => ({ points: pointsOf({ x: places.map((x) => [x]), y: [-1, 1] }) }),
  describe: ({ lang }) => words[lang].raised,
  readout(subject) {
    const [slope, b] = bestOf(subject);
    return [`$w x + b = ŵ·(x, 1) ≈ (${rounded(slope)}, ${rounded(b)})·(x, 1)$`];
  },
  draw(sheet, subject) {
    const { state, set, lang } = subject;
    const graph = new Graph(sheet, sheet.box, {
      bounds: spanning(-1, 3.4, -1.1, 2.1),
      across: "x",
    });
    const [slope, b] = bestOf(subject);
    const [low, high] = state.places;
    const height = sheet.eased("height", 1, 0);
    const rail = (level: number): XY[] => graph.viewport.bounds[0].map((x) => [x, level]);
    drawBoundary(graph, { w: [slope, b], b: 0 });
    graph.line(rail(0), { stroke: "muted", width: 1.5 });
    graph.line(rail(height), { stroke: "muted", width: 1.5 });
    graph.label(words[lang].line, [3, 0], { italic: false, fill: "muted", toward: [0, -1] });
    state.places.forEach((x, point) => {
      const y = 2 * point - 1;
      const place: XY = [x, height];
      graph.line([[x, 0], place], styles.guide);
      graph.dot([x, 0], classTone(y), 4);
      addHandle(graph, common[lang].point(point), place, 0.1, ([to]) => {
        const places: XY = point === 0 ? [to, high] : [low, to];
        if (places[1] - places[0] > 0.3) set({ places });
      });
      drawPoint(sheet, graph.at(place), y);
      graph.label(`(${rounded(x)}, 1)`, place, { italic: false, toward: [0, -1], gap: 16 });
    });
    const threshold: XY = [-b / slope, 0];
    graph.line([threshold, [threshold[0], 1]], styles.guide);
    graph.dot(threshold, "ink", 4);
    graph.label(words[lang].threshold, threshold, { italic: false, toward: [0, 1] });
    graph.arrow(origin, [slope, b], styles.w, "ŵ");
  },
};

const machine = { ...styles.w, width: 2, dash: [8, 5] };

/** The best separator of (x, 1), against the maximum-margin line, which for two points is their bisector. */
export const notMaximumMargin: Diagram<{ points: Points }> = {
  start: { points: labelled([1, 2.5, -1], [4, 2, 1]) },
  poses: [{ points: labelled([1, 3, -1], [3.5, 1, 1]) }],
  example: (state) => state,
  describe: ({ lang }) => words[lang].different,
  readout(subject) {
    const [square = origin, disc = origin] = placesOf(subject.state.points);
    const turn = turnBetween(minus(disc, square), xy(separatorOf(subject)?.best.w ?? []));
    return [words[subject.lang].apart(equals(Math.abs(turn), 0))];
  },
  draw(sheet, subject) {
    const { state, set, lang } = subject;
    const keys = [
      { name: words[lang].ours, style: styles.best },
      { name: words[lang].machine, style: machine },
    ];
    const bounds = spanning(-1, 5.5, -1, 4.5);
    const graph = new Graph(sheet, sheet.box, { bounds, keys, ...featureAxes });
    const places = placesOf(state.points);
    const [square = origin, disc = origin] = places;
    const [across, middle] = [minus(disc, square), between(square, disc, 0.5)];
    const b = -sideOf({ w: [...across], b: 0 })(middle) * lengthOf(across);
    const best = separatorOf(subject)?.best;
    graph.line(places, styles.guide);
    graph.rightAngle(middle, across, quarterTurn(across));
    drawLine(graph, { w: [...across], b }, machine);
    if (best) drawLine(graph, best, styles.best);
    graph.dot(origin, "ink", 3.5);
    places.forEach((place, point) => {
      addHandle(graph, common[lang].point(point), place, 0.1, (to) => {
        const free = lengthOf(minus(to, places[1 - point] as XY)) > 0.5;
        if (free) set({ points: withPointAt(state.points, point, to) });
      });
    });
    drawPoints(graph, state.points);
  },
};
