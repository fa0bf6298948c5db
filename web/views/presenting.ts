import { html, nothing, type TemplateResult } from "lit";
import { controlText } from "../strings/controls.js";
import { presentingText } from "../strings/presenting.js";
import type { Markup, Needs } from "./context.js";
import { button, checkbox, when } from "./widgets.js";

/** The way into Present from the page, and the way back. A link that asks for it has no way back. */
export class Lectern {
  #entered = false;

  constructor(private readonly context: Needs<"layout" | "navigation" | "transport">) {}

  get canLeave(): boolean {
    return this.#entered && this.context.layout.presenting;
  }

  readonly leave = (): void => {
    const { navigation, transport, shell } = this.context;
    this.#entered = false;
    if (shell.root.fullscreenElement) document.exitFullscreen();
    transport.set({ asks: false });
    navigation.present({ mode: "lab" });
    shell.afterRender(() => shell.root.querySelector<HTMLElement>(".lectern button")?.focus());
  };

  /** `begin` is called once the page is presenting. */
  entrance(begin: () => void): TemplateResult {
    const { navigation, lang } = this.context;
    const enter = (): void => {
      this.#entered = true;
      navigation.present({ mode: "present" });
      begin();
    };
    return html`<span class="lectern">${button(presentingText[lang].present, enter, { kind: "quiet" })}</span>`;
  }

  tools(): Markup {
    const { layout, shell, lang } = this.context;
    if (!layout.presenting) return nothing;
    const toggle = (): unknown =>
      shell.root.fullscreenElement
        ? document.exitFullscreen()
        : shell.root.querySelector(".lab")?.requestFullscreen();
    return html`${when(document.fullscreenEnabled, () => button(controlText[lang].fullScreen, toggle, { kind: "quiet" }))}
      ${when(this.canLeave, () => button(presentingText[lang].leave, this.leave, { kind: "quiet" }))}`;
  }
}

export function pauseSwitch({ run, transport, lang }: Needs<"run" | "transport">): Markup {
  if (!run.picksOne) return nothing;
  return checkbox(presentingText[lang].asks, transport.asks, (asks) => transport.set({ asks }));
}

/** What to ask the room, while the run pauses before an update. */
export function questionOf({ transport, lang }: Needs<"transport">): string | undefined {
  const text = presentingText[lang];
  if (transport.announced !== undefined) return text.answer(transport.announced + 1);
  return transport.asking ? text.question : undefined;
}
