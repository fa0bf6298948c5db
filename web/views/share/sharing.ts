import { html, nothing, type TemplateResult } from "lit";
import { longestLink, packState } from "../../io/link.js";
import { settingsOf } from "../../io/settings/write.js";
import { stateText } from "../../io/state-format.js";
import type { Snapshot } from "../../model/snapshot.js";
import { controlText } from "../../strings/controls.js";
import { shareText } from "../../strings/share.js";
import type { Context, Markup } from "../context.js";
import { download } from "../download.js";
import { noticeBar } from "../status.js";
import { button, dialog, segmented, when } from "../widgets.js";
import { Copyable } from "./copyable.js";
import { Paper } from "./coursework/paper.js";
import { setWork } from "./coursework/set-work.js";
import { Embed } from "./embed.js";
import { Files } from "./files.js";

interface Shared {
  snapshot: Snapshot;
  /** Absent if the state is too large to pack. */
  state?: string;
}

/** The Share dialog: a link, exports, an embed, or work to set. */
export class Sharing {
  #isOpen = false;
  /** What was last packed, or is being packed, and what it was made from. */
  #packed?: { from: unknown[]; shared?: Shared };
  #page: keyof typeof shareText.en.pages = "link";

  constructor(private readonly context: Context) {}

  open(): void {
    this.#isOpen = true;
    this.context.transport.stop();
  }

  render(): Markup {
    if (!this.#isOpen) return nothing;
    const shared = this.#shared;
    const { context } = this;
    const { lang, shell } = context;
    const text = shareText[lang];
    const close = (): void => {
      [this.#isOpen, this.#packed] = [false, undefined];
      for (const page of [Files, Paper]) context.own<Files | Paper>(page).dispose();
      shell.redraw();
    };
    const turnTo = (page: keyof typeof text.pages): void => {
      this.#page = page;
      shell.redraw();
    };
    // The answer key is not for the student who is working on the problem.
    const { work: _, ...studentPages } = text.pages;
    const offered = context.layout.practising ? studentPages : text.pages;
    const open = this.#page in offered ? this.#page : "link";
    const pages = {
      link: () => shared && this.#link(shared),
      files: () => context.own(Files).render(),
      embed: () => shared && this.#embed(shared),
      work: () => setWork(context),
    };
    return dialog(
      context,
      controlText[lang].share,
      close,
      html`
      <div>${segmented(controlText[lang].share, "share", open, offered as typeof text.pages, turnTo)}</div>
      ${pages[open]()} ${noticeBar(context)}`,
    );
  }

  /** The work on screen, which a dropped file or another tab can change. Undefined while it is packed. */
  get #shared(): Shared | undefined {
    const { work, setup, run, view, comparison, transport, shell } = this.context;
    const from = [setup, transport.destination ?? run.now, view, comparison.pins];
    if (!this.#packed?.from.every((part, at) => part === from[at])) {
      const { snapshot } = work;
      const packed: { from: unknown[]; shared?: Shared } = { from };
      this.#packed = packed;
      void packState(snapshot).then((state) => {
        packed.shared = { snapshot, state };
        shell.redraw();
      });
    }
    return this.#packed?.shared;
  }

  /** Inside someone else's page there is no address that would open the lab. */
  get #address(): string | undefined {
    return this.context.layout.page && location.protocol !== "about:"
      ? location.href.split(/[?#]/)[0]
      : undefined;
  }

  #link({ snapshot, state }: Shared): TemplateResult {
    const { context } = this;
    const text = shareText[context.lang];
    const save = button(text.save, () =>
      context.notices.attempt(() => download("state.json", [stateText(snapshot)])),
    );
    const link = this.#address && state && `${this.#address}#state=${state}`;
    const fileHint = html`<p class="note">${text.fileHint}</p>`;
    if (!link || link.length > longestLink)
      return html`${when(this.#address, () => html`<p>${text.tooLong}</p>`)}<div>${save}</div>${fileHint}`;
    return html`<p>${text.linkHint} ${location.protocol === "file:" ? text.localLink : ""}</p>
      ${context.own(Copyable).render(text.pages.link, link, save)} ${fileHint}`;
  }

  #embed({ snapshot, state }: Shared): TemplateResult {
    const content = settingsOf(snapshot) ?? (state && { state });
    if (!content) return html`<p>${shareText[this.context.lang].tooLong}</p>`;
    return this.context
      .own(Embed)
      .render(content, location.protocol === "file:" ? undefined : this.#address);
  }
}
