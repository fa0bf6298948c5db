import * as v from "valibot";
import type { Model } from "../../model/model.js";
import { idOf } from "../../model/own-sets.js";
import { keyOf } from "../../model/setup.js";
import { openingSnapshot, type Snapshot } from "../../model/snapshot.js";
import { remark, setText } from "../../strings/sets.js";
import { savedOf, snapshotOf } from "../state-format.js";
import type { Database } from "./database.js";
import { HoldingsKeeper } from "./holdings-keeper.js";
import { fitsInEntry, passingOf, restorePassing } from "./passing.js";
import { migrate, type TextShelf } from "./released.js";
import { SetKeeper } from "./set-keeper.js";
import { isVersion2, takeAside } from "./version-2.js";

/** One opening of the page in one tab. */
export interface Visit {
  /** A link's set-up is its own: it neither opens nor replaces the work of earlier visits. */
  byLink: boolean;
  /** The tab's history entry, which survives a reload and no more. Writing to it may throw. */
  entry: { get(key: string): unknown; set(key: string, value: unknown): void };
  /** The release's `localStorage`. */
  released: TextShelf;
  /** Asks the browser not to clear its storage when it is short of room. */
  persist(): void;
}

/** A saved state. With `set`, its data is that set's, and is not repeated. Nor are the data's pins. */
const workSchema = v.object({
  set: v.optional(v.string()),
  state: v.unknown(),
  aside: v.optional(v.unknown()),
});
type StoredWork = v.InferOutput<typeof workSchema>;

const workKey = "work";
export const entryKey = "perceptron-lab:visit";

/** Browsers limit how often a history entry is written. */
const quietMilliseconds = 150;

const settings = { en: setText.en.yourSettings, zh: setText.zh.yourSettings };

const differ = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.some((value, at) => value !== other[at]);

/** Keeps the full page's work: the sets, what belongs to each, and what is on screen. */
export class Keeper {
  readonly #sets: SetKeeper;
  readonly #holdings: HoldingsKeeper;
  #timer?: ReturnType<typeof setTimeout>;
  #checkDue = false;
  /** What was last stored or opened, by identity. */
  #inEntry: unknown[] = [];
  #inDatabase: unknown[] = [];
  /** Until something is changed there is no work, and stepping alone outlasts only a reload. */
  #hasWork = false;
  /** Stored work that this release cannot read is left as it is. */
  #mayReplace = true;
  #hasAskedToPersist = false;
  #disposed = false;

  constructor(
    private readonly model: Model,
    private readonly database: Database,
    private readonly visit: Visit,
  ) {
    this.#sets = new SetKeeper(model, database);
    this.#holdings = new HoldingsKeeper(model, visit.byLink);
  }

