import type { Lab } from "../engine/lab.js";
import type { Sample } from "../engine/trace.js";
import { Attention } from "./attention.js";
import { Belongings } from "./belongings.js";
import { Choices } from "./choices.js";
import { Comparison } from "./comparison.js";
import { Current } from "./current.js";
import { DataSets } from "./data-sets.js";
import type { Waiting } from "./derive.js";
import type { Layered } from "./layers.js";
import type { Layout } from "./layout.js";
import type { Motion } from "./motion.js";
import type { Notices } from "./notices.js";
import { OwnSets } from "./own-sets.js";
import { Practice } from "./practice.js";
import type { Run } from "./run.js";
import { Sampling } from "./sampling.js";
import { Separability } from "./separability.js";
import { Store } from "./store.js";
import { type Clock, Transport } from "./transport.js";
import { Viewing, type ViewState } from "./view-state.js";
import { Widest } from "./widest.js";
import { Work } from "./work.js";

/** One lab, put together from parts that have one job each. It knows nothing of the DOM. */
export class Model {
  readonly notices: Notices;
  readonly motion: Motion;
  readonly attention: Attention;
  readonly transport: Transport;
  readonly comparison: Comparison;
  readonly separability: Separability;
  readonly widest: Widest;
  /** For charts. */
  readonly sampling: Sampling<Sample>;
  /** For the timeline. It is always shown, and a kernel's other measures would take too long. */
  readonly outline: Sampling<Pick<Sample, "updates" | "errors">>;
  readonly work: Work;
  readonly choices: Choices;
  readonly sets: DataSets;
  readonly practice: Practice;
  readonly ownSets = new OwnSets();
  readonly belongings = new Belongings();

  readonly #current: Current;
  readonly #viewing: Viewing;
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly lab: Lab,
    clock: Clock,
    readonly layout: Layout,
    readonly store = new Store(),
  ) {
    const current = new Current(lab, () => {
      for (const listener of this.#listeners) listener();
    });
    this.#current = current;
    this.notices = current.notices;
    this.motion = current.motion;
    this.attention = new Attention(current);
    this.transport = new Transport(current, this.attention, clock);
    this.comparison = new Comparison(current, this.belongings);
    this.separability = new Separability(current);
    this.widest = new Widest(current);
    this.sampling = new Sampling(current, 300, (step, against) => step.sample(against));
    this.outline = new Sampling(current, 48, ({ updates, mistakes }) => ({
      updates,
      errors: mistakes.length,
    }));
    this.#viewing = new Viewing(current);

    const { transport, comparison, attention, ownSets: own, belongings } = this;
    const viewing = this.#viewing;
    this.work = new Work({
      current,
      layout,
      transport,
      comparison,
      attention,
      viewing,
      own,
      belongings,
    });
    const { work } = this;
    this.choices = new Choices({ current, layout, transport, work });
    this.sets = new DataSets({ current, layout, attention, work, own, belongings });
    this.practice = new Practice({ current, layout, transport, work, store });
  }

  get setup(): Layered {
    return this.#current.setup;
  }

  get waiting(): readonly Waiting[] {
    return this.#current.waiting;
  }

  get run(): Run {
    return this.#current.run;
  }

  get view(): ViewState {
    return this.#viewing.state;
  }

  readonly look = (patch: Partial<ViewState>): void => this.#viewing.look(patch);

  /** A listener hears only that something has changed. */
  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  dispose(): void {
    this.#listeners.clear();
    this.transport.stop();
    this.separability.forget();
    this.widest.forget();
    this.sampling.forget();
    this.outline.forget();
    this.comparison.dispose();
    this.run.dispose();
  }
}
