import type { noChange, nothing, TemplateResult } from "lit";
import type { Language } from "../base/language.js";
import type { Lab } from "../engine/lab.js";
import {
  Layout,
  type Part,
  type Presentation,
  type Screen,
  type Whereabouts,
} from "../model/layout.js";
import { Model } from "../model/model.js";
import type { Store } from "../model/store.js";

export type Markup = TemplateResult | typeof nothing | typeof noChange;

/** What a view may ask of the element that it is drawn in. */
export interface Shell {
  readonly root: ShadowRoot;
  /** Draws again soon. */
  readonly redraw: () => void;
  /** Calls back once the present drawing is in the document. */
  afterRender(action: () => void): void;
}

/** Moves the reader about the page. */
export interface Navigation {
  go(screen: Screen): void;
  present(patch: Partial<Presentation>): void;
}

/**
 * What one view is given: the parts that it names, and the few that any view may use. Only the
 * frames that lay other views out take the whole `Context`.
 */
export type Needs<Name extends keyof Context = never> = Pick<
  Context,
  Name | "lang" | "shell" | "notices" | "own"
>;

/** A model as it stands in an element. */
export class Context extends Model {
  readonly #states = new Map<object, { dispose?(): void }>();

  /** `parts` is for a lesson, which has a lab of its own and shows only what it needs. */
  constructor(
    lab: Lab,
    private readonly host: Shell & Navigation & Whereabouts,
    store: Store,
    parts?: () => readonly Part[],
  ) {
    super(lab, (tick) => requestAnimationFrame(tick), new Layout(host, parts), store);
    this.subscribe(host.redraw);
  }

  get lang(): Language {
    return this.layout.presentation.lang;
  }

  get shell(): Shell {
    return this.host;
  }

  get navigation(): Navigation {
    return this.host;
  }

  /** The one instance of a view that remembers something between drawings. */
  own<View extends object>(Type: new (context: Context) => View): View {
    if (!this.#states.has(Type)) this.#states.set(Type, new Type(this));
    return this.#states.get(Type) as View;
  }

  /** A second lab in the same element, which leaves this one's work alone. The caller disposes of it. */
  another(parts: () => readonly Part[]): Context {
    return new Context(this.lab, this.host, this.store, parts);
  }

  override dispose(): void {
    for (const state of this.#states.values()) state.dispose?.();
    super.dispose();
  }
}
