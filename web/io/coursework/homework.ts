// What a class is given. A link holds all of it, and a handed-in line its identity.
import { hash } from "../../base/hash.js";
import { settled } from "../../courses/writing.js";
import { type Points, pointsOf, rowsOf } from "../../engine/data.js";
import { nonDefault } from "../../engine/options.js";
import type { Asked } from "../../engine/questions.js";
import { without } from "../../model/options.js";
import { openingSnapshot } from "../../model/snapshot.js";
import { addressOf, type Embedding } from "../embed.js";
import { settingsOf } from "../settings/write.js";
import { exerciseSettings, paperOptions, type Terms } from "./terms.js";

export interface SharedPoints {
  x: number[][];
  y: number[];
}

export interface Homework extends Terms {
  name: string;
  questions: readonly Asked[];
  /** The whole class's points. Without them, each student has problems of their own. */
  points?: SharedPoints;
}

export const longestName = 60;

/** Work by hand is exact, whatever arithmetic is on screen. */
export function homeworkTerms({ options, notation }: Terms): Terms {
  return { options: without(paperOptions(options), ["arithmetic"]), notation };
}

export function sharedPoints(points: Points): SharedPoints {
  return { x: rowsOf(points), y: Array.from(points.y) };
}

/** The same for terms that ask the same, however they were arrived at. */
export function termsText({ options, notation }: Terms): string {
  const { kernel, ...others } = nonDefault(options);
  const { course, labels, offset, rows } = settled(notation, options);
  const fields = Object.entries({ ...others, ...kernel }).map((field) => JSON.stringify(field));
  return [course, labels, offset, rows, ...fields.sort()].join();
}

/**
 * Tells one assignment from another, and leaves out what can change once it is given out: the marks
 * that its questions carry. Handed-in lines hold it, so it never changes.
 */
export function identityOf(homework: Homework): number {
  const { name, questions, points } = homework;
  const kinds = questions.map(({ kind }) => kind);
  return hash(JSON.stringify([name, kinds, termsText(homework), points?.x, points?.y]));
}

export function homeworkSettings(homework: Homework): Embedding {
  const { name, questions, points, options, notation } = homework;
  const source = points && { kind: "own" as const, points: pointsOf(points) };
  return {
    mode: "homework",
    assignment: name,
    questions: questions.map(({ kind, worth }) => `${kind}:${worth}`).join(),
    ...(source
      ? settingsOf({ ...openingSnapshot, source, options, notation })
      : exerciseSettings(homework)),
  };
}

/** The settings go in the fragment, which no server sees. */
export function homeworkLink(homework: Homework, page = "index.html", student?: string): string {
  return `${page}#${addressOf({ ...homeworkSettings(homework), ...(student && { student }) })}`;
}
