import { range } from "d3-array";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { tieRule } from "../engine/options.js";
import type { ShownWeights } from "../engine/trace.js";
import type { Run } from "../model/run.js";
import type { Notation } from "../notation/notation.js";
import {
  comparesOutput,
  firingCondition,
  marginValue,
  mistakeCondition,
  ruleFormulas,
} from "../notation/rule.js";
import { liHangSymbols } from "../notation/symbols.js";
import { outputOf } from "../notation/traced.js";
import { batchTests, type Moment, testFormula, updateFormulas } from "../notation/worked.js";
import {
  classRuleFormulas,
  classScoreFormulas,
  classUpdateFormulas,
  fewClasses,
} from "../notation/worked-classes.js";
import { arithmeticText } from "../strings/arithmetic.js";
import { names } from "../strings/names.js";
import type { Markup, Needs } from "./context.js";
import { math, prose } from "./math.js";
import { when } from "./widgets.js";

type ArithmeticNeeds = Needs<"run" | "attention" | "motion" | "layout">;
type Text = typeof arithmeticText.en;

export function formulaLines(formulas: readonly string[]): TemplateResult[] {
  return formulas.map((formula) => html`<p class="formula">${math(formula)}</p>`);
}

function note(words: string | false | undefined): Markup {
  return words ? html`<p class="note">${prose(words)}</p>` : nothing;
}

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

function opening({ layout, run, lang }: ArithmeticNeeds): TemplateResult {
  const { notation, now, options } = run;
  const text = arithmeticText[lang];
  const weights = notation.dual ? [notation.weights(now)] : weightFormulas(notation, now);
  const start = [...weights, ...inputFormula(run)];
  return html`<h2>${text.start}</h2>
    ${formulaLines(start.length > 0 ? [start.join(", ")] : [])}
    ${note(testInWords(run, text))}
    ${note(run.picksOne ? text.rule : text.batchRule)}
    ${formulaLines(notation.classes ? classRuleFormulas(notation) : [ruleFormulas(notation).join(", ")])}
    ${note(options.bias === "fixed" && text.fixed(notation.symbols.b))}
    ${note(layout.shows("transport") && !run.over && (run.picksOne ? text.hint : text.batchHint))}`;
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

function workedBatch(run: Run, moment: Moment, text: Text): TemplateResult {
  if (!moment.mistake) return html`<h2>${text.allRight}</h2>${note(text.unchanged)}`;
  const { updates, mistakes } = run.now;
  const sums = run.notation.classes
    ? weightFormulas(run.notation, moment.after)
    : [batchTests(run, moment), ...updateFormulas(run, moment)];
  return html`<h2>${text.batchUpdated(updates, moment.points.length)}</h2>
    ${formulaLines(sums)} ${note(text.wrongNow(mistakes.length))}`;
}

function worked({ run, lang }: ArithmeticNeeds, moment: Moment): TemplateResult {
  const text = arithmeticText[lang];
  if (moment.points.length !== 1) return workedBatch(run, moment, text);
  const { notation } = run;
  const { point, mistake } = moment;
  const test = notation.classes
    ? html`${formulaLines(classScoreFormulas(run, moment))}<p>${prediction(run, moment, text)}</p>`
    : html`<p class="formula">${math(testFormula(run, moment))} ${when(comparesOutput(notation), () => prediction(run, moment, text))}</p>`;
  // A point on its own side is not misclassified, however near the boundary it is.
  const inBand = !notation.classes && run.options.margin > 0 && run.y(point) * moment.score > 0;
  const title = !mistake
    ? text.checked(point + 1)
    : (inBand ? text.tooNear : text.updated)(run.now.updates, point + 1);
  const stillWrong = run.options.margin > 0 ? text.stillMistake : text.stillWrong;
  const afterwards = !mistake
    ? text.unchanged
    : (run.isMistake(point) ? stillWrong : text.nowRight)(point + 1);
  return html`<h2>${title}</h2> ${test}
    ${mistake ? formulaLines((notation.classes ? classUpdateFormulas : updateFormulas)(run, moment)) : nothing}
    ${note(afterwards)}`;
}

function aside(name: string, formulas: readonly string[]): Markup {
  if (formulas.length === 0) return nothing;
  return html`<p class="formula"><span class="note">${name}</span> ${math(formulas.join(", "))}</p>`;
}

/** The weights that are kept, and the same in the data's own units. A vote has no one w. */
function asides({ run, lang }: ArithmeticNeeds): Markup {
  const { now, options } = run;
  const text = arithmeticText[lang];
  if (options.keep === "voted") return note(text.voted);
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
  const point = (): void => attention.pointAt(...(moment ? [moment.point] : []));
  return html`<div role="group" class="arithmetic" part="arithmetic" aria-label=${arithmeticText[lang].region}
    @pointerenter=${point} @pointerleave=${() => attention.pointAt()}>
    ${moment ? worked(context, moment) : opening(context)} ${asides(context)}
  </div>`;
}
