// Marks, worked out afresh from the cells that each student handed in.
import { descending, rollups, sum } from "d3-array";
import { LabError, resultOf } from "../../../base/errors.js";
import type { Language } from "../../../base/language.js";
import type { Job } from "../../../base/slices.js";
import type { Lab } from "../../../engine/lab.js";
import type { Lapse, Marks } from "../../../engine/questions.js";
import { gradebookText } from "../../../strings/gradebook.js";
import { lapseText } from "../../../strings/lapses.js";
import { handInFrom } from "../hand-in.js";
import { type Homework, identityOf } from "../homework.js";
import { settingOf } from "../questions/problem.js";
import { questions } from "../questions/questions.js";
import { seedFor } from "../students.js";
import type { Collection } from "./collection.js";
import type { Entry } from "./entries.js";
import type { Person } from "./roll.js";

/** By line: the marks for each question. A line with numbers that no page would write has none. */
export type Judged = ReadonlyMap<string, Marks[]>;

export function* judgingLines(lab: Lab, homework: Homework, rows: Collection["rows"]): Job<Judged> {
  const identity = identityOf(homework);
  const lines = new Set(rows.flatMap((row) => row.lines));
  const judged = new Map<string, Marks[]>();
  for (const [done, line] of [...lines].entries()) {
    const handIn = handInFrom(line);
    if (typeof handIn === "string" || handIn.assignment !== identity) continue;
    const seed = seedFor(handIn.student);
    const marks = resultOf(() =>
      homework.questions.map(({ kind }, at) =>
        lab.questions.judge(settingOf(homework, kind, seed), handIn.answers[at] ?? []),
      ),
    );
    if (!(marks instanceof LabError)) judged.set(line, marks);
    yield done / lines.size;
  }
  return judged;
}

export interface Grade {
  person: Person;
  /** The line that counts, and what each of its questions earned. */
  entry?: Entry;
  marks?: Marks[];
  earned?: number[];
  byHand?: number;
  /** Absent until there is a line that counts, or a mark by hand. */
  total?: number;
}

const toHundredths = (value: number): number => Math.round(value * 100) / 100;

export const totalOf = (marks: readonly number[]): number => toHundredths(sum(marks));

export const fullMarks = ({ questions }: Homework): number =>
  totalOf(questions.map(({ worth }) => worth));

/** Each question's share of its marks. */
export function earnedBy({ questions }: Homework, marks: readonly Marks[]): number[] {
  return marks.map(({ earned, steps }, at) =>
    toHundredths(((questions[at]?.worth ?? 0) * earned) / steps),
  );
}

/** One for each student on the list, and then for any other whose line counts. */
export function gradesOf(
  homework: Homework,
  people: readonly Person[],
  entries: readonly Entry[],
  judged: Judged,
  byHand: Collection["marks"],
): Grade[] {
  const counting = new Map(
    entries.flatMap((entry) => (entry.countsFor ? [[entry.countsFor.seed, entry]] : [])),
  );
  const everyone = new Map(people.map((person) => [person.seed, person]));
  for (const [seed, { countsFor }] of counting) everyone.set(seed, countsFor as Person);
  return Array.from(everyone.values(), (person) => {
    const entry = counting.get(person.seed);
    const marks = judged.get(entry?.line ?? "");
    const earned = marks && earnedBy(homework, marks);
    // The questions may carry fewer marks than when it was given, and Moodle refuses a grade above them.
    const given = byHand[person.seed];
    const own = given && Math.min(given, fullMarks(homework));
    return { person, entry, marks, earned, byHand: own, total: own ?? (earned && totalOf(earned)) };
  });
}

/** How many students had each cause, the commonest first. */
export function commonestCauses(grades: readonly Grade[]): [Lapse["cause"], number][] {
  const causes = grades.flatMap(({ marks = [] }) => [
    ...new Set(marks.flatMap(({ lapses }) => lapses.map(({ cause }) => cause))),
  ]);
  return rollups(
    causes,
    (same) => same.length,
    (cause) => cause,
  ).sort(([, one], [, other]) => descending(one, other));
}

export function lapseInWords({ cause, line }: Lapse, lang: Language): string {
  return line > 0
    ? gradebookText[lang].inLine(line, lapseText[lang][cause])
    : lapseText[lang][cause];
}

const mostLapsesTold = 3;

/** One line for the student. */
export function feedbackOf(
  homework: Homework,
  { marks = [], earned, byHand }: Grade,
  lang: Language,
): string {
  const text = gradebookText[lang];
  const parts = marks.map(({ lapses }, at) => {
    const { kind, worth } = homework.questions[at] as Homework["questions"][number];
    const told = [...new Set(lapses.map((lapse) => lapseInWords(lapse, lang)))];
    const score = `${questions[kind].words[lang].title} ${earned?.[at]}/${worth}`;
    return text.feedback(score, told.slice(0, mostLapsesTold), told.length > mostLapsesTold);
  });
  return [...parts, ...(byHand === undefined ? [] : [text.setByHand(byHand)])].join(" ");
}
