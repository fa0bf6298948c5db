import type { Model } from "../../model/model.js";
import { type DataSet, idOf, newId, type OwnSet } from "../../model/own-sets.js";
import { openingSnapshot } from "../../model/snapshot.js";
import { setText } from "../../strings/sets.js";
import { savedOf, snapshotOf, valuesIn } from "../state-format.js";
import type { Entry } from "./connection.js";
import type { Database } from "./database.js";

/** A set up to this size is read at the start, so that choosing it takes no time. */
const mostValuesAtHand = 1_000_000;

/** What this tab last read or wrote of a set. */
interface Known {
  /** Absent if no write of it has succeeded. */
  version?: string;
  content?: DataSet;
  failed?: boolean;
}

/** Keeps the model's own sets and the database in step, both ways. */
export class SetKeeper {
  readonly #known = new Map<string, Known>();
  #writes = 0;
  #reading = Promise.resolve();

  constructor(
    private readonly model: Model,
    private readonly database: Database,
  ) {}

  /** Whether the set on screen can be left to its record. */
  isKept(id: string): boolean {
    const known = this.#known.get(id);
    return known !== undefined && !known.failed;
  }

  /** Writes what the reader has made, changed or deleted, and says whether all of it was kept. */
  async write(): Promise<boolean> {
    const { ownSets } = this.model;
    const writes: Promise<boolean>[] = [];
    for (const { id, content } of ownSets.all) {
      const old = this.#known.get(id)?.content;
      if (typeof content === "function") continue;
      if (content.source !== old?.source || content.test !== old.test)
        writes.push(this.#put(id, content));
    }
    for (const id of this.#known.keys()) if (!ownSets.get(id)) writes.push(this.#delete(id));
    return (await Promise.all(writes)).every(Boolean);
  }

  /** After the browser's storage was cleared, writes the sets at hand that it lacks. */
  writeAgain(stored: readonly string[]): void {
    for (const [id, { version, content }] of this.#known) {
      if (content && !stored.includes(id)) this.#put(id, content, version);
    }
  }

  /** Takes in what is stored: at the start, and whenever another tab has written. */
  read(): Promise<void> {
    this.#reading = this.#reading.then(() => this.#readAll()).catch(this.model.notices.report);
    return this.#reading;
  }

  /** Under the `same` version, other tabs that have the set see nothing new. */
  async #put(id: string, content: DataSet, same?: string): Promise<boolean> {
    const old = same ? undefined : this.#known.get(id)?.version;
    const { name = "" } = content.source;
    const entry = { version: same ?? (old ? newId() : id), id, name, values: valuesIn(content) };
    const known: Known = { version: entry.version, content };
    const snapshot = { ...openingSnapshot, ...content };
    this.#known.set(id, known);
    this.#writes++;
    const kept = await this.model.store.track(
      id,
      {
        name: { en: setText.en.setNamed(name), zh: setText.zh.setNamed(name) },
        snapshot,
      },
      this.database.replaceSet(old, { entry, content: savedOf(snapshot) }),
    );
    if (!kept) Object.assign(known, { version: old, failed: true });
    return kept;
  }

  #delete(id: string): Promise<boolean> {
    const { version } = this.#known.get(id) ?? {};
    const name = { en: setText.en.yourWork, zh: setText.zh.yourWork };
    this.#known.delete(id);
    this.#writes++;
    const deleting = version ? this.database.replaceSet(version) : Promise.resolve();
    return this.model.store.track(id, { name }, deleting);
  }

  async #readAll(): Promise<void> {
    const { sets, setup } = this.model;
    // A drag's changes wait for it to rest, and must not be replaced meanwhile.
    this.write();
    const writes = this.#writes;
    const entries = await this.database.entries();
    const stored = new Set(entries.map(({ version }) => version));
    const mine = new Set([...this.#known.values()].map(({ version }) => version));
    const news = entries.filter(({ version }) => !mine.has(version));
    const isWanted = ({ id, values }: Entry): boolean =>
      values <= mostValuesAtHand || id === idOf(setup.source);
    const contents = await Promise.all(
      news.map((entry) => (isWanted(entry) ? this.database.content(entry.version) : undefined)),
    );
    // What was read is out of date if this tab has written since.
    this.write();
    if (writes !== this.#writes) return this.#readAll();

    news.forEach((entry, at) => {
      // If this tab's version still stands, the two tabs wrote at once, and both are kept.
      const known = this.#known.get(entry.id);
      const clashes = known && (known.failed || stored.has(known.version ?? ""));
      const set = this.#setOf(clashes ? this.#apart(entry) : entry, contents[at]);
      sets.changedElsewhere(set.id, set);
    });
    for (const [id, { version, failed }] of this.#known) {
      if (failed || stored.has(version ?? "")) continue;
      this.#known.delete(id);
      sets.changedElsewhere(id);
    }
  }

  #apart(entry: Entry): Entry {
    return { ...entry, id: newId(), name: this.model.ownSets.unusedName(entry.name) };
  }

  #setOf({ id, name, version }: Entry, saved: unknown): OwnSet {
    const known: Known = { version };
    this.#known.set(id, known);
    // One that cannot be read, as when a later release wrote it, stays listed and untouched.
    const parsed = (saved: unknown): DataSet | undefined => {
      this.model.notices.attempt(() => {
        const { source, test } = snapshotOf(saved);
        if (source.kind === "own") known.content = { source: { ...source, id, name }, test };
      });
      return known.content;
    };
    const fetch = async (): Promise<DataSet | undefined> => {
      const saved = await this.database.content(version);
      return saved === undefined ? undefined : parsed(saved);
    };
    return { id, name, content: (saved !== undefined && parsed(saved)) || fetch };
  }
}
