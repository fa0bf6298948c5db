import { conventionsOf } from "../courses/conventions.js";
import type { CourseName } from "../courses/courses.js";
import { settled, type Writing } from "../courses/writing.js";
import type { Points } from "../engine/data.js";
import {
  type Learner,
  nonDefault,
  type OptionName,
  type Options,
  relativeIn,
} from "../engine/options.js";
import type { Current } from "./current.js";
import {
  type Chosen,
  chosenFor,
  exampleIn,
  exampleLayer,
  type Layers,
  optionsOf,
  withOwn,
  withoutInExample,
} from "./layers.js";
import { frontOptions, type Layout } from "./layout.js";
import { agreeOn, namesIn, only, valueIn, without } from "./options.js";
import { beginning, type Position } from "./run.js";
import type { Setup, Source } from "./setup.js";
import type { Transport } from "./transport.js";
import type { Manner, Work } from "./work.js";

interface Parts {
  current: Current;
  layout: Layout;
  transport: Transport;
  work: Work;
}

/** What the reader does with settings. Each act changes one layer, as one step of undo. */
export class Choices {
  /** The options that Keep going last gave. */
  #raised?: Options;
  /** The η and margin that the reader left each learner with. */
  readonly #tuned = new Map<Learner, Layers["own"]>();

  constructor(private readonly parts: Parts) {}

  /** A limit that the host gave, and gave no control for, is part of what it means to show. */
  get canKeepGoing(): boolean {
    const { current, layout, transport } = this.parts;
    const { options } = current.setup;
    const limited = options.maxUpdates !== undefined || options.maxPasses !== undefined;
    const free = layout.shows("more") || !limited || options === this.#raised;
    const stopped = current.run.now.status === "limit" && !transport.busy;
    return stopped && free && !layout.locks("more") && !Array.isArray(options.order);
  }

  /** Whether these would be in force if they were set. */
  allows(patch: Options): boolean {
    const options = this.#optionsWith({ layers: this.#layersWith(patch) });
    return namesIn(patch).every((name) => agreeOn(name, { ...options, ...patch }, options));
  }

