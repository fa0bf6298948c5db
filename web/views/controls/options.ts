import { bisectCenter } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  defaultsUnder,
  type Kernel,
  type OptionKind,
  type OptionName,
  type Options,
  optionTable,
  takes,
  usesSeed,
} from "../../engine/options.js";
import { typedNumber } from "../../io/typed.js";
import { inConflict } from "../../model/options.js";
import { valueWords } from "../../notation/option-words.js";
import { controlText } from "../../strings/controls.js";
import { names } from "../../strings/names.js";
import { optionText } from "../../strings/options.js";
import { pageError } from "../../strings/page-errors.js";
import type { Markup, Needs } from "../context.js";
import { prose } from "../math.js";
import { checkbox, numberField, segmented, select, slid, textField, when } from "../widgets.js";
import { initialWeightFields } from "./course.js";
import { learnerControl } from "./learner.js";
import { liftControl } from "./lift.js";

export type OptionNeeds = Needs<"lab" | "run" | "setup" | "work" | "choices" | "layout">;

type Control = (context: OptionNeeds, option: OptionName, disabled: boolean) => Markup;

/** In characters. Shorter choices than this stand side by side. */
const mostSideBySide = 24;

/** The values that make sense with the other options. With only one, there is no control. */
function menu(
  context: OptionNeeds,
  option: OptionName,
  values: readonly unknown[],
  disabled: boolean,
): Markup {
  const { run, choices, lang } = context;
  const present: unknown = run.options[option];
  const offered = run.memo.of(`offered ${option}`, [], () =>
    values.filter((value) => choices.allows({ [option]: value })),
  );
  if (offered.length < 2) return nothing;
  const words = valueWords(run.notation, option, lang);
  const entries = offered.map(
    (value) => [String(value), words[String(value)] ?? String(value)] as const,
  );
  const listed = Array.isArray(present);
  const choose = (key: string): void => {
    const value = offered.find((each) => String(each) === key);
    if (value !== undefined) choices.setOptions({ [option]: value });
  };
  const title = names[lang].option[option];
  if (!listed && entries.map(([, words]) => words).join("").length < mostSideBySide) {
    const choices = segmented(
      title,
      option,
      String(present),
      Object.fromEntries(entries),
      choose,
      disabled,
    );
    return html`<div class="labelled"><span>${title}</span>${choices}</div>`;
  }
  return select(
    title,
    listed ? "list" : String(present),
    listed ? [...entries, ["list", names[lang].list]] : entries,
    choose,
    disabled,
  );
}

const choice: Control = (context, option, disabled) => {
  const row = optionTable[option];
  return menu(context, option, "choices" in row ? row.choices : [], disabled);
};

/** Absent where another option allows only its default. */
const number: Control = (context, option) => {
  const { lab, setup, choices, lang } = context;
  const usual = defaultsUnder(setup.options)[option] as number | undefined;
  if (inConflict(lab, { ...setup.options, [option]: (usual ?? 0) + 1 })) return nothing;
  return numberField(
    context,
    names[lang].option[option],
    setup.options[option] as number | undefined,
    (value) => choices.setOptions({ [option]: value }),
    { placeholder: String(usual ?? controlText[lang].auto) },
  );
};

/** Points count from 1 on the page, and from 0 in the options. */
const point: Control = (context, option) => {
  const { run, choices, lang } = context;
  return numberField(
    context,
    names[lang].option[option],
    Number(run.options[option]) + 1,
    (typed = 1) => {
      if (!Number.isInteger(typed) || typed < 1 || typed > run.size)
        throw pageError("not-a-point", { count: run.size });
      choices.setOptions({ [option]: typed - 1 });
    },
  );
};

const batch: Control = (context, option) => {
  const { lab, setup, choices, lang } = context;
  if (inConflict(lab, { ...setup.options, batchSize: 2 })) return nothing;
  const { all } = names[lang].batchSize;
  const { batchSize = "" } = setup.options;
  const read = (typed: string): Options["batchSize"] =>
    ["all", all].includes(typed.toLowerCase()) ? "all" : typed ? typedNumber(typed) : undefined;
  const shown = batchSize === "all" ? all : String(batchSize);
  return textField(
    context,
    names[lang].option[option],
    shown,
    (typed) => choices.setOptions({ batchSize: read(typed) }),
    { placeholder: "1" },
  );
};

