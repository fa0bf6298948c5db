// The lines that need the instructor, and the students who have none.
import { group } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { claimants, type Entry } from "../../io/coursework/gradebook/entries.js";
import { earnedBy, totalOf } from "../../io/coursework/gradebook/grades.js";
import { nameOf, type Person } from "../../io/coursework/gradebook/roll.js";
import { gradebookText } from "../../strings/gradebook.js";
import { names } from "../../strings/names.js";
import { abridged, shortened } from "../../strings/notation.js";
import type { Markup, Needs } from "../context.js";
import { icon } from "../icons.js";
import { button, when } from "../widgets.js";
import { Desk } from "./desk.js";
import { Gradebook, type Standing } from "./gradebook.js";

const mostNamed = 200;

const sender = ({ owner, author }: Entry): number | undefined => (owner ?? author)?.seed;

function entryItem(
  context: Needs,
  { judged, collection }: Standing,
  entry: Entry,
  isSettled: boolean,
): TemplateResult {
  const text = gradebookText[context.lang];
  const desk = context.own(Desk);
  const { row, trouble = "copy", author, owner, handIn, countsFor, line = "" } = entry;
  const whose = owner ? nameOf(owner) : "";
  const cells = collection.rows[row - 1]?.cells.filter(Boolean) ?? [];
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
    <p>${when(isSettled, () => html`${icon("done")}<span class="unseen">${text.settled}</span>`)} <b>${text.row(row, shortened(whose, 40))}</b>${names[context.lang].colon}${other ? text.isFor(other.name) : text.troubles[trouble](author ? nameOf(author) : "")}
      ${marks && trouble !== "copy" ? text.earns(totalOf(earnedBy(desk.assignment, marks))) : nothing}</p>
    <p class="note">${shortened(cells.join(" · "), 160)}</p>
    ${when(marks && claimants(entry).length > 0, () => html`<div class="row">${claimants(entry).map(choice)}</div>`)}
  </li>`;
}

export function troubles(context: Needs, standing: Standing, most: number, more: Markup): Markup {
  const { lang } = context;
  const text = gradebookText[lang];
  const byStudent = group(
    standing.entries.filter(({ trouble }) => trouble),
    sender,
  );
  const troubled = [...byStudent.values()].flat();
  const heardFrom = new Set(standing.entries.map(sender));
  const marked = new Set<number | undefined>(
    standing.grades.flatMap(({ person, total }) => (total === undefined ? [] : person.seed)),
  );
  // Its student has a mark, from another line or by hand.
  const isSettled = (entry: Entry): boolean => marked.has(entry.countsFor?.seed ?? sender(entry));
  const silent = standing.grades.filter(
    ({ person, total }) => total === undefined && !heardFrom.has(person.seed),
  );
  if (troubled.length + silent.length === 0) return nothing;
  const title = text.toLookAt(troubled.filter((each) => !isSettled(each)).length + silent.length);
  const silentNames = abridged(silent, mostNamed, ({ person }) => nameOf(person)).join(
    names[lang].comma,
  );
  return html`<section class="card stack">
    <h3>${title}</h3>
    <ul class="list to-look-at" aria-label=${title}>
      ${when(silent.length > 0, () => html`<li><p><b>${text.nothingFrom(silent.length)}</b>${names[lang].colon}${silentNames}</p></li>`)}
      ${troubled.slice(0, most).map((entry) => entryItem(context, standing, entry, isSettled(entry)))}
    </ul>
    ${when(troubled.length > most, () => more)}
  </section>`;
}
