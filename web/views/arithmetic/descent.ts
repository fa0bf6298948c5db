import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import type { Working } from "../../engine/descent.js";
import { hasHinge } from "../../engine/options.js";
import { pictureWidthOf } from "../../model/pictures.js";
import {
  descentRule,
  pullOf,
  rateRule,
  rateVaries,
  workedPoint,
  workedRate,
  workedSums,
  workedUpdate,
} from "../../notation/descent.js";
import { scoreSymbols } from "../../notation/rule.js";
import { cut, mostTerms } from "../../notation/terms.js";
import type { Moment } from "../../notation/worked.js";
import { arithmeticText } from "../../strings/arithmetic.js";
import { exactly } from "../../strings/notation.js";
import { relativeText } from "../../strings/relatives.js";
import type { Needs } from "../context.js";
import { prose } from "../math.js";
import { when } from "../widgets.js";
import { formulaLines, inOneLine, line, note } from "./lines.js";
import { sourcesOf } from "./sources.js";

type DescentNeeds = Needs<"run" | "setup" | "attention">;

function opening(context: DescentNeeds): TemplateResult {
  const { run, lang } = context;
  const { notation, options, now, size } = run;
  const { target: y, eta } = notation.symbols;
  const [text, { lines }] = [relativeText[lang], arithmeticText[lang]];
  const batch = options.batchSize === "all" ? size : Math.min(options.batchSize ?? 1, size);
  const g = `g = ${pullOf(notation, y, "s")}`;
  const isSmooth = !hasHinge(options);
  const pull = isSmooth ? `$${g}$` : text.hinge(g, `${y} s ≤ ${exactly(options.margin)}`);
  const values = [
    sourcesOf(context).weights(notation.weights(now)),
    `${eta} = ${exactly(options.eta)}`,
    ...(options.lambda ? [`λ = ${exactly(options.lambda)}`] : []),
  ];
  return html`${note(batch === 1 ? text.onPoint : text.onBatch(batch))}
    ${line(text.lines.score, formulaLines([`s = ${scoreSymbols(notation, "")}`]))}
    ${line(text.lines.pull, html`<p class="formula">${prose(pull)}</p>`)}
    ${when(rateVaries(notation), () => line(text.lines.rate, formulaLines([rateRule(notation)])))}
    ${line(lines.rule, formulaLines([inOneLine(descentRule(notation))]))}
    ${line(lines.now, formulaLines([inOneLine(values)]))}`;
}

function worked(context: DescentNeeds, moment: Moment, working: Working): TemplateResult {
  const { run, setup, lang } = context;
  const { notation, options } = run;
  const [text, { lines }] = [relativeText[lang], arithmeticText[lang]];
  const from = sourcesOf(context);
  const count = working.points.length;
  // The first few pixels of a picture are blank, and their products would say nothing.
  const brief = count > mostTerms || pictureWidthOf(setup.source) !== undefined;
  const each = range(Math.min(count, mostTerms + 1)).map((nth) =>
    workedPoint(run, moment, working, nth, from, brief),
  );
  const isPassive = options.learner === "passive-aggressive" && working.eta === 0;
  const rate = (): string => workedRate(run, moment.after.updates, working);
  return html`${line(lines.rule, formulaLines([inOneLine(descentRule(notation))]))}
    ${line(text.lines.score, formulaLines(cut(each.map(([score]) => score))))}
    ${line(text.lines.pull, formulaLines(cut(each.map(([, pull]) => pull))))}
    ${when(count > 1, () => line(text.lines.sum, formulaLines(workedSums(run, working, from))))}
    ${when(rateVaries(notation) && !isPassive, () => line(text.lines.rate, formulaLines([rate()])))}
    ${
      working.shrink === 1 && (isPassive || !working.g.some(Boolean))
        ? note(arithmeticText[lang].unchanged)
        : line(lines.update, formulaLines(workedUpdate(run, moment, working, from)))
    }`;
}

/** A relative's rule, and then its last update with the real numbers. */
export function descentWorking(context: DescentNeeds): TemplateResult {
  const { moment, now } = context.run;
  return moment && now.working ? worked(context, moment, now.working) : opening(context);
}
