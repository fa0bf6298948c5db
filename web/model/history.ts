import { type Belongings, type Exchange, reversed } from "./belongings.js";
import { idOf, type OwnSets } from "./own-sets.js";
import { keyOf } from "./setup.js";
import type { Checkpoint } from "./snapshot.js";
import { UndoStack } from "./undo.js";

interface Entry {
  checkpoint: Checkpoint;
  /** What became of the data's belongings on leaving the checkpoint. */
  exchanges: Exchange[];
  /** A set that did not exist at the checkpoint, and goes again on returning to it. */
  without?: string;
}

/** The stored values that undo may hold on to: 400 MB. */
const capacity = 50_000_000;
const weightOf = ({ checkpoint: { source } }: Entry): number =>
  1000 + (source.kind === "own" ? source.points.x.length : 0);

/** Undo and redo: for the set-up, what belongs to the data, and the making and deleting of sets. */
export class History {
  readonly #stack = new UndoStack<Entry>(weightOf, capacity);
  #gesture?: object;

  constructor(
    private readonly own: OwnSets,
    private readonly belongings: Belongings,
  ) {}

  get canUndo(): boolean {
    return this.#stack.canUndo;
  }

  get canRedo(): boolean {
    return this.#stack.canRedo;
  }

  /** Whether this gesture has made a change already. */
  continues(gesture?: object): boolean {
    return gesture !== undefined && gesture === this.#gesture;
  }

  record(entry: Entry, gesture?: object): void {
    if (!this.continues(gesture)) this.#stack.record(entry);
    this.#gesture = gesture;
  }

  /** Goes one step. Opening the checkpoint, which `open` does, brings its set back if that has gone. */
  travel(way: "undo" | "redo", present: Checkpoint, open: (checkpoint: Checkpoint) => void): void {
    const { own, belongings } = this;
    this.#gesture = undefined;
    const left: Entry = { checkpoint: present, exchanges: [] };
    const entry = this.#stack[way](left);
    if (!entry) return;
    const id = idOf(entry.checkpoint.source);
    if (id && !own.get(id)) left.without = id;
    open(entry.checkpoint);
    left.exchanges = entry.exchanges.map(reversed).reverse();
    for (const exchange of left.exchanges) belongings.exchange(exchange);
    if (!entry.without) return;

    own.remove(entry.without);
    // Pinning is no step of undo, so what was pinned on an edited copy returns to the original.
    const { pins } = belongings.of(entry.without);
    if (way === "undo") belongings.join(keyOf(entry.checkpoint.source), { picked: [], pins });
  }

  rewrite(change: (checkpoint: Checkpoint) => Checkpoint): void {
    for (const entry of this.#stack.all) entry.checkpoint = change(entry.checkpoint);
  }

  /** Forgets everything, or only if some step would bring back an old state of this set. */
  forget(id?: string): void {
    if (!id || this.#stack.all.some(({ checkpoint }) => idOf(checkpoint.source) === id))
      this.#stack.clear();
  }
}
