import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { LabError } from "../../base/errors.js";
import { storageError } from "../../strings/storage.js";

/** What the list of data needs to know of a stored set. */
export interface Entry {
  /** New with each write, so that two tabs which write at once never write over each other. */
  version: string;
  id: string;
  name: string;
  /** How many numbers it holds. */
  values: number;
}

/** The layout of the browser's storage: docs/sharing.md. */
export interface Tables extends DBSchema {
  sets: { key: string; value: Entry };
  /** Each set as a saved state, under its version, and the pieces of a large one under their numbers too. */
  contents: { key: string | [version: string, piece: number]; value: unknown };
  records: { key: string; value: unknown };
}

export type Connection = IDBPDatabase<Tables>;

export const databaseName = "perceptron-lab";
export const tables = ["sets", "contents", "records"] as const;

/** Behind another tab's stalled upgrade, an opening waits for good and is told nothing. */
const patienceMilliseconds = 3000;

const causes: Partial<Record<string, Parameters<typeof storageError>[0]>> = {
  QuotaExceededError: "storage-full",
  SecurityError: "storage-off",
  VersionError: "storage-newer",
};

/** What a failure of IndexedDB means to the reader. */
export function troubleOf(error: unknown): LabError {
  if (error instanceof LabError) return error;
  return storageError(causes[(error as Error | null)?.name ?? ""] ?? "storage-failed");
}

/** Opens the database. `lost` hears when it is cleared, deleted, or wanted by a later release. */
export async function connect(lost: () => void): Promise<Connection> {
  const opening = openDB<Tables>(databaseName, 1, {
    upgrade(connection) {
      for (const table of tables) connection.createObjectStore(table);
    },
    blocking(_, __, { target }) {
      (target as IDBDatabase).close();
      lost();
    },
    terminated: lost,
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(storageError("storage-blocked"));
      opening.then((late) => late.close(), reject);
    }, patienceMilliseconds);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
