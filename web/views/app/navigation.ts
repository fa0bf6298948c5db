import { html, nothing, type TemplateResult } from "lit";
import { resumption } from "../../lessons/reading.js";
import { type Screen, type Section, screensOf } from "../../model/layout.js";
import { controlText } from "../../strings/controls.js";
import type { Context } from "../context.js";
import { Drawer } from "../controls/drawer.js";
import { icon } from "../icons.js";
import { Lessons } from "../lessons/lessons.js";
import { Lectern } from "../presenting.js";

/** The context that keys and methods act on: a lesson has a lab of its own. */
export function activeContext(context: Context): Context {
  return context.layout.screen === "learn" ? context.own(Lessons).lab : context;
}

export function go(context: Context, screen: Screen): void {
  const { transport, attention, notices, layout, navigation } = context;
  activeContext(context).transport.stop();
  context.own(Drawer).shut();
  notices.clear();
  if (screen !== "lab") attention.set({ tool: "pick" });
  if (screen === "practice" && !layout.practising) transport.seek(0);
  navigation.go(screen);
  if (layout.page) scrollTo(0, 0);
}

/** A room starts at the beginning, and is not shown how a finished run ends. */
export function present(context: Context): void {
  const { layout, transport, attention, run } = context;
  const { reading } = context.own(Lessons);
  const place =
    layout.screen === "contents" && (resumption(reading.progress) ?? { lesson: 1, beat: 1 });
  go(context, place || layout.screen === "learn" ? "learn" : "lab");
  context.own(Lectern).enter();
  attention.set({ tool: "pick", selected: undefined });
  if (layout.screen === "learn") reading.show(place || reading.place);
  else if (run.over) transport.seek(0);
}

export function sectionLinks(context: Context): TemplateResult {
  const { layout, lang } = context;
  const link = (section: Section): TemplateResult => {
    const screens: readonly Screen[] = screensOf[section];
    return html`<button type="button" aria-current=${screens.includes(layout.screen) ? "page" : nothing}
      @click=${() => go(context, screensOf[section][0])}>${icon(section)}${controlText[lang].sections[section]}</button>`;
  };
  return html`<nav class="sections" aria-label=${controlText[lang].title}>${(Object.keys(screensOf) as Section[]).map(link)}</nav>`;
}
