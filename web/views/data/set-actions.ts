import { html, nothing, type TemplateResult } from "lit";
import { dataName } from "../../model/names.js";
import { idOf } from "../../model/own-sets.js";
import { controlText } from "../../strings/controls.js";
import { setText } from "../../strings/sets.js";
import type { Markup, Needs } from "../context.js";
import { iconButton } from "../widgets.js";

type SetActionsNeeds = Needs<"setup" | "sets" | "layout">;

/** Rename, Duplicate and Delete, for the data on screen. */
export class SetActions {
  /** The set whose name is being typed. */
  #renaming?: string;

  constructor(private readonly context: SetActionsNeeds) {}

  render(): Markup {
    const { setup, sets, layout, lang } = this.context;
    const { source } = setup;
    if (!layout.allows("edit")) return nothing;
    const text = setText[lang];
    const id = idOf(source);
    const open = sets.own.find((set) => set.id === id);
    if (open && this.#renaming === id)
      return html`<div class="row set-actions">${this.#nameField(open.name)}</div>`;
    const rename = (): void => this.#turn(id, ".set-name");
    return html`<div class="row set-actions">
      <span><span class="note">${controlText[lang].onScreen}</span> <b>${dataName(source, lang)}</b></span>
      ${iconButton("edit", text.rename, rename, { disabled: !open })}
      ${iconButton("duplicate", text.duplicate, () => sets.duplicate(), { disabled: sets.blank })}
      ${iconButton("remove", text.remove, () => sets.remove(), { disabled: !open })}
    </div>`;
  }

  /** Enter or leaving the field renames, and Escape does not. */
  #nameField(name: string): TemplateResult {
    const { sets, lang } = this.context;
    const finish = ({ target }: Event): void => {
      if (!this.#renaming) return;
      this.#turn(undefined);
      sets.rename((target as HTMLInputElement).value.trim());
    };
    const pressed = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Enter") finish(event);
      this.#turn(undefined, ".set-actions button");
    };
    return html`<input type="text" class="wide set-name" aria-label=${setText[lang].name} maxlength="200" autocomplete="off"
      .value=${name} @keydown=${pressed} @blur=${finish}>`;
  }

  /** The control with the focus is about to go, so the focus is handed on. */
  #turn(renaming: string | undefined, focus?: string): void {
    const { shell } = this.context;
    this.#renaming = renaming;
    shell.redraw();
    shell.afterRender(() => {
      const control = focus && shell.root.querySelector<HTMLElement>(focus);
      if (control) control.focus();
      if (control instanceof HTMLInputElement) control.select();
    });
  }
}
