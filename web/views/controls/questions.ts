// The options, grouped by the question that they answer.

import { html, nothing } from "lit";
import type { OptionName } from "../../engine/options.js";
import { type Control, frontOptions } from "../../model/layout.js";
import { optionNames } from "../../model/options.js";
import { optionWords } from "../../notation/option-words.js";
import { classText } from "../../strings/classes.js";
import { controlText } from "../../strings/controls.js";
import { names } from "../../strings/names.js";
import { optionText } from "../../strings/options.js";
import { relativeText } from "../../strings/relatives.js";
import type { Markup, Needs } from "../context.js";
import { sourceControls, sourceSummary } from "../data/settings.js";
import { equalScaleSwitch } from "../plot/picture-bar.js";
import { numberField, when } from "../widgets.js";
import { coursePicker, notationPickers } from "./course.js";
import { type OptionNeeds, optionControl } from "./options.js";
import { testSetControls } from "./test-set.js";

export type QuestionNeeds = OptionNeeds & Needs<"view" | "look" | "attention" | "sets">;
export type Question = keyof typeof optionText.en.questions;
type Hints = Partial<Record<string, string>>;

/** One that is not listed is part of the update. The field of b0 comes with that of w0. */
const places: Partial<Record<Question | "elsewhere", OptionName[]>> = {
  elsewhere: ["form", "b0"],
  learner: ["learner"],
  next: ["order", "start", "seed", "batchSize"],
  mistake: ["tie", "margin"],
  start: ["w0"],
  features: ["standardize", "lift", "kernel"],
  end: ["maxUpdates", "maxPasses", "keep"],
};

function optionsUnder(question: Question): OptionName[] {
  const placed = Object.values(places).flat();
  if (question === "update") return optionNames.filter((option) => !placed.includes(option));
  return places[question] ?? [];
}

/** A control with the line that says what it does. `owner` is what a host would lock it by. */
function setting(
  { layout }: QuestionNeeds,
  controls: Markup,
  hint?: string,
  owner: Control = "more",
): Markup {
  if (controls === nothing || !layout.shows(owner)) return nothing;
  return html`<fieldset class="setting" role="none" ?disabled=${layout.locks(owner)}>${controls} ${when(hint, () => html`<p class="note">${hint}</p>`)}</fieldset>`;
}

function optionSetting(context: QuestionNeeds, option: OptionName): Markup {
  const { layout, run, lang } = context;
  const { hints, orders } = optionText[lang];
  const { order } = run.options;
  const front = frontOptions.find((name) => name === option);
  if (front && layout.showsOutright(front)) return nothing;
  const { about, hints: ofRelative } = relativeText[lang];
  const lines: Hints = {
    ...hints,
    ...(run.relative && ofRelative),
    learner: about[run.learner],
    order: orders[typeof order === "string" ? order : "list"],
  };
  return setting(context, optionControl(context, option), lines[option], front);
}

/** Fewer features than this make no picture. */
const fewestPixels = 4;

function pictureWidthField(context: QuestionNeeds): Markup {
  const { setup, sets, layout, lang } = context;
  const { source } = setup;
  if (source.kind !== "own" || source.points.dimensions < fewestPixels || layout.locks("data"))
    return nothing;
  const { width, noWidth: placeholder } = classText[lang];
  return numberField(context, width, source.width, (typed) => sets.setWidth(typed), {
    placeholder,
  });
}

export function settingsUnder(context: QuestionNeeds, question: Question): Markup[] {
  const { hints } = optionText[context.lang];
  const others: Partial<Record<Question, () => Markup[]>> = {
    points: () => [setting(context, sourceControls(context), undefined, "data")],
    test: () => [setting(context, testSetControls(context), hints.test)],
    course: () => [
      when(!context.layout.hasHeader, () => setting(context, coursePicker(context), hints.course)),
      setting(context, notationPickers(context), hints.writing),
    ],
    picture: () => [
      setting(context, equalScaleSwitch(context), hints.equalScale),
      setting(context, pictureWidthField(context), hints.width),
    ],
  };
  const settings =
    others[question]?.() ?? optionsUnder(question).map((option) => optionSetting(context, option));
  return settings.filter((each) => each !== nothing);
}

/** What is set under a question, in a few words. Empty where nothing is. */
export function answerTo(context: QuestionNeeds, question: Question): string {
  const { setup, run, lang } = context;
  if (question === "points") return sourceSummary(context) ?? "";
  if (question === "learner") return run.relative ? names[lang].learner[run.relative] : "";
  if (question === "test") return setup.test ? controlText[lang].tests[setup.test.kind] : "";
  return [...optionsUnder(question), ...(question === "start" ? (["b0"] as const) : [])]
    .filter((option) => option in setup.options)
    .map((option) => optionWords(run.notation, option, setup.options, lang))
    .join(names[lang].comma);
}
