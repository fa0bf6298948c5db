import { LabError, resultOf } from "../../base/errors.js";
import { type Holdings, noHoldings } from "../../model/belongings.js";
import type { Model } from "../../model/model.js";
import { builtInNames } from "../../model/setup.js";
import { setText } from "../../strings/sets.js";
import { savedOf } from "../state-format.js";
import { holdingsUnder, isVersion2 } from "./version-2.js";

const prefix = "left:";
const name = { en: setText.en.yourPicks, zh: setText.zh.yourPicks };

/** Keeps what belongs to each data set and the store's records in step, both ways. */
export class HoldingsKeeper {
  /** What this tab last read or wrote, by identity. */
  readonly #known = new Map<string, Holdings>();

  /** In a link's tab, built-in data is that link's. */
  constructor(
    private readonly model: Model,
    private readonly byLink: boolean,
  ) {}

  static isRecord(recordKey: string): boolean {
    return recordKey.startsWith(prefix);
  }

  /** The holdings that no record has, and that only the tab's history entry can keep. */
  get passing(): [key: string, holdings: Holdings][] {
    const { belongings, store } = this.model;
    return [...belongings.all].filter(([key]) => !this.#lasts(key) || store.lacks(prefix + key));
  }

  /** Writes the holdings that this tab has changed, and no others. */
  write(): void {
    for (const [key, holdings] of this.model.belongings.all) {
      if (holdings === this.#known.get(key) || !this.#lasts(key)) continue;
      this.#known.set(key, holdings);
      const isEmpty = !holdings.data && holdings.picked.length + holdings.pins.length === 0;
      this.model.store.set(prefix + key, isEmpty ? undefined : savedOf(holdings), { name });
    }
  }

  /** Takes in a record, from the start of the visit or from another tab. */
  read(recordKey: string, saved: unknown): void {
    const key = recordKey.slice(prefix.length);
    if (!this.#lasts(key)) return;
    const emptied = { key, holdings: noHoldings };
    const found =
      saved === undefined ? emptied : resultOf(() => holdingsUnder(this.model, key, saved));
    // If a later release wrote it, the data opens without it.
    if (found instanceof LabError || !this.#lasts(found.key)) return;
    this.model.belongings.set(found.key, found.holdings);
    if (isVersion2(saved)) this.write();
    else this.#known.set(key, found.holdings);
    if (found.key !== key) this.model.store.set(recordKey, undefined, { name });
  }

  /** The host's points come with no identity to be stored under. */
  #lasts(key: string): boolean {
    return key !== "own" && !(this.byLink && builtInNames.includes(key));
  }
}
