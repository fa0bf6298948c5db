import { html, nothing, type TemplateResult } from "lit";
import { controlText } from "../strings/controls.js";
import { outcomeText } from "../strings/outcome.js";
import { setText } from "../strings/sets.js";
import type { Markup, Needs } from "./context.js";
import { button, chip, when } from "./widgets.js";

// These stand under the plot, which then stays where it is as they come and go.

export type RemarksNeeds = Needs<"work" | "choices" | "layout">;

/** In practice every update is the reader's own pick. */
function picksChip({ work, layout, lang }: RemarksNeeds): Markup {
  const { length } = work.picks;
  if (length === 0 || layout.practising) return nothing;
  const remove = work.canDropPicks ? () => work.dropPicks() : undefined;
  return chip({ words: setText[lang].picks(length), remove }, lang);
}

function otherPicksOffer({ work, layout, lang }: RemarksNeeds): Markup {
  const picks = layout.hidesEnding || layout.locks("order") ? undefined : work.otherPicks;
  if (!picks) return nothing;
  return button(setText[lang].takeUp(picks.length), () => work.takeUp(picks), { kind: "quiet" });
}

/** The reader's own picks, and the way on from a limit. */
export function runOffers(context: RemarksNeeds): TemplateResult {
  const { choices, lang } = context;
  return html`${when(choices.canKeepGoing, () => button(setText[lang].keepGoing, () => choices.keepGoing()))} ${picksChip(context)} ${otherPicksOffer(context)}`;
}

/** What the last change could not carry over. */
export function remarkBar({ notices, work, layout, lang }: RemarksNeeds): Markup {
  if (notices.remarks.length === 0) return nothing;
  const sentences = notices.remarks.map(({ wording }) => wording[lang]);
  if (work.canUndo && layout.allows("edit")) sentences.push(setText[lang].undoable);
  return html`<div class="row spread notice remark bar">
    <p role="alert">${sentences.join(outcomeText[lang].space)}</p>
    ${button("✕", () => notices.clear(), { kind: "quiet", name: controlText[lang].dismiss })}
  </div>`;
}
