// An assignment as the instructor keeps it, in the browser or in a file: docs/coursework.md.
import * as v from "valibot";
import { index, number, optionsObject } from "../../engine/checked.js";
import { notationSchema } from "../../model/notation.js";
import { optionSchemas } from "../../model/options.js";
import { courseworkError } from "../../strings/coursework.js";
import type { ListChoices } from "./class-list.js";
import { type Homework, longestName } from "./homework.js";
import { mostMarks, questionKinds } from "./questions/questions.js";

export interface Assignment extends Homework {
  classList: ListChoices & { text: string };
  /** Where students find the page. */
  address?: string;
  /** Once it is, what its identity depends on is fixed. */
  isGivenOut: boolean;
}

// Instructors keep these for good, so a change needs a new version and a migration.
const format = "perceptron-lab-assignment";
const version = 1;

const mostAssignmentBytes = 5_000_000;

/** Only the web: the address is printed, and followed by a whole class. */
export const isAddress = (text: string): boolean => /^https?:\/\/[^\s/?#]+[^\s?#]*$/.test(text);

const schema = v.object({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(longestName)),
  options: optionsObject(optionSchemas),
  notation: notationSchema,
  questions: v.pipe(
    v.array(
      v.object({
        kind: v.picklist(questionKinds),
        worth: v.pipe(number, v.minValue(0), v.maxValue(mostMarks)),
      }),
    ),
    v.check((all) => all.length > 0 && new Set(all.map(({ kind }) => kind)).size === all.length),
  ),
  points: v.optional(v.object({ x: v.array(v.array(number)), y: v.array(v.picklist([1, -1])) })),
  classList: v.object({
    text: v.string(),
    hasHeader: v.optional(v.boolean()),
    id: v.optional(v.union([index, v.literal("line")])),
  }),
  address: v.optional(v.pipe(v.string(), v.check(isAddress))),
  isGivenOut: v.boolean(),
});

export function savedAssignment(assignment: Assignment): object {
  return { format, version, ...assignment };
}

export function assignmentOf(saved: unknown): Assignment {
  if (!v.is(v.object({ format: v.literal(format), version: index }), saved))
    throw courseworkError("not-an-assignment");
  if (saved.version > version) throw courseworkError("newer-assignment");
  const { success, output, issues } = v.safeParse(schema, saved, { abortEarly: true });
  if (!success)
    throw courseworkError("damaged-assignment", { part: v.getDotPath(issues[0]) ?? "" });
  return output as Assignment;
}

export async function readAssignment(file: Blob): Promise<Assignment> {
  if (file.size > mostAssignmentBytes) throw courseworkError("not-an-assignment");
  return assignmentOf(await new Response(file).json().catch(() => undefined));
}
