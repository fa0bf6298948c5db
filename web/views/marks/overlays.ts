import type { Language } from "../../base/language.js";
import type { Style } from "../../draw/pen.js";
import { styles } from "../../draw/styles.js";
import type { Divider } from "../../engine/trace.js";
import type { Pinned } from "../../model/comparison.js";
import type { Run } from "../../model/run.js";
import { names } from "../../strings/names.js";
import { plotText } from "../../strings/plot.js";
import { variantText } from "../../strings/variants.js";
import { divisionOf } from "../scene/dividing.js";
import type { Setting } from "../scene/scene.js";
import type { Mark } from "./mark.js";

/** Other weights, whose boundary is laid over the plot. */
interface Overlay {
  name: string;
  weights: Divider;
  style: Style;
}

export function overlaying(overlaysOf: (setting: Setting) => Overlay[]): Mark {
  return {
    layer: "lines",
    draw(scene) {
      for (const { weights, style } of overlaysOf(scene))
        scene.graph.stroke(divisionOf(scene, weights).edge, style);
    },
    legend: overlaysOf,
  };
}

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

/** "Run A", or "A: Adaline" where it is another learner than the one on screen. */
export function pinTitle(shown: Run, { run }: Pinned, at: number, lang: Language): string {
  const { colon, learner } = names[lang];
  return run.learner === shown.learner
    ? plotText[lang].pinned(pinName(at))
    : pinName(at) + colon + learner[run.learner];
}

function pins({ run, comparison, space, lang }: Setting): Overlay[] {
  return comparison.pinned.flatMap((pinned, at) => {
    const trace = comparison.traceOf(pinned);
    // The updates of two learners do not correspond.
    const weights = pinned.run.learner === run.learner ? run.stepBeside(trace) : trace.at(Infinity);
    // A curve is traced among points that could be given.
    const shows = weights.w || space.pointAt;
    return shows ? [{ name: pinTitle(run, pinned, at, lang), weights, style: pinStyle(at) }] : [];
  });
}

function kept({ run: { now, options }, space, lang }: Setting): Overlay[] {
  const shows = now.kept !== now && (now.kept.w || space.through);
  return shows
    ? [{ name: names[lang].keep[options.keep], weights: now.kept, style: styles.best }]
    : [];
}

function best({ run, view, separability: { verdict }, lang }: Setting): Overlay[] {
  if (!view.best || run.relative || !verdict?.separable) return [];
  return [
    { name: plotText[lang].best, weights: verdict.best, style: { ...styles.best, dash: [8, 4] } },
  ];
}

/** The hidden line that labelled the points: f, in Learning From Data. */
function target({ run, lang, hidesEnding }: Setting): Overlay[] {
  if (!run.problem.target || (hidesEnding && !run.over)) return [];
  const weights = run.planeAsSeen(run.problem.target);
  return [{ name: variantText[lang].target, weights, style: { ...styles.best, dash: [3, 3] } }];
}

export const overlays = overlaying((setting) =>
  (setting.practising ? [target] : [target, pins, kept, best]).flatMap((of) => of(setting)),
);
