import { html, nothing } from "lit";
import { controlText } from "../strings/controls.js";
import { outcomeText } from "../strings/outcome.js";
import { setText } from "../strings/sets.js";
import type { Markup, Needs } from "./context.js";
import { button, chip, iconButton, when } from "./widgets.js";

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
  return button(setText[lang].takeUp(picks.length), () => work.takeUp(picks), { kind: "link" });
}

/** The reader's own picks. */
export function picksOffers(context: RemarksNeeds): Markup[] {
  return [picksChip(context), otherPicksOffer(context)];
}

export function keepGoing({ choices, lang }: RemarksNeeds): Markup {
  return when(choices.canKeepGoing, () =>
    button(setText[lang].keepGoing, () => choices.keepGoing(), { kind: "link" }),
  );
}

/** What the last change could not carry over, and the way back. */
export function remarkBar({ notices, work, layout, lang }: RemarksNeeds): Markup {
  if (notices.remarks.length === 0) return nothing;
  const sentences = notices.remarks.map(({ wording }) => wording[lang]);
  const undo = (): Markup => button(setText[lang].undoable, () => work.undo(), { kind: "link" });
  return html`<div class="row spread notice remark">
    <div><span role="alert">${sentences.join(outcomeText[lang].space)}</span> ${when(work.canUndo && layout.allows("edit"), undo)}</div>
    ${iconButton("close", controlText[lang].dismiss, () => notices.clear())}
  </div>`;
}
