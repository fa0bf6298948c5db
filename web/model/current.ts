import type { Lab } from "../engine/lab.js";
import type { Waiting } from "./derive.js";
import type { Layered } from "./layers.js";
import { Motion } from "./motion.js";
import { namesOf } from "./names.js";
import { Notices } from "./notices.js";
import { Run } from "./run.js";
import { type DataChoice, openingSetup, problemOf } from "./setup.js";

/** The set-up in force and its run, which every other part of the model builds on. */
export class Current {
  readonly #replacements: ((run: Run, old: Run) => void)[] = [];
  #setup: Layered = { ...openingSetup, layers: { own: {} } };
  #waiting: readonly Waiting[] = [];
  #run: Run;
  readonly notices: Notices;
  readonly motion: Motion;

  /** `changed` is called after any change to any part of the model. */
  constructor(
    readonly lab: Lab,
    readonly changed: () => void,
  ) {
    this.#run = new Run(lab, problemOf(lab, openingSetup), openingSetup.options);
    this.notices = new Notices(changed);
    this.motion = new Motion(changed);
  }

  get setup(): Layered {
    return this.#setup;
  }

  /** The reader's settings and the example's that are not in force. */
  get waiting(): readonly Waiting[] {
    return this.#waiting;
  }

  get run(): Run {
    return this.#run;
  }

  /** Lets a part forget whatever was true only of the old run. */
  onReplace(listener: (run: Run, old: Run) => void): void {
    this.#replacements.push(listener);
  }

  /** Takes the same points under another name. The run goes on. */
  relabel(data: DataChoice): void {
    this.#setup = { ...this.#setup, ...data };
    this.changed();
  }

  replace(setup: Layered, waiting: readonly Waiting[], run: Run): void {
    const old = this.#run;
    run.writeAs(setup.notation, namesOf(setup.source, "en").classes);
    [this.#setup, this.#waiting, this.#run] = [setup, waiting, run];
    for (const listener of this.#replacements) listener(run, old);
    old.dispose();
    this.changed();
  }
}
