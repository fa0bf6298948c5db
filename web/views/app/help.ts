import { html, nothing, type TemplateResult } from "lit";
import { ownLicences } from "../../io/own-licences.js";
import type { Section } from "../../model/layout.js";
import { controlText } from "../../strings/controls.js";
import { helpText } from "../../strings/help.js";
import type { Markup, Needs } from "../context.js";
import { icon } from "../icons.js";
import { dialog } from "../widgets.js";

/** From package.json (scripts/lib/bundles.mjs). */
declare const perceptronLabVersion: string;

export class Help {
  /** Unpacked for as long as the dialog is open. */
  #licences?: string;

  constructor(private readonly context: Needs) {}

  readonly open = (): void => this.#show(ownLicences());

  render(): Markup {
    if (!this.#licences) return nothing;
    const { lang } = this.context;
    const text = helpText[lang];
    const section = (name: Section): TemplateResult =>
      html`<dt>${icon(name)} ${controlText[lang].sections[name]}</dt><dd>${text.sections[name]}</dd>`;
    const key = ([keys = "", action]: string[]): TemplateResult =>
      html`<dt>${keys.split("  ").map((each) => html`<kbd>${each}</kbd>`)}</dt><dd>${action}</dd>`;
    const body = html`<p>${text.purpose} ${text.course}</p>
      <h3>${text.sectionsTitle}</h3>
      <dl class="facts">${(Object.keys(text.sections) as Section[]).map(section)}</dl>
      <h3>${text.keysTitle}</h3>
      <dl class="facts">${text.keys.map(key)}</dl>
      <h3>${text.creditsTitle}</h3>
      <p>${text.credits}</p>
      <p>${text.version(perceptronLabVersion)} ${text.privacy}</p>
      <details><summary>${text.licences}</summary><pre lang="en">${this.#licences}</pre></details>`;
    return dialog(this.context, text.help, () => this.#show(), body);
  }

  #show(licences?: string): void {
    this.#licences = licences;
    this.context.shell.redraw();
  }
}
