import { html, type TemplateResult } from "lit";
import { shareText } from "../../strings/share.js";
import type { Markup, Needs } from "../context.js";
import { button } from "../widgets.js";

interface Traits {
  /** Hears when it is copied, by the button or by hand. */
  taken?: () => void;
  /** Something else on the screen is its primary action. */
  plain?: boolean;
}

/** Text to take away, with a Copy button. */
export class Copyable {
  #last?: { text: string; copied: boolean };

  constructor(private readonly context: Needs) {}

  render(
    label: string,
    text: string,
    beside: Markup,
    { taken = () => {}, plain }: Traits = {},
  ): TemplateResult {
    const { lang, shell } = this.context;
    const words = shareText[lang];
    const copy = async (): Promise<void> => {
      shell.root.querySelector<HTMLTextAreaElement>("textarea[readonly]")?.select();
      // Frames and plain http have no clipboard, so the selection is there to fall back on.
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      this.#last = { text, copied };
      taken();
      shell.redraw();
    };
    const outcome =
      this.#last?.text === text && (this.#last.copied ? words.copied : words.copyByHand);
    return html`<textarea readonly rows="3" aria-label=${label} .value=${text} @copy=${taken} @dragstart=${taken}></textarea>
      <div class="row">${button(words.copy, copy, plain ? {} : { kind: "primary" })} ${beside}<span class="note" aria-live="polite">${outcome || ""}</span></div>`;
  }
}
