import { conventionNames, impliedOptions } from "../courses/conventions.js";
import { notationOf } from "../courses/writing.js";
import type { OptionName, Options } from "../engine/options.js";
import { listedOptions } from "../notation/option-words.js";
import { classError } from "../strings/classes.js";
import { pageError } from "../strings/page-errors.js";
import { remark } from "../strings/sets.js";
import type { Attention } from "./attention.js";
import { type Belongings, keyOf } from "./belongings.js";
import type { Comparison, Pin } from "./comparison.js";
import type { Current } from "./current.js";
import { isExercise, refitted } from "./exercise.js";
import { History } from "./history.js";
import type { Layout } from "./layout.js";
import { controlsUsed } from "./locks.js";
import { fittedOptions, forTwoClassesOnly, makeSameUpdates, only, without } from "./options.js";
import type { OwnSets } from "./own-sets.js";
import { Preparation } from "./preparation.js";
import { beginning, type OwnPick, type Position, Run } from "./run.js";
import { SetAside } from "./set-aside.js";
import { problemOf, type Setup, sameData } from "./setup.js";
import type { Checkpoint, Snapshot } from "./snapshot.js";
import type { Transport } from "./transport.js";
import type { Viewing } from "./view-state.js";

/** The parts of the model that a change of set-up bears on. */
interface Parts {
  current: Current;
  layout: Layout;
  transport: Transport;
  comparison: Comparison;
  attention: Attention;
  viewing: Viewing;
  own: OwnSets;
  belongings: Belongings;
}

/** How a change is made. */
export interface Manner {
  /** Where to go. Left out, the run keeps its step, or the end if it was there. */
  position?: Position;
  /** Left out, the pinned runs are made again on the new points, unless those are other data. */
  pins?: Pin[];
  /** Changes with the same gesture, such as one drag, are undone together. */
  gesture?: object;
  /** Whether the points are loaded anew, as opposed to edited. */
  afresh?: boolean;
  /** A set that the change makes, and that undoing it takes away again. */
  makes?: string;
  /** Whether options that do not fit the data are dropped with a word, and the change still made. */
  lenient?: boolean;
}

/** A pin's picks were made on the old points, and mean nothing on others. */
function repeatable(pins: readonly Pin[]): Pin[] {
  return pins.filter(({ picks }) => picks.length === 0);
}

/** Every change to what decides the run comes through here, to be checked, made and undone. */
export class Work {
  readonly aside = new SetAside();
  readonly #history: History;
  readonly #preparation: Preparation;
  #byHost = false;
  #loads = 0;
  /** The options that Keep going last gave. */
  #raised?: Options;

  constructor(private readonly parts: Parts) {
    this.#history = new History(parts.own);
    this.#preparation = new Preparation(parts.current);
  }

  /** Counts the times that other data was loaded. */
  get loads(): number {
    return this.#loads;
  }

