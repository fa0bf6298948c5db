import { translated } from "../../base/language.js";
import { drawBoundary } from "../../draw/divisions.js";
import {
  footOn,
  lengthOf,
  minus,
  origin,
  quarterTurn,
  scaled,
  turnBetween,
} from "../../draw/geometry.js";
import { featureAxes, Graph, spanning, square } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { classTone, type XY } from "../../draw/shapes.js";
import { stressed, styles } from "../../draw/styles.js";
import { numeral } from "../../strings/notation.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { labelled } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { lineOf } from "./kit/marks.js";
import { common, equals, factor, isRound } from "./kit/words.js";

const words = translated(
  {
    kinds: ["obtuse, so negative", "a right angle, so 0", "acute, so positive"],
    shadow: "projection",
    angle:
      "Arrows w and x from the origin, and the angle between them. The half-plane where their dot product is positive is tinted.",
    projection:
      "A perpendicular drops from the tip of x to the line of w. The length that it cuts off is the projection.",
  },
  {
    kinds: ["钝角，内积为负", "直角，内积为 0", "锐角，内积为正"],
    shadow: "投影",
    angle: "从原点出发的向量 w、x 及其夹角。内积为正和为负的两个半平面涂有不同的底色。",
    projection: "从 x 的终点向 w 所在的直线作垂线，截得的一段就是投影。",
  },
);

interface State {
  w: XY;
  x: XY;
}

function drawArrows(graph: Graph, { state: { w, x }, set, lang }: Subject<State>): void {
  // An arrow of no length makes no angle.
  addHandle(graph, common[lang].probe, x, 0.5, (to) => lengthOf(to) > 0 && set({ x: to }));
  addHandle(graph, common[lang].tip, w, 0.5, (to) => lengthOf(to) > 0 && set({ w: to }));
  graph.arrow(origin, w, stressed(graph.sheet, "w", styles.w), "w");
  graph.arrow(origin, x, { stroke: "ink" }, "x");
}

const product = {
  example: ({ w, x }) => ({ points: labelled([...x, 1]), options: { w0: [...w], bias: false } }),
} satisfies Partial<Diagram<State>>;

/** The angle between w and x, and the sign of their dot product. */
export const angle: Diagram<State> = {
  ...product,
  start: { w: [4, 1], x: [1, 3] },
  poses: [{ x: [-1, 4] }, { x: [-3.5, 2] }],
  describe: ({ lang }) => words[lang].angle,
  readout({ run, state: { w, x }, lang }) {
    const { score } = run.now.probe(x);
    const sum = w.map((weight, at) => `${factor(weight)}×${factor(x[at] as number)}`).join(" + ");
    const kind = words[lang].kinds[Math.sign(score) + 1];
    return [
      `$w·x = ${sum} = ${numeral(score)}$`,
      `$θ ${equals(Math.abs(turnBetween(w, x)), 0)}°$${common[lang].colon}${kind}`,
    ];
  },
  draw(sheet, subject) {
    const { w, x } = subject.state;
    const graph = new Graph(sheet, sheet.box, { bounds: square(5), ...featureAxes });
    const plane = lineOf(subject.run.now);
    drawBoundary(graph, plane, styles.guide);
    const { score } = subject.run.now.probe(x);
    if (score === 0) graph.rightAngle(origin, w, x);
    else graph.angle(origin, w, x, "θ", classTone(score));
    drawArrows(graph, subject);
    for (const side of [1, -1]) {
      const place = scaled([w[0] + w[1], w[1] - w[0]], (2.8 * side) / lengthOf(w));
      graph.label(side > 0 ? "w·x > 0" : "w·x < 0", place, { fill: classTone(side), gap: -8 });
    }
  },
};

/** The shadow of x on the line of w. */
export const projection: Diagram<State> = {
  ...product,
  start: { w: [4, 3], x: [0.5, 3.5] },
  poses: [{ x: [2, 1.5] }, { x: [3.5, -0.5] }, { x: [-2.5, 1] }],
  describe: ({ lang }) => words[lang].projection,
  readout({ run, state: { w, x }, lang }) {
    const { score, distance = 0 } = run.now.probe(x);
    const shadow = Math.sign(score) * Math.abs(distance);
    const factors = [lengthOf(w), shadow];
    const relation = factors.every((value) => isRound(value)) ? "=" : "≈";
    const shown = factors.map((value) => factor(Number(value.toFixed(2)))).join("×");
    return [
      `${words[lang].shadow}${common[lang].colon}$‖x‖ " cos " θ ${equals(shadow)}$`,
      `$w·x = ‖w‖ ‖x‖ " cos " θ ${relation} ${shown} ${relation} ${numeral(score)}$`,
    ];
  },
  draw(sheet, subject) {
    const { run, state, lang } = subject;
    const { w, x } = state;
    const bounds = spanning(-3, 5.2, -1.8, 4.8);
    const graph = new Graph(sheet, sheet.box, { bounds, ...featureAxes });
    const carrier = { w: [...quarterTurn(w)], b: 0 };
    const foot = footOn(carrier, x);
    const tone = classTone(run.now.probe(x).score);
    drawLine(graph, carrier, styles.guide);
    graph.area([origin, x, foot], tone, 0.1);
    graph.line([origin, foot], { stroke: tone, width: 11, alpha: 0.45 });
    graph.line([x, foot], { stroke: "ink", width: 1.25, dash: [4, 4] });
    graph.rightAngle(foot, minus(x, foot), scaled(foot, -1));
    graph.angle(origin, w, x, "θ", "ink", 24);
    drawArrows(graph, subject);
    const toward = minus(graph.at(foot), graph.at(x));
    graph.label(words[lang].shadow, scaled(foot, 0.5), { fill: tone, italic: false, toward });
  },
};
