import { readFileSync } from "node:fs";
import { courses } from "../../../web/courses/courses.js";
import { load } from "../../../web/index.js";
import { Layout } from "../../../web/model/layout.js";
import { Model } from "../../../web/model/model.js";
import { sourceOfExample } from "../../../web/model/setup.js";
import { openingSnapshot } from "../../../web/model/snapshot.js";

export const lab = await load();

export function fixture(name) {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
}

export const traces = JSON.parse(fixture("traces.json"));
export const { textbook, iris, xor } = traces.data;

/** A model with no page. `frames` plays the part of the screen, a frame each 1/60 s. */
export function modelOf(fields = {}, presentation = {}) {
  let waiting = [];
  let now = 0;
  const layout = new Layout({
    presentation: { lang: "en", mode: "lab", lock: [], ...presentation },
    screen: "lab",
    page: true,
  });
  const model = new Model(lab, (tick) => waiting.push(tick), layout);
  model.work.open({ ...openingSnapshot, ...fields });
  model.frames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / 60;
      const due = waiting;
      waiting = [];
      for (const tick of due) tick(now);
    }
  };
  return model;
}

/** Opens one of the present course's examples, as its button does. */
export function openExample({ run, choices }, at = 0) {
  const example = courses[run.writing.course].examples[at];
  return choices.openExample(sourceOfExample(example), example.options ?? {});
}

/** The error that an action throws. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was refused.");
}