  get canUndo(): boolean {
    return this.#history.canUndo || this.standardizing;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** The reader's own picks, those after the step on screen included. */
  get picks(): OwnPick[] {
    return this.#checkpoint.position.picks;
  }

  /** Under a locked order, picks that came with the host's state are part of that order. */
  get canDropPicks(): boolean {
    const { layout } = this.parts;
    return this.picks.length > 0 && (layout.practising || !layout.locks("order"));
  }

  /** A limit that the host gave, and gave no control for, is part of what it means to show. */
  get canKeepGoing(): boolean {
    const { current, layout, transport } = this.parts;
    const { options } = current.setup;
    const limited = options.maxUpdates !== undefined || options.maxPasses !== undefined;
    const free = layout.shows("more") || !limited || options === this.#raised;
    const stopped = current.run.frame.status === "limit" && !transport.busy;
    return stopped && free && !layout.locks("more") && !Array.isArray(options.order);
  }

  get snapshot(): Snapshot {
    return { ...this.#checkpoint, view: this.parts.viewing.state };
  }

  /** Shows a snapshot, without the options that do not fit its data. A reader's own can be undone. */
  open({ view, ...checkpoint }: Snapshot, byReader = false): boolean {
    const { current, viewing } = this.parts;
    const present = this.#checkpoint;
    this.#preparation.cancel();
    this.aside.forTwoClasses = undefined;
    if (!current.notices.attempt(() => this.#load(checkpoint, { byReader }))) return false;
    this.#loads++;
    this.aside.forget();
    if (byReader) this.#history.record(present);
    viewing.show(view);
    return true;
  }

  /** Whether the reader has asked to standardise, and the points are not yet ready. */
  get standardizing(): boolean {
    return this.#preparation.underWay;
  }

  /** Standardising a great many points for the reader takes effect a little later. */
  setOptions(patch: Options): void {
    if ("standardize" in patch) this.#preparation.cancel();
    if (patch.standardize && !this.#byHost) this.#preparation.before(() => this.#setOptions(patch));
    else this.#setOptions(patch);
  }

  #setOptions(patch: Options): void {
    const old = this.parts.current.setup.options;
    const { notation } = this.parts.current.run;
    const { options, aside, anyBack } = this.aside.apply(this.parts.current.lab, old, patch);
    const position = makeSameUpdates(old, options) ? this.#checkpoint.position : undefined;
    if (!this.change({ options }, { position, lenient: anyBack }) || aside.length === 0) return;
    this.#remark(remark("options-set-aside", listedOptions(notation, aside, old)));
  }

  /** Changes the set-up as one step of undo, and says whether it could. */
  change(patch: Partial<Setup>, manner: Manner = {}): boolean {
    const { current, comparison, layout } = this.parts;
    const { gesture, afresh, makes } = manner;
    const present = this.#checkpoint;
    const setup = this.#patched(patch, afresh);
    const leaves = afresh && keyOf(setup.source) !== keyOf(present.source);
    const carried = sameData(setup, present) ? present.pins : repeatable(present.pins);
    const next = {
      ...setup,
      position: manner.position ?? this.#positionKept(present, patch),
      pins: manner.pins ?? (leaves ? [] : carried),
    };

    if (!this.#history.continues(gesture)) current.notices.clear();
    if (gesture) current.motion.stir();
    const strict = !patch.source && patch.options !== undefined && !manner.lenient;
    if (!current.notices.attempt(() => this.#load(next, { byReader: true, strict }))) return false;
    this.#history.record(present, gesture, makes);
    if (afresh) this.#loads++;

    // What belongs to the data that is left waits there, and is not lost.
    if (leaves) return true;
    const count = present.pins.length - comparison.pins.length;
    const lostPicks = present.position.picks.length > 0 && next.position.picks.length === 0;
    const isAnotherRun = Object.keys(patch).length > 0;
    if (lostPicks && isAnotherRun && !layout.practising) this.#remark(remark("picks-dropped"));
    if (count > 0) this.#remark(remark("pins-dropped", { count }));
    return true;
  }

  /** Updates on a point of the reader's choice. */
  pick(point: number): void {
    const { current, transport, attention } = this.parts;
    const { run, notices } = current;
    transport.stop();
    const present = this.#checkpoint;
    notices.clear();
    notices.attempt(() => {
      if (!run.inspector.step(point)) return;
      attention.set({ selected: undefined });
      run.branch++;
      run.lookAhead();
      run.refresh();
      this.#history.record(present);
    });
  }

  /** Raises whichever limit ended the run, and goes to its new end. */
  keepGoing(): void {
    const { current } = this.parts;
    const { options } = current.setup;
    const { updates, passes } = current.run.frame;
    // The run is made again from its start, so a long one is only doubled.
    const factor = updates < 1_000_000 ? 10 : 2;
    const byPasses =
      options.maxPasses !== undefined &&
      passes >= options.maxPasses &&
      updates !== options.maxUpdates;
    const limit = byPasses
      ? { maxPasses: factor * Math.max(passes, 1) }
      : { maxUpdates: factor * Math.max(updates, 1) };
    const position: Position = { step: "end", picks: this.picks };
    if (this.change({ options: { ...options, ...limit } }, { position }))
      this.#raised = current.setup.options;
  }

  /** Leaves the run to its order, at the same step. */
  dropPicks(): void {
    this.change({}, { position: this.#stepKept(this.#checkpoint) });
  }

  /** Goes back to the start, and drops the reader's own picks. */
  reset(): void {
    if (this.canDropPicks) this.change({}, { position: beginning });
    else this.parts.transport.seek(0);
  }

  undo(): void {
    if (!this.#preparation.cancel()) this.#travel("undo");
  }

  redo(): void {
    this.#travel("redo");
  }

  /** Makes a change for the host: no lock stops it, and the reader cannot undo past it. */
  impose(change: () => void): void {
    this.#byHost = true;
    try {
      change();
    } finally {
      this.#byHost = false;
      this.forgetHistory();
    }
  }

  /** Drops a change that is still waiting for its points. */
  stop(): void {
    this.#preparation.cancel();
  }

  /** Given a set's identity, only if undo could lead back to that set. */
  forgetHistory(id?: string): void {
    this.#history.forget(id);
  }

  get #checkpoint(): Checkpoint {
    const { current, transport, comparison } = this.parts;
    const position = transport.destination ?? current.run.position;
    return { ...current.setup, position, pins: comparison.pins };
  }

  #remark(words: ReturnType<typeof remark>): void {
    this.parts.current.notices.remark(words);
  }

  /** An exercise that is chosen, or given other options, is drawn to fit. One given with its options is not. */
  #patched(patch: Partial<Setup>, afresh = false): Setup {
    const { current, layout } = this.parts;
    const setup = { ...current.setup, ...patch };
    if (patch.source && !patch.options)
      setup.options = { ...this.aside.forTwoClasses?.options, ...setup.options };
    const { source, options } = setup;
    const mayNotFit = patch.source
      ? afresh && !patch.options
      : !makeSameUpdates(current.setup.options, options);
    const mayChange = this.#byHost || !layout.locks("data");
    if (!isExercise(source) || !mayNotFit || !mayChange) return setup;
    return { ...setup, source: refitted(current.lab, source, options) };
  }

  #stepKept({ position }: Checkpoint): Position {
    const { run } = this.parts.current;
    return { step: run.over && run.frame.updates > 0 ? "end" : position.step, picks: [] };
  }

  #positionKept(present: Checkpoint, patch: Partial<Setup>): Position {
    if (Object.keys(patch).every((field) => field === "notation")) return present.position;
    // In practice, a change must not work out updates that the reader has not made.
    return this.parts.layout.practising ? beginning : this.#stepKept(present);
  }

  #travel(way: "undo" | "redo"): void {
    const { notices } = this.parts.current;
    const present = this.#checkpoint;
    notices.clear();
    notices.attempt(() =>
      this.#history.travel(way, present, (checkpoint) => {
        const sameSet = keyOf(checkpoint.source) === keyOf(present.source);
        // Pinning is no step of undo, so what has been pinned since stays if it can.
        const since = sameSet ? repeatable(present.pins) : [];
        const pins = sameData(checkpoint, present)
          ? present.pins
          : [...new Set([...checkpoint.pins, ...since])];
        this.#load({ ...checkpoint, pins });
        if (!sameSet) this.#loads++;
      }),
    );
  }

  #refuseIfLocked(next: Checkpoint): void {
    const { layout, own } = this.parts;
    const used = this.#byHost ? [] : controlsUsed(this.#checkpoint, next, own);
    if (used.some((control) => layout.locks(control))) throw pageError("locked");
  }

  /** A course's own conventions wait too, even if it was chosen among several classes. */
  #holdForTwoClasses({ notation, options }: Setup, unfit: OptionName[]): void {
    const before = this.aside.forTwoClasses;
    this.aside.forTwoClasses = undefined;
    if (!this.parts.current.run.classCount) return;
    const { course } = notation;
    const given = only(options, unfit);
    const implied = impliedOptions(notation, given);
    const held =
      before && before.course === course
        ? before.options
        : {
            ...without(before?.options ?? {}, conventionNames),
            ...only(implied, forTwoClassesOnly(implied)),
          };
    this.aside.forTwoClasses = { course, options: { ...held, ...given } };
    // The reader is told only of what they set themselves.
    const usual = { ...impliedOptions(notation, {}), ...before?.options };
    const news = unfit.filter((name) => usual[name] !== options[name]);
    if (news.length === 0) return;
    const words = listedOptions(notationOf(notation, options), news, options);
    this.#remark(classError("two-classes-only", words));
  }

