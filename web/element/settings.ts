import {
  attributeOf,
  dataSettings,
  notationSettings,
  optionSettings,
} from "../io/settings/names.js";
import type { Settings } from "../io/settings/reader.js";
import { presentationSettings } from "./presentation.js";

export const settingNames = [
  ...dataSettings,
  ...optionSettings,
  ...notationSettings,
  ...presentationSettings,
  "step",
  "tab",
  "line",
];

type Entry = [name: string, value: string];

/** HTML lowers the case of `dataSeed="3"`, and URLs get written both ways, so any spelling is taken. */
function settingsFrom(entries: Entry[]): Settings {
  const bare = (name: string): string => name.replaceAll("-", "").toLowerCase();
  const given = new Map(entries.map(([name, value]) => [bare(name), value]));
  return Object.fromEntries(
    settingNames
      .filter((name) => given.has(bare(name)))
      .map((name) => [name, given.get(bare(name))]),
  );
}

export const observedAttributes = [
  ...new Set(settingNames.flatMap((name) => [attributeOf(name), name.toLowerCase()])),
];

/** A course system adds parameters of its own to a package's address. */
export function followsAddress(element: Element): boolean {
  return element.hasAttribute("page") && !element.hasAttribute("scorm");
}

/** From the attributes and, on the full page, then from the query and the fragment. */
export function settingsAt(element: Element): Settings {
  const attributes = Array.from(element.attributes, ({ name, value }): Entry => [name, value]);
  const parts = followsAddress(element) ? [location.search, location.hash.slice(1)] : [];
  const link = parts.flatMap((part) => [...new URLSearchParams(part)]);
  // A link that names its data is a whole set-up, which a handout's own must not adjust.
  const whole = link.some(([name]) => /^(state|data|points)$/.test(name));
  const kept = attributes.filter(([name]) => !whole || presentationSettings.includes(name));
  return settingsFrom([...kept, ...link]);
}
