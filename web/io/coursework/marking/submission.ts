// What one row hands in, by the columns that the instructor confirmed.
import type { Circumstances, Part } from "../../../engine/explain.js";
import type { Options } from "../../../engine/options.js";
import type { Layout, Quantity, Role } from "./columns.js";
import { cellText } from "./responses.js";

export interface Submission {
  /** The cells that say who the student is. */
  ids: string[];
  /** The answer, as one text for `readLog`. */
  text: string;
  known: Omit<Circumstances, "isOwnProblem">;
}

/** The name that each value has in a log, and the part that it belongs to. */
const quantities: Record<Quantity, { name: string; part: Part }> = {
  w: { name: "w", part: "weights" },
  w1: { name: "w1", part: "weights" },
  w2: { name: "w2", part: "weights" },
  b: { name: "b", part: "weights" },
  threshold: { name: "threshold", part: "weights" },
  alpha: { name: "α", part: "alpha" },
  updates: { name: "updates", part: "updates" },
};

export const isQuantity = (role: Role): role is Quantity => role in quantities;

/** All that a sheet asks for under these options, in its order. */
export function partsOfSheet({ form, kernel, bias = true }: Options): Part[] {
  const dual = form === "dual";
  const hasWeights = !kernel || bias === true;
  const parts = [dual && "gram", "table", dual && "alpha", hasWeights && "weights", "updates"];
  return parts.filter((part): part is Part => part !== false);
}

/** The parts that were asked for, and that none of these columns could hold. */
export function partsWithoutColumn(roles: readonly Role[], asked: readonly Part[]): Part[] {
  if (roles.includes("work")) return [];
  const held = roles.filter(isQuantity).map((role) => quantities[role].part);
  return asked.filter((part) => !held.includes(part));
}

/** A bare value gets its column's name. */
function named(quantity: Quantity, text: string): string {
  if (/[=＝:：]/.test(text)) return text;
  const needsBrackets = (quantity === "w" || quantity === "alpha") && !/[([（【]/.test(text);
  return `${quantities[quantity].name} = ${needsBrackets ? `(${text})` : text}`;
}

const endsMidway = /(?:[=+*−-]|[([][^()[\]\n]*)$/;

export function submissionOf(
  cells: readonly string[],
  { roles, isFromMoodle }: Layout,
  asked: readonly Part[],
): Submission {
  const under = (role: Role): string[] =>
    roles.flatMap((each, column) => (each === role && cellText(cells[column])) || []);
  const work = under("work").map((text) => (isFromMoodle ? text.replace(/ {3,}/g, "\n") : text));
  const wanted = roles.filter(isQuantity).filter((role) => asked.includes(quantities[role].part));
  const values = wanted.flatMap((role) => under(role).map((text) => named(role, text)));
  return {
    ids: under("student"),
    text: [...work, ...(values.length > 0 ? [`final: ${values.join(", ")}`] : [])].join("\n"),
    known: {
      asked: [...asked],
      leftEmpty: wanted.flatMap((role) => (under(role).length > 0 ? [] : quantities[role].part)),
      statesCount: under("updates").some((text) => /^\p{Nd}+$/u.test(text)),
      mayBeCutOff: work.some((text) => isFromMoodle || endsMidway.test(text)),
      joinsTables: work.filter((text) => text.includes("\n")).length > 1,
    },
  };
}
