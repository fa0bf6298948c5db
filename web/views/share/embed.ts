import { html, type TemplateResult } from "lit";
import { type Embedding, frameSnippet, handout, scriptSnippet } from "../../io/embed.js";
import { attributeOf } from "../../io/settings/names.js";
import { controlNames, figureNames, type Mode, type Part, shownIn } from "../../model/layout.js";
import { controlText } from "../../strings/controls.js";
import { names } from "../../strings/names.js";
import { plotText } from "../../strings/plot.js";
import { shareText } from "../../strings/share.js";
import type { Context } from "../context.js";
import { download } from "../download.js";
import { optionalPanels } from "../panels/panels.js";
import { button, checkbox, segmented, select } from "../widgets.js";
import { Copyable } from "./copyable.js";

/** What `show` and `lock` can name. */
export const everyPart: readonly Part[] = [
  ...figureNames,
  ...optionalPanels.map(({ name }) => name),
  ...controlNames,
];

function partNames(context: Context): Record<string, string> {
  const { lang } = context;
  const { form, order, eta } = names[lang].option;
  const { data, more, share } = controlText[lang];
  return {
    ...shareText[lang].parts,
    ...Object.fromEntries(optionalPanels.map(({ name, title }) => [name, title(context)])),
    data,
    form,
    order,
    eta,
    more,
    edit: plotText[lang].edit,
    export: share,
  };
}

/** Writes the snippet for what is on screen, and shows what it gives. */
export class Embed {
  #kind: "frame" | "script" = "frame";
  #mode: Mode;
  #show?: readonly Part[];
  #lock: readonly Part[];
  #preview?: { of: string; element: HTMLElement };

  constructor(private readonly context: Context) {
    ({ mode: this.#mode, show: this.#show, lock: this.#lock } = context.layout.presentation);
  }

  render(content: Embedding, page = "index.html"): TemplateResult {
    const { layout, lang, shell } = this.context;
    const text = shareText[lang];
    const settings = {
      ...content,
      ...(this.#mode !== "lab" && { mode: this.#mode }),
      ...(this.#show && { show: this.#show.join() }),
      ...(this.#lock.length > 0 && { lock: this.#lock.join() }),
    };
    const change =
      <Value>(set: (value: Value) => void) =>
      (value: Value): void => {
        set(value);
        shell.redraw();
      };
    // A tab that this data does not have keeps its tick, but needs no box.
    const isOffered = (part: Part): boolean =>
      optionalPanels.find(({ name }) => name === part)?.applies?.(this.context) ?? true;
    const boxes = (
      legend: string,
      among: readonly Part[],
      ticked: readonly Part[],
      set: (parts: Part[]) => void,
    ): TemplateResult =>
      html`<fieldset class="row"><legend>${legend}</legend>${among
        .filter(isOffered)
        .map((part) =>
          checkbox(partNames(this.context)[part], ticked.includes(part), () =>
            change(set)(among.filter((other) => ticked.includes(other) !== (other === part))),
          ),
        )}</fieldset>`;
    // An element takes the language of the text around it, which a frame cannot see.
    const snippet =
      this.#kind === "frame"
        ? frameSnippet(page, { ...settings, lang }, controlText[lang].title)
        : scriptSnippet(settings);
    const save = (): void => download("lab.html", [handout(settings)]);

    return html`<div class="row">
        ${segmented(
          text.kind,
          "kind",
          this.#kind,
          text.kinds,
          change((kind) => {
            this.#kind = kind;
          }),
        )}
        ${select(
          text.mode,
          this.#mode,
          text.modes,
          change((mode) => {
            [this.#mode, this.#show] = [mode, undefined];
          }),
        )}
      </div>
      ${boxes(text.show, everyPart, this.#show ?? shownIn[this.#mode] ?? everyPart, (parts) => {
        this.#show = parts;
      })}
      ${boxes(text.lock, controlNames, this.#lock, (parts) => {
        this.#lock = parts;
      })}
      ${this.context.own(Copyable).render(text.snippet, snippet, button(text.handout, save))}
      <p class="note">${text.hosting[this.#kind]}</p>
      <h3>${text.preview}</h3>
      ${this.#previewOf({ ...settings, lang, ...(layout.presentation.theme && { theme: layout.presentation.theme }) })}`;
  }

  #previewOf(settings: Embedding): HTMLElement {
    const of = JSON.stringify(settings);
    if (this.#preview?.of !== of) {
      const element = document.createElement("perceptron-lab");
      for (const [name, value] of Object.entries(settings))
        element.setAttribute(attributeOf(name), value);
      // The host page would take the preview's events for those of its own lab.
      for (const type of ["update", "finish", "result", "error"])
        element.addEventListener(`perceptron-${type}`, (event) => event.stopPropagation());
      this.#preview = { of, element };
    }
    return this.#preview.element;
  }
}
