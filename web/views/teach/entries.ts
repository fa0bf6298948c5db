// The lines that need the instructor, and the students who have none.
import { html, nothing, type TemplateResult } from "lit";
import { claimants, type Entry } from "../../io/coursework/gradebook/entries.js";
import { earnedBy, totalOf } from "../../io/coursework/gradebook/grades.js";
import { nameOf, type Person } from "../../io/coursework/gradebook/roll.js";
import { gradebookText } from "../../strings/gradebook.js";
import { names } from "../../strings/names.js";
import { abridged, shortened } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { button, when } from "../widgets.js";
import { Desk } from "./desk.js";
import { Gradebook, type Standing } from "./gradebook.js";

const mostNamed = 200;

function entryItem(context: Needs, { judged }: Standing, entry: Entry): TemplateResult {
  const text = gradebookText[context.lang];
  const desk = context.own(Desk);
  const { row, trouble = "copy", author, owner, handIn, countsFor, line = "" } = entry;
  const whose = owner ? nameOf(owner) : "";
  const other = trouble === "other-assignment" && desk.withIdentity(handIn?.assignment ?? 0);
  const marks = judged.get(line);
  const choice = (person: Person): TemplateResult => {
    const pressed = countsFor?.seed === person.seed;
    const toggle = (): void => context.own(Gradebook).count(entry, pressed ? undefined : person);
    return button(text.countFor(shortened(nameOf(person), 30)), toggle, {
      pressed,
      icon: pressed ? "done" : undefined,
    });
  };
  return html`<li class="stack">
    <p><b>${text.row(row, shortened(whose, 40))}</b>${names[context.lang].colon}${other ? text.isFor(other.name) : text.troubles[trouble](author ? nameOf(author) : "")}
      ${marks && trouble !== "copy" ? text.earns(totalOf(earnedBy(desk.assignment, marks))) : nothing}</p>
    ${when(marks && claimants(entry).length > 0, () => html`<div class="row">${claimants(entry).map(choice)}</div>`)}
  </li>`;
}

export function troubles(context: Needs, standing: Standing, most: number, more: Markup): Markup {
  const { lang } = context;
  const text = gradebookText[lang];
  const troubled = standing.entries.filter(({ trouble }) => trouble);
  const heardFrom = new Set(standing.entries.map(({ owner, author }) => (owner ?? author)?.seed));
  const silent = standing.grades.filter(
    ({ person, entry }) => !entry && !heardFrom.has(person.seed),
  );
  if (troubled.length + silent.length === 0) return nothing;
  const title = text.toLookAt(troubled.length + silent.length);
  const silentNames = abridged(silent, mostNamed, ({ person }) => nameOf(person)).join(
    names[lang].comma,
  );
  return html`<section class="card stack">
    <h3>${title}</h3>
    <ul class="list to-look-at" aria-label=${title}>
      ${when(silent.length > 0, () => html`<li><p><b>${text.nothingFrom(silent.length)}</b>${names[lang].colon}${silentNames}</p></li>`)}
      ${troubled.slice(0, most).map((entry) => entryItem(context, standing, entry))}
    </ul>
    ${when(troubled.length > most, () => more)}
  </section>`;
}
