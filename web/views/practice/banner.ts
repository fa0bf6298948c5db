import { html, type TemplateResult } from "lit";
import type { Language } from "../../base/language.js";
import type { ScormSession } from "../../io/coursework/scorm/session.js";
import type { PackagedTask } from "../../io/coursework/scorm/task.js";
import { courseworkText } from "../../strings/coursework.js";
import { button, when } from "../widgets.js";

function warning(words: string, more?: unknown): TemplateResult {
  return html`<p class="notice banner" role="alert">${words} ${more}</p>`;
}

/** Above a SCORM package: what is asked and how it is scored, or why it is not being recorded. */
export function packageBanner(
  task: PackagedTask,
  session: ScormSession | undefined,
  retry: () => void,
  lang: Language,
): TemplateResult {
  const text = courseworkText[lang];
  if (!session) return warning(text.noCourseSystem);
  const { standing, attempt } = session;
  const score = when(attempt.score > 0, () => html`<b>${text.score(attempt.score)}</b>`);
  const isLessons = task.kind === "lessons";

  switch (standing) {
    case "credit": {
      const asked = isLessons ? text.lessonsAsked(task.first, task.last) : text.practiceAsked;
      const isFinal = isLessons ? attempt.score === 100 : attempt.completed;
      return html`<p class="note banner">${isFinal ? text.complete : asked} ${score}</p>`;
    }
    case "browse":
    case "no-credit":
      return warning(text.unrecorded[standing], isLessons ? "" : text.otherProblem);
    case "review":
      return warning(text.unrecorded.review, score);
    case "offline":
    case "refused":
      return warning(text.unrecorded[standing], button(text.retry, retry));
    case "ended":
      return warning(text.unrecorded.ended);
  }
}
