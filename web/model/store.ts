import * as v from "valibot";
import type { LabError } from "../base/errors.js";
import type { Translated } from "../base/language.js";
import { setText } from "../strings/sets.js";
import type { Snapshot } from "./snapshot.js";

/** One small piece of the reader's work. `value` follows what other tabs store. */
export interface Kept<Value> {
  /** Undefined if there is none, or none that fits the schema. */
  readonly value: Value | undefined;
  set(value: Value | undefined): void;
}

/** Something that the browser refused to store. */
export interface Unkept {
  name: Translated<string>;
  /** For a set, what to offer as a file instead. */
  snapshot?: Snapshot;
}

/** The same, with the reason. */
export interface Refused extends Unkept {
  cause: LabError;
}

const someWork = { en: setText.en.yourWork, zh: setText.zh.yourWork };

/** Records by key, and what could not be kept. Without `write`, as in an embed, they last as long as it does. */
export class Store {
  readonly #values = new Map<string, unknown>();
  readonly #unkept = new Map<string, Refused>();
  /** The failures that the reader has seen, and need not be told of again. */
  readonly #dismissed = new Set<string>();

  constructor(
    private readonly changed: () => void = () => {},
    private readonly write?: (key: string, value: unknown) => Promise<void>,
  ) {}

  get keys(): string[] {
    return [...this.#values.keys()];
  }

  /** Whether records outlast this visit. */
  get lasts(): boolean {
    return this.write !== undefined;
  }

  get unkept(): Refused[] {
    return [...this.#unkept].filter(([key]) => !this.#dismissed.has(key)).map(([, what]) => what);
  }

  /** `name` completes "This browser could not keep …". */
  record<Schema extends v.GenericSchema>(
    key: string,
    schema: Schema,
    name: Translated<string> = someWork,
  ): Kept<v.InferOutput<Schema>> {
    const read = (): v.InferOutput<Schema> | undefined => {
      const { success, output } = v.safeParse(schema, this.get(key));
      return success ? output : undefined;
    };
    return {
      get value() {
        return read();
      },
      set: (value) => this.set(key, value, { name }),
    };
  }

  get(key: string): unknown {
    return this.#values.get(key);
  }

  /** Undefined removes the record. */
  set(key: string, value: unknown, what: Unkept): void {
    this.receive(key, value);
    if (this.write) this.track(key, what, this.write(key, value));
  }

  /** Whether the last write under this key failed. */
  lacks(key: string): boolean {
    return this.#unkept.has(key);
  }

  /** After the browser's storage was cleared, writes the records that it lacks. */
  writeAgain(stored: readonly string[]): void {
    for (const [key, value] of this.#values) {
      if (!stored.includes(key)) this.set(key, value, { name: someWork });
    }
  }

  /** Takes a value that is stored already. */
  receive(key: string, value: unknown): void {
    if (value === undefined) this.#values.delete(key);
    else this.#values.set(key, value);
    this.changed();
  }

  /** Tells the reader if a write fails, until a later one under the same key succeeds. */
  async track(key: string, what: Unkept, writing: Promise<void>): Promise<boolean> {
    try {
      await writing;
      this.#dismissed.delete(key);
      if (this.#unkept.delete(key)) this.changed();
      return true;
    } catch (cause) {
      this.#unkept.set(key, { ...what, cause: cause as LabError });
      this.changed();
      return false;
    }
  }

  dismiss(): void {
    for (const key of this.#unkept.keys()) this.#dismissed.add(key);
    this.changed();
  }
}
