// The Teach section.
import { html, nothing, type TemplateResult } from "lit";
import { readAssignment, savedAssignment } from "../../io/coursework/assignment.js";
import { setText } from "../../strings/sets.js";
import { teachText } from "../../strings/teach.js";
import type { Context, Needs } from "../context.js";
import { download } from "../download.js";
import { noticeBar } from "../status.js";
import { button, filePicker, iconButton, select, when } from "../widgets.js";
import { chooseStep, termsInWords } from "./choose.js";
import { Desk, type Step, steps } from "./desk.js";
import { giveStep } from "./give.js";
import { Marking } from "./mark.js";
import { ProgramTask } from "./program.js";
import { Scorm } from "./scorm.js";

/** The work that is no assignment, and goes by the course and options on screen. */
export function otherWork(context: Needs): TemplateResult {
  const cards = [context.own(Scorm), context.own(ProgramTask)];
  return html`<p class="note">${teachText[context.lang].otherWork}</p>
    ${cards.map((card) => html`<section class="card stack coursework">${card.render()}</section>`)}`;
}

async function openFile(context: Needs, file: File): Promise<void> {
  const assignment = await readAssignment(file).catch(context.notices.report);
  if (assignment) context.own(Desk).receive(assignment);
}

function assignmentBar(context: Needs): TemplateResult {
  const { lang } = context;
  const text = teachText[lang];
  const desk = context.own(Desk);
  const { assignment, all, isStored } = desk;
  const listed = [...all, ...(isStored ? [] : [[desk.id, assignment] as const])];
  const named = listed.map(([id, { name }]) => [id, name] as const);
  const save = (): void =>
    download("assignment.json", [JSON.stringify(savedAssignment(assignment), null, 2)]);
  return html`<div class="row">
    ${listed.length > 1 ? select(text.assignment, desk.id, named, (id) => desk.go({ id })) : nothing}
    <h2 class=${listed.length > 1 ? "unseen" : "title"}>${assignment.name}</h2>
    <div class="row tools">
      ${iconButton("add", text.create, () => desk.create(), { disabled: !isStored })}
      ${filePicker(text.open, ([file]) => openFile(context, file))}
      ${button(text.save, save)}
      ${iconButton("remove", text.remove, () => desk.remove(), { disabled: !isStored })}
    </div>
  </div>
  <p class="note">${termsInWords(assignment, lang)}</p>`;
}

export function teach(context: Context): TemplateResult {
  const { lang } = context;
  const text = teachText[lang];
  const desk = context.own(Desk);
  const { deleted } = desk;
  // A file that is dropped here is an assignment or a class's answers, and not data to import.
  const offered = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (!file || event.type !== "drop") return;
    if (/\.json$/i.test(file.name)) openFile(context, file);
    else context.own(Marking).take(file);
  };
  const link = (step: Step, at: number): TemplateResult =>
    html`<button type="button" class="tab" aria-current=${step === desk.step ? "step" : nothing} @click=${() => desk.go({ step })}><i aria-hidden="true">${at + 1}</i>${text.steps[step]}</button>`;
  const bodies = {
    choose: () => chooseStep(context),
    give: () => giveStep(context),
    mark: () => context.own(Marking).render(),
  };
  return html`<div class="stack coursework" @dragover=${offered} @drop=${offered} @paste=${(event: Event) => event.stopPropagation()}>
    ${assignmentBar(context)}
    <nav class="tabs steps" aria-label=${text.stepsTitle}>${steps.map(link)}</nav>
    <div class="stack said">
      ${noticeBar(context)}
      ${when(deleted, () => html`<p class="notice remark" role="status">${deleted?.words(lang)} ${button(setText[lang].undoable, () => deleted?.restore(), { kind: "link" })}</p>`)}
    </div>
    ${bodies[desk.step]()}
  </div>`;
}
