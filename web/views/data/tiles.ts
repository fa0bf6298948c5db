import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import type { Example } from "../../courses/course.js";
import { courses } from "../../courses/courses.js";
import type { Options } from "../../engine/options.js";
import { exampleIn } from "../../model/layers.js";
import { type DataName, keyOf, originOf, type Source, sourceOfExample } from "../../model/setup.js";
import { controlText } from "../../strings/controls.js";
import { courseText } from "../../strings/courses.js";
import { names } from "../../strings/names.js";
import type { Needs } from "../context.js";
import { type Icon, icon } from "../icons.js";
import { thumbnail } from "./thumbnail.js";

export type TileNeeds = Needs<"lab" | "run" | "setup" | "sets" | "choices" | "layout">;

/** A choice that is shown as a picture. */
export interface Tile {
  caption: string;
  /** For screen readers, if it is more than the caption. */
  name?: string;
  picture: TemplateResult;
  isOpen?: boolean;
  choose(): void;
}

export function tile({ caption, name, picture, isOpen, choose }: Tile): TemplateResult {
  return html`<button type="button" class="tile" title=${name ?? caption} aria-label=${name ?? nothing}
    aria-current=${isOpen || nothing} @click=${choose}><span class="face">${picture}</span><span>${caption}</span></button>`;
}

export function actionTile(picture: Icon, caption: string, choose: () => void): Tile {
  return { caption, picture: icon(picture), choose };
}

/** The tiles of the data on offer. Built-in data is drawn once, and not anew for every frame. */
export class Tiles {
  readonly #sources = new Map<string, Source>();

  constructor(private readonly context: TileNeeds) {}

  /** Data by its key, under a name of its own unless it is built in. */
  of(key: string, name?: string): Tile {
    const { setup, sets, lang } = this.context;
    const short: Partial<Record<string, string>> = controlText[lang].short;
    const source = sets.peek(key);
    return {
      caption: name ?? short[key] ?? names[lang].data[key as DataName],
      picture: key === "empty" ? icon("add") : source ? this.#picture(source) : icon("stored"),
      isOpen: key === keyOf(setup.source),
      choose: () => key === keyOf(setup.source) || sets.open(key),
    };
  }

  /** The present course's worked examples, unless the host has fixed what they would change. */
  get examples(): Tile[] {
    const { run, setup, choices, layout, lang } = this.context;
    const ofExample = (example: Example): Tile => {
      const source = sourceOfExample(example);
      const options = (example.options ?? {}) as Options;
      const hasItsData = setup.source.kind !== "own" && originOf(source) === originOf(setup.source);
      return {
        caption: example.name[lang],
        name: courseText[lang].example(example.name[lang]),
        picture: this.#picture(source),
        // Examples without points of their own may share their data.
        isOpen:
          hasItsData && (source.kind === "example" || dequal(exampleIn(setup) ?? {}, options)),
        choose: () => choices.openExample(source, options),
      };
    };
    const isFree = layout.allows("data") && layout.allows("more");
    return isFree ? courses[run.writing.course].examples.map(ofExample) : [];
  }

  #picture(source: Source): TemplateResult {
    const { lab, run, setup } = this.context;
    if (source === setup.source) return thumbnail(lab, source, run.problem.training);
    if (source.kind === "own") return thumbnail(lab, source);
    const key = JSON.stringify(source);
    if (!this.#sources.has(key)) this.#sources.set(key, source);
    return thumbnail(lab, this.#sources.get(key) as Source);
  }
}
