import { html, nothing, type TemplateResult } from "lit";
import type { Recipe } from "../../engine/experiments.js";
import { isBlank, seedFor } from "../../io/coursework/students.js";
import { defined } from "../../io/settings/reader.js";
import { allDigits } from "../../model/digits.js";
import { exerciseSource } from "../../model/exercise.js";
import { type Species, species } from "../../model/iris.js";
import { type DigitsSource, dataNames, type IrisSource, keyOf } from "../../model/setup.js";
import { classText } from "../../strings/classes.js";
import { controlText } from "../../strings/controls.js";
import { names } from "../../strings/names.js";
import { practiceText } from "../../strings/practice.js";
import type { Markup, Needs } from "../context.js";
import { checkbox, numberField, select, textField } from "../widgets.js";

type DataControlsNeeds = Needs<"run" | "setup" | "sets" | "layout">;

export function dataPicker({ setup, sets, layout, lang }: DataControlsNeeds): TemplateResult {
  const { data } = names[lang];
  const open = keyOf(setup.source);
  const offered = dataNames.filter(
    (name) => name !== "empty" || name === open || (layout.allows("edit") && !layout.practising),
  );
  const { given, own } = sets;
  return select(
    controlText[lang].data,
    open,
    [
      ...offered.map((name) => [name, data[name]] as const),
      ...(setup.source.kind === "example" ? [[open, data.example] as const] : []),
      ...(given ? [[keyOf(given), given.name ?? data.own] as const] : []),
      ...own.map(({ id, name }) => [id, name] as const),
    ],
    (key) => sets.open(key),
    layout.locks("data"),
  );
}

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

/** Sets the seed. What was typed stays in sight, to be checked, but out of links and storage. */
class StudentField {
  #id = "";

  constructor(private readonly context: DataControlsNeeds) {}

  render(seed = 1): Markup {
    const { context } = this;
    const { sets, layout, lang } = context;
    if (layout.locks("data")) return nothing;
    const choose = (id: string): void => {
      if (isBlank(id)) return;
      this.#id = id;
      sets.choose(exerciseSource(seedFor(id)));
    };
    const shown = seedFor(this.#id) === seed ? this.#id : "";
    // In its span, it is not folded away on a phone.
    return html`<span>${textField(context, practiceText[lang].student, shown, choose, { wide: true })}</span>`;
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
    return html`${field("seed", "1", true)} ${context.own(StudentField).render(recipe.seed)}`;
  const anyDimension = recipe.shape === "blobs" || recipe.shape === "line";
  return html`${field("count", "60")} ${anyDimension ? field("dimensions", "2") : nothing}
  ${field("gap", text.auto)} ${field("noise", "0")} ${field("seed", "1")}`;
}

/** The settings of the chosen data. An edit would remove them and move the plot, so Edit hides them. */
export function sourceControls(context: DataControlsNeeds): Markup {
  const { source } = context.setup;
  const row = (controls: Markup): Markup => html`<div class="row minor">${controls}</div>`;
  if (source.kind === "iris") return row(irisControls(context, source));
  if (source.kind === "digits") return row(digitControls(context, source));
  return source.kind === "generated" ? row(recipeControls(context, source.recipe)) : nothing;
}
