// The verdict of Check, in words. Nothing here judges: that is done in cpp/homework.

import { html, nothing, type TemplateResult } from "lit";
import type { Answer, Printed } from "../../engine/answer.js";
import type { Conventions, Explanation, Match } from "../../engine/explain.js";
import type { Weights } from "../../engine/state.js";
import type { Account } from "../../io/log/index.js";
import { checkText } from "../../strings/check.js";
import { describeChanges } from "../../strings/describe-options.js";
import { faultTexts } from "../../strings/explain.js";
import { names } from "../../strings/names.js";
import { abridged, numeral } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { math } from "../math.js";
import { button, when } from "../widgets.js";
import { lastWeights } from "./check-weights.js";

export interface Checked extends Explanation {
  /** The one reading that the verdict is about. */
  answer: Answer;
  /** How the text came to be read so. A table that the reader confirmed has none. */
  account?: Account;
  /** Numbers of the text that could be weights, and are not in `answer`. */
  unread: Printed[];
}

type VerdictNeeds = Needs<"run" | "setup" | "layout" | "practice">;
type Show = (run: Conventions, step: number) => void;

/** An exercise is for the reader to finish, so Check gives away none of its numbers. */
export function hidesAnswers({ layout, practice }: Needs<"layout" | "practice">): boolean {
  return layout.practising && !practice.result.solved;
}

class Wording {
  readonly #text;
  readonly #reading: Answer;
  readonly #hidesAnswers: boolean;

  constructor(
    private readonly context: VerdictNeeds,
    private readonly checked: Checked,
    private readonly show: Show,
  ) {
    this.#text = checkText[context.lang];
    this.#reading = checked.answer;
    this.#hidesAnswers = hidesAnswers(context);
  }

  render(): TemplateResult {
    const { verdict, blame, matches, right, exhausted } = this.checked;
    const others = verdict === "unclear" ? [] : matches.slice(1);
    const tone = blame === "work" || right ? verdict : "neutral";
    const leads = blame === "unknown";
    const weights = lastWeights(this.context, this.checked, (last) => this.#weights(last), leads);
    const parts = leads ? [weights, this.#unexplained()] : [this.#headline(), weights];
    return html`<div class="notice ${tone}">${parts} ${this.#subject()}</div>
      ${when(!right, () => this.#scikitLearn())}
      ${when(exhausted && verdict === "unmatched", () => html`<p class="note">${this.#text.exhausted}</p>`)}
      ${when(others.length > 0, () => html`<details><summary>${this.#text.others}</summary><ul class="list">${others.map((match) => html`<li>${this.#other(match)}</li>`)}</ul></details>`)}`;
  }

  #headline(): TemplateResult {
    const text = this.#text;
    const { verdict, blame, doubt = "readings", weak } = this.checked;
    const first = this.checked.matches[0] as Match;
    const chance = when(weak, () => html`<p class="note">${text.weak}</p>`);
    switch (verdict) {
      case "right":
        return html`<p><b>${text.right}</b></p>`;
      case "unfinished":
        return first.updates === 0 && this.#reading.gram
          ? html`<p><b>${text.gramOnly}</b></p>`
          : html`<p><b>${text.unfinished(first.updates)}</b> ${this.#end()}</p>`;
      case "other-convention":
        return html`<p><b>${text.otherConvention(this.#conventionsOf(first))}</b>
          ${this.checked.end && text.stopsAt(first.updates)} ${this.#button(text.switch, first, first.updates)}</p>${chance}`;
      case "fault":
        return blame === "rounding"
          ? html`<p>${text.rounded} ${this.#faults(first)}</p>${this.#parting()}${chance}`
          : html`<p>${text.faulty} ${this.#faults(first)}</p>${this.#nearest()}${chance}`;
      case "unmatched":
        return this.#unmatched();
      case "unclear":
        return html`<p><b>${text.noVerdict}</b> ${text.unclear[doubt]}</p>`;
    }
  }

  #subject(): Markup {
    const { account, unread } = this.checked;
    const text = this.#text;
    if (account) return nothing;
    const leftOut = abridged(unread, 8, String).join(", ");
    return html`<p class="note">${text.ofTable} ${leftOut && text.leftOut(leftOut)}</p>`;
  }

  #unmatched(): TemplateResult {
    const { mistakes, closest } = this.checked;
    return html`${this.#nearest()}<p>${this.#text.unmatched}</p>
      ${when(mistakes === 0 && closest.every === "pass", () => html`<p class="note">${this.#text.mayBeRandom}</p>`)}`;
  }

  #unexplained(): TemplateResult {
    const text = this.#text;
    const { untraced, weights, closest } = this.checked;
    const { firstDifference, every } = closest;
    const lead = weights ? text.unexplained : html`<b>${text.unexplained}</b>`;
    return html`<p>${lead} ${untraced && text.untraced} ${text.printUpdates}</p>
      ${when(firstDifference && !every && this.#reading.steps, () => html`<p class="note">${text.ifEachUpdate(firstDifference as number)}</p>`)}`;
  }

  #parting(): Markup {
    const { firstDifference } = this.checked.closest;
    return firstDifference ? html`<p>${this.#text.parts(firstDifference)}</p>` : nothing;
  }

  #faults(match: Match): TemplateResult {
    const texts = (match.faults ?? []).map((fault) => faultTexts[this.context.lang][fault]);
    // The form and the batch order are part of their faults.
    const { form, order } = this.context.setup.options;
    const options = { ...match.options, form, ...(match.fault === "batch-update" && { order }) };
    const conventions = this.#conventionsOf({ ...match, options });
    return html`${texts.map(([cause, cure]) => html`<b>${cause}</b> ${cure} `)}
      ${when(conventions, () => html`<span class="note">${this.#text.under(conventions)}</span>`)}`;
  }

  #other(match: Match): TemplateResult {
    if (match.faults) return this.#faults(match);
    const conventions = this.#conventionsOf(match);
    if (!conventions) return html`${this.#text.unfinished(match.updates)}`;
    return html`${conventions} ${this.#button(this.#text.switch, match, match.updates)}`;
  }

  #conventionsOf({ options, swapped, threshold, late, fromFirstStep }: Conventions): string {
    const { lang, setup } = this.context;
    const shown = setup.options;
    const isOwnOrder = Array.isArray(options.order) && `${options.order}` !== `${shown.order}`;
    // Where a student stopped is no convention, but going past the limit on screen is one.
    const maxUpdates = options.maxUpdates === undefined ? undefined : shown.maxUpdates;
    const start = fromFirstStep && { w0: shown.w0, b0: shown.b0 };
    const parts = [
      describeChanges(
        { ...options, ...start, maxUpdates, ...(isOwnOrder && { order: shown.order }) },
        shown,
        lang,
      ),
      fromFirstStep && this.#text.fromFirstStep,
      isOwnOrder && this.#text.ownOrder,
      swapped && names[lang].swapped,
      threshold && this.#text.threshold,
      late && this.#text.late,
    ];
    return parts.filter(Boolean).join(names[lang].comma);
  }

