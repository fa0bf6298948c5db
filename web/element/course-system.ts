import type { TemplateResult } from "lit";
import type { Language } from "../base/language.js";
import type { Marks } from "../io/coursework/scorm/attempt.js";
import { ScormSession } from "../io/coursework/scorm/session.js";
import { type PackagedTask, taskFrom } from "../io/coursework/scorm/task.js";
import { paperOptions } from "../io/coursework/terms.js";
import { lessons } from "../lessons/lessons.js";
import { lessonMarks, progressIn } from "../lessons/progress.js";
import { exerciseSource } from "../model/exercise.js";
import { scoreOf } from "../model/practice-result.js";
import { openingSnapshot } from "../model/snapshot.js";
import type { Store } from "../model/store.js";
import type { Context } from "../views/context.js";
import { Lessons } from "../views/lessons/lessons.js";
import { packageBanner } from "../views/practice/banner.js";

/**
 * The element in a SCORM package. The course system holds the learner's work, and the browser's
 * database none of it, since the next person at this computer is another learner.
 */
export class CourseSystem {
  readonly #task: PackagedTask;
  readonly #session = ScormSession.begin(window);

  /** Begins the session, and takes up its attempt's work and exercise. */
  constructor(
    host: Element,
    private readonly store: Store,
    private readonly redraw: () => void,
  ) {
    this.#task = taskFrom(host.getAttribute("scorm") ?? "");
    const session = this.#session;
    if (!session) return;
    this.#takeUp(session);
    this.#followPage(session);
    if (this.#task.kind === "exercise") host.setAttribute("student", String(session.attempt.seed));
  }

  /** Goes back to the beat that the learner left. Practice resumes by itself. */
  resume(context: Context): void {
    const { last } = progressIn(this.store).value;
    if (last && lessons[last.lesson - 1]) context.own(Lessons).reading.show(last);
    if (this.#task.kind === "shown" && this.#session?.isTrial) {
      // The package's own data is the graded problem, so an exercise stands in for it.
      const options = paperOptions(context.setup.options);
      const source = exerciseSource(this.#session.attempt.seed, options);
      context.work.open({ ...openingSnapshot, source, options, notation: context.setup.notation });
    }
  }

  /** Reports whatever has changed. */
  notice(context: Context): void {
    const { store } = this;
    const records = Object.fromEntries(store.keys.map((key) => [key, store.get(key)]));
    this.#session?.report(this.#marks(context), records);
  }

  banner(lang: Language): TemplateResult {
    return packageBanner(this.#task, this.#session, this.#retry, lang);
  }

  #marks({ practice }: Context): Marks {
    const task = this.#task;
    return task.kind === "lessons"
      ? lessonMarks(progressIn(this.store).value, task.first, task.last)
      : { completed: practice.result.solved, score: scoreOf(practice.result) };
  }

  #takeUp({ attempt }: ScormSession): void {
    for (const [key, value] of Object.entries(attempt.records)) this.store.receive(key, value);
  }

  #followPage(session: ScormSession): void {
    // A page that the browser keeps for Back may go on, and a finished session cannot.
    addEventListener("pagehide", ({ persisted }) => persisted || session.finish());
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) session.catchUp();
      this.#takeUp(session);
      this.redraw();
    });
    addEventListener("offline", this.redraw);
    // From a hidden page Moodle sends in no fixed order, and reports no failure.
    for (const type of ["online", "visibilitychange"])
      addEventListener(type, () => document.hidden || this.#retry());
  }

  readonly #retry = (): void => {
    this.#session?.retry();
    this.redraw();
  };
}
