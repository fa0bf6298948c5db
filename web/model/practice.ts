import * as v from "valibot";
import { hash } from "../base/hash.js";
import { index } from "../engine/checked.js";
import type { Attempt, Examiner, Judgement, NextUpdate } from "../engine/practice.js";
import { practiceText } from "../strings/practice.js";
import type { Current } from "./current.js";
import type { Layout } from "./layout.js";
import type { PracticeResult } from "./practice-result.js";
import type { OwnPick, Position } from "./run.js";
import type { Kept, Store } from "./store.js";
import type { Transport } from "./transport.js";
import type { Work } from "./work.js";

const progressSchema = v.object({
  /** The updates that have been worked out, and those of them that were made out of turn. */
  step: index,
  picks: v.array(v.tuple([index, index])),
  gramKnown: v.boolean(),
  /** How many hints have been taken on the question that is open. */
  hinted: index,
  wrongAnswers: index,
  hints: index,
});

type Progress = v.InferOutput<typeof progressSchema>;

const untouched: Progress = {
  step: 0,
  picks: [],
  gramKnown: false,
  hinted: 0,
  wrongAnswers: 0,
  hints: 0,
};

/** A larger Gram matrix is not worth asking for by hand. */
const mostGramPoints = 8;

const samePick = (one: OwnPick, other?: OwnPick): boolean => String(one) === String(other);

interface Parts {
  current: Current;
  layout: Layout;
  transport: Transport;
  work: Work;
  store: Store;
}

/** The student works out each update before seeing it. Each problem's progress is kept. */
export class Practice {
  #answers = 0;
  /** The last answer, if it was wrong, with the question that it was given to. */
  #lastWrong?: string;

  constructor(private readonly parts: Parts) {}

  /** Practice is for two classes. */
  get applies(): boolean {
    return this.parts.current.run.points.classCount === undefined;
  }

  /** Whether only the point that the order picks will do. */
  get keepsOrder(): boolean {
    return this.parts.layout.locks("order");
  }

  get choosesPoint(): boolean {
    return this.parts.current.run.picksOne;
  }

  get hasGram(): boolean {
    const { options, size } = this.parts.current.run;
    return options.form === "dual" && size <= mostGramPoints && options.kernel?.type !== "rbf";
  }

