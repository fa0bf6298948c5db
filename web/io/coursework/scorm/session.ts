// The lab's side of the SCORM 1.2 run-time environment.
import { dequal } from "dequal";
import {
  type Attempt,
  best,
  type Marks,
  newWork,
  noMarks,
  type Records,
  workFrom,
  workText,
} from "./attempt.js";
import { cameFromHistory, findHost, type Host, type ScormApi } from "./host.js";
import { TabCopy } from "./tab-copy.js";

/** Why the package was launched. Only a launch for credit records anything. */
type Purpose = "credit" | "browse" | "review" | "no-credit";

/** Why the latest work may not have reached the course system. */
type Trouble = "offline" | "refused";

export type Standing = Purpose | Trouble | "ended";

/** All that SCORM 1.2 promises to keep of `cmi.suspend_data`. */
export const longestWork = 4096;

/** As a CMITimespan: hours, minutes and seconds. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** Some systems answer with a boolean, against the standard. */
const succeeded = (answer: string): boolean => String(answer) === "true";

function purposeOf(mode: string, credit: string): Purpose {
  if (mode === "browse" || mode === "review") return mode;
  return credit === "no-credit" ? credit : "credit";
}

/** One learner's visit, from the launch until the page is left. */
export class ScormSession {
  readonly #window: Window;
  readonly #api: ScormApi;
  readonly #copy: TabCopy;
  readonly #purpose: Purpose;
  readonly #began = Date.now();
  #attempt: Attempt;
  #trouble?: Trouble;
  #ended: boolean;

  /** Undefined if there is no course system, or it will not begin a session. */
  static begin(window: Window): ScormSession | undefined {
    const host = findHost(window);
    return host && succeeded(host.API.LMSInitialize(""))
      ? new ScormSession(window, host)
      : undefined;
  }

  private constructor(window: Window, host: Host) {
    this.#window = window;
    this.#api = host.API;
    const learner = this.#get("cmi.core.student_id");
    this.#copy = new TabCopy(window, `perceptron-lab ${window.location.pathname} ${learner}`);
    this.#purpose = purposeOf(this.#get("cmi.core.lesson_mode"), this.#get("cmi.core.credit"));

    const replayed = cameFromHistory(host);
    const saved = workFrom(this.#get("cmi.suspend_data"), learner);
    // The replay of a first launch has no work, and is of an attempt that this tab has seen.
    const candidates = replayed && !saved ? this.#copy.attempts : [];
    // With two of those, a guess could write one attempt's work over the other's.
    this.#ended = candidates.length > 1;
    const work = saved ?? candidates[0] ?? newWork();
    this.#attempt = this.isTrial ? { ...newWork(), ...noMarks } : { ...work, ...this.#savedMarks };

    this.catchUp();
    // Moodle completes an attempt that is finished with no status. A replayed page's is out of date.
    if (this.#purpose !== "credit" && this.#lacksStatus && !replayed)
      this.#commit({ "cmi.core.lesson_status": "browsed" });
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  /** Whether this is a look at the package, which must give nothing of the attempt away. */
  get isTrial(): boolean {
    return this.#purpose === "browse" || this.#purpose === "no-credit";
  }

  get standing(): Standing {
    if (this.#purpose !== "credit") return this.#purpose;
    if (this.#ended) return "ended";
    return this.#window.navigator.onLine ? (this.#trouble ?? "credit") : "offline";
  }

  /** Sends whatever has changed at once, since browsers drop what is sent while a page closes. */
  report(marks: Marks, records: Records): void {
    const before = this.#attempt;
    const after = { ...before, ...best(before, marks), records };
    if (this.#purpose !== "credit" || dequal(after, before)) return;
    this.#attempt = { ...after, revision: before.revision + 1 };
    this.#send();
  }

  /** Takes up what another page of this tab has done since, and sends it. */
  catchUp(): void {
    if (this.#purpose !== "credit") return;
    this.#attempt = this.#copy.latest(this.#attempt);
    this.#send();
  }

  retry(): void {
    if (this.#trouble) this.#send();
  }

  finish(): void {
    if (this.#ended || this.#lacksStatus) return;
    this.retry();
    if (this.#purpose === "credit")
      this.#commit({ "cmi.core.session_time": timespan(Date.now() - this.#began) });
    this.#api.LMSFinish("");
    this.#ended = true;
  }

  get #lacksStatus(): boolean {
    return /^(?:not attempted)?$/.test(this.#get("cmi.core.lesson_status"));
  }

  get #savedMarks(): Marks {
    return {
      completed: /^(?:completed|passed)$/.test(this.#get("cmi.core.lesson_status")),
      score: Number(this.#get("cmi.core.score.raw")) || 0,
    };
  }

  #send(): void {
    if (this.#ended) return;
    const attempt = this.#attempt;
    const work = workText(attempt);
    this.#copy.keep(attempt);
    // Moodle sends a value once, whether or not it arrives, and again only after it has changed.
    if (this.#trouble) this.#store({ completed: false, score: attempt.score - 1 }, `${work} `);
    const stored = this.#store(attempt, work);
    // Offline, Moodle still answers that all is well.
    if (!this.#window.navigator.onLine) this.#trouble = "offline";
    else this.#trouble = stored ? undefined : "refused";
  }

  #store({ completed, score }: Marks, work: string): boolean {
    const fits = work.length <= longestWork;
    const stored = this.#commit({
      ...(fits && { "cmi.suspend_data": work }),
      // Any score is a grade, 0 included.
      ...(score > 0 && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(score),
      }),
      "cmi.core.lesson_status": completed ? "completed" : "incomplete",
      "cmi.core.exit": "suspend",
    });
    return stored && fits;
  }

  #get(name: string): string {
    return String(this.#api.LMSGetValue(name) ?? "");
  }

  #commit(values: Record<string, string>): boolean {
    const answers = Object.entries(values).map(([name, value]) =>
      this.#api.LMSSetValue(name, value),
    );
    return [...answers, this.#api.LMSCommit("")].every(succeeded);
  }
}
