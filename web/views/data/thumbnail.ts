import { groups, range } from "d3-array";
import { html, svg, type TemplateResult } from "lit";
import { classStyle } from "../../draw/classes.js";
import { picturePaths } from "../../draw/picture.js";
import { boundsOf, padded, Viewport } from "../../draw/viewport.js";
import { type Points, rowOf } from "../../engine/data.js";
import type { Lab } from "../../engine/lab.js";
import { labelsOf } from "../../model/labels.js";
import { pictureWidthOf } from "../../model/pictures.js";
import { problemOf, type Source } from "../../model/setup.js";

const [width, height] = [80, 60];
const mostPoints = 120;

const inked = (path: string, tone: string, alpha = 1): TemplateResult =>
  svg`<path d=${path} .style=${`fill:var(--${tone})`} opacity=${alpha} />`;

/** An even sample, by its first two features. */
function scatter(points: Points): TemplateResult[] {
  const { x, y, dimensions } = points;
  const sample = range(0, y.length, Math.ceil(y.length / mostPoints));
  const placeOf = (point: number): [number, number] => [
    x[point * dimensions] ?? 0,
    dimensions > 1 ? (x[point * dimensions + 1] ?? 0) : 0,
  ];
  const bounds = padded(boundsOf(sample.flatMap(placeOf)), sample.length < 9 ? 0.3 : 0.14);
  const { toPixels } = new Viewport(bounds, { left: 0, top: 0, width, height }, false);
  const radius = sample.length < 9 ? 4.5 : sample.length < 30 ? 2.6 : 1.7;
  return groups(sample, (point) => y[point] as number).map(([label, ofClass]) => {
    const { tone, shape } = classStyle(points, label);
    return inked(ofClass.map((point) => shape(toPixels(placeOf(point)), radius)).join(""), tone);
  });
}

/** The first picture of each of two classes. */
function pictures(points: Points, pixels: number): TemplateResult[] {
  return labelsOf(points)
    .slice(0, 2)
    .flatMap((label, place) => {
      const box = { left: 6 + 34 * place, top: 13, width: 34, height: 34 };
      const values = rowOf(points, Math.max(points.y.indexOf(label), 0));
      const { tone } = classStyle(points, label);
      return picturePaths(values, pixels, box, { tone })
        .filter(([, { alpha }]) => alpha)
        .map(([path, { alpha }]) => inked(path, tone, alpha));
    });
}

function thumbnailOf(points: Points, pixels?: number): TemplateResult {
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${pixels ? pictures(points, pixels) : scatter(points)}</svg>`;
}

const drawn = new WeakMap<Source, TemplateResult>();

/** A small picture of some data. `points` spares working them out again. */
export function thumbnail(lab: Lab, source: Source, points?: Points): TemplateResult {
  const known =
    drawn.get(source) ??
    thumbnailOf(points ?? problemOf(lab, { source }).training, pictureWidthOf(source));
  drawn.set(source, known);
  return known;
}
