import { html, nothing, type TemplateResult } from "lit";
import { courseNames, courses } from "../../courses/courses.js";
import type { Options } from "../../engine/options.js";
import type { Hyperplane } from "../../engine/state.js";
import { typedVector } from "../../io/typed.js";
import type { Notation } from "../../notation/notation.js";
import { fewClasses } from "../../notation/worked-classes.js";
import { courseText } from "../../strings/courses.js";
import { optionText } from "../../strings/options.js";
import type { Markup, Needs } from "../context.js";
import { button, numberField, select, textField, when } from "../widgets.js";

type CourseNeeds = Needs<"run" | "setup" | "choices" | "layout">;

export function coursePicker(context: CourseNeeds): TemplateResult {
  const { run, choices, lang } = context;
  const offered = courseNames.map((name) => [name, courses[name].name[lang]] as const);
  return select(courseText[lang].course, run.writing.course, offered, (name) =>
    choices.chooseCourse(name),
  );
}

/** The ways of writing that a course sets, one by one. */
export function notationPickers(context: CourseNeeds): TemplateResult {
  const { writing, options, picksOne, classCount } = context.run;
  const text = courseText[context.lang];
  return html`
    ${when(!classCount && !context.run.relative, () => select(text.labels, writing.labels, text.labelStyles, (labels) => context.choices.write({ labels })))}
    ${when(options.bias, () => select(text.offset, writing.offset, text.offsetStyles, (offset) => context.choices.write({ offset })))}
    ${when(picksOne, () => select(text.rows, writing.rows, text.rowStyles, (rows) => context.choices.write({ rows })))}`;
}

/** Fields for one hyperplane, typed as the course writes it. */
function planeFields(
  context: CourseNeeds,
  notation: Notation,
  plane: Hyperplane,
  set: (plane: Hyperplane) => void,
): TemplateResult {
  const { initial } = courseText[context.lang];
  const { symbols, dual } = notation;
  const entries = notation.entries(plane);
  const offset = notation.offset(plane.b);
  const setEntries = (typed: string): void => {
    const values =
      typed && typed !== "0" ? typedVector(typed, entries.length) : entries.map(() => 0);
    set(notation.read(values, offset));
  };
  const setOffset = (value = 0): void => set({ ...plane, b: notation.offset(value) });
  const shown = entries.some(Boolean) ? entries.join(", ") : "";
  // α stands for all that is learnt, so the dual form can start only from a b that is not.
  const asksOffset = notation.hasOffset && !(dual && notation.learnsOffset);
  return html`
    ${when(!dual, () => textField(context, initial(symbols.w), shown, setEntries, { placeholder: "0", wide: true }))}
    ${when(asksOffset, () => numberField(context, initial(symbols.b), offset || undefined, setOffset, { placeholder: "0" }))}`;
}

/** The weights that the run starts from. Many classes would take too many fields, and start from zero. */
export function initialWeightFields(context: CourseNeeds): Markup {
  const { run, choices } = context;
  const { notation, classCount = 1, initialWeights } = run;
  if (classCount > fewClasses) return nothing;
  const set = (planes: Hyperplane[]): void => {
    const [w0, b0] = [planes.map(({ w }) => w), planes.map(({ b }) => b)];
    const written = <Entry>(entries: Entry[]): Entry | Entry[] | undefined =>
      entries.flat().some(Boolean) ? (run.classCount ? entries : entries[0]) : undefined;
    choices.setOptions({ w0: written(w0), b0: written(b0) } as Options);
  };
  // Tenths, so that the run can still be followed by hand.
  const drawn = (): number => Math.floor(21 * Math.random() - 10) / 10 || 0;
  const drawAtRandom = (): void =>
    set(initialWeights.map(({ w }) => ({ w: w.map(drawn), b: run.options.bias ? drawn() : 0 })));
  const draw = (): Markup =>
    button(optionText[context.lang].drawAtRandom, drawAtRandom, { icon: "random" });
  if (notation.dual && (notation.learnsOffset || !notation.hasOffset)) return nothing;
  return html`${initialWeights.map((plane, at) =>
    planeFields(context, run.classCount ? notation.ofClass(at) : notation, plane, (typed) =>
      set(initialWeights.map((other) => (other === plane ? typed : other))),
    ),
  )} ${when(!notation.dual, draw)}`;
}
