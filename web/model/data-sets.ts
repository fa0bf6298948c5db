import type { Points } from "../engine/data.js";
import { names } from "../strings/names.js";
import { remark, setText } from "../strings/sets.js";
import type { Attention } from "./attention.js";
import type { Belongings } from "./belongings.js";
import type { Current } from "./current.js";
import { type Edit, joined, swapped } from "./edits.js";
import { exampleIn } from "./layers.js";
import type { Layout } from "./layout.js";
import { dataName, namesOf } from "./names.js";
import { without } from "./options.js";
import {
  type DataSet,
  haveSamePoints,
  idOf,
  newId,
  type OwnSet,
  type OwnSets,
} from "./own-sets.js";
import { checkedWidth, pictureWidthOf } from "./pictures.js";
import { beginning } from "./run.js";
import {
  type DataChoice,
  keyOf,
  type OwnSource,
  openingSetup,
  originOf,
  problemOf,
  type Source,
  sourceNamed,
  type TestSource,
} from "./setup.js";
import type { Snapshot } from "./snapshot.js";
import type { Work } from "./work.js";

interface Parts {
  current: Current;
  layout: Layout;
  attention: Attention;
  work: Work;
  own: OwnSets;
  belongings: Belongings;
}

const noPoints: Points = { x: new Float64Array(), dimensions: 2, y: new Int8Array() };

/** Blobs with their default seed converge in one update, which leaves nothing to watch. */
function worthWatching(key: string): Source {
  return key === "blobs"
    ? { kind: "generated", recipe: { shape: key, seed: 118 } }
    : sourceNamed(key);
}

/** What the reader does with data: choosing a set, making one, editing it and testing on it. */
export class DataSets {
  constructor(private readonly parts: Parts) {
    parts.current.onReplace(() => {
      if (this.blank && parts.layout.allows("edit")) parts.attention.set({ tool: "edit" });
    });
  }

  /** The reader's own sets, by name. */
  get own(): readonly OwnSet[] {
    return this.parts.own.all;
  }

  /** The points that a link or the host gave, if any. */
  get given(): OwnSource | undefined {
    return this.parts.own.given?.source;
  }

  /** Whether the plot is empty, waiting for a first point. The run is then only a stand-in. */
  get blank(): boolean {
    return this.parts.current.setup.source.kind === "empty";
  }

