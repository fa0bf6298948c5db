import type { Language } from "../base/language.js";
import { countPositives } from "../engine/data.js";
import { tieRule } from "../engine/options.js";
import type { Model } from "../model/model.js";
import type { Run } from "../model/run.js";
import { arithmeticText } from "../strings/arithmetic.js";
import { classText } from "../strings/classes.js";
import { plotText } from "../strings/plot.js";
import { relativeText } from "../strings/relatives.js";

const mostListed = 20;

export function describePoint(
  run: Run,
  point: number,
  lang: Language,
  hidesMistakes: boolean,
): string {
  const wrong = !hidesMistakes && run.isMistake(point);
  const { notation } = run;
  return plotText[lang].point(
    point + 1,
    notation.vector(run.x(point)),
    notation.label(run.y(point)),
    wrong,
  );
}

/** Which update of a relative is on screen. */
export function descentTitle({ now }: Run, lang: Language): string {
  const { updates, passes, points } = now;
  const [first] = points;
  const text = relativeText[lang];
  if (first === undefined) return arithmeticText[lang].start;
  return points.length > 1
    ? text.batchUpdated(updates, passes, points.length)
    : text.updated(updates, passes, first + 1);
}

function summaryOf(run: Run, lang: Language): string {
  if (run.classCount) return classText[lang].summary(run.size, run.classCount);
  const positives = run.memo.of("positives", [], () => countPositives(run.points));
  return plotText[lang].summary(
    positives,
    run.size - positives,
    [1, -1].map((y) => run.notation.label(y)),
  );
}

function boundaryOf(run: Run, lang: Language): string {
  const text = plotText[lang];
  const { w, b } = run.now;
  if (!w) return run.now.classes ? classText[lang].regions : text.curved;
  if (w.some(Boolean)) return text.boundary(run.notation.linearForm({ w, b }));
  const flat = text.flat(run.notation.weights({ w, b }));
  return b === 0 && !tieRule(run.options).predicts ? `${flat} ${text.allZero}.` : flat;
}

/** The plot in words. */
export function describePlot(
  { run, attention }: Pick<Model, "run" | "attention">,
  lang: Language,
  hidesMistakes: boolean,
): { summary: string; details: string } {
  const text = plotText[lang];
  const { mistakes } = run.now;
  const listed =
    run.size <= mostListed
      ? run.points.y.keys()
      : hidesMistakes
        ? []
        : mistakes.subarray(0, mostListed);
  const points = Array.from(listed, (point) => describePoint(run, point, lang, hidesMistakes));
  return {
    summary: summaryOf(run, lang),
    details: [boundaryOf(run, lang), ...points, text.keys[attention.tool]].join(" "),
  };
}
