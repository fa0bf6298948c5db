import * as v from "valibot";
import { index, number } from "../engine/checked.js";
import type { Current } from "./current.js";
import { openingTab } from "./pictures.js";

/** How the reader is looking at the run. None of it changes a number; all of it is saved. */
export const viewSchema = v.object({
  /** The panel that was last chosen. If it is not on offer, the first one shows. */
  tab: v.string(),
  /** Lays the best separator over the plot. */
  best: v.optional(v.boolean()),
  /** Lays the line with the widest margin over it. */
  widest: v.optional(v.boolean()),
  /** Left out, the axes have equal scale unless that would flatten the data. */
  equalScale: v.optional(v.boolean()),
  /** With three features or more, the two to slice along. */
  pair: v.optional(v.tuple([index, index])),
  /** Under a lift of one or two features: the lifted space, in place of the one that was given. */
  lifted: v.optional(v.boolean()),
  /** With three features, the yaw and pitch of the view in radians. */
  turn: v.optional(v.tuple([number, number])),
  /** Weights or α that the reader typed, to be drawn beside the run's. */
  supposed: v.optional(
    v.union([
      v.object({ w: v.array(number), b: number }),
      v.object({ alpha: v.array(number), b: v.optional(number) }),
    ]),
  ),
});

export type ViewState = v.InferOutput<typeof viewSchema>;

export const openingView: ViewState = { tab: "table" };

/** Holds the view state, and keeps it fit for the points on screen. */
export class Viewing {
  #state = openingView;
  /** A reader who has not left the panel that the data opened with gets the next data's own. */
  #openingTab = openingView.tab;

  constructor(private readonly current: Current) {
    current.onReplace((run, old) => {
      if (run.points.dimensions !== old.points.dimensions) this.look({ pair: undefined });
      if (this.#state.lifted && !run.lifted) this.look({ lifted: undefined });
      const tab = openingTab(current.setup.source);
      if (tab !== this.#openingTab && this.#state.tab === this.#openingTab) this.look({ tab });
      this.#openingTab = tab;
    });
  }

  get state(): ViewState {
    return this.#state;
  }

  look(patch: Partial<ViewState>): void {
    this.show({ ...this.#state, ...patch });
  }

  show(view: ViewState): void {
    const fits = view.pair?.every(
      (feature) => feature < this.current.run.problem.training.dimensions,
    );
    this.#state = { ...view, pair: fits ? view.pair : undefined };
    this.current.changed();
  }
}
