import type { TemplateResult } from "lit";
import { conventionsOf } from "../../courses/conventions.js";
import { courses } from "../../courses/courses.js";
import type { OptionName } from "../../engine/options.js";
import { exampleIn } from "../../model/layers.js";
import { frontOptions } from "../../model/layout.js";
import { writingNames } from "../../model/notation.js";
import { optionNames } from "../../model/options.js";
import { optionWords, writingWords } from "../../notation/option-words.js";
import { courseText } from "../../strings/courses.js";
import { names } from "../../strings/names.js";
import { percent } from "../../strings/notation.js";
import { setText } from "../../strings/sets.js";
import type { Needs } from "../context.js";
import { type Chip, chip } from "../widgets.js";

type ChipsNeeds = Needs<"setup" | "waiting" | "run" | "choices" | "sets" | "layout">;

/** The course, where the reader may change it. Elsewhere its notation speaks for itself. */
function courseChips({ run, choices, layout, lang }: ChipsNeeds): Chip[] {
  const { course } = run.writing;
  if (course === "li-hang" || !layout.allows("more") || layout.isSpacious) return [];
  const words = courseText[lang].course + names[lang].colon + courses[course].name[lang];
  return [{ words, remove: () => choices.chooseCourse("li-hang") }];
}

function remover({ choices, layout }: ChipsNeeds, option: OptionName): Chip["remove"] {
  const control = frontOptions.find((front) => front === option) ?? "more";
  return layout.allows(control) ? () => choices.remove(option) : undefined;
}

/** The course's conventions first, and then the example's settings and the reader's. */
function optionChips(context: ChipsNeeds): Chip[] {
  const { setup, run, layout, lang } = context;
  const { options, layers, notation } = setup;
  const [conventions, example = {}] = [conventionsOf(notation, options), exampleIn(setup)];
  const isSet = (option: OptionName): boolean => option in layers.own || option in example;
  // A default matters where it overrules a lower layer, but not where it only has no room.
  const waits = (option: OptionName): boolean =>
    context.waiting.some(({ name }) => name === option);
  const overrules = (option: OptionName): boolean =>
    isSet(option) && !waits(option) && (option in conventions || option in example);
  // Beside a course, a control alone does not tell whose its value is.
  const speaksForItself = (option: OptionName): boolean =>
    frontOptions.some((front) => front === option && layout.showsOutright(front)) &&
    !(isSet(option) && (notation.course || option in example));
  const isNeeded = (option: OptionName): boolean =>
    option === "tie" && notation.labels === "binary" && !isSet(option);

  return optionNames
    .filter((option) => option !== "form" && (option in options || overrules(option)))
    .filter((option) => !speaksForItself(option))
    .sort((one, other) => +isSet(one) - +isSet(other))
    .map((option) => ({
      words: optionWords(run.notation, option, options, lang),
      remove: isNeeded(option) ? undefined : remover(context, option),
    }));
}

function writingChips({ setup: { notation }, choices, layout, lang }: ChipsNeeds): Chip[] {
  return writingNames
    .filter((name) => notation[name] && layout.allows("more"))
    .map((name) => ({
      words: writingWords(name, notation, lang),
      remove: () => choices.write({ [name]: undefined }),
    }));
}

function testChips({ setup: { test }, run, sets, layout, lang }: ChipsNeeds): Chip[] {
  const count = run.problem.test?.y.length;
  if (!test || !count) return [];
  const text = setText[lang];
  const fixed = test.kind === "own" && test.heldOut ? text.heldOut : text.testSet;
  const words = test.kind === "split" ? text.split(percent(test.fraction)) : fixed(count);
  const free = layout.allows("more") && layout.allows("data");
  return [{ words, remove: free ? () => sets.setTest(undefined) : undefined }];
}

/** A setting that does not fit would otherwise come back unforeseen. */
function waitingChips(context: ChipsNeeds): Chip[] {
  const { waiting, run, lang } = context;
  return waiting.map(({ name, layer }) => ({
    words: setText[lang].waiting(optionWords(run.notation, name, layer, lang)),
    remove: remover(context, name),
    idle: true,
  }));
}

const kinds = [courseChips, optionChips, writingChips, testChips, waitingChips];

/** Whatever changes a result and is not otherwise in view, so that nothing surprises. */
export function chips(context: ChipsNeeds): TemplateResult[] {
  return kinds.flatMap((kind) => kind(context)).map((each) => chip(each, context.lang));
}
