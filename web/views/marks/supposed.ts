import type { Style } from "../../draw/pen.js";
import type { XY } from "../../draw/shapes.js";
import { styles } from "../../draw/styles.js";
import { suppositionIn } from "../../model/supposition.js";
import { suppositionText } from "../../strings/supposition.js";
import { pixelOf } from "../scene/scene.js";
import type { Mark } from "./mark.js";
import { overlaying } from "./overlays.js";

const crossStyle: Style = { stroke: "ink", width: 1.75 };
const mostCrossed = 4000;

function cross([x, y]: XY, reach: number): string {
  return `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
}

const line = overlaying((setting) => {
  const weights = suppositionIn(setting);
  return weights
    ? [{ name: suppositionText[setting.lang].line, weights, style: styles.supposed }]
    : [];
});

const crosses: Mark = {
  layer: "points",
  draw(scene) {
    const reach = (scene.run.size <= 200 ? 9 : 4) * scene.unit;
    const wrong = suppositionIn(scene)?.mistakes.subarray(0, mostCrossed) ?? [];
    const marks = Array.from(wrong, (point) => cross(pixelOf(scene, point), reach));
    scene.graph.sheet.path(marks.join(""), crossStyle);
  },
  legend(setting) {
    const shape = (at: XY, unit: number): string => cross(at, 5 * unit);
    const name = suppositionText[setting.lang].wrong;
    return suppositionIn(setting) ? [{ name, shape, style: crossStyle }] : [];
  },
};

/** The line of the weights that the reader typed, and a cross on each point that it gets wrong. */
export const supposedMarks: readonly Mark[] = [line, crosses];
