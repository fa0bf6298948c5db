import { html, type TemplateResult } from "lit";
import { defaultRequest } from "../../io/program/request.js";
import { type TaskRequest, taskJob } from "../../io/program/task.js";
import { names } from "../../strings/names.js";
import { programPageText } from "../../strings/program.js";
import { download } from "../download.js";
import { CheckerSaving, type SavingNeeds } from "../homework/saving.js";
import { button, checkbox, numberField, select } from "../widgets.js";

type Choices = Pick<TaskRequest, "form" | "strict" | "seed">;

/** Saves "write a perceptron" as a task, with its starters and its checker. */
export class ProgramTask {
  #chosen: Partial<Choices> = {};
  readonly #saving: CheckerSaving;

  constructor(private readonly context: SavingNeeds) {
    this.#saving = new CheckerSaving(context);
  }

  dispose(): void {
    this.#saving.dispose();
  }

  render(): TemplateResult {
    const { context } = this;
    const { lab, run, lang, shell } = context;
    const text = programPageText[lang].task;
    const {
      form = run.options.form,
      strict = defaultRequest.strict,
      seed = defaultRequest.seed,
    } = this.#chosen;
    const choose = (choices: Partial<Choices>): void => {
      this.#chosen = { ...this.#chosen, ...choices };
      shell.redraw();
    };
    // Too many for a student to try them all.
    const reseed = (): void => choose({ seed: 2 + Math.floor(Math.random() * 1e9) });
    const save = (): unknown =>
      this.#saving.save(
        (request) => taskJob(lab, { ...request, form, strict, seed }),
        ({ zip }) => download("task.zip", [zip]),
      );
    return html`<h3>${text.title}</h3>
      <p class="note">${text.contents}</p>
      <div class="row">
        ${select(text.form, form, names[lang].form, (form) => choose({ form }))}
        ${checkbox(text.strict, strict, (strict) => choose({ strict }))}
      </div>
      <div class="row">
        ${numberField(context, text.seed, seed, (seed) => choose({ seed }), { wide: true })}
        ${button(text.reseed, reseed, { kind: "quiet", icon: "random" })}
        <div class="row tools">${button(text.save, save)}</div>
      </div>
      ${this.#saving.render()}
      ${text.cautions.map(([rule, reason]) => html`<p class="note"><b>${rule}</b> ${reason}</p>`)}`;
  }
}
