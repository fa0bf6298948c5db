import { dequal } from "dequal";
import type { Options } from "../engine/options.js";
import { fingerprintOf } from "./fingerprint.js";
import { makeSameUpdates } from "./options.js";
import type { OwnPick, Run } from "./run.js";
import { type DataChoice, hasSettings, keyOf, type Setup } from "./setup.js";

/** What it takes to make a run again: one that is pinned, or that the reader picked points in. */
export interface Replay {
  options: Options;
  picks: OwnPick[];
  swapped?: boolean;
  /** The fingerprint of the points that the picks were made on. They mean nothing on others. */
  points?: number;
}

/** What belongs to one data set. */
export interface Holdings {
  /** For built-in data, its settings and its test set. A set of the reader's own holds those itself. */
  data?: DataChoice;
  /** The runs with picks of the reader's own, the latest last. */
  picked: Replay[];
  pins: Replay[];
}

/** A change to the holdings of the data with this key. Undo makes it the other way round. */
export interface Exchange {
  key: string;
  taken?: Partial<Holdings>;
  given?: Partial<Holdings>;
}

/** What a change of set-up comes with. */
interface Brought {
  picks: OwnPick[];
  pins: Replay[];
  /** Whether it changes the data or the test set at all, and whether by loading them anew. */
  isOtherData: boolean;
  afresh?: boolean;
}

export const noHoldings: Holdings = { picked: [], pins: [] };

export function reversed({ key, taken, given }: Exchange): Exchange {
  return { key, taken: given, given: taken };
}

/** Ties a replay's picks to a run's points, unless they are tied to some already. */
export function madeOn({ problem }: Pick<Run, "problem">, replay: Replay): Replay {
  return replay.picks.length > 0 ? { points: fingerprintOf(problem.training), ...replay } : replay;
}

export function picksHoldOn({ problem }: Run, { points }: Replay): boolean {
  return points === undefined || points === fingerprintOf(problem.training);
}

function isOfRun(replay: Replay, run: Run): boolean {
  return makeSameUpdates(replay.options, run.options) && picksHoldOn(run, replay);
}

/** A list without one copy of each of these. */
export function less(list: readonly Replay[], some: readonly Replay[] = []): Replay[] {
  return some.reduce<Replay[]>(
    (left, one) => {
      const first = left.findIndex((other) => dequal(one, other));
      return left.filter((_, at) => at !== first);
    },
    [...list],
  );
}

/**
 * What belongs to each data set, by its key. It changes only by exchanges, which name what they
 * take, so looking at data, or leaving it, never costs anything that another tab has added.
 */
export class Belongings {
  readonly #byKey = new Map<string, Holdings>();
  readonly #left = new Map<string, Replay[]>();

  get all(): ReadonlyMap<string, Holdings> {
    return this.#byKey;
  }

  of(key: string): Holdings {
    return this.#byKey.get(key) ?? noHoldings;
  }

  /** The records of the reader's picks in this very run, in whatever form. */
  pickedIn(key: string, run: Run): Replay[] {
    return this.of(key).picked.filter((replay) => isOfRun(replay, run));
  }

  /** The picks that this tab left the run with or, if it has not shown it, the latest made in it. */
  picksFor(key: string, run: Run): OwnPick[] {
    const left = this.#left.get(key)?.find((replay) => isOfRun(replay, run));
    return (left ?? this.pickedIn(key, run).at(-1))?.picks ?? [];
  }

  /** Notes a run's picks on leaving it. An example, a file or another tab can leave some unshown. */
  leave(key: string, run: Run, picks: OwnPick[]): void {
    const others = this.#left.get(key)?.filter((replay) => !isOfRun(replay, run)) ?? [];
    if (picks.length > 0 || this.pickedIn(key, run).length > 0)
      others.push({ options: run.options, picks, points: fingerprintOf(run.problem.training) });
    this.#left.set(key, others);
  }

  /** What showing a set-up adds to its data's belongings. Nothing that is there gives way. */
  arrival({ source, test, options }: Setup, run: Run, brought: Brought): Exchange {
    const key = keyOf(source);
    const held = this.of(key);
    const { picks } = brought;
    const hasNewPicks =
      picks.length > 0 && !this.pickedIn(key, run).some((old) => dequal(old.picks, picks));
    const given: Partial<Holdings> = {
      picked: hasNewPicks ? [madeOn(run, { options, picks })] : [],
      pins: less(
        brought.pins.map((pin) => madeOn(run, pin)),
        held.pins,
      ),
    };
    const displacesTest = brought.afresh && held.data?.test && !dequal(held.data.test, test);
    if (source.kind === "own" || !brought.isOtherData || displacesTest) return { key, given };
    const data = test || hasSettings(source) ? { source, test } : undefined;
    if (dequal(data, held.data)) return { key, given };
    return { key, taken: { data: held.data }, given: { ...given, data } };
  }

  exchange({ key, taken = {}, given = {} }: Exchange): void {
    const old = this.of(key);
    const next: Holdings = {
      data: dequal(taken.data, old.data) ? given.data : old.data,
      picked: [...less(old.picked, taken.picked), ...(given.picked ?? [])],
      pins: [...less(old.pins, taken.pins), ...(given.pins ?? [])],
    };
    const isSame =
      next.data === old.data && dequal([next.picked, next.pins], [old.picked, old.pins]);
    if (!isSame) this.set(key, next);
  }

  /** Adds whatever of these the data lacks. */
  join(key: string, { data, picked, pins }: Holdings): void {
    const held = this.of(key);
    const given = { data, picked: less(picked, held.picked), pins: less(pins, held.pins) };
    this.exchange({ key, taken: { data: data && held.data }, given });
  }

  /** Takes what is stored. */
  set(key: string, holdings: Holdings): void {
    this.#byKey.set(key, holdings);
  }
}
