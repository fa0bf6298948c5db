import { html, nothing, type TemplateResult } from "lit";
import { notationOf } from "../../courses/writing.js";
import { type HandVerdict, type Mark, settled } from "../../io/coursework/marking/marks.js";
import { readingInWords } from "../../io/coursework/marking/reading.js";
import { paperOptions, type Terms } from "../../io/coursework/terms.js";
import { markingText } from "../../strings/marking.js";
import { shortened } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { button, segmented, when } from "../widgets.js";
import { verdictOf } from "./marks.js";

const rowsAtATime = 20;
const mostCharactersShown = 2000;

/** The lab's mark, and a name for its row that holds for as long as the row says the same. */
export interface MarkedRow {
  mark: Mark;
  key: string;
}

/** The rows that have no mark, and the marks that the instructor gives them. */
export class ToLookAt {
  /** They outlast marking again, and a later export of the same form. */
  readonly #byHand = new Map<string, HandVerdict>();
  #shown = rowsAtATime;

  constructor(private readonly context: Needs<"lab">) {}

  /** The marks that stand: the instructor's, or else the lab's. */
  standing(rows: readonly MarkedRow[]): Mark[] {
    return rows.map(({ mark, key }) => {
      const verdict = this.#byHand.get(key);
      return verdict ? settled(mark, verdict) : mark;
    });
  }

  render(rows: readonly MarkedRow[], terms: Terms): Markup {
    const text = markingText[this.context.lang];
    const listed = [...rows.entries()].filter(
      ([, { mark, key }]) => !mark.verdict || this.#byHand.has(key),
    );
    if (listed.length === 0) return nothing;
    const hidden = listed.length - this.#shown;
    const showMore = (): void => {
      this.#shown += rowsAtATime;
      this.context.shell.redraw();
    };
    return html`<h4>${text.toLookAt}</h4>
      <p class="note">${text.toLookAtHint}</p>
      <ul class="list to-look-at" aria-label=${text.toLookAt}>${listed.slice(0, this.#shown).map(([at, row]) => this.#row(row, at, terms))}</ul>
      ${when(hidden > 0, () => html`<div>${button(text.more(hidden), showMore)}</div>`)}`;
  }

  #row({ mark, key }: MarkedRow, at: number, terms: Terms): TemplateResult {
    const { lang, shell } = this.context;
    const text = markingText[lang];
    const title = text.row(at + 1, shortened(mark.student, 40));
    const settle = (verdict: HandVerdict | "none"): void => {
      if (verdict === "none") this.#byHand.delete(key);
      else this.#byHand.set(key, verdict);
      shell.redraw();
    };
    return html`<li class="stack">
      <p><b>${title}</b></p>
      <p>${mark.verdict ? text.labsVerdict(verdictOf(mark, lang)) : mark.note(lang)}</p>
      <dl>${this.#evidence(mark, terms).map(([term, lines]) => when(lines, () => html`<div><dt class="note">${term}</dt><dd>${lines}</dd></div>`))}</dl>
      <div>${segmented(text.yourMark(title), `mark-${at}`, this.#byHand.get(key) ?? "none", text.handVerdicts, settle)}</div>
    </li>`;
  }

  /** What the student wrote, how it was read, and what it should be. */
  #evidence({ answer, reading, seed }: Mark, terms: Terms): [term: string, lines?: string][] {
    const { lab, lang } = this.context;
    const text = markingText[lang];
    const notation = notationOf(terms.notation, terms.options);
    const given: [string, string?][] = [
      [text.handedIn, shortened(answer, mostCharactersShown)],
      [text.readAs, reading && readingInWords(reading, notation, lang)],
    ];
    if (seed === undefined || !answer) return given;
    const options = paperOptions(terms.options);
    const { w, b, alpha, updates } = lab.train(lab.exercise(seed, options), options);
    const end = `${notation.weights({ w, b, alpha })}\n${text.read.updates(updates)}`;
    return [...given, [text.key(seed), end]];
  }
}
