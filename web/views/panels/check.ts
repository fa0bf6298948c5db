import { html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { LabError } from "../../base/errors.js";
import type { Job } from "../../base/slices.js";
import type { Answer } from "../../engine/answer.js";
import { readingsOf } from "../../engine/claims.js";
import type { Conventions } from "../../engine/explain.js";
import { type Account, type LogOptions, readingLog } from "../../io/log/index.js";
import { swapped } from "../../model/edits.js";
import type { Run } from "../../model/run.js";
import type { Kept } from "../../model/store.js";
import { Task } from "../../model/task.js";
import { checkText } from "../../strings/check.js";
import { panelText } from "../../strings/panels.js";
import type { Needs } from "../context.js";
import { studentLine } from "../marks/student-line.js";
import { button, taskProgress, when } from "../widgets.js";
import { Cells } from "./check-cells.js";
import { columnMeanings } from "./check-columns.js";
import { ReadTable } from "./check-table.js";
import { type Checked, hidesAnswers, verdictOf } from "./check-verdict.js";
import type { Panel } from "./panel.js";

type CheckNeeds = Needs<
  "lab" | "run" | "setup" | "choices" | "sets" | "layout" | "practice" | "store"
>;

/** The latest check of each run. Other data or options make another run, which has none. */
const checks = new WeakMap<Run, Task<Checked>>();

/** The last weights are shown and drawn only where they are known to be the reader's own. */
function withOwnWeights(context: CheckNeeds, checked: Checked): Checked {
  const { doubt, answer, weights } = checked;
  const isGuess = doubt === "unread" || doubt === "readings";
  // A b that was not given is taken from the run that matches.
  const lacksB = (answer.b ?? answer.steps?.at(-1)?.b) === undefined;
  const tells = lacksB && weights?.b !== 0 && hidesAnswers(context);
  return isGuess || tells ? { ...checked, weights: undefined } : checked;
}

function* checkingText(context: CheckNeeds, text: string, corrections: LogOptions): Job<Checked> {
  const { lab, run, setup } = context;
  const { training } = run.problem;
  // A lifted feature has a weight too.
  const points = setup.options.lift?.length ? run.points : training;
  const log = yield* readingLog(text, points, {
    course: run.writing.course,
    threshold: run.notation.threshold,
    ...corrections,
  });
  const found = yield* lab.explainJob(training, log.answer, setup.options);
  const answer = { ...readingsOf(log.answer)[found.reading], library: log.answer.library };
  const account = log.accounts[found.reading];
  return withOwnWeights(context, { ...found, answer, account, unread: answer.unread ?? [] });
}

function* checkingTable(context: CheckNeeds, answer: Answer, { unread }: Cells): Job<Checked> {
  const { lab, run, setup } = context;
  const found = yield* lab.explainJob(run.problem.training, answer, setup.options);
  return withOwnWeights(context, { ...found, answer, unread });
}

/** Check my work: a student's numbers, how they were read, and the verdict on them. */
class Check {
  readonly #kept: Kept<string>;
  #typed: string;
  #corrections: LogOptions = {};
  #task?: Task<Checked>;
  #table?: ReadTable;
  /** How the text gave that table, for as long as the text stays as it is. */
  #account?: Account;
  /** An edited table that a new reading of the text has replaced. */
  #replaced?: ReadTable;

  constructor(private readonly context: CheckNeeds) {
    this.#kept = context.store.record("answer-to-check", v.string());
    this.#typed = this.#kept.value ?? "";
  }

  dispose(): void {
    this.#task?.cancel();
    checks.delete(this.context.run);
  }

  render(): TemplateResult {
    const { context } = this;
    const text = checkText[context.lang];
    const task = checks.get(context.run);
    // A check of another run has no Cancel on screen, and nobody waits for it.
    if (task !== this.#task) this.#task?.cancel();
    const { result, error } = task ?? {};
    const isCancelled = task && !task.running && !result && !error;
    const table = task || this.#table?.isEdited ? this.#table : undefined;
    const correct = (patch: LogOptions): void => this.#read({ ...this.#corrections, ...patch });
    const check = (): void => {
      this.#clear();
      this.#read({});
    };
    return html`<textarea class="answer" rows="4" wrap="off" aria-label=${text.label} placeholder=${text.example} spellcheck="false" .value=${this.#typed} @input=${this.#record}></textarea>
      <div class="row">
        ${button(text.check, check, { kind: "primary" })} ${taskProgress(context, task, text.searching)}
        ${when(this.#replaced?.cells.fits(context.run), () => button(text.restore, this.#restore, { kind: "chip" }))}
      </div>
      <div class="verdict stack ${table?.isAhead ? "outdated" : ""}" aria-live="polite">
        ${error instanceof LabError ? html`<p class="notice">${error.wording[context.lang]}</p>` : nothing}
        ${when(isCancelled, () => html`<p class="note">${text.cancelled}</p>`)}
        ${result && verdictOf(context, result, this.#show)}
      </div>
      ${table?.cells.fits(context.run) ? table.render(result?.verdict === "unclear") : nothing}
      ${task && this.#account && columnMeanings(context, this.#account, this.#corrections, correct)}`;
  }

  readonly #record = (event: Event): void => {
    this.#typed = (event.target as HTMLTextAreaElement).value;
    this.#kept.set(this.#typed || undefined);
    this.dispose();
    this.#account = undefined;
    this.context.shell.redraw();
  };

  /** Puts a run on screen, and judges the same text or table against it. */
  readonly #show = (run: Conventions, step: number): void => {
    const { sets, choices } = this.context;
    const gesture = {};
    if (run.swapped) sets.edit(swapped, gesture);
    choices.adopt(run.options, { position: { step, picks: [] }, gesture });
    if (this.#table?.isConfirmed || this.#table?.isEdited) this.#table.confirm();
    else this.#read(this.#corrections);
  };

  readonly #restore = (): void => {
    const table = this.#replaced;
    this.#replaced = undefined;
    this.dispose();
    this.#clear();
    this.#table = table;
    this.#refocus();
    table?.confirm();
  };

  /** For when the button that had the focus has gone. */
  #refocus(): void {
    const { shell } = this.context;
    shell.afterRender(() =>
      shell.root.querySelector<HTMLElement>(".answer + .row button")?.focus(),
    );
  }

  #clear(): void {
    this.#dropTable();
    this.#account = undefined;
  }

  #dropTable(): void {
    if (this.#table?.isEdited) this.#replaced = this.#table;
    this.#table = undefined;
  }

  #read(corrections: LogOptions): void {
    const { context } = this;
    this.#corrections = corrections;
    this.#dropTable();
    this.#start(checkingText(context, this.#typed, corrections), ({ answer, account }) => {
      const cells = new Cells(answer, account as Account, context.run);
      const judge = (given: Answer): void => this.#start(checkingTable(context, given, cells));
      [this.#table, this.#account] = [new ReadTable(context, cells, judge), account];
    });
  }

  #start(job: Job<Checked>, finished?: (checked: Checked) => void): void {
    const { run, shell, notices } = this.context;
    this.dispose();
    const task = new Task(job, shell.redraw);
    this.#task = task;
    checks.set(run, task);
    shell.redraw();
    void task.settled.then(() => {
      if (checks.get(this.context.run) !== task) return;
      const { result, error } = task;
      if (error && !(error instanceof LabError)) notices.report(error);
      if (!result && !error) this.#refocus();
      if (result) {
        finished?.(result);
        this.#table?.follow(result);
      }
      shell.redraw();
      // Where the reader is asked about the table, as much of it shows as the verdict leaves room for.
      const parts = [result?.verdict === "unclear" ? ".read" : ".read .wrong", ".verdict"];
      shell.afterRender(() => {
        for (const part of parts)
          shell.root.querySelector(part)?.scrollIntoView({ block: "nearest" });
      });
    });
  }
}

export const checkPanel: Panel<CheckNeeds> = {
  name: "check",
  title: ({ lang }) => panelText[lang].tabs.check,
  perceptronOnly: true,
  applies: ({ run }) => run.problem.training.classCount === undefined,
  render: (context) => context.own(Check).render(),
  marks: [studentLine((run) => checks.get(run)?.result)],
};
