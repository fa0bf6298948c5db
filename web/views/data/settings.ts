import { html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { tally } from "../../base/language.js";
import { defined } from "../../base/objects.js";
import type { Recipe } from "../../engine/experiments.js";
import { isBlank, seedFor } from "../../io/coursework/students.js";
import { allDigits } from "../../model/digits.js";
import { exerciseSource, isExercise } from "../../model/exercise.js";
import { type Species, species } from "../../model/iris.js";
import { namesOf } from "../../model/names.js";
import type { DigitsSource, IrisSource } from "../../model/setup.js";
import type { Kept } from "../../model/store.js";
import { classText } from "../../strings/classes.js";
import { controlText } from "../../strings/controls.js";
import { names } from "../../strings/names.js";
import { practiceText } from "../../strings/practice.js";
import type { Markup, Needs } from "../context.js";
import { checkbox, numberField, select, textField, when } from "../widgets.js";

type DataControlsNeeds = Needs<"run" | "setup" | "sets" | "layout">;

/** Two of a data set's classes, one for each side, or all of them. */
function classPickers<Name extends string | number>(
  { run, layout, lang }: DataControlsNeeds,
  offer: { all: readonly Name[]; allText: string; pair: Name[]; nameOf(name: Name): string },
  chosen: readonly Name[],
  choose: (classes: Name[], pair?: Name[]) => void,
): TemplateResult {
  const { all, allText, nameOf } = offer;
  const locked = layout.locks("data");
  const picker = (y: number, side: number): TemplateResult => {
    const pick = (place: string): void => {
      const [name, pair] = [all[Number(place)] as Name, [...chosen]];
      if (pair[1 - side] === name) pair.reverse();
      pair[side] = name;
      choose(pair);
    };
    const offered = all.map((name, place) => [String(place), nameOf(name)] as const);
    const label = controlText[lang].ofClass(run.notation.label(y));
    return select(label, String(all.indexOf(chosen[side] as Name)), offered, pick, locked);
  };
  const chooseAll = (on: boolean): void =>
    on ? choose([...all], [...chosen]) : choose(offer.pair);
  return html`${checkbox(allText, chosen.length === all.length, chooseAll, locked)}
    ${chosen.length === 2 ? [-1, 1].map(picker) : nothing}`;
}

function digitControls(context: DataControlsNeeds, source: DigitsSource): TemplateResult {
  const text = classText[context.lang];
  const offer = {
    all: allDigits,
    allText: text.allDigits,
    pair: source.pair ?? [3, 8],
    nameOf: String,
  };
  return html`${classPickers(context, offer, source.digits, (digits, pair) => context.sets.choose(defined({ ...source, digits, pair })))}
    <span class="note">${text.digitsCredit}</span>`;
}

function irisControls(context: DataControlsNeeds, source: IrisSource): TemplateResult {
  const { sets, layout, lang } = context;
  const text = controlText[lang];
  const locked = layout.locks("data");
  const offer = {
    all: species,
    allText: classText[lang].allSpecies,
    pair: source.pair ?? species.slice(0, 2),
    nameOf: (name: Species) => names[lang].species[name],
  };
  const featureBox = (name: string, feature: number): TemplateResult => {
    const used = source.features.includes(feature);
    const features = [0, 1, 2, 3].filter(
      (other) => source.features.includes(other) !== (other === feature),
    );
    return checkbox(
      name,
      used,
      () => sets.choose({ ...source, features }),
      locked || features.length === 0,
    );
  };
  return html`${classPickers(context, offer, source.species, (chosen, pair) => sets.choose(defined({ ...source, species: chosen, pair })))}
    ${names[lang].irisFeatures.map(featureBox)} <span class="note">${text.credit}</span>`;
}

/** Opens a student's own exercise. The browser keeps what was typed, to be checked, and links leave it out. */
export class StudentField {
  readonly #typed: Kept<string>;

  constructor(private readonly context: DataControlsNeeds & Needs<"store">) {
    this.#typed = context.store.record("student", v.string());
  }

  render(): Markup {
    const { context } = this;
    const { setup, sets, layout, lang } = context;
    const { source } = setup;
    if (layout.locks("data")) return nothing;
    const choose = (id: string): void => {
      if (isBlank(id)) return;
      this.#typed.set(id);
      sets.choose(exerciseSource(seedFor(id)));
    };
    const isTheirs = (id?: string): boolean =>
      !!id && isExercise(source) && seedFor(id) === (source.recipe.seed ?? 1);
    const id = [this.#typed.value, layout.presentation.homework?.student].find(isTheirs);
    return textField(context, practiceText[lang].student, id ?? "", choose, { wide: true });
  }
}

function recipeControls(context: DataControlsNeeds, recipe: Recipe): TemplateResult {
  const { sets, layout, lang } = context;
  const text = controlText[lang];
  const field = (
    name: keyof typeof text.recipe,
    placeholder: string,
    wide = false,
  ): TemplateResult =>
    numberField(
      context,
      text.recipe[name],
      recipe[name],
      (value) => sets.choose({ kind: "generated", recipe: defined({ ...recipe, [name]: value }) }),
      { placeholder, wide, disabled: layout.locks("data") },
    );
  if (recipe.shape === "exercise")
    return html`${field("seed", "1", true)} ${when(!layout.practising, () => context.own(StudentField).render())}`;
  const anyDimension = recipe.shape === "blobs" || recipe.shape === "line";
  return html`${field("count", "60")} ${anyDimension ? field("dimensions", "2") : nothing}
  ${field("gap", text.auto)} ${field("noise", "0")} ${field("seed", "1")}`;
}

/** The settings of the chosen data. */
export function sourceControls(context: DataControlsNeeds): Markup {
  const { source } = context.setup;
  if (source.kind === "iris") return irisControls(context, source);
  if (source.kind === "digits") return digitControls(context, source);
  return source.kind === "generated" ? recipeControls(context, source.recipe) : nothing;
}

/** Those settings in a few words. */
export function sourceSummary({
  setup: { source },
  run,
  lang,
}: DataControlsNeeds): string | undefined {
  const { comma, colon } = names[lang];
  const { allDigits: all, allSpecies } = classText[lang];
  if (source.kind === "generated") {
    const { count, seed } = controlText[lang].recipe;
    return `${count}${colon}${tally(run.size)}${comma}${seed}${colon}${source.recipe.seed ?? 1}`;
  }
  const classes = namesOf(source, lang).classes ?? [];
  if (source.kind === "digits")
    return classes.length === 10 ? all : `${names[lang].data.digits}${colon}${classes.join(comma)}`;
  if (source.kind !== "iris") return undefined;
  return classes.length === species.length ? allSpecies : classes.join(comma);
}
