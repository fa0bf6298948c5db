import type { Example } from "./course.js";
import { courses } from "./courses.js";

type ExampleSet = Exclude<Example["data"], string> & { title: Example["name"] };

/** The examples that bring points of their own, by the name that the setting `data` takes. */
export const exampleSets: ReadonlyMap<string, ExampleSet> = new Map(
  Object.values(courses).flatMap(({ examples }) =>
    examples.flatMap(({ name: title, data }) =>
      typeof data === "string" ? [] : [[data.name, { ...data, title }]],
    ),
  ),
);

export const exampleNames = [...exampleSets.keys()];
