import { range } from "d3-array";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { tieRule } from "../../engine/options.js";
import type { ShownWeights } from "../../engine/trace.js";
import { pictureWidthOf } from "../../model/pictures.js";
import type { Run } from "../../model/run.js";
import type { Notation } from "../../notation/notation.js";
import {
  comparesOutput,
  firingCondition,
  marginValue,
  mistakeCondition,
  ruleFormulas,
} from "../../notation/rule.js";
import { liHangSymbols } from "../../notation/symbols.js";
import { outputOf } from "../../notation/traced.js";
import {
  batchTests,
  type Moment,
  offsetFormulas,
  testFormula,
  updateFormulas,
} from "../../notation/worked.js";
import {
  classRuleFormulas,
  classScoreFormulas,
  classUpdateFormulas,
  fewClasses,
} from "../../notation/worked-classes.js";
import { arithmeticText } from "../../strings/arithmetic.js";
import { names } from "../../strings/names.js";
import type { Markup, Needs } from "../context.js";
import { descentTitle } from "../describe.js";
import { math, prose } from "../math.js";
import { when } from "../widgets.js";
import { descentWorking } from "./descent.js";
import { formulaLines, inOneLine, line, note } from "./lines.js";
import { NeuronView } from "./neuron.js";
import { hasPictureSum, pictureSum } from "./picture-sum.js";
import { pointAtSource, sourcesOf } from "./sources.js";

type ArithmeticNeeds = Needs<"run" | "setup" | "attention" | "motion" | "layout" | "transport">;
type Text = typeof arithmeticText.en;

/** One formula for each class, where there are few. */
function weightFormulas(notation: Notation, weights: ShownWeights): string[] {
  const { classes } = weights;
  if (!classes) return weights.w ? [notation.weights({ w: weights.w, b: weights.b })] : [];
  if (classes.length > fewClasses) return [];
  return classes.map((plane, ofClass) => notation.ofClass(ofClass).weights(plane));
}

/** What the input is, where that is more than the point itself. */
function inputFormula({ notation, options, points }: Run): string[] {
  if (!notation.folded && !options.lift?.length) return [];
  const entries = [...(notation.folded ? [-1] : []), ...range(points.dimensions)];
  const written = notation.vector(entries, (at) => (at < 0 ? "1" : notation.feature(at)));
  return [`${notation.symbols.x} = ${written}`];
}

/** The test in words. Li Hang's own goes without saying until the first step shows it. */
function testInWords({ notation, options }: Run, text: Text): string {
  const { output } = notation.symbols;
  if (notation.classes) return text.highest(output);
  const margin = marginValue(notation);
  const fires = [`${output} = ${notation.label(1)}`, firingCondition(notation)] as const;
  if (tieRule(options).predicts) return text.fires(...fires, notation.label(-1));
  if (comparesOutput(notation)) return text.band(...fires, margin);
  const predicts = notation.threshold ? text.fires(...fires, notation.label(-1)) : "";
  return margin || predicts ? text.mistakeWhile(mistakeCondition(notation), margin, predicts) : "";
}

function rule({ notation }: Run, text: Text): TemplateResult {
  const formulas = notation.classes
    ? classRuleFormulas(notation)
    : [inOneLine(ruleFormulas(notation))];
  return line(text.lines.rule, formulaLines(formulas));
}

function opening(context: ArithmeticNeeds): TemplateResult {
  const { layout, run, setup, lang } = context;
  const { notation, now, options } = run;
  const text = arithmeticText[lang];
  const isPictured =
    pictureWidthOf(setup.source) && run.initialWeights.every(({ w }) => !w.some(Boolean));
  const weights = notation.dual
    ? [notation.weights(now)]
    : isPictured
      ? [`${notation.symbols.w} = 0`]
      : weightFormulas(notation, now);
  const start = [
    ...weights.map(sourcesOf(context).weights),
    ...(isPictured ? [] : inputFormula(run)),
  ];
  return html`${note(run.picksOne ? text.rule : text.batchRule)} ${rule(run, text)}
    ${when(start.length > 0, () => line(text.lines.now, formulaLines([start.join(", ")])))}
    ${note(testInWords(run, text))}
    ${note(options.bias === "fixed" && text.fixed(notation.symbols.b))}
    ${note(layout.shows("transport") && !run.over && (run.picksOne && !context.transport.asking ? text.hint : text.batchHint))}`;
}

/** The output and the target, by the course's letters if it has any of its own. */
function prediction(run: Run, moment: Moment, text: Text): Markup {
  const { notation } = run;
  const { output, target } = notation.symbols;
  const lettered = output !== liHangSymbols.output || notation.classes;
  const written = (symbol: string, y: number): string =>
    lettered ? `$${symbol} = ${notation.label(y)}$` : notation.label(y);
  const y = outputOf(run, moment);
  const words = y === 0 && !notation.classes ? text.undecided : text.predicts;
  return html`<span class="note">${prose(words(written(output, y), written(target, run.y(moment.point))))}</span>`;
}

