import { dequal } from "dequal";
import type { LabError } from "../base/errors.js";
import { nonDefault, type OptionName, relativeIn } from "../engine/options.js";
import { pageError } from "../strings/page-errors.js";
import type { Attention } from "./attention.js";
import { type Belongings, type Exchange, madeOn, type Replay } from "./belongings.js";
import type { Comparison } from "./comparison.js";
import type { Current } from "./current.js";
import type { Derived } from "./derive.js";
import { isExercise, refitted } from "./exercise.js";
import { History } from "./history.js";
import { launch } from "./launch.js";
import { type Chosen, chosenFor, type Layered, optionsOf, withPaper } from "./layers.js";
import type { Layout } from "./layout.js";
import { controlsUsed } from "./locks.js";
import { isForTwoClasses, makeSameUpdates, namesIn } from "./options.js";
import type { DataSet, OwnSets } from "./own-sets.js";
import { remarksOn, type Standing } from "./remarks.js";
import { beginning, type OwnPick, type Position, type Run } from "./run.js";
import { type DataChoice, keyOf, type Problem, problemOf, sameData } from "./setup.js";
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
  /** Where to go. Left out, the run keeps its step or its end, and has the picks made in it before. */
  position?: Position;
  /** Pinned runs that come with the change, to join those that the data has. */
  pins?: Replay[];
  /** Changes with the same gesture, such as one drag, are undone together. */
  gesture?: object;
  /** Whether the points are loaded anew, as opposed to edited. */
  afresh?: boolean;
  /** Whether it replaces the reader's own settings. Those that go are then named. */
  replaces?: boolean;
  /** A set that the change makes, and that undoing it takes away again. */
  makes?: string;
  /** Options that are asked for just now. If one does not fit, the reader is refused and the host told. */
  asked?: OptionName[];
  /** What the change takes away from some data. */
  takes?: Exchange;
}

/** Every change to what decides the run comes through here, to be checked, made and undone. */
export class Work {
  readonly #history: History;
  #byHost = false;
  #loads = 0;
  /** The pins that came with the host's last snapshot, and go with its next. */
  #hostPins?: Exchange;

  constructor(private readonly parts: Parts) {
    this.#history = new History(parts.own, parts.belongings);
  }