  /** Reads the sets and opens the stored work. Says whether there was any. */
  async restore(): Promise<boolean> {
    const { model, visit } = this;
    await this.#readDatabase();
    const lasting = migrate(model, this.#sets, visit.released, !visit.byLink);
    const migrated = migrate(model, this.#sets, visit.entry.get, true) ?? lasting;
    const inEntry = visit.entry.get(entryKey);
    const found = inEntry ?? (visit.byLink ? undefined : model.store.get(workKey));
    const stored = !migrated && v.is(workSchema, found) ? found : undefined;
    restorePassing(model, inEntry);
    const work = migrated ?? (stored && (await this.#workFrom(stored)));
    this.#hasWork = work !== undefined && model.work.open(work);
    if (!this.#hasWork) return false;

    takeAside(model, stored?.aside);
    if (!inEntry) this.#resumePicks();
    // From here on a reload shows what this tab had, whatever other tabs do.
    const isOld = !stored || isVersion2(stored.state);
    this.#saveInEntry(isOld ? this.#saveInDatabase() : this.#storedWork());
    return true;
  }

  /** From now on, stores each change. What is merely opened is not a change. */
  watch(): void {
    this.#inEntry = this.#shown;
    this.#inDatabase = this.#made;
    this.model.subscribe(() => {
      if (this.#checkDue) return;
      this.#checkDue = true;
      queueMicrotask(() => this.#check());
    });
  }

  /** Stores now whatever is still waiting. */
  save(): void {
    clearTimeout(this.#timer);
    if (!differ(this.#shown, this.#inEntry)) return;
    this.#saveInEntry(this.#isWork ? this.#saveInDatabase() : this.#storedWork());
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#holdings.write();
    // The tab may be at another history entry by now.
    if (this.#isWork && differ(this.#shown, this.#inEntry)) this.#saveInDatabase();
    this.#disposed = true;
    this.database.close();
  }

  /** What the reader has made, as opposed to looked at. */
  get #made(): unknown[] {
    return [this.model.setup, this.model.run.branch];
  }

  get #shown(): unknown[] {
    const { setup, run, comparison, view, store } = this.model;
    const id = idOf(setup.source);
    const kept = [id && this.#sets.isKept(id), store.unkept.length];
    return [...this.#made, run.now, view, comparison.pins, ...kept];
  }

  get #isWork(): boolean {
    return this.#hasWork || differ(this.#made, this.#inDatabase);
  }

  /** Whether the reader has anything that it would take time to make again. */
  get #isWorthKeeping(): boolean {
    const { ownSets, belongings, store } = this.model;
    return (
      ownSets.all.length > 0 ||
      [...belongings.all.values()].some(({ picked, pins }) => picked.length + pins.length > 0) ||
      store.keys.some((key) => key !== workKey && !HoldingsKeeper.isRecord(key))
    );
  }

  /** A change of set-up is stored at once, unless it is one frame of a drag. Steps can wait. */
  #check(): void {
    this.#checkDue = false;
    if (this.#disposed) return;
    if (!this.model.motion.moving && differ(this.#made, this.#inDatabase)) this.#saveInDatabase();
    // After the sets, so that other tabs hear of a deleted set while they still have its pins.
    this.#holdings.write();
    if (!this.#hasAskedToPersist && this.#isWorthKeeping) {
      this.#hasAskedToPersist = true;
      this.visit.persist();
    }
    if (!differ(this.#shown, this.#inEntry)) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), quietMilliseconds);
  }

  /** Writes the sets first, since the work refers to one only if that is kept. */
  #storedWork(): StoredWork {
    const { snapshot } = this.model.work;
    const id = idOf(snapshot.source);
    this.#sets.write();
    const set = id && this.#sets.isKept(id) ? id : undefined;
    const elsewhere = set && { source: openingSnapshot.source, test: undefined };
    return { set, state: savedOf({ ...snapshot, ...elsewhere, pins: [] }) };
  }

  #saveInDatabase(): StoredWork {
    const { setup, store } = this.model;
    const stored = this.#storedWork();
    this.#hasWork = true;
    this.#inDatabase = this.#made;
    this.#holdings.write();
    // A set that the database refused would be refused as part of the work too.
    if (!this.visit.byLink && this.#mayReplace && stored.set === idOf(setup.source))
      store.set(workKey, stored, { name: settings });
    return stored;
  }

  #saveInEntry(work: StoredWork): void {
    const fits = work.set || fitsInEntry(this.model.setup);
    const passing = passingOf(this.model, this.#holdings.passing);
    try {
      this.visit.entry.set(entryKey, fits ? { ...work, ...passing } : null);
      this.#inEntry = this.#shown;
    } catch {
      // Only the place in the run is at stake, and it is tried again on leaving.
    }
  }

  async #workFrom(stored: StoredWork): Promise<Snapshot | undefined> {
    const { ownSets, notices } = this.model;
    try {
      const snapshot = snapshotOf(stored.state);
      if (!stored.set) return snapshot;
      const listed = ownSets.get(stored.set)?.content;
      const content = typeof listed === "function" ? await listed() : listed;
      if (content) return { ...snapshot, ...content };
      if (!this.database.trouble) notices.remark(remark("set-missing"));
    } catch (error) {
      this.#mayReplace = false;
      notices.report(error);
    }
    return undefined;
  }

  /** The tab that changed last may have shown this run without the picks that another made in it. */
  #resumePicks(): void {
    const { setup, run, work, belongings, transport } = this.model;
    const { position } = work.snapshot;
    const picks = belongings.picksFor(keyOf(setup.source), run);
    if (picks.length > 0 && position.picks.length === 0) transport.reach({ ...position, picks });
  }

  async #readDatabase(): Promise<void> {
    const { model, database } = this;
    const { store, notices, comparison } = model;
    const { trouble } = database;
    // Here the reader has stored work, and would take it for lost.
    if (trouble && /newer|blocked/.test(trouble.code)) notices.report(trouble);
    let readingSets = Promise.resolve();
    database.onChange(async ({ record }) => {
      // Changes are taken in the order in which they were made.
      if (!record) readingSets = this.#sets.read();
      await readingSets;
      if (!record) return;
      await database.record(record).then((value) => this.#receive(record, value), notices.report);
      if (HoldingsKeeper.isRecord(record) && !this.#disposed) comparison.follow();
    });
    database.onReconnection(({ sets, records }) => {
      this.#sets.writeAgain(sets);
      store.writeAgain(records);
    });
    await this.#sets.read();
    const records = await database.records().catch(notices.report);
    for (const [key, value] of records ?? []) this.#receive(key, value);
  }

  #receive(key: string, value: unknown): void {
    this.model.store.receive(key, value);
    if (HoldingsKeeper.isRecord(key)) this.#holdings.read(key, value);
  }
}
