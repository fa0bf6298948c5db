// Who gets which problem. Sheets that are already printed depend on `seedFor`, so it never changes.
import { hash } from "../../base/hash.js";
import { courseworkError } from "../../strings/coursework.js";

export interface Student {
  /** The number or name that picks the seed. */
  id: string;
  /** What the sheet is headed with. Absent on a sheet that is for anyone. */
  name?: string;
}

/** The same student however they type themselves: full-width, in capitals, or with spaces. */
function plainId(id: string): string {
  return id
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "");
}

/** The words with a digit in them, the longest first. Chinese needs no space before or after one. */
function numbersIn(text: string): string[] {
  return text
    .normalize("NFKC")
    .split(/[\s,;:#、()\p{Script=Han}]+/u)
    .filter((word) => /\d/.test(word) && !word.includes("@"))
    .sort((one, other) => other.length - one.length);
}

/** "2023001 Ada" and "Problem 7" are their numbers. The letters of "PB 2100007" are too few for a name. */
function withoutName(id: string): string {
  const [number, second] = numbersIn(id);
  if (!number || second) return id;
  const rest = id.normalize("NFKC").replace(number, "");
  return /\p{Script=Han}|(?:\p{L}\P{L}*){3}/u.test(rest) ? number : id;
}

/** An id as a gradebook has it: "２０２３００１ 张三" is 2023001. */
export function bareId(id: string): string {
  return withoutName(id).normalize("NFKC");
}

/** Up to 15 digits, also as spreadsheets and pandas write them: '007, ="007" and 7.0. */
const wholeNumber = /^(?:['#]|=")?(0*\d{1,15})(?:"|\.0+)?$/;

/** A number is its own seed, so it survives a spreadsheet. A name is hashed. */
export function seedFor(id: string): number {
  const plain = plainId(withoutName(id));
  const [, digits] = wholeNumber.exec(plain) ?? [];
  return digits ? Number(digits) : hash(plain);
}

export function isBlank(id: string): boolean {
  return plainId(id) === "";
}

/** A number that stands apart from the letters before it. */
const labelledNumber = /^\p{L}+[\s\p{P}°]+(\d+)\.?$/u;

/**
 * The seeds that a student may have been given, by the cells that say who they are. "No. 7" is 7
 * where "PB 7" is "pb7", and the halves of a name go in either order, so only their work can tell.
 */
export function possibleSeeds(cells: readonly string[]): number[] {
  const orders = [cells, [...cells].reverse()];
  const ids = [" ", ", "].flatMap((between) => orders.map((order) => order.join(between)));
  const numbers = ids.flatMap((id) => labelledNumber.exec(id.normalize("NFKC"))?.[1] ?? []);
  return [...new Set([...ids, ...numbers].map(seedFor))];
}

/** The first two students who would be given the same problem, if any would. */
export function firstTwins(students: readonly Student[]): [Student, Student] | undefined {
  const bySeed = new Map<number, Student>();
  for (const student of students) {
    const earlier = bySeed.get(seedFor(student.id));
    if (earlier) return [earlier, student];
    bySeed.set(seedFor(student.id), student);
  }
  return undefined;
}

export const mostStudents = 10_000;

/** Sheets with no names on them, for the seeds from `first` to `last`. */
export function studentsNumbered(first: number, last: number): Student[] {
  const count = last - first + 1;
  const areSeeds = [first, last].every((seed) => seedFor(String(seed)) === seed);
  if (!areSeeds || count < 1 || count > mostStudents) {
    throw courseworkError("seed-range", { most: mostStudents });
  }
  return Array.from({ length: count }, (_, at) => ({ id: String(first + at) }));
}