  /** Replaces the run, or throws and leaves it be. Unless `strict`, misfit options are dropped. */
  #load(next: Checkpoint, { byReader = false, strict = false } = {}): void {
    const { current, transport, comparison, own, belongings } = this.parts;
    const { lab, notices } = current;
    if (byReader) this.#refuseIfLocked(next);
    const { position, pins, ...setup } = next;
    const problem = sameData(setup, current.setup) ? current.run.problem : problemOf(lab, setup);
    const unfit = problem.training.classCount ? forTwoClassesOnly(setup.options) : [];
    if (unfit.length > 0) setup.options = without(setup.options, unfit);
    if (byReader && unfit.length > 0) this.#refuseIfLocked({ ...next, ...setup });
    const others = [current.run, ...this.#preparation.ready];
    let run: Run;
    try {
      run = new Run(lab, problem, setup.options, others);
    } catch (error) {
      if (strict) throw error;
      setup.options = fittedOptions(lab, problem.training, setup.options, notices.report);
      if (byReader) this.#refuseIfLocked({ ...next, ...setup });
      run = new Run(lab, problem, setup.options, others);
    }
    // Before anything is loaded, the opening set-up only holds the place.
    if (this.#loads > 0) belongings.remember(this.#checkpoint);
    if (setup.source.kind === "own") own.keep({ source: setup.source, test: setup.test });
    current.replace(setup, run);
    this.#holdForTwoClasses(next, unfit);
    transport.reach(position);
    comparison.show(pins);
  }
}
