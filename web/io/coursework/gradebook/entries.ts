// Which line counts for which student. Where that would be a guess, it is left to the instructor.
import { group } from "d3-array";
import { hash } from "../../../base/hash.js";
import { type HandIn, handInFrom } from "../hand-in.js";
import { bareId, isBlank, seedFor } from "../students.js";
import type { Collection, Row } from "./collection.js";
import { cellsAt, emailAmong, type Person, type Roll } from "./roll.js";

type Trouble =
  | "no-line"
  | "damaged"
  | "newer"
  | "other-assignment"
  | "other-id"
  | "not-listed"
  /** The student has several different lines, or one line came from several addresses. */
  | "repeat"
  /** The same line as in an earlier row, which counts. */
  | "copy";

/** One line, or a row that has none. */
export interface Entry {
  /** The same in a later export of the form, whatever else the row then holds. */
  key: string;
  /** Counted from 1, below any header. */
  row: number;
  line?: string;
  handIn?: HandIn;
  /** Whose the line says that it is, and whose the row is. */
  author?: Person;
  owner?: Person;
  trouble?: Trouble;
  countsFor?: Person;
}

interface Known {
  roll: Roll;
  identity: number;
  /** The columns that say whose a row is. */
  who: readonly number[];
}

function entryOf({ roll, identity, who }: Known, row: Row, at: number, line?: string): Entry {
  const cells = cellsAt(row, who);
  const unlisted = (id: string): Person => ({ seed: seedFor(id), id: bareId(id), name: "" });
  const said = cells.join(" ").trim();
  const owner = roll.namedBy(cells) ?? (isBlank(said) ? undefined : unlisted(said));
  const entry = {
    key: hash(JSON.stringify([owner?.seed ?? emailAmong(row.cells), line])).toString(36),
    row: at + 1,
    line,
    owner,
  };
  const handIn = line === undefined ? "no-line" : handInFrom(line);
  if (typeof handIn === "string") return { ...entry, trouble: handIn };

  const listed = roll.withId(handIn.student);
  const isOwn = who.length === 0 || roll.agree(cells, handIn.student);
  const person = listed ?? unlisted(handIn.student);
  const author = { ...person, email: person.email ?? (isOwn ? emailAmong(row.cells) : undefined) };
  const read = { ...entry, handIn, author };
  if (handIn.assignment !== identity) return { ...read, trouble: "other-assignment" };
  if (!isOwn) return { ...read, trouble: "other-id" };
  if (!listed && roll.people.length > 0) return { ...read, trouble: "not-listed" };
  return { ...read, countsFor: author };
}

/** Whom the instructor may have an entry count for. */
export function claimants({ trouble, author, owner }: Entry): Person[] {
  const people = trouble === "other-id" ? [owner, author] : [author];
  const isMarkable = trouble === "other-id" || trouble === "not-listed" || trouble === "repeat";
  return isMarkable ? people.flatMap((person) => person ?? []) : [];
}

export function entriesOf({ rows, counted }: Collection, known: Known): Entry[] {
  const entries = rows.flatMap((row, at) =>
    (row.lines.length > 0 ? row.lines : [undefined]).map((line) => entryOf(known, row, at, line)),
  );
  const sound = entries.filter(({ countsFor }) => countsFor);
  for (const own of group(sound, ({ author }) => author?.seed).values()) {
    const differ = new Set(own.map(({ line, author }) => `${line} ${author?.email}`)).size > 1;
    for (const entry of differ ? own : own.slice(1))
      Object.assign(entry, { trouble: differ ? "repeat" : "copy", countsFor: undefined });
  }
  for (const entry of entries) {
    const chosen = claimants(entry).find(({ id }) => id === counted[entry.key]);
    if (!chosen) continue;
    for (const other of entries.filter(({ countsFor }) => countsFor?.seed === chosen.seed))
      other.countsFor = undefined;
    entry.countsFor = chosen;
  }
  // A form's own rows, such as one of averages, are nobody's on the list.
  const isNobodys = ({ trouble, owner }: Entry): boolean =>
    trouble === "no-line" && known.roll.people.length > 0 && !known.roll.withId(owner?.id ?? "");
  return entries.filter((entry) => !isNobodys(entry));
}
