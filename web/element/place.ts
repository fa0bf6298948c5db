import type { Language } from "../base/language.js";
import type { Screen } from "../model/layout.js";
import type { Context } from "../views/context.js";
import { Lessons } from "../views/lessons/lessons.js";
import { Lectern } from "../views/presenting.js";

/** Where the reader is in the full page. The tab's history entry keeps it across a reload. */
interface Place {
  lang: Language;
  section: Screen;
  lesson?: number;
  beat?: number;
  /** A reload in front of a room must not show it the timeline. */
  presents?: boolean;
  pauses?: boolean;
}

const key = "perceptron-lab:place";

export function notePlace(context: Context): void {
  const { screen } = context.layout;
  const { canLeave: presents, pauses } = context.own(Lectern);
  const reading = screen === "learn" ? context.own(Lessons).reading.place : undefined;
  const place: Place = { lang: context.lang, section: screen, ...reading, presents, pauses };
  if (JSON.stringify(history.state?.[key]) === JSON.stringify(place)) return;
  history.replaceState({ ...history.state, [key]: place }, "");
}

export function returnToPlace(context: Context): void {
  const place: Place | undefined = history.state?.[key];
  if (!place) return;
  const { lang, section, lesson, beat = 1, presents, pauses = false } = place;
  context.navigation.present({ lang });
  context.navigation.go(section);
  context.own(Lectern).pauses = pauses;
  if (presents) context.own(Lectern).enter();
  if (lesson) context.own(Lessons).reading.show({ lesson, beat });
}
