import { dequal } from "dequal";
import type { Points } from "../engine/data.js";
import type { OwnSource, Setup, Source } from "./setup.js";

/** A set's points and its test set. */
export type DataSet = Pick<Setup, "test"> & { source: OwnSource };

export interface OwnSet {
  id: string;
  name: string;
  /** A large set stays in storage until it is asked for, and may be gone by then. */
  content: DataSet | (() => Promise<DataSet | undefined>);
}

/** Not `randomUUID`, which pages served over plain http lack. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");
}

/** The identity of a source that is one of the reader's own sets. */
export function idOf(source: Source): string | undefined {
  return source.kind === "own" ? source.id : undefined;
}

export function haveSamePoints(one: DataSet, other: DataSet): boolean {
  const values = ({ x, y, classCount }: Points): unknown => [x, y, classCount];
  const held = ({ source, test }: DataSet): unknown => [
    values(source.points),
    source.classes,
    test?.kind === "own" ? values(test.points) : test,
  ];
  return dequal(held(one), held(other));
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** The reader's own sets. Each has an identity, which it keeps through edits and renaming. */
export class OwnSets {
  readonly #byId = new Map<string, OwnSet>();
  /** The points that a link or the host gave. They stay on offer, but are not the reader's. */
  given?: DataSet;

  get all(): OwnSet[] {
    return [...this.#byId.values()].sort((one, other) => byName.compare(one.name, other.name));
  }

  get(id: string): OwnSet | undefined {
    return this.#byId.get(id);
  }

  /** Whether these very points are on offer, so that it takes no editing to open them. */
  offers(source: OwnSource): boolean {
    const content = source.id ? this.get(source.id)?.content : this.given;
    return typeof content === "object" && content.source === source;
  }

  /** Adds a set, or replaces the one with its identity. */
  put(set: OwnSet): void {
    this.#byId.set(set.id, set);
  }

  keep(content: DataSet): void {
    const { id, name = "" } = content.source;
    if (id) this.put({ id, name, content });
    else this.given = content;
  }

  remove(id: string): void {
    this.#byId.delete(id);
  }

  /** The name, numbered if a set has it, so that the menu tells them apart. */
  unusedName(name: string): string {
    const taken = new Set(this.all.map((set) => set.name));
    let candidate = name;
    for (let number = 2; taken.has(candidate); number++) candidate = `${name} ${number}`;
    return candidate;
  }
}
