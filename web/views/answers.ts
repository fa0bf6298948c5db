import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LabError } from "../base/errors.js";
import type { Needs } from "./context.js";

export interface Feedback {
  right: boolean;
  /** Called when drawn, so that it follows a change of language. */
  words(): unknown;
  /** Whether what was judged is still as it was, where that is more than the typing. */
  stands?(): boolean;
}

/** What a reader types in answer to a question, kept as typed until it is judged. */
export class Answers {
  #typed: Record<string, string> = {};
  #feedback?: Feedback;

  constructor(
    private readonly context: Needs,
    private readonly judge: () => Feedback,
  ) {}

  text(name: string): string {
    return this.#typed[name] ?? "";
  }

  clear(feedback?: Feedback): void {
    this.#typed = {};
    this.#feedback = feedback;
  }

  /** Text that cannot be read is feedback too. */
  readonly submit = (): void => {
    try {
      this.#feedback = this.judge();
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      const { wording } = error;
      this.#feedback = { right: false, words: () => wording[this.context.lang] };
    }
    this.context.shell.redraw();
  };

  /** Enter submits. There is no form, because a sandboxed frame would block it. */
  field(name: string, label: string, caption: unknown = label, wide = false): TemplateResult {
    const entered = (event: KeyboardEvent): unknown =>
      event.key === "Enter" && !event.isComposing && this.submit();
    return html`<label><span>${caption}</span>
      <input type="text" class=${wide ? "wide" : nothing} aria-label=${label} autocomplete="off" .value=${live(this.text(name))} @input=${this.#record(name)} @keydown=${entered}>
    </label>`;
  }

  area(name: string, label: string, rows: number, placeholder = ""): TemplateResult {
    return html`<textarea aria-label=${label} rows=${rows} placeholder=${placeholder} spellcheck="false" .value=${live(this.text(name))} @input=${this.#record(name)}></textarea>`;
  }

  feedback(): TemplateResult {
    const feedback = this.#feedback?.stands?.() === false ? undefined : this.#feedback;
    return html`<div aria-live="polite">${feedback && html`<p class="notice ${feedback.right ? "right" : ""}">${feedback.words()}</p>`}</div>`;
  }

  #record(name: string): (event: Event) => void {
    return (event) => {
      this.#typed[name] = (event.target as HTMLInputElement).value;
      // What was wrong helps with the next try, but "Right" would now be of another answer.
      if (!this.#feedback?.right) return;
      this.#feedback = undefined;
      this.context.shell.redraw();
    };
  }
}
