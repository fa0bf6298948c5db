import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { scormPackage } from "../../io/coursework/scorm/package.js";
import { taskText } from "../../io/coursework/scorm/task.js";
import { checkEndsByHand, exerciseSettings, paperOptions } from "../../io/coursework/terms.js";
import { type Embedding, handout } from "../../io/embed.js";
import { ownLicences } from "../../io/own-licences.js";
import { lessonCount, lessons } from "../../lessons/lessons.js";
import { controlNames } from "../../model/layout.js";
import { courseworkText } from "../../strings/coursework.js";
import { pageError } from "../../strings/page-errors.js";
import type { Needs } from "../context.js";
import { download } from "../download.js";
import { packed } from "../share/packing.js";
import { button, select, when } from "../widgets.js";

/** A learner can change nothing that the score depends on. */
const setWork = {
  mode: "practice",
  show: "plot,transport,arithmetic,table",
  lock: controlNames.join(),
};

/** Chooses what goes into a SCORM package, and saves it. */
export class Scorm {
  #contents: keyof typeof courseworkText.en.packages = "exercise";
  #lessons = { first: 1, last: lessonCount };

  constructor(private readonly context: Needs<"lab" | "setup" | "run" | "practice" | "work">) {}

  render(): TemplateResult {
    const { lang, shell, notices, practice } = this.context;
    const text = courseworkText[lang];
    const choose = (contents: keyof typeof text.packages): void => {
      this.#contents = contents;
      shell.redraw();
    };
    const disabled = this.#contents !== "lessons" && !practice.applies;
    return html`<h3>${text.courseSystem}</h3>
      <div class="row">
        ${select(text.contents, this.#contents, text.packages, choose)}
        ${when(this.#contents === "lessons", () => html`${this.#lessonPicker("first")} ${this.#lessonPicker("last")}`)}
        ${button(text.saveScorm, () => this.#save().catch(notices.report), { disabled })}
      </div>
      <p class="note">${text.forPractice}</p>`;
  }

  #lessonPicker(end: "first" | "last"): TemplateResult {
    const { lang, shell } = this.context;
    const titles = range(lessonCount).map(
      (at) => [String(at + 1), `${at + 1}. ${lessons[at]?.title[lang]}`] as const,
    );
    const choose = (chosen: string): void => {
      const lesson = Number(chosen);
      const { first, last } = this.#lessons;
      this.#lessons = {
        first: Math.min(first, lesson),
        last: Math.max(last, lesson),
        [end]: lesson,
      };
      shell.redraw();
    };
    return select(courseworkText[lang][`${end}Lesson`], String(this.#lessons[end]), titles, choose);
  }

  async #save(): Promise<void> {
    const { lang, notices } = this.context;
    notices.clear();
    const text = courseworkText[lang];
    const { first, last } = this.#lessons;
    const title =
      this.#contents === "lessons" ? text.lessonsTitle(first, last) : text.exerciseTitle;
    const page = handout({ ...(await this.#settings()), lang });
    download("scorm.zip", [scormPackage(title, page, ownLicences())]);
  }

  async #settings(): Promise<Embedding> {
    const { lab, setup, run, work } = this.context;
    if (this.#contents === "lessons") {
      const scorm = taskText({ kind: "lessons", ...this.#lessons });
      return { lesson: String(this.#lessons.first), lock: "export", scorm };
    }
    const asked = { ...setWork, scorm: taskText({ kind: this.#contents }) };
    if (this.#contents === "shown") {
      checkEndsByHand(lab, run.problem.training, setup.options);
      const { content } = await packed(work.snapshot);
      if (!content) throw pageError("export-too-large");
      const { step: _, tab: __, ...shown } = content;
      return { ...shown, ...asked };
    }
    // Options that no exercise fits are refused now, and not in front of the class.
    lab.exercise(1, paperOptions(setup.options));
    return { ...exerciseSettings(setup), student: "1", ...asked };
  }
}
