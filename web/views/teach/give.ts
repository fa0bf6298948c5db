// The second step: the class list, and the ways in which students get their questions.
import { html, type TemplateResult } from "lit";
import { isAddress } from "../../io/coursework/assignment.js";
import { homeworkLink, homeworkSettings } from "../../io/coursework/homework.js";
import { handout } from "../../io/embed.js";
import { courseworkError } from "../../strings/coursework.js";
import { teachText } from "../../strings/teach.js";
import type { Needs } from "../context.js";
import { download } from "../download.js";
import { ownAddress } from "../share/address.js";
import { Copyable } from "../share/copyable.js";
import { button, textField, when } from "../widgets.js";
import { classListField } from "./class-list.js";
import { Desk } from "./desk.js";
import { Paper } from "./paper.js";
import { Preview } from "./preview.js";

type GiveNeeds = Needs<"lab" | "layout">;

function byLink(context: GiveNeeds, address: string | undefined): TemplateResult {
  const text = teachText[context.lang];
  const desk = context.own(Desk);
  const { assignment } = desk;
  const setAddress = (typed: string): void => {
    const [page = ""] = typed.split(/[?#]/);
    if (page && !isAddress(page)) throw courseworkError("bad-address");
    desk.change({ address: page || undefined });
  };
  const givenOut = (): void => desk.change({ isGivenOut: true });
  const save = button(text.saveHandout, () => {
    download("homework.html", [handout(homeworkSettings(assignment))]);
    givenOut();
  });
  return html`<h3>${text.byLink}</h3>
    <p>${text.collect} <b>${text.notForExams}</b></p>
    <div class="row address">${textField(context, text.address, address ?? "", setAddress, { placeholder: "https://" })}</div>
    ${when(!address, () => html`<p class="note">${text.needsAddress}</p>`)}
    ${context.own(Copyable).render(text.link, homeworkLink(assignment, address), save, { taken: givenOut })}`;
}

export function giveStep(context: GiveNeeds): TemplateResult {
  const text = teachText[context.lang];
  // A file on this computer is no address for a class.
  const own = location.protocol === "file:" ? undefined : ownAddress(context);
  const address = context.own(Desk).assignment.address ?? own;
  const ways =
    (): TemplateResult => html`<section class="card stack">${byLink(context, address)}</section>
    <section class="card stack">${context.own(Paper).render(address)}</section>`;
  return html`<section class="card stack">
      <h3>${text.classList}</h3> <p class="note">${text.listPurpose}</p> ${classListField(context)}
    </section>
    ${context.own(Preview).refusal() ?? ways()}`;
}
