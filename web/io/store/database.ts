import type { IDBPTransaction } from "idb";
import type { LabError } from "../../base/errors.js";
import {
  type Connection,
  connect,
  databaseName,
  type Entry,
  type Tables,
  tables,
  troubleOf,
} from "./connection.js";
import { cut, joined } from "./pieces.js";

type Writing = IDBPTransaction<Tables, typeof tables, "readwrite">;

/** What one tab tells the others after a write: a record's key, or nothing for the sets. */
export interface Change {
  record?: string;
}

/** The identities of the sets, and the keys of the records, that a database holds. */
export interface Inventory {
  sets: string[];
  records: string[];
}

/** Nothing is read first, and the commit is asked for at once, so a write outlives its tab. */
async function committed(transaction: Writing, requests: unknown[]): Promise<void> {
  // A failed request aborts the transaction, and is reported by that.
  const settled = Promise.allSettled(requests);
  transaction.commit();
  await settled;
}

/** IndexedDB, shared by all tabs. Each failure is a LabError that names its cause. */
export class Database {
  /**
   * Why it could not be opened at the start. It then reads as empty and refuses every write, since
   * this visit has not seen what a write would replace.
   */
  trouble?: LabError;

  #connection?: Connection;
  #reconnecting?: Promise<Connection>;
  #reconnected?: (inventory: Inventory) => void;
  #channel?: BroadcastChannel;
  /** The writes that wait for each piece before they hand over the next. */
  readonly #paced = new Set<Float64Array[]>();

  static async open(): Promise<Database> {
    const database = new Database();
    try {
      database.#connection = await connect(database.#lost);
      database.#channel = new BroadcastChannel(databaseName);
    } catch (error) {
      database.trouble = troubleOf(error);
    }
    return database;
  }

  /** For a tab that is about to go: stops pacing the writes, and says whether any was under way. */
  hurry(): boolean {
    const any = this.#paced.size > 0;
    this.#paced.clear();
    return any;
  }

  onChange(listener: (change: Change) => void): void {
    this.#channel?.addEventListener("message", ({ data }) => listener(data));
  }

  /** The listener hears what is left after the connection was lost, and may put the rest back. */
  onReconnection(listener: (inventory: Inventory) => void): void {
    this.#reconnected = listener;
  }

  async records(): Promise<[key: string, value: unknown][]> {
    const [keys = [], values = []] =
      (await this.#read((connection) => {
        const { store } = connection.transaction("records");
        return Promise.all([store.getAllKeys(), store.getAll()]);
      })) ?? [];
    return keys.map((key, at) => [key, values[at]]);
  }

  record(key: string): Promise<unknown> {
    return this.#read((connection) => connection.get("records", key));
  }

  async entries(): Promise<Entry[]> {
    return (await this.#read((connection) => connection.getAll("sets"))) ?? [];
  }

  content(version: string): Promise<unknown> {
    return this.#read(async (connection) => {
      const { store } = connection.transaction("contents");
      const pieceAt = (number: number) => store.get([version, number]) as Promise<Float64Array>;
      return joined(await store.get(version), pieceAt);
    });
  }

  /** Undefined removes the record. */
  putRecord(key: string, value: unknown): Promise<void> {
    return this.#write({ record: key }, async (transaction) => {
      const records = transaction.objectStore("records");
      await committed(transaction, [
        value === undefined ? records.delete(key) : records.put(value, key),
      ]);
    });
  }

  /** Removes one version of a set and adds another, both or neither. */
  replaceSet(old?: string, added?: { entry: Entry; content: unknown }): Promise<void> {
    const { rest, pieces } = cut(added?.content);
    const version = added?.entry.version ?? "";
    if (pieces.length > 0) this.#paced.add(pieces);
    return this.#write({}, async (transaction) => {
      const [sets, contents] = [
        transaction.objectStore("sets"),
        transaction.objectStore("contents"),
      ];
      for (const [number, piece] of pieces.entries()) {
        // A view would be stored with all of its buffer.
        const stored = Promise.allSettled([contents.put(piece.slice(), [version, number])]);
        if (this.#paced.has(pieces)) await stored;
      }
      // The content first: if the browser refuses it at once, nothing else has been asked for.
      await committed(transaction, [
        added && contents.put(rest, version),
        added && sets.put(added.entry, version),
        old && sets.delete(old),
        old && contents.delete(old),
        old && contents.delete(IDBKeyRange.bound([old, 0], [old, Infinity])),
      ]);
    }).finally(() => this.#paced.delete(pieces));
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
    this.#connection?.close();
  }

  readonly #lost = (): void => {
    this.#connection = this.#reconnecting = undefined;
  };

  async #reconnect(): Promise<Connection> {
    try {
      const connection = await connect(this.#lost);
      const [entries, records] = await Promise.all([
        connection.getAll("sets"),
        connection.getAllKeys("records"),
      ]);
      this.#connection = connection;
      this.#reconnected?.({ sets: entries.map(({ id }) => id), records });
      return connection;
    } finally {
      this.#reconnecting = undefined;
    }
  }

  /** While the connection stands, `use` is called at once: a closing tab gets no later turn. */
  async #connected<Result>(use: (connection: Connection) => Promise<Result>): Promise<Result> {
    try {
      if (this.#connection) return await use(this.#connection);
      this.#reconnecting ??= this.#reconnect();
      return await use(await this.#reconnecting);
    } catch (error) {
      throw troubleOf(error);
    }
  }

  async #read<Result>(
    use: (connection: Connection) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.trouble ? undefined : this.#connected(use);
  }

  async #write(change: Change, request: (transaction: Writing) => Promise<void>): Promise<void> {
    if (this.trouble) throw this.trouble;
    await this.#connected(async (connection) => {
      const transaction = connection.transaction(tables, "readwrite");
      const asked = request(transaction).catch((error) => {
        // The pieces stored so far go too. If the browser has aborted already, this throws instead.
        transaction.abort();
        throw error;
      });
      await Promise.all([asked, transaction.done]);
    });
    this.#channel?.postMessage(change);
  }
}
