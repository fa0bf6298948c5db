import { dot } from "../../draw/geometry.js";
import { drawMeasure } from "../../draw/lines.js";
import { drawProbe } from "../../draw/points.js";
import type { Scene } from "../scene/scene.js";
import type { Mark } from "./mark.js";

function draw({ attention: { probe, tool }, run, space, graph }: Scene): void {
  if (tool !== "probe" || !probe) return;
  const place = space.place(probe);
  // The kept weights are those that predict. A vote has none, and so no distance.
  const { w, b } = run.now.kept;
  if (w?.some(Boolean) && !space.curved) {
    const share = (dot(w, probe) + b) / dot(w, w);
    const foot = space.place(probe.map((value, feature) => value - share * (w[feature] as number)));
    drawMeasure(graph, foot, place, "second", "");
  }
  drawProbe(graph, place, "second", run.notation.symbols.x);
}

/** The probe, and the perpendicular from it to the hyperplane. */
export const probe: Mark = { layer: "notes", draw };
