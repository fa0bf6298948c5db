import { translated } from "../../base/language.js";
import { snapped } from "../../base/numbers.js";
import { drawBoundary } from "../../draw/divisions.js";
import { xy } from "../../draw/geometry.js";
import { featureAxes, Graph, spanning } from "../../draw/graph.js";
import {
  classHulls,
  drawClassHulls,
  drawPoints,
  drawWitness,
  placesOf,
} from "../../draw/points.js";
import type { XY } from "../../draw/shapes.js";
import type { Bounds } from "../../draw/viewport.js";
import type { Points } from "../../engine/data.js";
import { vector } from "../../strings/notation.js";
import { verdictOf } from "./kit/asking.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { labelled, withPointAt } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { common, rounded } from "./kit/words.js";

const words = translated(
  {
    separable: "Linearly separable: here is a line that does it.",
    inseparable: "Not linearly separable: no line does it.",
    shared: (place: string) => `No line exists: $${place}$ is in both hulls.`,
    inBoth: "in both hulls",
    closer: "Push together",
    points: "Two classes of points, with a line between them whenever one exists.",
    hulls:
      "Each class is wrapped in its convex hull. While the hulls are apart a line passes between them; when they meet, a place in both is marked.",
  },
  {
    separable: "线性可分：图中的直线就能分开。",
    inseparable: "线性不可分：哪条直线都分不开。",
    shared: (place) => `线性不可分：$${place}$ 同时落在两个凸包里。`,
    inBoth: "凸包的公共点",
    closer: "推近两类",
    points: "两类点；只要存在能分开它们的直线，图中就画出一条。",
    hulls: "两类点各自围成凸包。凸包不相交时，有直线从中间穿过；相交时，图中标出一个公共点。",
  },
);

function drawVerdict(graph: Graph, subject: Subject, hulls: boolean): void {
  const { run, lang } = subject;
  const verdict = verdictOf(subject);
  if (verdict.separable) drawBoundary(graph, verdict.best);
  if (hulls) drawClassHulls(graph, classHulls(graph, run.points));
  drawPoints(graph, run.points);
  if (!hulls || verdict.separable !== false) return;
  const place = xy(run.sight.sharedPlace(verdict.witness));
  drawWitness(graph, run.points, verdict.witness, place, words[lang].inBoth);
}

function sentence(subject: Subject, hulls: boolean): string[] {
  const text = words[subject.lang];
  const verdict = verdictOf(subject);
  if (verdict.separable !== false) return [text.separable];
  const place = vector(subject.run.sight.sharedPlace(verdict.witness), rounded);
  return [hulls ? text.shared(place) : text.inseparable];
}

/** Points to drag, and a separating line for as long as there is one. `move` changes the verdict. */
export function separability(
  { points, bounds }: { points: Points; bounds: Bounds },
  { hulls, move }: { hulls: boolean; move: [point: number, to: XY] },
): Diagram<{ points: Points }> {
  return {
    start: { points },
    poses: [{ points: withPointAt(points, ...move) }],
    example: (state) => state,
    describe: ({ lang }) => words[lang][hulls ? "hulls" : "points"],
    readout: (subject) => sentence(subject, hulls),
    draw(sheet, subject) {
      const { state, set, lang } = subject;
      const graph = new Graph(sheet, sheet.box, { bounds, ...featureAxes });
      placesOf(state.points).forEach((place, point) => {
        addHandle(graph, common[lang].point(point), place, 0.1, (to) =>
          set({ points: withPointAt(state.points, point, to) }),
        );
      });
      drawVerdict(graph, subject, hulls);
    },
  };
}

const discs: XY[] = [
  [1.2, 0.2],
  [2.2, 2.2],
  [2.6, 0.4],
  [2.8, -1.6],
  [4.2, 1.2],
  [3.6, -0.2],
];
const squares: XY[] = [
  [-1, -1.6],
  [-1.4, 1.8],
  [-2.2, 0.2],
  [-3.4, 1.4],
  [-4.2, -0.4],
  [-2.8, -1.8],
];

/** Two convex hulls, to be pushed into each other. */
export const meetingHulls: Diagram<{ push: number }> = {
  start: { push: 0 },
  poses: [{ push: 1.8 }, { push: 3.6 }],
  example({ push }) {
    const pushed = (places: XY[], y: number): [number, number, number][] =>
      places.map(([u, v]) => [snapped(u - (y * push) / 2, 0.05), v, y]);
    return { points: labelled(...pushed(discs, 1), ...pushed(squares, -1)) };
  },
  describe: ({ lang }) => words[lang].hulls,
  readout: (subject) => sentence(subject, true),
  controls: ({ state, set, lang }) => [
    {
      name: words[lang].closer,
      value: state.push,
      range: [0, 4, 0.1],
      change: (push) => set({ push }),
    },
  ],
  draw(sheet, subject) {
    const axes = { bounds: spanning(-4.8, 4.8, -2.8, 3), ...featureAxes };
    drawVerdict(new Graph(sheet, sheet.box, axes), subject, true);
  },
};
