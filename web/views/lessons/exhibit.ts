import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Diagram, Listing, Slider, Subject } from "../../lessons/figures/kit/diagram.js";
import { lessonText } from "../../lessons/words.js";
import { numeral } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { prose } from "../math.js";
import { questionOf } from "../presenting.js";
import { button, checkbox, slid, when } from "../widgets.js";
import { Easel } from "./easel.js";

function slider({ name, value, range: [least, most, step], text, change }: Slider): TemplateResult {
  const shown = text ?? numeral(value);
  return html`<label class="slider"><span>${prose(name)}</span>
    <input type="range" aria-label=${name.replaceAll("$", "")} aria-valuetext=${shown} min=${least} max=${most} step=${step} .value=${live(String(value))} @input=${(event: Event) => change(slid(event))}>
    <b aria-hidden="true">${shown}</b>
  </label>`;
}

/** A figure with all that belongs to it: its listing, its numbers and its controls. */
export class Exhibit {
  readonly #easel = new Easel();
  #lit?: string;
  #copied = false;

  constructor(private readonly context: Needs<"layout" | "transport">) {}

  readonly light = (mark?: string): void => {
    this.#lit = mark;
    this.context.shell.redraw();
  };

  /** Forgets the last figure. */
  clear(): void {
    this.#easel.clear();
    this.#lit = undefined;
    this.#copied = false;
  }

  /** `aside` stands beside the picture, as a listing does. */
  render(diagram: Diagram, subject: Subject, transport: Markup, aside: Markup): TemplateResult {
    const { layout, lang } = this.context;
    const { announced, asking } = this.context.transport;
    const question = questionOf(this.context);
    const listing = diagram.listing?.(subject);
    const picture = this.#easel.show({
      description: diagram.describe(subject),
      keys: lessonText[lang].keys,
      lit: announced === undefined ? this.#lit : String(announced + 1),
      hidesMistakes: asking,
      projected: layout.presenting,
      draw: (sheet) => diagram.draw(sheet, subject),
    });
    const numbers = diagram.readout?.(subject) ?? [];
    const readout = [...numbers, ...(question ? [question] : [])];
    const controls = (diagram.controls?.(subject) ?? []).map((control) =>
      "range" in control ? slider(control) : checkbox(control.name, control.on, control.toggle),
    );
    return html`<div class="exhibit" data-panes=${diagram.panes ?? 1}>
      <div class="pictures">${picture} ${listing && this.#listing(listing)} ${aside}</div>
      <div class="readout" role="status" aria-live=${this.context.transport.playing ? "off" : "polite"}>
        ${readout.map((line) => html`<p>${prose(line)}</p>`)}
      </div>
      <div class="row knobs">${transport} ${controls}</div>
    </div>`;
  }

  dispose(): void {
    this.#easel.dispose();
  }

  #listing({ lines, lit, source }: Listing): TemplateResult {
    const { lang, shell } = this.context;
    const text = lessonText[lang];
    const copy = async (): Promise<void> => {
      // Frames and plain http have no clipboard, so the selection is there to fall back on.
      getSelection()?.selectAllChildren(shell.root.querySelector(".listing ol") as Element);
      const written = navigator.clipboard?.writeText(`${lines.join("\n")}\n`);
      this.#copied = await (written?.then(
        () => true,
        () => false,
      ) ?? false);
      shell.redraw();
    };
    const line = (words: string, at: number): TemplateResult =>
      html`<li aria-current=${lit.includes(at) ? "step" : nothing}>${source ? html`<code>${words}</code>` : prose(words)}</li>`;
    return html`<div class="listing ${source ? "source" : ""}">
      <ol aria-label=${text.listing}>${lines.map(line)}</ol>
      ${when(source, () => button(this.#copied ? text.copied : text.copy, copy, { kind: "quiet" }))}
    </div>`;
  }
}
