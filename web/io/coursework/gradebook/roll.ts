// Who is who: the class list, and the columns of an export that say whose a row is.
import { greatest, pairs, range } from "d3-array";
import type { Listed } from "../class-list.js";
import { handInFrom } from "../hand-in.js";
import { isBlank, possibleSeeds, seedFor } from "../students.js";
import type { Collection, Row } from "./collection.js";

export interface Person {
  /** The same however the id is typed. */
  seed: number;
  id: string;
  name: string;
  email?: string;
}

export function nameOf({ id, name }: Person): string {
  return name && name !== id ? `${id} ${name}` : id;
}

export const emailAmong = (cells: readonly string[]): string | undefined =>
  cells.find((cell) => /^[^\s@]+@[^\s@]+$/.test(cell));

/** Each cell alone, and with the next, since a name may be in halves. */
const aloneAndPaired = <Item>(items: readonly Item[]): Item[][] => [
  ...items.map((item) => [item]),
  ...pairs(items),
];

/** "Lovelace, Ada" is two halves too. */
function seedsOf(cells: readonly string[]): number[] {
  if (cells.some(isBlank)) return [];
  return possibleSeeds(cells.flatMap((cell) => cell.split(",")));
}

const rowsSampled = 60;

export class Roll {
  readonly people: Person[];
  readonly #bySeed: Map<number, Person>;
  /** By each id, name and address that is theirs alone. One that two share is null. */
  readonly #byAlias = new Map<number, Person | null>();

  constructor(listed: readonly Listed[]) {
    this.people = listed.map(({ id, fullName, cells }) => {
      const person = { seed: seedFor(id), id, name: fullName, email: emailAmong(cells) };
      for (const alias of new Set(aloneAndPaired(cells).flatMap(seedsOf)))
        this.#byAlias.set(alias, this.#byAlias.has(alias) ? null : person);
      return person;
    });
    this.#bySeed = new Map(this.people.map((person) => [person.seed, person]));
  }

  withId(id: string): Person | undefined {
    return this.#bySeed.get(seedFor(id));
  }

  /** The student on the list whom these cells name. */
  namedBy(cells: readonly string[]): Person | undefined {
    return seedsOf(cells)
      .map((alias) => this.#bySeed.get(alias) ?? this.#byAlias.get(alias))
      .find(Boolean) as Person | undefined;
  }

  /** Whether these cells name the student with this id. */
  agree(cells: readonly string[], id: string): boolean {
    const seed = seedFor(id);
    return seedsOf(cells).includes(seed) || this.namedBy(cells)?.seed === seed;
  }

  /** The columns that most often name the student whose line is beside them, if most rows do. */
  columnsIn({ head, rows }: Collection): number[] {
    const withLines = rows.filter(({ lines }) => lines.length > 0).slice(0, rowsSampled);
    const sample = withLines.flatMap((row) => {
      const handIn = handInFrom(row.lines[0] as string);
      return typeof handIn === "string" ? [] : { row, id: handIn.student };
    });
    const counted = aloneAndPaired(range(head.length)).map((columns) => ({
      columns,
      agreeing: sample.filter(({ row, id }) => this.agree(cellsAt(row, columns), id)).length,
    }));
    const best = greatest(counted, ({ agreeing }) => agreeing);
    return best && best.agreeing > 0 && 2 * best.agreeing >= sample.length ? best.columns : [];
  }
}

export function cellsAt({ cells }: Row, columns: readonly number[]): string[] {
  return columns.map((column) => cells[column] ?? "");
}
