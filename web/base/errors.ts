import type { Translated } from "./language.js";

/** An expected failure. `code` is stable, `message` is English, `wording` has both languages. */
export class LabError extends Error {
  override readonly name = "LabError";

  constructor(
    readonly code: string,
    readonly details: object,
    readonly wording: Translated<string>,
  ) {
    super(wording.en);
  }
}

type Wordings = Record<string, (details: never) => string>;

type ErrorFactory<Table extends Wordings> = <Code extends keyof Table & string>(
  code: Code,
  ...details: Parameters<Table[Code]>
) => LabError;

/** Turns a table of messages, keyed by code, into a function that makes the errors. */
export function errorsFrom<Table extends Wordings>(table: Translated<Table>): ErrorFactory<Table> {
  return (code, ...[details]) => {
    const word = (messages: Table): string => (messages[code] as Table[string])(details as never);
    return new LabError(code, details ?? {}, { en: word(table.en), zh: word(table.zh) });
  };
}

/** What an action returns, or its expected failure. Anything else is a bug, and is thrown on. */
export function resultOf<Result>(action: () => Result): Result | LabError {
  try {
    return action();
  } catch (error) {
    if (error instanceof LabError) return error;
    throw error;
  }
}