  /** Counts the times that other data was loaded. */
  get loads(): number {
    return this.#loads;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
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

  /** Picks that the reader has made in this very run, and that are not those on screen. */
  get otherPicks(): OwnPick[] | undefined {
    const { current, belongings } = this.parts;
    const picked = belongings.pickedIn(keyOf(current.setup.source), current.run);
    return picked.findLast(({ picks }) => !dequal(picks, this.picks))?.picks;
  }

  get snapshot(): Snapshot {
    const { comparison, viewing } = this.parts;
    return { ...this.#checkpoint, pins: comparison.pins, view: viewing.state };
  }

  /** Shows a snapshot. The reader's can be undone; the host's replaces its last. */
  open({ view, position, pins, layers, ...setup }: Snapshot, byReader = false): boolean {
    const { current, viewing, belongings } = this.parts;
    const { lab, notices } = current;
    const [present, standing] = [this.#checkpoint, this.#standing];
    if (byReader) notices.clear();
    return notices.attempt(() => {
      const problem = this.#problemOf(setup);
      const told = layers && { ...setup, layers };
      const agrees =
        told && dequal(optionsOf(lab, told, problem.training).options, nonDefault(setup.options));
      const chosen = agrees ? told : chosenFor(lab, setup, problem.training);
      const asked = agrees ? [] : namesIn(setup.options);
      this.#load(chosen, problem, { position, asked, afresh: true }, byReader);

      if (!byReader && this.#hostPins) belongings.exchange(this.#hostPins);
      const arrival = this.#arrive(present, { position, pins, afresh: true });
      if (byReader) this.#history.record({ checkpoint: present, exchanges: [arrival] });
      else this.#hostPins = { key: arrival.key, taken: { pins: arrival.given?.pins } };
      viewing.show(view);
      if (byReader) this.#remarkOn(standing, { afresh: true, replaces: true });
    });
  }

  /** Changes what is chosen as one step of undo, and says whether it could. */
  change(patch: Partial<Chosen>, manner: Manner = {}): boolean {
    const { current, comparison, belongings } = this.parts;
    const { gesture, takes, makes: without } = manner;
    const [present, standing] = [this.#checkpoint, this.#standing];
    // Points that are edited into a new set take their pins along.
    const isCopy =
      !manner.afresh && keyOf(patch.source ?? present.source) !== keyOf(present.source);
    const pins = manner.pins ?? (isCopy ? comparison.pins : []);

    if (!this.#history.continues(gesture)) current.notices.clear();
    if (gesture) current.motion.stir();
    return current.notices.attempt(() => {
      const chosen = this.#fitted({ ...current.setup, ...patch }, manner);
      const position = this.#load(chosen, this.#problemOf(chosen), manner, !this.#byHost);
      if (takes) belongings.exchange(takes);
      const arrival = this.#arrive(present, { ...manner, position, pins });
      const exchanges = takes ? [takes, arrival] : [arrival];
      this.#history.record({ checkpoint: present, exchanges, without }, gesture);
      this.#remarkOn(standing, manner);
    });
  }

  /** Updates on a point of the reader's choice. */
  pick(point: number): void {
    const { current, transport, attention, belongings } = this.parts;
    const { run, setup, notices } = current;
    transport.stop();
    const present = this.#checkpoint;
    const taking = this.#takingPicks;
    notices.clear();
    notices.attempt(() => {
      if (run.relative || !run.inspector.step(point)) return;
      attention.set({ selected: undefined });
      run.branch++;
      run.lookAhead();
      run.refresh();
      const picked = [madeOn(run, { options: setup.options, picks: this.picks })];
      const exchange = { ...taking, given: { picked } };
      belongings.exchange(exchange);
      this.#history.record({ checkpoint: present, exchanges: [exchange] });
    });
  }

  /** Shows the run with these picks, just after the last of them. */
  takeUp(picks: OwnPick[]): void {
    this.change({}, { position: { step: (picks.at(-1)?.[0] ?? 0) + 1, picks } });
  }

  /** Leaves the run to its order, at the same step. */
  dropPicks(): void {
    this.change({}, { position: { step: this.#stepKept, picks: [] }, takes: this.#takingPicks });
  }

  /** Goes back to the start, and drops the reader's own picks. */
  reset(): void {
    if (this.canDropPicks) this.change({}, { position: beginning, takes: this.#takingPicks });
    else this.parts.transport.seek(0);
  }

  undo(): void {
    this.#travel("undo");
  }

  redo(): void {
    this.#travel("redo");
  }

  /** Follows the reader to homework, where a relative gives way to the perceptron, and back. */
  followScreen(): void {
    const { current, layout, comparison } = this.parts;
    const { setup, run, notices } = current;
    if (withPaper(setup.layers, layout.isOnPaper) === setup.layers) return;
    notices.attempt(() => this.#load(setup, run.problem, { position: beginning }, false));
    comparison.follow();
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

  /** Given a set's identity, only if undo could lead back to that set. */
  forgetHistory(id?: string): void {
    this.#history.forget(id);
  }

  /** Follows what another tab now calls a set, on screen and in every step of undo. */
  relabel(set: DataSet): void {
    const { current } = this.parts;
    const { id, name, width } = set.source;
    this.#history.rewrite(({ source, ...rest }) => ({
      ...rest,
      source: source.kind === "own" && source.id === id ? { ...source, name, width } : source,
    }));
    if (keyOf(current.setup.source) === id) current.relabel(set);
  }

  get #checkpoint(): Checkpoint {
    const { current, transport } = this.parts;
    return { ...current.setup, position: transport.destination ?? current.run.position };
  }

  get #standing(): Standing {
    const { current, comparison, layout } = this.parts;
    const { setup, run, waiting } = current;
    // In Practice every update is a pick, and Practice keeps them itself.
    const picks = layout.practising ? [] : this.picks;
    // A pin that only lacks room has no quarrel with the points.
    const waitingPins = comparison.isFull ? [] : comparison.waiting;
    return { setup, notation: run.notation, waiting, picks, waitingPins };
  }

  get #stepKept(): Position["step"] {
    const { run } = this.parts.current;
    return run.over && run.now.updates > 0 ? "end" : this.#checkpoint.position.step;
  }

  /** Takes the picks on screen out of their data's belongings. */
  get #takingPicks(): Exchange {
    const { current, belongings } = this.parts;
    const key = keyOf(current.setup.source);
    const picked = belongings
      .pickedIn(key, current.run)
      .filter(({ picks }) => dequal(picks, this.picks));
    return { key, taken: { picked } };
  }

  #remarkOn(before: Standing, manner: Manner): void {
    for (const words of remarksOn(before, this.#standing, manner))
      this.parts.current.notices.remark(words);
  }

  #problemOf(data: DataChoice): Problem {
    const { lab, setup, run } = this.parts.current;
    return sameData(data, setup) ? run.problem : problemOf(lab, data);
  }

  /** An exercise that is chosen, or given other options, is drawn to fit. One from a run is not. */
  #fitted(chosen: Chosen, { afresh, position }: Manner): Chosen {
    const { current, layout } = this.parts;
    const { lab, setup } = current;
    const { source } = chosen;
    if (!isExercise(source) || position || (layout.locks("data") && !this.#byHost)) return chosen;
    const { options } = optionsOf(lab, chosen, this.#problemOf(chosen).training);
    const mayNotFit = !relativeIn(options) && (afresh || !makeSameUpdates(setup.options, options));
    return mayNotFit ? { ...chosen, source: refitted(lab, source, options) } : chosen;
  }

  #positionIn(run: Run, key: string, afresh = false): Position {
    const { current, layout, belongings } = this.parts;
    const isSameRun =
      run.problem === current.run.problem && makeSameUpdates(run.options, current.run.options);
    if (isSameRun && !afresh) return this.#checkpoint.position;
    // In practice, a change must not work out updates that the reader has not made.
    if (layout.practising || (afresh && this.#byHost)) return beginning;
    return { step: afresh ? 0 : this.#stepKept, picks: belongings.picksFor(key, run) };
  }

  #travel(way: "undo" | "redo"): void {
    const { current, comparison } = this.parts;
    const present = this.#checkpoint;
    current.notices.clear();
    current.notices.attempt(() => {
      this.#history.travel(way, present, ({ position, ...chosen }) => {
        const afresh = keyOf(chosen.source) !== keyOf(present.source);
        this.#load(chosen, this.#problemOf(chosen), { position, afresh }, false);
      });
      comparison.follow();
    });
  }

  /** Replaces the run and says where it is going, or throws and leaves it be. */
  #load(chosen: Chosen, problem: Problem, manner: Manner, byReader: boolean): Position {
    const { current, transport, layout, own, belongings } = this.parts;
    const { source, test, notation } = chosen;
    const layers = withPaper(chosen.layers, layout.isOnPaper);
    const setupWith = ({ options }: Derived): Layered => ({
      source,
      test,
      notation,
      layers,
      options,
    });
    const refusalsIn = ({ waiting }: Derived): LabError[] =>
      waiting
        .filter(({ name }) => manner.asked?.includes(name))
        .filter(({ name, layer }) => !(problem.training.classCount && isForTwoClasses(name, layer)))
        .map(({ reason }) => reason);
    const vet = (derived: Derived): void => {
      if (!byReader) return;
      this.#refuseIfLocked(setupWith(derived), manner.position);
      const [refusal] = manner.afresh ? [] : refusalsIn(derived);
      if (refusal) throw refusal;
    };

    const { run, ...derived } = launch(
      current.lab,
      { ...chosen, layers },
      problem,
      current.run,
      vet,
    );
    if (this.#loads > 0 && !layout.practising)
      belongings.leave(keyOf(current.setup.source), current.run, this.picks);
    const position = manner.position ?? this.#positionIn(run, keyOf(source), manner.afresh);
    if (source.kind === "own") own.keep({ source, test });
    if (manner.afresh) this.#loads++;
    current.replace(setupWith(derived), derived.waiting, run);
    transport.reach(position);
    refusalsIn(derived).forEach(current.notices.report);
    return position;
  }

  #refuseIfLocked(setup: Layered, position?: Position): void {
    const { layout, own } = this.parts;
    const present = this.#checkpoint;
    const used = controlsUsed(present, { ...setup, position: position ?? present.position }, own);
    if (used.some((control) => layout.locks(control))) throw pageError("locked");
  }

  /** Adds what came with a change to the belongings of the data that is now on screen. */
  #arrive(from: Layered, { position, pins = [], afresh }: Manner): Exchange {
    const { current, belongings, comparison, layout } = this.parts;
    const { run, setup } = current;
    const picks = layout.practising ? [] : (position?.picks ?? []);
    const isOtherData = afresh || !sameData(from, setup);
    const arrival = belongings.arrival(setup, run, { picks, pins, isOtherData, afresh });
    belongings.exchange(arrival);
    comparison.follow();
    return arrival;
  }
}
