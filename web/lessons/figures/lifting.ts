import { cross, range } from "d3-array";
import { translated } from "../../base/language.js";
import { dot, heading } from "../../draw/geometry.js";
import { featureAxes, Graph, spanning } from "../../draw/graph.js";
import type { Box } from "../../draw/pen.js";
import { drawPoint, drawPoints } from "../../draw/points.js";
import { sectionOf } from "../../draw/section.js";
import { circle, classTone, polyline, type XY } from "../../draw/shapes.js";
import type { Sheet } from "../../draw/sheet.js";
import { styles } from "../../draw/styles.js";
import { Viewport } from "../../draw/viewport.js";
import type { Hyperplane } from "../../engine/state.js";
import { Notation } from "../../notation/notation.js";
import { component, vector } from "../../strings/notation.js";
import { drawScoreRegions } from "./kernel.js";
import type { Diagram, Slider, Subject } from "./kit/diagram.js";
import { xor } from "./kit/examples.js";
import { swinging } from "./kit/marks.js";
import { angleSlider } from "./kit/sliders.js";
import { mistakesNow, soFar } from "./kit/words.js";

const words = translated(
  {
    raise: "Raise",
    turn: "Turn",
    rising:
      "The four corners of XOR on the floor of a box. The corner (1, 1) rises to height 1, and the others stay down.",
    cut: "A tilted plane in the box passes between the two discs and the two squares. Seen from the original plane, it is a curve with two branches.",
  },
  {
    raise: "抬起",
    turn: "转动",
    rising: "异或的四个点位于立方体的底面。(1, 1) 升到高度 1，其余三点不动。",
    cut: "立方体中一个倾斜的平面，把两个圆点和两个方块分在两侧。回到原来的平面上看，它是一条分成两支的曲线。",
  },
);

type XYZ = readonly [number, number, number];

interface State {
  raised: number;
  yaw: number;
}

const pitch = heading(12);
const given = [component("x", 0), component("x", 1)];
const heightName = given.join("");

/** An orthographic view of the unit cube. */
function cameraOf(pane: Box, yaw: number): (place: XYZ) => XY {
  const { toPixels } = new Viewport(spanning(-0.95, 0.95, -0.92, 0.92), pane, true);
  const [cos, sin] = heading(yaw);
  return (place) => {
    const [u, v, z] = [place[0] - 0.5, place[1] - 0.5, place[2] - 0.5];
    return toPixels([u * cos + v * sin, (v * cos - u * sin) * pitch[1] + z * pitch[0]]);
  };
}

/** The edges of the unit cube, grown by so much sideways and so much up and down. */
function edgesOf(sideways = 0, vertically = 0): { from: XYZ; to: XYZ }[] {
  const grown = ([u, v, z]: XYZ): XYZ => [
    u + (2 * u - 1) * sideways,
    v + (2 * v - 1) * sideways,
    z + (2 * z - 1) * vertically,
  ];
  const edge = (from: XYZ, to: XYZ) => ({ from: grown(from), to: grown(to) });
  return cross([0, 1], [0, 1]).flatMap(([a, b]) => [
    edge([0, a, b], [1, a, b]),
    edge([a, 0, b], [a, 1, b]),
    edge([a, b, 0], [a, b, 1]),
  ]);
}

const heightOver = ({ w, b }: Hyperplane, place: readonly number[]): number => dot(w, place) + b;

