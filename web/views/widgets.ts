import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Language } from "../base/language.js";
import { typedNumber } from "../io/typed.js";
import type { Task } from "../model/task.js";
import { controlText } from "../strings/controls.js";
import { names } from "../strings/names.js";
import { pageWords } from "../strings/refusals.js";
import type { Markup, Needs } from "./context.js";
import { type Icon, icon } from "./icons.js";

export function when(condition: unknown, markup: () => Markup): Markup {
  return condition ? markup() : nothing;
}

interface ButtonTraits {
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** A `link` leads somewhere, and reads as part of a sentence. A `sign` is an icon alone. */
  kind?: "primary" | "quiet" | "link" | "sign" | "chip" | "chip idle";
  icon?: Icon;
  title?: string;
  /** The accessible name, where the text is only a sign. */
  name?: string;
}

/** A disabled button keeps the focus, which the `disabled` attribute would throw away. */
export function button(
  text: unknown,
  action: () => void,
  traits: ButtonTraits = {},
): TemplateResult {
  return html`<button
    type="button"
    class=${traits.kind ?? nothing}
    title=${traits.title ?? nothing}
    aria-label=${traits.name ?? nothing}
    aria-disabled=${traits.disabled || nothing}
    aria-pressed=${traits.pressed ?? nothing}
    aria-expanded=${traits.expanded ?? nothing}
    @click=${() => traits.disabled || action()}
  >${traits.icon && icon(traits.icon)}${text}</button>`;
}

/** Its name is also its tooltip, with any key after it. */
export function iconButton(
  picture: Icon,
  name: string,
  action: () => void,
  { key, ...traits }: ButtonTraits & { key?: string } = {},
): TemplateResult {
  const title = key ? `${name} (${key})` : name;
  return button(nothing, action, { kind: "sign", icon: picture, name, title, ...traits });
}

/** Something in force. Without `remove`, the reader may not take it away. */
export interface Chip {
  words: string;
  remove?: () => void;
  /** Set, but not in force just now. */
  idle?: boolean;
}

export function chip({ words, remove, idle }: Chip, lang: Language): TemplateResult {
  const kind = idle ? "chip idle" : "chip";
  return remove
    ? button(html`${words}${icon("close")}`, remove, {
        kind,
        name: controlText[lang].remove(words),
      })
    : html`<span class=${kind}>${words}</span>`;
}

export function select<Value extends string>(
  label: string,
  value: Value,
  options: Readonly<Partial<Record<Value, string>>> | readonly (readonly [Value, string])[],
  choose: (value: Value) => void,
  disabled = false,
): TemplateResult {
  const entries = Array.isArray(options) ? options : Object.entries(options);
  const changed = (event: Event): void =>
    choose((event.target as HTMLSelectElement).value as Value);
  return html`<label>
    <span>${label}</span>
    <span class="menu"><select aria-label=${label} ?disabled=${disabled} @change=${changed}>
      ${entries.map(
        ([key, text]) =>
          html`<option value=${key} .selected=${live(key === value)}>${text}</option>`,
      )}
    </select>${icon("expand")}</span>
  </label>`;
}

export function checkbox(
  label: unknown,
  checked: boolean,
  toggle: (checked: boolean) => void,
  disabled = false,
): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} ?disabled=${disabled} @change=${() => toggle(!checked)}>
    <span>${label}</span>
  </label>`;
}

export const slid = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber;

/** A row of radio buttons. `group` must be unique within the element. */
export function segmented<Value extends string>(
  label: string,
  group: string,
  value: Value,
  options: Readonly<Record<Value, unknown>>,
  choose: (value: Value) => void,
  disabled = false,
): TemplateResult {
  const option = (key: Value): TemplateResult => html`<label>
    <input type="radio" name=${group} value=${key} .checked=${live(key === value)} ?disabled=${disabled} @change=${() => choose(key)}>
    <span>${options[key]}</span>
  </label>`;
  return html`<div class="segmented" role="radiogroup" aria-label=${label}>
    ${(Object.keys(options) as Value[]).map(option)}
  </div>`;
}

export interface FieldTraits {
  disabled?: boolean;
  placeholder?: string;
  /** What is shown beside it, if not the label itself. */
  caption?: unknown;
  wide?: boolean;
}

/** Commits on Enter or on leaving. If that is refused, the value in force comes back, with the reason beside it. */
export function textField(
  { notices, shell, lang }: Needs,
  label: string,
  value: string,
  commit: (text: string) => void,
  traits: FieldTraits = {},
): TemplateResult {
  const changed = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const text = input.value.trim();
    input.value = value;
    notices.answer(() => commit(text), label);
    shell.afterRender(() =>
      input.parentElement?.parentElement
        ?.querySelector(".refusal")
        ?.scrollIntoView({ block: "nearest" }),
    );
  };
  const refusals = notices.control === label ? notices.all : [];
  return html`<label>
    <span>${traits.caption ?? label}</span>
    <input type="text" class=${traits.wide ? "wide" : nothing} aria-label=${label} autocomplete="off" spellcheck="false"
      placeholder=${traits.placeholder ?? nothing} ?disabled=${traits.disabled} .value=${value} @change=${changed}>
  </label>${refusals.map((error) => html`<p class="refusal" role="alert">${pageWords(error, lang)}</p>`)}`;
}

/** An empty field commits undefined, which stands for the default. */
export function numberField(
  context: Needs,
  label: string,
  value: number | undefined,
  commit: (value: number | undefined) => void,
  traits?: FieldTraits,
): TemplateResult {
  const parse = (text: string): void => commit(text === "" ? undefined : typedNumber(text));
  return textField(context, label, String(value ?? ""), parse, traits);
}

/** A progress bar and Cancel, for as long as a task runs. */
export function taskProgress(
  context: Needs,
  task: Task<unknown> | undefined,
  label: string,
): Markup {
  if (!task?.running) return nothing;
  const cancel = (): void => {
    task.cancel();
    context.shell.redraw();
  };
  return html`<div class="row">
    <label><span>${label}</span><progress value=${task.progress}></progress></label>
    ${button(names[context.lang].cancel, cancel)}
  </div>`;
}

/** A file can be dropped on an open dialog, and then there are two. */
export function dialogNamed({ shell }: Needs, title: string): HTMLDialogElement | undefined {
  return [...shell.root.querySelectorAll("dialog")].find(
    (each) => each.getAttribute("aria-label") === title,
  );
}

/** A modal dialog, open for as long as it is drawn. */
export function dialog(
  context: Needs,
  title: string,
  close: () => void,
  body: unknown,
): TemplateResult {
  const { shell } = context;
  const element = (): HTMLDialogElement | undefined => dialogNamed(context, title);
  shell.afterRender(() => element()?.open || element()?.showModal());
  // Closing it first gives the focus back to whatever opened it.
  const dismiss = (): void => element()?.close();
  return html`<dialog aria-label=${title} @close=${close}>
    <div class="row spread">
      <h2>${title}</h2>
      ${iconButton("close", names[context.lang].close, dismiss)}
    </div>
    ${body}
  </dialog>`;
}
