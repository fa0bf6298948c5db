import { html, type TemplateResult } from "lit";
import type { Job } from "../../base/slices.js";
import type { OptionName } from "../../engine/options.js";
import { type CheckerRequest, defaultRequest } from "../../io/program/request.js";
import type { Setup } from "../../model/setup.js";
import { Task } from "../../model/task.js";
import { listedOptions } from "../../notation/option-words.js";
import { programPageText } from "../../strings/program.js";
import type { Needs } from "../context.js";
import { taskProgress, when } from "../widgets.js";

export type SavingNeeds = Needs<"lab" | "setup" | "run">;

interface Written {
  leftOut: OptionName[];
}

/** Writes a checker for the course and options on screen, and says which of those it leaves out. */
export class CheckerSaving {
  #last?: { setup: Setup; task: Task<Written> };

  constructor(private readonly context: SavingNeeds) {}

  dispose(): void {
    this.#last?.task.cancel();
  }

  async save<File extends Written>(
    write: (request: CheckerRequest) => Job<File>,
    deliver: (file: File) => void,
  ): Promise<void> {
    const { setup, lang, shell, notices } = this.context;
    const { options, notation } = setup;
    notices.clear();
    this.dispose();
    const job = write({ ...defaultRequest, options, notation, lang, address: location.href });
    const task = new Task(job, shell.redraw);
    this.#last = { setup, task };
    await task.settled;
    if (task.error) notices.report(task.error);
    if (task.result) deliver(task.result);
  }

  render(): TemplateResult {
    const { context } = this;
    const { setup, run, lang } = context;
    const text = programPageText[lang];
    const leftOut = (this.#last?.setup === setup && this.#last.task.result?.leftOut) || [];
    const words = (): string => listedOptions(run.notation, leftOut, setup.options)[lang];
    return html`${taskProgress(context, this.#last?.task, text.designing)}
      ${when(leftOut.length > 0, () => html`<p class="notice remark" role="alert">${text.leftOut(words())}</p>`)}`;
  }
}
