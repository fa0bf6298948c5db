import { html, nothing } from "lit";
import { lessons } from "../../lessons/lessons.js";
import { progressIn } from "../../lessons/progress.js";
import { resumption } from "../../lessons/reading.js";
import { lessonText } from "../../lessons/words.js";
import { helpText } from "../../strings/help.js";
import type { Markup, Needs } from "../context.js";
import { icon } from "../icons.js";
import { button } from "../widgets.js";
import { Lessons } from "./lessons.js";

/** The way into the lessons: to the first, or to where the reader left off. `show` turns to them. */
export function wayIn(context: Needs<"store">, show: () => void, kind: "link" | "primary"): Markup {
  const { store, lang } = context;
  const text = lessonText[lang];
  const place = resumption(progressIn(store).value);
  const title = (place && lessons[place.lesson - 1]?.title[lang]) ?? "";
  const learn = (): void => {
    context.own(Lessons).reading.open(place?.lesson ?? 1, place?.beat);
    show();
  };
  return button(
    html`${place ? text.resume(place.lesson, title) : text.begin}${icon("onward")}`,
    learn,
    { kind },
  );
}

/** Beside the first look: what all this is for. */
export function invitation(context: Needs<"store" | "setup" | "layout">, show: () => void): Markup {
  const { setup, layout, lang } = context;
  if (!layout.hasHeader || layout.screen !== "lab" || setup.source.kind !== "first-look")
    return nothing;
  const { newToThis, purpose } = helpText[lang];
  return html`<p class="invitation card"><b>${newToThis}</b> ${purpose} ${wayIn(context, show, "link")}</p>`;
}
