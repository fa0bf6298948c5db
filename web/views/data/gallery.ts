import { html, nothing, type TemplateResult } from "lit";
import { shapes } from "../../engine/experiments.js";
import { dataName } from "../../model/names.js";
import { keyOf } from "../../model/setup.js";
import { controlText } from "../../strings/controls.js";
import type { Markup, Needs } from "../context.js";
import { icon } from "../icons.js";
import { Importer } from "../import/importer.js";
import { remarkBar } from "../remarks.js";
import { button, dialog, dialogNamed, when } from "../widgets.js";
import { SetActions } from "./set-actions.js";
import { actionTile, type Tile, type TileNeeds, Tiles, tile } from "./tiles.js";

type GalleryNeeds = TileNeeds & Needs<"work">;

/** The data that has a place beside the plot, after the course's examples. */
const favourites = ["iris", "xor", "moons", "digits"];

/** All the data, as pictures in a dialog, and the ways to that. */
export class Gallery {
  #isOpen = false;

  constructor(private readonly context: GalleryNeeds) {}

  /** A column of pictures, with the data on screen among them. */
  rail(): Markup {
    const { context } = this;
    const { setup, lang } = context;
    const tiles = context.own(Tiles);
    const { examples } = tiles;
    const isExample = examples.some(({ isOpen }) => isOpen);
    const others = favourites
      .map((key) => tiles.of(key))
      .map((each) => ({ ...each, isOpen: each.isOpen && !isExample }));
    const usual = [tiles.of("first-look"), ...examples, ...others];
    const open = usual.some(({ isOpen }) => isOpen)
      ? []
      : [tiles.of(keyOf(setup.source), dataName(setup.source, lang))];
    const actions = [actionTile("all", controlText[lang].allData, this.#open), ...this.#importing];
    // Behind the dialog, its names would be there twice.
    return html`<div class="rail" role="group" aria-label=${controlText[lang].data} aria-hidden=${this.#isOpen || nothing} ?inert=${this.#isOpen}>
      ${[...usual, ...open, ...actions].map(tile)}
    </div>`;
  }

  /** Where there is no room for that: the name of the data on screen. */
  opener(): TemplateResult {
    const { setup, layout, lang } = this.context;
    const name = dataName(setup.source, lang);
    return html`<span class="data-name">${button(
      html`<span>${name}</span>${icon("expand")}`,
      this.#open,
      {
        name: `${controlText[lang].allData}: ${name}`,
        disabled: layout.locks("data"),
      },
    )}</span>`;
  }

  render(): Markup {
    if (!this.#isOpen) return nothing;
    const { context } = this;
    const { sets, layout, shell, lang } = context;
    const text = controlText[lang];
    const tiles = context.own(Tiles);
    const builtIn = (...keys: string[]): Tile[] => keys.map((key) => tiles.of(key));
    const { given, own } = sets;
    const { examples } = tiles;
    const isLiHang = context.run.writing.course === "li-hang";
    const textbook = isLiHang && examples.length > 0 ? [] : ["textbook"];
    const shelves: Record<keyof typeof text.shelves, Tile[]> = {
      book: [...builtIn("first-look"), ...examples, ...builtIn(...textbook, "and", "or", "xor")],
      real: builtIn("iris", "digits"),
      drawn: builtIn(...shapes),
      own: [
        ...(given ? [tiles.of(keyOf(given), dataName(given, lang))] : []),
        ...own.map(({ id, name }) => tiles.of(id, name)),
        ...(layout.allows("edit") && !layout.practising ? builtIn("empty") : []),
        ...this.#importing,
      ],
    };
    const closing = (offer: Tile): Tile => ({
      ...offer,
      choose: () => {
        dialogNamed(context, text.allData)?.close();
        offer.choose();
      },
    });
    const shelf = (name: keyof typeof shelves): Markup =>
      when(
        shelves[name].length > 0,
        () => html`<section><h3>${text.shelves[name]}</h3>
        <div class="shelf">${shelves[name].map(closing).map(tile)}</div></section>`,
      );
    const close = (): void => {
      this.#isOpen = false;
      shell.redraw();
    };
    const body = html`${context.own(SetActions).render()} ${remarkBar(context)}
      <div class="shelves">${(["own", "book", "real", "drawn"] as const).map(shelf)}</div>`;
    return dialog(context, text.allData, close, body);
  }

  get #importing(): Tile[] {
    const { context } = this;
    const begin = (): void => context.own(Importer).open();
    return context.layout.allows("edit")
      ? [actionTile("upload", controlText[context.lang].importData, begin)]
      : [];
  }

  readonly #open = (): void => {
    this.#isOpen = true;
    this.context.shell.redraw();
  };
}
