// A course system that behaves as Moodle does with a SCORM 1.2 package, at its default settings.

/**
 * The API in the player's page. It uses nothing else in this file, so a browser can be given its text.
 * `post` throws if the server cannot be reached, and is false if the server refuses.
 */
export function playerApi(launched, post) {
  const [status, readOnly] = ["cmi.core.lesson_status", /student_id|lesson_mode|credit/];
  const sent = { ...launched };
  let values;
  const commit = () => {
    const changed = Object.entries(values).filter(([name, value]) => value !== sent[name]);
    // They count as sent before anything is known of their fate.
    Object.assign(sent, values);
    try {
      return post(Object.fromEntries(changed));
    } catch {
      // It falls back on a beacon, which has no answer.
      return true;
    }
  };
  const inSession =
    (action) =>
    (...given) =>
      String(values !== undefined && action(...given));
  return {
    LMSInitialize() {
      if (values) return "false";
      values = { ...sent, [status]: sent[status] ?? "not attempted" };
      return "true";
    },
    LMSGetValue: (name) => values?.[name] ?? "",
    LMSSetValue: inSession((name, value) => {
      if (readOnly.test(name)) return false;
      values[name] = value;
      return true;
    }),
    LMSCommit: inSession(commit),
    LMSFinish: inSession(() => {
      if (values[status] === "not attempted") values[status] = "completed";
      const stored = commit();
      values = undefined;
      return stored;
    }),
  };
}

/** The server: each learner's attempts, and the gradebook. */
export class Moodle {
  /** While set, it answers every commit with an error. */
  refusing = false;
  #attempts = new Map();

  attemptsOf(learner) {
    if (!this.#attempts.has(learner)) this.#attempts.set(learner, [{}]);
    return this.#attempts.get(learner);
  }

  /** `button` is "Enter", "Preview" or "New attempt". A preview shares the last attempt's values. */
  launch(learner, button = "Enter") {
    const attempts = this.attemptsOf(learner);
    const isOver = () => attempts.at(-1)["cmi.core.lesson_status"] === "completed";
    if (button === "New attempt" && isOver()) attempts.push({});
    const entered = isOver() ? "review" : "normal";
    const mode = button === "Preview" ? "browse" : entered;
    const values = {
      ...attempts.at(-1),
      "cmi.core.student_id": learner,
      "cmi.core.lesson_mode": mode,
      "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
    };
    return { attempt: attempts.length - 1, values };
  }

  /** Whatever the mode of the launch was. */
  store(learner, attempt, values) {
    if (!this.refusing) Object.assign(this.attemptsOf(learner)[attempt], values);
    return !this.refusing;
  }

  /** The last attempt's status, and the highest score. Any score makes a grade, as does completion. */
  record(learner) {
    const attempts = this.attemptsOf(learner);
    const scores = attempts.flatMap(
      (values) =>
        values["cmi.core.score.raw"] ?? (values["cmi.core.lesson_status"] === "completed" ? 0 : []),
    );
    return {
      status: attempts.at(-1)["cmi.core.lesson_status"],
      grade: scores.length > 0 ? Math.max(...scores) : undefined,
    };
  }
}
