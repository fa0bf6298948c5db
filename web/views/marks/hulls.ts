import { classHulls, drawClassHulls, drawWitness } from "../../draw/points.js";
import type { Inseparable } from "../../engine/analysis.js";
import { plotText } from "../../strings/plot.js";
import type { Scene } from "../scene/scene.js";
import { pictureKey } from "../scene/scene.js";
import type { Mark } from "./mark.js";

/** The witness, if there is no separator. Hulls show that only with a bias, and where a boundary is flat. */
function shownWitness({ run, space, separability }: Scene): Inseparable["witness"] | undefined {
  if (run.options.bias !== true || space.curved) return undefined;
  const { verdict } = separability;
  return verdict?.separable === false ? verdict.witness : undefined;
}

function drawHulls(scene: Scene): void {
  const { run, graph, dots } = scene;
  if (!shownWitness(scene)) return;
  drawClassHulls(
    graph,
    run.memo.of("hulls", pictureKey(scene), () => classHulls(graph, dots)),
  );
}

function drawSharedPlace(scene: Scene): void {
  const { run, graph, dots, space, lang } = scene;
  const witness = shownWitness(scene);
  if (!witness) return;
  const place = space.place(run.sight.sharedPlace(witness));
  drawWitness(graph, dots, witness, place, plotText[lang].inBoth);
}

/** The two classes' hulls beneath the points, and above them a place that is inside both. */
export const hullMarks: readonly Mark[] = [
  { layer: "ground", draw: drawHulls },
  { layer: "notes", draw: drawSharedPlace },
];
