import { cross, least } from "d3-array";
import { xy } from "../../draw/geometry.js";
import { type Box, textWidth, wrapped } from "../../draw/pen.js";
import { placeOf } from "../../draw/points.js";
import { arrow, classTone, cut, polyline, rectangle, type XY } from "../../draw/shapes.js";
import { boundsOf, padded, Viewport } from "../../draw/viewport.js";
import { tieRule } from "../../engine/options.js";
import type { Hyperplane } from "../../engine/state.js";
import { planeOf } from "../../engine/trace.js";
import { className } from "../../model/names.js";
import { classText } from "../../strings/classes.js";
import { abridged } from "../../strings/notation.js";
import { plotText } from "../../strings/plot.js";
import { outlineOf } from "../scene/dividing.js";
import { pixelOf, type Scene } from "../scene/scene.js";
import type { Mark } from "./mark.js";

/** An even sample of the points, enough to tell where they are. */
function sampleOf({ run: { size } }: Scene): number[] {
  const count = Math.min(size, 400);
  return Array.from({ length: count }, (_, at) => Math.floor((at * size) / count));
}

/** A box of this size, where in the plot it hides the fewest points and their names. */
function emptiestPlace(scene: Scene, width: number, height: number): Box {
  const { box } = scene.graph.framed;
  const inset = 8 * scene.unit;
  // Corners come first, and win a tie. A box fills the middle, and its axes are named along its foot.
  const shares = scene.space.cube ? [0, 1] : [0, 1, 0.5];
  // The end of a run is announced across the top.
  const heights = scene.space.cube ? [0] : shares.slice(scene.run.over ? 1 : 0);
  const places = cross(heights, shares, (down, across) => ({
    left: box.left + inset + across * (box.width - width - 2 * inset),
    top: box.top + inset + down * (box.height - height - 2 * inset),
    width,
    height,
  }));
  const pixels = sampleOf(scene).map((point) => pixelOf(scene, point));
  const within = ({ left, top }: Box, reach: number): number =>
    pixels.filter(
      ([x, y]) =>
        x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach,
    ).length;
  const crowding = (place: Box): number =>
    10 * within(place, 8 * scene.unit) + within(place, 32 * scene.unit);
  return least(places, crowding) as Box;
}

/** The plot from far enough away that the boundary is in it too. */
function drawOverview(scene: Scene, box: Box, line: Hyperplane): void {
  const { run, dots, unit } = scene;
  const {
    viewport,
    sheet: { pen },
  } = scene.graph;
  const [[a, b], c] = [xy(line.w), line.b];
  const [u, v] = viewport.bounds.map(([low, high]) => (low + high) / 2) as [number, number];
  // Nearest on screen, where the axes may have different scales.
  const [across, up] = [a / viewport.scale[0] ** 2, b / viewport.scale[1] ** 2];
  const away = (a * u + b * v + c) / (a * across + b * up);
  const nearest: XY = [u - away * across, v - away * up];
  const shown = [...viewport.corners, nearest].flatMap(viewport.toPixels);
  const [sideways, [top, bottom]] = padded(boundsOf(shown), 0.16);
  const small = new Viewport([sideways, [-bottom, -top]], box, true);
  const shrunk = (place: XY): XY => {
    const [x, y] = viewport.toPixels(place);
    return small.toPixels([x, -y]);
  };
  const all = small.corners.map(([x, y]) => viewport.fromPixels([x, -y]));

  for (const y of [1, -1]) {
    const { kept, crossings } = cut(all, (at) => y * (a * at[0] + b * at[1] + c));
    pen.path(polyline(kept.map(shrunk), true), { fill: classTone(y), alpha: 0.16 });
    if (y < 0) pen.path(polyline(crossings.map(shrunk)), { stroke: "ink", width: 2 * unit });
    const specks = sampleOf(scene)
      .filter((point) => run.y(point) === y)
      .map((point) => shrunk(placeOf(dots, point)))
      .map(([x, y]) => rectangle({ left: x - 1, top: y - 1, width: 2, height: 2 }));
    pen.path(specks.join(""), { fill: classTone(y) });
  }
  pen.path(polyline(viewport.corners.map(shrunk), true), { stroke: "ink", dash: [3, 2] });
  const [from, to] = [
    shrunk(viewport.fromPixels(viewport.clamp(viewport.toPixels(nearest)))),
    shrunk(nearest),
  ];
  if (Math.hypot(to[0] - from[0], to[1] - from[1]) > 12 * unit)
    arrow(pen, from, to, { stroke: "muted", width: 1 });
}

