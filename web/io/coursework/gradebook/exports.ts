// Grades in the shapes that course systems import. A student with no grade has no row, so that an
// import never changes what their gradebook has for them.
import type { Language } from "../../../base/language.js";
import { byteOrderMark, csvLine } from "../../export/escape.js";
import type { Homework } from "../homework.js";
import { feedbackOf, fullMarks, type Grade } from "./grades.js";

type Cell = string | number;

const moodle = (homework: Homework, grades: readonly Grade[], lang: Language): Cell[][] => [
  ["ID number", "Email address", "Full name", homework.name, "Feedback"],
  ...grades.map((grade) => {
    const { id, email = "", name } = grade.person;
    return [id, email, name, grade.total ?? "", feedbackOf(homework, grade, lang)];
  }),
];

/** Canvas finds a student by the first of these that it knows, and has no column for feedback. */
const canvas = (homework: Homework, grades: readonly Grade[]): Cell[][] => [
  ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", homework.name],
  ["Points Possible", "", "", "", "", fullMarks(homework)],
  ...grades.map(({ person: { id, email, name }, total = "" }) => [
    name || id,
    "",
    id,
    email ?? id,
    "",
    total,
  ]),
];

const shapes = { moodle, canvas };

export type CourseSystem = keyof typeof shapes;

export function gradesCsv(
  system: CourseSystem,
  homework: Homework,
  grades: readonly Grade[],
  lang: Language,
): string {
  const graded = grades.filter(({ total }) => total !== undefined);
  return byteOrderMark + shapes[system](homework, graded, lang).map(csvLine).join("");
}
