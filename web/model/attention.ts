import { dequal } from "dequal";
import type { Current } from "./current.js";

/** What a click on the plot does. One at a time, so a new point is never taken for a pick. */
export type Tool = "pick" | "edit" | "probe";

/** What is being pointed at. Every view shows it, whichever view it came from. */
export interface Highlight {
  points: readonly number[];
  weights?: boolean;
}

/** What the reader is pointing at and with. It changes no number, and is not saved. */
export class Attention {
  readonly tool: Tool = "pick";
  readonly highlight: Highlight = { points: [] };
  /** The point that keys act on. */
  readonly selected?: number;
  /** The label that drawn points get. */
  readonly drawnClass: number = 1;
  /** Where the probe is, in the run's coordinates. */
  readonly probe?: number[];
  /** A probe that was typed stays until the reader clicks, and does not follow the pointer. */
  readonly probeTyped: boolean = false;

  constructor(private readonly current: Current) {
    current.onReplace((run, old) => {
      if (run.size !== old.size) this.set({ selected: undefined, highlight: { points: [] } });
      if (!run.hasSameAxes(old)) this.set({ probe: undefined, probeTyped: false });
      if (run.classCount !== old.classCount) this.set({ drawnClass: 1 });
    });
  }

  set(fields: Partial<Omit<Attention, "set" | "pointAt" | "pointAtWeights">>): void {
    Object.assign(this, fields);
    this.current.changed();
  }

  pointAt(...points: number[]): void {
    this.#light({ points });
  }

  pointAtWeights(): void {
    this.#light({ points: [], weights: true });
  }

  #light(highlight: Highlight): void {
    if (!dequal(highlight, this.highlight)) this.set({ highlight });
  }
}