  get question(): "gram" | "update" | "none" {
    if (this.hasGram && !this.#progress.gramKnown) return "gram";
    return this.parts.current.run.over ? "none" : "update";
  }

  /** The hints on the open question: first its point, where one is chosen, and then its step. */
  get hints(): ("gram" | "point" | "step")[] {
    return this.#allHints.slice(0, this.#progress.hinted);
  }

  get canHint(): boolean {
    return this.#progress.hinted < this.#allHints.length;
  }

  get result(): PracticeResult {
    const { source } = this.parts.current.setup;
    const { wrongAnswers, hints } = this.#progress;
    const dataSeed = source.kind === "generated" ? (source.recipe.seed ?? 1) : undefined;
    return { dataSeed, solved: this.question === "none", wrongAnswers, hints };
  }

  /** Counts the answers and hints of this visit, each of which is a result to announce. */
  get answers(): number {
    return this.#answers;
  }

  /** Tells one problem from another, whatever its notation or its source. */
  get problem(): string {
    const { run } = this.parts.current;
    const { keep: _, ...options } = run.options;
    return run.memo.of("problem", [this.keepsOrder], () => {
      const { x, y } = run.problem.training;
      const asked = [x.join(), y.join(), Object.entries(options).sort(), this.keepsOrder];
      return hash(JSON.stringify(asked)).toString(36);
    });
  }

  /** Where a cyclic order goes on from: its start, or the point after the last update's. */
  get nextVisit(): number {
    const { trace, options, size } = this.parts.current.run;
    const { step } = this.#progress;
    const [last] = trace.at(step).points;
    return last === undefined ? options.start : (last + 1) % size;
  }

  /** What the order does next. It is an answer, so only a hint may show it. */
  get next(): NextUpdate {
    const { run } = this.parts.current;
    return run.memo.of("next", [run.now], () => this.#examine((examiner) => examiner.nextUpdate()));
  }

  /** Puts the run where the student's own work has brought it, whatever else has moved it. */
  settle(): void {
    const { layout, work, transport } = this.parts;
    if (!layout.practising) return;
    const { step, picks } = this.#progress;
    const position: Position = { step, picks };
    const shown = work.snapshot.position;
    const agree = shown.picks.every((pick, at) => samePick(pick, picks[at]));
    if (!agree) work.change({}, { position });
    else if (shown.step !== step || shown.picks.length < picks.length) transport.reach(position);
    else if (transport.playing) transport.stop();
  }

  /** Gives the first wrong entry, row by row from 0. */
  answerGram(entries: number[]): number | undefined {
    const wrong = this.#examine((examiner) => examiner.firstWrongInGram(entries));
    this.#answered(entries, wrong === undefined && { gramKnown: true });
    return wrong;
  }

  /** A wrong answer if this point is not one to update on, whatever the numbers; otherwise nothing. */
  refusePoint(point: number): Judgement | undefined {
    const attempt = { point, after: { vector: [], b: 0 } };
    const judgement = this.#examine((examiner) => examiner.judge(attempt, this.keepsOrder));
    if (judgement.slip !== "not-mistake" && judgement.slip !== "out-of-turn") return undefined;
    this.#answered(point, false);
    return judgement;
  }

  answerUpdate(attempt: Attempt): Judgement {
    const judgement = this.#examine((examiner) => examiner.judge(attempt, this.keepsOrder));
    const { step, picks } = this.#progress;
    const own: OwnPick[] = judgement.inTurn ? [] : [[step, attempt.point]];
    this.#answered(attempt, !judgement.slip && { step: step + 1, picks: [...picks, ...own] });
    return judgement;
  }

  hint(): void {
    if (!this.canHint) return;
    const { hinted, hints } = this.#progress;
    this.#answers++;
    this.#keep({ hinted: hinted + 1, hints: hints + 1 });
  }

  /** Takes the last update back. */
  back(): void {
    this.#rewind(Math.max(this.#progress.step - 1, 0));
  }

  /** Starts again. Wrong answers and hints still count, unless it was solved and is not set work. */
  reset(): void {
    if (this.result.solved && !this.keepsOrder) this.#keep(untouched);
    else this.#rewind(0);
  }

  get #allHints(): Practice["hints"] {
    if (this.question !== "update") return this.question === "gram" ? ["gram"] : [];
    return this.choosesPoint ? ["point", "step"] : ["step"];
  }

  get #record(): Kept<Progress> {
    const name = { en: practiceText.en.yourWork, zh: practiceText.zh.yourWork };
    return this.parts.store.record(`practice:${this.problem}`, progressSchema, name);
  }

  get #progress(): Progress {
    return this.#record.value ?? untouched;
  }

  #keep(change: Partial<Progress>): void {
    this.#record.set({ ...this.#progress, ...change });
    this.settle();
  }

  /** A wrong answer that is handed in again unchanged, as by a held key, is still one answer. */
  #answered(answer: unknown, advance: Partial<Progress> | false): void {
    const given = JSON.stringify([this.problem, this.#progress.step, answer]);
    if (!advance && given === this.#lastWrong) return;
    this.#lastWrong = advance ? undefined : given;
    this.#answers++;
    this.#keep(
      advance ? { ...advance, hinted: 0 } : { wrongAnswers: this.#progress.wrongAnswers + 1 },
    );
  }

  #rewind(step: number): void {
    const picks = this.#progress.picks.filter(([update]) => update < step);
    this.#keep({ step, picks, hinted: 0 });
  }

  /** On a second trainer, so that the one on screen gives nothing away. */
  #examine<Result>(ask: (examiner: Examiner) => Result): Result {
    const { lab, run, setup } = this.parts.current;
    const { step, picks } = this.#progress;
    const examiner = lab.examiner(run.problem.training, setup.options);
    try {
      for (const [update, point] of picks) {
        examiner.seek(update);
        examiner.step(point);
      }
      examiner.seek(step);
      return ask(examiner);
    } finally {
      examiner.dispose();
    }
  }
}
