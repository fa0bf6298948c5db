import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { paperOptions } from "../../io/coursework/assignment.js";
import { exerciseSource, generatedPoints } from "../../model/exercise.js";
import { courseworkText } from "../../strings/coursework.js";
import type { Needs } from "../context.js";
import { thumbnailOf } from "../data/thumbnail.js";
import { Marking } from "./marking.js";
import { Paper } from "./paper.js";
import { ProgramTask } from "./program.js";
import { Scorm } from "./scorm.js";

const problemsShown = 6;

/** The first few students' problems, under the course and options on screen. */
export function teachPlan({
  lab,
  run,
  setup,
  lang,
}: Needs<"lab" | "run" | "setup">): TemplateResult {
  const text = courseworkText[lang];
  const problems = run.memo.of("problems", [], () =>
    range(1, problemsShown + 1).map((seed) =>
      thumbnailOf(generatedPoints(lab, exerciseSource(seed, paperOptions(setup.options)))),
    ),
  );
  const problem = (picture: TemplateResult, at: number): TemplateResult =>
    html`<figure class="tile"><span class="face">${picture}</span><figcaption>${text.problem(at + 1)}</figcaption></figure>`;
  return html`<p>${text.intro}</p><div class="shelf">${problems.map(problem)}</div>`;
}

/** The Teach section. */
export function teach(context: Needs): TemplateResult {
  // A file that is dropped here is a class's answers, and not data to import.
  const offered = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (file && event.type === "drop") context.own(Marking).take(file);
  };
  const cards = [
    context.own(Scorm),
    context.own(Paper),
    context.own(ProgramTask),
    context.own(Marking),
  ];
  return html`<div class="stack coursework" @dragover=${offered} @drop=${offered} @paste=${(event: Event) => event.stopPropagation()}>
    <h2 class="title">${courseworkText[context.lang].title}</h2>
    ${cards.map((card) => html`<section class="card stack">${card.render()}</section>`)}
  </div>`;
}
