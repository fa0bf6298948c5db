import { html, nothing } from "lit";
import { controlText } from "../strings/controls.js";
import { presentingText } from "../strings/presenting.js";
import type { Markup, Needs } from "./context.js";
import { button, checkbox, iconButton, when } from "./widgets.js";

/** The way into Present from the page, and the way back. A link that asks for it has no way back. */
export class Lectern {
  /** Whether the presenter wants a pause before each update, wherever a run allows one. */
  pauses = false;
  #entered = false;

  constructor(private readonly context: Needs<"layout" | "navigation">) {}

  get canLeave(): boolean {
    return this.#entered && this.context.layout.presenting;
  }

  enter(): void {
    this.#entered = true;
    this.context.navigation.present({ mode: "present" });
  }

  readonly leave = (): void => {
    const { navigation, shell } = this.context;
    this.#entered = false;
    if (shell.root.fullscreenElement) document.exitFullscreen();
    navigation.present({ mode: "lab" });
    shell.afterRender(() => shell.root.querySelector<HTMLElement>(".lectern button")?.focus());
  };

  pauseSwitch(): Markup {
    const { shell, lang } = this.context;
    return checkbox(presentingText[lang].asks, this.pauses, (pauses) => {
      this.pauses = pauses;
      shell.redraw();
    });
  }

  tools(): Markup {
    const { layout, shell, lang } = this.context;
    if (!layout.presenting) return nothing;
    const toggle = (): unknown =>
      shell.root.fullscreenElement
        ? document.exitFullscreen()
        : shell.root.querySelector(".lab")?.requestFullscreen();
    return html`${when(document.fullscreenEnabled, () => iconButton("fullScreen", controlText[lang].fullScreen, toggle))}
      ${when(this.canLeave, () => button(presentingText[lang].leave, this.leave, { kind: "quiet" }))}`;
  }
}

/** What to ask the room, while the run pauses before an update. */
export function questionOf({ transport, lang }: Needs<"transport">): string | undefined {
  const text = presentingText[lang];
  if (transport.announced !== undefined) return text.answer(transport.announced + 1);
  return transport.asking ? text.question : undefined;
}
