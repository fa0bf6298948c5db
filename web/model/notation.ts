import * as v from "valibot";
import { rowStyles } from "../courses/course.js";
import { type CourseName, courseNames } from "../courses/courses.js";
import { optionsObject } from "../engine/checked.js";
import { labelStyles, offsetStyles } from "../notation/notation.js";

/**
 * How a run is written down, as opposed to what it does. Each entry is a setting of the page and a
 * property of the element, and is linked, saved, undone and locked as the engine's options are.
 */
export interface Notation {
  course?: CourseName;
  labels?: (typeof labelStyles)[number];
  offset?: (typeof offsetStyles)[number];
  rows?: (typeof rowStyles)[number];
}

/** The ways of writing that a reader can set apart from their course's. */
export const writingNames = ["labels", "offset", "rows"] as const;

/** @internal */
export const notationSchema = optionsObject({
  course: v.picklist(courseNames),
  labels: v.picklist(labelStyles),
  offset: v.picklist(offsetStyles),
  rows: v.picklist(rowStyles),
} satisfies Record<keyof Notation, v.GenericSchema>);
