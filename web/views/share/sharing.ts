import { html, nothing, type TemplateResult } from "lit";
import { longestLink } from "../../io/link.js";
import { stateText } from "../../io/state-format.js";
import { controlText } from "../../strings/controls.js";
import { shareText } from "../../strings/share.js";
import type { Context, Markup } from "../context.js";
import { download } from "../download.js";
import { noticeBar } from "../status.js";
import { button, dialog, segmented, when } from "../widgets.js";
import { ownAddress } from "./address.js";
import { Copyable } from "./copyable.js";
import { Embed } from "./embed.js";
import { Files } from "./files.js";
import { Packing, type Shared } from "./packing.js";

/** The Share dialog: a link, exports or an embed. */
export class Sharing {
  #isOpen = false;
  #page: keyof typeof shareText.en.pages = "link";

  constructor(private readonly context: Context) {}

  open(): void {
    this.#isOpen = true;
    this.context.transport.stop();
  }

  render(): Markup {
    if (!this.#isOpen) return nothing;
    const { shared } = this.context.own(Packing);
    const { context } = this;
    const { lang, shell } = context;
    const text = shareText[lang];
    const close = (): void => {
      this.#isOpen = false;
      context.own(Files).dispose();
      shell.redraw();
    };
    const turnTo = (page: keyof typeof text.pages): void => {
      this.#page = page;
      shell.redraw();
    };
    const pages = {
      link: () => shared && this.#link(shared),
      files: () => context.own(Files).render(),
      embed: () => shared && this.#embed(shared),
    };
    return dialog(
      context,
      controlText[lang].share,
      close,
      html`
      <div>${segmented(controlText[lang].share, "share", this.#page, text.pages, turnTo)}</div>
      ${pages[this.#page]()} ${noticeBar(context)}`,
    );
  }

  #link({ snapshot, state }: Shared): TemplateResult {
    const { context } = this;
    const text = shareText[context.lang];
    const save = button(text.save, () =>
      context.notices.answer(() => download("state.json", [stateText(snapshot)])),
    );
    const address = ownAddress(context);
    const link = address && state && `${address}#state=${state}`;
    const fileHint = html`<p class="note">${text.fileHint}</p>`;
    if (!link || link.length > longestLink)
      return html`${when(address, () => html`<p>${text.tooLong}</p>`)}<div>${save}</div>${fileHint}`;
    return html`<p>${text.linkHint} ${location.protocol === "file:" ? text.localLink : ""}</p>
      ${context.own(Copyable).render(text.pages.link, link, save)} ${fileHint}`;
  }

  #embed({ content }: Shared): TemplateResult {
    if (!content) return html`<p>${shareText[this.context.lang].tooLong}</p>`;
    return this.context
      .own(Embed)
      .render(content, location.protocol === "file:" ? undefined : ownAddress(this.context));
  }
}
