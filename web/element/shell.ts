import type { LitElement, ReactiveController } from "lit";
import type { Presentation, Screen, Whereabouts, Width } from "../model/layout.js";
import type { Navigation, Shell } from "../views/context.js";

/** The element as its views see it: where the reader is, and a way to ask for a drawing. */
export class ShellController implements ReactiveController, Shell, Navigation, Whereabouts {
  #presentation: Presentation = { lang: "en", mode: "lab", lock: [] };
  #screen: Screen = "lab";
  #width?: Width;
  readonly #resizing = new ResizeObserver(
    () => this.#measured() !== this.#width && this.#measure(),
  );
  readonly #afterwards: (() => void)[] = [];
  readonly #darkScheme = matchMedia("(prefers-color-scheme: dark)");

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  get root(): ShadowRoot {
    return this.host.renderRoot as ShadowRoot;
  }

  get page(): boolean {
    return this.host.hasAttribute("page");
  }

  get presentation(): Presentation {
    return this.#presentation;
  }

  get screen(): Screen {
    return this.#screen;
  }

  get width(): Width {
    this.#width ??= this.#measured();
    return this.#width;
  }

  /** The setting's, or the host's scheme if it has settled on one, or else the reader's. */
  get theme(): "light" | "dark" {
    if (this.#presentation.theme) return this.#presentation.theme;
    const scheme = getComputedStyle(this.host).colorScheme;
    const dark = scheme.includes("dark");
    return (dark === scheme.includes("light") ? this.#darkScheme.matches : dark) ? "dark" : "light";
  }

  readonly redraw = (): void => this.host.requestUpdate();

  afterRender(action: () => void): void {
    this.#afterwards.push(action);
  }

  go(screen: Screen): void {
    this.#screen = screen;
    this.redraw();
  }

  present(patch: Partial<Presentation>): void {
    this.#presentation = { ...this.#presentation, ...patch };
    this.redraw();
  }

  hostConnected(): void {
    this.#darkScheme.addEventListener("change", this.redraw);
    this.#resizing.observe(this.host);
    // The theme may be another where the element now is.
    this.redraw();
  }

  hostDisconnected(): void {
    this.#darkScheme.removeEventListener("change", this.redraw);
    this.#resizing.disconnect();
  }

  hostUpdated(): void {
    for (const action of this.#afterwards.splice(0)) action();
  }

  #measured(): Width {
    const { clientWidth } = this.host;
    return clientWidth < 760 ? "narrow" : clientWidth < 1000 ? "medium" : "wide";
  }

  /** A frame later, since another layout has another height, which is being observed. */
  #measure(): void {
    requestAnimationFrame(() => {
      this.#width = undefined;
      this.redraw();
    });
  }
}
