import { html, nothing, type TemplateResult } from "lit";
import { courses } from "../../courses/courses.js";
import { checkerJob, checkerName } from "../../io/program/checker.js";
import { usageLines } from "../../io/program/usage.js";
import { programPageText } from "../../strings/program.js";
import type { Markup } from "../context.js";
import { downloadAs } from "../download.js";
import { Copyable } from "../share/copyable.js";
import { button, segmented } from "../widgets.js";
import { sampleReport } from "./sample-report.js";
import { CheckerSaving, type SavingNeeds } from "./saving.js";

type Place = keyof typeof programPageText.en.places;

/** Test my program: the checker, how to call it, and what it says. */
export class ProgramScreen {
  #place: Place = "script";
  readonly #saving: CheckerSaving;

  constructor(private readonly context: SavingNeeds) {
    this.#saving = new CheckerSaving(context);
  }

  dispose(): void {
    this.#saving.dispose();
  }

  /** `lead` and `controls` stand around the steps, and an open `drawer` in place of them all. */
  render(lead: Markup, controls: Markup, drawer?: Markup): TemplateResult {
    return html`<div class="program">
      <div class="stack">${drawer ?? html`${lead} ${this.#steps()} ${controls}`}</div>
      ${sampleReport(this.context.lang)}
    </div>`;
  }

  #steps(): TemplateResult {
    const { lab, run, lang, shell } = this.context;
    const text = programPageText[lang];
    const { put, add, expects, start } = text.steps[this.#place];
    const choose = (place: Place): void => {
      this.#place = place;
      shell.redraw();
    };
    const save = (): unknown =>
      this.#saving.save(
        (request) => checkerJob(lab, request),
        (checker) => downloadAs(checkerName, [checker.text]),
      );
    return html`<p>${text.intro}</p>
      <div class="row">${segmented(text.place, "place", this.#place, text.places, choose)}</div>
      <ol class="directions">
        <li><div class="stack">
          <div class="row">${button(text.save, save, { kind: "primary", icon: "download" })} <span class="note">${put}</span></div>
          ${this.#saving.render()}
        </div></li>
        <li><div class="stack">
          <p>${add}</p>
          ${this.context.own(Copyable).render(text.lines, usageLines[this.#place], nothing, { plain: true })}
          <p class="note">${expects} ${text.labels(run.notation.binary)}</p>
        </div></li>
        <li><p>${start}</p></li>
      </ol>
      <p class="note">${text.conventions(courses[run.writing.course].name[lang])}</p>`;
  }
}
