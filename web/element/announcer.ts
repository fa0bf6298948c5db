import type { LabError } from "../base/errors.js";
import type { DescentState } from "../engine/descent.js";
import {
  asClassWeights,
  type ClassWeights,
  type Hyperplane,
  type State,
  type Weights,
} from "../engine/state.js";
import { beatCount, type Reading } from "../lessons/reading.js";
import type { Model } from "../model/model.js";
import type { PracticeResult } from "../model/practice-result.js";
import type { Run } from "../model/run.js";

/** The run's new place. `point` and `score` are those of the update that led there. */
interface UpdateDetail {
  /** Among several classes, a row and an entry for each. */
  w: (Weights | ClassWeights)["w"];
  b: (Weights | ClassWeights)["b"];
  updates: number;
  point?: number;
  score?: number;
}

/** Where the reader is in a lesson. Its number and its beat count from 1. */
interface LessonDetail {
  lesson: number;
  beat: number;
  beats: number;
  /** Whether it has been read to its end, or its task solved. */
  done: boolean;
  solved: boolean;
}

export interface LabEvents {
  "perceptron-lesson": CustomEvent<LessonDetail>;
  "perceptron-result": CustomEvent<PracticeResult>;
  "perceptron-update": CustomEvent<UpdateDetail>;
  "perceptron-finish": CustomEvent<State | State<ClassWeights> | DescentState>;
  "perceptron-error": CustomEvent<Pick<LabError, "code" | "message">>;
}

/** Tells the host page what has changed since it was last told. @internal */
export class Announcer {
  #last?: { run: Run; branch: number; updates: number; over: boolean; answers: number };
  #lastLesson?: string;
  readonly #reported = new WeakSet<object>();

  constructor(private readonly host: HTMLElement) {}

  /** Lets go of the run, and of its data with it. */
  forget(): void {
    this.#last = undefined;
  }

  fail(error: LabError): void {
    if (this.#reported.has(error)) return;
    this.#reported.add(error);
    this.#fire("perceptron-error", { code: error.code, message: error.message });
  }

  notice({ run, notices, motion, transport, sets, practice }: Model): void {
    for (const error of notices.all) this.fail(error);
    if (sets.blank) return;
    const last = this.#last;
    const { updates, classes } = run.now;
    const { w, b } = classes ? asClassWeights(classes as Hyperplane[]) : run.now;
    const { branch } = run;
    // The whole state is too much to report for each frame of a drag.
    const over = run.over && (transport.playing || !motion.moving);
    this.#last = { run, branch, updates, over, answers: practice.answers };

    const elsewhere = run !== last?.run || branch !== last.branch;
    if (last && (updates !== last.updates || (elsewhere && updates > 0))) {
      this.#fire("perceptron-update", {
        updates,
        point: run.moment?.point,
        score: run.moment?.score,
        w,
        b,
      });
    }
    if (over && (elsewhere || !last.over)) this.#fire("perceptron-finish", run.state);
    if (last && practice.answers > last.answers) this.#fire("perceptron-result", practice.result);
  }

  noticeLesson({ place, lesson, progress }: Reading): void {
    const detail = {
      ...place,
      beats: beatCount(lesson),
      done: progress.done.includes(place.lesson),
      solved: progress.solved.includes(place.lesson),
    };
    if (JSON.stringify(detail) !== this.#lastLesson) this.#fire("perceptron-lesson", detail);
    this.#lastLesson = JSON.stringify(detail);
  }

  #fire<Type extends keyof LabEvents>(type: Type, detail: LabEvents[Type]["detail"]): void {
    // After this turn, so that a listener which calls back finds everything settled.
    queueMicrotask(() =>
      this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  }
}
