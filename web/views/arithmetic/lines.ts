import { html, nothing, type TemplateResult } from "lit";
import type { Markup } from "../context.js";
import { math, prose } from "../math.js";

export function formulaLines(formulas: readonly string[]): TemplateResult[] {
  return formulas.map((formula) => html`<p class="formula">${math(formula)}</p>`);
}

/** Short formulas side by side. */
export function inOneLine(formulas: readonly string[]): string {
  return formulas.join(', "\u2002" ');
}

/** One step of the working, with its name in the margin. */
export function line(name: string, content: unknown): TemplateResult {
  return html`<div class="line"><span class="note">${name}</span><div>${content}</div></div>`;
}

export function note(words: string | false | undefined): Markup {
  return words ? html`<p class="note">${prose(words)}</p>` : nothing;
}