  #button(label: string, run: Conventions, step: number): Markup {
    const { layout, setup, lang } = this.context;
    const changesOptions = describeChanges(run.options, setup.options, lang) !== "";
    const isLocked =
      !layout.allows("more") ||
      (["form", "order", "eta"] as const).some((lock) => layout.locks(lock));
    const isBarred =
      this.#hidesAnswers || (changesOptions && isLocked) || (run.swapped && !layout.allows("edit"));
    // No setting changes what a program prints.
    const isIdle = label === this.#text.switch && !changesOptions && !run.swapped;
    return when(!isBarred && !isIdle, () =>
      button(label, () => this.show(run, step), { kind: "chip" }),
    );
  }

  #weights(weights: Weights & { alpha?: number[] }): TemplateResult {
    const { w, b } = weights;
    const { steps = [], ...result } = this.#reading;
    const isDual = !w || [result, ...steps.slice(0, 2)].some(({ alpha }) => alpha);
    return html`<span class="weights">${math(this.context.run.notation.weights(isDual ? weights : { w, b }))}</span>`;
  }

  #end(): Markup {
    const { end } = this.checked;
    return end?.status === "converged" && !this.#hidesAnswers
      ? html`${this.#text.ends(end.updates)} ${this.#weights(end)}`
      : nothing;
  }

  #nearest(): Markup {
    const text = this.#text;
    const { closest } = this.checked;
    const { entry, firstDifference, expected } = closest;
    if (this.#hidesAnswers)
      return firstDifference ? html`<p>${text.goesWrongAt(firstDifference)}</p>` : nothing;
    if (entry)
      return html`<p>${text.entry(entry.row + 1, entry.column + 1, numeral(entry.value))}</p>`;
    const conventions = this.#conventionsOf(closest);
    return html`<p>${this.#lead()} ${this.#weights(expected)}
      ${when(conventions, () => html`<span class="note">${text.under(conventions)}</span>`)}
      ${this.#button(text.show, closest, expected.updates)}</p>`;
  }

  #lead(): string {
    const text = this.#text;
    const { firstDifference, step, every, expected, fromFirstStep } = this.checked.closest;
    const { point, updates } = expected;
    if (firstDifference === null) {
      const isMiscounted = (this.#reading.updates ?? updates) !== updates;
      return `${isMiscounted ? text.miscounted : ""} ${text.nearest(updates)}`;
    }
    if (point === undefined) return text.goesOn(firstDifference);
    // With an unknown start, the first line may be that start or the first update.
    if (every !== "pass" && !fromFirstStep) return text.goesWrong(firstDifference, point + 1);
    const line = this.checked.account?.lines.findIndex((each) => each.step === step);
    return line === undefined
      ? text.goesWrongInRow((step ?? 0) + 1, updates)
      : text.goesWrongIn(line + 1, updates);
  }

  #scikitLearn(): Markup {
    const { call, answer } = this.checked;
    const text = this.#text;
    if (!answer.library) return nothing;
    // The call has the number of passes in it.
    if (this.#hidesAnswers) return html`<p>${text.scikitLearn}</p>`;
    return html`<p>${text.scikitLearn} ${call ? html`${text.call} <code>${call}</code>` : text.noCall}</p>`;
  }
}

export function verdictOf(context: VerdictNeeds, checked: Checked, show: Show): TemplateResult {
  return new Wording(context, checked, show).render();
}