  /** The data that a key would open, unless it is still in storage. */
  peek(key: string): Source | undefined {
    const { current, own } = this.parts;
    if (key === keyOf(current.setup.source)) return current.setup.source;
    const listed = key === "own" ? own.given : own.get(key)?.content;
    return typeof listed === "function" ? undefined : (listed ?? this.#builtIn(key)).source;
  }

  /** Opens data by its key, with the settings, test set, picks and pins that it was left with. */
  async open(key: string): Promise<void> {
    const { current, own, work } = this.parts;
    if (key === "empty") return this.#openBlank();
    const listed = key === "own" ? own.given : own.get(key)?.content;
    const content = typeof listed === "function" ? await this.#fetch(listed) : listed;
    if (listed && !content) return current.notices.report(remark("set-missing"));
    const { source, test } = content ?? this.#builtIn(key);
    work.change({ source, test }, { afresh: true });
  }

  /** Starts afresh on the same data with other settings, or on the host's points. */
  choose(source: Source): void {
    const { current, work } = this.parts;
    const { source: old, test } = current.setup;
    const canBeMadeAgain =
      test?.kind === "split" || (test?.kind === "fresh" && source.kind === "generated");
    const stays = canBeMadeAgain && [keyOf(old), "own"].includes(keyOf(source));
    work.change({ source, test: stays ? test : undefined }, { afresh: true });
  }

  /** Makes these points a new set of the reader's own, and opens it. Undo leaves it in the list. */
  add(source: OwnSource, test?: TestSource): void {
    this.parts.work.change(
      { source: this.#asNewSet(source), test },
      { position: beginning, afresh: true },
    );
  }

  /** Opens a saved file. Points in it become a new set, whatever their name. */
  openSaved(snapshot: Snapshot): boolean {
    const { source } = snapshot;
    const listed = source.kind === "own" ? this.#asNewSet(source) : source;
    return this.parts.work.open({ ...snapshot, source: listed }, true);
  }

  /** Data of an earlier time, fit to be opened. Where its set has changed since, it is no set. */
  recalled({ source, test }: DataChoice): DataChoice {
    const { own, layout } = this.parts;
    if (source.kind !== "own" || !source.id) return { source, test };
    const now = own.get(source.id)?.content;
    if (typeof now === "object" && haveSamePoints(now, { source, test })) return now;
    const name = setText[layout.presentation.lang].asItWas(source.name ?? "");
    return { source: { ...source, id: undefined, name }, test };
  }

  /** Edited data is the reader's own from then on, and keeps its names and its test set as they are. */
  edit(change: Edit, gesture?: object): void {
    const { current, work } = this.parts;
    const { setup, run, notices } = current;
    notices.attempt(() => {
      const { training, test } = run.problem;
      const swaps = change === swapped;
      const known = idOf(setup.source) !== undefined;
      const base = this.#asOwn(change(this.blank ? noPoints : training));
      const { classes } = base;
      const source: OwnSource = {
        ...(known ? base : this.#asNewSet({ ...base, name: this.#editedName() })),
        classes: swaps && classes ? [...classes].reverse() : classes,
      };
      const heldOut =
        setup.test?.kind === "own" ? setup.test.heldOut : setup.test?.kind === "split";
      const fixed = test && { kind: "own" as const, points: swaps ? swapped(test) : test, heldOut };
      work.change({ source, test: fixed }, { gesture, makes: known ? undefined : source.id });
    });
  }

  /** Changes the test set. Points that were held out go back among the others. */
  setTest(test?: TestSource): void {
    const { current, work } = this.parts;
    const { source, test: old } = current.setup;
    const changed = work.change(source.kind === "own" ? this.#withTest(source, test) : { test });
    const replacesFile = old?.kind === "own" && !old.heldOut && test && test.kind !== "own";
    if (changed && replacesFile) current.notices.remark(remark("test-replaced"));
  }

  /** Renames the open set. */
  rename(name: string): void {
    const { current, work, own } = this.parts;
    const { source } = current.setup;
    if (source.kind !== "own" || !name || name === source.name) return;
    work.change({ source: { ...source, name: own.unusedName(name) } });
  }

  /** Shows the open set's points as pictures with rows of this many pixels, or as plain points again. */
  setWidth(width?: number): void {
    const { current, work } = this.parts;
    const { source } = current.setup;
    if (source.kind !== "own") return;
    work.change({ source: { ...source, width: checkedWidth(width, source.points) } });
  }

  /** Opens a copy of the data on screen, as it stands. */
  duplicate(): void {
    const { current, work, layout } = this.parts;
    const { lab, setup, run } = current;
    const { position, pins } = work.snapshot;
    const base = this.#asOwn(problemOf(lab, { source: setup.source }).training);
    const name = setText[layout.presentation.lang].copy(this.#nameOnScreen());
    // A copy has no recipe to draw fresh test points from, so it holds those that were drawn.
    const drawn = setup.test?.kind === "fresh" ? run.problem.test : undefined;
    const test: TestSource | undefined = drawn ? { kind: "own", points: drawn } : setup.test;
    const source = this.#asNewSet({ ...base, name });
    work.change({ source, test }, { position, pins, afresh: true });
  }

  /** Deletes the open set, and shows the opening data. */
  remove(): void {
    const { current, work, own, belongings } = this.parts;
    const id = idOf(current.setup.source);
    const name = this.#nameOnScreen();
    if (!id) return;
    const { source, test } = this.#builtIn(keyOf(openingSetup.source));
    const takes = { key: id, taken: belongings.of(id) };
    if (!work.change({ source, test }, { afresh: true, takes })) return;
    own.remove(id);
    current.notices.remark(remark("set-deleted", { name }));
  }

  /** Follows another tab, which has made or changed a set or, with none given, deleted it. */
  changedElsewhere(id: string, set?: OwnSet): void {
    const { current, work, own } = this.parts;
    const [old, content] = [own.get(id), set].map((each) =>
      typeof each?.content === "object" ? each.content : undefined,
    );
    if (set) own.put(set);
    else own.remove(id);
    current.changed();
    if (old && content && haveSamePoints(old, content)) work.relabel(content);
    else this.#replace(id, content);
  }

  /** Shows a set's new points or, where it is gone, goes on with the old ones as no set. */
  #replace(id: string, content?: DataSet): void {
    const { current, work } = this.parts;
    const { source, test } = current.setup;
    // Undo here must not write an older state over what was done there.
    work.forgetHistory(id);
    if (source.kind !== "own" || source.id !== id) return;
    const name = this.#nameOnScreen();
    const next = content ?? { source: { ...source, id: undefined }, test };
    work.impose(() => work.change({ test: undefined, ...next }));
    current.notices.remark(remark(content ? "changed-elsewhere" : "deleted-elsewhere", { name }));
  }

  #builtIn(key: string): DataChoice {
    return this.parts.belongings.of(key).data ?? { source: worthWatching(key) };
  }

  #withTest(source: OwnSource, test?: TestSource): DataChoice {
    const old = this.parts.current.setup.test;
    const heldOut = old?.kind === "own" && old.heldOut;
    const whole = heldOut ? { ...source, points: joined(source.points, old.points) } : source;
    // A link's points are not stored, and a file that the reader adds to them must be.
    const isNewWork = !source.id && test?.kind === "own";
    return { source: isNewWork ? this.#asNewSet(whole) : whole, test };
  }

  #openBlank(): void {
    const { current, work, layout } = this.parts;
    const { layers } = current.setup;
    const unscales = layers.own.standardize && !layout.locks("more");
    const own = without(layers.own, ["standardize"]);
    const opened = work.change(
      {
        source: sourceNamed("empty"),
        test: undefined,
        ...(unscales && { layers: { ...layers, own } }),
      },
      { position: beginning, afresh: true },
    );
    if (opened && unscales) current.notices.remark(remark("not-standardized"));
  }

  async #fetch(fetching: () => Promise<DataSet | undefined>): Promise<DataSet | undefined> {
    const content = await fetching();
    if (content) this.parts.own.keep(content);
    return content;
  }

  #nameOnScreen(): string {
    return dataName(this.parts.current.setup.source, this.parts.layout.presentation.lang);
  }

  #editedName(): string {
    const { lang } = this.parts.layout.presentation;
    return this.blank ? setText[lang].untitled : names[lang].edited(this.#nameOnScreen());
  }

  /** The source on screen with these points in place of its own. */
  #asOwn(points: Points): OwnSource {
    const { setup } = this.parts.current;
    const { source } = setup;
    const rest =
      source.kind === "own" ? source : namesOf(source, this.parts.layout.presentation.lang);
    const width = pictureWidthOf(source);
    const origin = exampleIn(setup) && originOf(source);
    return { ...rest, ...(width && { width }), ...(origin && { origin }), kind: "own", points };
  }

  #asNewSet(source: OwnSource): OwnSource {
    const { own, layout } = this.parts;
    const name = source.name || names[layout.presentation.lang].data.own;
    return { ...source, id: newId(), name: own.unusedName(name) };
  }
}
