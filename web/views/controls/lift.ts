import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { rowsFrom } from "../../io/settings/values.js";
import { names } from "../../strings/names.js";
import { variantError, variantText } from "../../strings/variants.js";
import type { Needs } from "../context.js";
import { checkbox, textField } from "../widgets.js";

type LiftNeeds = Needs<"run" | "choices">;

/** Up to this many features, each product of two has a box of its own. */
const mostBoxed = 3;

function boxes({ run, choices, lang }: LiftNeeds): TemplateResult {
  const { lift = [] } = run.options;
  const features = range(run.problem.training.dimensions);
  const keyOf = (factors: readonly number[]): string => String([...factors].sort());
  const usual = [
    ...features.flatMap((first) => features.slice(first + 1).map((second) => [first, second])),
    ...features.map((feature) => [feature, feature]),
  ];
  const offered = new Map([...usual, ...lift].map((factors) => [keyOf(factors), factors]));
  const box = ([key, factors]: [string, number[]]): TemplateResult => {
    const others = lift.filter((each) => keyOf(each) !== key);
    const name = factors.map((feature) => run.notation.feature(feature)).join("");
    return checkbox(name, others.length < lift.length, (on) =>
      choices.setOptions({ lift: on ? [...others, factors] : others }),
    );
  };
  const label = names[lang].option.lift;
  return html`<span class="row" role="group" aria-label=${label}><span class="note">${label}</span> ${[...offered].map(box)}</span>`;
}

/** Features count from 1 here, as they do on the axes. */
function field(context: LiftNeeds): TemplateResult {
  const { run, choices, lang } = context;
  const { dimensions } = run.problem.training;
  const shown = run.options.lift
    ?.map((factors) => factors.map((feature) => feature + 1).join("×"))
    .join(", ");
  const commit = (typed: string): void => {
    const products = rowsFrom(typed.replace(/[,，]/g, ";").replace(/[×*·]/g, " "));
    const isFeature = (number: number): boolean =>
      Number.isInteger(number) && number >= 1 && number <= dimensions;
    if (!products.every((factors) => factors.length > 1 && factors.every(isFeature)))
      throw variantError("bad-products", { dimensions });
    choices.setOptions({ lift: products.map((factors) => factors.map((number) => number - 1)) });
  };
  return textField(context, names[lang].option.lift, shown ?? "", commit, {
    placeholder: variantText[lang].productsHint,
    wide: true,
  });
}

/** The products of features that are appended to each point. */
export function liftControl(context: LiftNeeds): TemplateResult {
  return context.run.problem.training.dimensions <= mostBoxed ? boxes(context) : field(context);
}
