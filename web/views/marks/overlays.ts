import { range } from "d3-array";
import type { Style } from "../../draw/pen.js";
import type { Hyperplane } from "../../engine/state.js";
import type { Pinned } from "../../model/comparison.js";
import { names } from "../../strings/names.js";
import { plotText } from "../../strings/plot.js";
import { fieldOf, regionAbove } from "../scene/field.js";
import { planeOf, type Scene, strokePlane } from "../scene/scene.js";
import { lineEntry, type Mark, type UnframedScene } from "./mark.js";

/** Another hyperplane, laid over the plot. */
interface Overlay {
  name: string;
  plane?: Hyperplane;
  curve?: (scene: Scene) => string;
  style: Style;
}

export const keptStyle: Style = { stroke: "second", width: 2.5 };

/** Dashes tell the pinned runs apart, so their colour need not. */
const pinDashes = [
  [10, 4],
  [2, 4],
  [10, 4, 2, 4],
  [18, 6],
];

export function pinStyle(at: number): Style {
  return { stroke: "accent", width: 2, dash: pinDashes[at] };
}

export function pinName(at: number): string {
  return "ABCD".charAt(at);
}

/** A run with other products has no hyperplane here, but has a curve among the given features. */
function curveOf(scene: Scene, pinned: Pinned): string {
  const { run, comparison } = scene;
  const { grid, x } = fieldOf(scene);
  const seen = pinned.run.memo.of("field", [x], () => {
    const { dimensions } = run.points;
    const cells = range(0, x.length, dimensions);
    return pinned.run.seenRows(
      cells.map((at) => run.asGiven(range(at, at + dimensions).map((each) => x[each] as number))),
    );
  });
  return regionAbove({ grid, x: seen }, comparison.keptBy(pinned) as Hyperplane);
}

function pinOverlays({ comparison, space, lang }: UnframedScene): Overlay[] {
  return comparison.pinned.flatMap((pinned, at): Overlay[] => {
    const look = { name: plotText[lang].pinned(pinName(at)), style: pinStyle(at) };
    if (!pinned.run.frame.w) return [];
    if (!comparison.liftsOtherwise(pinned))
      return [{ ...look, plane: planeOf(comparison.weightsOf(pinned)) }];
    return space.pointAt ? [{ ...look, curve: (scene) => curveOf(scene, pinned) }] : [];
  });
}

function overlaysOf(scene: UnframedScene): Overlay[] {
  const { run, view, separability, lang } = scene;
  if (scene.hidesMistakes) return [];
  const found = pinOverlays(scene);
  const { kept } = run.frame;
  if (kept)
    found.push({
      name: names[lang].keep[run.options.keep],
      plane: planeOf(kept),
      style: keptStyle,
    });
  const verdict = view.best ? separability.verdict : undefined;
  if (verdict?.separable) {
    found.push({
      name: plotText[lang].best,
      plane: verdict.best,
      style: { ...keptStyle, dash: [8, 4] },
    });
  }
  return found;
}

/** The pinned runs, the kept weights and the best separator. */
export const overlays: Mark = {
  layer: "lines",
  draw(scene) {
    for (const { plane, curve, style } of overlaysOf(scene)) {
      if (plane) strokePlane(scene, plane, style);
      if (curve) scene.pen.path(curve(scene), style);
    }
  },
  legend: (scene) => overlaysOf(scene).map(({ name, style }) => lineEntry(name, style, scene.unit)),
};