const flag: Control = ({ run, choices, lang }, option) =>
  checkbox(names[lang].option[option], run.options[option] === true, (on) =>
    choices.setOptions({ [option]: on }),
  );

function kernelControl(context: OptionNeeds): TemplateResult {
  const { run, choices, layout, lang } = context;
  const { kernel, form } = run.options;
  const text = controlText[lang];
  const choose = (type: Kernel["type"] | "none"): void =>
    choices.setOptions({ kernel: type === "none" ? undefined : { type } });
  const field = (label: string, name: string, value: number): TemplateResult =>
    numberField(context, label, value, (typed) =>
      choices.setOptions({ kernel: { ...kernel, [name]: typed } as Kernel }),
    );
  // A kernel would switch the form, which the host may have fixed.
  const barred = form === "primal" && !layout.allows("form");
  return html`${select(names[lang].option.kernel, kernel?.type ?? "none", names[lang].kernel, choose, barred)}
    ${kernel?.type === "rbf" ? field("γ", "gamma", kernel.gamma ?? 1) : nothing}
    ${
      kernel?.type === "polynomial"
        ? html`${field(text.degree, "degree", kernel.degree ?? 2)} ${field(text.constant, "constant", kernel.constant ?? 1)}`
        : nothing
    }`;
}

const usualRates = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10];
const ratesOfDescent = [1e-5, 2e-5, 5e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005, ...usualRates];

/** A slider over round rates, and a field for any other. One slide is one step of undo. */
class RateControl {
  #gesture = {};

  constructor(private readonly context: OptionNeeds) {}

  render(disabled: boolean): TemplateResult {
    const { run, choices, lang } = this.context;
    const { eta } = run.options;
    const rates = run.relative ? ratesOfDescent : usualRates;
    const title = names[lang].option.eta;
    const slide = (event: Event): void =>
      choices.setOptions({ eta: rates[slid(event)] }, this.#gesture);
    const release = (): void => {
      this.#gesture = {};
    };
    const caption = prose(title.replace("η", `$${run.notation.symbols.eta}$`));
    return html`<div class="rate">
      ${numberField(this.context, title, eta, (typed) => choices.setOptions({ eta: typed }), { caption, disabled })}
      <input type="range" aria-label=${optionText[lang].rateSlider} aria-valuetext=${eta} min="0" max=${rates.length - 1}
        ?disabled=${disabled} .value=${live(String(bisectCenter(rates, eta)))} @input=${slide} @change=${release}>
    </div>`;
  }
}

const controlOfKind: Record<OptionKind, Control> = {
  choice,
  order: choice,
  bias: (context, option, disabled) => menu(context, option, [true, "fixed", false], disabled),
  number,
  whole: number,
  index: point,
  flag,
  batch,
  numbers: initialWeightFields,
  products: liftControl,
  kernel: kernelControl,
};

/** Whether an option could change this run. That some have no effect under an order is no conflict. */
export function applies({ run }: Needs<"run">, option: OptionName): boolean {
  const { order } = run.options;
  if (run.classCount && optionTable[option].twoClassesOnly) return false;
  if (option !== "learner" && !takes(run.learner, option)) return false;
  // With 0 and 1 the step is written as a difference already.
  if (option === "rule") return !run.notation.binary;
  if (option === "start") return order === "cyclic";
  return option !== "seed" || usesSeed(order);
}

/** The control that follows from an option's row in the engine's table, if the option applies. */
export function optionControl(context: OptionNeeds, option: OptionName, disabled = false): Markup {
  if (option === "eta") return context.own(RateControl).render(disabled);
  return when(applies(context, option), () =>
    option === "learner"
      ? learnerControl(context)
      : controlOfKind[optionTable[option].kind](context, option, disabled),
  );
}
