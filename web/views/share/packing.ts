import type { Embedding } from "../../io/embed.js";
import { packState } from "../../io/link.js";
import { settingsOf } from "../../io/settings/write.js";
import type { Snapshot } from "../../model/snapshot.js";
import type { Needs } from "../context.js";

export interface Shared {
  snapshot: Snapshot;
  /** Absent if the state is too large to pack. */
  state?: string;
  /** The settings that give it again, readable where they can be. */
  content?: Embedding;
}

export async function packed(snapshot: Snapshot): Promise<Shared> {
  const state = await packState(snapshot);
  return { snapshot, state, content: settingsOf(snapshot) ?? (state ? { state } : undefined) };
}

/** The work on screen, ready for a link. A dropped file or another tab can change it. */
export class Packing {
  /** What was last packed, or is being packed, and what it was made from. */
  #last?: { from: unknown[]; shared?: Shared };

  constructor(
    private readonly context: Needs<"work" | "setup" | "run" | "view" | "comparison" | "transport">,
  ) {}

  /** Undefined while it is packed. */
  get shared(): Shared | undefined {
    const { work, setup, run, view, comparison, transport, shell } = this.context;
    const from = [setup, transport.destination ?? run.now, view, comparison.pins];
    if (!this.#last?.from.every((part, at) => part === from[at])) {
      const last: { from: unknown[]; shared?: Shared } = { from };
      this.#last = last;
      void packed(work.snapshot).then((shared) => {
        last.shared = shared;
        shell.redraw();
      });
    }
    return this.#last?.shared;
  }
}
