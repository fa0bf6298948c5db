import type * as native from "./generated/bindings.js";
import { Trainer } from "./trainer.js";

export type { Attempt, Judgement, NextUpdate } from "./generated/bindings.js";

export type Slip = NonNullable<native.Judgement["slip"]>;

/** A trainer that judges a student's next update (cpp/homework/practice.hpp), and then has made it. */
export class Examiner extends Trainer {
  judge(attempt: native.Attempt, keepsOrder: boolean): native.Judgement {
    return this.ask((run) => run.judgeAttempt(attempt, keepsOrder));
  }

  nextUpdate(): native.NextUpdate {
    return this.ask((run) => run.nextUpdate());
  }

  /** The first wrong entry, counted row by row from 0. */
  firstWrongInGram(given: number[]): number | undefined {
    return this.ask((run) => run.firstWrongInGram(given));
  }
}