function titleOf(run: Run, moment: Moment | undefined, text: Text): string {
  if (!moment) return text.start;
  const { point, points, mistake, score } = moment;
  if (!mistake) return points.length === 1 ? text.checked(point + 1) : text.allRight;
  if (points.length > 1) return text.batchUpdated(run.now.updates, points.length);
  // A point on its own side is not misclassified, however near the boundary it is.
  const inBand = !run.notation.classes && run.options.margin > 0 && run.y(point) * score > 0;
  return (inBand ? text.tooNear : text.updated)(run.now.updates, point + 1);
}

function test(context: ArithmeticNeeds, moment: Moment, text: Text): unknown {
  const { run, setup } = context;
  const { notation } = run;
  if (moment.points.length > 1) return !notation.classes && formulaLines([batchTests(run, moment)]);
  // The first few pixels of a picture are blank, and their products would say nothing.
  const how = [
    run,
    moment,
    sourcesOf(context),
    !!pictureWidthOf(setup.source) && !notation.dual,
  ] as const;
  const formulas = notation.classes ? classScoreFormulas(...how) : [testFormula(...how)];
  return html`${formulaLines(formulas)} ${when(notation.classes || comparesOutput(notation), () => html`<p>${prediction(run, moment, text)}</p>`)}`;
}

function update(context: ArithmeticNeeds, moment: Moment): unknown {
  const { run } = context;
  const { notation } = run;
  const from = sourcesOf(context);
  if (hasPictureSum(context, run.moment)) {
    const others = notation.dual
      ? updateFormulas(run, moment, from).slice(0, -1)
      : notation.classes
        ? []
        : offsetFormulas(run, moment, from);
    return html`${pictureSum(context, moment)} ${formulaLines(others)}`;
  }
  if (!notation.classes) return formulaLines(updateFormulas(run, moment, from));
  return formulaLines(
    moment.points.length > 1
      ? weightFormulas(notation, moment.after)
      : classUpdateFormulas(run, moment, from),
  );
}

function afterwards(
  { run, transport }: ArithmeticNeeds,
  moment: Moment,
  text: Text,
): string | undefined {
  const { point, points, mistake } = moment;
  if (!mistake) return text.unchanged;
  if (points.length > 1) return text.wrongNow(run.now.mistakes.length);
  // The room is being asked for a mistake.
  if (transport.asking) return undefined;
  const stillWrong = run.options.margin > 0 ? text.stillMistake : text.stillWrong;
  return (run.isMistake(point) ? stillWrong : text.nowRight)(point + 1);
}

function worked(context: ArithmeticNeeds, moment: Moment): TemplateResult {
  const text = arithmeticText[context.lang];
  const tested = moment.points.length > 0 && test(context, moment, text);
  return html`${rule(context.run, text)} ${when(tested, () => line(text.lines.test, tested))}
    ${when(moment.mistake, () => line(text.lines.update, update(context, moment)))}
    ${note(afterwards(context, moment, text))}`;
}

function aside(name: string, formulas: readonly string[]): Markup {
  if (formulas.length === 0) return nothing;
  return html`<p class="formula"><span class="note">${name}</span> ${math(formulas.join(", "))}</p>`;
}

/** The weights that are kept, and the same in the data's own units. A vote has no one w. */
function asides({ run, setup, lang }: ArithmeticNeeds): Markup {
  const { now, options } = run;
  const text = arithmeticText[lang];
  if (options.keep === "voted") return note(text.voted);
  if (pictureWidthOf(setup.source)) return nothing;
  const { notation } = run;
  const shown = now.kept;
  const classes = shown.classes?.flatMap(({ original }) => original ?? []);
  const original = classes ? { w: null, b: 0, classes } : shown.original;
  // Standardising moves the origin, so there is an offset even where the run has none.
  const inOwnUnits = notation.under({ ...options, bias: options.bias || "fixed" });
  return html`${when(shown !== now, () => aside(names[lang].keep[options.keep] + names[lang].colon, weightFormulas(notation, shown)))}
    ${original && aside(text.original, weightFormulas(inOwnUnits, original))}`;
}

/** The last visit, worked with the real numbers. */
export function arithmetic(context: ArithmeticNeeds): Markup {
  const { motion, run, attention, lang } = context;
  if (!motion.admits(arithmetic)) return noChange;
  const { moment } = run;
  const text = arithmeticText[lang];
  const neuron = context.own(NeuronView);
  return html`<div role="group" class="arithmetic" part="arithmetic" aria-label=${text.region}
    @pointerover=${(event: Event) => pointAtSource(context, event)} @pointerleave=${() => attention.pointAt()}>
    <div class="row spread"><h2>${run.relative ? descentTitle(run, context.lang) : titleOf(run, moment, text)}</h2> ${neuron.toggle()}</div>
    ${run.relative ? descentWorking(context) : moment ? worked(context, moment) : opening(context)} ${asides(context)} ${neuron.render()}
  </div>`;
}
