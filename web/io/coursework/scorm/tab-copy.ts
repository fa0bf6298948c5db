import { type Attempt, best } from "./attempt.js";

/**
 * A learner's attempts as this tab last knew them, until it is closed. The course system may hand
 * over less: an answer was lost on the way, or Back replayed its page with the values of the launch.
 */
export class TabCopy {
  /** `key` names the package and the learner. */
  constructor(
    private readonly window: Window,
    private readonly key: string,
  ) {}

  get attempts(): Attempt[] {
    try {
      return JSON.parse(this.window.sessionStorage.getItem(this.key) ?? "[]");
    } catch {
      return [];
    }
  }

  latest(given: Attempt): Attempt {
    const kept = this.attempts.find(({ seed }) => seed === given.seed);
    return kept && kept.revision >= given.revision ? { ...kept, ...best(kept, given) } : given;
  }

  keep(attempt: Attempt): void {
    const others = this.attempts.filter(({ seed }) => seed !== attempt.seed);
    try {
      this.window.sessionStorage.setItem(this.key, JSON.stringify([...others, attempt]));
    } catch {
      // Where the browser stores nothing, the course system's copy is the only one.
    }
  }
}
