import { LabError } from "../base/errors.js";

/** What the page has to tell the reader: refusals, and what could not be kept. */
export class Notices {
  #all: readonly LabError[] = [];
  #remarks: readonly LabError[] = [];
  /** The control that is being answered, and that which the refusals on show were answers to. */
  #asking?: string;
  #control?: string;

  constructor(private readonly changed: () => void) {}

  get all(): readonly LabError[] {
    return this.#all;
  }

  /** The control beside which `all` belongs, if there is one. */
  get control(): string | undefined {
    return this.#control;
  }

  /** What the last change did besides what was asked. Nothing went wrong, so the host is not told. */
  get remarks(): readonly LabError[] {
    return this.#remarks;
  }

  remark(words: LabError): void {
    this.#remarks = [...this.#remarks, words];
    this.changed();
  }

  /** Shows an expected failure. Anything else is a bug, and is thrown on. */
  readonly report = (error: unknown): void => {
    if (!(error instanceof LabError)) throw error;
    if (this.#control !== this.#asking) [this.#all, this.#control] = [[], this.#asking];
    if (this.#all.some(({ message }) => message === error.message)) return;
    this.#all = [...this.#all, error];
    this.changed();
  };

  /** Does something that may be refused, and says whether it was done. */
  attempt(action: () => void): boolean {
    try {
      action();
      this.changed();
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** Attempts what the reader has asked for, perhaps in a named control. A refusal replaces the last. */
  answer(action: () => void, control?: string): void {
    [this.#all, this.#asking] = [[], control];
    try {
      this.attempt(action);
    } finally {
      this.#asking = undefined;
    }
  }

  clear(): void {
    this.#all = this.#remarks = [];
    this.changed();
  }
}
