// An answer, checked and made into the claims that cpp/homework/answer.hpp takes.

import type { Job } from "../base/slices.js";
import { partsOf } from "../base/written-number.js";
import type { Answer, Printed, PrintedWeights, Reading, Step } from "./answer.js";
import { answerError } from "./answer-errors.js";
import type * as native from "./generated/bindings.js";

const mostNumbers = 500_000;
export const mostReadings = 32;

const weightFields = ["w", "b", "alpha"];
const stepFields = [...weightFields, "point", "count", "pass", "skips"];
const readingFields = [
  ...weightFields,
  "updates",
  "iterations",
  "passes",
  "lastPoint",
  "converged",
  "gram",
  "steps",
  "unread",
  "guessed",
];

/** Undefined for no number. How far its digits let it be from the truth is for C++ to say. */
function claimOf(printed: unknown): native.Claim | undefined {
  const written = typeof printed === "object" ? undefined : partsOf(String(printed));
  if (!written) return undefined;
  const lastPlace = written.decimals ? written.exponent - written.decimals.length : undefined;
  return { value: Number(printed), lastPlace };
}

function list<Item>(field: string, items: Item[], length = items?.length): Item[] {
  if (typeof items !== "object" || !(items?.length >= 0))
    throw answerError("bad-answer", { field });
  if (items.length !== length) throw answerError("answer-length", { field, length });
  return Array.from(items);
}

function checkFields(part: unknown, name: string, allowed: string[]): void {
  const fields = Object(part) === part ? Object.keys(part as object) : [name];
  const field = fields.find((given) => !allowed.includes(given));
  if (field) throw answerError("bad-answer", { field });
}

function whole(field: string, given: unknown, end = Infinity): number | undefined {
  if (given == null) return undefined;
  const value = claimOf(given)?.value ?? NaN;
  if (!(Number.isInteger(value) && value >= 0 && value < end))
    throw answerError("bad-answer", { field });
  return value;
}

class Claims {
  #count = 0;

  constructor(
    private readonly dimensions: number,
    private readonly points: number,
  ) {}

  *of(reading: Reading): Job<native.Reading> {
    checkFields(reading, "alternatives", readingFields);
    const gram: native.Claim[][] = [];
    for (const row of reading.gram ? list("gram", reading.gram, this.points) : []) {
      gram.push(this.#vector("gram", row, this.points));
      yield 0;
    }
    const rows: native.LogRow[] = [];
    for (const step of list("steps", reading.steps ?? [])) {
      rows.push(this.#row(step));
      yield 0;
    }
    const result = {
      weights: this.#weights(reading),
      updates: whole("updates", reading.updates),
      iterations: whole("iterations", reading.iterations),
      passes: whole("passes", reading.passes),
      lastPoint: whole("lastPoint", reading.lastPoint),
      converged: Boolean(reading.converged),
    };
    const leavesUnread = list("unread", reading.unread ?? []).length > 0;
    const counts = [
      result.updates,
      result.iterations,
      result.passes,
      ...rows.map(({ point }) => point),
    ];
    if (this.#count === 0 && !leavesUnread && counts.every((count) => count === undefined)) {
      throw answerError("empty-answer");
    }
    return { rows, result, gram: gram.flat(), leavesUnread, isGuessed: Boolean(reading.guessed) };
  }

  #row(step: Step): native.LogRow {
    checkFields(step, "steps", stepFields);
    return {
      weights: this.#weights(step),
      point: whole("point", step.point, this.points),
      count: whole("count", step.count),
      pass: whole("pass", step.pass),
      skips: Boolean(step.skips),
    };
  }

  #weights({ w, b, alpha }: PrintedWeights): native.PrintedWeights {
    return {
      w: w == null ? [] : this.#vector("w", w, this.dimensions),
      b: b == null ? undefined : this.#claim("b", b),
      alpha: alpha == null ? [] : this.#vector("alpha", alpha, this.points),
    };
  }

  #vector(field: string, values: Printed[], length: number): native.Claim[] {
    return list(field, values, length).map((value) => this.#claim(field, value));
  }

  #claim(field: string, printed: Printed): native.Claim {
    const claim = claimOf(printed);
    if (!claim || !Number.isFinite(claim.value + 10 ** (claim.lastPlace ?? 0)))
      throw answerError("bad-answer", { field });
    if (++this.#count > mostNumbers) throw answerError("answer-too-large", { limit: mostNumbers });
    return claim;
  }
}

/** The likeliest first. */
export function readingsOf(answer: Answer): Reading[] {
  const { alternatives = [], library: _, ...likeliest } = Object(answer) as Answer;
  if (list("alternatives", alternatives).length >= mostReadings)
    throw answerError("bad-answer", { field: "alternatives" });
  return [likeliest, ...alternatives];
}

/** `dimensions` counts the lifted features too. */
export function claimsOf(
  reading: Reading,
  dimensions: number,
  points: number,
): Job<native.Reading> {
  return new Claims(dimensions, points).of(reading);
}
