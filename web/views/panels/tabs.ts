import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { panelText } from "../../strings/panels.js";
import type { Context, Markup } from "../context.js";
import type { Panel } from "./panel.js";
import { panels } from "./panels.js";

export function shownPanels(context: Context): Panel[] {
  const { layout, view } = context;
  const isWanted = ({ name, followsTool, isAside }: Panel): boolean => {
    if (layout.screen === "check") return name === "check";
    const isNamed = layout.names(name) || view.tab === name;
    return followsTool || (layout.shows(name) && (isNamed || !isAside?.(context)));
  };
  const applies = (panel: Panel): boolean =>
    !(panel.perceptronOnly && context.run.relative) && (panel.applies?.(context) ?? true);
  return panels.filter((panel) => isWanted(panel) && applies(panel));
}

/** The panel that the reader chose if it is on offer, or else the first that is. */
export function openPanel(context: Context): Panel | undefined {
  const shown = shownPanels(context);
  return shown.find(({ name }) => name === context.view.tab) ?? shown[0];
}

export function tabbedPanels(context: Context): Markup {
  const { look, lang, shell } = context;
  const shown = shownPanels(context);
  const open = openPanel(context);
  if (!open) return nothing;

  const moveByKey = (event: KeyboardEvent): void => {
    const at = shown.indexOf(open);
    const next = { ArrowRight: (at + 1) % shown.length, ArrowLeft: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    look({ tab: shown.at(next)?.name });
    shell.afterRender(() => shell.root.querySelector<HTMLElement>("[aria-selected=true]")?.focus());
  };
  const tab = (panel: Panel): TemplateResult =>
    html`<button type="button" role="tab" aria-selected=${panel === open} aria-controls="panel" tabindex=${panel === open ? 0 : -1}
      @click=${() => look({ tab: panel.name })}>${panel.title(context)}</button>`;

  return html`${shown.length > 1 ? html`<div role="tablist" aria-label=${panelText[lang].views} @keydown=${moveByKey}>${shown.map(tab)}</div>` : nothing}
  ${keyed(open, html`<div id="panel" class="panel" part="panel" tabindex="0" role=${shown.length > 1 ? "tabpanel" : "group"} aria-label=${open.title(context)}>${open.render(context)}</div>`)}`;
}
