import { html, nothing, type TemplateResult } from "lit";
import { LabError } from "../../base/errors.js";
import type { Job } from "../../base/slices.js";
import type { Conventions } from "../../engine/explain.js";
import { type LogOptions, readingLog } from "../../io/log/index.js";
import { swapped } from "../../model/edits.js";
import type { Run } from "../../model/run.js";
import { Task } from "../../model/task.js";
import { checkText } from "../../strings/check.js";
import { panelText } from "../../strings/panels.js";
import type { Needs } from "../context.js";
import { answerLine } from "../marks/answer-line.js";
import { button, taskProgress } from "../widgets.js";
import { columnMeanings, readingTable } from "./check-reading.js";
import { type Checked, verdictOf } from "./check-verdict.js";
import type { Panel } from "./panel.js";

type CheckNeeds = Needs<"lab" | "run" | "setup" | "choices" | "sets" | "layout" | "practice">;

/** The latest check of each run. Other data or options make another run, which has none. */
const checks = new WeakMap<Run, Task<Checked>>();

function* checking(
  { lab, run, setup }: CheckNeeds,
  text: string,
  corrections: LogOptions,
): Job<Checked> {
  const { training } = run.problem;
  // A lifted feature has a weight too.
  const points = setup.options.lift?.length ? run.points : training;
  const log = yield* readingLog(text, points, {
    threshold: run.notation.threshold,
    ...corrections,
  });
  return { log, ...(yield* lab.explainJob(training, log.answer, setup.options)) };
}

/** Check my work: a student's numbers, how they were read, and the verdict on them. */
class Check {
  #typed = "";
  #corrections: LogOptions = {};
  #task?: Task<Checked>;

  constructor(private readonly context: CheckNeeds) {}

  dispose(): void {
    this.#task?.cancel();
    checks.delete(this.context.run);
  }

  render(): TemplateResult {
    const { context } = this;
    const text = checkText[context.lang];
    const task = checks.get(context.run);
    const { result, error } = task ?? {};
    const correct = (patch: LogOptions): void => this.#check({ ...this.#corrections, ...patch });
    const check = (): void => this.#check({});
    return html`<div class="answer">
        <textarea rows="4" wrap="off" aria-label=${text.label} placeholder=${text.example} spellcheck="false" .value=${this.#typed} @input=${this.#record}></textarea>
        ${result && readingTable(context, result)}
      </div>
      <div class="row">${button(text.check, check, { kind: "primary" })} ${taskProgress(context, task, text.searching)}</div>
      <div class="verdict stack" aria-live="polite">
        ${error instanceof LabError ? html`<p class="notice">${error.wording[context.lang]}</p>` : nothing}
        ${result && verdictOf(context, result, this.#show)}
      </div>
      ${result && columnMeanings(context, result, this.#corrections, correct)}`;
  }

  readonly #record = (event: Event): void => {
    this.#typed = (event.target as HTMLTextAreaElement).value;
    this.dispose();
    this.context.shell.redraw();
  };

  /** Puts a run on screen, and judges the same text against it. */
  readonly #show = (run: Conventions, step: number): void => {
    const { sets, choices } = this.context;
    const gesture = {};
    if (run.swapped) sets.edit(swapped, gesture);
    choices.adopt(run.options, { position: { step, picks: [] }, gesture });
    this.#check(this.#corrections);
  };

  #check(corrections: LogOptions): void {
    const { run, shell, notices } = this.context;
    this.dispose();
    const task = new Task(checking(this.context, this.#typed, corrections), shell.redraw);
    [this.#task, this.#corrections] = [task, corrections];
    checks.set(run, task);
    shell.redraw();
    void task.settled.then(() => {
      if (checks.get(this.context.run) !== task) return;
      if (task.error && !(task.error instanceof LabError)) notices.report(task.error);
      shell.redraw();
      shell.afterRender(() => {
        for (const part of [".read .wrong", ".verdict"])
          shell.root.querySelector(part)?.scrollIntoView({ block: "nearest" });
      });
    });
  }
}

export const checkPanel: Panel<CheckNeeds> = {
  name: "check",
  title: ({ lang }) => panelText[lang].tabs.check,
  applies: ({ run }) => run.problem.training.classCount === undefined,
  render: (context) => context.own(Check).render(),
  marks: [
    answerLine((run) => {
      const { weights, matches = [] } = checks.get(run)?.result ?? {};
      // Weights for the data as it is have no place among standardised points.
      const isInOtherUnits =
        matches[0] && !matches[0].options.standardize && run.options.standardize;
      return isInOtherUnits ? undefined : weights;
    }),
  ],
};
