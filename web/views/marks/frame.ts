import { least } from "d3-array";
import type { AxisNames } from "../../draw/axes.js";
import { between, type XY } from "../../draw/shapes.js";
import { featureName } from "../../model/names.js";
import { classText } from "../../strings/classes.js";
import { roughly } from "../../strings/notation.js";
import { plotText } from "../../strings/plot.js";
import type { Scene, Setting } from "../scene/scene.js";
import type { Space } from "../scene/space.js";
import type { Mark } from "./mark.js";

function axisName({ setup, run, lang }: Setting, feature: number): string {
  const name = featureName(setup.source, lang, feature, run.notation);
  return run.scaling ? plotText[lang].standardized(name) : name;
}

/** What the axes of a flat picture are. Points with one feature have only the first. */
export function axisNamesOf(setting: Setting): AxisNames {
  const { run, space, lang } = setting;
  const text = plotText[lang];
  const flat = run.now.w?.every((weight) => weight === 0);
  const directions: Partial<Record<Space["kind"], string[]>> = {
    along: [flat ? text.widest : text.alongW, text.acrossW],
    widest: [text.widest, classText[lang].nextWidest],
  };
  const [across, up] =
    directions[space.kind] ?? space.features.map((feature) => axisName(setting, feature));
  return { across, up, grain: [0, space.kind === "line" ? Infinity : 0] };
}

function drawBox(scene: Scene): void {
  const { space, graph } = scene;
  const edges = (space.cube?.edges ?? []).map((edge) => ({
    ...edge,
    ends: [edge.from, edge.to].map(space.place) as [XY, XY],
  }));
  graph.stroke(
    edges.map(({ ends }) => ends),
    { stroke: "muted", alpha: 0.35 },
  );

  const outermost = space.features.flatMap((feature) => {
    const along = edges.filter((edge) => edge.feature === feature);
    return (
      least(along, ({ ends: [from, to] }) => (feature === 2 ? from[0] : from[1] + to[1])) ?? []
    );
  });
  // Names first, since they are the hardest to find room for.
  for (const share of [0.5, 0.2, 0.8]) {
    for (const { feature, from, to, ends } of outermost) {
      const [low, high] = [from[feature], to[feature]] as [number, number];
      const text =
        share === 0.5 ? axisName(scene, feature) : roughly(low + share * (high - low), 2);
      const type = share === 0.5 ? { size: 13 } : ({ size: 12, fill: "muted" } as const);
      const toward: XY = feature === 2 ? [-1, 0] : [0, 1];
      graph.label(text, between(...ends, share), { ...type, italic: false, toward, gap: 5 });
    }
  }
}

/** In three dimensions, the box's edges. Of the four along each feature, the outermost is named and numbered. */
export const box: Mark = { layer: "behind", draw: drawBox };