/** A few words in a corner, under the overview if there is a line to show. */
interface Card {
  box: Box;
  lines: string[];
  line?: Hyperplane;
  /** The overview's height. */
  picture: number;
}

const type = { size: 12, leading: 15.6, padding: 4 };

function laidOut(scene: Scene, words: string, line?: Hyperplane): Card {
  const { graph, unit } = scene;
  const { width, height } = graph.viewport.box;
  const size = type.size * unit;
  const side = Math.min(0.36 * width, 0.4 * height, 170 * unit);
  const lines = wrapped(words, size, Math.max(line ? side : 0.3 * width, 8 * size));
  const widest = Math.max(...lines.map((each) => textWidth(each, size)), line ? side : 0);
  const picture = line ? 0.8 * side : 0;
  const text = (lines.length * type.leading + 2 * type.padding) * unit;
  const box = emptiestPlace(scene, widest + 2 * type.padding * unit, picture + text);
  return { box, lines, line, picture };
}

/** What to say while no boundary is to be seen. */
function cardOf(scene: Scene): Card | undefined {
  const { run, space, lang } = scene;
  const text = plotText[lang];
  const plane = planeOf(run.now);
  if (run.now.classes?.every(({ w, b }) => b === 0 && !w?.some(Boolean)))
    return laidOut(
      scene,
      classText[lang].allTied(className(scene.setup.source, lang, 0, run.notation)),
    );
  if (plane?.w.every((weight) => weight === 0)) {
    const everywhere = run.notation.label(run.now.probe(plane.w).prediction);
    const undecided = plane.b === 0 && !tieRule(run.options).predicts;
    // Where w₀ is an entry of w, it is only the others that are 0.
    const { folded, symbols } = run.notation;
    const weights = abridged([...plane.w.keys()], 3, (feature) => run.notation.weight(feature));
    const zero = folded ? weights.join(" = ") : symbols.w;
    return laidOut(scene, undecided ? text.allZero : text.noBoundary(zero, everywhere));
  }
  if (!plane || space.curved || outlineOf(scene, plane).length >= 2) return undefined;
  const line = space.line(plane);
  return laidOut(scene, text.outOfView, line?.w.some(Boolean) ? line : undefined);
}

/** A box has no overview, so an arrow under the words points the way to the plane. */
function drawBearing({ graph, run, space, unit }: Scene, { left, top, width, height }: Box): void {
  const [u, v] = space.place(run.now.w ?? []);
  const length = Math.hypot(u, v);
  if (length === 0) return;
  const reach = (-Math.sign(run.now.probe(run.x(0)).score) * 14 * unit) / length;
  const [x, y] = [left + width / 2, top + height + 16 * unit];
  graph.sheet.arrow([x - reach * u, y + reach * v], [x + reach * u, y - reach * v], {
    stroke: "ink",
    width: 1.5,
  });
}

function drawCard(scene: Scene, { box, lines, line, picture }: Card): void {
  const { sheet } = scene.graph;
  const { pen, unit } = sheet;
  sheet.reserve(box);
  if (line) {
    pen.path(rectangle(box), { fill: "paper", alpha: 0.95 });
    drawOverview(scene, { ...box, height: picture }, line);
    pen.path(rectangle(box), { stroke: "muted", alpha: 0.6 });
  }
  if (scene.space.cube) drawBearing(scene, box);
  lines.forEach((each, at) => {
    const y = box.top + picture + (type.padding + (at + 0.5) * type.leading) * unit;
    pen.text(each, box.left + box.width / 2, y, { fill: "ink", size: type.size * unit });
  });
}

/** Says why no boundary is to be seen, and shows where it is if it is somewhere. */
export const remarks: Mark = {
  layer: "notes",
  draw(scene) {
    // At the start of Practice it would answer the first question.
    const card = scene.practising && scene.run.now.updates === 0 ? undefined : cardOf(scene);
    if (card) drawCard(scene, card);
  },
  legend: ({ space, lang }) => (space.kind === "slice" ? [{ name: plotText[lang].slice }] : []),
};
