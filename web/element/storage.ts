import type { Database } from "../io/store/database.js";
import { entryKey, Keeper, type Visit } from "../io/store/keeper.js";
import type { Model } from "../model/model.js";

const entry: Visit["entry"] = {
  get: (key) => history.state?.[key],
  set: (key, value) => history.replaceState({ ...history.state, [key]: value }, ""),
};

/** Later visits in the same document come by its history, or by moving the element. */
let isFirstVisit = true;

/** Going to the address that a tab is at keeps its history entry, though it is no reload. */
function forgetEntryIfFollowedAgain(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate" && entry.get(entryKey)) entry.set(entryKey, null);
}

function released(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Where that is forbidden, the release kept nothing.
    return null;
  }
}

/** Pages served over plain http cannot ask. The answer changes nothing that we do. */
function persist(): void {
  navigator.storage?.persist().catch(() => {});
}

/** A keeper for this tab. An embed has none: it leaves its host's storage alone. */
export class Storage extends Keeper {
  readonly #listening = new AbortController();

  constructor(model: Model, database: Database, byLink: boolean) {
    super(model, database, { byLink, entry, released, persist });
    if (byLink && isFirstVisit) forgetEntryIfFollowedAgain();
    isFirstVisit = false;
    // A large set takes a moment to store, and the browser asks before it is left half done.
    addEventListener("beforeunload", (event) => database.hurry() && event.preventDefault(), {
      signal: this.#listening.signal,
    });
  }

  override watch(): void {
    super.watch();
    for (const leaving of ["pagehide", "beforeunload"])
      addEventListener(leaving, () => this.save(), { signal: this.#listening.signal });
  }

  override dispose(): void {
    this.#listening.abort();
    super.dispose();
  }
}
