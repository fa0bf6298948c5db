import type { Language } from "../base/language.js";
import { askedFrom, questionKinds } from "../io/coursework/questions/questions.js";
import type { SettingsReader } from "../io/settings/reader.js";
import { modes, type Presentation } from "../model/layout.js";
import { everyPart } from "../views/share/embed.js";

export const presentationSettings = [
  ...["lang", "mode", "theme", "show", "lock", "lesson", "beat"],
  ...["assignment", "questions"],
];

function languageOf(tag: string): Language | undefined {
  return (["en", "zh"] as const).find((lang) => tag.toLowerCase().split(/[-_]/)[0] === lang);
}

/** The language that the page declares around a node, which may lie in shadow roots. */
function declaredAround(node: Node): string {
  const parent = node.parentNode ?? (node as ShadowRoot).host;
  return parent ? (parent as HTMLElement).lang || declaredAround(parent) : "";
}

/** The language of the page around an element, or else the first of the browser's that we have. */
function ambientLanguage(host: Element): Language {
  // The full page declares its language itself.
  return (
    [host.hasAttribute("page") ? "" : declaredAround(host), ...navigator.languages]
      .map(languageOf)
      .find(Boolean) ?? "en"
  );
}

export function presentationFrom(reader: SettingsReader, host: Element): Presentation {
  return {
    lang: reader.read("lang", languageOf, "en, zh") ?? ambientLanguage(host),
    mode: reader.choice("mode", modes) ?? "lab",
    theme: reader.choice("theme", ["light", "dark"]),
    show: reader.list("show", everyPart),
    lock: reader.list("lock", everyPart) ?? [],
    homework: {
      name: reader.read("assignment", String),
      questions: reader.read("questions", askedFrom, questionKinds.join(", ")),
      student: reader.read("student", String),
    },
  };
}
