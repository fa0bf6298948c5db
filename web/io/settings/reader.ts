import type * as v from "valibot";
import { defined } from "../../base/objects.js";
import { pageError } from "../../strings/page-errors.js";
import { typedNumber } from "../typed.js";
import { examplesOf, isInexact, nameFrom, namesFrom, valueFrom } from "./values.js";

/** Names and their texts, from a URL or an element's attributes. */
export type Settings = Readonly<Partial<Record<string, string>>>;

type Fields<Entries extends v.ObjectEntries> = {
  [Name in keyof Entries]?: v.InferOutput<Entries[Name]>;
};

/** Reads settings one at a time. A bad one is reported, and reads as if it were left out. */
export class SettingsReader {
  constructor(
    private readonly settings: Settings,
    readonly report: (error: unknown) => void,
  ) {}

  /** For a second look at settings whose faults are reported elsewhere. */
  quietly(): SettingsReader {
    return new SettingsReader(this.settings, () => {});
  }

  /** `parse` returns undefined, or throws, for text that it does not understand. */
  read<Value>(
    name: string,
    parse: (text: string) => Value | undefined,
    takes?: string,
  ): Value | undefined {
    const text = this.settings[name]?.trim();
    if (text === undefined) return undefined;
    try {
      const value = parse(text);
      if (value !== undefined) return value;
    } catch (error) {
      // Any failure is reported below, under the setting's name.
      if (isInexact(error)) this.report(error);
    }
    this.report(pageError("bad-setting", { name, value: text.slice(0, 40), takes }));
    return undefined;
  }

  choice<Name extends string>(name: string, among: readonly Name[]): Name | undefined {
    return this.read(name, (text) => nameFrom(text, among), among.join(", "));
  }

  list<Name extends string>(name: string, among: readonly Name[]): Name[] | undefined {
    return this.read(name, (text) => namesFrom(text, among), among.join(", "));
  }

  number(name: string, low = -Infinity, high = Infinity): number | undefined {
    const takes = high < Infinity ? `${low} … ${high}` : undefined;
    return this.read(name, (text) => within(typedNumber(text), low, high), takes);
  }

  whole(name: string, low = 0, high = Number.MAX_SAFE_INTEGER): number | undefined {
    const parse = (text: string): number | undefined =>
      Number.isInteger(typedNumber(text)) ? within(typedNumber(text), low, high) : undefined;
    return this.read(name, parse, `${low}, ${low + 1}, …${high < 1e9 ? ` ${high}` : ""}`);
  }

  /** Each setting that a table of schemas declares. */
  fields<Entries extends v.ObjectEntries>(entries: Entries): Fields<Entries> {
    const values = Object.entries(entries).map(([name, schema]) => [
      name,
      this.read(name, (text) => valueFrom(text, schema), examplesOf(schema).join(", ")),
    ]);
    return defined(Object.fromEntries(values));
  }
}

function within(value: number, low: number, high: number): number | undefined {
  return value >= low && value <= high ? value : undefined;
}