  /** Sets options of the reader's own, or refuses. Undefined stands for the default. */
  setOptions(patch: Options, gesture?: object): void {
    this.parts.work.change({ layers: this.#layersWith(patch) }, { asked: namesIn(patch), gesture });
  }

  /** Each learner has its own η and margin, since the last one's would mean something else. */
  chooseLearner(learner: Learner): void {
    const { current, work } = this.parts;
    const { setup } = current;
    const names = ["learner", "eta", "margin"];
    this.#tuned.set(current.run.learner, only(setup.layers.own, ["eta", "margin"]));
    const own = without(setup.layers.own, names);
    const layers = {
      ...withoutInExample(setup, names),
      own: { ...own, ...this.#tuned.get(learner), ...nonDefault({ learner }) },
    };
    work.change(
      { layers },
      { asked: ["learner"], position: { step: current.run.over ? "end" : 0, picks: [] } },
    );
  }

  /** Takes an option out of the strongest layer that has it. A course's can only be overruled. */
  remove(name: OptionName): void {
    const { current, work } = this.parts;
    const { setup } = current;
    const { own } = setup.layers;
    if (name === "learner") this.chooseLearner("perceptron");
    else if (name in own) work.change({ layers: { ...setup.layers, own: without(own, [name]) } });
    else if (exampleIn(setup)?.[name] === undefined) this.setOptions({ [name]: undefined });
    else work.change({ layers: withoutInExample(setup, [name]) });
  }

  /** Changes one way of writing. The course's own way is no setting. */
  write(patch: Omit<Writing, "course">): void {
    const { current, work } = this.parts;
    const others = Object.entries(current.setup.notation).filter(([name]) => !(name in patch));
    const notation = Object.fromEntries(others);
    const anyway = settled(notation, this.#optionsWith({ notation }));
    const news = Object.entries(patch).filter(
      ([name, value]) => value !== undefined && value !== anyway[name as keyof Writing],
    );
    work.change({ notation: Object.fromEntries([...others, ...news]) });
  }

  chooseCourse(course: CourseName): void {
    const { course: _, ...own } = this.parts.current.setup.notation;
    const notation = course === "li-hang" ? own : { ...own, course };
    this.parts.work.change(this.#withFixedOptions({ notation }));
  }

  /** Opens an example at its start, with the course's conventions and nothing of the reader's. */
  openExample(source: Source, options: Options): boolean {
    const { course } = this.parts.current.setup.notation;
    const notation = course ? { course } : {};
    const layers = { example: exampleLayer(notation, source, options), own: {} };
    return this.#open({ source, test: undefined, notation, layers }, beginning);
  }

  /** Opens a run that was made elsewhere. Whatever the reader had not set leaves with its data. */
  openRun({ source, test, options }: Omit<Setup, "notation">, position: Position): boolean {
    const { lab, setup } = this.parts.current;
    const { notation } = chosenFor(lab, { ...setup, options }, this.#points);
    const { own } = setup.layers;
    const agreed = namesIn(own).filter((name) => agreeOn(name, own, options));
    const conventions = conventionsOf(notation, options);
    const stated = namesIn({ ...conventions, ...options })
      .filter((name) => relativeIn(options) || !agreeOn(name, options, conventions))
      .map((name) => [name, valueIn(options, name)]);
    const example = exampleLayer(notation, source, without(Object.fromEntries(stated), agreed));
    const layers = { example, own: only(own, agreed) };
    return this.#open({ source, test, notation, layers }, position);
  }

  /** Takes these options as they are, on the data on screen. */
  adopt(options: Options, manner: Manner): void {
    const { current, work } = this.parts;
    const { lab, setup } = current;
    const { notation } = chosenFor(lab, { ...setup, options }, this.#points);
    const differing = namesIn({ ...setup.layers.own, ...setup.options, ...options }).filter(
      (name) => !agreeOn(name, options, setup.options),
    );
    const layers = this.#layersWith(only(options, differing), { ...setup, notation });
    work.change({ notation, layers }, manner);
  }

  /** Raises whichever limit ended the run, and goes to its new end. An example's limit stays its. */
  keepGoing(): void {
    const { current, work } = this.parts;
    const { setup } = current;
    const { maxPasses, maxUpdates } = current.run.options;
    const { updates, passes } = current.run.now;
    const byPasses = maxPasses !== undefined && passes >= maxPasses && updates !== maxUpdates;
    const name = byPasses ? "maxPasses" : "maxUpdates";
    // The run is made again from its start, so a long one is only doubled.
    const factor = updates < 1_000_000 ? 10 : 2;
    const limit = { [name]: factor * Math.max(byPasses ? passes : updates, 1) };

    const { own } = setup.layers;
    const example = exampleIn(setup) ?? {};
    const layers =
      name in example && !(name in own)
        ? { own, example: exampleLayer(setup.notation, setup.source, { ...example, ...limit }) }
        : this.#layersWith(limit);
    if (work.change({ layers }, { position: { step: "end", picks: work.picks } }))
      this.#raised = current.setup.options;
  }

  get #points(): Points {
    return this.parts.current.run.problem.training;
  }

  #optionsWith(patch: Partial<Chosen>): Options {
    const { lab, setup } = this.parts.current;
    return optionsOf(lab, { ...setup, ...patch }, this.#points).options;
  }

  /** An option with no default cannot be set back to it, so the example's goes too. */
  #layersWith(patch: Options, chosen: Chosen = this.parts.current.setup): Layers {
    const meant = nonDefault({ learner: this.parts.current.run.learner, ...patch });
    const cleared = namesIn(patch).filter((name) => valueIn(meant, name) === undefined);
    const layers = withoutInExample(chosen, cleared);
    return withOwn(this.parts.current.lab, { ...chosen, layers }, this.#points, patch);
  }

  /** The options that the host has fixed stay as they are, whatever a course or an example says. */
  #withFixedOptions(patch: Partial<Chosen>): Partial<Chosen> {
    const { current, layout } = this.parts;
    const { setup } = current;
    const fixed = frontOptions.filter((name) => !layout.allows(name));
    const layers = this.#layersWith(only(setup.options, fixed), { ...setup, ...patch });
    return { ...patch, layers };
  }

  /** Shows other data under other layers. */
  #open(chosen: Chosen, position: Position): boolean {
    const manner = { position, afresh: true, replaces: true };
    return this.parts.work.change(this.#withFixedOptions(chosen), manner);
  }
}