function drawBox(sheet: Sheet, pane: Box, subject: Subject<State>, cuts: boolean): void {
  const { run, state } = subject;
  const see = cameraOf(pane, state.yaw);
  const raised = sheet.eased("raised", state.raised, cuts ? 1 : 0);
  const floor = [0, 1, 3, 2].map((point) => see([point >> 1, point & 1, 0]));
  sheet.path(polyline(floor, true), { fill: "muted", alpha: 0.1 });
  for (const { from, to } of edgesOf())
    sheet.line([see(from), see(to)], { stroke: "muted", alpha: 0.35 });
  [...given, heightName].forEach((name, axis) => {
    const reach = (along: number): number => (along === axis ? 1.3 : 0);
    const tip = see([reach(0), reach(1), reach(2)]);
    sheet.arrow(see([0, 0, 0]), tip, { stroke: "muted", width: 1.25 });
    sheet.label(name, tip, { italic: true, fill: "muted", size: 15, within: pane });
  });

  const plane = cuts ? swinging(sheet, run.now) : { w: [0, 0, 0], b: 0 };
  const [, , tilt = 0] = plane.w;
  const drawCorner = (point: number): void => {
    const [u = 0, v = 0, height = 0] = run.x(point);
    const place: XYZ = [u, v, raised * height];
    const at = see(place);
    // A stem to the plane shows which side of it the point is on.
    const level = cuts ? place[2] - heightOver(plane, place) / tilt : 0;
    if (level >= -0.3 && level <= 1.3) {
      const stroke = classTone(run.y(point));
      sheet.line([see([u, v, level]), at], cuts ? { stroke, width: 2.5 } : styles.guide);
      sheet.dot(see([u, v, level]), 2.5, { fill: cuts ? stroke : "muted" });
    }
    drawPoint(sheet, at, run.y(point), 8);
    if (cuts && run.isMistake(point)) sheet.path(circle(at, 13.5 * sheet.unit), styles.mistake);
    if (!cuts) sheet.label(vector([u, v, state.raised * height]), at, { gap: 12, within: pane });
  };
  const isBelow = (point: number): boolean => tilt * heightOver(plane, run.x(point)) < 0;
  const corners = range(run.size);
  corners.filter(isBelow).forEach(drawCorner);
  // The plane reaches a little past the cube.
  const outline = sectionOf(edgesOf(0.1, 0.3), (place) => heightOver(plane, place), see);
  const section = polyline(outline, true);
  sheet.pen.clipped(pane, () => {
    sheet.path(section, { fill: "accent", alpha: 0.25 });
    sheet.path(section, { stroke: "accent", width: 2 });
  });
  corners.filter((point) => !isBelow(point)).forEach(drawCorner);
}

function turnSlider({ state, set, lang }: Subject<State>): Slider {
  return angleSlider(words[lang].turn, state.yaw, [0, 90, 1], (yaw) => set({ yaw }));
}

const lifted = {
  start: { raised: 1, yaw: 30 },
  example: () => ({ points: xor.points, options: { lift: [[0, 1]] } }),
} satisfies Partial<Diagram<State>>;

/** XOR rising into three dimensions. */
export const rising: Diagram<State> = {
  ...lifted,
  opening: { raised: 0 },
  poses: [{ raised: 1 }, { yaw: 60 }],
  describe: ({ lang }) => words[lang].rising,
  readout: () => [`$(${given.join(", ")}) " → " (${[...given, heightName].join(", ")})$`],
  controls: (subject) => [
    {
      name: words[subject.lang].raise,
      value: subject.state.raised,
      range: [0, 1, 0.05],
      change: (raised) => subject.set({ raised }),
    },
    turnSlider(subject),
  ],
  draw: (sheet, subject) => drawBox(sheet, sheet.box, subject, false),
};

const equationOf = ({ run }: Subject): string =>
  `$${new Notation().linearForm(run.now).replace(component("x", 2), heightName)} = 0$`;

/** The plane that the run finds in the box, and the curve that it is on the floor. */
export const cutting: Diagram<State> = {
  ...lifted,
  start: { raised: 1, yaw: 32 },
  playback: "updates",
  stops: [4, 12, 20],
  poses: [{ yaw: 67 }],
  panes: 2,
  describe: ({ lang }) => words[lang].cut,
  readout: (subject) => [
    soFar(subject.run, subject.lang, mistakesNow(subject.run, subject.lang)),
    equationOf(subject),
  ],
  controls: (subject) => [turnSlider(subject)],
  draw(sheet, subject) {
    const { run } = subject;
    const [left, right] = sheet.panes(1.5, 1);
    drawBox(sheet, left, subject, true);
    const graph = new Graph(sheet, right, { bounds: xor.bounds, ...featureAxes });
    drawScoreRegions(graph, run);
    drawPoints(graph, xor.points, { mistakes: run.now.mistakes });
  },
};
