import { max, range } from "d3-array";
import { classStyle } from "../../draw/classes.js";
import { dot } from "../../draw/geometry.js";
import type { Key } from "../../draw/legend.js";
import {
  drawHalos,
  drawHighlights,
  drawPoints,
  fewPoints,
  placeOf,
  radiusAmong,
} from "../../draw/points.js";
import { circle } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import { labelsOf, placeOfLabel } from "../../model/labels.js";
import { namesOf } from "../../model/names.js";
import { pictureWidthOf } from "../../model/pictures.js";
import { classText } from "../../strings/classes.js";
import { shortened } from "../../strings/notation.js";
import { plotText } from "../../strings/plot.js";
import { setText } from "../../strings/sets.js";
import { variantText } from "../../strings/variants.js";
import type { Scene, Setting } from "../scene/scene.js";
import { shownTestPoints } from "../scene/test-points.js";
import type { Mark } from "./mark.js";

/** Past this many, points are written as pixels. */
export const manyPoints = 1200;
const mostInLegend = 12;

/** In three dimensions: whether the plane stands between a point and the viewer. */
function isBehindPlane({ run, space }: Scene, point: number): boolean {
  const { w, b } = run.now;
  return !!space.cube && !!w && (dot(w, run.x(point)) + b) * dot(w, space.cube.toViewer) < 0;
}

function drawSide(scene: Scene, behind: boolean): void {
  const { run, graph, dots, sizes } = scene;
  if (run.size > manyPoints) return;
  const usual = radiusAmong(dots, graph.sheet);
  const largest = (sizes && max(sizes)) ?? 0;
  drawPoints(graph, dots, {
    mistakes: run.now.mistakes,
    among: (point) => isBehindPlane(scene, point) === behind,
    radiusOf: (point) =>
      largest > 0 ? Math.max(0.55 * usual, 14 * Math.sqrt((sizes?.[point] ?? 0) / largest)) : usual,
  });
}

function drawNames({ run, setup, graph, dots, lit }: Scene): void {
  const { notation, moment } = run;
  const visited = moment?.points.length === 1 ? moment.points : [];
  // A picture in hand is larger than a mark, and has a frame of its own.
  const pictured = pictureWidthOf(setup.source) !== undefined;
  const gap = pictured ? 26 : radiusAmong(dots, graph.sheet) + 7;
  if (!pictured) drawHighlights(graph, dots, lit);
  for (const point of new Set([...(run.size <= fewPoints ? range(run.size) : visited), ...lit])) {
    const isDetailed = lit.includes(point) && run.points.dimensions <= 4;
    const detail = isDetailed ? ` ${notation.vector(run.x(point))}` : "";
    const fill = visited.includes(point) ? classStyle(dots, run.y(point)).tone : "ink";
    graph.label(notation.point(point) + detail, placeOf(dots, point), { gap, size: 18, fill });
  }
}

function legendOfPoints({ run, setup, lang, practising }: Setting): Key[] {
  const { classes } = namesOf(setup.source, lang);
  const ofClass = (y: number): Key => {
    const name = classes?.[placeOfLabel(run.points, y)];
    const { tone, shape } = classStyle(run.points, y);
    const label = run.notation.label(y);
    return {
      name:
        name && Number(name) !== run.notation.target(y)
          ? `${label} ${/^\d/.test(name) ? `(${shortened(name, 18)})` : shortened(name, 18)}`
          : label,
      shape: (at, unit) => shape(at, 5 * unit),
      style: { fill: tone },
    };
  };
  const ring: Key = {
    name:
      run.options.margin > 0 && !run.relative
        ? variantText[lang].mistake
        : plotText[lang].misclassified,
    shape: (at, unit) => circle(at, 6.5 * unit),
    style: styles.mistake,
  };
  const labels = run.classCount ? labelsOf(run.points) : [1, -1];
  const unlisted = labels.length - mostInLegend;
  return [
    ...labels.slice(0, mostInLegend).map(ofClass),
    ...(unlisted > 0 ? [{ name: classText[lang].othersUnlisted(unlisted) }] : []),
    ...(practising ? [] : [ring]),
  ];
}

/** In three dimensions, the points on the far side of the plane. */
export const pointsBehind: Mark = {
  layer: "behind",
  draw: (scene) => scene.space.cube && drawSide(scene, true),
};

export const points: Mark = {
  layer: "points",
  draw: (scene) => drawSide(scene, false),
  legend: legendOfPoints,
};

/** The halos of the points that were just visited. */
export const picked: Mark = {
  layer: "ground",
  draw({ run: { moment }, graph, dots }) {
    if (moment && moment.points.length <= manyPoints)
      drawHalos(graph, dots, moment.points, moment.mistake);
  },
};

/** The points' names, and the ring and coordinates of any that are pointed at. */
export const pointNames: Mark = { layer: "notes", draw: drawNames };

/** The test set, hollow, so that no point of the data is out of sight. */
export const testPoints: Mark = {
  layer: "ground",
  draw(scene) {
    const { graph, dots, space } = scene;
    const shown = shownTestPoints(scene);
    const x = Float64Array.from(shown.flatMap((point) => space.place(point.x)));
    const radius = 0.9 * radiusAmong(dots, graph.sheet);
    drawPoints(
      graph,
      { ...dots, x, y: shown.map(({ y }) => y) },
      { hollow: true, radiusOf: () => radius },
    );
  },
  legend(setting) {
    const key: Key = {
      name: setText[setting.lang].testPoint,
      shape: (at, unit) => classStyle({}, -1).shape(at, 4.5 * unit),
      style: { stroke: "muted", width: 1.25 },
    };
    return shownTestPoints(setting).length > 0 ? [key] : [];
  },
};
