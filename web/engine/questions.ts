// Homework questions: cpp/questions/question.hpp.
import { checkedData, type Points } from "./data.js";
import type { HomeworkQuestion, MainModule, Marks, TableStyle } from "./generated/bindings.js";
import type { Native } from "./native.js";
import { checkedOptions, type Options } from "./options.js";

export type { Lapse, Marks } from "./generated/bindings.js";

export type QuestionKind = Parameters<MainModule["pose"]>[0];

/** A question of an assignment, and the marks that it carries. */
export interface Asked {
  kind: QuestionKind;
  worth: number;
}

/** The boxes of an answer, in the engine's order and convention. NaN is a blank. */
export type Cells = number[];

/** All that decides a student's problem. Without `points`, they are drawn from the seed. */
export interface Setting {
  kind: QuestionKind;
  points?: Points;
  seed: number;
  options: Options;
  style: TableStyle;
}

export interface Posed {
  points: Points;
  given: number[];
  key: Cells;
}

export class Questions {
  constructor(private readonly engine: Native) {}

  pose(setting: Setting): Posed {
    return this.#with(setting, (question) => ({
      points: question.points(),
      given: question.given(),
      key: question.key(),
    }));
  }

  judge(setting: Setting, answer: Cells): Marks {
    return this.#with(setting, (question) => question.judge(answer));
  }

  #with<Result>(setting: Setting, use: (question: HomeworkQuestion) => Result): Result {
    const { kind, points, seed, style } = setting;
    const [data, options] = [points && checkedData(points), checkedOptions(setting.options)];
    const question = this.engine.call((module) =>
      module.pose(kind, data, seed, options, style),
    ) as HomeworkQuestion;
    try {
      return this.engine.call(() => use(question));
    } finally {
      question.delete();
    }
  }
}
