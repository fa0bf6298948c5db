import type { Replay } from "./belongings.js";
import type { Layered, Layers } from "./layers.js";
import { beginning, type Position } from "./run.js";
import { openingSetup, type Setup, sourceNamed } from "./setup.js";
import { openingView, type ViewState } from "./view-state.js";

/** A set-up and how far the reader has got with it: what undo goes back to. */
export interface Checkpoint extends Layered {
  position: Position;
}

/** All that a link, a saved file or a removed element holds. */
export interface Snapshot extends Setup {
  /** Where they are not known, or do not give the options, they are worked out from those. */
  layers?: Layers;
  position: Position;
  pins: Replay[];
  view: ViewState;
}

export const openingSnapshot: Snapshot = {
  ...openingSetup,
  position: beginning,
  view: openingView,
  pins: [],
};

/** What a first visit opens on. One update in, there is a line to see. */
export const firstVisit: Snapshot = {
  ...openingSnapshot,
  source: sourceNamed("first-look"),
  position: { step: 1, picks: [] },
};
