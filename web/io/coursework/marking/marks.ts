import { descending, rollups } from "d3-array";
import type { Language } from "../../../base/language.js";
import { type Job, part } from "../../../base/slices.js";
import type { Points } from "../../../engine/data.js";
import type { Part } from "../../../engine/explain.js";
import type { Lab } from "../../../engine/lab.js";
import { markingText } from "../../../strings/marking.js";
import { isBlank, possibleSeeds } from "../students.js";
import { paperOptions, type Terms } from "../terms.js";
import type { Layout } from "./columns.js";
import { doubted, type Finding, judging, type Verdict } from "./judging.js";
import type { Response } from "./responses.js";
import { type Submission, submissionOf } from "./submission.js";

/** What the class was asked to do. */
export interface Question {
  assignment: Terms;
  asked: readonly Part[];
  /** The points that everyone had. Left out, each student had an exercise of their own. */
  points?: Points;
}

export type HandVerdict = "right" | "unfinished" | "wrong";

/** Without a verdict, the row is one to look at. */
export interface Mark extends Omit<Finding, "verdict"> {
  verdict?: Verdict | HandVerdict;
  byHand?: true;
  student: string;
  seed?: number;
  /** The text that was read. */
  answer: string;
}

type OwnFinding = Finding & Pick<Mark, "seed">;

/** Why an id cannot be the one that picked the student's problem. */
function doubtOfId(id: string): Finding | undefined {
  if (isBlank(id)) return doubted("noStudent");
  if (/^\d(?:[.,]\d+)?e\+\d+$/i.test(id)) return doubted("roundedId");
  return /\ufffd|^[?\s]+$/.test(id) ? doubted("lostLetters") : undefined;
}

/** Where an id could have picked one of several problems, the work decides. */
function decided(findings: readonly OwnFinding[]): OwnFinding {
  const fitting = findings.filter(({ fits }) => fits);
  const [first, ...others] = (fitting.length > 0 ? fitting : findings) as [OwnFinding];
  const isOpen = others.length > 0 && [first, ...others].some(({ verdict }) => verdict);
  return isOpen ? { ...doubted("whichProblem"), reading: first.reading } : first;
}

function* judgingOwn(lab: Lab, assignment: Terms, submission: Submission): Job<OwnFinding> {
  const options = paperOptions(assignment.options);
  const findings: OwnFinding[] = [];
  for (const seed of possibleSeeds(submission.ids)) {
    const points = lab.exercise(seed, options);
    const problem = { ...assignment, options, points, isOwnProblem: true };
    findings.push({ ...(yield* judging(lab, problem, submission)), seed });
  }
  return decided(findings);
}

function* markingRow(lab: Lab, question: Question, row: Response, layout: Layout): Job<Mark> {
  const { assignment, asked, points } = question;
  const submission = submissionOf(row.cells, layout, asked);
  const given = { student: submission.ids.join(" "), answer: submission.text };
  if (row.broken) return { ...given, answer: row.cells.join(","), ...doubted("broken") };
  const finding = points
    ? yield* judging(lab, { ...assignment, points, isOwnProblem: false }, submission)
    : (doubtOfId(given.student) ?? (yield* judgingOwn(lab, assignment, submission)));
  return { ...given, ...finding };
}

/** One mark for each row. */
export function* marking(
  lab: Lab,
  question: Question,
  rows: readonly Response[],
  layout: Layout,
): Job<Mark[]> {
  const marks: Mark[] = [];
  for (const row of rows) {
    const done = marks.length / rows.length;
    marks.push(yield* part(done, done, markingRow(lab, question, row, layout)));
    yield done;
  }
  const twice = new Set(
    tally(marks, ({ seed }) => seed).flatMap(([seed, rows]) => (rows > 1 ? [seed] : [])),
  );
  return marks.map((mark) => {
    if (mark.seed === undefined || !twice.has(mark.seed)) return mark;
    const note = (lang: Language): string =>
      [mark.note(lang), markingText[lang].repeated].join(markingText[lang].space).trim();
    return { ...mark, note };
  });
}

/** The instructor's verdict in place of the lab's, with nothing left that only the lab's implied. */
export function settled(mark: Mark, verdict: HandVerdict): Mark {
  const { student, seed, answer, reading, doubt, note } = mark;
  return { student, seed, answer, reading, doubt, note, verdict, byHand: true };
}

/** How many marks have each value of something, the commonest first. */
export function tally<Value>(
  marks: readonly Mark[],
  of: (mark: Mark) => Value | undefined,
): [Value, number][] {
  return rollups(marks, (group) => group.length, of)
    .filter((entry): entry is [Value, number] => entry[0] !== undefined)
    .sort(([, one], [, other]) => descending(one, other));
}
