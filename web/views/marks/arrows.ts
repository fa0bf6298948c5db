import { downFromTop, drawDirection, normalLength } from "../../draw/lines.js";
import { centreOf } from "../../draw/room.js";
import { styles } from "../../draw/styles.js";
import { planeOf } from "../../engine/trace.js";
import { stepSymbols } from "../../notation/rule.js";
import { directionOf, outlineOf } from "../scene/dividing.js";
import type { Scene } from "../scene/scene.js";
import { swung } from "./boundary.js";
import type { Mark } from "./mark.js";

function drawArrows(scene: Scene): void {
  const { run, space, graph } = scene;
  const { moment, notation } = run;
  const plane = planeOf(swung(scene));
  if (!plane || space.curved) return;
  const foot = downFromTop(outlineOf(scene, plane), 0.25);
  if (foot)
    drawDirection(
      graph,
      [foot, directionOf(scene, plane.w)],
      normalLength,
      styles.w,
      notation.symbols.w,
    );

  const sum = moment && moment.points.length > 1 && moment.after.change().w;
  if (!sum) return;
  // Twice as long, so that the two tips stay apart when they point the same way.
  const tail = foot ?? graph.viewport.fromPixels(centreOf(graph.viewport.box));
  const name = stepSymbols(notation, "i");
  drawDirection(graph, [tail, directionOf(scene, sum)], 2 * normalLength, styles.best, name);
}

/** The direction of w and, after an update on several points, that of the sum which was added. */
export const arrows: Mark = { layer: "notes", draw: drawArrows };
